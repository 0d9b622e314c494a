"""Between the links of short messages and the lobby: a message goes in, and an answer out."""

import asyncio
from collections.abc import Callable

from foxnet.lobby.datagram import Alert, Answer, Incoming
from foxnet.lobby.lobby import Batch
from foxnet.lobby.origin import Origin

MOST_PENDING = 200  # inputs that wait for the lobby. Senders try again


class Exchange:
    """The server has one. An alert goes to the port by which its addressee last wrote."""

    def __init__(self, post: Callable[[Origin, Incoming], int]) -> None:
        self.ports: dict[str, Callable[[Alert], None]] = {}  # by the `via` of their origins
        self._post = post
        self._pending: dict[int, asyncio.Future[Answer | None]] = {}

    async def put(self, origin: Origin, item: Incoming) -> Answer | None:
        """The answer, once the effect is on disk. None means that there was no effect: no ack."""
        if len(self._pending) >= MOST_PENDING:
            return None
        reply = asyncio.Future[Answer | None]()
        self._pending[self._post(origin, item)] = reply
        return await asyncio.shield(reply)

    def deliver(self, batch: Batch) -> None:
        """News for a port that is gone from the settings waits until its addressee writes."""
        for each in batch.datagrams:
            if isinstance(each, Answer):
                self._pending.pop(each.session).set_result(each)
            elif send := self.ports.get(each.via):
                send(each)
        for output in batch.outputs if self._pending else ():
            if output.closed and output.session in self._pending:
                self._pending.pop(output.session).set_result(None)
