"""The station on APRS. It picks out the packets for us, and decides how far to trust each."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from foxnet.aprs import packets
from foxnet.aprs.packets import Ack, Message, Packet
from foxnet.lobby.datagram import Datagram
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.origin import Origin
from foxnet.messaging.outbox import Route
from foxnet.messaging.profile import APRS
from foxnet.server.links.aprs import internet
from foxnet.server.links.aprs.radio import Radio
from foxnet.server.links.aprs.way import Way
from foxnet.server.links.messenger import Messenger
from foxnet.server.ports import Port, reporting
from foxnet.server.server import Server
from foxnet.tnc.redial import redialling

APRS_IS = "APRS-IS"


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    """Connect to APRS-IS if it is set, and give the KISS ports the APRS side of their radios."""
    station, settings, aprs_is = AprsStation(server), server.settings, server.settings.aprs_is
    server.aprs_radios = {name: Radio(way) for name, way in station.ways.items() if name != APRS_IS}
    sessions = []
    if aprs_is.address:
        server.ports.append(port := Port(APRS_IS, str(aprs_is.address), has_channel=True))
        awaited = partial(server.reader.awaited_addresses, Proof.INTERNET)
        client = internet.Client(settings, station.ways[APRS_IS], port, awaited)
        sessions.append((str(port), reporting(client.serve, [port])))
    async with redialling(sessions, internet.PAUSES_S):
        yield


class AprsStation:
    def __init__(self, server: Server) -> None:
        self._server, settings = server, server.settings
        self.ways: dict[str, Way] = {}
        self._messenger = Messenger(server, APRS, packets.message_ids(int(time.time())))
        for radio in settings.kiss:
            if radio.aprs:
                names = radio.call or settings.call, radio.alias
                self._add_way(str(radio), names, radio.aprs_path, radio.aprs_per_minute)
        if (aprs_is := settings.aprs_is).address:
            ours = settings.call, aprs_is.call, aprs_is.alias
            self._add_way(APRS_IS, ours, internet.PATH, aprs_is.per_minute)

    def _add_way(
        self, name: str, names: tuple[str | None, ...], path: tuple[str, ...], per_minute: int
    ) -> None:
        way = Way(name, tuple(filter(None, names)), path, self._messenger.outbox, self._on_packet)
        self.ways[name] = way
        self._messenger.outbox.add_way(name, per_minute)
        for ours in way.names:
            self._messenger.add_route(_via(way, ours), Route(name, ours))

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
                self._messenger.settle(origin, id, rejected)
            case Message() as message:
                if message.reply_ack:
                    self._messenger.settle(origin, message.reply_ack)
                if not message.is_automatic:
                    datagram = Datagram(message.text, message.id)
                    self._messenger.receive(origin, datagram, message.whole_id)
            case None:
                self._messenger.hear(origin)


def _via(way: Way, ours: str) -> str:
    return way.name if ours == way.names[0] else f"{way.name} as {ours}"
