// The part of mdBook's highlight.js that the site uses.
declare const hljs: { highlightBlock(code: Element): void };
