// The page in real Chromium, against the real server. Screenshots go to build/screenshots.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { browser, DESKTOP, mishaps, PHONE, play, reach, screenshot, visit } from "./browser.js";
import * as programs from "./programs.js";

const { eventually, startServer, startWitness } = programs;
const HOSTILE = "<img src=x onerror=alert(1)>";

/** One room, in which two players always see each other. */
const ROOM = programs.scratchFile("room.txt", "##########\n#S.......#\n#........#\n#.......S#\n##########\n");

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  programs.stopPrograms();
  assert.deepEqual(mishaps.splice(0), []);
});
after(() => browser.close());

async function told(page: Page, words: string): Promise<void> {
  await page.waitForSelector(`#trouble:has-text("${words}")`);
}

function framesSent(page: Page): Buffer[] {
  const frames: Buffer[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(Buffer.from(payload))));
  return frames;
}

test("a UDP player sees the browser's player move, and takes its shots", async () => {
  const server = await startServer("--map", ROOM, "--name", HOSTILE, "--warm-up", "0");
  const sees = startWitness(server.port);
  const relay = await programs.startRelay(server.port);
  const page = await visit(relay.url);
  assert.equal(await page.textContent("#server"), HOSTILE);
  await play(page, HOSTILE);
  assert.ok(relay.bytesDown() < 1_500_000, `${relay.bytesDown()} bytes were transferred`);
  await eventually("the pointer's lock", () => page.evaluate(() => document.pointerLockElement !== null));

  const spawned = await sees("the player");
  await page.keyboard.down("KeyW");
  await sees("them move", (seen) => Math.hypot(seen.x - spawned.x, seen.y - spawned.y) > 0.5);
  await page.keyboard.up("KeyW");
  let mouse = 0;
  const turn = (degrees: number) => page.mouse.move((mouse += Math.round(degrees / 0.06)), 300);
  await eventually("the aim to settle", async () => {
    await sleep(400);
    const { bearing, degrees } = await sees("the player");
    const error = ((bearing - degrees + 540) % 360) - 180;
    await turn(error);
    return Math.abs(error) < 6;
  });
  // Others know a facing only to a 32nd of a turn, so the rest is found by sweeping.
  await turn(-10);
  await page.mouse.down();
  await eventually("the damage", async () => {
    await turn(2);
    await sleep(700);
    return (await sees("the player")).health < 100;
  });
  await screenshot(page, "shooting");
  await sees("the kill", (seen) => seen.health === 0);
  await page.mouse.up();

  await page.keyboard.press("KeyT");
  await page.keyboard.type(`é ${HOSTILE}`);
  await page.keyboard.press("Enter");
  await page.keyboard.down("Tab");
  await sleep(1000);
  await screenshot(page, "hostile-name");
  assert.ok(server.admin("players").includes(HOSTILE));
  server.admin("kick", "1", HOSTILE);
  await told(page, HOSTILE);
  assert.equal(await page.locator("img").count(), 0);
});

test("the name and the settings are kept, and losing the lock opens the menu", async () => {
  const server = await startServer("--bots", "6", "--name", "Friday night");
  const page = await visit(server.url);
  await sleep(2000);
  await screenshot(page, "desktop-front");
  await play(page, "Ada");
  await sleep(1500);
  await screenshot(page, "desktop-match");
  await page.keyboard.press("KeyM");
  await page.evaluate(() => document.exitPointerLock());
  await reach(page, "menu");
  await screenshot(page, "desktop-menu");
  await page.keyboard.press("F11");
  await eventually("fullscreen", () => page.evaluate(() => document.fullscreenElement !== null));
  await page.reload();
  await page.waitForSelector("#arenas button");
  assert.equal(await page.inputValue("#name"), "Ada");
  assert.match(await page.evaluate(() => localStorage.getItem("gridfire.preferences") ?? ""), /^minimap off$/m);
});

test("a phone walks, turns and fires by touch", async () => {
  const server = await startServer("--map", ROOM, "--name", "Friday night");
  const sees = startWitness(server.port);
  const page = await visit(server.url, { ...PHONE, viewport: { width: 390, height: 844 } });
  await sleep(2000);
  await screenshot(page, "phone-front-upright");
  await page.setViewportSize(PHONE.viewport);
  await sleep(500);
  await screenshot(page, "phone-front");
  await page.tap("#play");
  await reach(page, "playing");
  const devtools = await page.context().newCDPSession(page);
  const drag = async (x: number, y: number, right: number, down: number) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    const touchPoints = [{ x: x + right, y: y + down }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
  };
  const lift = () => devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  const spawned = await sees("the player");
  await drag(120, 260, 0, -60);
  await sees("them move", (seen) => Math.hypot(seen.x - spawned.x, seen.y - spawned.y) > 0.5);
  await lift();
  await sleep(600);
  const { bearing, degrees } = await sees("the player");
  await drag(770, 260, (((bearing - degrees + 540) % 360) - 180) / 0.36, 0);
  await sees("the damage", (seen) => seen.hurts > 0);
  await screenshot(page, "phone-match");
  await lift();
  await page.tap("text=Scores");
  await sleep(700);
  await screenshot(page, "phone-scores");
  await page.tap("text=Chat");
  await page.waitForSelector("#typing:focus");
  await screenshot(page, "phone-chat");
  await page.keyboard.press("Enter");
  await page.tap("text=Menu");
  await reach(page, "menu");
  await screenshot(page, "phone-menu");

  // The tap on Leave must not go on to click what the front page has in that place.
  await page.evaluate(() => addEventListener("click", () => (document.body.dataset.clicked = "yes")));
  await page.touchscreen.tap(70, 169);
  await reach(page, "front");
  await sleep(500);
  assert.equal(await page.getAttribute("body", "data-clicked"), null);
});

test("a gamepad joins and walks", async () => {
  const server = await startServer("--map", ROOM);
  const sees = startWitness(server.port);
  const page = await visit(server.url);
  const hold = (axes: number[], pressed: boolean) =>
    page.evaluate((pad) => {
      navigator.getGamepads = () => [pad as unknown as Gamepad];
    }, { mapping: "standard", axes, buttons: [{ pressed }] });
  await hold([0, 0, 0], true);
  await reach(page, "playing");
  const spawned = await sees("the player");
  await hold([0, -1, 0], false);
  await sees("them move", (seen) => Math.hypot(seen.x - spawned.x, seen.y - spawned.y) > 0.5);
});

test("a player stays in through stalls, and in a tab with no frames and no timers", async () => {
  const server = await startServer("--bots", "4");
  const relay = await programs.startRelay(server.port);
  // Playwright keeps every page visible, so this does to the page the worst that a browser does to a hidden one.
  const page = await visit(relay.url, DESKTOP, () => {
    const [frame, interval] = [requestAnimationFrame, window.setInterval.bind(window)];
    const hidden = () => window.name === "hidden";
    window.requestAnimationFrame = (run) => frame((time) => (hidden() ? requestAnimationFrame(run) : run(time)));
    Object.assign(window, { setInterval: (run: () => void, ms: number) => interval(() => hidden() || run(), ms) });
  });
  const frames = framesSent(page);
  await play(page, "Ada");
  for (let stall = 0; stall < 3; stall++) await Promise.all([relay.stall(300), sleep(5000)]);

  await page.evaluate(() => (window.name = "hidden"));
  await sleep(1000);
  const [before, since] = [frames.length, Date.now()];
  await sleep(15_000);
  const eachSecond = (frames.length - before) / ((Date.now() - since) / 1000);
  assert.ok(eachSecond > 0.5 && eachSecond <= 4.1, `${eachSecond} messages a second`);
  await page.evaluate(() => (window.name = ""));
  await reach(page, "playing");
  assert.doesNotMatch(server.log(), /\bleave\b/);
});

test("over plain HTTP no password is sent, and an invite lets one in", async () => {
  const server = await startServer("--password", "sesame");
  const url = `http://game.test:${server.port}/`;
  const page = await visit(url);
  const frames = framesSent(page);
  assert.equal(await page.isVisible("#password"), false);
  await page.evaluate(() => Object.assign(document.getElementById("password") ?? {}, { value: "sesame" }));
  await page.click("#play");
  await told(page, "Ask for an invite link");
  await screenshot(page, "private");
  assert.ok(frames.length > 0 && !frames.some((frame) => frame.includes("sesame")));

  const invited = await visit(url + (/#invite=\w+/.exec(server.admin("invite"))?.[0] ?? ""));
  assert.equal(invited.url(), url);
  await play(invited, "Ada");
});

test("behind Caddy a password works, at a sub-path too", async () => {
  const server = await startServer("--password", "sesame", "--trusted-proxy", "127.0.0.1");
  for (const url of Object.values(await programs.startCaddy(server.port))) {
    const page = await visit(url);
    await page.fill("#password", "barley");
    await page.click("#play");
    await told(page, "The password is wrong");
    await page.fill("#password", "sesame");
    await play(page, "Ada");
    await page.close();
  }
});

test("a server that has gone is reported in plain words", async () => {
  const server = await startServer();
  const page = await visit(server.url);
  server.stop();
  await page.click("#play");
  await told(page, "The server did not answer");
});

test("a static host's page walks an arena, and cannot reach another's server", async () => {
  const page = await visit(await programs.startStaticHost());
  assert.equal(await page.isVisible("#play"), false);
  await sleep(2000);
  await screenshot(page, "static-front");
  await page.click("text=cloister");
  await reach(page, "playing");
  await page.keyboard.press("F1");
  await sleep(1500);
  await screenshot(page, "static-inspector");

  const { port } = await startServer();
  const closing = (url: string) =>
    new Promise<string>((end) => (new WebSocket(url).onclose = (why) => end(why.reason)));
  assert.match(await page.evaluate(closing, `ws://game.test:${port}/play`), /only from its own page/);
});
