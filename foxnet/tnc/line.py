"""The bytes between us and a TNC, on a serial port or over TCP. Nothing here blocks the loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from functools import partial

from foxnet.setting import endpoint
from foxnet.tnc import redial
from foxnet.tnc.redial import UNPLUGGED, Unreachable
from foxnet.tnc.serial_port import in_driver, open_serial
from foxnet.tnc.settings import SOCKET, Wiring

STALL_S = 10.0  # a TNC that takes no byte for this long counts as lost
MAX_UNSENT_BYTES = 65536
DRAIN_POLL_S = 0.02


class TncLine:
    """A byte stream to a device, which fails if the device stalls or goes.

    After that, `read` and `drain` raise `Unreachable`, and `write` does nothing.
    """

    def __init__(
        self,
        reader: asyncio.StreamReader,
        transport: asyncio.WriteTransport,
        in_driver: Callable[[], int] = lambda: 0,
    ) -> None:
        self._reader, self._transport, self._in_driver = reader, transport, in_driver
        self._written = 0
        self._stall_timer: asyncio.TimerHandle | None = None

    @property
    def unsent(self) -> int:
        """Bytes that the TNC has yet to take, in our buffer and in the serial driver's."""
        return self._transport.get_write_buffer_size() + self._in_driver()

    async def read(self) -> bytes:
        return await redial.read(self._reader)

    def write(self, data: bytes) -> None:
        if self._transport.is_closing() or self._reader.exception():
            return
        self._transport.write(data)
        self._written += len(data)
        if self.unsent > MAX_UNSENT_BYTES:
            self._fail("it takes bytes too slowly; check baud and bit_rate")
        elif not self._stall_timer:
            self._watch()

    async def drain(self) -> None:
        """Wait until the TNC has taken all that was written."""
        while not (self._reader.exception() or self._reader.at_eof()):
            if not self.unsent:
                return
            await asyncio.sleep(DRAIN_POLL_S)  # a driver has no event for this
        error = self._reader.exception()
        raise error if isinstance(error, Unreachable) else Unreachable(UNPLUGGED)

    def close(self) -> None:
        if self._stall_timer:
            self._stall_timer.cancel()

    def _watch(self, taken_before: int | None = None) -> None:
        """Fail if the TNC has taken nothing since the last look. Repeats while bytes are unsent."""
        self._stall_timer = None
        if not (unsent := self.unsent):
            return
        if (taken := self._written - unsent) == taken_before:
            self._fail("it has stopped taking bytes; check the cable and flow_control")
        else:
            self._stall_timer = asyncio.get_running_loop().call_later(STALL_S, self._watch, taken)

    def _fail(self, cause: str) -> None:
        if not self._reader.exception():
            self._reader.set_exception(Unreachable(cause))


@asynccontextmanager
async def open_line(wiring: Wiring) -> AsyncIterator[TncLine]:
    """Open a serial port or a socket, or raise `Unreachable`. Closing drops what is unsent."""
    if wiring.device.startswith(SOCKET):
        reader, writer = await redial.dial(endpoint(wiring.device.removeprefix(SOCKET)))
        try:
            with closing(TncLine(reader, writer.transport)) as line:
                yield line
        finally:
            writer.transport.abort()
    else:
        reader = asyncio.StreamReader()
        async with open_serial(wiring, reader) as (device, transport):
            with closing(TncLine(reader, transport, partial(in_driver, device))) as line:
                yield line
