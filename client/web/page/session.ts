// Joins the game to the browser, and keeps it running.

import { keep, recall } from "./dom.js";
import type { Engine, Game } from "./engine.js";
import { type Front, tell } from "./front.js";
import { Pad } from "./gamepad.js";
import { Keyboard } from "./keyboard.js";
import { Mouse } from "./mouse.js";
import { Screen } from "./screen.js";
import { Socket } from "./socket.js";
import { Sound } from "./sound.js";
import { Touch } from "./touch.js";

/** With no frames, as in a hidden tab, the game is updated at most this often. */
const IDLE_MS = 250;

/** How much of a frame may go to making art, though one piece may take longer. */
const WORK_MS = 4;

/** A frame that comes this much before it is due is still drawn, as the browser's do not come evenly. */
const EARLY_MS = 4;

export class Session {
  private readonly game: Game;
  private readonly screen: Screen;
  private readonly sound: Sound;
  private readonly keyboard: Keyboard;
  private readonly mouse: Mouse;
  private readonly pad: Pad;
  private updated = 0;
  private due = 0;

  constructor(
    engine: Engine,
    private readonly front: Front,
  ) {
    const socket = new Socket();
    const listener = {
      onOpen: () => game.onOpen(),
      onClose: (reason: string) => game.onClose(reason),
      // A hidden tab has no frames, and its timers may fire but once a minute. Messages still come.
      onMessage: (packet: ArrayBuffer) => {
        game.onMessage(packet);
        this.idle();
      },
    };
    const host = {
      open: (target: string) => socket.open(target, listener),
      send: (packet: Uint8Array<ArrayBuffer>) => socket.send(packet),
      close: () => socket.close(),
      trouble: tell,
    };
    const game: Game = (this.game = new engine.Game(host, recall("localStorage", "preferences")));
    const changed = () => {
      this.sound.wake();
      this.follow();
    };
    this.screen = new Screen(game);
    this.sound = new Sound(game, engine.sampleRate);
    this.keyboard = new Keyboard(game, changed);
    this.mouse = new Mouse(game, this.screen, changed);
    this.pad = new Pad(game, () => front.start());
    new Touch(game, this.screen, changed);
    front.open(game, () => {
      changed();
      if (game.state().fullscreen || document.body.classList.contains("touch")) this.screen.setFullscreen(true);
    });
    setInterval(() => this.idle(), IDLE_MS);
    this.frame();
  }

  private update(): void {
    this.updated = performance.now();
    this.game.update();
  }

  private idle(): void {
    if (performance.now() - this.updated >= IDLE_MS) this.update();
  }

  /** Brings the page into line with the game. */
  private follow(): void {
    const state = this.game.state();
    const phase = !state.inMatch ? "front" : !state.hasPicture ? "loading" : state.capturesMouse ? "playing" : "menu";
    if (document.body.dataset.phase !== phase) {
      document.body.dataset.phase = phase;
      if (phase === "front") this.front.showName(this.game.name());
      if (phase === "playing" && state.fullscreen) this.screen.setFullscreen(true);
    }
    this.keyboard.follow(state);
    this.mouse.follow(state);
    this.screen.follow(state);
    const changed = this.game.preferences();
    if (changed) keep("localStorage", "preferences", changed);
  }

  private frame(): void {
    const before = this.game.state();
    this.pad.poll(before.inMatch);
    this.update();
    if (this.updated >= this.due - EARLY_MS) {
      this.due = Math.max(this.due + 1000 / before.framesWanted, this.updated);
      this.screen.draw(before);
    }
    this.sound.feed();
    this.follow();
    const until = performance.now() + WORK_MS;
    while (this.game.work() && performance.now() < until);
    requestAnimationFrame(() => this.frame());
  }
}
