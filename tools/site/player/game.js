// One running game. It lives in a worker, so that a loop with no end cannot freeze the page.

import { download } from "./download.js";
import { runWorker } from "./worker.js";

/** @import { Build, Order, Reply, Request } from "./types.js" */

/** A game that does not answer for this many seconds is stuck. */
const PATIENCE = 15;
const WORKER = URL.createObjectURL(new Blob([`(${runWorker})()`], { type: "text/javascript" }));

export class Game {
  #worker = new Worker(WORKER);
  /** @type {(() => Promise<Order["start"]>) | undefined} */
  #start;

  /**
   * @param {Build} build
   * @param {number} seed
   */
  constructor({ wasm, program, options = [] }, seed) {
    this.#start = async () => {
      const bytes = await (typeof wasm === "string" ? download(wasm) : wasm);
      return { wasm: bytes, seed, program, options };
    };
  }

  /**
   * Do not ask again until the last request is answered.
   * @param {Request} request
   * @param {ArrayBuffer=} file The bytes for a `Load` command.
   * @returns {Promise<Reply>}
   */
  async ask(request, file) {
    try {
      this.#worker.postMessage({ request, file, start: await this.#start?.() });
      this.#start = undefined;
    } catch (error) {
      return { failure: /** @type {Error} */ (error).message };
    }
    return new Promise((resolve) => {
      const failure = `It did not answer for ${PATIENCE} seconds. Does a loop never end?`;
      const watch = () => setTimeout(() => resolve({ failure }), PATIENCE * 1000);
      let watchdog = watch();
      this.#worker.onmessage = (/** @type {MessageEvent<Reply | "busy">} */ { data }) => {
        clearTimeout(watchdog);
        if (data === "busy") watchdog = watch();
        else resolve(data);
      };
    });
  }

  /** @returns {void} */
  stop() {
    this.#worker.terminate();
  }
}
