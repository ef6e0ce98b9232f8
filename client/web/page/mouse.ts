// The mouse: locked to aim, and free in menus.

import type { Game, State } from "./engine.js";
import { tap } from "./keyboard.js";
import type { Screen } from "./screen.js";

const BUTTONS = ["Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back", "Mouse Forward"];

/** A touchpad reports a stream of small steps, where a wheel reports notches. */
const WHEEL_PAUSE_MS = 120;

export class Mouse {
  private wanted = false;
  private lastNotch = 0;

  constructor(
    private readonly game: Game,
    private readonly screen: Screen,
    changed: () => void,
  ) {
    const canvas = screen.canvas;
    canvas.addEventListener("mousemove", (event) => {
      if (this.isLocked()) game.turn(event.movementX);
      else screen.point(event);
    });
    canvas.addEventListener("mousedown", (event) => {
      event.preventDefault();
      if (!game.state().inMatch) return;
      if (this.wanted && !this.isLocked()) return this.lock();
      if (!this.isLocked()) screen.point(event);
      game.key(BUTTONS[event.button] ?? "", true, false);
      changed();
    });
    addEventListener("mouseup", (event) => game.key(BUTTONS[event.button] ?? "", false, false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    // The browser keeps Escape for itself, to end the lock. To the player it is still the menu's key.
    document.addEventListener("pointerlockchange", () => {
      if (!this.isLocked() && this.wanted && game.state().capturesMouse) tap(game, "Escape");
      changed();
    });
  }

  follow(state: State): void {
    const wanted = state.inMatch && state.capturesMouse && !document.body.classList.contains("touch");
    if (wanted && !this.wanted) this.lock();
    this.wanted = wanted;
    if (!wanted && this.isLocked()) document.exitPointerLock();
    document.body.classList.toggle("unlocked", wanted && state.hasPicture && !this.isLocked());
  }

  private isLocked(): boolean {
    return document.pointerLockElement === this.screen.canvas;
  }

  /** Raw counts where the system gives them. If there is no lock at all, the page asks for a click. */
  private lock(): void {
    const canvas = this.screen.canvas;
    const request = async (unadjustedMovement: boolean) => canvas.requestPointerLock({ unadjustedMovement });
    request(true)
      .catch(() => request(false))
      .catch((error: unknown) => console.debug("the pointer is not locked", error));
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (!this.game.state().inMatch || event.deltaY === 0 || event.timeStamp - this.lastNotch < WHEEL_PAUSE_MS) return;
    this.lastNotch = event.timeStamp;
    tap(this.game, event.deltaY < 0 ? "Wheel Up" : "Wheel Down");
  }
}
