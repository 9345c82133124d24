// The games in a page. Each is a button until it is wanted.

import { icon } from "../player/controls.js";
import { make } from "../player/dom.js";
import { Player } from "../player/player.js";

/** @import { Build } from "../player/types.js" */
/** @typedef {{name: string, needs: string[]}} Flag */

/** @type {(path: string) => string} */
export const onSite = (path) => new URL(`../${path}`, import.meta.url).href;

/** @type {(build: Build) => Build} */
export const located = (build) => ({
  ...build,
  script: onSite(build.script),
  wasm: onSite(build.wasm),
});

/**
 * @param {HTMLElement} element A `div.game`.
 * @returns {void}
 */
export function offerGame(element) {
  const name = element.dataset.name ?? "";
  /** @type {Build & {flags?: Flag[]}} */
  const { flags, ...build } = JSON.parse(element.dataset.build ?? "");
  /** @type {Player | undefined} */
  let player;

  /** @type {(options?: string) => Player} */
  const play = (options) => {
    if (!player) {
      player = new Player([name]);
      button.replaceWith(player.element);
      element.classList.add("wide");
    }
    player.play([{ ...located(build), options }]);
    return player;
  };
  const note = make("small", {}, "with its world as a live table");
  const button = make("button", { type: "button" }, icon("play"), make("b", {}, name), " ", note);
  button.addEventListener("click", () => {
    const started = play();
    started.focus();
    started.element.scrollIntoView({ block: "nearest" });
  });
  element.append(button);

  if (flags) element.prepend(tickBoxes(flags, play));
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (element.classList.contains("front") && !calm) play();
}

/**
 * @param {Flag[]} flags
 * @param {(options: string) => Player} play
 * @returns {HTMLElement}
 */
function tickBoxes(flags, play) {
  const boxes = new Map(flags.map(({ name }) => [name, make("input", { type: "checkbox" })]));

  /**
   * Ticking a flag ticks what it needs, and clearing one clears what needs it.
   * @type {(name: string, checked: boolean) => void}
   */
  const set = (name, checked) => {
    Object.assign(boxes.get(name) ?? {}, { checked });
    for (const flag of flags) {
      if (!checked && flag.needs.includes(name)) set(flag.name, false);
      if (checked && flag.name === name) for (const need of flag.needs) set(need, true);
    }
  };

  const labels = [...boxes].map(([name, box]) => {
    box.addEventListener("click", (event) => {
      set(name, box.checked);
      const ticked = [...boxes].flatMap(([name, box]) => (box.checked ? name : []));
      const player = play(ticked.join(" "));
      // Someone on the keyboard may want the next box. Someone with a mouse wants the ship.
      if (event.detail > 0) player.focus();
    });
    return make("label", {}, box, name);
  });
  return make("div", { class: "flags", role: "group", "aria-label": "Challenges" }, ...labels);
}
