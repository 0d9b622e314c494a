"""Callers on KISS TNCs, whose AX.25 links we run ourselves."""

import asyncio
import logging
import sys
import textwrap
from collections.abc import AsyncIterator, Callable, Container
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice

from foxnet.lobby.origin import Origin
from foxnet.lobby.state.store import StoreError
from foxnet.radio.channel import Beacon
from foxnet.radio.events import Checked, Closed, Delivered, Event, Received, Retrying
from foxnet.radio.frames import Frame
from foxnet.radio.link import Link
from foxnet.server.ports import Port, reporting
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.system import is_journal
from foxnet.text.renderer import LineRenderer
from foxnet.tnc.device import open_tnc
from foxnet.tnc.redial import Session, redialling
from foxnet.tnc.settings import KissSettings
from foxnet.tnc.station import Monitor, Station, run_stations

HANG_UP_WAIT_S = 5.0
MAX_OFFERS_IN_BEACON = 5
MAX_CALLS_IN_BEACON = 12

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    settings, aprs = server.settings, server.aprs_radios
    stations: dict[KissSettings, Station] = {}
    ports: dict[KissSettings, Port] = {}
    for radio in settings.kiss:
        answer = partial(_answer, server, radio)
        datagrams = aprs.get(str(radio))
        stations[radio] = Station(_call(radio, settings), radio, answer, datagrams=datagrams)
        ports[radio] = Port("KISS", str(radio).removeprefix("KISS "), True, stations[radio].airtime)
    server.ports += ports.values()

    def configure(new: Settings) -> None:
        for (first, station), radio in zip(stations.items(), new.kiss, strict=True):
            call = _call(radio, new)
            text = partial(_beacon_text, server, radio, radio.alias or call)
            beacons = [Beacon(radio.beacon_s, radio.beacon_via, text)] if radio.beacon_s else []
            if new.position and radio.aprs:
                beacons.append(aprs[str(radio)].position_beacon(new.position))
            prefix = f"[{radio}] " if len(stations) > 1 else ""
            printer = _printer(prefix) if radio.monitor else None
            station.retune(
                radio, beacons, partial(_show, ports[first], (call, radio.alias), printer)
            )

    configure(settings)
    server.on_reload.append(configure)

    async def serve_tnc(radios: list[KissSettings], ready: Callable[[], None]) -> None:
        async with open_tnc(*radios) as tnc:
            ready()
            await run_stations(tnc, {radio.port: stations[radio] for radio in radios})

    def session(radios: list[KissSettings]) -> Session:
        return reporting(partial(serve_tnc, radios), [ports[radio] for radio in radios])

    async with redialling((f"TNC {radios[0].device}", session(radios)) for radios in settings.tncs):
        yield
        await asyncio.gather(*(station.hang_up(HANG_UP_WAIT_S) for station in stations.values()))


def _call(radio: KissSettings, settings: Settings) -> str:
    call = radio.call or settings.call
    assert call  # see Settings.conflicts
    return call


def _answer(server: Server, radio: KissSettings, link: Link) -> Callable[[Event], None]:
    """Open a session for a station that has connected. Returns the handler of its link's events."""
    caller = link.route.remote
    origin = Origin(
        caller,
        server.settings.player_name(caller),
        on_air=True,
        confirms=True,
        via=str(radio),
        station=radio.call,
    )
    connection = server.open(link, origin, LineRenderer("\r", slow=link.slow))
    connection.check_link = link.check

    def handle(event: Event) -> None:
        match event:
            case Received(data):
                connection.received(data)
            case Delivered():
                connection.delivered()
            case Retrying(stalled):
                connection.retrying(stalled)
            case Checked():
                connection.checked()
            case Closed(ending):
                connection.lost(ending)

    return handle


def _beacon_text(server: Server, radio: KissSettings, name: str) -> str:
    text = radio.beacon_text or f"Fox and Hound, Foxy: connect to {name}."
    if offers := list(islice(server.open_offers(), MAX_OFFERS_IN_BEACON)):
        text += " Open: " + ", ".join(f"{o.id} {o.terms.game} {o.maker.name}" for o in offers)
    with suppress(StoreError):  # the beacon shares its transmission with the links' frames
        if calls := server.reader.awaited_stations(MAX_CALLS_IN_BEACON):
            text += f" Your move: {' '.join(calls[:MAX_CALLS_IN_BEACON])}"
    return textwrap.shorten(text, radio.paclen, placeholder="")  # no half of a callsign


def _show(port: Port, ours: Container[str | None], printer: Monitor | None, frame: Frame) -> None:
    port.show(frame, None if frame.source in ours else frame.source)
    if printer:
        printer(frame)


def _printer(prefix: str) -> Monitor | None:
    """Make a monitor that prints frames, unless into the journal: a frame may hold a secret."""
    if is_journal(sys.stdout):
        log.warning("the monitor stays off, since it would print into the journal")
        return None
    return partial(_print, prefix)


def _print(prefix: str, frame: Frame) -> None:
    with suppress(OSError):  # the terminal has gone, and the games go on
        print(f"{prefix}{frame}", flush=True)
