// Any two points: both games on the same input, and the diff between them. The address says which.

import { make } from "../player/dom.js";
import { Player } from "../player/player.js";
import { downloadText, highlight } from "./code.js";
import { located, onSite } from "./games.js";

/** @import { Build } from "../player/types.js" */
/**
 * @typedef {object} Point
 * @property {string} name
 * @property {string} title
 * @property {string} group
 * @property {Build} build
 * @property {Record<string, string | undefined>} files The version of each file.
 */

/** @type {(root: HTMLElement) => void} */
export function showComparison(root) {
  /** @type {Point[]} */
  const points = JSON.parse(root.dataset.points ?? "");
  const summary = make("a", { class: "summary", href: "#diff", "aria-live": "polite" });
  const notice = make("p", { class: "unknown", role: "alert" });
  const diff = make("div", { class: "change", id: "diff" });
  /** @type {(error: Error) => void} */
  const report = (error) => notice.replaceChildren(error.message);

  const units = points.filter(({ group }) => group === "Units");
  const query = new URLSearchParams(location.search);
  const menus = ["from", "to"].map((side, index) => {
    const menu = menuOf(points, side === "from" ? "From" : "To");
    const name = query.get(side)?.trim().toLowerCase();
    const asked = points.find((point) => point.name.toLowerCase() === name);
    if (name && !asked) notice.append(`There is no point "${name}". `);
    menu.value = (asked ?? units.at(index - 2) ?? points[0]).name;
    return menu;
  });
  const player = new Player(["The first game", "The second game"]);

  const show = async () => {
    const [from, to] = menus.map((menu) => points[menu.selectedIndex]);
    history.replaceState(null, "", `?${new URLSearchParams({ from: from.name, to: to.name })}`);
    player.play([located(from.build), located(to.build)]);
    for (const part of [summary, diff]) part.replaceChildren();
    const changes = await changesBetween(from, to);
    if (menus[0].value !== from.name || menus[1].value !== to.name) return;
    // The site's own HTML, in which tools/site/src/hunks.rs has escaped the code.
    diff.innerHTML = changes.join("");
    const [added, removed] = ["ins", "del"].map((tag) => diff.querySelectorAll(tag).length);
    const files = changes.length === 1 ? "1 file" : `${changes.length} files`;
    const changed = `${files} changed: +${added} −${removed}. The diff is below ↓`;
    summary.append(changes.length === 0 ? "The code is the same." : changed);
    highlight(diff);
  };
  for (const menu of menus) {
    menu.addEventListener("change", () => {
      notice.replaceChildren();
      show().catch(report);
      player.focusAfterPointer();
    });
  }
  root.append(summary, notice, make("div", { class: "menus" }, ...menus), player.element, diff);
  show().catch(report);
}

/**
 * @param {Point[]} points Those of one group are together.
 * @param {string} label
 * @returns {HTMLSelectElement}
 */
function menuOf(points, label) {
  const groups = [...new Set(points.map(({ group }) => group))].map((group) => {
    const members = points.filter((point) => point.group === group);
    const options = members.map(({ name, title }) => make("option", { value: name }, title));
    return make("optgroup", { label: group }, ...options);
  });
  return make("select", { "aria-label": label, autocomplete: "off" }, ...groups);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @returns {Promise<string[]>} The HTML for each file that differs.
 */
function changesBetween(from, to) {
  const files = Object.keys({ ...from.files, ...to.files }).sort();
  const changed = files.filter((file) => from.files[file] !== to.files[file]);
  return Promise.all(
    changed.map((file) => {
      const versions = `${from.files[file] ?? "none"}-${to.files[file] ?? "none"}`;
      return downloadText(onSite(`diffs/${versions}.html`));
    }),
  );
}
