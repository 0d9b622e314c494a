"""A client of APRS-IS, the servers that carry APRS over the internet."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from math import inf

from foxnet.aprs.packets import POSITION_S, TOCALL, Packet, format_position, parse_line
from foxnet.dialing import Streams
from foxnet.lobby.state.store import StoreError
from foxnet.server.links.aprs.way import Way
from foxnet.server.links.settings import AprsIsSettings
from foxnet.server.ports import Port
from foxnet.server.settings import Settings
from foxnet.setting import is_example
from foxnet.tnc.redial import Refused, Unreachable, dial

PATH = ("TCPIP*",)
PAUSES_S = (2.0, 300.0)  # before dialling again: the first, and the longest
LOGIN_WAIT_S = 15.0
SILENCE_S = 90.0  # a server sends a comment every 20 s
MAX_LINE_BYTES = 512
MAX_AWAITED = 40  # stations in the filter, which must fit a line

_NOT_APRS_IS = "it does not answer as APRS-IS does; is that the server's port 14580?"


class _Closed(Unreachable):
    """The server has hung up."""


@asynccontextmanager
async def logged_in(
    settings: AprsIsSettings, call: str, names: Sequence[str]
) -> AsyncIterator[Streams]:
    """Log in as `call`, and ask for the messages to `names`. Raises `Unreachable`.

    No error quotes the server, whose text might repeat the passcode.
    """
    assert settings.address
    if is_example(call):
        raise Refused("it drops all that N0CALL sends; set call to your own")
    reader, writer = await dial(settings.address, "nothing listens there")
    try:
        try:
            async with asyncio.timeout(LOGIN_WAIT_S):
                if not (await _read_line(reader)).startswith(b"#"):
                    raise Unreachable(_NOT_APRS_IS)
                login = f"user {call} pass {settings.passcode} vers foxnet {version('foxnet')}"
                writer.write(f"{login} filter {_filter(names)}\r\n".encode())
                while not (answer := re.match(rb"# logresp \S+ (\w+)", await _read_line(reader))):
                    pass
        except TimeoutError:
            raise Unreachable(_NOT_APRS_IS) from None
        if answer[1] != b"verified":
            raise Refused(f"the login is not verified; check that the passcode is {call}'s")
        yield reader, writer
    finally:
        writer.transport.abort()


@dataclass
class Client:
    """Exchanges packets with an APRS-IS server, across any number of logins.

    A server sends only what our filter asks for: messages to us, and every packet from the stations
    that `awaited` names. News waits for those, and any packet shows that one is back.
    """

    settings: Settings
    way: Way
    port: Port
    awaited: Callable[[int], Sequence[str]]
    _position_at: float = 0.0  # outlasts a session, so that a redial sends no further report

    @property
    def _call(self) -> str:
        return self.settings.aprs_is.call or self.way.names[0]

    async def serve(self, ready: Callable[[], None]) -> None:
        """Run one login, until cancelled. Raises `Unreachable` when the server is lost."""
        async with logged_in(self.settings.aprs_is, self._call, self.way.names) as (reader, writer):
            ready()
            sender = asyncio.create_task(self._send(writer))
            try:
                await self._receive(reader, writer)
            except TimeoutError:
                raise Unreachable(f"it has been silent for {SILENCE_S:g} s") from None
            except _Closed as closed:
                raise Unreachable(
                    f"{closed}, as it does when another program logs in as {self._call};"
                    " if your iGate does, set aprs_is.call (--aprs-is-call) to another SSID"
                ) from None
            finally:
                sender.cancel()

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        asked = _filter(self.way.names)
        while True:
            async with asyncio.timeout(SILENCE_S):
                line = await _read_line(reader)
            if line.startswith(b"#"):
                with suppress(StoreError):
                    if (wanted := _filter(self.way.names, self.awaited(MAX_AWAITED))) != asked:
                        writer.write(f"#filter {wanted}\r\n".encode())
                        asked = wanted
            elif len(line) <= MAX_LINE_BYTES and (packet := parse_line(line)):
                self.port.show(packet, packet.source)
                self.way.hear(packet)

    async def _send(self, writer: asyncio.StreamWriter) -> None:
        loop, changed = asyncio.get_running_loop(), asyncio.Event()
        self.way.start(changed.set)
        while True:
            while packet := self.way.take(loop.time()) or self._take_position(loop.time()):
                writer.write(bytes(packet) + b"\r\n")
                self.port.show(packet)
            changed.clear()
            at = min(self.way.ready_at(), self._position_at if self.settings.position else inf)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(at if at < inf else None):
                    await changed.wait()

    def _take_position(self, now: float) -> Packet | None:
        if not self.settings.position or now < self._position_at:
            return None
        self._position_at = now + POSITION_S
        return Packet(self._call, TOCALL, PATH, format_position(*self.settings.position))


async def _read_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return (await reader.readuntil(b"\n")).rstrip(b"\r\n")
    except asyncio.LimitOverrunError:
        raise Unreachable(_NOT_APRS_IS) from None
    except (OSError, EOFError):
        raise _Closed("it closed the connection") from None


def _filter(names: Sequence[str], senders: Sequence[str] = ()) -> str:
    """The filter for messages to `names`, and for all packets from `senders`.

    It lists N0AAA-0 beside N0AAA, since some radios write that and a server matches exactly.
    """
    addressees = dict.fromkeys([*names, *(f"{name}-0" for name in names if "-" not in name)])
    return f"g/{'/'.join(addressees)}" + (f" b/{'/'.join(senders)}" if senders else "")
