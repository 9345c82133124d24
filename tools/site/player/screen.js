// A game's picture, the pointer on it, and the outline round the marked entity.

import { make, setText } from "./dom.js";

/** @import { Command, Point, Scene } from "./types.js" */

export class Screen {
  #canvas = make("canvas");
  #label = make("span", { class: "label" });
  #outline = make("div", { class: "outline", hidden: "" });
  #status = make("span", { class: "status", role: "status" });
  #failure = make("pre", { class: "failure", role: "alert" });
  element = make(
    "div",
    { class: "screen", tabindex: "0", role: "application" },
    make("div", { class: "picture" }, this.#canvas, this.#outline, this.#label),
    make("div", { class: "hints" }, make("span", {}, "Click to use the keys"), this.#status),
    this.#failure,
  );
  /** @type {Point | undefined} Where the pointer is, in canvas pixels. */
  pointer;

  /**
   * @param {string} name
   * @param {(command: Command) => void} send
   * @param {(at: Point) => void} clicked
   */
  constructor(name, send, clicked) {
    this.element.ariaLabel = `${name}. It takes keys until you press Tab or Escape.`;
    const canvas = this.#canvas;
    /** @type {(event: PointerEvent) => Point} */
    const move = ({ offsetX, offsetY, buttons }) => {
      const scale = canvas.width / canvas.getBoundingClientRect().width;
      this.pointer = { x: Math.floor(offsetX * scale), y: Math.floor(offsetY * scale) };
      send(["Pointer", this.pointer.x, this.pointer.y, (buttons & 1) === 1]);
      return this.pointer;
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      if (event.button === 0) clicked(move(event));
    });
    canvas.addEventListener("pointermove", move);
    canvas.addEventListener("pointerup", move);
    canvas.addEventListener("pointerleave", () => {
      this.pointer = undefined;
      send(["Pointer"]);
    });
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show({ image, width, height, table, paused, replaying, can_take_over, drags }) {
    if (this.#canvas.width !== width) Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
    // A finger that steers the game must not scroll the page.
    this.#canvas.style.touchAction = drags ? "none" : "";
    const replay = can_take_over ? "Replaying. Press a game key to take over." : "Replaying";
    // The controls show a pause, but they are hidden whenever the table is.
    const pause = table ? "" : "Paused";
    setText(this.#status, paused ? pause : replaying ? replay : "");

    const mark = table?.mark;
    this.#outline.hidden = this.#label.hidden = !mark?.place;
    if (!mark?.place) return;
    const [x, y, wide, high] = mark.place;
    const outside = x + wide < 0 || y + high < 0 || x > width || y > height;
    const [left, top] = [x / width, y / height];
    // player.css puts the label as near to this place as it fits.
    this.#outline.style.cssText = this.#label.style.cssText = `--x: ${left}; --y: ${top};
      --width: ${wide / width}; --height: ${high / height}`;
    setText(this.#label, outside ? `${mark.id} is outside` : mark.id);
    this.#label.style.setProperty("--letters", String(this.#label.textContent?.length));
  }

  /** @returns {void} Removes the last game's picture, until `show` is called again. */
  clear() {
    this.#canvas.width = 0;
    this.#outline.hidden = this.#label.hidden = true;
    setText(this.#status, "Loading…");
    this.#failure.textContent = "";
  }

  /**
   * @param {string | undefined} reason There is none if it was another game that failed.
   * @returns {void}
   */
  stop(reason) {
    setText(this.#status, "");
    if (reason) this.#failure.textContent = `The game stopped\n${reason}`;
  }
}
