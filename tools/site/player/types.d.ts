// What the page, the worker and engine/src/web say to each other.

export type Point = { x: number; y: number };

/** One built game: its worker's script, its WebAssembly, and the keys that its source names. */
export type Build = { script: string; wasm: string; keys: string[]; options?: string };

export type Start = { wasm: ArrayBuffer; seed: bigint; options: string };

/** A row of the table. A slot that no entity uses has a row with no id and no cells. */
export type Line = { id: string; slot: number; cells: (string | null)[] };

export type Mark = { id: string; line: number; place?: Point & { size: number } };

/** All that the page shows of one moment of a game. */
export type Scene = {
  title: string;
  printed: string[];
  pixels: ArrayBuffer;
  width: number;
  update: number;
  length: number;
  paused: boolean;
  values: string[];
  buckets: { name: string; len: number }[];
  entities: number;
  /** `lines` starts at row `first` of `total`. */
  first: number;
  total: number;
  lines: Line[];
  mark?: Mark;
};

/** The rows that are in view, and three ways to choose the marked entity, strongest first. */
export type Wanted = {
  first: number;
  count: number;
  line?: number;
  pointer?: Point;
  pinned: string;
};

export type Command =
  | ["load", string, Uint8Array]
  | ["key", string, boolean]
  | ["click", number, number]
  | ["seek", number]
  | ["toggle_pause" | "toggle_inspector" | "step" | "step_back" | "save"];

/** `elapsed` is in milliseconds. With `redraw` false, there is a scene only if an update ran. */
export type Request = {
  start?: Start;
  commands: Command[];
  elapsed: number;
  wanted: Wanted;
  redraw: boolean;
};

/** After a `failure` the game is gone. A `refusal` is of one command, and changes nothing. */
export type Reply = { scene?: Scene; replay?: string; refusal?: string; failure?: string };
