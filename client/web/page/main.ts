// The page's entry point.

import load from "./engine.js";
import { Front, tell } from "./front.js";
import { Session } from "./session.js";

addEventListener("error", (event) => {
  document.body.dataset.phase = "front";
  document.exitPointerLock();
  tell(`The game has stopped: ${event.message}. Reload the page.`);
});

const front = new Front();
try {
  const [engine] = await Promise.all([load(), front.loaded]);
  // The game's own lettering, which would otherwise be fetched twice.
  document.fonts.add(new FontFace("Gridfire", engine.font().slice(), { weight: "bold" }));
  new Session(engine, front);
} catch (error) {
  console.error(error);
  tell("The game did not load. Reload the page, or try a newer browser: it needs WebAssembly with SIMD.");
}
