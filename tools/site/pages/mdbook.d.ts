// The parts of mdBook's libraries that the site uses.

declare const hljs: { highlightBlock(code: Element): void };

type SearchIndex = {
  documentStore: { docs: Record<string, { body: string }> };
  search(this: SearchIndex, query: string, options: object): { ref: string; doc: object }[];
};
declare const elasticlunr: { Index: { prototype: SearchIndex } };
