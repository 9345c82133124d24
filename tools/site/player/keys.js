// The keyboard, the touch buttons, and the line that names the keys.

import { make } from "./dom.js";

/** @import { Command, Hotkey } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const ARROWS = { left: "←", up: "↑", down: "↓", right: "→" };

/** @type {(word: string) => string} */
export const keyName = (word) => ARROWS[word] ?? word[0].toUpperCase() + word.slice(1);

export class Keys {
  touch = make("div", { class: "touch" });
  legend = make("p", { class: "legend" });
  /** @type {Set<string>} The keys that the game has asked about. */
  #words = new Set();
  /** @type {string[]} */
  #hotkeys = [];
  /** @type {Map<string | number, string>} The word that each keyboard key or finger holds down. */
  #held = new Map();
  #send;

  /** @param {(command: Command) => void} send */
  constructor(send) {
    this.#send = send;
    /** @type {(event: PointerEvent) => void} */
    const follow = ({ pointerId, clientX, clientY, buttons }) => {
      const under = buttons ? document.elementFromPoint(clientX, clientY) : null;
      const word = this.touch.contains(under) ? under?.getAttribute("aria-label") : undefined;
      if (word === this.#held.get(pointerId)) return;
      this.#release(pointerId);
      if (word) this.#hold(pointerId, word);
    };
    this.touch.addEventListener("pointerdown", (event) => {
      this.touch.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.touch.addEventListener("pointermove", follow);
    this.touch.addEventListener("lostpointercapture", ({ pointerId, target }) => {
      if (target === this.touch) this.#release(pointerId);
    });
    this.touch.addEventListener("contextmenu", (event) => event.preventDefault());
    // While the browser's menu is open, the page is not told that a key was released.
    addEventListener("contextmenu", (event) => event.defaultPrevented || this.releaseAll());
  }

  /**
   * Takes the game's keys while `screen` has the focus. Tab and shortcuts stay with the browser.
   * @param {HTMLElement} screen
   * @returns {void}
   */
  listen(screen) {
    screen.addEventListener("keydown", (event) => {
      if (event.key === "Escape") screen.blur();
      // macOS reports no release of a key while Command is down.
      if (event.metaKey) this.releaseAll();
      const word = this.#hotkeys.includes(event.key) ? event.key : wordOf(event);
      if (event.ctrlKey || event.metaKey || event.altKey || !word) return;
      event.preventDefault();
      this.#hold(event.code, this.#held.get(event.code) ?? word);
    });
    screen.addEventListener("keyup", (event) => this.#release(event.code));
    screen.addEventListener("blur", () => this.releaseAll());
  }

  /**
   * Names the keys, and gives each of the game's a touch button. They stay until `forget`.
   * @param {string[]} words
   * @param {Hotkey[]} hotkeys
   * @returns {void}
   */
  offer(words, hotkeys) {
    if (this.#hotkeys.length > 0 && words.every((word) => this.#words.has(word))) return;
    this.#words = new Set([...this.#words, ...words]);
    this.#hotkeys = hotkeys.flatMap(({ keys }) => keys);
    // Left and Right are for the left thumb, and the other keys are for the right one.
    const sideways = ["left", "right"].filter((word) => this.#words.has(word));
    const others = [...this.#words].filter((word) => !sideways.includes(word));

    /** @type {(word: string) => HTMLElement} */
    const button = (word) => make("span", { role: "button", "aria-label": word }, keyName(word));
    const groups = [sideways, others].filter((group) => group.length > 0);
    this.touch.replaceChildren(...groups.map((group) => make("div", {}, ...group.map(button))));

    const game = { keys: groups.flat().map(keyName), action: "play" };
    const all = [game, ...hotkeys, { keys: ["Escape"], action: "leave the game" }];
    const entries = all.filter(({ keys }) => keys.length > 0);
    this.legend.replaceChildren(
      ...entries.map(({ keys, action }) => {
        return make("span", {}, ...keys.map((key) => make("kbd", {}, key)), ` ${action} `);
      }),
    );
  }

  /** @returns {void} */
  forget() {
    [this.#words, this.#hotkeys] = [new Set(), []];
  }

  /** @returns {void} */
  releaseAll() {
    for (const holder of this.#held.keys()) this.#release(holder);
  }

  /** @type {(holder: string | number, word: string) => void} */
  #hold = (holder, word) => {
    this.#held.set(holder, word);
    this.#report(word, true);
  };

  /** @type {(holder: string | number) => void} */
  #release = (holder) => {
    const word = this.#held.get(holder);
    this.#held.delete(holder);
    if (word && ![...this.#held.values()].includes(word)) this.#report(word, false);
  };

  /** @type {(word: string, down: boolean) => void} */
  #report = (word, down) => {
    this.touch.querySelector(`[aria-label="${word}"]`)?.classList.toggle("held", down);
    this.#send(["Key", word, down]);
  };
}

/**
 * Letters follow the keyboard's layout. If that has no Latin letter, the key's position decides.
 * @param {KeyboardEvent} event
 * @returns {string | undefined} The key's word in a replay file.
 */
function wordOf({ key, code }) {
  const byPosition = /^(?:Arrow|Key|Digit|(?=Space))(.+)$/.exec(code)?.[1];
  return (/^[a-z0-9]$/i.test(key) ? key : byPosition)?.toLowerCase();
}
