// The world as a table: a line for each entity, and a column for each bucket. Only the lines in
// view exist, here and in the game's report, so many entities cost no more to show than a few.

import { make, resize, setText } from "./dom.js";
import { fieldsOf } from "./fields.js";

/** @import { Field } from "./fields.js" */
/** @import { Line, Pin, Point, Table, View } from "./types.js" */
/**
 * @typedef {object} Column
 * @property {string[]} names Of the component's fields.
 * @property {number[]} widths They only grow, or the table would shake as its numbers change.
 * @property {boolean} used Has the bucket ever had a row? Until then it has no column.
 * @property {boolean} folded A folded column shows only which entities have a row.
 * @property {number} worth The column with the lowest is folded first.
 */

/** In pixels, as in player.css. */
const LINE_HEIGHT = 28;
/** Lines kept beyond each edge, because a scroll is answered one frame later. */
const SPARE_LINES = 3;
const HUES = [215, 150, 300, 75, 25, 185, 260, 120, 345, 50];
const HELP = "Each line is an entity, and each column is a bucket. Point at a cell or the game.";

export class WorldTable {
  #count = make("span", { class: "world-count" });
  #values = make("span", { class: "world-values" });
  #head = make("tr");
  #body = make("tbody");
  #sheet = make("div", {}, make("table", {}, make("thead", {}, this.#head), this.#body));
  #scroller = make(
    "div",
    { class: "world-scroller", tabindex: "0", role: "group", "aria-label": "The world as a table" },
    this.#sheet,
  );
  #unused = make("p", { class: "world-unused" });
  #events = make("p", { class: "world-events" });
  #caption = make("p", { class: "world-caption" });
  element = make(
    "div",
    { class: "world" },
    make("div", { class: "world-title" }, make("b", {}, "World"), this.#count, this.#values),
    ...[this.#scroller, this.#unused, this.#events, this.#caption],
  );

  /** @type {Table | undefined} */
  #table;
  #update = 0;
  /** @type {Map<string, Column>} */
  #columns = new Map();
  /** @type {{line: number, column: number} | undefined} */
  #pointed;
  /** @type {{pin: Pin, line?: number, point?: Point} | undefined} A choice not yet sent. */
  #choice;
  /** The marked entity when the table last scrolled to show one. */
  #followed = "";

  /** @param {() => void} changed Asks for a new scene. */
  constructor(changed) {
    /** @type {(event: MouseEvent) => HTMLTableCellElement | null} */
    const point = ({ target }) => {
      /** @type {HTMLTableCellElement | null} */
      const cell = target instanceof Element ? target.closest("td, th") : null;
      const index = cell?.closest("tbody") && cell.closest("tr")?.sectionRowIndex;
      const [line, column] = [(this.#table?.first ?? 0) + (index ?? 0), (cell?.cellIndex ?? 0) - 1];
      this.#pointed = typeof index === "number" ? { line, column } : undefined;
      changed();
      return cell;
    };
    this.#scroller.addEventListener("pointermove", point);
    this.#scroller.addEventListener("pointerleave", point);
    this.#scroller.addEventListener("click", (event) => {
      const column = [...this.#columns.values()][(point(event)?.cellIndex ?? 0) - 1];
      if (this.#pointed) this.#choice = { pin: "Pointed", line: this.#pointed.line };
      else if (column) Object.assign(column, { folded: !column.folded, worth: event.timeStamp });
    });
    this.#scroller.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.#choice = { pin: event.key === "ArrowUp" ? "Previous" : "Next" };
      this.#pointed = undefined;
      changed();
    });
    this.#scroller.addEventListener("scroll", changed);
    new ResizeObserver(() => {
      for (const column of this.#columns.values()) column.folded = false;
      changed();
    }).observe(this.element);
  }

  /** @type {(point: Point) => void} Keeps the mark on the entity at this point of the picture. */
  pinAt = (point) => {
    this.#choice = { pin: "Pointed", point };
  };

  /**
   * @param {Point | undefined} point Where the pointer is on the picture.
   * @returns {View | undefined} What to ask the game for, unless the table is hidden.
   */
  view(point) {
    const [{ scrollTop, clientHeight }, choice] = [this.#scroller, this.#choice];
    this.#choice = undefined;
    if (this.element.offsetWidth === 0) return undefined;
    const first = Math.max(Math.floor(scrollTop / LINE_HEIGHT) - SPARE_LINES, 0);
    const count = Math.ceil(clientHeight / LINE_HEIGHT) + 2 * SPARE_LINES;
    return { first, count, ...(choice ?? { line: this.#pointed?.line, point }) };
  }

  /** @returns {void} */
  clear() {
    this.#columns.clear();
    this.show(
      { values: [], events: [], buckets: [], entities: 0, first: 0, total: 0, lines: [] },
      0,
    );
  }

  /**
   * @param {Table} table
   * @param {number} update
   * @returns {void}
   */
  show(table, update) {
    const columns = table.buckets.map(({ name, len }, index) => {
      const fresh = { names: [], widths: [], used: false, folded: false, worth: -index };
      const column = this.#columns.get(`${index} ${name}`) ?? fresh;
      column.used ||= len > 0;
      // A dot says nearly as much as a row that is only one word, such as a marker.
      const isWord = table.lines.some(({ rows }) => /^\w+$/.test(rows[index] ?? ""));
      if (isWord && column.worth <= 0) column.worth = -index - table.buckets.length;
      return column;
    });
    this.#columns = new Map(columns.map((it, at) => [`${at} ${table.buckets[at].name}`, it]));
    if (columns.length > 0) this.element.classList.toggle("crowded", columns.length > 8);
    setText(this.#count, table.entities === 1 ? "1 entity" : `${table.entities} entities`);
    resize(this.#values, table.values.length, () => make("span")).forEach((chip, index) => {
      setText(chip, table.values[index]);
    });
    const unused = table.buckets.filter((_, index) => !columns[index].used).map(({ name }) => name);
    setText(this.#unused, unused.length > 0 ? `No rows yet: ${unused.join(", ")}` : "");
    setText(this.#events, table.events.join("\n"));

    const open = columns.filter((it) => it.used && !it.folded).sort((a, b) => b.worth - a.worth);
    // Columns are folded until all of them fit, so that the markers at the end stay in view.
    for (;;) {
      this.#showLines(table, columns, update !== this.#update);
      this.#showHead(table, columns);
      const { scrollWidth, clientWidth } = this.#scroller;
      if (scrollWidth <= clientWidth || open.length <= 1) break;
      Object.assign(open.pop() ?? {}, { folded: true });
    }
    [this.#table, this.#update] = [table, update];
    this.#showCaption(table);
    this.#follow(table);
  }

  /** @type {(table: Table, columns: Column[]) => void} */
  #showHead = ({ buckets }, columns) => {
    /** @type {(index: number) => HTMLElement} */
    const create = (index) => {
      if (index === 0) return make("th", { scope: "col" }, "entity");
      // WebKit cannot turn a button's own text on its side, so there is a span in it.
      const words = make("span", {}, make("b"), make("i"));
      const name = make("button", { title: "Fold or open this column" }, words);
      return tinted(make("th", { scope: "col" }, name, make("div", { class: "fields" })), index);
    };
    const [, ...cells] = resize(this.#head, 1 + buckets.length, create);
    cells.forEach((cell, index) => {
      const [[title, fields], { names, widths, used, folded }] = [cell.children, columns[index]];
      cell.hidden = !used;
      cell.classList.toggle("folded", folded);
      const [name, count] = title.children[0].children;
      setText(name, buckets[index].name);
      setText(count, String(buckets[index].len));
      resize(fields, folded ? 0 : names.length, () => make("span")).forEach((span, field) => {
        setText(span, names[field].padStart(widths[field]));
      });
    });
  };

  /** @type {(table: Table, columns: Column[], isNewUpdate: boolean) => void} */
  #showLines = ({ first, total, lines, mark }, columns, isNewUpdate) => {
    this.#sheet.style.paddingTop = `${first * LINE_HEIGHT}px`;
    this.#sheet.style.paddingBottom = `${(total - first - lines.length) * LINE_HEIGHT}px`;
    const parsed = lines.map(({ rows }) => rows.map((row, index) => measure(row, columns[index])));

    /** @type {(index: number) => HTMLElement} */
    const create = (index) =>
      index === 0 ? make("th", { scope: "row" }) : tinted(make("td", {}, make("div")), index);
    resize(this.#body, lines.length, () => make("tr")).forEach((line, index) => {
      const { id, slot, rows, pinned } = lines[index];
      const same = line.dataset.id === id;
      if (!same) line.dataset.id = id;
      line.classList.toggle("marked", id === mark?.id);
      line.classList.toggle("pinned", pinned);
      const [header, ...cells] = resize(line, 1 + columns.length, create);
      setText(header, id || `${slot} free`);
      cells.forEach((cell, column) => {
        const [fields, { widths, used, folded }] = [parsed[index][column], columns[column]];
        cell.hidden = !used;
        cell.classList.toggle("folded", folded);
        cell.classList.toggle("empty", rows[column] === null);
        resize(cell.children[0], fields.length, () => make("span")).forEach((span, field) => {
          const { text, color = "" } = fields[field];
          const changed = same && span.textContent?.trimStart() !== text;
          if (isNewUpdate || !same) span.classList.toggle("changed", changed);
          setText(span, folded ? text : text.padStart(widths[field]));
          if (span.title === color) return;
          // A colour is a swatch, which needs a name for a screen reader.
          Object.assign(span, { title: color, role: color ? "img" : null });
          span.style.background = color;
        });
      });
    });
  };

  /** @type {(table: Table) => void} Cells are rounded, so this gives one of them in full. */
  #showCaption = ({ buckets, lines, first, mark, total }) => {
    /** @type {Line | undefined} */
    const line = lines[(this.#pointed?.line ?? mark?.line ?? -1) - first];
    const column = this.#pointed?.column ?? -1;
    let text = total === 0 && buckets.length > 0 ? "No bucket has a row." : HELP;
    if (line?.id === "") {
      text = `No bucket has a row for slot ${line.slot}. A new entity can use it again.`;
    } else if (line && buckets[column]) {
      const [{ name }, row] = [buckets[column], line.rows[column]];
      text = row === null ? `${line.id} has no row in ${name}` : `${name}[${line.id}] = ${row}`;
    } else if (line) {
      const names = buckets.filter((_, index) => line.rows[index] !== null).map((it) => it.name);
      text = `${line.id} has rows in ${names.join(", ")}`;
    }
    this.#caption.classList.toggle("exact", Boolean(line?.id));
    setText(this.#caption, text);
  };

  /** @type {(table: Table) => void} Scrolls to an entity once, when it becomes the marked one. */
  #follow = ({ mark }) => {
    if (mark && mark.id !== this.#followed && !this.#pointed) {
      const { scrollTop, clientHeight } = this.#scroller;
      const top = mark.line * LINE_HEIGHT;
      const bottom = top + LINE_HEIGHT + this.#head.offsetHeight;
      this.#scroller.scrollTop = Math.min(top, Math.max(scrollTop, bottom - clientHeight));
    }
    this.#followed = mark?.id ?? "";
  };
}

/** @type {(row: string | null, column: Column) => Field[]} Widens the column to fit the fields. */
function measure(row, { names, widths, folded }) {
  if (row === null) return [];
  if (folded) return [{ name: "", text: "•" }];
  const fields = fieldsOf(row);
  fields.forEach(({ name, text }, index) => {
    names[index] = name;
    widths[index] = Math.max(widths[index] ?? 0, name.length, text.length);
  });
  return fields;
}

/** @type {(cell: HTMLElement, column: number) => HTMLElement} Gives each bucket its own colour. */
function tinted(cell, column) {
  cell.style.setProperty("--hue", String(HUES[(column - 1) % HUES.length]));
  return cell;
}
