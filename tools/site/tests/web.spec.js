// `cargo course web`, on a folder that its owner has made their own.

import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { cargo, ROOT } from "./machine.js";
import {
  box,
  button,
  frames,
  line,
  middle,
  pause,
  runOn,
  SIDEWAYS,
  saved,
  test,
  timeline,
  touchScreen,
} from "./reader.js";

/** @import { Locator, Page } from "@playwright/test" */

const MARKUP = "</script><img src=x onerror=alert(1)>";

/** P panics, L loops for ever, and B beeps. */
const GAME = `use engine::Key::{B, L, P};
use engine::{Canvas, Game, Input, Picture, Report, Sound, Speaker, picture, sound};

const BEEP: Sound = sound!("beep.wav");

#[derive(Debug)]
pub struct Note {
    pub words: &'static str,
    pub root: f32,
    pub picture: Picture,
}

pub struct Mine {
    note: Note,
    pointer: Option<(f32, f32, bool)>,
    beeps: Vec<&'static str>,
}

impl Game for Mine {
    fn new(_: u64) -> Self {
        let (words, root) = (include_str!("../words.txt"), libm::sqrtf(9.0));
        let note = Note { words, root, picture: picture!("dot.png") };
        Self { note, pointer: None, beeps: Vec::new() }
    }
    fn update(&mut self, input: &Input, _: f32) {
        // Key::Left is only a comment.
        assert!(!input.is_down(P), "{}", self.note.words);
        while std::hint::black_box(input.is_down(L)) {}
        self.beeps = Vec::from_iter(input.just_pressed(B).then_some("beep"));
        self.pointer = input.pointer().map(|(x, y)| (x, y, input.pointer_down()));
    }
    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture(100.0, 100.0, 200.0, 20.0, self.note.picture);
    }
    fn sounds(&self, speaker: &mut Speaker) {
        speaker.music(BEEP.volume(0.25));
        self.beeps.iter().for_each(|_| speaker.play(BEEP));
    }
    fn inspect(&self, report: &mut Report) {
        report.value(self.note.words, &self.pointer);
        report.bucket(self.note.words, [(40_u32, &self.note)]);
        report.place_rect(40_u32, 100.0, 100.0, 200.0, 20.0);
        report.events("beeps", &self.beeps);
    }
}
`;

let [scratch, folder, address] = ["", "", ""];

/** @type {(name: string, old: string, text: string) => void} */
function edit(name, old, text) {
  const before = readFileSync(join(folder, name), "utf8");
  expect(before).toContain(old);
  writeFileSync(join(folder, name), before.replaceAll(old, text));
}

/** @returns {Buffer} A WAV file with a tenth of a second of a square wave. */
function beep() {
  // One channel, and 8,000 samples a second of 8 bits each.
  const format = "1000000001000100401f0000401f000001000800";
  return Buffer.concat([
    Buffer.from("RIFF\x44\x03\0\0WAVEfmt ", "latin1"),
    Buffer.from(format, "hex"),
    Buffer.from("data\x20\x03\0\0", "latin1"),
    Buffer.alloc(800, Buffer.from([64, 64, 64, 64, 192, 192, 192, 192])),
  ]);
}

/** @type {(page: Page) => Promise<Locator>} Starts the game, and opens its table. */
async function start(page) {
  await page.goto(address);
  await page.getByRole("button", { name: "Play" }).click();
  const player = page.locator(".player");
  await button(player, "Table and timeline").click();
  await runOn(player, 5);
  return player;
}

test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  test.setTimeout(1_800_000);
  scratch = mkdtempSync(join(tmpdir(), "web-"));
  folder = join(scratch, "a game");
  address = pathToFileURL(join(folder, "target/game.html")).href;
  cargo(["course", "start", "1", folder]);
  edit("Cargo.toml", "my_game", "rocks");
  edit("Cargo.toml", "[dependencies]", '[dependencies]\nlibm = "0.2"');
  edit("src/main.rs", "my_game::AsteroidDodge", "rocks::Mine");
  edit("src/main.rs", "Asteroid Dodge", MARKUP);
  edit(
    "engine/src/canvas/color.rs",
    "BLACK: Color = Color(0x000000)",
    "BLACK: Color = Color(0xff)",
  );
  writeFileSync(join(folder, "src/lib.rs"), GAME);
  writeFileSync(join(folder, "words.txt"), MARKUP);
  mkdirSync(join(folder, "assets"));
  writeFileSync(join(folder, "assets/beep.wav"), beep());
  cpSync(join(ROOT, "unit1-drift/tests/snapshots/drift.snap.png"), join(folder, "assets/dot.png"));
  cargo(["course", "web"], folder);
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test("the game waits on a start screen, and then fills the window", async ({ page }) => {
  await page.goto(address);
  await expect(page.locator(".start kbd")).toHaveText(["B", "L", "P", "Mouse or finger"]);
  await frames(page, 10);
  await expect(page.locator(".position")).toBeEmpty();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".start")).toBeHidden();
  await expect(page.locator(".position")).not.toBeEmpty();
  expect(await box(page.locator("canvas"))).toEqual({ x: 120, y: 0, width: 1200, height: 900 });
  await expect(
    page.locator(".world, .controls > :not(.corner)").filter({ visible: true }),
  ).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".status")).toHaveText("Paused");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page has the game's title, for a link's preview", async ({ page }) => {
    await page.goto(address);
    await expect(page).toHaveTitle(MARKUP);
    await expect(page.locator("h1")).toHaveText(MARKUP);
  });
});

test("the page has the folder's own engine", async ({ page }) => {
  const canvas = (await start(page)).locator("canvas");
  const corner = await canvas.evaluate((/** @type {HTMLCanvasElement} */ it) => {
    return [...(it.getContext("2d")?.getImageData(0, 0, 1, 1).data ?? [])];
  });
  expect(corner).toEqual([0, 0, 255, 255]);
});

test("it plays in a sandboxed iframe, and its keys do not scroll the host", async ({ page }) => {
  const host = join(folder, "target/host.html");
  const frame =
    '<iframe src="game.html" sandbox="allow-scripts" width="640" height="480"></iframe>';
  writeFileSync(host, `<!DOCTYPE html><body style="height: 3000px">${frame}`);
  await page.goto(pathToFileURL(host).href);
  const game = page.frameLocator("iframe");
  await game.getByRole("button", { name: "Play" }).click();
  await expect(game.locator("canvas")).toHaveCSS("width", "640px");
  await button(game.locator(".player"), "Table and timeline").click();
  for (const key of ["Space", "ArrowDown", "b"]) await page.keyboard.press(key);
  await expect(game.locator(".world-events")).toContainText("beep");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the table shows pictures, rectangles and events, and all of it stays text", async ({
  page,
}) => {
  const player = await start(page);
  await expect(page).toHaveTitle(MARKUP);
  await expect(player.locator(".world-values")).toContainText(`${MARKUP} = `);
  await expect(player.locator("thead")).toContainText(MARKUP);
  await expect(line(player, "40")).toContainText("dot.png");
  await line(player, "40").locator("td").hover();
  await expect(player.locator(".world-caption")).toContainText(`"${MARKUP}", root: 3.0`);
  const { width, height } = await box(player.locator(".outline"));
  expect(width / height).toBeCloseTo(10, 0);

  await page.keyboard.press("b");
  await runOn(player, 20);
  await expect(player.locator(".world-events")).toHaveText(/^\d+ beeps: "beep"$/);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the game reads the mouse, and the replay has it", async ({ page }) => {
  const player = await start(page);
  const { x, y } = await middle(player.locator("canvas"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  const pointer = player.locator(".world-values");
  await expect(pointer).toContainText(/\((399|400)\.0, (299|300)\.0, true\)/);
  await page.mouse.up();
  await expect(pointer).toContainText("false");
  await page.mouse.move(1400, 890);
  await expect(pointer).toContainText("None");
  expect(await saved(player)).toMatch(/ (399|400) (299|300)/);
});

test("sound starts with the game, and is silent in a pause, a seek or when muted", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    const { dataset } = Object.assign(globalThis, {
      dataset: { started: "", state: () => String() },
    });
    AudioBufferSourceNode.prototype.start = function () {
      dataset.started += `${this.loop ? "music" : "sound"} ${this.buffer?.duration.toFixed(1)};`;
      dataset.state = () => this.context.state;
      start.call(this);
    };
  });
  const heard = () => page.evaluate("dataset.started + dataset.state()");
  const player = await start(page);
  await expect.poll(heard).toBe("music 0.1;running");
  await page.keyboard.press("b");
  await expect.poll(heard).toBe("music 0.1;sound 0.1;running");

  await pause(player);
  const end = await timeline(player).inputValue();
  for (const update of ["0", end]) {
    await timeline(player).fill(update);
    await expect(player.locator(".position")).toContainText(`update ${update}`);
  }
  await expect.poll(heard).toBe("music 0.1;sound 0.1;suspended");

  await button(player, "Mute").click();
  await button(player, "Resume").click();
  await page.keyboard.press("b");
  await runOn(player, 10);
  expect(await heard()).toBe("music 0.1;sound 0.1;suspended");
  await button(player, "Mute").click();
  await expect.poll(heard).toBe("music 0.1;sound 0.1;running");
});

test("a panic is shown, and its replay can be saved", async ({ page }) => {
  await page.goto(address);
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator(".position")).not.toBeEmpty();
  await page.keyboard.press("p");
  await expect(page.locator(".failure")).toContainText(/panicked at src\/lib\.rs:27/);
  await expect(page.locator(".failure")).toContainText(MARKUP);
  expect(await saved(page.locator(".player"))).toMatch(/\nseed \d+\n(.*\n)*1 p.*\n$/);
});

test("a loop with no end gives a message, and the game can be restarted", async ({ page }) => {
  const player = await start(page);
  await page.keyboard.press("l");
  await expect(player.locator(".failure")).toContainText("Does a loop never end?");
  await button(player, "Restart").click();
  await expect(player.locator(".failure")).toBeHidden();
  await button(player, "Step").click();
  await expect(button(player, "Resume")).toBeVisible();
});

test.describe("on a phone held sideways", () => {
  test.use(SIDEWAYS);

  test("there is a button for each key that the game reads, and a finger drags", async ({
    page,
  }) => {
    await page.goto(address);
    await page.getByRole("button", { name: "Play" }).tap();
    const player = page.locator(".player");
    await expect(player.locator(".touch span")).toHaveText(["B", "L", "P"]);
    for (const part of [player.locator("canvas"), button(player, "b"), button(player, "p")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await button(player, "Table and timeline").tap();
    const [touch, { x, y }] = [await touchScreen(page), await middle(player.locator("canvas"))];
    await touch({ x, y });
    await touch({ x, y: y - 80 });
    await expect(player.locator(".world-values")).toContainText(/, 1\d\d\.0, true\)/);
    await touch();
    await expect(player.locator(".world-values")).toContainText("None");
  });
});

test("a game that does not compile says why, and its last page stays", () => {
  const page = readFileSync(join(folder, "target/game.html"), "utf8");
  appendFileSync(join(folder, "src/lib.rs"), "const WRONG: u8 = 0.5;\n");
  expect(() => cargo(["course", "web", folder])).toThrow(/E0308.*src\/lib\.rs/s);
  expect(readFileSync(join(folder, "target/game.html"), "utf8")).toBe(page);
});

test("an engine that is too old for the page says to run update", () => {
  rmSync(join(folder, "engine/src/web/request.rs"));
  expect(() => cargo(["course", "web", folder])).toThrow(/too old.*cargo course update/s);
});

test("a whole page is under 100 KB compressed, or 200 KB with unit 6's assets", () => {
  for (const [point, limit] of Object.entries({ shield: 100_000, end: 200_000 })) {
    const game = join(scratch, point);
    cargo(["course", "start", point, game]);
    cargo(["course", "web", game]);
    expect(gzipSync(readFileSync(join(game, "target/game.html"))).length).toBeLessThan(limit);
  }
});
