"""A session: a player who does not predict. Call tick() 60 times a second."""

from typing import Any

import snapshot
import wire
from channel import Channel
from download import Download
from stream import Stream

FORWARD = 1
NONE_HAS_COME = -2
BASELINES_KEPT = 32
# The server drops commands when more than 10 wait, so give no more than this ahead of the last one applied.
MOST_UNAPPLIED = 8


class Client:
    def __init__(self, channel: Channel, name: str, password: str) -> None:
        self.facing = 0
        self.buttons = 0
        self.stage: Any = None
        self.farewell: Any = None
        self.download: Download | None = None
        self.names: dict[int, str] = {}
        self.snapshots: list[snapshot.Snapshot] = []  # The newest last.
        self._commands: list[Any] = []
        self._first_sequence = 1
        self._channel = channel
        self._stream = Stream()
        self._stream.request("Join", name=name, password=password)

    @property
    def latest(self) -> snapshot.Snapshot:
        return self.snapshots[-1]

    @property
    def alive(self) -> bool:
        return bool(self.snapshots) and self.latest.me.life % 2 == 0

    def tick(self) -> None:
        for plain in self._channel.receive():
            self._receive(wire.decode("ServerPacket", plain))
        if not self.farewell:
            self._channel.send(wire.encode(self._next_packet()))

    def leave(self) -> None:
        for _ in range(3):
            self._channel.send(wire.encode(wire.make("ClientPacket", leaving=True)))

    def _next_packet(self) -> Any:
        packet = wire.make("ClientPacket", stream=self._stream.outgoing(), streamAck=self._stream.received)
        if self.download:
            packet.wantedBlocks = self.download.wanted()
            packet.epoch = 0 if packet.wantedBlocks else self.stage.epoch
        if self.snapshots:
            if len(self._commands) + max(self.latest.header.queued, 0) < MOST_UNAPPLIED:
                self._commands.append(wire.make("Command", facing=self.facing, buttons=self.buttons))
            packet.ackedTick = self.latest.header.tick
            packet.firstSequence, packet.commands = self._first_sequence, self._commands
        return packet

    def _receive(self, packet: Any) -> None:
        self.farewell = self.farewell or packet.farewell
        for notice in self._stream.receive(packet):
            if notice.bodyType == wire.named("NoticeBody").Stage:
                self.stage, self.download = notice.body, Download(notice.body)
                self.snapshots, self._commands = [], []
            elif notice.bodyType == wire.named("NoticeBody").Name:
                self.names[notice.body.id] = notice.body.name.decode()
        if packet.block and self.download:
            self.download.receive(packet.block)
        if packet.header and packet.self and self.stage and packet.header.epoch == self.stage.epoch:
            self._receive_snapshot(packet)

    def _receive_snapshot(self, packet: Any) -> None:
        header = packet.header
        if self.snapshots and wire.difference(header.tick, self.latest.header.tick) <= 0:
            return
        by_age = {wire.difference(header.tick, old.header.tick): old for old in self.snapshots}
        baseline = by_age[header.baselineAge] if header.baselineAge else snapshot.EMPTY
        self.snapshots = [*self.snapshots, snapshot.decode(packet, baseline)][-BASELINES_KEPT:]
        if header.queued != NONE_HAS_COME:
            arrived = wire.difference(header.applied + max(header.queued, 0) + 1, self._first_sequence)
            self._commands = self._commands[arrived:]
            self._first_sequence = (self._first_sequence + arrived) % 2**32
