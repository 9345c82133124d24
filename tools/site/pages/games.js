// The games in a page. Each is a button until it is wanted.

import { icon, make } from "../player/dom.js";
import { Player } from "../player/player.js";

/** @import { Build } from "../player/types.js" */
/** @typedef {{name: string, needs: string[]}} Flag */

/** @type {(path: string) => string} */
export const onSite = (path) => new URL(`../${path}`, import.meta.url).href;

/** @type {(build: Build) => Build} */
export const located = (build) => ({ ...build, wasm: onSite(String(build.wasm)) });

/** @type {(element: HTMLElement) => void} Takes a `div.game`. */
export function offerGame(element) {
  const name = element.dataset.name ?? "";
  /** @type {Build & {flags?: Flag[]}} */
  const { flags, ...build } = JSON.parse(element.dataset.build ?? "");
  /** @type {Player | undefined} */
  let player;

  /** @type {() => Player} */
  const play = () => {
    if (!player) {
      player = new Player([name]);
      button.replaceWith(player.element);
      element.classList.add("wide");
    }
    // The boxes are read now, because a browser may tick them again when the reader goes Back.
    const ticked = [...element.querySelectorAll("label:has(:checked)")];
    player.play([{ ...located(build), options: ticked.map((label) => label.textContent ?? "") }]);
    return player;
  };
  const note = make("small", {}, element.matches(".step") ? "with its world as a live table" : "");
  const button = make("button", { type: "button" }, icon("play"), make("b", {}, name), " ", note);
  button.addEventListener("click", () => {
    play().focus();
    player?.reveal();
  });
  element.append(button);

  if (flags) element.prepend(tickBoxes(flags, () => play().focusAfterPointer()));
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (element.classList.contains("front") && !calm) play();
}

/** @type {(flags: Flag[], changed: () => void) => HTMLElement} */
function tickBoxes(flags, changed) {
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
    box.addEventListener("change", () => {
      set(name, box.checked);
      changed();
    });
    return make("label", {}, box, name);
  });
  return make("div", { class: "flags", role: "group", "aria-label": "Challenges" }, ...labels);
}
