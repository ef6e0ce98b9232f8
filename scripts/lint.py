"""Runs every linter on every source file. `./run lint` installs them and calls this."""

import argparse
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from include_graph import violations

BUILD = Path("build/release")
BASELINE = "tests/bench/textbook_raycaster.cpp"


def sources(*patterns: str) -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    return [name for name in subprocess.check_output(command, text=True).splitlines() if Path(name).exists()]


def passes(command: list[str]) -> bool:
    """Prints the command's output only if it fails."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def tidy_commands() -> list[list[str]]:
    built = {Path(entry["file"]).resolve() for entry in json.loads((BUILD / "compile_commands.json").read_text())}
    files = sorted((name for name in sources("*.cpp") if Path(name).resolve() in built), key=os.path.getsize)
    # The flags are for g++, and libstdc++ 12 calls functions that it has itself deprecated.
    tidy = ["clang-tidy-22", "-p", str(BUILD), "--quiet", "--extra-arg=-Wno-unknown-warning-option",
            "--extra-arg=-Wno-deprecated-declarations"]
    # The baseline has its own flags. client/web/bindings.cpp needs Emscripten, so `./run test --full` checks it.
    return [*([*tidy, name] for name in reversed(files)), [*tidy, BASELINE, "--", "-std=c++20"]]


def main() -> int:
    parser = argparse.ArgumentParser(prog="./run lint")
    parser.add_argument("--fix", action="store_true", help="reformat the C++ first")
    cpp = sources("*.h", "*.cpp")
    if parser.parse_args().fix:
        subprocess.run(["clang-format-16", "-i", *cpp], check=True)

    broken = [line for name in cpp for line in violations(Path(name))]
    print(*broken, sep="\n", end="\n" if broken else "")
    python = sources("*.py")
    commands = [
        ["clang-format-16", "--dry-run", "--Werror", *cpp],
        ["shellcheck", "--external-sources", "run", ".ci/run", *sources("*.sh")],
        ["flake8", "--max-line-length=120", *python],
        ["mypy", "--strict", "--cache-dir=build/mypy", *python],
        ["npm", "--prefix", "tests/bench/ddnet", "run", "--silent", "lint"],
        ["npm", "--prefix", "client/web", "run", "--silent", "lint"],
        *tidy_commands(),
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = len(broken) + list(pool.map(passes, commands)).count(False)
    print(f"lint: {len(cpp)} C++ files and {len(python)} Python files, {failed} problems")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
