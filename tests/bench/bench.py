"""Runs the benchmarks, each of which prints its figures beside their baselines. `./run bench` builds and calls this."""

import argparse
import subprocess
import sys
from pathlib import Path

BENCHMARKS = ["render", "desktop", "server", "browser"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measures the headline figures.")
    parser.add_argument("name", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; without one, all")
    names = parser.parse_args().name or BENCHMARKS
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark '{unknown[0]}'; there are {', '.join(BENCHMARKS)}")
    runs = [subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=False) for name in names]
    return 1 if any(run.returncode != 0 for run in runs) else 0


if __name__ == "__main__":
    sys.exit(main())
