"""The reliable stream: Requests up and Notices down."""

import struct
from collections.abc import Iterator
from typing import Any

import wire

SLICE_BYTES = 256


class Stream:
    def __init__(self) -> None:
        self.received = 0
        self._unread = b""
        self._acknowledged = 0
        self._unacknowledged = b""

    def request(self, kind: str, **fields: Any) -> None:
        tag = getattr(wire.named("RequestBody"), kind)
        message = wire.encode(wire.make("Request", bodyType=tag, body=wire.make(kind, **fields)))
        self._unacknowledged += struct.pack("<H", len(message)) + message

    def outgoing(self) -> Any:
        """The Slice for the next packet, or None. Bytes go in every packet until they are acknowledged."""
        data = self._unacknowledged[:SLICE_BYTES]
        return wire.make("Slice", offset=self._acknowledged, bytes=data) if data else None

    def receive(self, packet: Any) -> Iterator[Any]:
        """The Notices that a ServerPacket completes."""
        if packet.streamAck is not None and packet.streamAck > self._acknowledged:
            self._unacknowledged = self._unacknowledged[packet.streamAck - self._acknowledged:]
            self._acknowledged = packet.streamAck
        if packet.stream and packet.stream.offset <= self.received:
            fresh = wire.octets(packet.stream.bytes)[self.received - packet.stream.offset:]
            self.received += len(fresh)
            self._unread += fresh
        while len(self._unread) >= (end := 2 + int.from_bytes(self._unread[:2], "little")):
            message, self._unread = self._unread[2:end], self._unread[end:]
            yield wire.decode("Notice", message)
