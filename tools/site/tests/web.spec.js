// `cargo course web`, on a folder that its owner has made their own.

import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { cargo } from "./machine.js";
import { button, row, runOn, test } from "./reader.js";

const MARKUP = "</script><img src=x onerror=alert(1)>";

const GAME = `use engine::{Canvas, Game, Input, Key, Report};

#[derive(Debug)]
pub struct Note {
    pub words: &'static str,
    pub root: f32,
}

pub struct Mine(Note);

impl Game for Mine {
    fn new(_: u64) -> Self {
        Self(Note { words: include_str!("../words.txt"), root: libm::sqrtf(9.0) })
    }
    fn update(&mut self, input: &Input, _: f32) {
        assert!(!input.is_down(Key::P), "{}", self.0.words);
        while std::hint::black_box(input.is_down(Key::L)) {}
    }
    fn draw(&self, _: &mut Canvas) {}
    fn inspect(&self, report: &mut Report) {
        report.value(self.0.words, &1);
        report.bucket(self.0.words, [(40_u32, &self.0)]);
    }
}
`;

let [scratch, folder] = ["", ""];

/** @type {(name: string, old: string, text: string) => void} */
function edit(name, old, text) {
  const path = join(folder, name);
  writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, text));
}

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  test.setTimeout(1_800_000);
  scratch = mkdtempSync(join(tmpdir(), "web-"));
  folder = join(scratch, "a game");
  cargo(["course", "start", "1", folder]);
  edit("Cargo.toml", "my-game", "rocks");
  edit("Cargo.toml", "my_game", "rocks");
  edit("Cargo.toml", "[dependencies]", '[dependencies]\nlibm = "0.2"');
  edit("src/main.rs", "my_game::AsteroidDodge", "rocks::Mine");
  edit("src/main.rs", "Asteroid Dodge", MARKUP);
  writeFileSync(join(folder, "src/lib.rs"), GAME);
  writeFileSync(join(folder, "words.txt"), MARKUP);
  cargo(["course", "web"], folder);
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test.beforeEach(async ({ page }) => {
  await page.goto(pathToFileURL(join(folder, "target/game.html")).href);
  await expect(page).toHaveTitle(MARKUP);
});

test("the one file plays from disk, and all that the game says stays text", async ({ page }) => {
  const player = page.locator(".player");
  await runOn(player, 5);
  await expect(page.locator("h1")).toHaveText(MARKUP);
  await expect(player.locator(".world-values")).toHaveText(`${MARKUP} = 1`);
  await expect(player.locator("thead")).toContainText(MARKUP);
  await row(player, "40").locator("td").hover();
  await expect(player.locator(".world-caption")).toContainText(`"${MARKUP}", root: 3.0`);

  await page.keyboard.press("p");
  await expect(player.locator(".failure")).toContainText(/panicked at src\/lib\.rs:16/);
  await expect(player.locator(".failure")).toContainText(MARKUP);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a loop with no end gives a message, and the game can be restarted", async ({ page }) => {
  const player = page.locator(".player");
  await page.keyboard.press("l");
  await expect(player.locator(".failure")).toContainText("Does a loop never end?");
  await button(player, "Restart").click();
  await expect(player.locator(".failure")).toBeHidden();
  await runOn(player, 5);
});

test("a game that does not compile says why, and its last page stays", () => {
  const page = readFileSync(join(folder, "target/game.html"), "utf8");
  appendFileSync(join(folder, "src/lib.rs"), "const WRONG: u8 = 0.5;\n");
  expect(() => cargo(["course", "web", folder])).toThrow(/E0308.*src\/lib\.rs.*does not compile/s);
  expect(readFileSync(join(folder, "target/game.html"), "utf8")).toBe(page);
});
