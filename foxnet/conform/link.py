"""A link to the server under test, by TCP or radio. It checks the form of every line."""

import asyncio
import contextlib
import re
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from ssl import SSLContext
from typing import NamedTuple, Self

from foxnet.conform.pattern import CHAT
from foxnet.setting import Endpoint
from foxnet.system import explain
from foxnet.tnc import calling
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings

MAX_LINE_BYTES = 4096
MAX_HEARD_BYTES = 16 << 20
BYTE_GAP_S = 0.001  # long enough for most bytes to reach the server in a read of their own

_NEGOTIATIONS = {0xFB: "WILL", 0xFC: "WONT", 0xFD: "DO", 0xFE: "DONT"}
_NEGOTIATION = rb"\xff([\xfb-\xfe])(.)"
_NEXT_ON_TCP = re.compile(_NEGOTIATION + rb"|([^\r\n]*)(\r[^\n]|\r\n|\n)", re.DOTALL)
_NEXT_ON_AIR = re.compile(_NEGOTIATION + rb"|([^\r\n]*)(\r\n?|\n)", re.DOTALL)


@dataclass
class Mismatch(Exception):
    """The server did not do what a script expects."""

    expected: str
    actual: str


class Link(ABC):
    newline, _newline_name, _next = b"\r\n", "CR LF", _NEXT_ON_TCP
    unread, _heard_bytes = b"", 0
    is_logged_in = False

    async def line(self) -> str | None:
        """The next line or telnet command, or None once the server has closed the link."""
        while not (found := self._next.match(self.unread)):
            if len(self.unread) > MAX_LINE_BYTES or self._heard_bytes > MAX_HEARD_BYTES:
                raise Mismatch("an end to the output", f"{self._heard_bytes} bytes, and more")
            data = await self._receive()
            if not data and self.unread:
                expected = f"{self._newline_name} at the end of the last line"
                raise Mismatch(expected, repr(self.unread))
            if not data:
                return None
            self._heard_bytes += len(data)
            self.unread += data
        self.unread = self.unread[found.end() :]
        if found[1]:
            return f"IAC {_NEGOTIATIONS[found[1][0]]} {found[2][0]}"
        if found[4] != self.newline or not re.fullmatch(rb"[ -~]+", found[3]):
            raise Mismatch(f"a line of printable ASCII, then {self._newline_name}", repr(found[0]))
        text = found[3].decode()
        fields = chat[0] if (chat := CHAT.match(text)) else text.partition(";")[0]
        if "  " in fields or fields.startswith(" "):
            raise Mismatch("one space between fields", repr(text))
        self.is_logged_in |= text.startswith("HI ")
        return text

    async def tidy(self, *first: bytes) -> None:
        """Send the lines in `first`, then give up any game or offer, and say BYE."""
        lines = *first, b"RESIGN", b"SIT", b"RESIGN", b"CANCEL", b"BYE"
        with contextlib.suppress(Mismatch):
            await self.send(self.newline.join([b"", *lines, b""]))
        while await self._receive():
            pass

    @abstractmethod
    async def send(self, data: bytes) -> None:
        """Send bytes. A closed link is no error here: its last lines may still be unread."""

    @abstractmethod
    def shut(self) -> None:
        """Close the sending half only."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _receive(self) -> bytes: ...


@dataclass
class TcpLink(Link):
    _reader: asyncio.StreamReader
    _writer: asyncio.StreamWriter
    _bytewise: bool

    @classmethod
    async def open(
        cls, endpoint: Endpoint, bytewise: bool = False, tls: SSLContext | None = None
    ) -> Self:
        try:
            return cls(*await asyncio.open_connection(*endpoint, ssl=tls), bytewise)
        except OSError as error:
            raise Mismatch(f"a connection to {endpoint}", explain(error)) from None

    @classmethod
    async def open_as_node(cls, endpoint: Endpoint, call: str) -> Self:
        link = await cls.open(endpoint)
        await link.send(call.encode() + link.newline)
        return link

    async def send(self, data: bytes) -> None:
        pieces = [bytes([byte]) for byte in data] if self._bytewise else [data]
        for index, piece in enumerate(pieces):
            if index:
                await asyncio.sleep(BYTE_GAP_S)
            try:
                if not self._writer.is_closing():
                    self._writer.write(piece)
            except RuntimeError:
                raise Mismatch("a link that can send", "the script has shut it") from None

    def shut(self) -> None:
        with contextlib.suppress(OSError):
            self._writer.write_eof()

    async def close(self) -> None:
        self._writer.close()

    async def _receive(self) -> bytes:
        try:
            return await self._reader.read(MAX_LINE_BYTES)
        except OSError:
            return b""


@dataclass
class KissLink(Link):
    _contact: calling.OutgoingCall
    _hang_up: contextlib.AsyncExitStack

    newline, _newline_name, _next = b"\r", "CR alone", _NEXT_ON_AIR

    @classmethod
    async def open(
        cls, settings: KissSettings, call: str, station: str, via: tuple[str, ...]
    ) -> Self:
        stack = contextlib.AsyncExitStack()
        try:
            contact = await stack.enter_async_context(calling.call(settings, call, station, via))
        except Unreachable as error:
            raise Mismatch(f"a connection to {station}", str(error)) from None
        return cls(contact, stack)

    async def send(self, data: bytes) -> None:
        if not self._contact.ending:
            self._contact.send(data)

    def shut(self) -> None:
        raise Mismatch("a link that can be half closed", "this one is AX.25")

    async def close(self) -> None:
        await self._hang_up.aclose()

    async def _receive(self) -> bytes:
        return await self._contact.read()


class Radio(NamedTuple):
    """The tester's own station: the only callsign under which anything is sent."""

    call: str
    where: str
    open: Callable[[], Awaitable[Link]]
    first_call_s: float | None = None  # after which a station that is silent counts as not heard
    name: str = ""  # what the server calls it, once that is known


class Target(NamedTuple):
    """The server under test, and the ways to reach it."""

    endpoint: Endpoint | None
    timeout_s: float = 10
    bytewise: bool = False
    radio: Radio | None = None
    tls: SSLContext | None = None
