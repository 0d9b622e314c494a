"""Carries short messages to the lobby, and its answers and alerts back to their ports."""

import asyncio
from collections.abc import Callable

from foxnet.lobby.datagram import Alert, Answer, Incoming
from foxnet.lobby.lobby import Batch
from foxnet.lobby.origin import Origin
from foxnet.server.errors import contain

MAX_PENDING = 200  # inputs that wait for the lobby. More are dropped, and their senders retry


class Exchange:
    """Routes the short messages of all ports. An alert goes where its addressee last wrote."""

    def __init__(self, post: Callable[[Origin, Incoming], int]) -> None:
        self.ports: dict[str, Callable[[Alert], None]] = {}  # by the `via` of their origins
        self._post = post
        self._pending: dict[int, asyncio.Future[Answer | None]] = {}

    async def put(self, origin: Origin, item: Incoming) -> Answer | None:
        """Give the lobby an input, and return its answer once the effect is on disk.

        None means that the input had no effect, so it must not be acknowledged.
        """
        if len(self._pending) >= MAX_PENDING:
            return None
        reply = asyncio.Future[Answer | None]()
        self._pending[self._post(origin, item)] = reply
        return await asyncio.shield(reply)

    def deliver(self, batch: Batch) -> None:
        """Hand out a batch's answers and alerts.

        An alert for a port that is gone from the settings is not sent. The lobby keeps its news
        until the addressee writes.
        """
        for each in batch.datagrams:
            if isinstance(each, Answer):
                self._pending.pop(each.session).set_result(each)
            elif send := self.ports.get(each.via):
                contain(send, each)
        for output in batch.outputs if self._pending else ():
            if output.closed and output.session in self._pending:
                self._pending.pop(output.session).set_result(None)
