// Sets up what tools/site/src put in the page, and adjusts mdBook.

import { make } from "../player/dom.js";
import { addCopyButtons, openFile } from "./code.js";
import { showComparison } from "./compare.js";
import { offerGame } from "./games.js";
import { revealHits, searchInsideWords } from "./search.js";

for (const element of document.querySelectorAll("div")) {
  if (element.matches(".game")) offerGame(element);
  if (element.matches(".compare")) showComparison(element);
}
addCopyButtons();
revealHits();

for (const link of document.querySelectorAll("a")) {
  if (!link.matches("main [href$='.txt']") || link.origin !== location.origin) continue;
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openFile(link);
  });
}

// Advice wraps on a narrow screen. A diagram or a compiler's error must keep its columns.
for (const code of document.querySelectorAll("pre > .language-text")) {
  code.classList.toggle("prose", !/[|│─┌]|\+-|\S {4,}\S.*\S {4,}\S/.test(code.textContent ?? ""));
}

// mdBook turns the page on an arrow key. On a page with games, that key was meant for the ship.
addEventListener(
  "keydown",
  (event) => {
    const isInGame = event.target instanceof Element && event.target.closest(".player");
    const isSideways = event.key === "ArrowLeft" || event.key === "ArrowRight";
    if (isSideways && !isInGame && document.querySelector(".game, .compare")) {
      event.stopPropagation();
    }
  },
  { capture: true },
);

// On a narrow screen the menu covers the text, so it closes after a choice.
document.querySelector("#mdbook-sidebar")?.addEventListener("click", ({ target }) => {
  const chose = target instanceof Element && target.closest("a[href]");
  if (chose && innerWidth < 1080) document.getElementById("mdbook-sidebar-toggle")?.click();
});

// The table of contents is also a page by itself, which has no text and no search.
const main = document.querySelector("main");
if (main) {
  searchInsideWords();
  main.id = "text";
  const top = make("span", { tabindex: "-1" });
  document.body.prepend(top, make("a", { class: "skip", href: "#text" }, "Skip to the text"));
  // mdBook scrolls its menu to this page's entry, and the first Tab would go on from there.
  if (!location.hash && document.activeElement === document.body)
    top.focus({ preventScroll: true });
}

// site.css offers two of mdBook's five themes.
document.querySelector("#mdbook-theme-navy")?.replaceChildren("Dark");
for (const theme of ["rust", "coal", "ayu"]) {
  document.querySelector(`#mdbook-theme-${theme}`)?.parentElement?.remove();
}
