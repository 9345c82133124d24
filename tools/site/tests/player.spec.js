// The controls, the table, and how a game behaves in a page.

import { expect } from "@playwright/test";
import {
  button,
  chooseFile,
  frames,
  pause,
  playStep,
  row,
  runOn,
  saved,
  showEndOf,
  test,
  timeline,
  update,
} from "./reader.js";

/** @import { Locator, Page } from "@playwright/test" */

/** @type {(page: Page) => Promise<Locator>} */
const drifting = (page) => playStep(page, "unit1-drift", "1.4");
/** @type {(page: Page) => Promise<Locator>} */
const steering = (page) => playStep(page, "unit2-player", "2.5");
/** @type {(player: Locator) => Locator} */
const firstPosition = (player) => row(player, "1v1").locator("td span").first();

test("pause, step, step back, the timeline and restart move through the run", async ({ page }) => {
  const player = await drifting(page);
  await runOn(player, 10);
  await pause(player);
  const at = await update(player);
  await frames(page, 10);
  expect(await update(player)).toBe(at);

  // The square starts at x = 100, and moves one pixel in each update.
  await button(player, "Step").click();
  await expect(firstPosition(player)).toHaveText(`${101 + at}.0`);
  await button(player, "Step back").click();
  await button(player, "Step back").click();
  await expect(firstPosition(player)).toHaveText(`${99 + at}.0`);
  await timeline(player).fill("5");
  await expect(firstPosition(player)).toHaveText("105.0");
  await expect(player.locator(".position")).toHaveText(`update 5 of ${at + 1}`);

  await button(player, "Resume").click();
  await runOn(player, at);
  await pause(player);
  const before = await saved(player);
  await button(player, "Restart").click();
  await expect(button(player, "Pause")).toBeVisible();
  expect((await saved(player)).split("\n")[0]).not.toBe(before.split("\n")[0]);
});

test("the desktop's function keys work", async ({ page }) => {
  const player = await drifting(page);
  await runOn(player, 1);
  await page.keyboard.press("F2");
  await expect(button(player, "Resume")).toBeVisible();
  const at = await update(player);
  for (const key of ["F3", "F3", "F3", "F4"]) await page.keyboard.press(key);
  await expect(player.locator(".position")).toHaveText(`update ${at + 2} of ${at + 3}`);

  const picture = () =>
    player.locator("canvas").evaluate((it) => /** @type {HTMLCanvasElement} */ (it).toDataURL());
  const plain = await picture();
  await page.keyboard.press("F1");
  await expect.poll(picture).not.toBe(plain);
});

test("pointing at a row marks its entity, and the reverse", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.4");
  await showEndOf(player, "seed 7\n900\n");
  const [outline, caption] = [player.locator(".outline"), player.locator(".world-caption")];
  const canvas = await player.locator("canvas").boundingBox();
  if (!canvas) throw new Error("The canvas is hidden");
  const scale = canvas.width / 800;

  await row(player, "1v1").locator("td").first().hover();
  await expect(caption).toHaveText("positions[1v1] = Position { x: 380.0, y: 540.0 }");
  await expect(outline).toHaveText("1v1");
  const box = await outline.boundingBox();
  expect(box?.x).toBeCloseTo(canvas.x + 380 * scale, 0);
  expect(box?.width).toBeCloseTo(40 * scale, 0);
  await row(player, "1v1").locator("td.empty").hover();
  await expect(caption).toHaveText("1v1 has no row in asteroids");

  await page.mouse.move(0, 0);
  await expect(outline).toBeHidden();
  await page.mouse.move(canvas.x + 400 * scale, canvas.y + 560 * scale);
  await expect(player.locator("tr.marked")).toHaveAttribute("data-id", "1v1");

  // A click keeps the mark, one on nothing drops it, and the arrows move it.
  await page.mouse.click(canvas.x + 400 * scale, canvas.y + 560 * scale);
  await expect(row(player, "1v1")).toHaveClass(/pinned/);
  await page.mouse.click(canvas.x + 20 * scale, canvas.y + 595 * scale);
  await expect(outline).toBeHidden();
  await row(player, "1v1").click();
  await page.mouse.move(0, 0);
  await frames(page, 5);
  await expect(outline).toHaveText("1v1");
  await page.keyboard.press("ArrowDown");
  await expect(player.locator("tr.marked")).not.toHaveAttribute("data-id", "1v1");
});

test("a crowd's table holds only the rows in view, and scrolls to the last", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.3");
  await showEndOf(player, "seed 7\n30010\n");
  await expect(player.locator(".world-count")).toHaveText("1001 entities");
  expect(await player.locator("tbody tr").count()).toBeLessThan(30);
  await player.locator(".world-scroller").evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect(row(player, "1001v1")).toBeInViewport();
});

test("a bad or oversized replay gives a message, and the game is as it was", async ({ page }) => {
  const player = await steering(page);
  await showEndOf(player, "700 left\n");
  const notice = player.locator(".notice");
  await chooseFile(player, "5 left\n5 <b>sideways</b>\n", "<i>.replay");
  await expect(notice).toContainText("<i>.replay, line 2");
  await expect(notice).toContainText("<b>sideways</b>");
  await chooseFile(player, Buffer.alloc(17 << 20, "\n"));
  await expect(notice).toContainText("over the replay limit");
  await chooseFile(player, "99999999999 left\n");
  await expect(notice).toContainText("line 1");
  expect(await saved(player)).toBe("seed 0\n700 left\n");
});

test("keys reach a game only while it has the focus, and Tab and Escape leave it", async ({
  page,
}) => {
  const player = await steering(page);
  const screen = player.locator(".screen");
  await expect(screen).toBeFocused();
  // S would open the search, and the arrow would turn the page.
  await page.keyboard.press("s");
  await page.keyboard.down("ArrowLeft");
  await runOn(player, 5);
  await page.keyboard.press("Tab");
  await expect(screen).not.toBeFocused();
  await runOn(player, 5);
  await page.keyboard.up("ArrowLeft");

  await screen.focus();
  await page.keyboard.press("Escape");
  await expect(screen).not.toBeFocused();
  await page.keyboard.press("ArrowRight");
  await runOn(player, 5);
  const replay = await saved(player);
  expect(replay).toMatch(/ s\n/);
  expect(replay).toMatch(/ left\n\d+\n$/);
  await expect(page.getByRole("searchbox")).toBeHidden();
});

test("a game loads when it is wanted, and rests out of view", async ({ page }) => {
  /** @type {string[]} */
  const loaded = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && loaded.push(request.url()));
  const player = await drifting(page);
  await runOn(player, 5);
  expect(loaded).toHaveLength(1);

  await page.evaluate(() => scrollTo(0, 0));
  await expect(async () => {
    const at = await update(player);
    await frames(page, 20);
    expect(await update(player)).toBe(at);
  }).toPass({ timeout: 60_000 });
  await player.scrollIntoViewIfNeeded();
  await runOn(player, 5);
});

/**
 * Gives the page a display whose frames come at these times and then stop.
 * @param {Page} page
 * @param {number[]} times
 * @returns {Promise<number>} How many updates the game runs.
 */
async function updatesOnDisplay(page, times) {
  await page.goto("unit1-drift/");
  const game = page.locator('.game[data-name="Play step 1.4"]');
  await game.evaluate(async (element, left) => {
    element.scrollIntoView({ block: "center" });
    const real = requestAnimationFrame;
    const finished = new Promise((resolve) => {
      window.requestAnimationFrame = (callback) => {
        const now = left.shift();
        // The wait lets the page see that the game is in view.
        return real(() => (now === undefined ? resolve(0) : setTimeout(() => callback(now))));
      };
    });
    element.querySelector("button")?.click();
    await finished;
  }, times);
  return update(game);
}

for (const rate of [30, 60, 144]) {
  test(`a second on a ${rate} Hz display is 60 updates`, async ({ page }) => {
    const times = Array.from({ length: rate + 1 }, (_, frame) => (1000 * frame) / rate);
    expect(await updatesOnDisplay(page, times)).toBe(60);
  });
}

test("a game does not race after a minute with no frames", async ({ page }) => {
  expect(await updatesOnDisplay(page, [0, 17, 60_000, 60_017, 60_034])).toBeLessThan(20);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("touch buttons steer", async ({ page }) => {
    const player = await steering(page);
    await expect(player.locator(".touch button")).toHaveText(["←", "→"]);
    await button(player, "right").tap();
    await runOn(player, 5);
    expect(await saved(player)).toMatch(/ right\n\d+\n$/);
    expect(Number(await firstPosition(player).textContent())).toBeGreaterThan(380);
  });

  test("every column of the table is in view, and a tap marks an entity", async ({ page }) => {
    const player = await playStep(page, "unit3-asteroids", "3.4");
    await showEndOf(player, "seed 7\n900\n");
    const marker = await row(player, "1v1").locator("td.empty").boundingBox();
    expect((marker?.x ?? 360) + (marker?.width ?? 1)).toBeLessThan(360);
    const scale = (await player.locator("canvas").evaluate((it) => it.clientWidth)) / 800;
    await player.locator("canvas").tap({ position: { x: 400 * scale, y: 560 * scale } });
    await expect(row(player, "1v1")).toHaveClass(/pinned/);
  });
});
