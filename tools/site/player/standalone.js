// `game.html`: one game that fills the window, behind a start screen.

import { make } from "./dom.js";
import { Game } from "./game.js";
import { keyName } from "./keys.js";
import { Player } from "./player.js";

/** @import { Build, Command } from "./types.js" */

/**
 * @param {HTMLElement} start The start screen, with its title, a place for the keys, and a button.
 * @param {Build} build
 * @returns {Promise<void>}
 */
export async function showStartScreen(start, build) {
  const player = new Player(["The game"]);
  player.hideTable();
  const [title, keys] = start.querySelectorAll("h1, p");
  document.body.append(player.element);
  player.element.inert = true;
  start.querySelector("button")?.focus({ preventScroll: true });

  // A second copy of the game is played out of sight, to learn which keys it asks about.
  const scout = new Game(build, 0);
  const begin = () => {
    start.remove();
    player.element.inert = false;
    player.play([build]);
    player.focus();
  };
  start.addEventListener("click", begin);
  start.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^(Arrow.*|\w)$/.test(key) && !ctrlKey && !metaKey) begin();
  });

  for (const command of /** @type {Command[]} */ ([["Step"], ["Explore"]])) {
    const { scene } = await scout.ask({ commands: [command], microseconds: 0, redraw: true });
    if (!scene) break;
    document.title = title.textContent = scene.title;
    const names = [...scene.keys.map(keyName), ...(scene.clicks ? ["Mouse or finger"] : [])];
    keys.replaceChildren(...names.map((name) => make("kbd", {}, name)));
    player.preview(scene);
  }
  scout.stop();
}
