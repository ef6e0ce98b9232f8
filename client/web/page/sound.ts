// Plays what the game mixes, as short buffers laid end to end. An AudioWorklet would need a secure context.

import type { Game } from "./engine.js";

/** In seconds: how far ahead the sound is mixed. A longer gap between frames is heard. */
const LEAD = 0.07;

export class Sound {
  private context: AudioContext | undefined;
  private next = 0; // The first sample that is not yet mixed.

  constructor(
    private readonly game: Game,
    private readonly sampleRate: number,
  ) {}

  /** A browser allows it only on a click, a touch or a key. */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: this.sampleRate, latencyHint: "interactive" });
    if (this.context.state !== "running") void this.context.resume();
  }

  feed(): void {
    const context = this.context;
    if (context?.state !== "running") return;
    const now = Math.ceil(context.currentTime * this.sampleRate);
    if (this.next < now) this.next = now + this.sampleRate / 100;
    const frames = now + Math.round(LEAD * this.sampleRate) - this.next;
    if (frames < 256) return;

    const stereo = this.game.mix(frames);
    const buffer = context.createBuffer(2, frames, this.sampleRate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      for (let i = 0; i < frames; i++) samples[i] = stereo[2 * i + channel] ?? 0;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.next / this.sampleRate);
    this.next += frames;
  }
}
