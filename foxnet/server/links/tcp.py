"""The line protocol on plain TCP, for telnet, netcat and bots."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from foxnet.lobby.origin import Origin
from foxnet.protocol.telnet import TelnetFilter
from foxnet.refusal import Limit
from foxnet.server.links.peer import Listener, Peer
from foxnet.server.server import Server
from foxnet.setting import Endpoint
from foxnet.text.renderer import LineRenderer

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[Endpoint]:
    async with Listener(server, "TCP", answer).open(Peer) as address:
        log.info("listening on %s", address)
        yield address


def answer(peer: Peer, over_limit: Limit | None) -> "TcpLink | None":
    if not over_limit:
        return TcpLink(peer)
    peer.write(LineRenderer().render(peer.listener.server.refusal_messages(over_limit)))
    peer.transport.close()
    return None


class TcpLink:
    __slots__ = ("_connection", "_peer", "_telnet")

    def __init__(self, peer: Peer) -> None:
        server, self._peer, self._telnet = peer.listener.server, peer, TelnetFilter()
        peer.transport.set_write_buffer_limits(server.policy.limits.output_bytes)
        self._connection = server.open(self, Origin(peer.address), LineRenderer("\r\n"))

    # From the peer

    def received(self, data: bytes, overhead: int) -> None:
        typed, reply = self._telnet.feed(data)
        if reply:
            self.send(reply)
        self._connection.received(typed, overhead + len(data) - len(typed))

    def ended(self) -> bool:
        self._connection.ended()
        return True  # stay open, for the replies

    def lost(self) -> None:
        self._connection.lost(self._peer.ending)
        del self._connection  # so that neither waits for the cycle collector

    # From the connection

    def send(self, data: bytes) -> None:
        self._peer.write(data)

    def close(self) -> None:
        self._peer.finish()

    def pause_reading(self) -> None:
        self._peer.transport.pause_reading()

    def resume_reading(self) -> None:
        self._peer.transport.resume_reading()
