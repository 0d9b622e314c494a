"""Takes short messages of one kind to the lobby, and its answers and news to their outbox."""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import suppress

from foxnet.lobby.datagram import Acked, Alert, Datagram, Heard, Receipt
from foxnet.lobby.model.credentials import is_forgeable
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.store import StoreError
from foxnet.messaging.outbox import Outbox, Peer, Route
from foxnet.messaging.profile import Profile
from foxnet.server.server import Server
from foxnet.text.handheld.renderer import render

SOON_S = 300  # news that is to be tried again within this time is left to that try


class Messenger:
    def __init__(self, server: Server, profile: Profile, ids: Iterator[str]) -> None:
        self.outbox: Outbox[Receipt] = Outbox(profile, ids)
        self._profile, self._reader, self._exchange = profile, server.reader, server.exchange
        self._loop = asyncio.get_running_loop()
        self._routes: dict[str, Route] = {}
        self._tasks: set[asyncio.Task[object]] = set()

    def add_route(self, via: str, route: Route) -> None:
        """Send answers and news by this route when their origin has this `via`."""
        self._routes[via] = route
        self._exchange.ports[via] = self._on_alert

    def receive(self, origin: Origin, message: Datagram, ack: str | None = None) -> None:
        """Act on a message and answer it. `ack` is the id to acknowledge it with, if any."""
        self._begin(self._answer(origin, message, ack))

    def settle(self, origin: Origin, id: str, rejected: bool = False) -> None:
        """Note that a station has acknowledged a message of ours, or rejected it."""
        if (receipt := self.outbox.settle(_peer(origin), id, rejected)) is not None:
            self._begin(self._exchange.put(origin, Acked(receipt)))

    def hear(self, origin: Origin) -> None:
        """Note that a station can be reached just now, and resend any news that it has missed."""
        assert origin.contact
        if not self.outbox.is_trying(_peer(origin), before=self._loop.time() + SOON_S):
            with suppress(StoreError):  # no reason to drop the radio
                if self._reader.is_awaited(origin.address, origin.contact):
                    self._begin(self._exchange.put(origin, Heard()))

    async def _answer(self, origin: Origin, message: Datagram, ack: str | None) -> None:
        came_at = self._loop.time()
        if not (answer := await self._exchange.put(origin, message)):
            return
        route, now, peer = self._routes[origin.via], self._loop.time(), _peer(origin)
        if ack:
            self.outbox.acknowledge(route, peer, message, ack, now)
        if not answer.messages:
            return
        texts = render(answer.messages, self._profile)
        if (news := self.outbox.news_since(peer, came_at)) is None:
            self.outbox.send(route, peer, texts, now, answer.receipt)
        elif not answer.is_outdated_by(news):
            self.outbox.add(route, peer, texts, now)

    def _on_alert(self, alert: Alert) -> None:
        peer, now = Peer(alert.address, is_forgeable(alert.proof)), self._loop.time()
        texts = render(alert.messages, self._profile)
        self.outbox.send(self._routes[alert.via], peer, texts, now, alert.receipt, is_news=True)

    def _begin(self, work: Coroutine[None, None, object]) -> None:
        self._tasks.add(task := self._loop.create_task(work))
        task.add_done_callback(self._tasks.discard)


def _peer(origin: Origin) -> Peer:
    return Peer(origin.address, origin.trust.forgeable)
