"""Runs gridfire-server on one core and gridfire-bots on the others, and reads the server's cost from Linux."""

import json
import os
import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

BIN = Path(__file__).resolve().parents[2] / "build/release/bin"
STOCK_RECEIVE_BUFFER = 212992
RAMP_S = 4


def pinned(cores: Sequence[int], program: str, *arguments: object) -> list[str]:
    return ["taskset", "--cpu-list", ",".join(map(str, cores)), str(BIN / program), *map(str, arguments)]


@dataclass
class Process:
    pid: int

    def cpu_s(self) -> float:
        """Of all its threads, the kernel's work for them included."""
        threads = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def core_share(self, seconds: float) -> float:
        """Over the next so many seconds."""
        before, start = self.cpu_s(), time.monotonic()
        time.sleep(seconds)
        return (self.cpu_s() - before) / (time.monotonic() - start)

    def peak_mib(self) -> float:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


@dataclass
class Server(Process):
    port: int
    ops_port: int
    ready_s: float
    log: Path

    def socket_drops(self) -> int:
        rows = (line.split() for line in Path("/proc/net/udp").read_text().splitlines())
        return next(int(row[-1]) for row in rows if row[1] == f"0100007F:{self.port:04X}")

    def ticks_within(self) -> dict[float, float]:
        """How many ticks so far took at most so many milliseconds."""
        with closing(HTTPConnection("127.0.0.1", self.ops_port, timeout=10)) as connection:
            connection.request("GET", "/metrics")
            page = connection.getresponse().read().decode()
        buckets = re.findall(r'^gridfire_tick_seconds_bucket\{le="(.*)"\} (.*)', page, re.MULTILINE)
        return {1000 * float(bound): float(count) for bound, count in buckets}


@contextmanager
def serve(*options: object) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        ops_port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder, open(log := Path(folder, "log"), "wb") as output:
        command = pinned(sorted(os.sched_getaffinity(0))[:1], "gridfire-server", "--bind", "127.0.0.1", "--port", 0,
                         "--ops-port", ops_port, "--state-dir", folder, "--max-players", 2048, "--seed", 1,
                         "--receive-buffer", STOCK_RECEIVE_BUFFER, "--score-limit", 1_000_000, *options)
        started = time.monotonic()
        with subprocess.Popen(command, stderr=output) as process:
            try:
                while not (listening := re.search(r"127\.0\.0\.1:(\d+)/udp", log.read_text())):
                    if process.poll() is not None:
                        raise RuntimeError(f"the server did not start: {log.read_text()}")
                    time.sleep(0.002)
                yield Server(process.pid, int(listening[1]), ops_port, time.monotonic() - started, log)
            finally:
                process.terminate()


@dataclass
class Run:
    bots: dict[str, float]  # What gridfire-bots reported.
    core_share: float
    tick_p99_ms: float  # The upper bound of the histogram's bucket.
    peak_mib: float
    socket_drops: int

    @property
    def lost(self) -> float:
        """Bots that did not join, or did not stay."""
        return self.bots["requested"] - self.bots["connected"] + self.bots["dropped"]

    @property
    def us_per_snapshot(self) -> float:
        return 1e6 * self.core_share / (self.bots["connected"] * self.bots["snapshots_per_client_s"])


def fight(server: Server, count: int, seconds: int, latency_ms: int = 0, ramp_s: int = RAMP_S, scheme: str = "") -> Run:
    """The server is sampled just inside the time that the bots measure."""
    report = server.log.with_name("report.json")
    cores = sorted(os.sched_getaffinity(0))
    command = pinned(cores[1:] or cores, "gridfire-bots", f"{scheme}127.0.0.1:{server.port}", "--profile", "fight",
                     "--count", count, "--ramp", f"{ramp_s}s", "--duration", f"{seconds}s",
                     "--latency", f"{latency_ms}ms", "--seed", 1, "--threads", min(max(len(cores) - 1, 1), 4),
                     "--json", report)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as bots:
        time.sleep(ramp_s + 0.5)
        ticks_before = server.ticks_within()
        core_share = server.core_share(seconds - 1)
        ticks = {bound: total - ticks_before[bound] for bound, total in server.ticks_within().items()}
        # The bots all leave at once, which is not part of the load.
        drops = server.socket_drops()
        complaints = bots.communicate()[1]
    figures = json.loads(report.read_text()) if report.exists() else {}
    if not figures.get("snapshots_per_client_s"):
        raise RuntimeError(f"no bot played: {complaints}")
    p99 = min(bound for bound, within in ticks.items() if within >= 0.99 * max(ticks.values()))
    return Run(figures, core_share, p99, server.peak_mib(), drops)
