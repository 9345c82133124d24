// The programs that the tests and the measurements run.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const BROWSER = {
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic"],
};

/**
 * Runs cargo, and returns what it printed. If it fails, the error holds its messages.
 * @param {string[]} words
 * @param {string} cwd
 * @returns {string}
 */
export function cargo(words, cwd = ROOT) {
  return execFileSync("cargo", words, { cwd, encoding: "utf8", stdio: "pipe" });
}
