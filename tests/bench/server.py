"""Prints the server's figures beside their targets and the baselines of the same run. It needs Linux, two idle cores
and about five minutes. The exit status is 1 if a target is missed."""

import argparse
import json
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from flood import Flood
from load import BIN, RAMP_S, Run, fight, serve

BENCH = Path(__file__).resolve().parent
MOST_PLAYERS = [2000, 1750, 1500, 1250]


@dataclass
class Bench:
    folder: Path
    seed: int
    seconds: int
    missed: int = 0

    def show(self, label: str, value: float, note: str = "", most: float | None = None, least: float = 0) -> None:
        target = f"at most {most:,.4g}" if most is not None else f"at least {least:,.4g}" if least else ""
        met = least <= value <= (value if most is None else most)
        self.missed += not met
        print(f"  {label:<38}{value:>9,.4g}  {target:<16}{'' if met else 'MISSED':<8}{note}".rstrip(), flush=True)

    def hall(self, side: int) -> str:
        grid = self.folder / "hall.txt"
        grid.write_text("\n".join(["#" * side, *["#" + "." * (side - 2) + "#"] * (side - 2), "#" * side, ""]))
        return str(grid)

    def rooms(self, side: int) -> str:
        grid, tour = self.folder / "rooms.txt", self.folder / "tour.txt"
        subprocess.run([sys.executable, BENCH / "make_scene.py", str(self.seed), str(side), grid, tour], check=True)
        return str(grid)


def play(arena: str, count: int, seconds: int, latency_ms: int = 0) -> Run:
    with serve("--map", arena, "--warm-up", "0s") as server:
        return fight(server, count, seconds, latency_ms)


def udp_floor(count: int) -> float:
    return float(json.loads(subprocess.check_output([BIN / "udp-floor", str(count)]))["cpu_us_per_client_tick"])


def ddnet() -> dict[str, float]:
    for _ in range(2):
        run = subprocess.run([BENCH / "ddnet/measure.sh", "64", "50"], stdout=subprocess.PIPE, check=False)
        if run.returncode == 0:
            return dict(json.loads(run.stdout))
    raise RuntimeError(f"there was no valid measurement of DDNet. {run.stdout.decode()}")


def show_service(bench: Bench, run: Run) -> None:
    bench.show("Bots lost", run.lost, most=0)
    bench.show("Snapshots a second", run.bots["snapshots_per_client_s"],
               f"worst client {run.bots['snapshots_per_client_s_worst']:.1f}", least=59)


def against_ddnet(bench: Bench) -> None:
    print("64 bots in an open 32x32 arena. DDNet plays a richer game, and does not encrypt.")
    run = play(bench.hall(32), 64, 10)
    peer = ddnet()
    cpu = peer["cpu_us_per_client_snapshot"]
    bench.show("CPU per client per snapshot, us", run.us_per_snapshot,
               f"DDNet {cpu:.1f}, which is {cpu / run.us_per_snapshot:.1f}x", most=cpu / 8)
    bench.show("Peak memory, MiB", run.peak_mib, f"DDNet {peer['rss_mib']:.0f}", most=20)
    sent = run.bots["visible_players_mean"]
    note = f"{sent:.1f} players; DDNet {peer['down_bytes_per_snapshot']:,.0f} for {peer['visible_players']:.1f}"
    bench.show("Bytes a snapshot", run.bots["snapshot_bytes_mean"], note, most=100 + 3.25 * sent)
    show_service(bench, run)
    far = play(bench.hall(32), 64, 10, latency_ms=150).bots
    sent = far["visible_players_mean"]
    bench.show("Bytes a snapshot at 150 ms", far["snapshot_bytes_mean"], f"{sent:.1f} players", most=130 + 4 * sent)


def thousand(bench: Bench) -> None:
    for name, arena in [("256x256 rooms", bench.rooms(256)), ("sprawl", "sprawl")]:
        print(f"1,024 bots on {name}, for {bench.seconds} s, with the stock socket buffer")
        before, run, after = udp_floor(1024), play(arena, 1024, bench.seconds), udp_floor(1024)
        floor = (before + after) / 2
        bench.show("CPU per client per snapshot, us", run.us_per_snapshot, most=1.75 * floor,
                   note=f"{run.us_per_snapshot / floor:.2f}x udp-floor ({before:.2f} before, {after:.2f} after)")
        bench.show("Tick p99, ms", run.tick_p99_ms, "rounded up to its bucket", most=12)
        bench.show("Peak memory, MiB", run.peak_mib, most=128)
        bench.show("Datagrams that overflowed, %", 100 * run.socket_drops / (1024 * 60 * (RAMP_S / 2 + bench.seconds)),
                   "the next one repeats their commands")
        bench.show("Players a snapshot", run.bots["visible_players_mean"])
        bench.show("Bytes a snapshot", run.bots["snapshot_bytes_mean"])
        bench.show("The bots' CPU, % of a core", run.bots["tester_cpu_percent"], most=100)
        show_service(bench, run)


def scaling(bench: Bench) -> None:
    print("CPU per client per snapshot in us, with one bot for each room")
    costs = []
    for count, side in [(64, 64), (256, 128), (1024, 256)]:
        costs.append(play(bench.rooms(side), count, 6).us_per_snapshot)
        bench.show(f"{count:,} bots", costs[-1])
    bench.show("The dearest over the cheapest", max(costs) / min(costs), most=1.5)


def stress(bench: Bench) -> None:
    print("1,024 bots join at once, and the map changes under them")
    with serve("--map", bench.rooms(256), "--map", "sprawl", "--warm-up", "0s", "--time-limit", "6s",
               "--results-time", "1s") as server:
        run = fight(server, 1024, 11, ramp_s=0)
        bench.show("The slowest join, s", run.bots["join_ms_max"] / 1000, most=5)
        bench.show("Changes of map", server.log.read_text().count("map=sprawl"), least=1)
        bench.show("Bots lost", run.lost, most=0)
    print("1,024 bots in one open 48x48 hall")
    run = play(bench.hall(48), 1024, 8)
    bench.show("Bots lost", run.lost, most=0)
    bench.show("Snapshots a second", run.bots["snapshots_per_client_s"], describe(run))


def describe(run: Run) -> str:
    return (f"{run.bots['visible_players_mean']:.0f} players each, tick p99 {run.tick_p99_ms:g} ms, CPU of the server "
            f"{100 * run.core_share:.0f}% and of the bots {run.bots['tester_cpu_percent']:.0f}%")


def abuse(bench: Bench) -> None:
    print("64 bots, under a flood and with 1,000 idle TCP connections")
    resource.setrlimit(resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with serve("--map", "foundry", "--warm-up", "0s") as server, ThreadPoolExecutor() as pool, ExitStack() as idle:
        playing = pool.submit(fight, server, 64, 30)
        time.sleep(RAMP_S - 1)
        flooding = pool.submit(Flood(server.port).run, 50_000, 31)
        for _ in range(1000):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=10))
        time.sleep(3)
        joins = [subprocess.run([BIN / "gridfire-bots", f"{scheme}127.0.0.1:{server.port}", "--count=1", "--ramp=0",
                                 "--duration=1s"], capture_output=True, check=False) for scheme in ("", "ws://")]
        # By now the match's history, which spectators trail, has its full length and room for the newcomers.
        time.sleep(11)
        early = server.peak_mib()
        run = playing.result()
        bench.show("Hostile datagrams a second", flooding.result(), least=49_500)
        bench.show("Newcomers who joined, by UDP and TCP", sum(join.returncode == 0 for join in joins), least=2)
        bench.show("Growth of memory in the last half, MiB", run.peak_mib - early, f"to {run.peak_mib:.1f}", most=1)
        bench.show("The worst client's snapshots a second", run.bots["snapshots_per_client_s_worst"], least=59)
        bench.show("Bots lost", run.lost, describe(run), most=0)


def capacity(bench: Bench) -> None:
    print("The most bots that get 59 snapshots a second with none lost, on 360x360 rooms. The goal is 2,000.")
    for count in MOST_PLAYERS:
        run = play(bench.rooms(360), count, 8)
        rate = run.bots["snapshots_per_client_s"]
        if run.lost == 0 and rate >= 59:
            return bench.show("Bots", count, describe(run))
        print(f"  Not {count:,}: {run.lost:.0f} lost, {rate:.1f} a second, {describe(run)}", flush=True)


def start(bench: Bench) -> None:
    print("From starting the server until it listens")
    with serve("--bots", 8) as server:
        bench.show("The default map, s", server.ready_s, most=0.1)
        time.sleep(1)
        bench.show("  With no one on it, % of a core", 100 * server.core_share(5), most=0.1)
    for side, limit_s in [(512, 1), (2048, 5)]:
        with serve("--map", bench.rooms(side)) as server:
            bench.show(f"{side:,}x{side:,} rooms, s", server.ready_s, most=limit_s)
            bench.show("  Peak memory, MiB", server.peak_mib(), most=1024)


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part for part in [start, against_ddnet, thousand, scaling, stress, abuse, capacity]
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=list(PARTS), help="run this part; may be repeated")
    parser.add_argument("--seconds", type=int, default=60, help="the length of the two long runs")
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000), help="for the maps; new each time")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments.seed, arguments.seconds)
        print(f"The server, with maps of seed {bench.seed}. Every bot fights, and every link is encrypted.")
        for name in arguments.only or PARTS:
            try:
                PARTS[name](bench)
            except (RuntimeError, OSError) as error:
                print(f"  FAILED: {error}", flush=True)
                bench.missed += 1
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
