"""Calling a station through a TNC.

async with call(settings, "N1CALL", "N0CALL-1", via=("N0DIG",)) as outgoing:
    outgoing.send(b"PING\\r")
    while data := await outgoing.read():
        ...
    print(outgoing.ending)
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from foxnet.radio.events import Closed, Ending, Event, Opened, Received
from foxnet.tnc.device import open_tnc
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings
from foxnet.tnc.station import Monitor, Station, run_stations

HANG_UP_WAIT_S = 10.0
MAX_UNREAD_BYTES = 65536  # past this, the other station is asked to wait


class OutgoingCall:
    """A link that we have set up by calling. Once it is over, `ending` says why."""

    def __init__(self, station: Station, remote: str, via: tuple[str, ...]) -> None:
        self.ending: Ending | None = None
        self._unread = bytearray()
        self._changed = asyncio.Event()
        self._answered = asyncio.Event()
        self._link = station.call(remote, via, self._handle)

    async def connected(self) -> bool:
        """Wait for the answer. A station that said something before it hung up has connected."""
        await self._answered.wait()
        return bool(self._unread) or not self.ending

    def send(self, data: bytes) -> None:
        self._link.send(data)

    async def read(self) -> bytes:
        """Wait for text. Returns nothing once the link has ended and all has been read."""
        while not self._unread and not self.ending:
            self._changed.clear()
            await self._changed.wait()
        data, self._unread = bytes(self._unread), bytearray()
        self._link.resume_reading()
        return data

    def _handle(self, event: Event) -> None:
        match event:
            case Opened():
                self._answered.set()
            case Received(data):
                self._unread += data
                if len(self._unread) > MAX_UNREAD_BYTES:
                    self._link.pause_reading()
            case Closed(ending):
                self.ending = ending
                self._answered.set()
        self._changed.set()


@asynccontextmanager
async def call(
    settings: KissSettings,
    own_call: str,
    remote: str,
    via: tuple[str, ...] = (),
    monitor: Monitor | None = None,
) -> AsyncIterator[OutgoingCall]:
    """Open the TNC and connect. Leaving the block delivers what was sent, and hangs up.

    Raises `Unreachable` if either can't be done. Read the addresses first with
    `foxnet.setting.callsign`, and with `address` and `path` of `foxnet.tnc.settings`.
    """
    if remote == own_call:
        raise Unreachable(f"{remote} is your own callsign; give one of the two another SSID")
    async with open_tnc(settings) as tnc:
        station = Station(own_call, replace(settings, alias=None), monitor=monitor)
        outgoing = OutgoingCall(station, remote, via)
        running = asyncio.create_task(run_stations(tnc, {settings.port: station}))
        try:
            if not await outgoing.connected():
                raise Unreachable(f"{remote}: {outgoing.ending}")
            yield outgoing
        finally:
            try:
                await station.hang_up(HANG_UP_WAIT_S)
            finally:
                running.cancel()
                await asyncio.gather(running, return_exceptions=True)
