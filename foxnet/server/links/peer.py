"""An accepted socket on any port for players. It counts against the limits, and ends cleanly.

A `Handler` gives the bytes their meaning. `tls.TlsPeer` puts encryption between the two.
"""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol, cast

from foxnet.phrase import Phrase
from foxnet.refusal import Limit
from foxnet.server.links.listener import RefusalLog, accepting
from foxnet.server.server import Server
from foxnet.setting import Endpoint
from foxnet.system import explain
from foxnet.text.wording import word

SEND_BUFFER_BYTES = 32 * 1024  # or the kernel would queue megabytes for a peer that never reads
LINGER_S = 2
UNKNOWN = "unknown"  # stands for any address that we can't tell. All such share one limit


class Handler(Protocol):
    def received(self, data: bytes, overhead: int) -> None:
        """Take bytes from the peer. `overhead` counts the further bytes that encryption took."""

    def ended(self) -> bool:
        """The peer will send no more. Returns True to keep the socket open for output."""

    def lost(self) -> None: ...


# Greets a new peer, or tells it of the limit that it is over.
Answer = Callable[["Peer", Limit | None], Handler | None]


class Listener:
    """A port, and what its peers share."""

    def __init__(self, server: Server, kind: str, answer: Answer, for_pages: bool = False) -> None:
        self.server, self.kind, self.answer, self.for_pages = server, kind, answer, for_pages
        self.peers: set[Peer] = set()
        self.refusals = RefusalLog(kind)
        self._make_buffer()
        server.on_reload.append(lambda _: self._make_buffer())

    @asynccontextmanager
    async def open(self, new_peer: Callable[["Listener"], "Peer"]) -> AsyncIterator[Endpoint]:
        """Accept peers until the block ends, and then close them. Yields the address."""
        for each in self.server.sockets[self.kind]:  # accepted sockets inherit these options
            each.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
            each.setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, True)  # telnet's Synch
        try:
            async with accepting(self.server, self.kind, lambda: new_peer(self)) as address:
                yield address
        finally:
            for peer in self.peers:
                peer.transport.close()
            await asyncio.sleep(0)  # for those closes to be carried out

    def _make_buffer(self) -> None:
        """All peers read into one buffer, from which each read is copied at once."""
        self.buffer = memoryview(bytearray(self.server.policy.limits.input_bytes))


class Peer(asyncio.BufferedProtocol):
    """One caller's socket, which counts against the limits from the moment that it is accepted."""

    __slots__ = (
        "_admitted", "_deadline", "address", "ending", "for_page", "handler", "is_finished",
        "listener", "transport",
    )  # fmt: skip

    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self.handler: Handler | None = None
        self.ending = "the caller hung up"  # why the socket has closed, for the log
        self._admitted = self.is_finished = False
        self._deadline: asyncio.TimerHandle | None = None

    # From the socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.listener.peers.add(self)
        # A proxy has yet to name its caller, so for now it counts only towards the total.
        host, for_page = self.host, self.listener.for_pages
        is_proxy = for_page and self.listener.server.settings.web.is_proxy(host)
        self._begin(self.admit("localhost" if is_proxy else host, for_page))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self.listener.buffer

    def buffer_updated(self, nbytes: int) -> None:
        if not self.is_finished:
            self._received(bytes(self.listener.buffer[:nbytes]))
        elif nbytes == len(self.listener.buffer):
            self.transport.pause_reading()  # a flood is left unread until the deadline

    def eof_received(self) -> bool:
        return bool(self.handler and self.handler.ended()) and not self.is_finished

    def pause_writing(self) -> None:
        self.drop("the caller stopped reading")  # its game is kept

    def connection_lost(self, exc: Exception | None) -> None:
        self.listener.peers.discard(self)
        self.is_finished = True
        if isinstance(exc, OSError):
            self.ending = explain(exc).lower()
        self._release()
        self.set_deadline(None)
        if self.handler:
            self.handler.lost()
            self.handler = None  # so that neither waits for the cycle collector

    def _begin(self, over_limit: Limit | None) -> None:
        self.handler = self.listener.answer(self, over_limit)

    def _received(self, data: bytes, overhead: int = 0) -> None:
        if self.handler:
            self.handler.received(data, overhead)

    # From the handler

    @property
    def host(self) -> str:
        """The address at the other end of the socket. It may be a proxy's, unlike `address`."""
        return sys.intern((self.transport.get_extra_info("peername") or [UNKNOWN])[0])

    def admit(self, address: str, for_page: bool) -> Limit | None:
        """Counts it under this address from now on, or returns the limit that it is over."""
        self._release()
        admission, self.address, self.for_page = self.listener.server.admission, address, for_page
        if over_limit := admission.limit_reached(address, for_page):
            self.listener.refusals.add(address, word(Phrase(over_limit)))
        else:
            admission.count(address, +1, for_page)
            self._admitted = True
        return over_limit

    def write(self, data: bytes) -> None:
        if not (self.is_finished or self.transport.is_closing()):
            self.transport.write(data)

    def drop(self, cause: str) -> None:
        self.ending = cause
        self.transport.abort()

    def finish(self, within_s: float = LINGER_S) -> None:
        """Ends the output, and discards input until the peer closes too.

        Closing on unread input would reset the link, and the peer could lose the last words.
        """
        if self.is_finished or self.transport.is_closing():
            return
        self.is_finished = True
        self.set_deadline(within_s)
        with suppress(OSError):
            self.transport.write_eof()
        self.transport.pause_reading()
        self.transport.resume_reading()  # so that an end of input seen earlier is seen again

    def set_deadline(self, seconds: float | None, then: Callable[[], None] | None = None) -> None:
        """Replaces any earlier deadline. Without `then`, the socket is dropped at that time."""
        if self._deadline:
            self._deadline.cancel()
        later = asyncio.get_running_loop().call_later
        self._deadline = later(seconds, then or self.transport.abort) if seconds else None

    def _release(self) -> None:
        if self._admitted:
            self.listener.server.admission.count(self.address, -1, self.for_page)
            self._admitted = False
