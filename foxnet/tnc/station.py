"""Runs a `Channel` on one port of a TNC: its timer, and each link's events to that link's user."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from math import inf

from foxnet.radio.channel import Beacon, Channel, Datagrams
from foxnet.radio.events import Closed, Ending, Event, Opened
from foxnet.radio.frames import Frame
from foxnet.radio.link import Link
from foxnet.radio.timing import Tuning
from foxnet.tnc.device import Tnc
from foxnet.tnc.settings import KissSettings

Handler = Callable[[Event], None]
Monitor = Callable[[Frame], None]


def tuning(settings: KissSettings) -> Tuning:
    # For a delay that is left to the TNC, assume the usual value.
    parts = (settings.txdelay_ms, 300), (settings.slottime_ms, 100), (settings.txtail_ms, 100)
    return Tuning(
        bit_rate=settings.bit_rate,
        keyup_s=sum(usual_ms if ms is None else ms for ms, usual_ms in parts) / 1000,
        paclen=settings.paclen,
        window=settings.window,
        retries=settings.retries,
        t1_s=settings.t1_s,
        t2_s=settings.t2_s,
        t3_s=settings.t3_s,
        max_links=settings.max_links,
        queue_bytes=settings.queue_bytes,
        duty=settings.duty,
        slow=settings.is_slow,
    )


class Station:
    """Our station on one radio, which can both call and answer.

    `answer` is given the link of each station that connects, and returns the handler of that link's
    events. Without it, callers are turned away. `monitor` sees every frame, heard or sent.
    """

    def __init__(
        self,
        call: str,
        settings: KissSettings,
        answer: Callable[[Link], Handler] | None = None,
        monitor: Monitor | None = None,
        datagrams: Datagrams | None = None,
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._channel = Channel(call, tuning(settings), self._wake, settings.alias, datagrams)
        self._channel.answering = answer is not None
        self.airtime = self._channel.airtime
        self._answer, self._monitor, self._datagrams = answer, monitor, datagrams
        self._handlers: dict[Link, Handler] = {}
        self._send: Callable[[list[Frame]], None] | None = None
        self._timer: asyncio.Handle | None = None
        self._no_links = asyncio.Event()

    def call(self, remote: str, via: tuple[str, ...], handler: Handler) -> Link:
        link = self._channel.call(remote, via)
        self._handlers[link] = handler
        return link

    def retune(self, settings: KissSettings, beacons: list[Beacon], monitor: Monitor) -> None:
        self._channel.retune(tuning(settings), beacons)
        self._monitor = monitor

    def attach(self, send: Callable[[list[Frame]], None]) -> None:
        """Begin to transmit through `send`, now that the TNC is there."""
        self._send = send
        if self._datagrams:
            self._datagrams.start(self._wake)
        self._wake()

    def receive(self, frame: Frame) -> None:
        self._show(frame)
        self._channel.receive(frame, self._loop.time())
        self._dispatch()
        self._wake()

    def sign_off(self) -> None:
        self._transmit(self._channel.sign_off(self._loop.time()))

    def detach(self) -> None:
        """End every link, as the TNC has gone. If it returns, each station is sent a DISC."""
        self._send = None
        for link in self._channel.links:
            link.abort(Ending.TNC_LOST)
        self._pump()

    async def hang_up(self, within_s: float) -> None:
        """Close every link, and wait for the last words to be acknowledged."""
        self._channel.answering = False
        for link in self._channel.links:
            link.close()
        self._no_links.clear()
        self._wake()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._no_links.wait(), within_s)

    def _wake(self) -> None:
        """Transmit after the present callback, so that all that it sends shares one key-up."""
        self._set_timer(self._loop.call_soon(self._pump))

    def _set_timer(self, timer: asyncio.Handle | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer

    def _pump(self) -> None:
        deadline = inf
        if self._send:
            self._transmit(self._channel.transmit(self._loop.time()))
            deadline = max(self._channel.deadline, self._loop.time())
        self._set_timer(self._loop.call_at(deadline, self._pump) if deadline < inf else None)
        if not (self._send and self._channel.links):
            self._no_links.set()
        self._dispatch()

    def _transmit(self, frames: list[Frame]) -> None:
        if frames and self._send:
            self._send(frames)
        for frame in frames:
            self._show(frame)

    def _show(self, frame: Frame) -> None:
        if self._monitor:
            self._monitor(frame)

    def _dispatch(self) -> None:
        while self._channel.events:
            link, event = self._channel.events.popleft()
            if link in self._handlers:
                self._handlers[link](event)
            elif isinstance(event, Opened) and self._answer:
                self._handlers[link] = self._answer(link)
            if isinstance(event, Closed):
                self._handlers.pop(link, None)


async def run_stations(tnc: Tnc, by_port: Mapping[int, Station]) -> None:
    """Run stations on a TNC, until cancelled. Raises `Unreachable` when the TNC is lost."""
    for port, station in by_port.items():
        station.attach(partial(tnc.transmit, port))
    try:
        while True:
            for port, frame in await tnc.receive():
                by_port[port].receive(frame)
    except asyncio.CancelledError:
        for station in by_port.values():
            station.sign_off()
        raise
    finally:
        for station in by_port.values():
            station.detach()
