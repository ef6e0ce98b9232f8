"""Points a real Prometheus, promtool and gamedig at a server with players, and runs each of the dashboard's queries."""

import json
import math
import re
import socket
import subprocess
import tempfile
import time
import urllib.parse
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BIN = ROOT / "build/release/bin"
MONITORING = ROOT / "docker/monitoring"
NAME = 'Friday "night" <b>'


def start(stack: ExitStack, log: Path, *command: str | Path) -> None:
    process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL,
                                                   stderr=stack.enter_context(log.open("w"))))
    stack.callback(process.terminate)


def wait_until(what: str, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not done():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.5)


def get(url: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as response:
        return bytes(response.read())


def start_prometheus(stack: ExitStack, scratch: Path, ops: str) -> str:
    config = scratch / "prometheus.yaml"
    config.write_text((MONITORING / "prometheus.yaml").read_text().replace("server:27701", ops))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    log = scratch / "prometheus.log"
    start(stack, log, "prometheus", f"--config.file={config}", f"--storage.tsdb.path={scratch / 'data'}",
          f"--web.listen-address={address}")
    wait_until("Prometheus", lambda: "ready to receive" in log.read_text())
    return address


def check_dashboard(prometheus: str) -> int:
    def has_data(query: str) -> bool:
        query = query.replace("$server", ".+").replace("$__rate_interval", "20s")
        answer = json.loads(get(f"http://{prometheus}/api/v1/query?{urllib.parse.urlencode({'query': query})}"))
        values = [float(series["value"][1]) for series in answer["data"]["result"]]
        return bool(values) and all(map(math.isfinite, values))

    panels = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
    queries = [target["expr"] for panel in panels for target in panel["targets"]]
    for query in queries:
        wait_until(query, lambda: has_data(query))
    return len(queries)


def check_gamedig(game: str) -> None:
    folder = ROOT / "build/gamedig"
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, "gamedig@5.3.3"], check=True)
    seen = json.loads(subprocess.check_output(
        [folder / "node_modules/.bin/gamedig", "--type", "protocol-valve", "--givenPortOnly", game]))
    assert (seen["name"], seen["map"], seen["maxplayers"]) == (NAME, "foundry", 64), seen
    assert sorted(player["name"] for player in seen["players"]) == ["bot-1", "bot-2", "bot-3"], seen


def main() -> None:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        log = scratch / "server.log"
        start(stack, log, BIN / "gridfire-server", "--bind=127.0.0.1", "--port=0", "--map=foundry", "--name", NAME,
              "--state-dir", scratch)
        wait_until("the server", lambda: " listening " in log.read_text())
        ops, game = re.findall(r"(?:url=http://|listening address=)([\d.:]+)", log.read_text())
        start(stack, scratch / "bots.log", BIN / "gridfire-bots", game, "--count=3", "--duration=5m")
        wait_until("the bots", lambda: log.read_text().count(" join ") == 3)
        subprocess.run(["promtool", "check", "metrics"], input=get(f"http://{ops}/metrics"), check=True)
        queries = check_dashboard(start_prometheus(stack, scratch, ops))
        check_gamedig(game)
    print(f"monitoring: passed, with data for {queries} queries")


if __name__ == "__main__":
    main()
