// What a reader can do with code: copy a change's new lines, and open a whole file.

import { make } from "../player/dom.js";

/**
 * Adds a Copy button to each change under `root` that has new lines.
 * @param {ParentNode} root
 * @returns {void}
 */
export function addCopyButtons(root) {
  for (const hunk of root.querySelectorAll(".hunk:has(ins)")) {
    // The lines that stay between new ones come too, so that one paste replaces the whole stretch.
    const lines = [...hunk.querySelectorAll(".line:not(del)")];
    const added = lines.map((line) => line.matches("ins"));
    const stretch = lines.slice(added.indexOf(true), added.lastIndexOf(true) + 1);
    const text = stretch.map((line) => line.textContent).join("");
    hunk.querySelector(".hunk-title")?.append(copyButton(text));
  }
}

/**
 * Colours the code under `root`, with mdBook's highlight.js. mdBook sees to what a page starts with.
 * @param {ParentNode} root
 * @returns {void}
 */
export function highlight(root) {
  for (const code of root.querySelectorAll("code")) hljs.highlightBlock(code);
}

/**
 * Shows the text file that `link` leads to over the page, with any `data-lines` marked.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<void>}
 */
export async function openFile(link) {
  const response = await fetch(link.href).catch(() => undefined);
  if (!response?.ok) return location.assign(link.href);
  const text = await response.text();
  const name = link.dataset.name ?? link.pathname.replace(/^.*\/source\/|\.txt$/g, "");
  const marked = link.dataset.lines?.split(" ").map(Number) ?? [];
  const lines = text.split(/(?<=\n)/).map((line, index) => {
    return make(marked.includes(index + 1) ? "ins" : "span", { class: "line" }, line);
  });

  const language = /\.rs\b/.test(name) ? "language-rust" : "language-plaintext";
  const close = make("button", { type: "button" }, "Close");
  const dialog = make(
    "dialog",
    { class: "hunk file", "aria-label": name },
    make("div", { class: "hunk-title" }, make("b", {}, name), copyButton(text), close),
    make("div", { class: "lines", tabindex: "0" }, make("code", { class: language }, ...lines)),
  );
  highlight(dialog);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector("ins")?.scrollIntoView({ block: "center" });
}

/**
 * @param {string} text
 * @returns {HTMLButtonElement}
 */
function copyButton(text) {
  const button = make("button", { type: "button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "The browser refused";
    }
    setTimeout(() => button.replaceChildren("Copy"), 1500);
  });
  return button;
}
