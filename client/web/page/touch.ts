// Touch controls: the left of the screen is a stick that appears under the thumb, and a drag anywhere else turns.

import { element } from "./dom.js";
import type { Game } from "./engine.js";
import { tap } from "./keyboard.js";
import type { Screen } from "./screen.js";

/** In CSS pixels. */
const STICK_REACH = 48;
const NOTCH = 14;

/** A drag counts as a mouse's would, so the one sensitivity setting serves both. */
const COUNTS_PER_PIXEL = 6;

/** The scores show while their button is held, and a tap is too short to read them. */
const LINGER_MS = 3000;

interface Finger {
  move(event: PointerEvent): void;
  lift(): void;
}

export class Touch {
  private readonly stick = element("stick", HTMLDivElement);
  private readonly fingers = new Map<number, Finger>();

  constructor(
    private readonly game: Game,
    private readonly screen: Screen,
    changed: () => void,
  ) {
    const setTouch = (touch: boolean) => game.setTouch(document.body.classList.toggle("touch", touch));
    setTouch(matchMedia("(pointer: coarse)").matches);
    let taken = false;
    addEventListener("pointerdown", (event) => {
      setTouch(event.pointerType === "touch");
      taken = event.pointerType === "touch" && game.state().inMatch && !(event.target instanceof HTMLInputElement);
      if (!taken) return;
      event.preventDefault(); // Or the browser would follow it with a mouse's events.
      this.fingers.set(event.pointerId, this.land(event));
    });
    // Or a tap that leaves the match would go on to click whatever the front page has in that place.
    addEventListener("touchend", (event) => taken && event.cancelable && event.preventDefault(), { passive: false });
    addEventListener("pointermove", (event) => this.fingers.get(event.pointerId)?.move(event));
    for (const ending of ["pointerup", "pointercancel"] as const) {
      addEventListener(ending, (event) => {
        this.fingers.get(event.pointerId)?.lift();
        if (this.fingers.delete(event.pointerId)) changed();
      });
    }
  }

  private land(event: PointerEvent): Finger {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button) return this.press(button, event);
    if (!this.game.state().capturesMouse) return this.click(event);
    return event.clientX < innerWidth * 0.4 ? this.walk(event) : this.aim(event);
  }

  /** The thumb that fires can aim too. A phone opens its keyboard only as a finger lifts, so some act then. */
  private press(button: HTMLButtonElement, event: PointerEvent): Finger {
    const { action, key, onLift, lingers } = button.dataset;
    const set = (down: boolean) => (action ? this.game.act(action, down) : this.game.key(key ?? "", down, false));
    const release = () => {
      set(false);
      button.classList.remove("down");
    };
    if (onLift === undefined) set(true);
    button.classList.add("down");
    return {
      ...this.aim(event),
      lift: () => {
        if (onLift !== undefined) set(true);
        if (lingers === undefined) release();
        else setTimeout(release, event.timeStamp + LINGER_MS - performance.now());
      },
    };
  }

  /** In a menu a tap is a click, a drag sideways holds the button, as for a slider, and one up or down is the wheel. */
  private click(start: PointerEvent): Finger {
    let gesture: "tap" | "drag" | "scroll" = "tap";
    let notchY = start.clientY;
    const button = (down: boolean) => this.game.key("Mouse Left", down, false);
    this.screen.point(start);
    return {
      move: (event) => {
        if (gesture === "tap" && Math.abs(event.clientX - start.clientX) > NOTCH) {
          gesture = "drag";
          button(true);
        }
        if (gesture === "drag") return this.screen.point(event);
        for (; Math.abs(event.clientY - notchY) > NOTCH; notchY += Math.sign(event.clientY - notchY) * NOTCH) {
          gesture = "scroll";
          tap(this.game, event.clientY < notchY ? "Wheel Down" : "Wheel Up");
        }
      },
      lift: () => {
        if (gesture === "tap") button(true);
        button(false);
      },
    };
  }

  private aim({ clientX }: PointerEvent): Finger {
    const move = (event: PointerEvent) => {
      this.game.turn((event.clientX - clientX) * COUNTS_PER_PIXEL);
      clientX = event.clientX;
    };
    return { move, lift: () => undefined };
  }

  private walk(start: PointerEvent): Finger {
    const style = this.stick.style;
    const tilt = (x: number, y: number) => {
      const scale = 1 / Math.max(Math.hypot(x, y), STICK_REACH);
      this.game.tilt(0, x * scale);
      this.game.tilt(1, y * scale);
      style.setProperty("--tilt", `${x * scale * STICK_REACH}px ${y * scale * STICK_REACH}px`);
    };
    Object.assign(style, { left: `${start.clientX}px`, top: `${start.clientY}px` });
    return {
      move: (event) => tilt(event.clientX - start.clientX, event.clientY - start.clientY),
      lift: () => {
        tilt(0, 0);
        Object.assign(style, { left: "", top: "" });
      },
    };
  }
}
