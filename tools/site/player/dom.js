// Builds elements. Strings always become text, so nothing that a game says can become markup.

const ICONS = {
  restart: "M8 2a6 6 0 1 1-5.9 7h2.05A4 4 0 1 0 5.2 5.2L7.5 7.5H1.5V1.5l2.28 2.28A6 6 0 0 1 8 2z",
  back: "M3 2h2v12H3zM14 2v12L5.5 8z",
  step: "M11 2h2v12h-2zM2 2v12l8.5-6z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  play: "M4 1.5v13L14.5 8z",
  inspect: "M6.5 1a5.5 5.5 0 1 0 3 10l4 4 1.5-1.5-4-4A5.5 5.5 0 0 0 6.5 1zm0 2a3.5 3.5 0 1 1-.1 0z",
  enlarge: "M1 1h6v2H3v4H1zM15 15H9v-2h4V9h2z",
  sound: "M0 5h3l4-3v12l-4-3H0zM9 5h2v6H9zM13 2h2v12h-2z",
  mute: "M0 5h3l4-3v12l-4-3H0zM9 6l1-1 2 2 2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2z",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * For text that is set in every frame. It changes nothing if the text is the same, because each
 * change makes the browser lay the page out again.
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function setText(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * Adds or removes children at the end until there are `count`.
 * @param {Element} parent
 * @param {number} count
 * @param {(index: number) => Element} create
 * @returns {HTMLElement[]}
 */
export function resize(parent, count, create) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(create(parent.children.length));
  return /** @type {HTMLElement[]} */ ([...parent.children]);
}

/** @type {(name: keyof typeof ICONS) => Element} */
export function icon(name) {
  const holder = make("div");
  holder.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ICONS[name]}"/></svg>`;
  return holder.children[0];
}
