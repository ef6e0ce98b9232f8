"""Runs the real server on loopback, on a map that is a grid of walls and floor."""

import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "open sesame"
SIDE = 24  # Walls included. No two places are farther apart than a player can see.


def hall(side: int = SIDE, pillars: float = 0) -> list[str]:
    """A square room, in which that share of every other row is solid."""
    dice = random.Random(1)
    inside = range(side - 2)
    rows = ["".join("#" if y % 2 and dice.random() < pillars else "." for _ in inside) for y in inside]
    return ["#" * side, *(f"#{row}#" for row in rows), "#" * side]


class Server:
    def __init__(self, log: Path) -> None:
        self._log = log

    def logged(self, event: str, **fields: str) -> dict[str, str]:
        """Waits for such a line in the log."""
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            for line in self._log.read_text().split("\n")[:-1]:
                entry: dict[str, str] = json.loads(line) if line.startswith("{") else {}
                if entry.items() >= {"event": event, **fields}.items():
                    return entry
            time.sleep(0.01)
        raise TimeoutError(f"no {event} in the server's log:\n{self._log.read_text()}")


@contextmanager
def running(program: Path, grid: list[str]) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="gridfire-server-") as folder:
        map_file, log = Path(folder, "hall.txt"), Path(folder, "log")
        map_file.write_text("\n".join(grid) + "\n")
        # The long warm-up keeps a round from starting, which would move the players.
        flags = ["--bind", "127.0.0.1", "--port", "0", "--ops-port", "0", "--state-dir", f"{folder}/state",
                 "--map", str(map_file), "--password", PASSWORD, "--warm-up", "10m", "--log-format", "json"]
        env = {name: value for name, value in os.environ.items() if not name.startswith("GRIDFIRE_")}
        with log.open("w") as output, subprocess.Popen([str(program), *flags], stderr=output, env=env) as process:
            try:
                yield Server(log)
            finally:
                process.kill()
