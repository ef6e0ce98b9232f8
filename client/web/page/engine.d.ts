// What bindings.cpp exports. game.h describes each call.

export interface State {
  inMatch: boolean;
  hasPicture: boolean;
  capturesMouse: boolean;
  wantsText: boolean;
  fullscreen: boolean;
  renderScale: number;
  framesWanted: number;
}

/** What the game calls. Typed arrays, here and below, are views of its memory: use them at once. */
export interface Host {
  open(target: string): void;
  send(packet: Uint8Array<ArrayBuffer>): void;
  close(): void;
  trouble(text: string): void;
}

export interface Game {
  join(name: string, password: string, invite: string, identity: number, spectate: boolean): void;
  explore(map: string): void;
  mapNames(): string[];
  onOpen(): void;
  onMessage(packet: ArrayBuffer): void;
  onClose(reason: string): void;
  key(name: string, down: boolean, repeat: boolean): void;
  act(action: string, down: boolean): void;
  type(text: string): void;
  turn(counts: number): void;
  point(x: number, y: number): void;
  /** The sticks are 0 sideways, 1 backward and 2 turn. */
  tilt(stick: number, tilt: number): void;
  loseFocus(): void;
  setTouch(touch: boolean): void;
  setFullscreen(fullscreen: boolean): void;
  update(): void;
  work(): boolean;
  draw(width: number, height: number): Uint8Array<ArrayBuffer>;
  mix(frames: number): Float32Array;
  state(): State;
  name(): string;
  preferences(): string;
}

export interface Engine {
  Game: new (host: Host, kept: string) => Game;
  sampleRate: number;
  font(): Uint8Array<ArrayBuffer>;
}

export default function load(): Promise<Engine>;
