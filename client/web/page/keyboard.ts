// Keys by their place, and text by way of a field, so that layouts and input methods work.

import { element } from "./dom.js";
import type { Game, State } from "./engine.js";

/** Where a key's name in the game is not just its code with spaces. */
const RENAMED: Record<string, string> = {
  Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]", Semicolon: ";", Quote: "'", Backquote: "`", Comma: ",",
  Period: ".", Slash: "/", IntlBackslash: "<", ContextMenu: "Menu",
  ControlLeft: "Left Ctrl", ControlRight: "Right Ctrl", ShiftLeft: "Left Shift", ShiftRight: "Right Shift",
  AltLeft: "Left Alt", AltRight: "Right Alt",
  NumpadDivide: "Keypad /", NumpadMultiply: "Keypad *", NumpadSubtract: "Keypad -", NumpadAdd: "Keypad +",
  NumpadDecimal: "Keypad .",
};

function keyName(code: string): string {
  const bare = code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "Keypad");
  return RENAMED[code] ?? bare.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

export function tap(game: Game, name: string): void {
  game.key(name, true, false);
  game.key(name, false, false);
}

export class Keyboard {
  private readonly field = element("typing", HTMLInputElement);

  /** `changed` is called after each key, while the browser still counts it as the player's own doing. */
  constructor(
    private readonly game: Game,
    private readonly changed: () => void,
  ) {
    addEventListener("keydown", (event) => this.onKey(event, true));
    addEventListener("keyup", (event) => this.onKey(event, false));
    addEventListener("blur", () => game.loseFocus());
    // A touch screen's keyboard rewrites words as it goes, so there the field is shown, and handed over whole.
    const typed = (event: Event) => {
      if (!(event instanceof InputEvent && event.isComposing) && !this.isShown()) this.handOver();
    };
    this.field.addEventListener("input", typed);
    this.field.addEventListener("compositionend", typed);
    this.field.addEventListener("blur", () => {
      if (this.isShown() && game.state().wantsText) tap(game, "Escape");
    });
  }

  follow(state: State): void {
    const wanted = state.inMatch && state.wantsText;
    if (wanted !== this.field.hidden) return;
    this.field.hidden = !wanted;
    this.field.value = "";
    if (wanted) this.field.focus();
  }

  private isShown(): boolean {
    return document.body.classList.contains("touch");
  }

  private handOver(): void {
    if (this.field.value) this.game.type(this.field.value);
    this.field.value = "";
  }

  private onKey(event: KeyboardEvent, down: boolean): void {
    const state = this.game.state();
    if (!state.inMatch || event.isComposing) return;
    if (state.wantsText) this.field.focus();
    if (event.key === "Enter") this.handOver();
    // With a modifier a key is the browser's too, and so are those that write or rub out text in the field.
    const writes = state.wantsText && !["Enter", "Escape", "Tab"].includes(event.key);
    if (!writes && !event.ctrlKey && !event.metaKey && event.code !== "F12") event.preventDefault();
    this.game.key(keyName(event.code || event.key), down, event.repeat);
    this.changed();
  }
}
