// Shortens a component's `{:?}` text to fit a cell of the table.

/** @typedef {{name: string, text: string, color?: string}} Field */

const LONGEST = 18;

/**
 * `Position { x: 1.0, y: 2.0 }` gives the fields x and y. Anything else gives one field with no
 * name, and `Health(3)` gives only its number.
 * @param {string} debug
 * @returns {Field[]}
 */
export function fieldsOf(debug) {
  const body = /^\w+ \{ (.*) \}$/s.exec(debug)?.[1];
  const pairs = body === undefined ? [] : split(body).map((part) => /^(\w+): (.*)$/s.exec(part));
  const number = /^\w+\((-?[\d.e-]+)\)$/.exec(debug)?.[1];
  if (pairs.length === 0 || pairs.includes(null)) return [shorten("", number ?? debug)];
  return pairs.map((pair) => shorten(pair?.[1] ?? "", pair?.[2] ?? ""));
}

/**
 * Splits at the commas that are outside all brackets and strings.
 * @param {string} body
 * @returns {string[]}
 */
function split(body) {
  const parts = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of body.matchAll(/"(?:\\.|[^"\\])*"|[[\](){}]|, /g)) {
    if ("[({".includes(token)) depth += 1;
    if ("])}".includes(token)) depth -= 1;
    if (token === ", " && depth === 0) {
      parts.push(body.slice(start, index));
      start = index + token.length;
    }
  }
  return [...parts, body.slice(start)];
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {Field}
 */
function shorten(name, value) {
  if (/^#[0-9a-f]{6}$/.test(value)) return { name, text: "", color: value };
  const text = value.replace(/-?\d+(?:(?:\.\d+)?e-\d+|\.\d{2,}(?![\de]))/g, (digits) => {
    const number = Number(digits);
    // Timers and angles are small, and would seem to stand still with one decimal.
    return number.toFixed(Math.abs(number) < 7 ? 2 : 1);
  });
  return { name, text: text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text };
}
