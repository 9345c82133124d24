// A game's picture, and the outline round the entity that is pointed at.

import { make, setText } from "./dom.js";

/** @import { Point, Scene } from "./types.js" */

export class Screen {
  #canvas = make("canvas");
  #label = make("span");
  #outline = make("div", { class: "outline", hidden: "" }, this.#label);
  #failure = make("pre", { class: "failure", role: "alert", hidden: "" });
  element = make(
    "div",
    { class: "screen", tabindex: "0", role: "application" },
    this.#canvas,
    this.#outline,
    make("span", { class: "focus-hint" }, "Click to use the keys"),
    this.#failure,
  );

  /** @type {Point | undefined} */
  #pointer;
  #isFinger = false;

  /**
   * @param {string} name
   * @param {() => void} changed Asks for a new scene.
   * @param {(at: Point) => void} clicked
   */
  constructor(name, changed, clicked) {
    this.element.ariaLabel = `${name}. It takes keys until you press Tab or Escape.`;
    /** @type {(event: PointerEvent) => Point} */
    const point = ({ offsetX, offsetY, pointerType }) => {
      const { width, height, clientWidth, clientHeight } = this.#canvas;
      this.#pointer = { x: (offsetX * width) / clientWidth, y: (offsetY * height) / clientHeight };
      this.#isFinger = pointerType === "touch";
      changed();
      return this.#pointer;
    };
    this.#canvas.addEventListener("pointermove", point);
    this.#canvas.addEventListener("pointerdown", (event) => {
      if (event.button === 0) clicked(point(event));
    });
    this.#canvas.addEventListener("pointerleave", ({ pointerType }) => {
      // A finger leaves as it lifts, which may be before the game has heard where it was.
      if (pointerType === "touch") return;
      this.#pointer = undefined;
      changed();
    });
  }

  /** @returns {Point | undefined} Where the pointer is, in canvas pixels. A tap counts once. */
  takePointer() {
    const pointer = this.#pointer;
    if (this.#isFinger) this.#pointer = undefined;
    return pointer;
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show({ pixels, width, mark }) {
    const image = new ImageData(new Uint8ClampedArray(pixels), width);
    const { height } = image;
    if (this.#canvas.width !== width) Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);

    this.#outline.hidden = !mark?.place;
    if (!mark?.place) return;
    const { x, y, size } = mark.place;
    // An entity that is off the canvas is shown by its id, at the nearest edge.
    const outside = x + size < 0 || y + size < 0 || x > width || y > height;
    const [left, top] = outside ? [within(x, 60, width - 60), within(y, 50, height)] : [x, y];
    const side = outside ? 0 : size;
    this.#outline.classList.toggle("outside", outside);
    this.#outline.classList.toggle("high", top < 45);
    this.#outline.style.cssText = `left: ${(100 * left) / width}%; top: ${(100 * top) / height}%;
      width: ${(100 * side) / width}%; height: ${(100 * side) / height}%`;
    setText(this.#label, outside ? `${mark.id} is outside` : mark.id);
  }

  /**
   * @param {string} message Why the game stopped, or nothing once it runs again.
   * @returns {void}
   */
  fail(message) {
    this.#failure.hidden = message === "";
    this.#failure.textContent = message;
  }
}

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);
