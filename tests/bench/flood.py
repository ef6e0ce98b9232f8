"""Floods a server on loopback, for a set time, with junk, replayed datagrams and handshakes that go no further."""

import itertools
import random
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress

from load import BIN

SENDERS = 64
BURST = 100
HELLO = b"\x01GRID\x01\x00"
RETRY = 2


def hello(key: bytes, cookie: bytes = bytes(16)) -> bytes:
    return (HELLO + cookie + key).ljust(128, b"\0")


def sender(port: int) -> socket.socket:
    link = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    link.connect(("127.0.0.1", port))
    link.setblocking(False)
    return link


class Flood:
    """One bot plays through a relay here, which gives the flood the datagrams of a live session to replay."""

    def __init__(self, port: int) -> None:
        self.senders = [sender(port) for _ in range(SENDERS)]
        self.upstream = sender(port)
        self.relay = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.relay.bind(("127.0.0.1", 0))
        self.relay.setblocking(False)
        self.bot: tuple[str, int] | None = None
        self.overheard = [b""]
        self.random = random.Random(1)

    def pass_on(self) -> None:
        with suppress(BlockingIOError):
            while True:
                datagram, self.bot = self.relay.recvfrom(2048)
                self.upstream.send(datagram)
                self.overheard.append(datagram)
        with suppress(BlockingIOError):
            while self.bot:
                self.relay.sendto(self.upstream.recv(2048), self.bot)

    def datagrams(self) -> Iterator[tuple[socket.socket, bytes]]:
        """A quarter each of junk, replays, first Hellos, and Hellos with a good cookie."""
        junk = [self.random.randbytes(self.random.randrange(1, 1200)) for _ in range(1000)]
        for link in itertools.cycle(self.senders):
            # A Retry echoes the first eight bytes of the key.
            answer = b""
            with suppress(BlockingIOError):
                while (answer := link.recv(2048))[0] != RETRY:
                    pass
            yield link, hello(answer[3:11] * 4, answer[11:27])
            yield link, hello(self.random.randbytes(8) * 4)
            yield link, self.random.choice(junk)
            yield link, self.random.choice(self.overheard[-100:])

    def run(self, each_second: int, seconds: float) -> float:
        """Returns the rate that it kept up."""
        command = [str(BIN / "gridfire-bots"), f"127.0.0.1:{self.relay.getsockname()[1]}", "--count=1", "--ramp=0",
                   f"--duration={seconds}s"]
        datagrams = self.datagrams()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as bot:
            start, sent = time.monotonic(), 0
            while time.monotonic() - start < seconds:
                self.pass_on()
                for link, datagram in itertools.islice(datagrams, BURST):
                    link.send(datagram)
                sent += BURST
                time.sleep(max(start + sent / each_second - time.monotonic(), 0))
            bot.kill()
        return sent / seconds
