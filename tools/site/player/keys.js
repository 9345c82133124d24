// The keyboard and the touch buttons, as the words of a replay file.

import { make } from "./dom.js";

/** @import { Command } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const SYMBOLS = { left: "←", right: "→", up: "↑", down: "↓", space: "Space" };

/**
 * The desktop's own keys, but for Tab, which must lead out of the game.
 * @type {Record<string, Command | undefined>}
 */
const HOTKEYS = {
  F1: ["toggle_inspector"],
  F2: ["toggle_pause"],
  Enter: ["toggle_pause"],
  F3: ["step"],
  ".": ["step"],
  F4: ["step_back"],
  ",": ["step_back"],
};

export class Keys {
  touch = make("div", { class: "touch" });
  /**
   * The word that each keyboard key or finger holds down.
   * @type {Map<string | number, string>}
   */
  #held = new Map();
  #send;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Takes the game's keys while `screen` has the focus. Tab and shortcuts stay the browser's.
   * @param {HTMLElement} screen
   * @returns {void}
   */
  listen(screen) {
    screen.addEventListener("keydown", (event) => {
      if (event.key === "Escape") screen.blur();
      // macOS reports no release of a key while Command is down.
      if (event.metaKey) this.releaseAll();
      const [word, hotkey] = [wordOf(event), HOTKEYS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || !(word || hotkey)) return;
      event.preventDefault();
      if (!hotkey) this.#hold(event.code, word ?? "");
      else if (!(event.repeat && hotkey[0].startsWith("toggle"))) this.#send(hotkey);
    });
    screen.addEventListener("keyup", (event) => this.#release(event.code));
    screen.addEventListener("blur", () => this.releaseAll());
  }

  /**
   * @param {string[]} words The keys that get a touch button.
   * @returns {void}
   */
  offer(words) {
    const order = Object.keys(SYMBOLS);
    const sorted = new Set([...order.filter((word) => words.includes(word)), ...words]);
    const buttons = [...sorted].map((word) => {
      const attributes = { type: "button", tabindex: "-1", "aria-label": word };
      const button = make("button", attributes, SYMBOLS[word] ?? word.toUpperCase());
      button.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        button.setPointerCapture(event.pointerId);
        button.classList.add("held");
        this.#hold(event.pointerId, word);
      });
      button.addEventListener("lostpointercapture", (event) => {
        button.classList.remove("held");
        this.#release(event.pointerId);
      });
      button.addEventListener("contextmenu", (event) => event.preventDefault());
      return button;
    });
    this.touch.replaceChildren(...buttons);
  }

  /** @returns {void} */
  releaseAll() {
    for (const holder of this.#held.keys()) this.#release(holder);
  }

  /** @type {(holder: string | number, word: string) => void} */
  #hold = (holder, word) => {
    if (this.#held.has(holder)) return;
    this.#held.set(holder, word);
    this.#send(["key", word, true]);
  };

  /** @type {(holder: string | number) => void} */
  #release = (holder) => {
    const word = this.#held.get(holder);
    this.#held.delete(holder);
    if (word && ![...this.#held.values()].includes(word)) this.#send(["key", word, false]);
  };
}

/**
 * Letters follow the keyboard's layout. Where that has no Latin letter, the key's place decides.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function wordOf({ key, code }) {
  const byPlace = /^(?:Arrow|Key|Digit|(?=Space))(.+)$/.exec(code)?.[1];
  return (/^[a-z0-9]$/i.test(key) ? key : byPlace)?.toLowerCase();
}
