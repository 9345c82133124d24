// The bar under a game: pause, step, the timeline, and replay files.

import { icon, make, setText } from "./dom.js";

/** @import { Command, Scene } from "./types.js" */

/** A file is read only this far. The engine's own limit is lower, so the engine refuses it. */
const MOST_BYTES = 32 * 1024 * 1024;

/**
 * @typedef {object} Actions
 * @property {(command: Command, file?: ArrayBuffer) => void} send
 * @property {() => void} restart
 * @property {() => void} save
 * @property {(on: boolean) => void} mute
 * @property {(on: boolean) => void} enlarge
 */

export class Controls {
  element = make("div", { class: "controls" });
  notice = make("p", { class: "notice", role: "alert" });
  /** It is hidden until the game makes a sound. */
  mute;
  #timeline = make("input", { type: "range", max: "0", value: "0", "aria-label": "Timeline" });
  #position = make("span", { class: "position" });
  #pause;
  #save;
  #needGame;
  #scrubbing = false;

  /** @param {Actions} actions */
  constructor({ send, restart, save, mute, enlarge }) {
    const picker = make("input", { type: "file", hidden: "" });
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      this.notice.textContent = "";
      try {
        send(["Load", file.name], await file.slice(0, MOST_BYTES).arrayBuffer());
      } catch (error) {
        this.notice.textContent = `The file cannot be read: ${error}`;
      }
      picker.value = "";
    });
    this.#timeline.addEventListener("input", () => {
      this.#scrubbing = true;
      send(["Seek", this.#timeline.valueAsNumber]);
    });

    this.#pause = button("Pause", icon("pause"), () => send(["Pause"]));
    this.#pause.className = "main";
    const back = button("Step back", icon("back"), () => send(["StepBack"]));
    const step = button("Step", icon("step"), () => send(["Step"]));
    const inspect = button("Inspector", icon("inspect"), () => send(["Inspect"]));
    const load = button("Load replay", "Load", () => picker.click());
    this.#save = button("Save replay", "Save", save);
    this.mute = toggle("Mute", icon("sound"), (muted) => {
      this.mute.replaceChildren(icon(muted ? "mute" : "sound"));
      mute(muted);
    });
    Object.assign(this.mute, { className: "corner", hidden: true });
    this.#needGame = [back, this.#pause, step, this.#timeline, inspect, load];
    const large = toggle("Enlarge the game", icon("enlarge"), enlarge);
    this.element.append(button("Restart", icon("restart"), restart), back, this.#pause, step);
    this.element.append(this.#timeline, this.#position, inspect, large, this.mute);
    this.element.append(this.#save, load, picker);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} latest Does the scene answer every command that was sent?
   * @returns {void}
   */
  show({ update, length, paused }, latest) {
    this.#scrubbing &&= !latest;
    if (!this.#scrubbing) Object.assign(this.#timeline, { max: length, value: update });
    setText(this.#position, `update ${update}${update < length ? ` of ${length}` : ""}`);
    const name = paused ? "Resume" : "Pause";
    if (this.#pause.title === name) return;
    Object.assign(this.#pause, { title: name, ariaLabel: name });
    this.#pause.replaceChildren(icon(paused ? "play" : "pause"));
  }

  /**
   * @param {boolean} alive
   * @param {boolean} canSave
   * @returns {void}
   */
  enable(alive, canSave) {
    for (const control of this.#needGame) control.disabled = !alive;
    this.#save.disabled = !canSave;
  }
}

/** @type {(name: string, face: Node | string, action: () => void) => HTMLButtonElement} */
function button(name, face, action) {
  const made = make("button", { type: "button", title: name, "aria-label": name }, face);
  made.addEventListener("click", action);
  return made;
}

/** @type {(name: string, face: Node | string, set: (on: boolean) => void) => HTMLButtonElement} */
export function toggle(name, face, set) {
  const made = button(name, face, () => {
    made.ariaPressed = String(made.ariaPressed === "false");
    set(made.ariaPressed === "true");
  });
  made.ariaPressed = "false";
  return made;
}

/** @type {(replay: string) => void} */
export function saveFile(replay) {
  const href = URL.createObjectURL(new Blob([replay], { type: "application/octet-stream" }));
  make("a", { href, download: "game.replay" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
