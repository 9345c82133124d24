// Any two points: both games on the same input, and the diff between them. The address says which.

import { make } from "../player/dom.js";
import { Player } from "../player/player.js";
import { highlight } from "./code.js";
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

/**
 * @param {Element} root
 * @returns {Promise<void>}
 */
export async function showComparison(root) {
  const summary = make("p", { class: "summary", role: "status" });
  const notice = make("p", { class: "unknown", role: "alert" });
  const diff = make("div", { class: "change" });
  root.append(notice);
  /** @type {(error: unknown) => void} */
  const report = (error) => notice.replaceChildren(`This page could not be loaded. ${error}`);
  /** @type {Point[] | undefined} */
  const points = await download("points.json").then(JSON.parse).catch(report);
  if (!points) return;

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
    const changes = await changesBetween(from, to);
    if (menus[0].value !== from.name || menus[1].value !== to.name) return;
    // The site's own HTML, in which tools/site/book has escaped the code.
    diff.innerHTML = changes.join("");
    const [added, removed] = ["ins", "del"].map((tag) => diff.querySelectorAll(tag).length);
    const files = changes.length === 1 ? "1 file" : `${changes.length} files`;
    summary.replaceChildren(
      changes.length === 0 ? "The code is the same." : `${files} changed: +${added} −${removed}`,
    );
    highlight(diff);
  };
  for (const menu of menus) {
    menu.addEventListener("change", () => {
      notice.replaceChildren();
      show().catch(report);
    });
  }
  root.append(make("div", { class: "menus" }, ...menus), player.element, summary, diff);
  await show().catch(report);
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
  return make("select", { "aria-label": label }, ...groups);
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
      return download(`diffs/${from.files[file] ?? "none"}-${to.files[file] ?? "none"}.html`);
    }),
  );
}

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
async function download(path) {
  const response = await fetch(onSite(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}
