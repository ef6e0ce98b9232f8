// Chromium, as the checks and the benchmark drive it. It can reach only loopback, under any name that ends in .test.

import { execFileSync } from "node:child_process";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-gpu",
  ],
});

/** Uncaught errors, breaches of the page's policy and dialogs, from every page. */
export const mishaps: string[] = [];

export async function visit(url: string, options: BrowserContextOptions = DESKTOP, prepare?: () => void) {
  const page = await (await browser.newContext({ ignoreHTTPSErrors: true, ...options })).newPage();
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("dialog", (dialog) => mishaps.push(`a dialog: ${dialog.message()}`));
  page.on("console", (line) => line.text().includes("Content Security Policy") && mishaps.push(line.text()));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  await page.waitForSelector("#arenas button");
  return page;
}

export async function reach(page: Page, phase: "front" | "playing" | "menu"): Promise<void> {
  await page.waitForSelector(`body[data-phase=${phase}]`, { state: "attached" });
}

export async function play(page: Page, name: string): Promise<void> {
  await page.fill("#name", name);
  await page.click("#play");
  await reach(page, "playing");
}

export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `build/screenshots/${name}.png` });
}
