"""Telnet, netcat and bots: the private kind of link."""

import asyncio
import logging
import socket
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import cast

from foxnet.lobby.origin import Origin
from foxnet.protocol.telnet import TelnetFilter
from foxnet.server.connection import Connection
from foxnet.server.links.listener import open_listener
from foxnet.server.server import Server
from foxnet.setting import Endpoint
from foxnet.text.renderer import LineRenderer

SEND_BUFFER_BYTES = 32 * 1024  # or the kernel would queue megabytes for a peer that never reads
LINGER_S = 2

log = logging.getLogger("foxnet")


def listen(server: Server, address: Endpoint) -> AbstractAsyncContextManager[Endpoint]:
    return open_port(server, "TCP", address, TcpLink)


@asynccontextmanager
async def open_port(
    server: Server, kind: str, address: Endpoint, new_link: Callable[["Shared"], "TcpLink"]
) -> AsyncIterator[Endpoint]:
    shared = Shared(server)
    listener, address = await open_listener(server, kind, address, lambda: new_link(shared))
    for each in listener.sockets:  # accepted sockets inherit these options
        each.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        each.setsockopt(socket.SOL_SOCKET, socket.SO_OOBINLINE, True)  # telnet's Synch
    log.info("listening on %s%s", "tls://" if kind == "TLS" else "", address)
    try:
        yield address
    finally:
        listener.close()
        for link in shared.links:
            link.transport.close()
        await asyncio.sleep(0)  # for those closes to be carried out


class Shared:
    """What the links of one listener share."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.limits = server.policy.limits
        self.links: set[TcpLink] = set()
        self._make_buffer()
        server.on_reload.append(lambda _: self._make_buffer())

    def _make_buffer(self) -> None:
        self.buffer = memoryview(bytearray(self.limits.input_bytes))  # copied out at each read


class TcpLink(asyncio.BufferedProtocol):
    __slots__ = ("_address", "_connection", "_linger", "_shared", "_telnet", "transport")

    def __init__(self, shared: Shared) -> None:
        self._shared = shared
        self._telnet = TelnetFilter()
        self._connection: Connection | None = None
        self._linger: asyncio.TimerHandle | None = None

    # From the socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        shared, self.transport = self._shared, cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(shared.limits.output_bytes)
        self._address = sys.intern((transport.get_extra_info("peername") or ["unknown"])[0])
        shared.links.add(self)
        if objection := shared.server.admission.objection(self._address):
            self.send(LineRenderer().render(shared.server.turning_away(objection)))
            self.transport.close()
        else:
            shared.server.admission.count(self._address, +1)
            self._connection = shared.server.open(self, Origin(self._address), LineRenderer("\r\n"))

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._shared.buffer

    def buffer_updated(self, nbytes: int) -> None:
        if self._linger and nbytes == len(self._shared.buffer):
            self.transport.pause_reading()  # a flood is not waited out
        elif not self._linger:
            self._received(bytes(self._shared.buffer[:nbytes]))

    def _received(self, data: bytes, overhead: int = 0) -> None:
        if self._connection:
            typed, reply = self._telnet.feed(data)
            if reply:
                self.send(reply)
            self._connection.received(typed, overhead + len(data) - len(typed))

    def eof_received(self) -> bool:
        if self._connection:
            self._connection.ended()
        return not self._linger  # stay open, for the replies

    def pause_writing(self) -> None:
        self.transport.abort()  # it has stopped reading. Its game is kept

    def connection_lost(self, exc: Exception | None) -> None:
        self._shared.links.discard(self)
        if self._linger:
            self._linger.cancel()
        if self._connection:
            self._shared.server.admission.count(self._address, -1)
            self._connection.lost()
            self._connection = None

    # From the connection

    def send(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.transport.write(data)

    def close(self) -> None:
        """Closing on unread input would reset the link, and the peer could lose the last words."""
        if self._linger or self.transport.is_closing():
            return
        self._linger = asyncio.get_running_loop().call_later(LINGER_S, self.transport.abort)
        with suppress(OSError):
            self.transport.write_eof()
        self.transport.pause_reading()
        self.transport.resume_reading()  # so that an end of input seen earlier is seen again

    def pause_reading(self) -> None:
        self.transport.pause_reading()

    def resume_reading(self) -> None:
        self.transport.resume_reading()
