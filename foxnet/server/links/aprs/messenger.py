"""Takes messages from each way to the lobby, and its replies and news to the outbox."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial

from foxnet.aprs import packets
from foxnet.aprs.outbox import Outbox, Peer, Route
from foxnet.aprs.packets import Ack, Message, Packet
from foxnet.lobby.datagram import Acked, Alert, Datagram, Heard, Receipt
from foxnet.lobby.model.credentials import Proof, is_forgeable
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.store import StoreError
from foxnet.server.links.aprs import internet
from foxnet.server.links.aprs.exchange import Exchange
from foxnet.server.links.aprs.radio import Radio
from foxnet.server.links.aprs.way import Way
from foxnet.server.ports import Port, reporting
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.text.handheld.renderer import render
from foxnet.tnc.redial import redialling

APRS_IS = "APRS-IS"


@asynccontextmanager
async def listen(server: Server, settings: Settings) -> AsyncIterator[dict[str, Radio]]:
    """Yields its side of each radio that takes APRS, by name, for the KISS ports to drive."""
    exchange, aprs_is = Exchange(server), settings.aprs_is
    messenger = Messenger(server, exchange)
    sessions = []
    if aprs_is.address:
        server.ports.append(port := Port(APRS_IS, str(aprs_is.address), has_channel=True))
        awaited = partial(server.reader.awaited_addresses, Proof.INTERNET)
        client = internet.Client(settings, messenger.ways[APRS_IS], port, awaited)
        sessions.append((str(port), reporting(client.serve, [port])))
    async with redialling(sessions, internet.PAUSES_S):
        yield {name: Radio(way) for name, way in messenger.ways.items() if name != APRS_IS}


class Messenger:
    def __init__(self, server: Server, exchange: Exchange) -> None:
        self._server, settings = server, server.settings
        self.ways: dict[str, Way] = {}
        self._exchange, self._loop = exchange, asyncio.get_running_loop()
        self._outbox: Outbox[Receipt] = Outbox(int(time.time()))
        self._routes: dict[str, Route] = {}  # by the `via` under which the lobby knows them
        self._tasks: set[asyncio.Task[object]] = set()
        for radio in settings.kiss:
            if radio.aprs:
                names = radio.call or settings.call, radio.alias
                self._add_way(str(radio), names, radio.aprs_path, radio.aprs_per_minute)
        if (aprs_is := settings.aprs_is).address:
            ours = settings.call, aprs_is.call, aprs_is.alias
            self._add_way(APRS_IS, ours, internet.PATH, aprs_is.per_minute)
        exchange.on_alert = self._on_alert

    def _add_way(
        self, name: str, names: tuple[str | None, ...], path: tuple[str, ...], per_minute: int
    ) -> None:
        way = Way(name, tuple(filter(None, names)), path, self._outbox, self._on_packet)
        self.ways[name] = way
        self._outbox.add_way(name, per_minute)
        self._routes |= {_via(way, ours): Route(name, ours) for ours in way.names}

    def _on_packet(self, way: Way, packet: Packet) -> None:
        arrival = packets.read(packet)
        sender, content = arrival.sender, arrival.content
        if packets.is_group(sender) or any(sender in each.names for each in self.ways.values()):
            return
        to_us = content if content and content.addressee in way.names else None
        proof = Proof.INTERNET if arrival.relayed or way.name == APRS_IS else Proof.RADIO
        origin = Origin(
            sender,
            self._server.settings.player_name(sender),
            on_air=True,
            contact=proof,
            via=_via(way, to_us.addressee if to_us else way.names[0]),
            station=way.names[0],
        )
        match to_us:
            case Ack(_, id, rejected):
                self._settle(origin, id, rejected)
            case Message() as message:
                if message.reply_ack:
                    self._settle(origin, message.reply_ack)
                if not message.is_automatic:
                    self._begin(self._answer(origin, message))
            case None if not self._outbox.is_trying(_peer(origin)):
                with suppress(StoreError):  # no reason to drop the TNC
                    if self._server.reader.is_awaited(sender, proof):
                        self._begin(self._exchange.put(origin, Heard()))

    def _settle(self, origin: Origin, id: str, rejected: bool = False) -> None:
        if (receipt := self._outbox.settle(_peer(origin), id, rejected)) is not None:
            self._begin(self._exchange.put(origin, Acked(receipt)))

    async def _answer(self, origin: Origin, message: Message) -> None:
        came_at = self._loop.time()
        if not (answer := await self._exchange.put(origin, Datagram(message.text, message.id))):
            return
        route, now, peer = self._routes[origin.via], self._loop.time(), _peer(origin)
        self._outbox.acknowledge(route, peer, message, now)
        if answer.messages and not self._outbox.has_news(peer, since=came_at):  # that is newer
            self._outbox.send(route, peer, render(answer.messages), now, answer.receipt)
        self.ways[route.way].wake()

    def _on_alert(self, alert: Alert) -> None:
        # A way that is gone from the settings has no route. That news waits until they write.
        peer, now = Peer(alert.address, is_forgeable(alert.proof)), self._loop.time()
        if alert.messages and (route := self._routes.get(alert.via)):
            self._outbox.send(route, peer, render(alert.messages), now, alert.receipt, is_news=True)
            self.ways[route.way].wake()
        else:
            self._outbox.drop(peer)

    def _begin(self, work: Coroutine[None, None, object]) -> None:
        self._tasks.add(task := self._loop.create_task(work))
        task.add_done_callback(self._tasks.discard)


def _peer(origin: Origin) -> Peer:
    return Peer(origin.address, origin.trust.forgeable)


def _via(way: Way, ours: str) -> str:
    return way.name if ours == way.names[0] else f"{way.name} as {ours}"
