#!/usr/bin/env python3
"""Prints each rendering figure beside its baseline, from the same run and on scenes that no one has seen."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parent.parent
SCENE_SIDES = (24, 64, 256)
ROUNDS = 3
SPEED_WANTED = {"avx512": 8.0, "avx2": 5.0}

Command = list[str | Path]


@dataclass
class Timing:
    """Milliseconds a frame. The textbook raycaster reports CPU time, so that is what it is compared on."""

    cpu: float
    elapsed: float


def measure(command: Command) -> Timing:
    result = json.loads(subprocess.check_output(command))
    return Timing(result.get("cpu_ms_per_frame", result["ms_per_frame"]), result["ms_per_frame"])


def fastest(*commands: Command) -> list[Timing]:
    """The commands take turns, so that a drift in the machine's speed falls on all alike."""
    rounds = [[measure(command) for command in commands] for _ in range(ROUNDS)]
    return [Timing(min(run.cpu for run in runs), min(run.elapsed for run in runs)) for runs in zip(*rounds)]


def report(what: str, ours: float, baseline: str, theirs: float, wanted: float | None) -> bool:
    met = wanted is None or theirs / ours >= wanted
    target = "" if wanted is None else f" (target {wanted:g}x{'' if met else ', MISSED'})"
    print(f"{what:<34}{ours:7.3f} ms   {baseline:<11}{theirs:7.3f} ms  {theirs / ours:5.1f}x{target}", flush=True)
    return met


class Bench:
    def __init__(self, tool: Path, folder: Path, seed: int) -> None:
        self.tool = tool
        self.folder = folder
        self.random = random.Random(seed)
        self.textbook = folder / "textbook_raycaster"
        flags = ["-std=c++20", "-O3", "-march=native"]
        compiler = os.environ.get("CXX", "c++")
        subprocess.run([compiler, *flags, BENCH / "textbook_raycaster.cpp", "-o", self.textbook], check=True)

    def scene(self, side: int) -> tuple[Path, Path]:
        grid, tour = self.folder / "grid.txt", self.folder / "tour.txt"
        seed = self.random.randrange(10**9)
        subprocess.run([sys.executable, BENCH / "make_scene.py", str(seed), str(side), grid, tour], check=True)
        return grid, tour

    def tour(self, arena: str | Path, tour: Path, *options: str) -> Command:
        return [self.tool, "tour", arena, tour, "--size", "1920x1080", "--fov", "90", "--json", *options]

    def plain_grid(self, side: int) -> list[bool]:
        grid, tour = self.scene(side)
        best = json.loads(subprocess.check_output(self.tour(grid, tour, "--passes", "1")))["simd"]
        sets = [best, "avx2"] if best == "avx512" else [best]
        textbook, two_threads, *ours = fastest(
            [self.textbook, grid, tour, "1920", "1080"],
            self.tour(grid, tour, "--threads", "2"),
            *(self.tour(grid, tour, "--simd", name) for name in sets),
        )
        title = f"{side}x{side} grid"
        met = [report(f"{title}, {name}", ms.cpu, "textbook", textbook.cpu, SPEED_WANTED.get(name))
               for name, ms in zip(sets, ours)]
        return [*met, report(f"{title}, two threads", two_threads.elapsed, "one thread", ours[0].elapsed, 1.6)]

    def arenas(self) -> list[bool]:
        tours = sorted((BENCH / "tours").glob("[a-z]*.txt"))
        textbook, *ours = fastest(
            [self.textbook, *self.scene(24), "1920", "1080"], *(self.tour(tour.stem, tour) for tour in tours)
        )
        return [report(f"{tour.stem}, lit", ms.cpu, "textbook", textbook.cpu, 5) for tour, ms in zip(tours, ours)]

    def whole_frame(self) -> bool:
        """The client's whole frame in a fight of 64: network, interpolation, the picture, the weapon and the HUD."""
        textbook, ours = fastest([self.textbook, *self.scene(24), "1920", "1080"], [self.tool.with_name("frame-bench")])
        return report("A match of 64, with the HUD", ours.cpu, "textbook", textbook.cpu, 2)

    def first_frame(self, side: int, seconds_wanted: float) -> bool:
        """From starting the program to a picture of a generated map: reading it, baking its light and drawing."""
        arena = self.folder / "large.toml"
        seed = str(self.random.randrange(10**9))
        subprocess.run([self.tool, "generate", "--size", str(side), "--seed", seed, "--out", arena], check=True)
        x, y = re.findall(r"^spawns = \[\s*{ at = \[(\S+), (\S+)\]", arena.read_text(), re.MULTILINE)[0]
        at = f"{x},{y},0"
        start = time.monotonic()
        process = subprocess.Popen([self.tool, "render", arena, "--at", at, "--size", "64x36", "--out", f"{arena}.png"])
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - start
        if status != 0:
            sys.exit("gridfire-map render failed")
        mebibytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        met = seconds <= seconds_wanted and mebibytes <= 1024
        print(f"{f'{side}x{side} lit map, first frame':<34}{seconds:7.3f} s    {mebibytes} MiB"
              f" (target {seconds_wanted:g} s{'' if met else ', MISSED'})")
        return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tool", type=Path, default=ROOT / "build/release/bin/gridfire-map")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="to repeat an earlier run")
    arguments = parser.parse_args()
    print(f"Rendering at 1920x1080, on one thread unless stated. Seed {arguments.seed}.", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.tool, Path(folder), arguments.seed)
        met = [result for side in SCENE_SIDES for result in bench.plain_grid(side)]
        met += [*bench.arenas(), bench.whole_frame(), bench.first_frame(512, 1), bench.first_frame(2048, 5)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
