"""What waits to be sent to each station, and when it may go.

Nothing is queued further on: each way takes packets only when it can send them. So news can be
replaced up to the last moment.
"""

import string
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Generic, NamedTuple, TypeVar

from foxnet.aprs.packets import Message, format_ack, format_message

RETRY_GAPS_S = (45.0, 120.0, 300.0)  # digipeaters and servers drop a repeat within 30 s
ACK_GAP_S = 30.0
PART_GAP_S = 5.0  # between the texts of one reply, so that the first can be acknowledged
ACK_STALE_S = 120.0
REPLY_STALE_S = 600.0
STATION_SHARE = 2 / 3  # of a way's packets
MAX_STATIONS = 1000
MAX_ACKS = 8  # remembered for one station

_ID_DIGITS = string.digits + string.ascii_uppercase
_ID_LENGTH = 5

Receipt = TypeVar("Receipt")


class Route(NamedTuple):
    way: str  # a radio, or APRS-IS
    source: str  # our callsign or alias: a radio expects its ack from the name that it wrote to


class Peer(NamedTuple):
    """One address is two peers, so that a forger can't replace or acknowledge a radio's news."""

    address: str
    forgeable: bool = False


class Pace:
    """At most `per_minute` packets in any minute, and three times as many in any five."""

    def __init__(self) -> None:
        self._sent_at: deque[float] = deque()

    def free_at(self, per_minute: int) -> float:
        limits = (per_minute, 60), (3 * per_minute, 300)
        full = (self._sent_at[-most] + s for most, s in limits if len(self._sent_at) >= most)
        return max(full, default=-inf)

    def spend(self, now: float) -> None:
        self._sent_at.append(now)
        while self._sent_at[0] < now - 300:
            self._sent_at.popleft()


@dataclass(eq=False, slots=True)
class _Outgoing:
    route: Route
    info: bytes
    pace: Pace  # its addressee's
    due_at: float
    stale_at: float
    id: str | None = None  # an ack has none
    tries: int = 0
    sent_at: float = -inf


@dataclass(slots=True)
class _Station(Generic[Receipt]):
    pace: Pace = field(default_factory=Pace)
    acks: dict[tuple[str | None, str], _Outgoing] = field(default_factory=dict)  # by id and text
    slot: list[_Outgoing] = field(default_factory=list)  # our newest texts, until acknowledged
    receipt: Receipt | None = None
    news_at: float = -inf


class Outbox(Generic[Receipt]):
    """Ids count up from `first_id`, for which the Unix time will do: with less than one message
    a second, they go on across restarts, and come round again after 700 days.
    """

    def __init__(self, first_id: int) -> None:
        self._next_id = first_id
        self._per_minute: dict[str, int] = {}
        self._paces: dict[str, Pace] = {}
        self._stations: dict[Peer, _Station[Receipt]] = {}  # the longest unused first
        self._waiting: dict[_Outgoing, None] = {}  # all that has a try left, in order

    def add_way(self, way: str, per_minute: int) -> None:
        self._per_minute[way], self._paces[way] = per_minute, Pace()

    def acknowledge(self, route: Route, sender: Peer, message: Message, now: float) -> None:
        """Call it for each copy of a message. Copies that come close together share an ack."""
        station, key = self._station(sender), (message.id, message.text)
        last = station.acks.get(key)
        if not message.id or (last and (last in self._waiting or now < last.sent_at + ACK_GAP_S)):
            return
        ack = _Outgoing(
            route, format_ack(sender.address, message), station.pace, now, now + ACK_STALE_S
        )
        station.acks[key] = ack
        self._waiting[ack] = None
        if len(station.acks) > MAX_ACKS:
            self._cancel(station.acks.pop(next(iter(station.acks))))

    def send(
        self,
        route: Route,
        peer: Peer,
        texts: Sequence[str],
        now: float,
        receipt: Receipt | None = None,
        is_news: bool = False,
    ) -> None:
        """Replace what waits for that peer.

        News stays good until it is replaced, and a reply goes stale.
        """
        self.drop(peer)
        station = self._station(peer)
        station.receipt, station.news_at = receipt, now if is_news else -inf
        stale_at = inf if is_news else now + REPLY_STALE_S
        for part, text in enumerate(texts):
            id, due_at = self._new_id(), now + part * PART_GAP_S
            info = format_message(peer.address, text, id)
            station.slot.append(_Outgoing(route, info, station.pace, due_at, stale_at, id))
        self._waiting |= dict.fromkeys(station.slot)

    def drop(self, peer: Peer) -> None:
        if station := self._stations.get(peer):
            self._cancel(*station.slot)
            station.slot, station.receipt = [], None

    def settle(self, peer: Peer, id: str, rejected: bool = False) -> Receipt | None:
        """Take an ack or a rej, however late. Returns the receipt once every text is acked."""
        station = self._stations.get(peer)
        if not station or not (found := [each for each in station.slot if each.id == id]):
            return None
        self._cancel(*found)
        station.slot.remove(*found)
        if rejected:
            self.drop(peer)
        return None if station.slot else station.receipt

    def is_trying(self, peer: Peer) -> bool:
        station = self._stations.get(peer)
        return bool(station and any(each in self._waiting for each in station.slot))

    def has_news(self, peer: Peer, since: float) -> bool:
        station = self._stations.get(peer)
        return bool(station and station.receipt is not None and station.news_at >= since)

    def resume(self, way: str) -> None:
        """A way is back after an outage. Of what waited for it, only news is still good."""
        self._cancel(*(each for each in self._on(way) if each.stale_at < inf))

    def ready_at(self, way: str) -> float:
        return min(map(self._ready_at, self._on(way)), default=inf)

    def take(self, way: str, now: float) -> tuple[str, bytes] | None:
        """The source and information of a packet to send now: acks first, and retries last."""
        self._cancel(*(each for each in self._on(way) if each.stale_at <= now))
        if not (ready := [each for each in self._on(way) if self._ready_at(each) <= now]):
            return None
        first = min(ready, key=lambda each: (each.id is not None, each.tries))
        if first.id and first.tries < len(RETRY_GAPS_S):
            first.due_at = now + RETRY_GAPS_S[first.tries]
        else:
            self._cancel(first)
        first.tries, first.sent_at = first.tries + 1, now
        first.pace.spend(now)
        self._paces[way].spend(now)
        return first.route.source, first.info

    def _on(self, way: str) -> Iterator[_Outgoing]:
        return (each for each in self._waiting if each.route.way == way)

    def _ready_at(self, outgoing: _Outgoing) -> float:
        way = outgoing.route.way
        return max(
            outgoing.due_at,
            outgoing.pace.free_at(int(self._per_minute[way] * STATION_SHARE)),
            self._paces[way].free_at(self._per_minute[way]),
        )

    def _cancel(self, *outgoing: _Outgoing) -> None:
        for each in outgoing:
            self._waiting.pop(each, None)

    def _station(self, peer: Peer) -> _Station[Receipt]:
        station = self._stations.pop(peer) if peer in self._stations else _Station()
        self._stations[peer] = station
        if len(self._stations) > MAX_STATIONS:
            oldest = self._stations.pop(next(iter(self._stations)))
            self._cancel(*oldest.acks.values(), *oldest.slot)
        return station

    def _new_id(self) -> str:
        number, base = self._next_id, len(_ID_DIGITS)
        self._next_id += 1
        return "".join(_ID_DIGITS[number // base**at % base] for at in range(_ID_LENGTH))[::-1]
