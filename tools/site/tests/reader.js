// What the tests do as a reader would.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

/** @import { Fixtures, Locator, Page, PlaywrightTestArgs, PlaywrightTestOptions } from "@playwright/test" */

/** Every test also fails on a complaint in the console, or a request to another host. */
export const test = base.extend(
  /** @type {Fixtures<{expected: RegExp}, {}, PlaywrightTestArgs & PlaywrightTestOptions>} */ ({
    /** What the console may say. */
    expected: [/^$/, { option: true }],
    page: async ({ page, baseURL, expected }, use) => {
      /** @type {string[]} */
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("console", (message) => {
        // Reading a canvas back is the tests' doing.
        if (!/willReadFrequently/.test(message.text()) && !expected.test(message.text()))
          complaints.push(message.text());
      });
      page.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(baseURL ?? "")) complaints.push(url);
      });
      await use(page);
      expect(complaints).toEqual([]);
    },
  }),
);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

/** @type {(player: Locator, name: string) => Locator} */
export const button = (player, name) => player.getByRole("button", { name, exact: true });

/** @type {(player: Locator) => Locator} */
export const timeline = (player) => player.getByRole("slider");

/** @type {(player: Locator) => Promise<number>} */
export const update = async (player) => Number(await timeline(player).inputValue());

/** @type {(player: Locator, id: string) => Locator} */
export const line = (player, id) => player.locator(`tr[data-id="${id}"]`);

/**
 * Opens a lesson and starts one of its steps.
 * @param {Page} page
 * @param {string} lesson
 * @param {string} step
 * @returns {Promise<Locator>}
 */
export async function playStep(page, lesson, step) {
  await page.goto(`${lesson}/`);
  return play(page.locator(`.game[data-name="Play step ${step}"]`));
}

/**
 * @param {Locator} game
 * @returns {Promise<Locator>} Its player, once that has a picture or a message.
 */
export async function play(game) {
  await unfold(game.page());
  await game.locator("> button").click();
  const player = game.locator(".player");
  await expect(player.locator(".position:not(:empty), .failure:visible").first()).toBeVisible();
  return player;
}

/**
 * Waits until the game has run some more updates.
 * @param {Locator} player
 * @param {number} count
 * @returns {Promise<void>}
 */
export async function runOn(player, count) {
  const start = await update(player);
  await expect.poll(() => update(player), { intervals: [20] }).toBeGreaterThan(start + count);
}

/**
 * @param {Locator} player
 * @returns {Promise<void>}
 */
export async function pause(player) {
  await button(player, "Pause").click();
  await expect(button(player, "Resume")).toBeVisible();
}

/**
 * @param {Locator} player
 * @param {string | Buffer} contents
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function chooseFile(player, contents, name = "test.replay") {
  const chooser = player.page().waitForEvent("filechooser");
  await button(player, "Load replay").click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/**
 * Loads a replay, and goes to its end.
 * @param {Locator} player
 * @param {string} replay
 * @returns {Promise<void>}
 */
export async function showEndOf(player, replay) {
  const counts = replay.match(/^\d+/gm) ?? [];
  const length = counts.reduce((sum, count) => sum + Number(count), 0);
  // A game that is paused and shorter cannot be taken for the replay.
  await player.locator(".position:not(:empty)").waitFor();
  if (await button(player, "Pause").isVisible()) await pause(player);
  await chooseFile(player, replay);
  await expect(timeline(player)).toHaveAttribute("max", String(length));
  await timeline(player).fill(String(length));
  await expect(player.locator(".position")).toHaveText(`update ${length}`);
  await expect(button(player, "Resume")).toBeVisible();
}

/**
 * @param {Locator} player
 * @returns {Promise<string>} The replay that Save gives.
 */
export async function saved(player) {
  const download = player.page().waitForEvent("download");
  await button(player, "Save replay").click();
  return readFileSync(await (await download).path(), "utf8");
}

/**
 * @param {Locator} canvas
 * @param {string} path Of a PNG.
 * @returns {Promise<number>} How many pixels differ.
 */
export function pixelsUnlike(canvas, path) {
  return canvas.evaluate(
    async (element, png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const [ours, theirs] = [/** @type {HTMLCanvasElement} */ (element), image].map((source) => {
        const context = new OffscreenCanvas(source.width, source.height).getContext("2d");
        context?.drawImage(source, 0, 0);
        const data = context?.getImageData(0, 0, source.width, source.height).data;
        return new Uint32Array(data?.buffer ?? new ArrayBuffer(0));
      });
      if (ours.length !== theirs.length || ours.length === 0) throw new Error("The sizes differ");
      return ours.filter((pixel, index) => pixel !== theirs[index]).length;
    },
    readFileSync(path, "base64"),
  );
}

/**
 * Lets the page draw some frames, in which a game that should rest has the chance not to.
 * @param {Page} page
 * @param {number} count
 * @returns {Promise<void>}
 */
export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** @type {(page: Page) => Promise<void>} Opens every hint and answer. */
export const unfold = (page) =>
  page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });

/** @type {(element: Locator) => Promise<{x: number, y: number, width: number, height: number}>} */
export async function box(element) {
  const found = await element.boundingBox();
  if (!found) throw new Error(`${element} is hidden`);
  return found;
}

/** @type {(element: Locator) => Promise<{x: number, y: number}>} */
export async function middle(element) {
  const { x, y, width, height } = await box(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(page: Page) => Promise<(...fingers: {x: number, y: number}[]) => Promise<void>>} */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let before = 0;
  return async (...fingers) => {
    const moved = fingers.length === before ? "touchMove" : "touchStart";
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    const type = fingers.length === 0 ? "touchEnd" : moved;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    before = fingers.length;
  };
}

/** @type {(player: Locator) => Promise<void>} Holds Left, and expects the game to get it. */
export async function expectSteering(player) {
  await player.locator(".position:not(:empty)").waitFor();
  await player.page().keyboard.down("ArrowLeft");
  await runOn(player, 3);
  await player.page().keyboard.up("ArrowLeft");
  await runOn(player, 3);
  expect(await saved(player)).toMatch(/ left\n\d+\n$/);
}
