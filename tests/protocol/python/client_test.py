"""Plays on the real server with a client written from docs/protocol.md and the schemas alone.

Usage: client_test.py PATH_TO_GRIDFIRE_SERVER [unittest's options]

Progress is measured in the server's ticks and commands, never by the clock, so a busy machine only slows it.
"""

import math
import socket
import sys
import time
import unittest
from collections.abc import Callable
from pathlib import Path

import real_server
import wire
from channel import Channel
from client import FORWARD, Client
from download import BLOCK_BYTES, fnv1a
from snapshot import Snapshot

TICKS_A_SECOND = 60
PATIENCE_SECONDS = 20


class ClientTest(unittest.TestCase):
    program: Path

    def setUp(self) -> None:
        self.clients: list[Client] = []
        self.host(real_server.hall())

    def host(self, grid: list[str]) -> None:
        self.server = self.enterContext(real_server.running(self.program, grid))
        self.listening = self.server.logged("listening")

    def connect(self) -> Channel:
        port = int(self.listening["address"].removeprefix("127.0.0.1:").removesuffix("/udp"))
        udp = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        udp.connect(("127.0.0.1", port))
        return Channel(udp)

    def join(self, name: str, password: str = real_server.PASSWORD) -> Client:
        """A client that is in play, or has been refused."""
        client = Client(self.connect(), name, password)
        self.clients.append(client)
        self.play_until(lambda: client.alive or client.farewell)
        return client

    def play_until(self, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            self.assertLess(time.monotonic(), deadline, "waited too long")
            time.sleep(1 / TICKS_A_SECOND)
            for client in self.clients:
                client.tick()

    def play(self, client: Client, commands: int) -> Snapshot:
        """Plays until the server has applied at least that many more of the client's commands."""
        last = client.latest.header.applied + commands
        self.play_until(lambda: client.latest.header.applied >= last)
        return client.latest

    def run_toward_the_middle(self, client: Client) -> None:
        x, y = client.latest.position
        middle = real_server.SIDE / 2
        client.facing = round(math.atan2(middle - y, middle - x) / math.tau * 65536) % 65536
        client.buttons = FORWARD

    def test_the_fingerprint_is_the_one_in_the_log(self) -> None:
        self.assertEqual(self.connect().fingerprint, self.listening["fingerprint"])

    def test_joining_puts_a_player_in_play(self) -> None:
        ada = self.join("Ada")
        self.assertTrue(ada.alive)
        self.assertFalse(ada.stage.spectating)
        self.server.logged("join", name="Ada")

    def test_the_map_has_the_stages_hash_and_the_files_cells(self) -> None:
        grid = real_server.hall(side=64, pillars=0.3)  # An empty hall would fit in one block.
        self.host(grid)
        ada = self.join("Ada")
        assert ada.download
        self.assertGreater(ada.stage.mapBytes, BLOCK_BYTES)
        self.assertEqual(fnv1a(ada.download.data()), ada.stage.map)
        hall = ada.download.map()
        self.assertEqual((hall.width, hall.height), (64, 64))
        self.assertEqual("".join(".#"[cell.kind] for cell in hall.cells), "".join(grid))

    def test_forward_runs_at_the_documented_speed(self) -> None:
        ada = self.join("Ada")
        self.run_toward_the_middle(ada)
        start = self.play(ada, commands=20)  # Enough to get up to speed.
        end = self.play(ada, commands=30)
        seconds = (end.header.applied - start.header.applied) / TICKS_A_SECOND
        angle = ada.facing / 65536 * math.tau
        self.assertAlmostEqual((end.position[0] - start.position[0]) / seconds, 4.5 * math.cos(angle), delta=0.05)
        self.assertAlmostEqual((end.position[1] - start.position[1]) / seconds, 4.5 * math.sin(angle), delta=0.05)

    def test_deltas_show_a_player_where_that_player_is(self) -> None:
        ada, bob = self.join("Ada"), self.join("Bob")
        ada_id = ada.latest.vitals.id
        self.play_until(lambda: ada_id in bob.latest.others and bob.names.get(ada_id) == "Ada")
        self.run_toward_the_middle(ada)
        self.run_toward_the_middle(bob)
        truth: dict[int, Snapshot] = {}
        deltas: dict[int, Snapshot] = {}

        def compared_enough_places() -> bool:
            truth.update({own.header.tick: own for own in ada.snapshots})
            deltas.update({view.header.tick: view for view in bob.snapshots if view.header.baselineAge})
            ticks = [tick for tick in truth.keys() & deltas.keys() if ada_id in deltas[tick].others]
            for tick in ticks:
                self.assertLess(math.dist(deltas[tick].others[ada_id], truth[tick].position), math.sqrt(2) / 64)
            return len({truth[tick].position for tick in ticks}) >= 30

        self.play_until(compared_enough_places)

    def test_a_wrong_password_gets_a_farewell(self) -> None:
        eve = self.join("Eve", password="a guess")
        self.assertIsNone(eve.stage)
        self.assertEqual(eve.farewell.reason, wire.named("Reason").WrongPassword)
        self.assertTrue(eve.farewell.text)

    def test_a_player_who_leaves_is_gone(self) -> None:
        ada, bob = self.join("Ada"), self.join("Bob")
        self.play_until(lambda: bob.latest.others)
        self.clients.remove(ada)
        ada.leave()
        self.play_until(lambda: not bob.latest.others)
        self.assertEqual(self.server.logged("leave", name="Ada")["reason"], "quit")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    ClientTest.program = Path(sys.argv.pop(1)).resolve(strict=True)
    unittest.main()
