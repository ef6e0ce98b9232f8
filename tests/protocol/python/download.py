"""Fetching a stage's map."""

import zlib
from typing import Any

import wire

BLOCK_BYTES = 512
BLOCKS_A_PACKET = 8


def fnv1a(data: bytes) -> int:
    value = 0xCBF29CE484222325
    for byte in data:
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


class Download:
    def __init__(self, stage: Any) -> None:
        self._hash = stage.map
        self._blocks = [b""] * -(-stage.mapBytes // BLOCK_BYTES)

    def wanted(self) -> list[int]:
        """The first few missing blocks. There are none once the map is whole."""
        return [number for number, block in enumerate(self._blocks) if not block][:BLOCKS_A_PACKET]

    def receive(self, block: Any) -> None:
        if block.map == self._hash:
            self._blocks[block.number] = wire.octets(block.bytes)

    def data(self) -> bytes:
        return b"".join(self._blocks)

    def map(self) -> Any:
        return wire.decode("Map", zlib.decompress(self.data()[4:]))
