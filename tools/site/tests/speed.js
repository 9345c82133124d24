// Measures the site for docs/performance.md, in a copy of the checkout. Run it as `.ci/site speed`.

import { execFileSync, spawn } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { BROWSER, cargo, ROOT } from "./machine.js";

/** @import { Browser } from "@playwright/test" */

const CLICKS = 9;
const STORM_SECONDS = 10;

const copy = mkdtempSync(join(tmpdir(), "site-speed-"));

/** @type {(what: string, figure: string) => void} */
const report = (what, figure) => console.log(`| ${what} | ${figure} |`);

/** @type {(what: string, words: string[]) => void} */
function time(what, words) {
  const start = performance.now();
  cargo(["course", ...words], copy);
  report(what, `${((performance.now() - start) / 1000).toFixed(1)} s`);
}

/** @returns {void} */
function measureBuilds() {
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" });
  for (const name of tracked.split("\0").filter(Boolean))
    cpSync(join(ROOT, name), join(copy, name));
  cargo(["fetch"], copy);
  cargo(["fetch"], join(copy, "tools/site"));

  time("first `cargo course site`, with nothing compiled", ["site"]);

  const lesson = join(copy, "unit4-collisions/README.md");
  appendFileSync(lesson, "\nOne more sentence.\n");
  time("`site` after an edit to a lesson's text", ["site"]);
  // Every later step, aside and answer changes too.
  writeFileSync(lesson, readFileSync(lesson, "utf8").replace(/^\+\/\/\/ /m, "$&Edited. "));
  time("`site` after an edit to step 4.1's code", ["site"]);

  const folder = join(copy, "target/site");
  /** @type {(name: string) => number} */
  const size = (name) => gzipSync(readFileSync(join(folder, name))).length;
  const games = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".wasm"),
  );
  for (const hasArt of [false, true]) {
    const kind = games.filter(
      (name) => readFileSync(join(folder, name)).includes("IHDR") === hasArt,
    );
    const largest = (Math.max(...kind.map(size)) / 1000).toFixed(0);
    report(
      `largest of ${kind.length} games with${hasArt ? "" : "out"} pictures, under gzip`,
      `${largest} KB`,
    );
  }
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @returns {Promise<void>}
 */
async function measureClicks(browser, site) {
  const waits = [];
  for (let run = 0; run < CLICKS; run++) {
    // Each page has an empty cache.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${site}unit4-collisions/`, { waitUntil: "networkidle" });
    const game = page.locator(".game.step").last();
    await game.scrollIntoViewIfNeeded();
    const wait = await game.evaluate(async (element) => {
      const start = performance.now();
      element.querySelector("button")?.click();
      while (!element.querySelector("td")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    waits.push(Math.round(wait));
    await page.close();
  }
  waits.sort((one, other) => one - other);
  const [median, worst] = [waits[CLICKS >> 1], waits.at(-1)];
  report(`click to first frame and table, median of ${CLICKS}`, `${median} ms (worst ${worst})`);
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @returns {Promise<void>}
 */
async function measureStorm(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site}unit3-asteroids/`);
  const game = page.locator('h3:has-text("storm") ~ .game').first();
  await game.locator("> button").click();
  // Until the first asteroids have fallen out of sight, the world is still filling.
  await game.getByText(/^update [4-9]\d\d$/).waitFor();
  const { updates, shown } = await game.evaluate(async (element, seconds) => {
    const timeline = /** @type {HTMLInputElement} */ (element.querySelector("[type=range]"));
    const [start, first, seen] = [performance.now(), timeline.valueAsNumber, new Set()];
    while (performance.now() - start < 1000 * seconds) {
      await new Promise(requestAnimationFrame);
      seen.add(timeline.value);
    }
    const passed = (performance.now() - start) / 1000;
    return { updates: (timeline.valueAsNumber - first) / passed, shown: seen.size / passed };
  }, STORM_SECONDS);
  const entities = await game.locator(".world-count").innerText();
  const figure = `${updates.toFixed(1)} updates and ${shown.toFixed(1)} frames a second`;
  report(`unit 3's storm with the table open, ${entities}`, figure);
}

/** @returns {Promise<void>} */
async function measureInBrowser() {
  const browser = await chromium.launch(BROWSER);
  const words = ["course", "site", "--serve", "--port", "0"];
  // A group of its own, because the server is a child of a child.
  const server = spawn("cargo", words, {
    cwd: copy,
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    for await (const line of createInterface(server.stdout)) {
      const site = /Open (http\S+)/.exec(line)?.[1];
      if (!site) continue;
      await measureClicks(browser, site);
      await measureStorm(browser, site);
      report("measured with", `${cargo(["--version"]).trim()}, Chromium ${browser.version()}`);
      return;
    }
    throw new Error("The server did not start");
  } finally {
    await browser.close();
    if (server.pid && server.exitCode === null) process.kill(-server.pid);
  }
}

try {
  console.log("| Site | Figure |\n|---|---:|");
  measureBuilds();
  await measureInBrowser();
} finally {
  rmSync(copy, { recursive: true });
}
