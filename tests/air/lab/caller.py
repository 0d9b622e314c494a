"""A user of Direwolf's own AX.25 stack, through its AGW port."""

import contextlib
import socket
import struct
import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from tests.air.lab.describe import describe
from tests.air.lab.tnc import HOST, START_TIMEOUT, LabError


class Heard(NamedTuple):
    """A frame a station decoded, and when (``time.monotonic``)."""

    at: float
    frame: bytes


class AgwCaller:
    """One callsign, with one link at a time, on Direwolf's own AX.25 stack.

    The callsign is registered, so it can also be called: see ``accept``.
    """

    _HEADER = struct.Struct("<B3xcxBx10s10sI4x")

    def __init__(self, port: int, call: str) -> None:
        self.call = call
        self.peer: str | None = None
        self._heard: list[Heard] = []
        self._inbox = bytearray()
        self._registered = False
        self._disconnects = 0
        self._closed = False
        self._changed = threading.Condition()
        self._socket = socket.create_connection((HOST, port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = threading.Thread(target=self._receive, daemon=True)
        self._reader.start()
        try:
            self._command(b"k")
            self._command(b"X")
            self._wait(lambda: self._registered, START_TIMEOUT, "registration")
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def close(self) -> None:
        """Leave Direwolf, which forgets any open link without sending DISC."""
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self._socket.close()

    def connect(self, peer: str, via: Sequence[str] = (), timeout: float = 60) -> None:
        """Call ``peer``. Raises ConnectionRefusedError if refused or unanswered."""
        before = self._disconnects
        self._command(b"v" if via else b"C", peer, self._path(via) if via else b"")
        self._wait(lambda: bool(self.peer) or self._disconnects > before, timeout, "connect")
        if self._disconnects > before and not self._inbox:
            raise ConnectionRefusedError(f"{peer} refused the call or did not answer")

    def accept(self, timeout: float = 60) -> str:
        """Wait to be called, and return the caller's callsign."""
        self._wait(lambda: bool(self.peer), timeout, "a call")
        return self._link()

    def send(self, data: bytes) -> None:
        """Queue data on the link."""
        for start in range(0, len(data), 256):
            self._command(b"D", self._link(), data[start : start + 256])

    def read(self, timeout: float = 60) -> bytes:
        """Return the data received so far, waiting for some; b"" once disconnected."""
        self._wait(lambda: bool(self._inbox) or not self.peer, timeout, "data")
        return self._take(len(self._inbox))

    def read_line(self, end: bytes = b"\r", timeout: float = 60) -> bytes:
        """Return data up to and including ``end``; what is left once disconnected."""
        self._wait(lambda: end in self._inbox or not self.peer, timeout, "a line")
        found = self._inbox.find(end)
        return self._take(found + len(end) if found >= 0 else len(self._inbox))

    def disconnect(self, timeout: float = 60) -> None:
        """Send DISC, dropping unsent data, and wait for the link to close."""
        if peer := self.peer:
            self._command(b"d", peer)
            self._wait(lambda: not self.peer, timeout, "disconnect")

    def send_ui(self, to: str, text: bytes, via: Sequence[str] = ()) -> None:
        """Send a UI frame."""
        self._command(b"V" if via else b"M", to, self._path(via) + text if via else text)

    def monitor(self) -> list[Heard]:
        """Every frame this station has decoded, which excludes its own."""
        with self._changed:
            return list(self._heard)

    def wait_heard(self, text: str, since: float = 0, timeout: float = 60) -> Heard:
        """Return the first frame from ``since`` on whose ``describe`` holds ``text``."""

        def matches() -> list[Heard]:
            return [h for h in self._heard if h.at >= since and text in describe(h.frame)]

        self._wait(lambda: bool(matches()), timeout, repr(text))
        return matches()[0]

    @staticmethod
    def _path(via: Sequence[str]) -> bytes:
        return bytes([len(via)]) + b"".join(c.encode().ljust(10, b"\0") for c in via)

    def _link(self) -> str:
        if not (peer := self.peer):
            raise ConnectionError(f"{self.call} is not connected")
        return peer

    def _take(self, size: int) -> bytes:
        with self._changed:
            data = bytes(self._inbox[:size])
            del self._inbox[:size]
        return data

    def _command(self, kind: bytes, to: str = "", data: bytes = b"") -> None:
        header = self._HEADER.pack(0, kind, 0xF0, self.call.encode(), to.encode(), len(data))
        self._socket.sendall(header + data)

    def _wait(self, done: Callable[[], bool], timeout: float, what: str) -> None:
        with self._changed:
            if not self._changed.wait_for(lambda: done() or self._closed, timeout):
                raise TimeoutError(f"{self.call} waited {timeout:g} s for {what}")
            if not done():
                raise LabError(f"Direwolf closed the AGW connection of {self.call}")

    def _receive(self) -> None:
        with contextlib.suppress(OSError), self._socket.makefile("rb") as stream:
            while len(header := stream.read(self._HEADER.size)) == self._HEADER.size:
                _, kind, _, source, _, size = self._HEADER.unpack(header)
                data = stream.read(size)
                with self._changed:
                    if kind == b"X":
                        self._registered = True
                    elif kind == b"C":
                        self.peer = source.partition(b"\0")[0].decode()
                    elif kind == b"d":
                        self.peer = None
                        self._disconnects += 1
                    elif kind == b"D":
                        self._inbox += data
                    elif kind == b"K":
                        self._heard.append(Heard(time.monotonic(), data[1:]))
                    self._changed.notify_all()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
