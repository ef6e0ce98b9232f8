// The real programs, and stand-ins for what lies between them and a browser. All of it stays on loopback.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** From the source folder, where the checks are run. */
const BIN = "build/release/bin";
const PAGE = "build/wasm/page";

const folder = mkdtempSync(path.join(tmpdir(), "gridfire-"));
const children: ChildProcess[] = [];
process.on("exit", () => {
  stopPrograms();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function stopPrograms(): void {
  for (const child of children.splice(0)) child.kill("SIGKILL");
}

function start(command: string, args: string[], env: Record<string, string> = {}) {
  const child = spawn(command, args, { env: { ...process.env, ...env } });
  children.push(child);
  return child;
}

export async function eventually<Value>(what: string, find: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(5)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`timed out waiting for ${what}`);
}

export function scratchFile(name: string, text: string): string {
  writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

export async function startServer(...options: string[]) {
  const state = ["--state-dir", mkdtempSync(path.join(folder, "state-"))];
  const child = start(`${BIN}/gridfire-server`, ["--bind", "127.0.0.1", "--port", "0", ...state, ...options]);
  let log = "";
  child.stderr.on("data", (text: Buffer) => (log += text.toString()));
  const port = Number(await eventually("the server", () => /127\.0\.0\.1:(\d+)\/udp/.exec(log)?.[1]));
  return {
    port,
    url: `http://localhost:${port}/`,
    log: () => log,
    stop: () => child.kill("SIGKILL"),
    admin: (...words: string[]) =>
      execFileSync(`${BIN}/gridfire-server`, ["admin", ...state, ...words], { encoding: "utf8" }),
  };
}

/** A line from tests/web/witness.cpp. The place and the angles are those of the player whom it sees. */
interface Sighting {
  health: number;
  hurts: number;
  x: number;
  y: number;
  degrees: number;
  bearing: number;
}

/** Joins by UDP, and returns a way to wait for what it sees. */
export function startWitness(port: number) {
  let latest: Sighting | undefined;
  createInterface(start(`${BIN}/witness`, [String(port)]).stdout).on("line", (line) => {
    latest = JSON.parse(line) as Sighting;
  });
  return (what: string, holds: (seen: Sighting) => boolean = () => true) =>
    eventually(`the witness to see ${what}`, () => (latest && holds(latest) ? latest : undefined));
}

async function listen(server: net.Server): Promise<number> {
  await new Promise<void>((listening) => server.unref().listen(0, "127.0.0.1", listening));
  return (server.address() as net.AddressInfo).port;
}

/** A TCP relay that counts what comes down, and can hold both directions still. */
export async function startRelay(port: number) {
  let flowing = Promise.resolve();
  let bytesDown = 0;
  const relay = net.createServer({ noDelay: true }, (browser) => {
    const server = net.connect({ host: "127.0.0.1", port, noDelay: true });
    server.on("data", (bytes: Buffer) => (bytesDown += bytes.length));
    for (const [from, to] of [[browser, server], [server, browser]] as const) {
      from.on("data", (bytes: Buffer) => void flowing.then(() => to.write(bytes)));
      from.on("close", () => void flowing.then(() => to.end())).on("error", () => to.destroy());
    }
  });
  return {
    url: `http://localhost:${await listen(relay)}/`,
    bytesDown: () => bytesDown,
    stall: (ms: number) => (flowing = sleep(ms)),
  };
}

/** Serves the page's files under /games/, with no game server behind them. */
export async function startStaticHost(): Promise<string> {
  const types: Record<string, string> = {
    ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
  };
  const host = http.createServer((request, response) => {
    const name = request.url?.replace("/games/", "") || "index.html";
    const type = types[path.extname(name)];
    if (type) response.writeHead(200, { "content-type": type }).end(readFileSync(path.join(PAGE, path.basename(name))));
    else response.writeHead(404).end();
  });
  return `http://static.test:${await listen(host)}/games/`;
}

/** Caddy with a certificate of its own making: as the compose profile runs it, and at the documented sub-path. */
export async function startCaddy(upstream: number) {
  const probe = net.createServer();
  const port = await listen(probe);
  probe.close();
  const config = scratchFile("Caddyfile", `{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
  }
  import ${path.resolve("docker/Caddyfile")}
  site.test:${port} {
    redir /gridfire /gridfire/
    handle_path /gridfire/* {
      reverse_proxy 127.0.0.1:${upstream}
    }
  }`);
  const caddy = start("caddy", ["run", "--config", config], {
    DOMAIN: `game.test:${port}`, UPSTREAM: `127.0.0.1:${upstream}`, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder,
  });
  let log = "";
  caddy.stderr.on("data", (text: Buffer) => (log += text.toString()));
  await eventually("Caddy's certificates", () => log.split("certificate obtained successfully").length > 2);
  return { domain: `https://game.test:${port}/`, subPath: `https://site.test:${port}/gridfire` };
}
