"""Between the APRS links and the lobby: a message goes in, and its answer comes out."""

import asyncio
from collections.abc import Callable

from foxnet.lobby.datagram import Alert, Answer, Incoming
from foxnet.lobby.lobby import Batch
from foxnet.lobby.origin import Origin
from foxnet.server.server import Server

MOST_PENDING = 200  # inputs that wait for the lobby. Senders try again


class Exchange:
    def __init__(self, server: Server) -> None:
        self.on_alert: Callable[[Alert], None] = lambda _: None
        self._server = server
        self._pending: dict[int, asyncio.Future[Answer | None]] = {}
        server.on_delivery.append(self._deliver)

    async def put(self, origin: Origin, item: Incoming) -> Answer | None:
        """The answer, once the effect is on disk. None means that there was no effect: no ack."""
        if len(self._pending) >= MOST_PENDING:
            return None
        reply = asyncio.Future[Answer | None]()
        self._pending[self._server.post(origin, item)] = reply
        return await asyncio.shield(reply)

    def _deliver(self, batch: Batch) -> None:
        for each in batch.datagrams:
            if isinstance(each, Answer):
                self._pending.pop(each.session).set_result(each)
            else:
                self.on_alert(each)
        for output in batch.outputs if self._pending else ():
            if output.closed and output.session in self._pending:
                self._pending.pop(output.session).set_result(None)
