// The front page: what the server says of itself, the name and password, and the ways in.
// All that comes from outside is set as text, never as markup.

import { element, keep, recall } from "./dom.js";
import type { Game } from "./engine.js";

/** server.json. */
interface Poster {
  name: string;
  map: string;
  mode: string;
  people: number;
  bots: number;
  password: boolean;
  confidential: boolean;
}

const REFRESH_MS = 5000;

/** Nothing from a static host, or from a server that is down. */
async function fetchPoster(): Promise<Poster | undefined> {
  try {
    const poster = (await (await fetch("server.json")).json()) as Poster;
    return typeof poster.mode === "string" ? poster : undefined;
  } catch {
    return undefined;
  }
}

/** It leaves the address bar, where it would be seen in a stream or a screenshot, and lasts as long as the tab. */
function takeInvite(): string {
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  if (invite === null) return recall("sessionStorage", "invite");
  keep("sessionStorage", "invite", invite);
  history.replaceState(null, "", location.pathname + location.search);
  return invite;
}

/** By it the server gives a score back after a drop or a reload. Each tab is a player of its own. */
function identity(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const number = Number(recall("sessionStorage", "identity")) || (high >>> 11) * 2 ** 32 + low;
  keep("sessionStorage", "identity", String(number));
  return number;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function tell(text: string): void {
  element("trouble", HTMLParagraphElement).textContent = text;
}

export class Front {
  private readonly form = element("join", HTMLFormElement);
  private readonly name = element("name", HTMLInputElement);
  private readonly password = element("password", HTMLInputElement);
  private poster: Poster | undefined;
  private invite = takeInvite();
  readonly loaded = this.refresh();

  /** `entered` is called within the click that starts a match or a walk. */
  open(game: Game, entered: () => void): void {
    if (recall("localStorage", "preferences")) this.name.value ||= game.name();
    const enter = (start: () => void) => {
      tell("");
      start();
      entered();
    };
    const join = (spectate: boolean) => {
      const password = this.takesPassword() ? this.password.value : "";
      enter(() => game.join(this.name.value || this.name.placeholder, password, this.invite, identity(), spectate));
    };
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      join(false);
    });
    element("watch", HTMLButtonElement).addEventListener("click", () => join(true));
    for (const map of game.mapNames()) {
      const button = Object.assign(document.createElement("button"), { textContent: map, type: "button" });
      button.addEventListener("click", () => enter(() => game.explore(map)));
      element("arenas", HTMLDivElement).append(button);
    }
    addEventListener("hashchange", () => {
      this.invite = takeInvite();
      void this.refresh();
    });
    setInterval(() => {
      if (this.poster && !document.hidden && !game.state().inMatch) void this.refresh();
    }, REFRESH_MS);
    for (const button of this.form.querySelectorAll("button")) button.disabled = false;
  }

  /** The name may have been changed in the game's own settings. */
  showName(name: string): void {
    this.name.value = name === this.name.placeholder ? "" : name;
  }

  /** As the main button does. */
  start(): void {
    if (this.poster) this.form.requestSubmit();
    else document.querySelector<HTMLButtonElement>("#arenas button")?.click();
  }

  /** Both ends must hold the way to be safe. */
  private takesPassword(): boolean {
    return isSecureContext && this.poster?.password === true && this.poster.confidential;
  }

  private async refresh(): Promise<void> {
    const poster = (this.poster = (await fetchPoster()) ?? this.poster);
    document.body.dataset.server = poster ? "found" : "none";
    if (!poster) return;
    document.title = `${poster.name} · Gridfire`;
    element("server", HTMLHeadingElement).textContent = poster.name;
    const company = [count(poster.people, "player"), ...(poster.bots > 0 ? [count(poster.bots, "bot")] : [])];
    const facts = [poster.map, poster.mode.replaceAll("-", " "), ...company];
    element("facts", HTMLParagraphElement).textContent = facts.join(" · ");
    element("password-row", HTMLLabelElement).hidden = !this.takesPassword();
    element("note", HTMLParagraphElement).textContent = this.note(poster);
  }

  private note(poster: Poster): string {
    if (!poster.password) return "";
    if (this.invite) return "While your invite lasts, you need no password.";
    if (this.takesPassword()) return "";
    const why =
      location.protocol === "https:"
        ? "the server does not trust its proxy with passwords (see trusted-proxy)"
        : "a password is not safe without HTTPS";
    return `This game is private, and ${why}. Ask the host for an invite link.`;
  }
}
