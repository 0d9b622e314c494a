"""Callers from a node, which dials us once for each and names the caller in a first line."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import cast

from foxnet.lobby.origin import Origin
from foxnet.radio.node import HangUpFilter, caller
from foxnet.server.connection import Connection
from foxnet.server.links.listener import RefusalLog, accepting
from foxnet.server.server import Server
from foxnet.text.renderer import LineRenderer

KIND = "node"
FIRST_LINE_TIMEOUT_S = 30.0
LINGER_S = 0.5  # LinBPQ discards our last text if the close follows it at once
CLOSE_AFTER_HANG_UP_S = 3.0  # LinBPQ closes 1 s after its notice; the rest is for a busy host
MAX_LINKS = 256
MAX_UNWRITTEN_BYTES = 65536

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    links: set[NodeLink] = set()
    new_link = partial(NodeLink, server, links, RefusalLog(KIND))
    try:
        async with accepting(server, KIND, new_link) as address:
            log.info("a node may connect to %s", address)
            yield
    finally:
        for link in links:
            link.close()
        await asyncio.gather(*(link.gone.wait() for link in links))


class NodeLink(asyncio.Protocol):
    def __init__(self, server: Server, links: set["NodeLink"], refusals: RefusalLog) -> None:
        self.gone = asyncio.Event()
        self._server, self._settings, self._links = server, server.settings, links
        self._refusals = refusals
        self._connection: Connection | None = None
        self._filter = HangUpFilter()
        self._timer: asyncio.TimerHandle | None = None
        self._closing = self._input_ended = False
        self._ending = "the node closed the link"  # for the log

    # From the socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._host = (transport.get_extra_info("peername") or [None])[0]
        self._links.add(self)
        if not (self._host and self._settings.node.admits(self._host)):
            self._refuse("LOGIN", "this address is not in the daemon's --node-allow")
            self._transport.close()
        elif len(self._links) > MAX_LINKS:
            self._refuse("LIMIT", "too many connections here; try later")
            self._transport.close()
        else:
            self._set_timer(FIRST_LINE_TIMEOUT_S, lambda: self._refuse("LIMIT", "no callsign came"))

    def data_received(self, data: bytes) -> None:
        if self._closing:
            return
        lines = self._filter.feed(data)
        if lines and not self._connection:
            first = lines.splitlines()[0]
            lines = lines[len(first) :]
            self._greet(first)
        if not self._connection:
            return
        self._connection.received(lines)
        if self._filter.hung_up:
            self._ending = "the caller hung up"
            self._transport.abort()
        elif self._filter.in_doubt:
            self._set_timer(CLOSE_AFTER_HANG_UP_S, self._pass_on_quoted_notice)

    def eof_received(self) -> bool:
        self._input_ended = True
        if self._closing or self._filter.in_doubt or not self._connection:
            return False
        self._connection.received(self._filter.release())
        self._connection.ended()
        return True  # stay open, for the replies

    def connection_lost(self, error: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._closing = True  # so that `close` sets no timer
        self._links.discard(self)
        self.gone.set()
        if self._connection:
            self._connection.lost(self._ending)

    # From the connection

    def send(self, data: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(data)
        if self._transport.get_write_buffer_size() > MAX_UNWRITTEN_BYTES:
            self._ending = "the node stopped reading"
            self._transport.abort()

    def close(self) -> None:
        if self._closing:
            return
        self._closing = True
        self._set_timer(LINGER_S, self._transport.abort)
        if self._input_ended:
            self._transport.close()
        else:
            self._transport.resume_reading()  # a close on unread input would reset the link

    def pause_reading(self) -> None:
        self._transport.pause_reading()

    def resume_reading(self) -> None:
        self._transport.resume_reading()

    def _greet(self, line: bytes) -> None:
        try:
            call = caller(line.decode("latin-1"))
        except ValueError:
            self._refuse("SYNTAX", "this port is for a node: the first line must be a callsign")
            return
        if self._timer:
            self._timer.cancel()
        for port in self._server.ports:
            if port.kind == KIND:
                port.heard_s = time.monotonic()
        name, node = self._settings.player_name(call), self._settings.node
        origin = Origin(call, name, node.on_air, node.allowance_s, via="node")
        self._connection = self._server.open(self, origin, LineRenderer("\r\n"))

    def _pass_on_quoted_notice(self) -> None:
        if self._connection and self._filter.in_doubt:
            self._connection.received(self._filter.release())

    def _refuse(self, code: str, cause: str) -> None:
        """Turn a caller away. The log omits the first line, which could be a stray password."""
        self._refusals.add(str(self._host), cause)
        self.send(f"E {code} ; {cause}\r\n".encode())
        self.close()

    def _set_timer(self, delay_s: float, action: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(delay_s, action)
