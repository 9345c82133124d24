// The pages: their links, their code, and the games in them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cargo, ROOT } from "./machine.js";
import { button, play, playStep, runOn, test } from "./reader.js";

/** @import { Page } from "@playwright/test" */

const LESSONS = readdirSync(ROOT).filter((name) => name.startsWith("unit"));

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/**
 * @param {Page} page
 * @returns {Promise<string[]>} The address of each page in the table of contents.
 */
async function allPages(page) {
  await page.goto("toc.html");
  return page.evaluate(() => [...document.links].map((link) => link.href));
}

test("every link resolves, down to its heading", async ({ page, request, baseURL }) => {
  const pages = await allPages(page);
  for (const name of readdirSync(join(ROOT, "docs")).filter((it) => it.endsWith(".md"))) {
    expect(pages).toContain(`${baseURL}docs/${name.replace(/md$/, "html")}`);
  }
  const [links, headings] = [new Set(pages), new Set()];
  for (const address of pages) {
    await page.goto(address);
    const found = await page.evaluate(() => ({
      links: [
        ...[...document.links].map((it) => it.href),
        ...[...document.images].map((it) => it.src),
      ],
      ids: [...document.querySelectorAll("[id]")].map((it) => it.id),
    }));
    for (const link of found.links) links.add(link);
    for (const id of found.ids) headings.add(`${address}#${id}`);
  }

  const broken = [];
  for (const link of [...links].filter((it) => new URL(it).host === new URL(page.url()).host)) {
    const good = link.includes("#")
      ? headings.has(decodeURI(link.replace(/\?[^#]*/, "")))
      : (await request.get(link)).ok();
    if (!good) broken.push(link);
  }
  expect(broken).toEqual([]);
});

test("the server gives nothing from outside the site", async ({ request }) => {
  expect((await request.get("points.json")).status()).toBe(200);
  expect((await request.get("..%2fCACHEDIR.TAG")).status()).toBe(404);
  expect((await request.get(encodeURIComponent(join(ROOT, "README.md")))).status()).toBe(404);
});

test("the front page plays the finished game and starts lesson 1", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".world-values")).toContainText("lives");
  await runOn(page.locator(".player"), 5);
  await page.getByRole("link", { name: "Start lesson 1" }).click();
  await expect(page.locator("main h1")).toContainText("Unit 1");
});

test("search finds a lesson, and the theme changes", async ({ page }) => {
  await page.goto("docs/site.html");
  await page.getByRole("button", { name: "Toggle Searchbar" }).click();
  await page.getByRole("searchbox").pressSequentially("spawner");
  await expect(page.locator("#mdbook-searchresults")).toContainText("Step 3.2");

  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Dark" }).click();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(16, 20, 28)");
});

for (const folder of [...LESSONS, "challenges"]) {
  test(`every game in ${folder} plays`, async ({ page }) => {
    const markdown = read(`${folder}/README.md`);
    /** @type {(pattern: RegExp) => number} */
    const count = (pattern) => markdown.match(pattern)?.length ?? 0;
    await page.goto(`${folder}/`);
    await expect(page.locator(".change")).toHaveCount(count(/^```diff/gm));
    await expect(page.locator(".change.mistake + .game")).toHaveCount(count(/^```diff mistake/gm));
    await expect(page.locator(".change.try + .game")).toHaveCount(count(/^```diff try/gm));
    await expect(page.locator(".change.error + .game")).toHaveCount(0);
    const step = '.game[data-name^="Play step"]';
    await expect(page.locator(step)).toHaveCount(count(/^## Step \d/gm));
    const runIts = markdown.split(/^## /m).filter((it) => /^Step .*^\*\*Run it\./ms.test(it));
    const placed = page.locator(`p:has(> strong:text-is("Run it.")) + ${step}`);
    await expect(placed).toHaveCount(runIts.length);

    for (const game of await page.locator(".game").all()) {
      const player = await play(game);
      if (await game.evaluate((it) => it.matches(".step"))) await runOn(player, 1);
      await expect(player.locator(".failure")).not.toContainText(/download|Error/);
    }
  });
}

test("a mistake that spawns without end gives a message", async ({ page }) => {
  await page.goto("unit3-asteroids/");
  const mistake = '.change.mistake:has(del:has-text("timer -= SPAWN_INTERVAL")):not(:has(ins))';
  const player = await play(page.locator(`${mistake} + .game`));
  await expect(player.locator(".failure")).toContainText("ran out of memory");
  await expect(button(player, "Step")).toBeDisabled();
  await expect(button(player, "Restart")).toBeEnabled();
});

test("an experiment shows what it prints, once", async ({ page }) => {
  await page.goto("unit1-drift/");
  const player = await play(page.locator('.change.try:has-text("println!") + .game').first());
  const printed = player.locator(".printed");
  await expect(printed).toContainText("None");
  const once = await printed.innerText();
  await runOn(player, 1);
  await button(player, "Step back").click();
  await expect(player.locator(".position")).toContainText(" of ");
  await expect(printed).toHaveText(once);
});

test("Copy gives the new lines, and Whole file the file after that step", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.goto("unit3-asteroids/");
  const hunk = page.locator('.step .hunk:has(ins:has-text("cleanup_system(&mut self.world)"))');
  await hunk.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  await expect(hunk.locator(".hunk-title b")).toHaveText("src/lib.rs");
  await expect(hunk.locator("ins .hljs-keyword").first()).toHaveText("mut");
  await button(hunk, "Copy").click();
  await expect.poll(clipboard).toBe("        cleanup_system(&mut self.world);\n");

  await hunk.getByRole("link", { name: "Whole file" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("ins")).toHaveText("cleanup_system(&mut self.world);");
  await button(dialog, "Copy").click();
  await expect.poll(clipboard).toBe(read("unit3-asteroids/src/lib.rs"));
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
});

test("the compare page shows `cargo course diff`, and one input moves both games", async ({
  page,
}) => {
  await page.goto("compare.html?from=2.4&to=nonsense");
  await expect(page.locator(".unknown")).toContainText('There is no point "nonsense"');
  await page.getByLabel("To", { exact: true }).selectOption("lasers");
  await expect(page).toHaveURL(/\?from=2\.4&to=lasers$/);

  await page.reload();
  const patch = cargo(["course", "diff", "2.4", "lasers"]).split("\n");
  await expect(page.locator(".summary")).toContainText("files changed");
  for (const [tag, sign] of [
    ["ins", /^\+(?!\+\+ )/],
    ["del", /^-(?!-- )/],
  ]) {
    const lines = patch.filter((line) => line.match(sign)).map((line) => `${line.slice(1)}\n`);
    expect(await page.locator(`.change ${tag}`).allTextContents()).toEqual(lines);
  }

  await page.locator(".screen").first().focus();
  await page.keyboard.press("ArrowLeft");
  const ships = page.locator('tr[data-id="1v1"] td:nth-child(2) span:first-child');
  await expect(ships.first()).not.toHaveText("380.0");
  await runOn(page.locator(".player"), 5);
  await expect(ships.last()).toHaveText(await ships.first().innerText());
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the text, the diffs and the pictures remain", async ({ page }) => {
    await page.goto("unit2-player/");
    await expect(page.getByText("Run it.").first()).toBeVisible();
    await expect(page.locator("main img").first()).toBeVisible();
    await expect(page.locator(".game").first()).toBeHidden();
    const hunk = page.locator(".hunk:has(ins)").first();
    const line = (await hunk.locator("ins").last().innerText()).trim();
    await hunk.getByRole("link", { name: "Whole file" }).click();
    await expect(page).toHaveURL(/\.txt$/);
    await expect(page.locator("body")).toContainText(line);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("every page fits, and so does a game", async ({ page }) => {
    const tooWide = () => {
      return page.locator("main, main > *, .controls > *").evaluateAll((all) => {
        const wide = all.filter((it) => it.getBoundingClientRect().right > 360);
        return wide.map((it) => it.outerHTML.slice(0, 80));
      });
    };
    for (const address of await allPages(page)) {
      await page.goto(address);
      expect(await tooWide(), address).toEqual([]);
    }
    await playStep(page, "unit4-collisions", "4.2");
    expect(await tooWide()).toEqual([]);
  });
});
