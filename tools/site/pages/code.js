// What a reader can do with code: copy the new lines of a change, and open a whole file.

import { make } from "../player/dom.js";
import { download } from "../player/download.js";

/** @type {(address: string) => Promise<string>} */
export const downloadText = async (address) => new TextDecoder().decode(await download(address));

/** @returns {void} Gives a Copy button to each run of new lines, to be pasted where it is shown. */
export function addCopyButtons() {
  for (const first of document.querySelectorAll("ins.line:not(ins + ins)")) {
    let text = "";
    /** @type {Element | null} */
    let line = first;
    for (; line?.matches("ins"); line = line.nextElementSibling) text += line.textContent;
    first.prepend(copyButton(text));
  }
}

/** @type {(root: ParentNode) => void} Colours new code, as mdBook does for the rest of the page. */
export function highlight(root) {
  for (const code of root.querySelectorAll("code")) hljs.highlightBlock(code);
}

/**
 * Shows the text file that `link` leads to over the page, with any `data-lines` marked.
 * @param {HTMLAnchorElement} link
 * @returns {Promise<void>}
 */
export async function openFile(link) {
  const text = await downloadText(link.href).catch((error) => String(error.message));
  const name = link.dataset.name ?? link.pathname.replace(/^.*\/source\/|\.txt$/g, "");
  /** @type {number[]} */
  const marked = JSON.parse(link.dataset.lines ?? "[]");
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

/** @type {(text: string) => HTMLButtonElement} site.css shows its label, so no selection has it. */
function copyButton(text) {
  const button = make("button", { class: "copy", "aria-label": "Copy", "aria-live": "polite" });
  button.addEventListener("click", () => {
    // `navigator.clipboard` does not exist on a plain HTTP server, such as a classroom's.
    const area = make("textarea", { readonly: "", style: "position: fixed; opacity: 0" }, text);
    button.after(area);
    area.select();
    button.ariaLabel = document.execCommand("copy") ? "Copied" : "The browser refused";
    area.remove();
    button.focus();
    setTimeout(() => button.setAttribute("aria-label", "Copy"), 1500);
  });
  return button;
}
