// The controls, the table, and how a game behaves in a page.

import { expect } from "@playwright/test";
import {
  box,
  button,
  chooseFile,
  expectSteering,
  frames,
  line,
  middle,
  PHONE,
  pause,
  play,
  playStep,
  runOn,
  SIDEWAYS,
  saved,
  showEndOf,
  test,
  timeline,
  touchScreen,
  update,
} from "./reader.js";

/** @import { Locator, Page } from "@playwright/test" */

/** @type {(page: Page) => Promise<Locator>} */
const drifting = (page) => playStep(page, "unit1-drift", "1.4");
/** @type {(page: Page) => Promise<Locator>} */
const steering = (page) => playStep(page, "unit2-player", "2.5");
/** @type {(player: Locator) => Locator} */
const firstPosition = (player) => line(player, "1v1").locator("td span").first();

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
  expect((await saved(player)).split("\n")[1]).not.toBe(before.split("\n")[1]);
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

test("pointing at a line marks its entity, and the reverse", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.4");
  await showEndOf(player, "seed 7\n900\n");
  const [outline, caption] = [player.locator(".outline"), player.locator(".world-caption")];
  const [canvas, label] = [await box(player.locator("canvas")), player.locator(".label")];
  const scale = canvas.width / 800;

  await line(player, "1v1").locator("td").first().hover();
  await expect(caption).toHaveText("positions[1v1] = Position { x: 380.0, y: 540.0 }");
  await expect(label).toHaveText("1v1");
  expect((await box(outline)).x).toBeCloseTo(canvas.x + 380 * scale, 0);
  expect((await box(outline)).width).toBeCloseTo(40 * scale, 0);
  await line(player, "1v1").locator("td.empty").hover();
  await expect(caption).toHaveText("1v1 has no row in asteroids");

  await page.mouse.move(0, 0);
  await expect(outline).toBeHidden();
  await page.mouse.move(canvas.x + 400 * scale, canvas.y + 560 * scale);
  await expect(player.locator("tr.marked")).toHaveAttribute("data-id", "1v1");

  // A click keeps the mark, one on nothing drops it, and the arrows move it.
  await page.mouse.click(canvas.x + 400 * scale, canvas.y + 560 * scale);
  await expect(line(player, "1v1")).toHaveClass(/pinned/);
  await page.mouse.click(canvas.x + 20 * scale, canvas.y + 595 * scale);
  await expect(outline).toBeHidden();
  await line(player, "1v1").click();
  await page.mouse.move(0, 0);
  await frames(page, 5);
  await expect(label).toHaveText("1v1");
  await player.locator(".world-scroller").press("ArrowDown");
  await expect(player.locator("tr.marked")).not.toHaveAttribute("data-id", "1v1");
});

test("a crowd's table holds only the lines in view, and scrolls to the last", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.3");
  await showEndOf(player, "seed 7\n30010\n");
  await expect(player.locator(".world-count")).toHaveText("1001 entities");
  expect(await player.locator("tbody tr").count()).toBeLessThan(30);
  await player.locator(".world-scroller").evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await expect(line(player, "1001v1")).toBeInViewport();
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
  await chooseFile(player, "", "empty.replay");
  await expect(notice).toContainText(/^This is not a replay.*empty\.replay/);
  await chooseFile(player, await player.screenshot(), "picture.png");
  await expect(notice).toContainText(/^This is not a replay.*picture\.png is not a text file/);
  expect(await saved(player)).toMatch(/\nseed 0\n700 left\n$/);
});

test("a replay names its game, and another game points that out", async ({ page }) => {
  await page.goto("challenges/");
  const player = page.locator(".game:has(.flags) .player");
  await page.getByLabel("fly", { exact: true }).check();
  await runOn(player, 5);
  const replay = await saved(player);
  expect(replay).toMatch(/^# Recorded by challenges: Asteroid Dodge: fly\n/);
  await chooseFile(player, replay);
  await expect(button(player, "Resume")).toBeVisible();
  await expect(player.locator(".notice")).toBeHidden();

  await page.getByLabel("fly", { exact: true }).uncheck();
  await chooseFile(player, replay);
  await expect(player.locator(".notice")).toContainText(/: fly", and you .*no challenge/);
});

test("after going back the game says that it is replaying, and a key takes over", async ({
  page,
}) => {
  const player = await steering(page);
  await showEndOf(player, "100000 right\n");
  await timeline(player).fill("10");
  await button(player, "Resume").click();
  await expect(player.locator(".status")).toHaveText(/^Replaying.*take over/);
  await expectSteering(player);
  await expect(player.locator(".status")).toBeHidden();
  expect(await saved(player)).not.toContain("100000");
});

test("a key that only one of two games reads takes over in both", async ({ page }) => {
  await page.goto("compare.html?from=1&to=2");
  const player = page.locator(".player");
  await showEndOf(player, "100000 right\n");
  await timeline(player).fill("10");
  await button(player, "Resume").click();
  await page.keyboard.press("ArrowLeft");
  await expect(player.locator(".status")).toHaveText(["", ""]);
});

test("the last choice plays, however slowly the others load", async ({ page }) => {
  /** @type {(() => Promise<void>)[]} */
  const waiting = [];
  await page.route("**/*.wasm", (route) => void waiting.push(() => route.continue()));
  await page.goto("compare.html?from=1&to=1");
  const player = page.locator(".player");
  await button(player, "Restart").dblclick();
  await page.getByLabel("To", { exact: true }).selectOption("3");
  await page.getByLabel("To", { exact: true }).selectOption("4");
  await expect(player.locator(".status")).toHaveText(["Loading…", "Loading…"]);

  // The newest downloads arrive, and the older ones never do.
  await frames(page, 5);
  for (const arrive of waiting.slice(-2)) await arrive();
  await expect(player.locator(".world-values").last()).toContainText("lives");
  await expect(player.locator(".status")).toHaveText(["", ""]);
  await expectSteering(player);
});

test("the game has the keys after a click on its table, timeline or tick boxes", async ({
  page,
}) => {
  await page.goto("challenges/");
  const player = page.locator(".game:has(.flags) .player");
  await page.locator(".flags").getByText("flame").click();
  await expectSteering(player);
  for (const part of [line(player, "1v1"), player.locator(".world-title"), timeline(player)]) {
    await button(player, "Restart").click();
    await page.locator("main h1").click();
    await expect(player.getByText("Click to use the keys")).toBeVisible();
    await runOn(player, 5);
    await part.click();
    await expect(player.getByText("Click to use the keys")).toBeHidden();
    if (await button(player, "Resume").isVisible()) await page.keyboard.press("Enter");
    await expect(button(player, "Pause")).toBeVisible();
    await expect(player.locator(".screen")).toBeFocused();
  }
  await button(player, "Restart").click();
  await expectSteering(player);

  // Someone who is using the keyboard keeps their place, and is told that the game has no keys.
  await page.getByLabel("fly", { exact: true }).press("Space");
  await expect(page.getByLabel("fly", { exact: true })).toBeFocused();
  await expect(player.getByText("Click to use the keys")).toBeVisible();
});

test("a key does not stick when the browser's menu hides its release", async ({ page }) => {
  const player = await steering(page);
  await page.keyboard.down("ArrowLeft");
  await runOn(player, 3);
  await player.locator("canvas").click({ button: "right" });
  await runOn(player, 5);
  expect(await saved(player)).toMatch(/ left\n\d+\n$/);
});

test("the keys are named beside the game", async ({ page }) => {
  const player = await steering(page);
  const keys = ["←", "→", "F1", "F2", "Enter", "F3", ".", "F4", ",", "Escape"];
  await expect(player.locator(".legend kbd")).toHaveText(keys);
});

test("the picture can be enlarged to its real size", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const player = await steering(page);
  await button(player, "Enlarge the game").click();
  expect((await box(player.locator("canvas"))).width).toBeGreaterThanOrEqual(799);
  for (const part of ["canvas", ".controls"]) {
    await expect(player.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("a bucket gets a column once it has had a row", async ({ page }) => {
  const player = await playStep(page, "unit3-asteroids", "3.1");
  await expect(player.locator(".world-unused")).toHaveText("No rows yet: asteroids");
  await expect(player.getByRole("columnheader", { name: "asteroids" })).toBeHidden();
  await expect(player.getByRole("columnheader", { name: "players" })).toBeVisible();
  await expect(player.getByRole("img", { name: "#33cc66" })).toBeVisible();
});

test("the last unit's buckets all fit beside its picture, with the latest events", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("unit6-arcade/");
  const player = await play(page.locator('.game[data-name^="Play step"]').last());
  await expect(player).toBeInViewport({ ratio: 1 });
  await showEndOf(player, "seed 7\n300 space left\n300 space up right\n300 space left\n");
  await expect(player.locator(".world-events")).toHaveText(/^(\d+ \w+: .*\n?){3}$/);
  await player.getByRole("button", { name: "sprites" }).click();
  await expect(player.locator("tbody")).toContainText(".png");
  for (const name of await player.locator("thead th:visible").all()) {
    await expect(name).toBeInViewport({ ratio: 0.9 });
  }
});

test("the label of an entity that is outside is whole", async ({ page }) => {
  const player = await drifting(page);
  await showEndOf(player, "2000\n");
  await line(player, "1v1").hover();
  await expect(player.locator(".label")).toHaveText("1v1 is outside");
  await expect(player.locator(".label")).toBeInViewport({ ratio: 1 });
});

test("on a projector, compare shows both games, some entities and that a diff follows", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("compare.html?from=3&to=4");
  await showEndOf(page.locator(".player"), "seed 7\n200\n");
  for (const view of await page.locator(".view").all()) {
    await expect(view.locator("canvas")).toBeInViewport({ ratio: 1 });
    await expect(view.locator("tbody th").nth(2)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("link", { name: "The diff is below" })).toBeInViewport();
});

test.describe("after the site is deployed again", () => {
  test.use({ expected: /404/ });

  test("a game still restarts, and one that is gone says to reload", async ({ page }) => {
    await page.goto("compare.html?from=1&to=2");
    const player = page.locator(".player");
    await runOn(player, 1);
    await page.route("**/scripts-*/**", (route) => route.fulfill({ status: 404 }));
    await button(player, "Restart").click();
    await expectSteering(player);

    await page.getByLabel("To", { exact: true }).selectOption("3");
    await expect(player.locator(".failure").last()).toContainText("Reload this page");
    await expect(page.locator(".unknown")).toContainText("Reload this page");
  });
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
  test.use(PHONE);

  test("touch buttons steer", async ({ page }) => {
    const player = await steering(page);
    await expect(player.locator(".touch span")).toHaveText(["←", "→"]);
    await button(player, "right").tap();
    await runOn(player, 5);
    expect(await saved(player)).toMatch(/ right\n\d+\n$/);
    expect(Number(await firstPosition(player).textContent())).toBeGreaterThan(380);
  });

  test("a thumb can slide from one button to the next", async ({ page }) => {
    const player = await steering(page);
    const touch = await touchScreen(page);
    for (const name of ["left", "right"]) {
      await touch(await middle(button(player, name)));
      await runOn(player, 5);
    }
    await touch();
    await runOn(player, 5);
    await expect(page.locator("html")).not.toHaveClass(/sidebar-visible/);
    expect(await saved(player)).toMatch(/ left\n\d+ right\n\d+\n$/);
  });

  test("a folded column opens with a tap, and no text is under 12 px", async ({ page }) => {
    const player = await playStep(page, "unit3-asteroids", "3.4");
    await showEndOf(player, "seed 7\n900\n");
    await expect(line(player, "1v1")).not.toContainText("Player");
    await player.getByRole("button", { name: "players" }).tap();
    await expect(line(player, "1v1")).toContainText("Player");
    const sizes = await player.locator(".world *").evaluateAll((all) => {
      return all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize));
    });
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  });

  test("every column of the table is in view, and a tap marks an entity", async ({ page }) => {
    const player = await playStep(page, "unit3-asteroids", "3.4");
    await showEndOf(player, "seed 7\n900\n");
    const marker = await line(player, "1v1").locator("td.empty").boundingBox();
    expect((marker?.x ?? 360) + (marker?.width ?? 1)).toBeLessThan(360);
    const scale = (await player.locator("canvas").evaluate((it) => it.clientWidth)) / 800;
    await player.locator("canvas").tap({ position: { x: 400 * scale, y: 560 * scale } });
    await expect(line(player, "1v1")).toHaveClass(/pinned/);
  });
});

test.describe("on a phone held sideways", () => {
  test.use(SIDEWAYS);

  test("the picture and the buttons fit together", async ({ page }) => {
    const player = await steering(page);
    for (const part of [
      player.locator("canvas"),
      button(player, "left"),
      button(player, "right"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    const [right, canvas] = [
      await box(button(player, "right")),
      await box(player.locator("canvas")),
    ];
    expect(right.x + right.width).toBeLessThanOrEqual(canvas.x);
  });
});
