// What the page and a game say to each other. engine/src/web explains each field.

export type Point = { x: number; y: number };

/** One built game: its WebAssembly or the address of that, and what to start it with. */
export type Build = { wasm: string | Promise<ArrayBuffer>; program: string; options?: string[] };

export type Command =
  | ["Key", string, boolean]
  | ["Pointer", number?, number?, boolean?]
  | ["Seek", number]
  | ["Load", string]
  | ["Inspect" | "Pause" | "Step" | "StepBack" | "Save" | "TakeOver" | "Explore"];

export type Pin = "Pointed" | "Previous" | "Next";
export type View = { first: number; count: number; line?: number; point?: Point; pin?: Pin };
export type Request = { commands: Command[]; microseconds: number; redraw: boolean; view?: View };

/** What a worker is sent. Only the first one has a `start`. */
export type Order = {
  request: Request;
  file?: ArrayBuffer;
  start?: { wasm: ArrayBuffer; seed: number; program: string; options: string[] };
};

export type Line = { id: string; slot: number; pinned: boolean; rows: (string | null)[] };
export type Mark = { id: string; line: number; place?: [number, number, number, number] };

export type Table = {
  values: string[];
  events: string[];
  buckets: { name: string; len: number }[];
  entities: number;
  first: number;
  total: number;
  lines: Line[];
  mark?: Mark;
};

export type Hotkey = { keys: string[]; action: string };

/** The worker adds the `file`, the first time that a sound plays. */
export type Sound = { address: number; length: number; volume: number; file?: ArrayBuffer };
export type Sounds = { played: Sound[]; music?: Sound };

/** The worker adds the `image`, which it copies from the address in `pixels`. */
export type Scene = {
  title: string;
  pixels: number;
  image: ImageData;
  width: number;
  height: number;
  update: number;
  length: number;
  paused: boolean;
  replaying: boolean;
  can_take_over: boolean;
  keys: string[];
  hotkeys: Hotkey[];
  clicks: boolean;
  drags: boolean;
  printed: string[];
  sounds?: Sounds;
  table?: Table;
};

export type Reply = {
  seeking?: boolean;
  scene?: Scene;
  replay?: string;
  notice?: string;
  failure?: string;
};
