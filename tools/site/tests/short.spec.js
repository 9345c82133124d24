// The tests that run in Firefox too.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { cargo } from "./machine.js";
import { button, line, playStep } from "./reader.js";

/** @import { Locator } from "@playwright/test" */

/** @type {(player: Locator) => Promise<void>} */
async function expectShipToReachTheWall(player) {
  await player.page().keyboard.down("ArrowLeft");
  await expect(line(player, "1v1").locator("td span").first()).toHaveText("0.0");
  const green = () =>
    player.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => {
      return it.getContext("2d")?.getImageData(20, 560, 1, 1).data[1];
    });
  await expect.poll(green).toBe(0xcc);
}

test("a lesson's game plays", async ({ page }) => {
  await expectShipToReachTheWall(await playStep(page, "unit2-player", "2.5"));
});

test("game.html plays from disk", async ({ page }) => {
  const folder = test.info().outputPath("game");
  cargo(["course", "start", "3", folder]);
  cargo(["course", "web", folder]);
  await page.goto(pathToFileURL(join(folder, "target/game.html")).href);
  await expect(page.locator(".start kbd")).toHaveText(["←", "→"]);
  await page.keyboard.press("Space");
  await button(page.locator(".player"), "Table and timeline").click();
  await expectShipToReachTheWall(page.locator(".player"));
});
