"""The station on a mesh: it fetches direct messages from the radio, and sends texts and adverts."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import NamedTuple

from foxnet.lobby.datagram import Datagram
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.store import StoreError
from foxnet.mesh import frames, lora
from foxnet.mesh.frames import PREFIX, Code, Command, Contact, Message
from foxnet.messaging.outbox import MAX_STATIONS, Due, Route
from foxnet.messaging.profile import MESH
from foxnet.protocol.spelling import printable
from foxnet.radio.airtime import PERIOD_S, SLOT_S, Airtime
from foxnet.server.links.mesh.contacts import ContactTable
from foxnet.server.links.messenger import Messenger
from foxnet.server.ports import Port, reporting
from foxnet.server.server import Server
from foxnet.tnc.companion import Companion, open_companion
from foxnet.tnc.redial import redialling
from foxnet.units import HOUR_S

MESHCORE = "MeshCore"
POLL_S = 30.0  # the radio has no keep-alive, and its notice that a message waits can be lost
CLOCK_SLACK_S = 10
FLOOD_FROM = 2  # the attempt from which the known route is given up
MAX_UNACKED = 6  # the radio awaits 8 acks, and forgets the oldest
ACKS_KEPT = 64
LONGEST_ACK_WAIT_S = 60
OWN_SHARE = 0.8  # of the duty cap. The rest is for the acks that the radio sends by itself

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    station = MeshStation(server)
    server.ports.append(port := station.port)
    async with redialling([(str(port), reporting(station.serve, [port]))]):
        yield


class _Awaited(NamedTuple):
    due: Due
    until_s: float  # when the text counts as lost, though a later ack still settles it


class MeshStation:
    """Drives the mesh radio. It outlasts the radio's outages, as does all that waits to go."""

    _radio: Companion
    _table: ContactTable

    def __init__(self, server: Server) -> None:
        settings, self._airtime = server.settings.meshcore, Airtime()
        self.port = Port(MESHCORE, settings.device, has_channel=True, airtime=self._airtime)
        self._server, self._loop = server, asyncio.get_running_loop()
        self._messenger = Messenger(server, MESH, _timestamps())
        self._outbox = self._messenger.outbox
        self._outbox.add_way(MESHCORE, settings.per_minute)
        self._outbox.start(MESHCORE, self._wake)
        self._messenger.add_route(MESHCORE, Route(MESHCORE, ""))
        self._awaited: dict[bytes, _Awaited] = {}  # by the ack, the latest last
        self._sleep: asyncio.Timeout | None = None
        self._has_begun = False
        self._advertised_to_s: int | None = None  # no advert is owed for any time up to this
        self._warned_s: dict[str, float] = {}

    async def serve(self, ready: Callable[[], None]) -> None:
        """Open the radio and drive it, until cancelled. Raises `Unreachable` when it is lost."""
        async with open_companion(self.port.address) as self._radio:
            self._table = ContactTable(self._radio, self._server.reader)
            await self._set_clock()
            await self._table.load()
            await self._table.keep_players()
            if not await self._table.take_newcomers():
                self._warn("its firmware is too old to make room when its contacts are full")
            if not self._has_begun:
                self._begin()
            ready()
            poll_at, noise = -inf, self._radio.deframer.noise
            while True:
                while self._radio.pushes:
                    await self._on_push(self._radio.pushes.popleft())
                if self._radio.deframer.noise > noise + 2:
                    noise = self._radio.deframer.noise
                    self._warn("it writes text between its frames, which is passed over")
                if (now := self._loop.time()) >= poll_at:
                    poll_at = now + POLL_S
                    await self._poll()
                elif self._free_at(now) <= now and (due := self._outbox.take(MESHCORE, now)):
                    await self._send(due)
                else:
                    ready_at = max(self._free_at(now), self._outbox.ready_at(MESHCORE))
                    await self._wait(min(poll_at, ready_at))

    def _begin(self) -> None:
        """Log who we are, and send again the news that an earlier run could not deliver."""
        self._has_begun = True
        key, name, modem = self._radio.identity
        log.info("%s is %s, with the key %s, on %s", self.port, printable(name), key.hex(), modem)
        with suppress(StoreError):
            for address in self._server.reader.awaited_addresses(Proof.MESH, MAX_STATIONS):
                self._messenger.hear(_origin(address))

    async def _wait(self, until: float) -> None:
        """Wait until that time, or until the radio or the outbox has something new."""
        with suppress(TimeoutError):
            try:
                async with asyncio.timeout_at(until) as self._sleep:
                    await self._radio.read()
            finally:
                self._sleep = None

    def _wake(self) -> None:
        if self._sleep and not self._sleep.expired():
            self._sleep.reschedule(self._loop.time())

    async def _poll(self) -> None:
        if await self._set_clock():
            self._warn("its clock had fallen behind, as after a reboot")
            await self._table.load()
        await self._fetch()
        await self._table.keep_players()
        await self._advertise()

    async def _set_clock(self) -> bool:
        """Set the radio's clock if it is behind, and return whether it was.

        Other nodes ignore an advert whose time is before that of our last.
        """
        frame, now = await self._radio.ask(Command.GET_TIME, b"", Code.TIME), int(time.time())
        if not frame or int.from_bytes(frame[1:5], "little") >= now - CLOCK_SLACK_S:
            return False
        return bool(await self._radio.ask(Command.SET_TIME, now.to_bytes(4, "little")))

    async def _on_push(self, frame: bytes) -> None:
        match frame[0]:
            case Code.MESSAGE_WAITS:
                await self._fetch()
            case Code.ACKED if awaited := self._awaited.pop(frame[1:5], None):
                self._show("ack", bytes.fromhex(awaited.due.address), is_heard=True)
                self._messenger.settle(_origin(awaited.due.address), awaited.due.id)
            case Code.ADVERT if await self._table.refresh(key := frame[1:]):
                self._show("advert", key, is_heard=True)
                self._messenger.hear(_origin(key.hex()))
            case Code.CONTACT_DROPPED:
                self._table.known.pop(frame[1:], None)
            case Code.CONTACTS_FULL:
                self._warn("it has no room for a new contact; remove some of its favourites")

    async def _fetch(self) -> None:
        """Take every message that waits. The radio has acknowledged each already."""
        while frame := await self._radio.ask(Command.FETCH, b"", *frames.FETCHED):
            if frame[0] == Code.NO_MESSAGE:
                return
            if not (message := frames.read_message(frame)):
                continue
            self._spend(lora.ACK_BYTES)
            if not self._table.matching(message.prefix):
                await self._table.load()
            if sender := self._only_contact(message.prefix):
                self._show(f"{len(message.text.encode())} bytes", sender.key, is_heard=True)
                datagram = Datagram(" ".join(message.text.split()), str(message.timestamp))
                self._messenger.receive(_origin(sender.key.hex(), sender.name), datagram)

    def _only_contact(self, prefix: bytes) -> Contact | None:
        """The contact whose key has this prefix. None if several have: we could pick wrongly."""
        if len(found := self._table.matching(prefix)) == 1:
            return found[0]
        self._warn(f"a message was dropped, as {len(found)} of its contacts could be the node")
        return None

    async def _send(self, due: Due) -> None:
        assert due.text is not None
        await self._table.keep_players()
        if (key := bytes.fromhex(due.address)) not in self._table.known:
            await self._table.put(Contact(key))
        if not self._only_contact(key[:PREFIX]):
            return
        if due.attempt >= FLOOD_FROM:
            await self._radio.ask(Command.FORGET_ROUTE, key)
        body = frames.format_message(Message(key[:PREFIX], int(due.id), due.text), due.attempt)
        if not (sent := await self._radio.ask(Command.SEND, body, Code.SENT)):
            self._warn("it has refused a message, which will be tried again")
            await self._table.refresh(key)  # a reboot may have lost it
            return
        ack, wait_s = frames.read_sent(sent)
        self._awaited[ack] = _Awaited(due, self._loop.time() + min(wait_s, LONGEST_ACK_WAIT_S))
        if len(self._awaited) > ACKS_KEPT:
            del self._awaited[next(iter(self._awaited))]
        self._spend(lora.message_bytes(due.text))
        self._show(f"{len(due.text.encode())} bytes, try {due.attempt + 1}", key)

    async def _advertise(self) -> None:
        """Send an advert if one is due: to the neighbours at the start, later to the whole mesh.

        The later ones go at fixed times, so that neither restarts nor reloads flood the mesh.
        Our key shifts those times, to keep them apart from other stations'.
        """
        period_s = self._server.settings.meshcore.advert_hours * HOUR_S
        now_s = int(time.time()) + int.from_bytes(self._radio.identity.key[:4])
        before_s = self._advertised_to_s
        is_due = period_s and (before_s is None or now_s // period_s > before_s // period_s)
        if is_due and not self._is_within_duty(self._loop.time()):
            return
        self._advertised_to_s = now_s  # first, or a radio that reboots as it sends would flood
        if not is_due:
            return
        floods = before_s is not None
        if await self._radio.ask(Command.ADVERTISE, bytes([floods])):
            self._spend(lora.ADVERT_BYTES)
            self.port.show(f"advert to {'the whole mesh' if floods else 'the neighbours'}")
        else:
            self._advertised_to_s = before_s

    def _free_at(self, now: float) -> float:
        """When the radio can next take a text, given the duty cap and the acks that it awaits."""
        if not self._is_within_duty(now):
            self._warn("it has reached its duty cap, so messages wait")
            return now + SLOT_S
        untils = sorted(each.until_s for each in self._awaited.values())
        return untils[-MAX_UNACKED] if len(untils) >= MAX_UNACKED else -inf

    def _is_within_duty(self, now: float) -> bool:
        duty = self._server.settings.meshcore.duty or self._radio.identity.modem.duty
        return self._airtime.keyed_s(now) < OWN_SHARE * duty * PERIOD_S

    def _spend(self, size: int) -> None:
        self._airtime.add(self._radio.identity.modem.air_s(size), self._loop.time())

    def _show(self, what: str, key: bytes, is_heard: bool = False) -> None:
        """Tell the monitors of a packet. A direct message is private, so its text is left out."""
        name = printable(self._table.known.get(key, Contact(key)).name)
        node = f"{key[:PREFIX].hex()} {name}".rstrip()
        self.port.show(f"{'from' if is_heard else 'to'} {node}: {what}", node if is_heard else None)

    def _warn(self, text: str) -> None:
        """Log a warning, unless it was logged within the last hour."""
        if self._loop.time() > self._warned_s.get(text, -inf) + HOUR_S:
            self._warned_s[text] = self._loop.time()
            log.warning("%s: %s", self.port, text)


def _origin(key: str, nickname: str = "") -> Origin:
    return Origin(key, contact=Proof.MESH, via=MESHCORE, nickname=nickname)


def _timestamps() -> Iterator[str]:
    """Yields the Unix time, never the same twice, since equal messages would have equal acks."""
    last = 0
    while True:
        yield str(last := max(last + 1, int(time.time())))
