// The bar under a game: pause, step, the timeline, and replay files.

import { make, setText } from "./dom.js";

/** @import { Command, Scene } from "./types.js" */

const ICONS = {
  restart: "M8 2a6 6 0 1 1-5.9 7h2.05A4 4 0 1 0 5.2 5.2L7.5 7.5H1.5V1.5l2.28 2.28A6 6 0 0 1 8 2z",
  back: "M3 2h2v12H3zM14 2v12L5.5 8z",
  step: "M11 2h2v12h-2zM2 2v12l8.5-6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  play: "M4 1.5v13L14.5 8z",
};

/** A file is read only this far. The engine's own limit is lower, so the engine refuses it. */
const MOST_BYTES = 64 * 1024 * 1024;

export class Controls {
  element = make("div", { class: "controls" });
  notice = make("p", { class: "notice", role: "alert" });
  #timeline = make("input", { type: "range", max: "0", value: "0", "aria-label": "Timeline" });
  #position = make("span", { class: "position" });
  #pause;
  #restart;
  #scrubbing = false;

  /**
   * @param {(command: Command) => void} send
   * @param {() => void} restart
   * @param {() => void} focusGame
   */
  constructor(send, restart, focusGame) {
    /** @type {(name: string, face: Node | string, action: () => void) => HTMLButtonElement} */
    const button = (name, face, action) => {
      const made = make("button", { type: "button", title: name, "aria-label": name }, face);
      made.addEventListener("click", action);
      // After a click the arrows still steer. Someone who came by Tab stays on the button.
      made.addEventListener("mousedown", (event) => {
        event.preventDefault();
        focusGame();
      });
      return made;
    };

    const picker = make("input", { type: "file", hidden: "" });
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      try {
        send(["load", file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())]);
      } catch (error) {
        this.notice.textContent = `The file cannot be read: ${error}`;
      }
      picker.value = "";
    });
    this.#timeline.addEventListener("input", () => {
      this.#scrubbing = true;
      send(["seek", this.#timeline.valueAsNumber]);
    });

    this.#restart = button("Restart", icon("restart"), restart);
    this.#pause = button("Pause", icon("pause"), () => send(["toggle_pause"]));
    this.#pause.className = "main";
    this.element.append(
      this.#restart,
      button("Step back", icon("back"), () => send(["step_back"])),
      this.#pause,
      button("Step", icon("step"), () => send(["step"])),
      this.#timeline,
      this.#position,
      button("Save replay", "Save replay", () => send(["save"])),
      button("Load replay", "Load", () => picker.click()),
      picker,
    );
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
    this.#pause.firstElementChild?.firstElementChild?.setAttribute(
      "d",
      ICONS[paused ? "play" : "pause"],
    );
  }

  /**
   * @param {boolean} alive A game that has stopped can only be restarted.
   * @returns {void}
   */
  enable(alive) {
    for (const control of this.element.querySelectorAll("button, input")) {
      control.toggleAttribute("disabled", !alive && control !== this.#restart);
    }
  }
}

/**
 * @param {string} replay
 * @returns {void}
 */
export function download(replay) {
  const href = URL.createObjectURL(new Blob([replay], { type: "application/octet-stream" }));
  make("a", { href, download: "game.replay" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {keyof typeof ICONS} name
 * @returns {Element}
 */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => {
    return document.createElementNS("http://www.w3.org/2000/svg", tag);
  });
  svg.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
