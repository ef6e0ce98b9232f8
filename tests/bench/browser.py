"""Prints the browser client's figures, and what its players cost the server. It needs Linux, two idle cores and about
two minutes. The exit status is 1 if a target is missed."""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import render
import server
from load import BIN, fight, serve

ROOT = Path(__file__).resolve().parents[2]
BROWSERS = 256


def frames(table: server.Bench) -> None:
    print("A 1920x1080 frame as WebAssembly, under Node", flush=True)
    scenes = render.Bench(BIN / "gridfire-map", table.folder, table.seed)
    grid, tour = scenes.scene(64)
    packed = table.folder / "packed.map"
    foundry = render.BENCH / "tours/foundry.txt"
    for label, arena, stops in [("64x64 grid", str(grid), tour), ("foundry", "foundry", foundry)]:
        subprocess.run([BIN / "pack-map", arena, packed], check=True)
        textbook, ours = render.fastest([scenes.textbook, grid, tour, "1920", "1080"],
                                        ["node", ROOT / "build/wasm/bin/frame-time.js", packed, stops])
        table.show(f"{label}, ms", ours.cpu, "the target is the native textbook raycaster", most=textbook.cpu)


def page(table: server.Bench) -> None:
    print("The page in Chromium, at 1920x1080 with no GPU", flush=True)
    figures = json.loads(subprocess.check_output(["npm", "--prefix", ROOT / "client/web", "run", "--silent", "bench"]))
    table.show("transferred, kB", figures["transferred_bytes"] / 1000, most=1500)
    table.show("from the link to the Play button, ms", figures["load_ms"])
    table.show("from Play to the match, ms", figures["click_to_play_ms"], most=1000)
    table.show("frames a second", figures["frames_per_s"], least=59)
    usual = figures["usual_delay_ms"]
    table.show("key to another player, ms", usual)
    table.show("the same 0.8 s after a 300 ms stall", figures["delay_after_stall_ms"], most=usual + 35)


def cost(table: server.Bench) -> None:
    print(f"{BROWSERS} fighting players, with all of the server's threads on one core", flush=True)
    for name, scheme in [("UDP", ""), ("WebSocket", "ws://")]:
        with serve("--map", "sprawl", "--warm-up", "0s") as running:
            run = fight(running, BROWSERS, table.seconds, scheme=scheme)
        table.show(f"{name}, us a player a tick", run.us_per_snapshot)
        table.show(f"{name}, share of the core", run.core_share, most=1)
        table.show(f"{name}, snapshots a second", run.bots["snapshots_per_client_s"], least=59)
        table.show(f"{name}, 99th percentile tick, ms", run.tick_p99_ms, most=16)
        table.show(f"{name}, players lost", run.lost, most=0)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        table = server.Bench(Path(folder), random.randrange(10**6), seconds=10)
        for part in (frames, page, cost):
            part(table)
    return 1 if table.missed else 0


if __name__ == "__main__":
    sys.exit(main())
