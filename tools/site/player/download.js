// The site's files. Each is kept once it has arrived, so a game restarts even if the site changes.

/** @type {Map<string, ArrayBuffer>} */
const downloaded = new Map();

/**
 * @param {string} address
 * @returns {Promise<ArrayBuffer>} If it fails, the error's message says what the reader can do.
 */
export async function download(address) {
  const known = downloaded.get(address);
  if (known) return known;
  const response = await fetch(address).catch(() => undefined);
  if (response?.status === 404) throw new Error("The site has changed. Reload this page.");
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (!bytes) throw new Error("The download failed. Check your connection, and try again.");
  downloaded.set(address, bytes);
  return bytes;
}
