// The canvas, and fullscreen.

import { element } from "./dom.js";
import type { Game, State } from "./engine.js";

/** Every pixel is drawn by one thread, so a denser screen gets a stretched picture. */
const MAX_PIXELS = 1920 * 1200;
const MAX_DENSITY = 2;

export class Screen {
  readonly canvas = element("picture", HTMLCanvasElement);
  private readonly context = this.canvas.getContext("2d", { alpha: false });
  private wantedFullscreen: boolean;

  constructor(private readonly game: Game) {
    this.wantedFullscreen = game.state().fullscreen;
  }

  draw(state: State): void {
    const { clientWidth, clientHeight } = this.canvas;
    const density = Math.min(devicePixelRatio, MAX_DENSITY, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)));
    const scale = (density * state.renderScale) / 100;
    const pixels = (length: number) => Math.min(Math.max(Math.round(length * scale) || 0, 64), 4096);
    const [width, height] = [pixels(clientWidth), pixels(clientHeight)];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const { buffer, byteOffset, length } = this.game.draw(width, height);
    this.context?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), width, height), 0, 0);
  }

  /** Tells the game which of its pixels the pointer is on. */
  point(event: MouseEvent): void {
    const scale = this.canvas.width / this.canvas.clientWidth;
    this.game.point(event.clientX * scale, event.clientY * scale);
  }

  /** Acts on a change of the player's setting. */
  follow(state: State): void {
    if (state.fullscreen !== this.wantedFullscreen) this.setFullscreen(state.fullscreen);
  }

  /** It takes a recent click or key, and an iPhone has none at all. Escape ends it, but does not change the setting. */
  setFullscreen(wanted: boolean): void {
    this.wantedFullscreen = wanted;
    this.game.setFullscreen(wanted);
    if (!document.fullscreenEnabled || wanted === (document.fullscreenElement !== null)) return;
    (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch((error: unknown) =>
      console.debug("fullscreen was refused", error),
    );
  }
}
