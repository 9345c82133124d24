// One or more games on one set of controls. Each gets the same commands and the same time, so two
// of them stay in step.

import { Controls, download } from "./controls.js";
import { make, setText } from "./dom.js";
import { Game } from "./game.js";
import { Keys } from "./keys.js";
import { Screen } from "./screen.js";
import { WorldTable } from "./table.js";

/** @import { Build, Command, Reply } from "./types.js" */

/**
 * The head start after a rest, in milliseconds. Without it, updates would fall due just as a 60 Hz
 * display's frames do, and the least jitter would give one frame none and the next two.
 */
const HALF_AN_UPDATE = 8;

export class Player {
  element = make("div", { class: "player" });
  /** @type {{screen: Screen, table: WorldTable, game?: Game}[]} */
  #views;
  /** @type {(title: string) => void} */
  onTitle = () => {};
  #printed = make("pre", { class: "printed", "aria-label": "What the game printed" });
  /** @type {Build[]} */
  #builds = [];
  #keys = new Keys((command) => this.send(command));
  #controls = new Controls(
    (command) => this.send(command),
    () => this.play(this.#builds),
    () => this.focus(),
  );

  /** @type {Command[]} */
  #commands = [];
  #redraw = false;
  #paused = false;
  #inView = false;
  /** Is a frame asked for, or an answer awaited? */
  #busy = false;
  /**
   * The time of the last frame, or nothing after a rest, which the game must not make up for.
   * @type {number | undefined}
   */
  #then;

  /** @param {string[]} names What to call each game. */
  constructor(names) {
    const changed = () => {
      this.#redraw = true;
      this.#wake();
    };
    this.#views = names.map((name) => {
      const table = new WorldTable(changed);
      const screen = new Screen(name, changed, ({ x, y }) => {
        table.pinClicked();
        this.send(["click", x, y]);
      });
      this.#keys.listen(screen.element);
      return { screen, table };
    });
    const views = this.#views.map(({ screen, table }) => {
      return make("div", { class: "view" }, screen.element, table.element);
    });
    const { element: controls, notice } = this.#controls;
    const below = [this.#keys.touch, controls, notice, this.#printed];
    this.element.append(
      make(
        "div",
        { class: names.length > 1 ? "console pair" : "console single" },
        ...views,
        ...below,
      ),
    );

    // The page round it has shortcuts of its own, such as the arrows and S.
    this.element.addEventListener("keydown", (event) => event.stopPropagation());
    document.addEventListener("visibilitychange", () => {
      this.#then = undefined;
    });
    new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? false;
      this.#wake();
    }).observe(this.element);
  }

  /**
   * Starts afresh, with a new seed.
   * @param {Build[]} builds One for each name.
   * @returns {void}
   */
  play(builds) {
    const seed = BigInt(crypto.getRandomValues(new Uint32Array(1))[0]);
    this.#views.forEach((view, index) => {
      view.game?.stop();
      view.game = new Game(builds[index], seed);
      view.screen.fail("");
    });
    this.#builds = builds;
    this.#keys.releaseAll();
    this.#keys.offer(builds.flatMap((build) => build.keys));
    this.element.classList.toggle("keyless", this.#keys.touch.childElementCount === 0);
    this.#controls.enable(true);
    this.#commands = [];
    this.#then = undefined;
    this.#redraw = true;
    this.#wake();
  }

  /**
   * @param {Command} command
   * @returns {void}
   */
  send(command) {
    if (!this.#views[0].game) return;
    // A drag of the timeline makes seeks faster than a long game can do them.
    if (command[0] === "seek" && this.#commands.at(-1)?.[0] === "seek") this.#commands.pop();
    if (command[0] !== "key") this.#controls.notice.textContent = "";
    this.#commands.push(command);
    this.#wake();
  }

  /** @returns {void} */
  focus() {
    this.#views[0].screen.element.focus({ preventScroll: true });
  }

  /** @returns {void} */
  #wake() {
    if (this.#busy) return;
    const running = this.#inView && !this.#paused;
    const asked = this.#commands.length > 0 || this.#redraw;
    if (!running) this.#then = undefined;
    if (!this.#views[0].game || !(running || asked)) return;
    this.#busy = true;
    requestAnimationFrame(async (now) => {
      await this.#frame(now);
      this.#busy = false;
      this.#wake();
    });
  }

  /**
   * @param {number} now
   * @returns {Promise<void>}
   */
  async #frame(now) {
    const commands = this.#commands.splice(0);
    const elapsed = this.#then === undefined ? HALF_AN_UPDATE : now - this.#then;
    const redraw = this.#redraw || commands.length > 0;
    [this.#then, this.#redraw] = [now, false];
    const first = this.#views[0].game;
    const replies = await Promise.all(
      this.#views.map(({ game, screen, table }) => {
        const wanted = { ...table.wanted(), pointer: screen.takePointer() };
        return game?.ask({ commands, elapsed, wanted, redraw }) ?? {};
      }),
    );
    // A restart may have replaced the games meanwhile.
    if (first === this.#views[0].game) this.#show(replies);
  }

  /**
   * @param {Reply[]} replies
   * @returns {void}
   */
  #show(replies) {
    const [{ scene, replay, refusal }] = replies;
    if (scene) {
      this.#controls.show(scene, this.#commands.length === 0);
      setText(this.#printed, scene.printed.join("\n"));
      this.onTitle(scene.title);
    }
    if (replay !== undefined) download(replay);
    if (refusal) this.#controls.notice.textContent = refusal;
    this.#paused = scene?.paused ?? this.#paused;

    const failed = replies.some((reply) => reply.failure);
    if (failed) this.#controls.enable(false);
    replies.forEach(({ scene, failure }, index) => {
      const view = this.#views[index];
      if (scene) view.screen.show(scene);
      if (scene) view.table.show(scene);
      if (failure) view.screen.fail(`The game stopped\n${failure}`);
      if (failed) view.game?.stop();
      if (failed) view.game = undefined;
    });
  }
}
