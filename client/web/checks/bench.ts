// Prints the page's figures as JSON, for tests/bench/browser.py.

import { setTimeout as sleep } from "node:timers/promises";
import { browser, visit } from "./browser.js";
import { scratchFile, startRelay, startServer, startWitness } from "./programs.js";

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** In the page: from the click to the frame after the first that shows the match. */
function clickToPlay(): Promise<number> {
  const start = performance.now();
  document.getElementById("play")?.click();
  return new Promise((resolve) => {
    const look = () => {
      if (document.body.dataset.phase === "playing") requestAnimationFrame(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** In the page. */
async function framesEachSecond(): Promise<number> {
  const frame = () => new Promise<number>((resolve) => requestAnimationFrame(resolve));
  const start = await frame();
  let [frames, now] = [0, start];
  for (; now - start < 5000; frames++) now = await frame();
  return (1000 * frames) / (now - start);
}

/** With nothing cached, and a click the moment that the button works. */
async function match() {
  const relay = await startRelay((await startServer("--bots", "8")).port);
  const page = await visit(relay.url, { viewport: { width: 1920, height: 1080 } });
  const load_ms = await page.evaluate(() => performance.now());
  const click_to_play_ms = await page.evaluate(clickToPlay);
  const transferred_bytes = relay.bytesDown();
  await sleep(3000);
  await Promise.all(["KeyW", "ArrowRight", "Space"].map((key) => page.keyboard.down(key)));
  const frames_per_s = await page.evaluate(framesEachSecond);
  await page.close();
  return { load_ms, click_to_play_ms, transferred_bytes, frames_per_s };
}

/** How long a key takes to show on a UDP client: just before each 300 ms stall, and from 0.8 s after it. */
async function stalls() {
  const { port } = await startServer("--map", scratchFile("room.txt", "######\n#S..S#\n######\n"));
  const [sees, relay] = [startWitness(port), await startRelay(port)];
  const page = await visit(relay.url);
  await page.evaluate(clickToPlay);
  const delay = async () => {
    const before = await sees("the player");
    const start = performance.now();
    await page.keyboard.down("ArrowRight");
    await sees("them turn", (seen) => seen.degrees !== before.degrees);
    const taken = performance.now() - start;
    await page.keyboard.up("ArrowRight");
    return taken;
  };
  const [usual, after]: [number[], number[]] = [[], []];
  for (let stall = 0; stall < 3; stall++) {
    await sleep(3500);
    usual.push(await delay());
    await relay.stall(300);
    await sleep(800);
    after.push(await delay());
  }
  return { usual_delay_ms: median(usual), delay_after_stall_ms: median(after) };
}

console.log(JSON.stringify({ ...(await match()), ...(await stalls()) }));
await browser.close();
process.exit();
