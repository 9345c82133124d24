// Brings to life what tools/site/book put in the page.

import { addCopyButtons, openFile } from "./code.js";
import { showComparison } from "./compare.js";
import { offerGame } from "./games.js";

for (const game of document.querySelectorAll("div.game")) {
  if (game instanceof HTMLElement) offerGame(game);
}
addCopyButtons(document);

for (const link of document.querySelectorAll("main a[href$='.txt']")) {
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) continue;
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openFile(link);
  });
}

// mdBook turns the page on an arrow key. Beside a game, that key was meant for the ship.
document.body.addEventListener("keydown", (event) => {
  const sideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
  if (sideways && document.querySelector(".player")) event.stopPropagation();
});

// site.css offers two of mdBook's five themes.
document.querySelector("#mdbook-theme-navy")?.replaceChildren("Dark");
for (const theme of ["rust", "coal", "ayu"]) {
  document.querySelector(`#mdbook-theme-${theme}`)?.parentElement?.remove();
}

const comparison = document.querySelector(".compare");
if (comparison) await showComparison(comparison);
