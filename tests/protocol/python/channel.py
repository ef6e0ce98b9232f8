"""Datagrams: the handshake and sealing."""

import hashlib
import select
import socket
import struct
import time
from collections.abc import Iterator

from dissononce.cipher.chachapoly import ChaChaPolyCipher  # type: ignore[import]
from dissononce.dh.x25519.x25519 import X25519DH  # type: ignore[import]
from dissononce.exceptions.decrypt import DecryptFailedException  # type: ignore[import]
from dissononce.hash.sha256 import SHA256Hash  # type: ignore[import]
from dissononce.processing.handshakepatterns.interactive.NX import NXHandshakePattern  # type: ignore[import]
from dissononce.processing.impl.cipherstate import CipherState  # type: ignore[import]
from dissononce.processing.impl.handshakestate import HandshakeState  # type: ignore[import]
from dissononce.processing.impl.symmetricstate import SymmetricState  # type: ignore[import]

import wire

VERSION = 1
HELLO, RETRY, ACCEPT, CLIENT_PACKET, SERVER_PACKET, PATH_CHALLENGE, PATH_PROOF = range(1, 8)
LARGEST_DATAGRAM = 1200
REPLAY_WINDOW = 64


class Channel:
    """An encrypted session over a connected UDP socket. The constructor shakes hands."""

    def __init__(self, udp: socket.socket) -> None:
        self._udp = udp
        noise = HandshakeState(SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()), X25519DH())
        noise.initialize(NXHandshakePattern(), True, b"Gridfire")
        key, self._session = bytearray(), bytearray()
        noise.write_message(b"", key)
        self._sealer, self._opener = noise.read_message(self._greet(bytes(key)), self._session)
        self.fingerprint = hashlib.sha256(noise.rs.data).digest()[:16].hex()
        self._sent = 0
        self._newest = -1
        self._had: set[int] = set()

    def send(self, plain: bytes, kind: int = CLIENT_PACKET) -> None:
        header = struct.pack("<B4sH", kind, self._session, self._sent & 0xFFFF)
        self._udp.send(header + self._sealer.encrypt_with_ad(header, plain))
        self._sent += 1

    def receive(self) -> Iterator[bytes]:
        """The ServerPackets that are waiting."""
        for datagram in self._waiting():
            if datagram[0] in (SERVER_PACKET, PATH_CHALLENGE) and (plain := self._open(datagram)) is not None:
                if datagram[0] == PATH_CHALLENGE:
                    self.send(plain, PATH_PROOF)
                else:
                    yield plain

    def _greet(self, key: bytes) -> bytes:
        """Repeats Hello for up to 10 s, and returns Noise's second message."""
        cookie = bytes(16)
        for _ in range(50):
            self._udp.send(struct.pack("<B4sH16s32s73x", HELLO, b"GRID", VERSION, cookie, key))
            for datagram in self._waiting(seconds=0.2):
                if datagram[0] == ACCEPT and len(datagram) == 101:
                    return datagram[1:]
                if datagram[0] == RETRY and len(datagram) == 27 and datagram[3:11] == key[:8]:
                    version, cookie = struct.unpack("<xH8x16s", datagram)
                    if version != VERSION:
                        raise ConnectionError(f"the server speaks version {version}")
                    break
        raise TimeoutError("the server did not accept")

    def _open(self, datagram: bytes) -> bytes | None:
        header, sealed = datagram[:3], datagram[3:]
        expected = self._newest + 1
        count = expected + wire.difference(int.from_bytes(header[1:], "little"), expected, bits=16)
        if count < 0 or count in self._had or count <= self._newest - REPLAY_WINDOW:
            return None
        self._opener.set_nonce(count)
        try:
            plain: bytes = self._opener.decrypt_with_ad(header, sealed)
        except DecryptFailedException:
            return None
        self._newest = max(self._newest, count)
        self._had = {had for had in self._had | {count} if had > self._newest - REPLAY_WINDOW}
        return plain

    def _waiting(self, seconds: float = 0) -> Iterator[bytes]:
        end = time.monotonic() + seconds
        while select.select([self._udp], [], [], max(end - time.monotonic(), 0))[0]:
            if datagram := self._udp.recv(LARGEST_DATAGRAM):
                yield datagram
