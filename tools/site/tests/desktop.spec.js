// The browser's games against the desktop's, on one replay.

import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { cargo } from "./machine.js";
import { pause, pixelsUnlike, play, playStep, runOn, saved, showEndOf, test } from "./reader.js";

/** @import { Locator } from "@playwright/test" */

/** It uses every key that a challenge reads, and ends in mid-move with a power-up in view. */
const REPLAY = `seed 7
40 left up
30 right d w
20 click 650 300
300
25 left a space
215 down s
14 right d space up
`;

/**
 * @param {Locator} view
 * @param {string[]} command Cargo's words that run the same game on the desktop.
 * @param {string} replay
 * @returns {Promise<void>}
 */
async function expectSame(view, command, replay) {
  const [file, png] = ["run.replay", "frame.png"].map((name) => test.info().outputPath(name));
  writeFileSync(file, replay);
  const dump = cargo([...command, "--replay", file, "--screenshot", png, "--dump"]);
  expect(await pixelsUnlike(view.locator("canvas"), png)).toBe(0);

  // The table, read a column at a time, is the dump without the components' text.
  const table = await view.evaluate((element) => {
    const values = [...element.querySelectorAll(".world-values span")].map((it) => it.textContent);
    const buckets = [...element.querySelectorAll("thead th")].slice(1).flatMap((head, index) => {
      const [name, count] = ["b", "i"].map((tag) => head.querySelector(tag)?.textContent);
      const cells = element.querySelectorAll(`td:nth-child(${index + 2}):not(.empty)`);
      return [`${name} (${count})`, ...[...cells].map((cell) => cell.parentElement?.dataset.id)];
    });
    return [...values, ...buckets];
  });
  const lines = dump.split("\n").filter(Boolean);
  const rows = lines.map((line) => line.replace(/^ {2}(\S+) .*/, "$1"));
  // The dump ends with this update's events, which the table shows in a list of their own.
  expect(table).toEqual(rows.slice(0, table.length));
  expect(lines[table.length] ?? "events").toContain("events");
}

test.beforeEach(async ({ page }) => {
  // Tall enough for every line.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".world { height: 3000px !important }");
    document.adoptedStyleSheets = [sheet];
  });
});

test("every point has the desktop's frame and rows", async ({ page }) => {
  await page.goto("compare.html");
  /** @type {{name: string}[]} */
  const points = JSON.parse((await page.locator(".compare").getAttribute("data-points")) ?? "");
  const listed = cargo(["course", "list"]).match(/\b\d+\.\d+\b/g) ?? [];
  expect(listed.length).toBeGreaterThan(0);
  expect(points.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));

  for (let index = 0; index < points.length; index += 2) {
    const [from, to] = [points[index].name, (points[index + 1] ?? points[0]).name];
    await page.goto(`compare.html?from=${from}&to=${to}`);
    await showEndOf(page.locator(".player"), REPLAY);
    for (const [side, name] of [from, to].entries()) {
      const view = page.locator(".view").nth(side);
      await test.step(name, () => expectSame(view, ["course", "play", name], REPLAY));
    }
  }
});

test("tick boxes play what the same features do", async ({ page }) => {
  await page.goto("challenges/");
  const player = page.locator(".game:has(.flags) .player");
  for (const box of await page.locator(".flags input").all()) await box.check();
  await showEndOf(player, REPLAY);
  await expectSame(player, ["run", "-p", "challenges", "--all-features", "--"], REPLAY);

  // `split-controls` needs `second-player`, and goes when it goes.
  for (const name of ["second-player", "fly", "jump"])
    await page.getByLabel(name, { exact: true }).uncheck();
  await expect(page.getByLabel("split-controls", { exact: true })).not.toBeChecked();
  await expect(player.getByRole("button", { name: "Pause" })).toBeVisible();
  await showEndOf(player, REPLAY);
  const features = ["--features", "flame,mouse,shield,lasers"];
  await expectSame(player, ["run", "-p", "challenges", ...features, "--"], REPLAY);

  await page.getByLabel("split-controls", { exact: true }).check();
  await expect(page.getByLabel("second-player", { exact: true })).toBeChecked();
});

test("the tank has the desktop's frame and rows", async ({ page }) => {
  await page.goto("challenges/");
  const player = await play(page.locator('.game[data-name="Play the tank"]'));
  await showEndOf(player, REPLAY);
  await expectSame(player, ["run", "-p", "challenges", "--bin", "tank", "--"], REPLAY);
});

test("a saved replay gives the same frame on the desktop", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.4");
  await page.keyboard.down("ArrowLeft");
  await runOn(player, 70);
  await pause(player);
  const replay = await saved(player);
  expect(replay).toMatch(/^# Recorded by step 3.4: Asteroid Dodge\nseed \d+\n(.*\n)*\d+ left\n/);
  await expectSame(player, ["course", "play", "3.4"], replay);
});
