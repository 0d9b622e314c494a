"""Turns one link's bytes into lines for the lobby, and the lobby's messages into bytes.

Input is paced, so that no link can crowd out the others.
"""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from foxnet.lobby.lobby import Lobby, Output
from foxnet.lobby.origin import Origin, Signal
from foxnet.lobby.policy import Limits
from foxnet.protocol.lines import MAX_LINE_BYTES, LineReader
from foxnet.protocol.messages import Message
from foxnet.server.logbook import LinkLog
from foxnet.text.renderer import Renderer

LINES_PER_BATCH = 8
# On air, a reply waits this long for the house's move, to share its key-up. It is less than T2.
HOLD_FOR_HOUSE_S = 0.9


class Link(Protocol):
    """What a connection needs of its link.

    A link limits its own unsent output, and calls `Connection.lost` when that limit is passed.
    """

    def send(self, data: bytes) -> None: ...
    def close(self) -> None: ...  # after what was sent
    def pause_reading(self) -> None: ...
    def resume_reading(self) -> None: ...


class Connection:
    __slots__ = (
        "_awake", "_backlog", "_checking", "_credit", "_credited_s", "_held", "_hold", "_limits",
        "_link", "_lobby", "_loop", "_open", "_origin", "_overrun", "_pacer", "_paused", "_reader",
        "_renderer", "check_link", "log", "session",
    )  # fmt: skip

    def __init__(
        self,
        link: Link,
        origin: Origin,
        renderer: Renderer,
        lobby: Lobby,
        awake: asyncio.Event,
        limits: Limits,
    ) -> None:
        self.session = lobby.open(origin)
        self.log = LinkLog(self.session, origin)
        # A link that confirms delivery sets this. It starts or stops a check: see `checked`.
        self.check_link: Callable[[bool], None] | None = None
        self._checking = False
        self._link, self._origin, self._renderer = link, origin, renderer
        self._lobby, self._awake, self._limits = lobby, awake, limits
        self._loop = asyncio.get_running_loop()
        self._open = True
        self._reader = LineReader()
        self._backlog: list[str | Signal] = []
        self._credit = float(limits.lines_per_s)  # lines that may be handled at once
        self._credited_s = self._loop.time()
        self._pacer: asyncio.TimerHandle | None = None
        self._paused = False
        self._overrun = 0  # bytes that have come since the link was asked to pause
        self._held = b""  # output that waits for the house's move
        self._hold: asyncio.TimerHandle | None = None

    # From the link

    def received(self, data: bytes, overhead: int = 0) -> None:
        """Take bytes from the link. `overhead` counts those that the link has already removed.

        All of them count against the rate limit, so that a flood with no line end is paced too.
        """
        if not self._open:
            return
        self._credit -= (len(data) + overhead) / (2 * MAX_LINE_BYTES)
        if self._paused:
            self._overrun += len(data)
        if self._overrun > self._limits.input_bytes:
            self._open = False
            self._backlog = [Signal.OVERRUN]
        elif lines := self._reader.feed(data):
            if not self._origin.confirms:  # a station may be heard while it hears nothing
                self._acknowledge()
            self._backlog += lines
        elif self._origin.unseen_resets and data.rstrip(b"\n") == b"\r":
            self._backlog.append(Signal.BLANK_LINE)
        self._pump()

    def ended(self) -> None:
        """The peer will send no more, but may still be reading."""
        if self._open:
            self._open = False
            self._backlog += [*self._reader.finish(), Signal.ENDED]
            self._pump()

    def lost(self, cause: str = "the link was lost") -> None:
        """The link has gone, so lines that still wait are dropped. `cause` is for the log."""
        self.log.ended(cause)
        self._open = False
        self._backlog.clear()
        self._put(Signal.LOST)

    def retrying(self, retrying: bool) -> None:
        """The link has stopped getting text through, or is getting it through again."""
        self._put(Signal.RETRYING if retrying else Signal.THROUGH)

    def delivered(self) -> None:
        """The peer has acknowledged all that the link was given."""
        if self._acknowledge():
            self._put(Signal.DELIVERED)

    def checked(self) -> None:
        """The check that `check_link` began has passed."""
        self._checking = False  # so that a step in another game gets a check of its own
        self._backlog.append(Signal.CHECKED)  # behind any move that the check has brought
        self._pump()

    # From the server

    def flush(self, output: Output) -> None:
        """Send what a batch has for this link, all in one piece."""
        self.log.sent(output.messages, output.closed)
        self._held += self._renderer.render(output.messages)
        if not output.expects_more:
            self._send()
        elif self._held and not self._hold:
            self._hold = self._loop.call_later(HOLD_FOR_HOUSE_S, self._send)
        if self.check_link and self._checking != output.check:
            self._checking = output.check
            self.check_link(self._checking)
        if output.closed:
            self._open = False
            self._backlog.clear()
            self._link.close()
        elif self._backlog:
            self._pump()

    def abandon(self) -> None:
        """Close the link after a fault in its output. Its player keeps their games."""
        self.lost("a fault in its output")
        self._link.close()

    def announce(self, messages: Sequence[Message]) -> None:
        self._held += self._renderer.render(messages)
        self._send()

    def _send(self) -> None:
        if self._hold:
            self._hold.cancel()
            self._hold = None
        if self._held:
            data, self._held = self._held, b""
            self._link.send(data)

    def _acknowledge(self) -> bool:
        """Tell the lobby that the peer has all its output, unless some is still held back here.

        Returns whether the lobby was told.
        """
        if not self._held:
            self._lobby.acknowledge(self.session)
        return not self._held

    def _put(self, item: str | Signal) -> None:
        if isinstance(item, str):
            self.log.received(item)
        elif item is Signal.ENDED:
            self.log.ended("the caller hung up")
        self._lobby.put(self.session, item)
        self._awake.set()

    def _pump(self) -> None:
        """Pass on as many lines as the rate limit allows. While any wait, the link is not read."""
        now_s, rate = self._loop.time(), self._limits.lines_per_s
        self._credit = min(rate, self._credit + (now_s - self._credited_s) * rate)
        self._credited_s = now_s
        room = LINES_PER_BATCH - self._lobby.queued(self.session)
        while self._backlog and self._credit > 0 and room > 0:
            self._credit, room = self._credit - 1, room - 1
            self._put(self._backlog.pop(0))
        if self._credit <= 0 and not self._pacer:
            self._pacer = self._loop.call_later((1 - self._credit) / rate, self._resume)
        if self._open and self._paused != bool(self._backlog or self._pacer):
            self._paused, self._overrun = not self._paused, 0
            (self._link.pause_reading if self._paused else self._link.resume_reading)()

    def _resume(self) -> None:
        self._pacer = None
        self._pump()
