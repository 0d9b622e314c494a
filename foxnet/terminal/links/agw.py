"""Calls a station through an AGWPE engine, such as Direwolf, which runs the AX.25 link."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

from foxnet.client.link import Link
from foxnet.dialing import Streams
from foxnet.radio import agw
from foxnet.setting import Endpoint
from foxnet.tnc.redial import Unreachable, dial, read

FRAME_BYTES = 256
REGISTER_WAIT_S = 10
CALL_WAIT_S = 600  # the engine gives up sooner, and says so
HANG_UP_WAIT_S = 10  # for what was sent to be delivered, and again for the disconnect
COUNT_EVERY_S = 0.5

_CALL, _CALL_VIA = b"C", b"v"


@asynccontextmanager
async def open_agw(
    address: Endpoint, port: int, own_call: str, station: str, via: tuple[str, ...]
) -> AsyncIterator[Link]:
    """Call a station. Raises `ConnectionError`, as does a read once the link has ended."""
    try:
        streams = await dial(address)
        with closing(streams[1]):
            call = _Call(streams, port, own_call, station)
            try:
                await call.register()
                await call.connect(via)
                yield Link(call.read, call.write, newline="\r")
            finally:
                with suppress(Unreachable, agw.NotAgw):
                    await call.hang_up()
    except (Unreachable, agw.NotAgw) as error:
        raise ConnectionError(f"the engine at {address}: {error}") from error


class _Call:
    def __init__(self, streams: Streams, port: int, own_call: str, station: str) -> None:
        self._reader, self._writer = streams
        self._port, self._own_call, self._station = port, own_call, station
        self._parser = agw.Parser()
        self._messages: deque[agw.Message] = deque()
        self._is_open = False  # the engine is calling, or connected
        self._may_have_unsent = False

    async def register(self) -> None:
        self._writer.write(bytes(agw.Message(agw.REGISTER, self._port, self._own_call)))
        try:
            reply = await asyncio.wait_for(self._next(agw.REGISTER), REGISTER_WAIT_S)
        except TimeoutError:
            raise Unreachable("it does not answer; is that its AGW port, and not KISS?") from None
        if reply.data[:1] != b"\x01":
            raise Unreachable(
                f"it refuses {self._own_call}: another program has that callsign, or there is no"
                f" radio port {self._port} (the first is 0)"
            )

    async def connect(self, via: tuple[str, ...]) -> None:
        path = b"".join(digipeater.encode().ljust(10, b"\0") for digipeater in via)
        self._tell(*((_CALL_VIA, bytes([len(via)]) + path) if via else (_CALL,)))
        self._is_open = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self._next(agw.CONNECTED, agw.DISCONNECT), CALL_WAIT_S)
            if self._is_open:
                return
        raise ConnectionError("it does not answer, or is busy")

    async def read(self) -> bytes:
        while True:
            message = await self._next(agw.DATA, agw.CONNECTED, agw.DISCONNECT)
            if message.kind != agw.DATA:
                raise ConnectionError("the link was reset" if self._is_open else "the link ended")
            if message.is_text and message.data:
                self._may_have_unsent = False
                return message.data

    def write(self, data: bytes) -> None:
        self._may_have_unsent = True
        for start in range(0, len(data), FRAME_BYTES):
            self._tell(agw.DATA, data[start : start + FRAME_BYTES])

    async def hang_up(self) -> None:
        """Wait for what was sent to be delivered, then disconnect.

        A disconnect drops what is queued, and Direwolf sends none if we just close the socket.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(HANG_UP_WAIT_S):
                while self._is_open and self._may_have_unsent:
                    self._tell(agw.OUTSTANDING)
                    count = await self._next(agw.OUTSTANDING, agw.DISCONNECT)
                    self._may_have_unsent = any(count.data)
                    await asyncio.sleep(COUNT_EVERY_S)
        if self._is_open:
            self._tell(agw.DISCONNECT)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._next(agw.DISCONNECT), HANG_UP_WAIT_S)

    def _tell(self, kind: bytes, data: bytes = b"", remote: str | None = None) -> None:
        message = agw.Message(kind, self._port, self._own_call, remote or self._station, data)
        self._writer.write(bytes(message))

    async def _next(self, *kinds: bytes) -> agw.Message:
        """The next message of one of these kinds that concerns our call."""
        while True:
            while not self._messages:
                self._messages.extend(self._parser.feed(await read(self._reader)))
            message = self._messages.popleft()
            # Engines differ in which callsign they put first.
            remote = message.destination if message.source == self._own_call else message.source
            if remote == self._station or message.kind == agw.REGISTER:
                self._is_open &= message.kind != agw.DISCONNECT
                if message.kind in kinds:
                    return message
            elif message.kind == agw.CONNECTED and remote:  # somebody has called our callsign
                self._tell(agw.DISCONNECT, remote=remote)
