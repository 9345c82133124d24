// Two additions to mdBook's search.

/** @returns {void} The index knows only whole words, and `positions.get_mut(id)` is one word. */
export function searchInsideWords() {
  const byWords = elasticlunr.Index.prototype.search;
  /** @type {SearchIndex["search"]} */
  elasticlunr.Index.prototype.search = function (query, options) {
    const found = byWords.call(this, query, options);
    const inside = Object.entries(this.documentStore.docs).flatMap(([ref, doc]) => {
      const at = doc.body.toLowerCase().indexOf(query.toLowerCase());
      if (at < 0 || found.some((result) => result.ref === ref)) return [];
      // The result's preview is the start of its text.
      return { ref, doc: { ...doc, body: doc.body.slice(doc.body.lastIndexOf(" ", at) + 1) } };
    });
    return [...found, ...inside];
  };
  // mdBook may have run a search from the address already, and runs again only for new words.
  const box = document.querySelector("input[type=search]");
  if (!(box instanceof HTMLInputElement) || box.value === "") return;
  for (const value of [`${box.value}_`, box.value]) {
    Object.assign(box, { value }).dispatchEvent(new Event("keyup"));
  }
}

/** @returns {void} Unfolds the hits in the section that a result led to, and no other answer. */
export function revealHits() {
  const heading = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  /** @type {Element[]} */
  const hits = [];
  let block = heading?.nextElementSibling;
  for (; block && !block.matches("h1, h2, h3"); block = block.nextElementSibling) {
    hits.push(...block.querySelectorAll("mark"));
  }
  for (const details of document.querySelectorAll("details")) {
    if (hits.some((hit) => details.contains(hit))) details.open = true;
  }
  // The browser scrolls to the heading while the page loads.
  addEventListener("load", () => setTimeout(() => hits[0]?.scrollIntoView({ block: "center" })));
}
