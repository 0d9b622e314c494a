"""Our station on a shared channel: its links, whose turn it is, its identification and beacons.

A KISS TNC never says when it has sent a frame, so the end of each transmission is estimated.
Until then frames stay in their links, where they can still be merged and take turns.
"""

from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple, Protocol

from foxnet.radio.airtime import Airtime
from foxnet.radio.events import Event, Received
from foxnet.radio.frames import Frame, Kind, control
from foxnet.radio.limits import DutyCap, PollLimiter
from foxnet.radio.link import Link, Route
from foxnet.radio.link_table import DISCONNECTED, OPEN
from foxnet.radio.timing import Tuning

ID_INTERVAL_S = 540.0  # the law says ten minutes, and the TNC may have to wait for the channel
MAX_KEYUP_S = 6.0  # past this, no further station's frames are added
MAX_UI_BYTES = 256  # not `paclen`, which would cut a position in half
JOIN_S = 0.1  # frames handed over this soon after others still share their key-up
TURN_S = 2.0  # after a full key-up, the pause in which the others can answer


class Beacon(NamedTuple):
    interval_s: float
    path: tuple[str, ...]
    text: Callable[[], str]
    to: str = "BEACON"  # a channel has one beacon for each destination


class Datagrams(Protocol):
    """A service that uses UI frames beside the links, such as APRS."""

    def start(self, wake: Callable[[], None]) -> None:
        """Begin to send, as the TNC is there or is back. Call `wake` when `ready_at` changes."""

    def receive(self, frame: Frame) -> None:
        """A UI frame was heard, whatever its destination."""

    def ready_at(self) -> float: ...

    def take_frame(self, now: float) -> Frame | None: ...


class Channel:
    """All our links on one radio channel, which take turns at the transmitter.

    The driver calls `transmit` after any other method, whenever `wake` is called, and when
    `deadline` comes. It also empties `events`.
    """

    def __init__(
        self,
        call: str,
        tuning: Tuning,
        wake: Callable[[], None],
        alias: str | None = None,
        datagrams: Datagrams | None = None,
    ) -> None:
        self.events: deque[tuple[Link, Event]] = deque()
        self.answering = False  # whether stations may connect to us
        self.airtime = Airtime()
        self._call, self._tuning, self._wake = call, tuning, wake
        self._alias, self._datagrams = alias, datagrams
        self._beacons: dict[Beacon, float] = {}  # with the time at which each was last sent
        self._links: dict[tuple[str, str], Link] = {}  # in the order of their next turns
        self._duty = DutyCap(tuning.duty)
        self._polls = PollLimiter()
        self._keyed = False  # within `transmit`: whether frames can join a key-up that has begun
        self._keyed_at = self._unkeyed_at = -inf
        self._id_at = inf

    @property
    def links(self) -> list[Link]:
        return list(self._links.values())

    def retune(self, tuning: Tuning, beacons: Iterable[Beacon]) -> None:
        """Apply new settings. Open links keep their tuning, and beacons their last times."""
        sent_at = {beacon.to: at for beacon, at in self._beacons.items()}
        self._beacons = {beacon: sent_at.get(beacon.to, -inf) for beacon in beacons}
        self._tuning, self._duty.share = tuning, tuning.duty
        self._wake()

    def call(self, remote: str, path: tuple[str, ...] = ()) -> Link:
        link = self._new_link(Route(self._call, remote, path))
        link.call()
        return link

    def receive(self, frame: Frame, now: float) -> None:
        self._defer(self._tuning.air_s(frame), now)
        # We can hear, so our last transmission is over or has yet to begin: either way,
        # nothing is gained by holding frames back.
        self._unkeyed_at = min(self._unkeyed_at, now)
        if self._datagrams and frame.kind is Kind.UI:
            self._datagrams.receive(frame)
        link = self._links.get((frame.destination, frame.source))
        if not self._is_for_us(frame) or not self._admit(frame, link, now):
            return
        if link and link.state != DISCONNECTED:
            link.receive(frame, now)
            if link.state != DISCONNECTED or frame.kind not in (Kind.SABM, Kind.SABME):
                return
        # Twice `max_links`, since links that only wait to send DM or to hang up count here too.
        if frame.command and (link or len(self._links) < 2 * self._tuning.max_links):
            route = Route(frame.destination, frame.source, frame.path[::-1])
            room = sum(each.state in OPEN for each in self.links) < self._tuning.max_links
            self._new_link(route, accepting=self.answering and room).receive(frame, now)

    @property
    def deadline(self) -> float:
        beacons_at = (at + beacon.interval_s for beacon, at in self._beacons.items())
        ready_at = min([inf, *beacons_at, *(link.ready_at for link in self.links)])
        if self._datagrams:
            ready_at = min(ready_at, self._datagrams.ready_at())
        timeouts = (link.timeout_at for link in self.links)
        return min([max(ready_at, self._free_at()), self._id_at, *timeouts])

    def transmit(self, now: float) -> list[Frame]:
        """The frames to hand to the TNC now, together."""
        for link in self.links:
            link.tick(now)
        self._keyed = now < min(self._keyed_at + JOIN_S, self._unkeyed_at)
        frames: list[Frame] = []
        if now >= (self._duty.free_at if self._keyed else self._free_at()):
            frames += self._take_datagrams(now)
            for link in self.links:
                if link.ready_at <= now and self._has_room:
                    frames += self._take_turn(link, now)
        self._drop_finished_links(now)
        for frame in self._id_and_beacons(now):
            self._key_up(now)
            frames += self._account_for([frame], now)
        return frames

    def sign_off(self, now: float) -> list[Frame]:
        """A last transmission: one DISC for each link that is left, and the ID if one is due."""
        frames = []
        for link in self.links:
            link.abort()
            frames += self._take_turn(link, now)
        self._links.clear()
        return [*frames, self._id()] if self._id_at < inf else frames

    def _is_for_us(self, frame: Frame) -> bool:
        ours = (self._call, self._alias)
        addressed = frame.destination in ours and frame.source not in ours and frame.arrived
        return addressed and (frame.kind is not Kind.UI or frame.poll)

    def _admit(self, frame: Frame, link: Link | None, now: float) -> bool:
        """Whether to act on a frame. A station that sends commands and no text is limited."""
        # Repeats of text are not counted: a bad path causes many, and they get no answer.
        is_text = frame.kind is Kind.I and frame.info and not frame.poll
        if not frame.command or (is_text and link and link.state in OPEN):
            return True
        return self._polls.admit(frame.source, now)

    def _new_link(self, route: Route, accepting: bool = False) -> Link:
        link = Link(route, self._tuning, self._report, self._wake, accepting)
        self._links[route.local, route.remote] = link
        return link

    def _report(self, link: Link, event: Event) -> None:
        if isinstance(event, Received):
            self._polls.reset(link.route.remote)
        self.events.append((link, event))

    @property
    def _keyup_is_full(self) -> bool:
        return self._unkeyed_at - self._keyed_at >= MAX_KEYUP_S

    @property
    def _has_room(self) -> bool:
        return not (self._keyed and self._keyup_is_full)

    def _free_at(self) -> float:
        pause_s = TURN_S if self._keyup_is_full else 0.0
        return max(self._unkeyed_at + pause_s, self._duty.free_at)

    def _key_up(self, now: float) -> None:
        if not self._keyed:
            self._keyed, self._keyed_at = True, now
            self._unkeyed_at = max(self._unkeyed_at, now)
            self._occupy(self._tuning.keyup_s, now)

    def _take_turn(self, link: Link, now: float) -> list[Frame]:
        key = link.route.local, link.route.remote
        self._links[key] = self._links.pop(key)
        self._key_up(now)
        return self._account_for(link.take_frames(self._unkeyed_at), now)

    def _take_datagrams(self, now: float) -> list[Frame]:
        frames: list[Frame] = []
        while self._datagrams and self._has_room and (frame := self._datagrams.take_frame(now)):
            self._key_up(now)
            frames += self._account_for([frame], now)
        return frames

    def _account_for(self, frames: list[Frame], now: float) -> list[Frame]:
        self._occupy(self._tuning.air_s(*frames), now)
        # Under our own callsign every frame identifies us. Under the alias none does.
        if any(frame.source != self._call for frame in frames):
            self._id_at = min(self._id_at, now + ID_INTERVAL_S)
        return frames

    def _occupy(self, air_s: float, now: float) -> None:
        self._unkeyed_at += air_s
        self._duty.spend(air_s, now)
        self.airtime.add(air_s, now)
        self._defer(air_s, self._unkeyed_at)

    def _defer(self, air_s: float, free_at: float) -> None:
        for link in self.links:
            link.defer(air_s, free_at)

    def _drop_finished_links(self, now: float) -> None:
        """Forget the links that have ended. If one used the alias, our ID is due at once."""
        for key, link in list(self._links.items()):
            if link.state == DISCONNECTED and link.ready_at == inf:
                del self._links[key]
                if link.route.local != self._call and self._id_at < inf:
                    self._id_at = now

    def _id_and_beacons(self, now: float) -> list[Frame]:
        frames = []
        if now >= self._id_at:
            self._id_at = inf
            frames.append(self._id())
        for beacon, sent_at in self._beacons.items():
            if now >= max(sent_at + beacon.interval_s, self._free_at()):
                self._beacons[beacon] = now
                frames.append(self._ui(beacon.to, beacon.text(), beacon.path))
        return frames

    def _id(self) -> Frame:
        return self._ui("ID", f"{self._call}/{self._alias}")

    def _ui(self, to: str, text: str, path: tuple[str, ...] = ()) -> Frame:
        info = text.encode("ascii", "replace")[:MAX_UI_BYTES]
        return Frame(self._call, to, control(Kind.UI), info=info, path=path)
