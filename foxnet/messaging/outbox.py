"""Holds what waits to be sent to each peer, and decides when it may go.

Nothing is queued further on: each way takes packets only when it can send them. So news can be
replaced up to the last moment.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Generic, NamedTuple, TypeVar

from foxnet.messaging.profile import Profile

PART_GAP_S = 5.0  # between the texts of one reply, so that the first can be acknowledged
ACK_STALE_S = 120.0
REPLY_STALE_S = 600.0
STATION_SHARE = 2 / 3  # of a way's packets, while others wait
MAX_STATIONS = 1000
MAX_ACKS = 8  # remembered for one peer

Receipt = TypeVar("Receipt")


class Route(NamedTuple):
    way: str  # a radio, or APRS-IS
    source: str  # our callsign or alias: a radio expects its ack from the name that it wrote to


class Peer(NamedTuple):
    """An addressee. One address is two peers, so a forger can't replace or ack a radio's news."""

    address: str
    forgeable: bool = False


class Due(NamedTuple):
    """A text or an ack that is to go out now. The link makes a packet of it."""

    source: str
    address: str
    id: str  # of the text, or of the message that is acknowledged
    text: str | None  # an ack has none
    attempt: int  # from 0


class Pace:
    """Allows at most `per_minute` packets in any minute, and three times as many in any five."""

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
    address: str
    id: str
    text: str | None  # an ack has none
    pace: Pace  # its addressee's
    due_at: float
    stale_at: float
    tries: int = 0
    sent_at: float = -inf


@dataclass(slots=True)
class _PeerQueue(Generic[Receipt]):
    pace: Pace = field(default_factory=Pace)
    acks: dict[Hashable, _Outgoing] = field(default_factory=dict)  # by their message
    slot: list[_Outgoing] = field(default_factory=list)  # our newest texts, until acknowledged
    receipt: Receipt | None = None
    news_at: float = -inf


@dataclass(slots=True)
class _Way:
    per_minute: int
    pace: Pace = field(default_factory=Pace)
    wake: Callable[[], None] = lambda: None


class Outbox(Generic[Receipt]):
    """The queue for all the ways of one kind of link. Each text takes the next of `ids`."""

    def __init__(self, profile: Profile, ids: Iterator[str]) -> None:
        self._profile, self._ids = profile, ids
        self._ways: dict[str, _Way] = {}
        self._queues: dict[Peer, _PeerQueue[Receipt]] = {}  # the longest unused first
        self._waiting: dict[_Outgoing, None] = {}  # all that has a try left, in order

    def add_way(self, way: str, per_minute: int) -> None:
        self._ways[way] = _Way(per_minute)

    def acknowledge(
        self, route: Route, sender: Peer, message: Hashable, id: str, now: float
    ) -> None:
        """Queue the ack for one copy of a message. Copies that come close together share an ack."""
        queue, gap_s = self._queue_of(sender), self._profile.ack_gap_s
        last = queue.acks.get(message)
        if gap_s is None or (last and (last in self._waiting or now < last.sent_at + gap_s)):
            return
        ack = _Outgoing(route, sender.address, id, None, queue.pace, now, now + ACK_STALE_S)
        queue.acks[message] = ack
        self._queue(route, ack)
        if len(queue.acks) > MAX_ACKS:
            self._cancel(queue.acks.pop(next(iter(queue.acks))))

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
        if not texts:
            return
        queue = self._queue_of(peer)
        queue.receipt, queue.news_at = receipt, now if is_news else -inf
        self.add(route, peer, texts, now, is_news)

    def add(
        self, route: Route, peer: Peer, texts: Sequence[str], now: float, is_news: bool = False
    ) -> None:
        """Send texts as well as what waits for that peer, whose receipt then waits for them too."""
        queue, stale_at = self._queue_of(peer), inf if is_news else now + REPLY_STALE_S
        for part, text in enumerate(texts):
            id, due_at = next(self._ids), now + part * PART_GAP_S
            outgoing = _Outgoing(route, peer.address, id, text, queue.pace, due_at, stale_at)
            queue.slot.append(outgoing)
            self._queue(route, outgoing)

    def drop(self, peer: Peer) -> None:
        if queue := self._queues.get(peer):
            self._cancel(*queue.slot)
            queue.slot, queue.receipt = [], None

    def settle(self, peer: Peer, id: str, rejected: bool = False) -> Receipt | None:
        """Take an ack or a rej, however late. Returns the receipt once every text is acked."""
        queue = self._queues.get(peer)
        if not queue or not (found := [each for each in queue.slot if each.id == id]):
            return None
        self._cancel(*found)
        queue.slot.remove(*found)
        if rejected:
            self.drop(peer)
        return None if queue.slot else queue.receipt

    def is_trying(self, peer: Peer, before: float = inf) -> bool:
        """Whether a text to that peer has a try left, which is due before then."""
        queue = self._queues.get(peer)
        return bool(queue and any(it in self._waiting and it.due_at < before for it in queue.slot))

    def news_since(self, peer: Peer, since: float) -> Receipt | None:
        """Return the receipt of any news that has been queued for a peer since then."""
        queue = self._queues.get(peer)
        return queue.receipt if queue and queue.news_at >= since else None

    def start(self, way: str, wake: Callable[[], None]) -> None:
        """Begin to use a way, at first or after an outage. Of what waited, only news is kept.

        `wake` is called whenever it has more to send.
        """
        self._ways[way].wake = wake
        self._cancel(*(each for each in self._on(way) if each.stale_at < inf))

    def ready_at(self, way: str) -> float:
        due_at = min((each.due_at for each in self._on(way)), default=inf)
        return max(due_at, self._ways[way].pace.free_at(self._ways[way].per_minute))

    def take(self, way: str, now: float) -> Due | None:
        """Return the packet to send now, if any may go.

        Acks go first and retries last, but a peer that has had its share goes after the others.
        """
        self._cancel(*(each for each in self._on(way) if each.stale_at <= now))
        if now < self.ready_at(way):
            return None
        share, gaps_s = int(self._ways[way].per_minute * STATION_SHARE), self._profile.retry_gaps_s
        first = min(
            (each for each in self._on(way) if each.due_at <= now),
            key=lambda each: (now < each.pace.free_at(share), each.text is not None, each.tries),
        )
        if first.text is not None and first.tries < len(gaps_s):
            first.due_at = now + gaps_s[first.tries]
        else:
            self._cancel(first)
        first.tries, first.sent_at = first.tries + 1, now
        first.pace.spend(now)
        self._ways[way].pace.spend(now)
        return Due(first.route.source, first.address, first.id, first.text, first.tries - 1)

    def _on(self, way: str) -> Iterator[_Outgoing]:
        return (each for each in self._waiting if each.route.way == way)

    def _queue(self, route: Route, outgoing: _Outgoing) -> None:
        self._waiting[outgoing] = None
        self._ways[route.way].wake()

    def _cancel(self, *outgoing: _Outgoing) -> None:
        for each in outgoing:
            self._waiting.pop(each, None)

    def _queue_of(self, peer: Peer) -> _PeerQueue[Receipt]:
        queue = self._queues.pop(peer) if peer in self._queues else _PeerQueue()
        self._queues[peer] = queue
        if len(self._queues) > MAX_STATIONS:
            oldest = self._queues.pop(next(iter(self._queues)))
            self._cancel(*oldest.acks.values(), *oldest.slot)
        return queue
