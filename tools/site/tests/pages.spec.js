// The pages: their links, their code, and the games in them.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { CLASSROOM, cargo, ROOT } from "./machine.js";
import { button, frames, PHONE, play, playStep, runOn, saved, test, unfold } from "./reader.js";

/** @import { Locator, Page } from "@playwright/test" */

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
  expect((await request.get("compare.html")).status()).toBe(200);
  expect((await request.get("..%2fCACHEDIR.TAG")).status()).toBe(404);
  expect((await request.get(encodeURIComponent(join(ROOT, "README.md")))).status()).toBe(404);
});

test("the front page plays the finished game and starts lesson 1", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator(".world-values")).toContainText("lives");
  await runOn(page.locator(".player"), 5);
  await expect(page.locator(".game.front")).toHaveAttribute(
    "data-build",
    new RegExp(`unit ${LESSONS.length}`),
  );
  await expect(page.locator("main")).toContainText(/git clone |for a copy of the course/);
  await expect(page.locator("main")).not.toContainText(/in this folder|cargo course site/);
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
  await expect(page.locator("#mdbook-searchresults-header")).toHaveCSS(
    "color",
    "rgb(219, 225, 236)",
  );
});

for (const word of ["E0502", "get_mut"]) {
  test(`search finds ${word} inside code`, async ({ page }) => {
    await page.goto(`docs/site.html?search=${word}`);
    await page
      .locator('#mdbook-searchresults a[href*="unit3"], #mdbook-searchresults a[href*="unit1"]')
      .first()
      .click();
    await expect(page.locator("mark", { hasText: word }).first()).toBeAttached();
  });
}

test("a search unfolds the answer that holds its hit, and no other", async ({ page }) => {
  await page.goto("docs/site.html?search=Vec::new");
  await page.locator('#mdbook-searchresults a[href*="#step-34"]').click();
  await expect(page.locator("details[open] mark").first()).toBeInViewport();
  await expect(page.locator("details[open]:not(:has(mark))")).toHaveCount(0);
});

test("the arrows turn a page only if it has no games", async ({ page }) => {
  await page.goto("unit2-player/");
  await page.keyboard.press("ArrowRight");
  await frames(page, 20);
  await expect(page).toHaveURL(/unit2-player/);
  await page.goto("docs/course.html");
  await page.keyboard.press("ArrowRight");
  await expect(page).not.toHaveURL(/course\.html/);
});

test("the first Tab offers to skip the menu", async ({ page }) => {
  await page.goto("unit2-player/");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the text" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("after Back, the game has the challenges that are ticked", async ({ page }) => {
  await page.goto("challenges/");
  await page.getByLabel("fly", { exact: true }).check();
  await page.goto("unit1-drift/");
  await page.goBack();
  // Browsers differ in whether they tick the box again, which they do without an event.
  await page
    .getByLabel("fly", { exact: true })
    .evaluate((it) => Object.assign(it, { checked: true }));
  expect(await saved(await play(page.locator(".game:has(.flags)")))).toContain("Dodge: fly\n");
});

test("the site holds no answer to an assignment", async ({ page }) => {
  await page.goto("docs/assignments.html");
  await expect(page.locator(".change, .game")).toHaveCount(0);
  const files = readdirSync(join(ROOT, "target/site"), { recursive: true, encoding: "utf8" });
  expect(files.filter((name) => name.includes("tests/assignments"))).toEqual([]);
});

test("a game is under 100 KB compressed, or 200 KB with pictures and sound", () => {
  const files = readdirSync(join(ROOT, "target/site"), { recursive: true, encoding: "utf8" });
  const games = files.filter((name) => name.endsWith(".wasm"));
  expect(games.length).toBeGreaterThan(LESSONS.length);
  for (const name of games) {
    const wasm = readFileSync(join(ROOT, "target/site", name));
    expect(gzipSync(wasm).length, name).toBeLessThan(wasm.includes("IHDR") ? 200_000 : 100_000);
  }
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
      await expect(player.locator(".failure")).not.toContainText(/download|Reload|Error/);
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
  await expect(button(player, "Save replay")).toBeEnabled();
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

test.describe("over plain HTTP", () => {
  test.use({ baseURL: process.env.SITE_ADDRESS?.replace("127.0.0.1", CLASSROOM) });

  /** @type {(copy: Locator) => Promise<string>} Presses a Copy button, and pastes. */
  async function copied(copy) {
    await copy.click();
    const pasted = copy.evaluate((button) => {
      return new Promise((resolve) => {
        button.ownerDocument.onpaste = (event) => resolve(event.clipboardData?.getData("text"));
      });
    });
    await copy.evaluate(() => {});
    await copy.page().keyboard.press("ControlOrMeta+v");
    return pasted;
  }

  test("every Copy, pasted where it is shown, gives the step's file", async ({ page }) => {
    /** @type {Record<string, string>} */
    const files = {};
    for (const name of readdirSync(join(ROOT, "tools/course/starter/src"))) {
      files[`src/${name}`] = read(`tools/course/starter/src/${name}`);
    }
    for (const folder of LESSONS) {
      await page.goto(`${folder}/`);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await unfold(page);
      for (const hunk of await page.locator(".change.step .hunk").all()) {
        const title = (await hunk.locator(".hunk-title span").textContent()) ?? "";
        const [, file, moved = file] = /^@@ (\S+) (?:move to (src\S+))?.*@@$/.exec(title) ?? [];
        const lines = await hunk.locator(".line").evaluateAll((all) => {
          return all.map((it) => [
            it.localName,
            it.textContent ?? "",
            it.querySelector(".copy") ? "copy" : "",
          ]);
        });
        let [old, fresh, copies] = ["", "", 0];
        for (const [tag, code, copy] of lines) {
          if (tag !== "ins") old += code === "...\n" ? "[^]*?" : code.replace(/[^\w\s]/g, "\\$&");
          if (tag === "span") fresh += code;
          if (copy) fresh += await copied(hunk.locator(".copy").nth(copies++));
        }
        // New lines with no others round them go at the end of the file.
        const place = old
          ? new RegExp(`^${old.replace(/\?$/, (it) => (old.endsWith("*?") ? "" : it))}`, "m")
          : /$/;
        const text = (files[file] ?? "").replace(place, () => fresh);
        delete files[file];
        files[moved] = text;

        const link = hunk.getByRole("link", { name: "Whole file" });
        const name = (await link.count()) > 0 ? await link.getAttribute("data-name") : null;
        const later = hunk.locator(`xpath=following::a[@data-name="${name}"]`);
        if (!name || (await later.count()) > 0) continue;
        const whole = link.evaluate(async (it) =>
          (await fetch(it.getAttribute("href") ?? "")).text(),
        );
        expect(files[moved], name).toBe(await whole);
      }
      expect(files["src/lib.rs"]).toBe(read(`${folder}/src/lib.rs`));
    }
  });

  test("Whole file shows the file after that step, with the new lines marked", async ({ page }) => {
    await page.goto("unit3-asteroids/");
    await unfold(page);
    const hunk = page.locator('.step .hunk:has(ins:has-text("cleanup_system(&mut self.world)"))');
    await expect(hunk.locator(".hunk-title span")).toHaveText(/^@@ src\/lib\.rs .*@@$/);
    await expect(hunk.locator("ins .hljs-keyword").first()).toHaveText("mut");
    await hunk.getByRole("link", { name: "Whole file" }).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator("ins")).toHaveText("cleanup_system(&mut self.world);");
    expect(await copied(button(dialog, "Copy"))).toBe(read("unit3-asteroids/src/lib.rs"));
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  });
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
    const hunk = page.locator(".hunk:has(ins):visible").first();
    const line = (await hunk.locator("ins").last().innerText()).trim();
    await hunk.getByRole("link", { name: "Whole file" }).click();
    await expect(page).toHaveURL(/\.txt$/);
    await expect(page.locator("body")).toContainText(line);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("advice wraps, and the menu closes after a choice", async ({ page }) => {
    await page.goto("unit2-player/");
    await unfold(page);
    const advice = page.locator(".change.mistake + .game ~ pre > .language-text").first();
    expect(await advice.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);

    await page.locator("#mdbook-sidebar-toggle").tap();
    await page.locator("#mdbook-sidebar").getByRole("link", { name: "Step 2.3" }).tap();
    await expect(page.locator("#mdbook-sidebar")).toBeHidden();
    await expect(page.getByRole("heading", { name: "Step 2.3" })).toBeInViewport();
  });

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
