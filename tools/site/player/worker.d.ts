// The worker's view of the Rust in engine/src/web.

declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

interface WebGame {
  load(name: string, bytes: Uint8Array): string | undefined;
  save(): string;
  key(word: string, down: boolean): void;
  click(x: number, y: number): void;
  toggle_pause(): void;
  toggle_inspector(): void;
  step(): void;
  step_back(): void;
  seek(position: number): void;
  pass(milliseconds: number): void;
  advance(): boolean;
  show(first: number, count: number, line?: number, x?: number, y?: number, pinned?: string): void;
}

interface Page {
  seed(): bigint;
  options(): string;
  started(title: string, game: WebGame): void;
  panicked(message: string): void;
  print(line: string): void;
  forget_printed(): void;
  moment(update: number, length: number, paused: boolean): void;
  picture(pixels: Uint32Array, width: number): void;
  value(text: string): void;
  bucket(name: string, len: number): void;
  table(entities: number, first: number, total: number): void;
  line(id: string, slot: number): void;
  cell(text: string | undefined): void;
  mark(id: string, line: number): void;
  place(x: number, y: number, size: number): void;
}
