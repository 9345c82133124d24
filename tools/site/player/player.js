// One or more games on one set of controls. Each gets the same commands and the same time, so two
// of them stay in step.

import { Controls, saveFile, toggle } from "./controls.js";
import { make, setText } from "./dom.js";
import { Game } from "./game.js";
import { Keys } from "./keys.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { WorldTable } from "./table.js";

/** @import { Build, Command, Reply, Scene } from "./types.js" */

/**
 * The head start after a rest, in milliseconds. Without it, updates would be due exactly when a
 * 60 Hz display's frames are, and a tiny delay would give one frame no update and the next two.
 */
const HALF_AN_UPDATE = 8;

/** Was the reader's last action a key press? If it was, the focus stays where they put it. */
let usingKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (usingKeyboard = type === "keydown"), { capture: true });
}

export class Player {
  element = make("div", { class: "player" });
  /** @type {{screen: Screen, table: WorldTable}[]} */
  #views;
  #printed = make("pre", { class: "printed", "aria-label": "What the game printed" });
  #speaker = new Speaker();
  #keys = new Keys((command) => this.#send(command));
  #controls = new Controls({
    send: (command, file) => this.#send(command, file),
    restart: () => this.play(this.#builds),
    save: () => (this.#lastRun ? saveFile(this.#lastRun) : this.#send(["Save"])),
    mute: (muted) => this.#speaker.set({ muted }),
    enlarge: (large) => {
      this.element.classList.toggle("large", large);
      this.element.scrollIntoView({ block: "start" });
    },
  });
  /** @type {HTMLButtonElement | undefined} */
  #tableButton;

  /** @type {Build[]} */
  #builds = [];
  /** @type {Game[]} It is empty once a game has stopped. */
  #games = [];
  /** @type {string | undefined} The replay of a game that has stopped. */
  #lastRun;
  /** @type {{commands: Command[], redraw: boolean, file?: ArrayBuffer}} For the next request. */
  #next = { commands: [], redraw: false };
  #paused = false;
  #inView = false;
  #revealing = false;
  /** Is the player waiting for a frame or for an answer? */
  #busy = false;
  /** @type {number | undefined} The time of the last frame, unless the game has rested since. */
  #then;

  /** @param {string[]} names What to call each game. */
  constructor(names) {
    this.#views = names.map((name) => {
      const table = new WorldTable(() => this.#send());
      const screen = new Screen(name, this.#send, table.pinAt);
      this.#keys.listen(screen.element);
      return { screen, table };
    });
    const views = this.#views.map(({ screen, table }) => {
      return make("div", { class: "view" }, screen.element, table.element);
    });
    const [{ element: controls, notice }, { touch, legend }] = [this.#controls, this.#keys];
    const parts = [...views, touch, controls, legend, notice, this.#printed];
    const layout = names.length > 1 ? "console pair" : "console single";
    this.element.append(make("div", { class: layout }, ...parts));

    // The page has shortcuts of its own: the arrows, S, and a swipe that opens its menu.
    for (const type of ["keydown", "touchmove"]) {
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    // After a click anywhere, the keys go to the game. Only the timeline needs the press itself.
    this.element.addEventListener("mousedown", (event) => {
      if (!(event.target instanceof Element) || event.target.closest("input, pre")) return;
      event.preventDefault();
      this.focus();
    });
    this.element.addEventListener("pointerup", () => this.focus());
    this.element.addEventListener("keydown", () => this.#speaker.set({ allowed: true }));
    document.addEventListener("visibilitychange", () => this.#rest());
    new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? false;
      this.#wake();
    }).observe(this.element);
  }

  /**
   * Starts again with a new seed. Whatever was playing or loading is dropped.
   * @param {Build[]} builds One for each name.
   * @returns {void}
   */
  play(builds) {
    if (builds !== this.#builds && this.#builds.length > 0) this.#keys.forget();
    this.#stop();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#games = builds.map((build) => new Game(build, seed));
    [this.#builds, this.#lastRun, this.#busy] = [builds, undefined, false];
    for (const view of this.#views) for (const part of Object.values(view)) part.clear();
    this.#controls.notice.textContent = "";
    this.#controls.enable(true, true);
    this.#next = { commands: [], redraw: true };
    this.#wake();
  }

  /** @returns {void} Gives the keys to the game. Call it only after a key press or a click. */
  focus() {
    this.#speaker.set({ allowed: true });
    if (this.element.querySelector(".screen:focus")) return;
    this.#views[0].screen.element.focus({ preventScroll: true });
  }

  /** @returns {void} Scrolls to the player, and again once the first scene has set its size. */
  reveal() {
    this.element.scrollIntoView({ block: "nearest" });
    this.#revealing = !this.#revealing;
  }

  /** @returns {void} Someone on the keyboard may want the next control, and not the game. */
  focusAfterPointer() {
    // WebKit gives the focus to a tick box after its `change` event, so this must come later.
    if (!usingKeyboard) setTimeout(() => this.focus());
  }

  /** @returns {void} Puts the table and the timeline behind one button. */
  hideTable() {
    this.#tableButton = toggle("Table and timeline", "Table", (shown) => {
      this.element.classList.toggle("bare", !shown);
    });
    this.#tableButton.className = "corner";
    this.#controls.element.append(this.#tableButton);
    this.element.classList.add("bare");
  }

  /** @type {(scene: Scene) => void} Shows a scene of a game that has not started yet. */
  preview = (scene) => {
    if (this.#builds.length === 0) this.#views[0].screen.show({ ...scene, paused: false });
    this.#keys.offer(scene.keys, scene.hotkeys);
  };

  /** @type {(command?: Command, file?: ArrayBuffer) => void} With no command, it only redraws. */
  #send = (command, file) => {
    if (this.#games.length === 0) return;
    const { commands } = this.#next;
    // Dragging the timeline makes seeks faster than a long game can do them.
    if (command?.[0] === "Seek" && commands.at(-1)?.[0] === "Seek") commands.pop();
    if (command) commands.push(command);
    this.#next = { commands, redraw: true, file: file ?? this.#next.file };
    this.#wake();
  };

  /** @returns {void} */
  #stop() {
    for (const game of this.#games) game.stop();
    this.#games = [];
    this.#keys.releaseAll();
    this.#speaker.clear();
    this.#rest();
  }

  /** @returns {void} */
  #rest() {
    this.#then = undefined;
    this.#speaker.set({ playing: false });
  }

  /** @returns {void} */
  #wake() {
    const games = this.#games;
    if (this.#busy || games.length === 0) return;
    const running = this.#inView && !this.#paused;
    if (!running) this.#rest();
    if (!running && !this.#next.redraw) return;
    this.#busy = true;
    requestAnimationFrame(async (now) => {
      // `play` may replace the games at any time. The new ones then have a loop of their own.
      const replies = games === this.#games ? await this.#ask(now) : [];
      if (games !== this.#games) return;
      this.#show(replies);
      this.#busy = false;
      this.#wake();
    });
  }

  /** @type {(now: number) => Promise<Reply[]>} */
  #ask = (now) => {
    const { commands, redraw, file } = this.#next;
    const elapsed = this.#then === undefined ? HALF_AN_UPDATE : now - this.#then;
    const microseconds = Math.round(1000 * Math.min(Math.max(elapsed, 0), 1000));
    [this.#then, this.#next] = [now, { commands: [], redraw: false }];
    return Promise.all(
      this.#views.map(({ screen, table }, index) => {
        const view = table.view(screen.pointer);
        return this.#games[index].ask({ commands, microseconds, redraw, view }, file);
      }),
    );
  };

  /** @type {(replies: Reply[]) => void} */
  #show = (replies) => {
    const scenes = replies.map(({ scene }) => scene);
    scenes.forEach((scene, index) => {
      if (!scene) return;
      this.#views[index].screen.show(scene);
      if (scene.table) this.#views[index].table.show(scene.table, scene.update);
      this.#keys.offer(scene.keys, scene.hotkeys);
    });
    const failed = replies.find(({ failure }) => failure);
    if (failed) {
      for (const [index, { screen }] of this.#views.entries()) screen.stop(replies[index].failure);
      this.#stop();
      this.#lastRun = failed.replay;
      this.#controls.enable(false, Boolean(failed.replay));
      if (this.element.matches(".bare")) this.#tableButton?.click();
      return;
    }

    const [{ scene, replay, notice }] = replies;
    if (replay) saveFile(replay);
    if (notice) this.#controls.notice.textContent = notice;
    // Of two games, only the second is heard.
    const heard = scenes.at(-1);
    if (heard) this.#controls.mute.hidden = !this.#speaker.play(heard.sounds);
    if (!scene) return;
    // A key that only one of two games reads must take over in both.
    if (heard && heard.length !== scene.length) this.#send(["TakeOver"]);
    this.#paused = scene.paused;
    this.#controls.show(scene, this.#next.commands.length === 0);
    setText(this.#printed, scene.printed.join("\n"));
    if (this.#revealing) this.reveal();
  };
}
