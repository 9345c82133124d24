// One running game. It lives in a worker, so that a loop with no end cannot freeze the page.

/** @import { Build, Reply, Request } from "./types.js" */

/** A game that is silent for this many seconds is taken to be stuck. */
const PATIENCE = 15;

export class Game {
  #worker;
  #settings;
  /** @type {Promise<ArrayBuffer | undefined> | undefined} */
  #wasm;
  /** @type {(reply: Reply) => void} */
  #settle = () => {};
  #watchdog = 0;

  /**
   * @param {Build} build
   * @param {bigint} seed
   */
  constructor({ script, wasm, options = "" }, seed) {
    this.#settings = { seed, options };
    this.#wasm = fetch(wasm)
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    this.#worker = new Worker(script);
    this.#worker.onerror = () => {
      this.#wasm = Promise.resolve(undefined);
      this.#settle(UNAVAILABLE);
    };
    this.#worker.onmessage = (/** @type {MessageEvent<Reply | "busy">} */ { data }) => {
      if (data === "busy") this.#watch();
      else this.#settle(data);
    };
  }

  /**
   * Ask again only once the last request is answered.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async ask(request) {
    const loading = this.#wasm;
    const wasm = await loading;
    if (loading && (!wasm || loading !== this.#wasm)) return UNAVAILABLE;
    this.#wasm = undefined;
    /** @type {Reply} */
    const reply = await new Promise((resolve) => {
      this.#settle = resolve;
      this.#watch();
      this.#worker.postMessage({ ...request, start: wasm && { ...this.#settings, wasm } });
    });
    clearTimeout(this.#watchdog);
    return reply;
  }

  /** @returns {void} */
  stop() {
    this.#worker.terminate();
    this.#settle({});
  }

  /** @returns {void} */
  #watch() {
    clearTimeout(this.#watchdog);
    const failure = `It did not answer for ${PATIENCE} seconds. Does a loop never end?`;
    this.#watchdog = window.setTimeout(() => this.#settle({ failure }), PATIENCE * 1000);
  }
}

/** @type {Reply} */
const UNAVAILABLE = { failure: "It could not be downloaded. Press Restart to try again." };
