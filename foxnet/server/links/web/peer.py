"""One socket to the web address, with its deadline and its place within the limits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol, cast

from foxnet.refusal import Limit
from foxnet.server.links.web.headers import UNKNOWN
from foxnet.server.server import Server
from foxnet.web.site import Site

PAGE_OUTPUT_BYTES = 128 * 1024


class Shared(NamedTuple):
    """What the peers of the listener share."""

    server: Server
    site: Site
    # Each read is copied out at once. A view, since TLS reads further records into a slice of it.
    buffer: memoryview
    peers: set["Peer"]


class Handler(Protocol):
    def received(self, data: bytes) -> None: ...
    def lost(self) -> None: ...
    def ended(self) -> bool:
        """The peer will send no more. Says whether it is still to get something."""


class Peer(asyncio.BufferedProtocol):
    __slots__ = (
        "_admitted", "_deadline", "_first_handler", "address", "for_page", "handler", "shared",
        "transport",
    )  # fmt: skip

    def __init__(self, shared: Shared, first_handler: Callable[["Peer"], Handler]) -> None:
        self.shared, self._first_handler = shared, first_handler
        self._admitted, self.for_page = False, True
        self._deadline: asyncio.TimerHandle | None = None

    # From the socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(PAGE_OUTPUT_BYTES)
        self.address: str = (transport.get_extra_info("peername") or [UNKNOWN])[0]
        self.shared.peers.add(self)
        self.handler = self._first_handler(self)  # which an upgrade replaces

    def get_buffer(self, sizehint: int) -> memoryview:
        return self.shared.buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.handler.received(bytes(self.shared.buffer[:nbytes]))

    def eof_received(self) -> bool:
        return self.handler.ended() and self.transport.can_write_eof()

    def pause_writing(self) -> None:
        self.transport.abort()  # it has stopped reading. Its game is kept

    def connection_lost(self, exc: Exception | None) -> None:
        self.shared.peers.discard(self)
        self._release()
        self.abort_after(None)
        self.handler.lost()
        del self.handler  # so that neither waits for the cycle collector

    # From the handler

    def admit(self, address: str, for_page: bool) -> Limit | None:
        """Count it under this address from now on, unless there is an objection."""
        self._release()
        admission, self.address, self.for_page = self.shared.server.admission, address, for_page
        if not (objection := admission.objection(address, for_page)):
            admission.count(address, +1, for_page)
            self._admitted = True
        return objection

    def write(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)

    def end_output(self) -> None:
        """Closing on unread input would reset the link, and the peer could lose the last words."""
        with suppress(OSError):
            if self.transport.can_write_eof():
                self.transport.write_eof()
            else:  # TLS has no half-close
                self.transport.close()

    def abort_after(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(seconds, self.transport.abort) if seconds else None

    def _release(self) -> None:
        if self._admitted:
            self.shared.server.admission.count(self.address, -1, self.for_page)
            self._admitted = False
