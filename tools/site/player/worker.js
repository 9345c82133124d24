// The end of each game's worker script. wasm-bindgen's part comes first, and defines `wasm_bindgen`.

/** @typedef {import("./types.js").Reply} WorkerReply */
/** @typedef {import("./types.js").Request} WorkerRequest */

/** How many printed lines are kept. */
const PRINTED_LINES = 8;

/** @type {import("./types.js").Start} */
let start;
/** @type {WebGame | undefined} */
let game;
/** @type {import("./types.js").Scene} */
let scene;
/** @type {string[]} */
let printed = [];
let [title, panic] = ["", ""];

/** @type {Page} */
// biome-ignore lint/correctness/noUnusedVariables: engine/src/web/page.rs calls these.
const page = {
  seed: () => start.seed,
  options: () => start.options,
  started(name, started) {
    [title, game] = [name, started];
  },
  panicked(message) {
    // The site keeps each game in a folder of its own, which means nothing to a reader.
    panic = message.replace(/lessons[\\/]game-\w+[\\/]/, "");
  },
  print(line) {
    printed = [...printed, line].slice(-PRINTED_LINES);
  },
  forget_printed() {
    printed = [];
  },
  moment(update, length, paused) {
    const lists = { values: [], buckets: [], lines: [] };
    const unset = { pixels: new ArrayBuffer(0), width: 0, entities: 0, first: 0, total: 0 };
    scene = { title, update, length, paused, printed, ...lists, ...unset };
  },
  picture(pixels, width) {
    // The engine's 0x00RRGGBB, as the bytes red, green, blue and alpha.
    const bytes = new DataView(new ArrayBuffer(pixels.byteLength));
    for (let at = 0; at < pixels.length; at++) bytes.setUint32(4 * at, (pixels[at] << 8) | 0xff);
    Object.assign(scene, { pixels: bytes.buffer, width });
  },
  value: (text) => scene.values.push(text),
  bucket: (name, len) => scene.buckets.push({ name, len }),
  table: (entities, first, total) => Object.assign(scene, { entities, first, total }),
  line: (id, slot) => scene.lines.push({ id, slot, cells: [] }),
  cell: (text) => scene.lines.at(-1)?.cells.push(text ?? null),
  mark: (id, line) => Object.assign(scene, { mark: { id, line } }),
  place: (x, y, size) => Object.assign(scene.mark ?? {}, { place: { x, y, size } }),
};

/**
 * @param {WorkerRequest} request
 * @returns {Promise<WorkerReply>}
 */
async function answer(request) {
  if (request.start) {
    start = request.start;
    await wasm_bindgen({ module_or_path: start.wasm });
  }
  if (!game) return { failure: "Its `main` never called `engine::run`." };

  /** @type {WorkerReply} */
  const reply = {};
  for (const command of request.commands) {
    if (command[0] === "save") reply.replay = game.save();
    else if (command[0] === "load") reply.refusal = game.load(command[1], command[2]);
    else Reflect.apply(game[command[0]], game, command.slice(1));
  }

  game.pass(request.elapsed);
  let [redraw, heard] = [request.redraw, performance.now()];
  while (game.advance()) {
    redraw = true;
    // A long seek is not a loop with no end.
    if (performance.now() - heard < 1000) continue;
    heard = performance.now();
    postMessage("busy");
  }
  if (!redraw) return reply;
  const { first, count, line, pointer, pinned } = request.wanted;
  game.show(first, count, line, pointer?.x, pointer?.y, pinned);
  return { ...reply, scene };
}

/**
 * @param {unknown} error
 * @returns {WorkerReply}
 */
function explain(error) {
  // Rust gives up without a panic when it is refused more memory.
  const starved = /unreachable/i.test(String(error));
  const memory = "It ran out of memory. Does something spawn without end?";
  return { failure: panic || (starved ? memory : String(error)) };
}

addEventListener("message", async (/** @type {MessageEvent<WorkerRequest>} */ { data }) => {
  const reply = await answer(data).catch(explain);
  postMessage(reply, { transfer: reply.scene ? [reply.scene.pixels] : [] });
});
