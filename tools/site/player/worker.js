// The program in a game's worker. It passes each request to engine/src/web.

/** @import { Order, Reply, Request, Scene } from "./types.js" */
/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} main
 * @property {(length: number) => number} dodge_buffer
 * @property {(length: number) => number} dodge_answer
 */

/**
 * The worker is made from this function's text, so the function can use nothing outside itself.
 * @returns {void}
 */
export function runWorker() {
  /** @type {Exports} */
  let game;
  /** @type {Request} */
  const nothingNew = { commands: [], microseconds: 0, redraw: true };
  const sentSounds = new Set();

  /** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
  const memory = (address, length) => new Uint8Array(game.memory.buffer, address, length);
  /** @type {(length: number) => Uint8Array} */
  const buffer = (length) => memory(game.dodge_buffer(length), length);

  /** @type {(lines: unknown[][], file?: ArrayBuffer) => number} */
  const write = (lines, file = new ArrayBuffer(0)) => {
    /** @type {(value: unknown) => string} */
    const word = (value) => String(value ?? "").replace(/\s/g, " ");
    const text = new TextEncoder().encode(lines.map((it) => it.map(word).join("\t")).join("\n"));
    const bytes = buffer(text.length + file.byteLength);
    bytes.set(text);
    bytes.set(new Uint8Array(file), text.length);
    return text.length;
  };

  /** @type {(request: Request, file?: ArrayBuffer) => Reply} */
  const call = ({ microseconds, redraw, view, commands }, file) => {
    const { first, count, line, point, pin } = view ?? {};
    const wanted = [first, count, line, point?.x, point?.y, pin];
    const length = write([[microseconds, redraw], wanted, ...commands], file);
    return JSON.parse(new TextDecoder().decode(buffer(game.dodge_answer(length))));
  };

  /** @type {(scene: Scene) => void} */
  const copyFromMemory = (scene) => {
    const pixels = new Uint32Array(game.memory.buffer, scene.pixels, scene.width * scene.height);
    scene.image = new ImageData(scene.width, scene.height);
    // The engine's 0x00RRGGBB becomes the bytes red, green, blue and alpha.
    const bytes = new DataView(scene.image.data.buffer);
    for (let at = 0; at < pixels.length; at++) bytes.setUint32(4 * at, (pixels[at] << 8) | 0xff);
    for (const sound of [...(scene.sounds?.played ?? []), scene.sounds?.music]) {
      if (!sound || sentSounds.has(sound.address)) continue;
      sentSounds.add(sound.address);
      sound.file = memory(sound.address, sound.length).slice().buffer;
    }
  };

  /** @type {(order: Order) => Promise<Reply>} */
  const answer = async ({ request, file, start }) => {
    if (start) {
      game = /** @type {Exports} */ ((await WebAssembly.instantiate(start.wasm)).instance.exports);
      write([[start.seed, start.program, ...start.options]]);
      game.main();
    }
    let reply = call(request, file);
    while (reply.seeking) {
      postMessage("busy");
      reply = { ...reply, ...call({ ...nothingNew, view: request.view }) };
    }
    if (reply.scene) copyFromMemory(reply.scene);
    return reply.failure === "" ? { failure: "Its `main` never called `engine::run`." } : reply;
  };

  /** @type {(error: unknown) => Reply} */
  const explain = (error) => {
    // Rust stops without a panic when it cannot get more memory.
    const noMemory = "It ran out of memory. Does something spawn without end?";
    const cause = /unreachable/i.test(String(error)) ? noMemory : String(error);
    try {
      const { failure, replay } = call(nothingNew);
      // The site keeps each game in a folder of its own, whose name means nothing to a reader.
      return { failure: failure?.replace(/game-\w+[\\/]/, "") || cause, replay };
    } catch {
      return { failure: cause };
    }
  };

  addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data }) => {
    const reply = await answer(data).catch(explain);
    postMessage(reply, { transfer: reply.scene ? [reply.scene.image.data.buffer] : [] });
  });
}
