// The first gamepad, polled each frame.

import type { Game } from "./engine.js";

/** In the order of the standard mapping. Its first three axes are the game's three sticks. */
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");

export class Pad {
  private readonly down = BUTTONS.map(() => false);
  private readonly tilts = [0, 0, 0];

  /** Outside a match, A or Start calls `start`. */
  constructor(
    private readonly game: Game,
    private readonly start: () => void,
  ) {}

  poll(inMatch: boolean): void {
    // Some browsers offer gamepads only in a secure context.
    const pad = (navigator as Partial<Navigator>).getGamepads?.().find((one) => one?.mapping === "standard");
    BUTTONS.forEach((name, index) => {
      const down = pad?.buttons[index]?.pressed ?? false;
      if (down === this.down[index]) return;
      this.down[index] = down;
      document.body.classList.add("pad");
      if (inMatch) this.game.key(`Pad ${name}`, down, false);
      else if (down && (name === "A" || name === "Start")) this.start();
    });
    this.tilts.forEach((before, stick) => {
      const tilt = pad?.axes[stick] ?? 0;
      if (inMatch && tilt !== before) this.game.tilt(stick, (this.tilts[stick] = tilt));
    });
  }
}
