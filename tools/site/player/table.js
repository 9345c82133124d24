// The world as a table: a row for each entity, and a column for each bucket. Only the rows in view
// exist, here and in the game's report, so a crowd costs no more to show than a few.

import { make, resize, setText } from "./dom.js";
import { fieldsOf } from "./fields.js";

/** @import { Line, Scene } from "./types.js" */
/** @typedef {{names: string[], widths: number[]}} Column */

/** In pixels, as in player.css. */
const ROW_HEIGHT = 28;
/** Rows kept beyond each edge, because a scroll is answered a frame later. */
const SPARE_ROWS = 3;
const HUES = [215, 150, 300, 75, 25, 185, 260, 120, 345, 50];
const HELP = "A row is an entity, and a column is a bucket. Point at a cell, or at the game.";

export class WorldTable {
  #count = make("span", { class: "world-count" });
  #values = make("span", { class: "world-values" });
  #head = make("tr");
  #body = make("tbody");
  #table = make("table", {}, make("thead", {}, this.#head), this.#body);
  #sheet = make("div", { class: "world-sheet" }, this.#table);
  #scroller = make(
    "div",
    { class: "world-scroller", tabindex: "0", role: "group", "aria-label": "The world as a table" },
    this.#sheet,
  );
  #caption = make("p", { class: "world-caption" });
  element = make(
    "div",
    { class: "world" },
    make("div", { class: "world-title" }, make("b", {}, "World"), this.#count, this.#values),
    this.#scroller,
    this.#caption,
  );

  /** @type {Scene | undefined} */
  #scene;
  /** @type {Column[]} */
  #columns = [];
  /** @type {{line: number, column: number} | undefined} */
  #pointed;
  /** The entity that a click, a tap or the arrow keys chose. It stays marked. */
  #pinned = "";
  /**
   * After a click on the picture, the first scene to be asked for says what was clicked.
   * @type {"no" | "clicked" | "asked"}
   */
  #pinning = "no";
  /** The marked entity when the table last scrolled to show one. */
  #followed = "";

  /** @param {() => void} changed Asks for a new scene. */
  constructor(changed) {
    /** @type {(event: MouseEvent) => void} */
    const point = ({ target }) => {
      const cell = target instanceof Element ? target.closest("tbody :is(td, th)") : null;
      const row = cell?.closest("tr");
      const line = (this.#scene?.first ?? 0) + (row?.sectionRowIndex ?? 0);
      const found = cell instanceof HTMLTableCellElement;
      this.#pointed = found ? { line, column: cell.cellIndex - 1 } : undefined;
      changed();
    };
    this.#scroller.addEventListener("pointermove", point);
    this.#scroller.addEventListener("pointerleave", point);
    this.#scroller.addEventListener("click", (event) => {
      point(event);
      const id = this.#line(this.#pointed?.line)?.id ?? "";
      this.#pinned = id === this.#pinned ? "" : id;
    });
    this.#scroller.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      const ids = this.#scene?.lines.flatMap((line) => line.id || []) ?? [];
      const next = ids.indexOf(this.#pinned) + (event.key === "ArrowUp" ? -1 : 1);
      this.#pinned = ids[Math.max(next, 0)] ?? this.#pinned;
      this.#pointed = undefined;
      changed();
    });
    this.#scroller.addEventListener("scroll", changed);
    let width = 0;
    new ResizeObserver(() => {
      if (width !== this.element.offsetWidth) this.#table.classList.remove("compact");
      width = this.element.offsetWidth;
      changed();
    }).observe(this.element);
  }

  /**
   * Keeps the mark on the entity under the pointer, or drops it if there is none.
   * @returns {void}
   */
  pinClicked() {
    [this.#pinned, this.#pinning] = ["", "clicked"];
  }

  /** @returns {{first: number, count: number, line: number | undefined, pinned: string}} */
  wanted() {
    if (this.#pinning === "clicked") this.#pinning = "asked";
    const { scrollTop, clientHeight } = this.#scroller;
    return {
      first: Math.max(Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0),
      count: Math.ceil(clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS,
      line: this.#pointed?.line,
      pinned: this.#pinned,
    };
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  show(scene) {
    const before = this.#scene;
    this.#scene = scene;
    if (this.#pinning === "asked") [this.#pinned, this.#pinning] = [scene.mark?.id ?? "", "no"];
    const names = (/** @type {Scene=} */ it) => it?.buckets.map(({ name }) => name).join("\n");
    if (names(scene) !== names(before)) {
      this.#columns = scene.buckets.map(() => ({ names: [], widths: [] }));
    }
    setText(this.#count, scene.entities === 1 ? "1 entity" : `${scene.entities} entities`);
    resize(this.#values, scene.values.length, () => make("span")).forEach((chip, index) => {
      setText(chip, scene.values[index]);
    });
    this.#showRows(scene, scene.update !== before?.update);
    this.#showHead(scene);
    this.#showCaption(scene);
    this.#follow(scene);
    // The markers come last, and a table without them would teach half as much.
    if (this.#scroller.scrollWidth > this.#scroller.clientWidth)
      this.#table.classList.add("compact");
  }

  /**
   * @param {number | undefined} index
   * @returns {Line | undefined}
   */
  #line(index) {
    return index === undefined ? undefined : this.#scene?.lines[index - this.#scene.first];
  }

  /**
   * @param {Scene} scene
   * @returns {void}
   */
  #showHead({ buckets }) {
    const create = (/** @type {number} */ index) => {
      const name = make("div", {}, make("b", {}, "entity"), make("i"));
      return tinted(make("th", { scope: "col" }, name, make("div", { class: "fields" })), index);
    };
    const [, ...cells] = resize(this.#head, 1 + buckets.length, create);
    cells.forEach((cell, index) => {
      const [title, fields] = cell.children;
      const { names, widths } = this.#columns[index];
      setText(title.children[0], buckets[index].name);
      setText(title.children[1], String(buckets[index].len));
      resize(fields, names.length, () => make("span")).forEach((span, field) => {
        setText(span, names[field].padStart(widths[field]));
      });
    });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} moved Is this another update than the last scene's?
   * @returns {void}
   */
  #showRows({ first, total, lines, mark }, moved) {
    this.#sheet.style.paddingTop = `${first * ROW_HEIGHT}px`;
    this.#sheet.style.paddingBottom = `${(total - first - lines.length) * ROW_HEIGHT}px`;
    const parsed = lines.map(({ cells }) => cells.map((it) => (it === null ? [] : fieldsOf(it))));
    // Columns only ever widen, or the table would shiver as its numbers change.
    this.#columns.forEach(({ names, widths }, column) => {
      for (const fields of parsed) {
        fields[column]?.forEach(({ name, text }, index) => {
          names[index] = name;
          widths[index] = Math.max(widths[index] ?? 0, name.length, text.length);
        });
      }
    });

    const create = (/** @type {number} */ index) =>
      index === 0 ? make("th", { scope: "row" }) : tinted(make("td", {}, make("div")), index);
    resize(this.#body, lines.length, () => make("tr")).forEach((row, index) => {
      const { id, slot, cells } = lines[index];
      const same = row.dataset.id === id;
      if (!same) row.dataset.id = id;
      row.classList.toggle("vacant", id === "");
      row.classList.toggle("marked", id === mark?.id);
      row.classList.toggle("pinned", id !== "" && id === this.#pinned);
      const [header, ...boxes] = resize(row, 1 + this.#columns.length, create);
      setText(header, id || String(slot));
      boxes.forEach((box, column) => {
        const fields = parsed[index][column] ?? [];
        box.classList.toggle("empty", (cells[column] ?? null) === null);
        resize(box.children[0], fields.length, () => make("span")).forEach((span, field) => {
          const { text, color = "" } = fields[field];
          const changed = same && span.textContent?.trimStart() !== text;
          if (moved || !same) span.classList.toggle("changed", changed);
          span.classList.toggle("swatch", color !== "");
          span.style.setProperty("--swatch", color);
          setText(span, text.padStart(this.#columns[column].widths[field]));
        });
      });
    });
  }

  /**
   * Cells are rounded, so the one under the pointer is spelled out here.
   * @param {Scene} scene
   * @returns {void}
   */
  #showCaption({ buckets, lines, mark, total }) {
    const pointed = this.#line(this.#pointed?.line);
    const line = pointed ?? lines.find(({ id }) => id === mark?.id);
    const column = this.#pointed?.column ?? -1;
    let text = total === 0 ? "No bucket has a row." : HELP;
    if (line?.id === "") {
      text = `No bucket has a row for slot ${line.slot}. A new entity can use it again.`;
    } else if (line && buckets[column]) {
      const [{ name }, cell] = [buckets[column], line.cells[column]];
      text = cell === null ? `${line.id} has no row in ${name}` : `${name}[${line.id}] = ${cell}`;
    } else if (line) {
      const names = buckets.filter((_, index) => line.cells[index] !== null).map((it) => it.name);
      text = `${line.id} has rows in ${names.join(", ")}`;
    }
    this.#caption.classList.toggle("exact", Boolean(line?.id));
    setText(this.#caption, text);
  }

  /**
   * Scrolls to an entity when it is marked from elsewhere, and then leaves the reader alone.
   * @param {Scene} scene
   * @returns {void}
   */
  #follow({ mark }) {
    if (mark && mark.id !== this.#followed && !this.#pointed) {
      const { scrollTop, clientHeight } = this.#scroller;
      const top = mark.line * ROW_HEIGHT;
      const bottom = top + ROW_HEIGHT + this.#head.offsetHeight;
      this.#scroller.scrollTop = Math.min(top, Math.max(scrollTop, bottom - clientHeight));
    }
    this.#followed = mark?.id ?? "";
  }
}

/**
 * Gives each bucket a colour of its own.
 * @param {HTMLElement} cell
 * @param {number} column Counted from 1, as the ids come first.
 * @returns {HTMLElement}
 */
function tinted(cell, column) {
  cell.style.setProperty("--hue", String(HUES.at((column - 1) % HUES.length)));
  return cell;
}
