// The programs that the tests and the measurements run.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** @type {(names: string) => string} The first of these programs that is installed. */
const installed = (names) =>
  execFileSync("sh", ["-c", `which ${names} | head -n 1`], { encoding: "utf8" }).trim();

/** A name for the site's own server, under which a page is not a secure context. */
export const CLASSROOM = "classroom.test";

export const BROWSER = {
  executablePath: process.env.CHROMIUM ?? installed("chromium"),
  args: ["--disable-quic", `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`],
};

export const FIREFOX = { executablePath: process.env.FIREFOX ?? installed("firefox-esr firefox") };

/**
 * Runs cargo, and returns what it printed. If it fails, the error holds its messages.
 * @param {string[]} words
 * @param {string} cwd
 * @returns {string}
 */
export function cargo(words, cwd = ROOT) {
  return execFileSync("cargo", words, { cwd, encoding: "utf8", stdio: "pipe" });
}
