"""Prints how soon the desktop client shows its menu or a match, and what it costs while idle. It needs Linux, Xvfb and
about a minute. The exit status is 1 if a target is missed."""

import mmap
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import server
from load import BIN, Process, serve

WIDTH, HEIGHT = 1920, 1080
# Colours as Xvfb stores them, and rows where nothing else has them: the menu's chosen item, and a match's ammunition.
MENU = (bytes.fromhex("249aff"), range(200, 900))
MATCH = (bytes.fromhex("ffffff00" * 4), range(970, 1030))


class Screen:
    """A display whose pixels are a file, so that looking at them costs next to nothing."""

    def __init__(self, folder: Path, number: str) -> None:
        self.environment = {**os.environ, "DISPLAY": f":{number}", "XDG_CONFIG_HOME": str(folder),
                            "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        with open(folder / "Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def wait_for(self, sign: tuple[bytes, range], shown: bool = True) -> None:
        colour, rows = sign
        start, stop = (len(self.pixels) - 4 * WIDTH * (HEIGHT - row) for row in (rows.start, rows.stop))
        for _ in range(6000):
            if (self.pixels.find(colour, start, stop) >= 0) == shown:
                return
            time.sleep(0.005)
        raise RuntimeError("the window did not change as expected")

    @contextmanager
    def client(self, sign: tuple[bytes, range], *options: str) -> Iterator[tuple[Process, float]]:
        """The client, and the seconds that it took to show the sign."""
        self.wait_for(sign, shown=False)
        started = time.monotonic()
        command = [str(BIN / "gridfire"), "--size", f"{WIDTH}x{HEIGHT}", *options]
        with subprocess.Popen(command, env=self.environment) as game:
            try:
                self.wait_for(sign)
                yield Process(game.pid), time.monotonic() - started
            finally:
                game.terminate()

    def hide_window(self) -> None:
        subprocess.run(["xdotool", "search", "--onlyvisible", "--name", "Gridfire", "windowunmap", "--sync"],
                       env=self.environment, check=True)


def measure(table: server.Bench, screen: Screen) -> None:
    print(f"The desktop client at {WIDTH}x{HEIGHT}, under Xvfb with no GPU", flush=True)
    with screen.client(MENU) as (game, seconds):
        table.show("From the start to the menu, s", seconds, most=0.3)
        time.sleep(3)
        table.show("The menu, % of a core", 100 * game.core_share(3), most=25)
        screen.hide_window()
        table.show("The same, hidden", 100 * game.core_share(3), most=2)
    with screen.client(MATCH, "--local") as (game, seconds):
        table.show("From --local to the match, s", seconds, most=1)
        time.sleep(3)
        screen.hide_window()
        table.show("That match, hidden, % of a core", 100 * game.core_share(3), most=10)
    for side, limit_s in [(512, 1), (2048, 5)]:
        lit = table.folder / "lit.toml"
        subprocess.run([BIN / "gridfire-map", "generate", "--size", str(side), "--seed", str(table.seed), "--out", lit],
                       check=True)
        for kind, arena in [("plain", table.rooms(side)), ("lit", str(lit))]:
            with serve("--map", arena) as host, screen.client(MATCH, f"127.0.0.1:{host.port}") as (game, seconds):
                table.show(f"Joining a {kind} {side:,}x{side:,} map, s", seconds,
                           f"the server took {host.ready_s:.2f} s and {host.peak_mib():.0f} MiB", most=limit_s)
                table.show("  Peak memory, MiB", game.peak_mib(), most=1024)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        table = server.Bench(Path(folder), random.randrange(10**6), seconds=0)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
            try:
                assert display.stdout
                measure(table, Screen(table.folder, display.stdout.readline().strip()))
            finally:
                display.terminate()
    return 1 if table.missed else 0


if __name__ == "__main__":
    sys.exit(main())
