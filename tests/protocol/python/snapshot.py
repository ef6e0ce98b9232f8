"""Decoding a snapshot from its baseline. Doors, pickups and shots are left out."""

from dataclasses import dataclass
from typing import Any

import wire

CELL = 65536
REMOVED = -128

Position = tuple[float, float]  # In cells.


@dataclass(frozen=True)
class Snapshot:
    header: Any
    me: Any
    vitals: Any
    others: dict[int, Position]

    @property
    def position(self) -> Position:
        return self.me.x / CELL, self.me.y / CELL


EMPTY = Snapshot(header=None, me=None, vitals=None, others={})


def decode(packet: Any, baseline: Snapshot) -> Snapshot:
    others = dict(baseline.others)
    changed = int.from_bytes(wire.octets(packet.changed), "little")
    movers = [player for bit, player in enumerate(sorted(others)) if changed >> bit & 1]
    for player, move in zip(movers, packet.moves or [], strict=True):
        x, y = others.pop(player)
        if move.dx != REMOVED:
            others[player] = x + move.dx / 64, y + move.dy / 64
    for entry in packet.entries or []:
        others[entry.id] = packet.self.x // CELL + entry.x / 64, packet.self.y // CELL + entry.y / 64
    return Snapshot(packet.header, packet.self, packet.vitals or baseline.vitals, others)
