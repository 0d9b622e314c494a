"""Keeps reconnecting to a TNC, an engine or a server that may be absent, unplugged or restarted."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from foxnet.dialing import Streams, backoff, connect
from foxnet.radio import agw
from foxnet.setting import Endpoint
from foxnet.system import explain

log = logging.getLogger("foxnet")

PAUSES_S = (0.5, 15.0)  # before trying again: the first, and the longest
START_WAIT_S = 2.0
STEADY_S = 1.0  # an outage is over once a session has lasted this long
DEAD_PEER_S = 120
UNPLUGGED = "it was closed or unplugged"
NO_MODEM = "nothing listens there; is the modem program running?"
SILENT_ENGINE = "it does not answer; is that its AGW port, and not KISS?"

# One connection, from dialling to its loss. It calls its argument once it is ready for use.
Session = Callable[[Callable[[], None]], Awaitable[None]]


class Unreachable(Exception):
    """The other end can't be used just now. The message says why, for a person."""


class Refused(Unreachable):
    """The other end answers, but will turn us down until a setting is changed."""


async def dial(address: Endpoint, if_absent: str = NO_MODEM) -> Streams:
    try:
        return await connect(address, DEAD_PEER_S)
    except ConnectionRefusedError:
        raise Unreachable(if_absent) from None
    except OSError as error:
        raise Unreachable(explain(error)) from None


async def read(reader: asyncio.StreamReader) -> bytes:
    """Wait for some bytes. Raises `Unreachable` at the end of the stream."""
    with suppress(OSError):
        if data := await reader.read(4096):
            return data
    raise Unreachable(UNPLUGGED)


async def read_agw(reader: asyncio.StreamReader) -> AsyncIterator[agw.Message]:
    """Yields an engine's messages. Raises `Unreachable` when the stream ends or is not AGWPE."""
    parser = agw.Parser()
    try:
        while True:
            for message in parser.feed(await read(reader)):
                yield message
    except agw.NotAgw as error:
        raise Unreachable(f"{error}; is that its AGW port?") from None


@asynccontextmanager
async def redialling(
    sessions: Iterable[tuple[str, Session]], pauses_s: tuple[float, float] | None = None
) -> AsyncIterator[None]:
    """Run each named session in the background, and again whenever it ends.

    An outage is logged once. The block begins when each session is ready or has failed, or after
    `START_WAIT_S`.
    """
    rediallers = [_Redialler(name, session) for name, session in sessions]
    tasks = [asyncio.create_task(each.run(*(pauses_s or PAUSES_S))) for each in rediallers]
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(START_WAIT_S):
                for each in rediallers:
                    await each.tried.wait()
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class _Redialler:
    def __init__(self, name: str, session: Session) -> None:
        self.tried = asyncio.Event()
        self._name, self._session = name, session
        self._loop = asyncio.get_running_loop()
        self._outage: set[type] = set()  # the types of error in this outage; each is logged once
        self._steady: asyncio.TimerHandle | None = None

    async def run(self, first_pause_s: float, longest_pause_s: float) -> None:
        pauses = backoff(first_pause_s, longest_pause_s)
        while True:
            began = self._loop.time()
            await self._try()
            if self._loop.time() - began > longest_pause_s:
                pauses = backoff(first_pause_s, longest_pause_s)
            await asyncio.sleep(next(pauses))

    async def _try(self) -> None:
        try:
            await self._session(self._ready)
        except Unreachable as cause:
            if type(cause) not in self._outage:
                log.warning("%s: %s (will keep trying)", self._name, cause)
            self._outage.add(type(cause))
        except Exception as fault:
            self._loop.call_exception_handler({"message": self._name, "exception": fault})
        finally:
            self.tried.set()
            if self._steady:
                self._steady.cancel()

    def _ready(self) -> None:
        self.tried.set()
        if self._outage:  # a port that accepts and closes at once is still the same outage
            self._steady = self._loop.call_later(STEADY_S, self._announce)
        else:
            self._announce()

    def _announce(self) -> None:
        self._outage.clear()
        log.info("%s is ready", self._name)
