"""Between the APRS links and the lobby: a message goes in, and the texts to send come out."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from foxnet.lobby import datagram
from foxnet.lobby.datagram import Incoming, Receipt
from foxnet.lobby.lobby import Batch
from foxnet.lobby.origin import Origin
from foxnet.server.server import Server
from foxnet.text.handheld.renderer import render

MOST_PENDING = 200  # inputs that wait for the lobby. Senders try again


class Alert(NamedTuple):
    """It replaces whatever waits for that address, even if it has no texts."""

    address: str
    via: str
    texts: list[str]
    receipt: Receipt


class Exchange:
    def __init__(self, server: Server) -> None:
        self.on_alert: Callable[[Alert], None] = lambda _: None
        # The stations for which news waits until they are heard
        self.awaits, self.awaited = server.reader.is_awaited, server.reader.awaited_addresses
        self._server = server
        self._pending: dict[int, asyncio.Future[list[str] | None]] = {}
        server.on_delivery.append(self._deliver)

    async def put(self, origin: Origin, item: Incoming) -> list[str] | None:
        """The reply, once the effect is on disk. None means that there was no effect: no ack."""
        if len(self._pending) >= MOST_PENDING:
            return None
        reply = asyncio.Future[list[str] | None]()
        self._pending[self._server.post(origin, item)] = reply
        return await asyncio.shield(reply)

    def _deliver(self, batch: Batch) -> None:
        for each in batch.datagrams:
            if isinstance(each, datagram.Answer):
                self._pending.pop(each.session).set_result(render(each.messages))
            else:
                self.on_alert(Alert(each.address, each.via, render(each.messages), each.receipt))
        for output in batch.outputs if self._pending else ():
            if output.closed and output.session in self._pending:
                self._pending.pop(output.session).set_result(None)
