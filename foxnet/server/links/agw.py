"""Callers on AGWPE engines, such as Direwolf or UZ7HO SoundModem. The engine runs their links."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from foxnet.dialing import Streams
from foxnet.lobby.origin import Origin
from foxnet.radio import agw
from foxnet.radio.events import Ending
from foxnet.radio.frames import Malformed, decode
from foxnet.server.links.settings import AgwSettings
from foxnet.server.ports import Port, reporting
from foxnet.server.server import Server
from foxnet.text.renderer import LineRenderer
from foxnet.tnc.redial import SILENT_ENGINE, Session, Unreachable, dial, read_agw, redialling

FRAME_BYTES = 256
MAX_QUEUED_FRAMES = 128  # in the engine, for one caller
WATCHED_FRAMES = MAX_QUEUED_FRAMES // 4  # past this, the engine is asked how many it still holds
MAX_CALLERS = 100
MAX_UNWRITTEN_BYTES = 1 << 20
REGISTER_TIMEOUT_S = 10.0
COUNT_WAIT_S = 0.5
DRAIN_TIMEOUT_S = 30.0  # Direwolf 1.6 can go on counting a frame that it has delivered
HANG_UP_WAIT_S = 5.0
ECHO_S = 2.0  # LinBPQ reports a hang-up of our own back to us within this time

_DISCONNECTED = "the other station hung up, or stopped answering"  # an engine reports both alike

log = logging.getLogger("foxnet")


class Route(NamedTuple):
    """The port and callsigns by which an engine names a link.

    LinBPQ may leave `local` empty, and then expects it empty from us too.
    """

    port: int
    local: str
    remote: str

    @property
    def key(self) -> tuple[int, str]:
        return self.port, self.remote


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    engines: dict[AgwSettings, Engine] = {}

    def session(own: AgwSettings) -> Session:
        port = Port("AGWPE", str(own).removeprefix("AGWPE "), has_channel=True)
        server.ports.append(port)

        async def serve_engine(ready: Callable[[], None]) -> None:
            assert own.address
            engines[own] = Engine(await dial(own.address), server, own, port)
            await engines[own].run(ready)

        return reporting(serve_engine, [port])

    sessions = [(f"AGWPE engine {own.address}", session(own)) for own in server.settings.agw]
    async with redialling(sessions):
        yield
        await asyncio.gather(*(engine.hang_up() for engine in engines.values()))


class Engine:
    """One TCP connection to an engine. When it ends, so do the links of all its callers."""

    def __init__(self, streams: Streams, server: Server, own: AgwSettings, port: Port) -> None:
        assert server.settings.call  # see Settings.conflicts
        self.callers: dict[tuple[int, str], Caller] = {}  # by port and callsign, oldest first
        self._reader, self._writer = streams
        self._server, self._own, self._port = server, own, port
        self._call, self._first_port = server.settings.call, own.port or 0
        self._is_linbpq = False
        self._hung_up_on: set[str] = set()  # within the last `ECHO_S`

    async def run(self, ready: Callable[[], None]) -> None:
        self._tell_port(agw.REGISTER, self._first_port)
        self._tell_port(agw.VERSION, self._first_port)
        self._tell_port(agw.MONITOR_RAW, self._first_port)
        if self._own.port is None:
            self._tell_port(agw.PORTS, self._first_port)
        try:
            async with asyncio.timeout(REGISTER_TIMEOUT_S) as registration:
                async for message in read_agw(self._reader):
                    if message.kind == agw.REGISTER and registration.when() is not None:
                        self._check_registered(message)
                        registration.reschedule(None)
                        ready()
                    else:
                        self._handle(message)
        except TimeoutError:
            raise Unreachable(SILENT_ENGINE) from None
        finally:
            for caller in list(self.callers.values()):
                caller.abort(Ending.TNC_LOST)
            self._writer.close()

    async def hang_up(self) -> None:
        if watches := [caller.watch(closing=True) for caller in self.callers.values()]:
            await asyncio.wait(watches, timeout=HANG_UP_WAIT_S)

    def tell(self, kind: bytes, route: Route, data: bytes = b"") -> None:
        if self._writer.is_closing():
            return
        self._writer.write(bytes(agw.Message(kind, *route, data)))
        if self._writer.transport.get_write_buffer_size() > MAX_UNWRITTEN_BYTES:
            self._writer.transport.abort()

    def disconnect(self, route: Route) -> None:
        self.tell(agw.DISCONNECT, route)
        self._hung_up_on.add(route.remote)
        asyncio.get_running_loop().call_later(ECHO_S, self._hung_up_on.discard, route.remote)

    def _tell_port(self, kind: bytes, port: int) -> None:
        self.tell(kind, Route(port, self._call, ""))

    def _check_registered(self, reply: agw.Message) -> None:
        if reply.data[:1] != b"\x01":
            raise Unreachable(
                f"it refuses to register {self._call}: another program has that callsign, or there"
                f" is no radio port {self._first_port} (the first is 0)"
            )

    def _register_other_ports(self, ports: list[int]) -> None:
        """Register our callsign on each further port, as Direwolf needs.

        Other engines refuse that, which does no harm.
        """
        if self._is_linbpq:
            # A second registration would take the slot where it looks for an unnamed application.
            return
        ours_by_kiss = {radio.port for radio in self._server.settings.rivals(self._own)}
        for port in ports:
            if port != self._first_port and port not in ours_by_kiss:
                self._tell_port(agw.REGISTER, port)

    def _handle(self, message: agw.Message) -> None:
        route = Route(message.port, message.destination, message.source)
        if message.source in (self._call, ""):  # engines differ in which they put first
            route = Route(message.port, message.source, message.destination)
        if message.kind == agw.VERSION:
            self._is_linbpq = message.data == agw.LINBPQ_VERSION
        elif message.kind == agw.PORTS:
            self._register_other_ports(agw.radio_ports(message.data))
        elif message.kind == agw.RAW_FRAME:
            self._show(message)
        elif message.kind == agw.CONNECTED:
            self._welcome(route)
        elif message.kind == agw.DISCONNECT and self._is_linbpq:
            self._lose_on_any_port(route.remote)
        elif caller := self.callers.get(route.key):
            caller.handle(message)

    def _show(self, message: agw.Message) -> None:
        if self._own.port in (None, message.port):
            with suppress(Malformed):
                frame = decode(message.data[1:])
                self._port.show(frame, None if frame.source == self._call else frame.source)

    def _lose_on_any_port(self, remote: str) -> None:
        """End a caller's link after a hang-up that LinBPQ has reported.

        Its report bears the port of our last message, not the caller's. It also reports our own
        hang-ups, which must not end a newer link.
        """
        key = next((key for key in self.callers if key[1] == remote), None)
        if key and remote not in self._hung_up_on:
            self.callers[key].lost(_DISCONNECTED)

    def _welcome(self, route: Route) -> None:
        if route.key in self.callers:  # the link was reset
            self.callers[route.key].lost(Ending.RESET)
        via = str(replace(self._own, port=route.port))
        if self._own.port not in (None, route.port):
            log.info("%s was turned away from %s, as --agw-port says", route.remote, via)
            self.disconnect(route)
        elif len(self.callers) >= MAX_CALLERS:
            log.info("%s was turned away from %s: too many callers", route.remote, via)
            self.disconnect(route)
        else:
            settings = self._server.settings  # as they are now
            own = next(each for each in settings.agw if str(each) == str(self._own))
            origin = Origin(
                route.remote,
                settings.player_name(route.remote),
                on_air=True,
                allowance_s=own.allowance_s,
                unseen_resets=True,  # Direwolf reports none on an idle link
                via=via,
            )
            self.callers[route.key] = Caller(self, route, self._server, origin)


class Caller:
    """One caller's link. The engine reports no delivery, but counts its queue when asked."""

    def __init__(self, engine: Engine, route: Route, server: Server, origin: Origin) -> None:
        self._engine, self._route = engine, route
        self._live = True  # after its end, the route may belong to a newer link
        self._queued = 0  # the most frames that the engine may still hold
        self._counts: list[int] = []
        self._closing_at: float | None = None
        self._watch: asyncio.Task[None] | None = None
        self._connection = server.open(self, origin, LineRenderer("\r"))

    def handle(self, message: agw.Message) -> None:
        if message.is_text:
            self._connection.received(message.data)
        elif message.kind == agw.DISCONNECT:
            self.lost(_DISCONNECTED)
        elif message.kind == agw.OUTSTANDING:
            self._counts = [*self._counts[-1:], int.from_bytes(message.data[:4], "little")]

    def send(self, data: bytes) -> None:
        if not self._live:
            return
        pieces = [data[at : at + FRAME_BYTES] for at in range(0, len(data), FRAME_BYTES)]
        self._queued += len(pieces)
        if self._queued > MAX_QUEUED_FRAMES:
            self.abort(Ending.OVERFLOW)
            return
        for piece in pieces:
            self._engine.tell(agw.DATA, self._route, piece)
        if self._queued > WATCHED_FRAMES:
            self.watch()

    def close(self) -> None:
        if self._live:
            self.watch(closing=True)

    def abort(self, cause: str = Ending.CLOSED) -> None:
        if self._live:
            self._engine.disconnect(self._route)
            self.lost(cause)

    def pause_reading(self) -> None:
        """AGWPE has no flow control. The connection bounds what waits."""

    def resume_reading(self) -> None:
        pass

    def lost(self, cause: str) -> None:
        self._live = False
        del self._engine.callers[self._route.key]
        if self._watch:
            self._watch.cancel()
        self._connection.lost(cause)

    def watch(self, closing: bool = False) -> asyncio.Task[None]:
        """Poll the engine's queue while it is long. If `closing`, hang up once it is empty."""
        if closing and self._closing_at is None:
            self._closing_at = asyncio.get_running_loop().time() + DRAIN_TIMEOUT_S
        if not self._watch or self._watch.done():
            self._watch = asyncio.create_task(self._follow_queue())
        return self._watch

    async def _follow_queue(self) -> None:
        while self._closing_at is not None or self._queued > WATCHED_FRAMES:
            counted = await self._count()
            if self._closing_at is not None:
                drained = counted and not self._queued
                if drained or asyncio.get_running_loop().time() >= self._closing_at:
                    self.abort()
                    return

    async def _count(self) -> bool:
        """Ask how many frames the engine holds, and say whether it answered."""
        self._counts, before = [], self._queued
        # The protocol's description wants the station that called first; Direwolf 1.6 wants
        # ours. The wrong order gets 0 or no answer, so ask in both.
        port, local, remote = self._route
        self._engine.tell(agw.OUTSTANDING, self._route)
        self._engine.tell(agw.OUTSTANDING, Route(port, remote, local))
        await asyncio.sleep(COUNT_WAIT_S)
        self._queued += max(self._counts, default=0) - before
        return bool(self._counts)
