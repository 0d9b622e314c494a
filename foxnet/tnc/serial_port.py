"""A serial port as an asyncio reader and transport. pyserial opens it and sets it up."""

import asyncio
import errno
import io
import os
import re
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress

import serial

from foxnet.system import explain
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import Wiring

HAS_DESCRIPTORS = os.name == "posix"

# Where a port has no descriptor, as on Windows, two threads call pyserial.
CANCEL_EVERY_S = 0.05
WRITE_TIMEOUT_S = 30.0  # longer than it takes `TncLine` to find a stall, and to say so
WRITE_BYTES = 64  # 2 s at 300 baud


@asynccontextmanager
async def open_serial(
    wiring: Wiring, reader: asyncio.StreamReader
) -> AsyncIterator[tuple[serial.Serial, asyncio.WriteTransport]]:
    """Open a serial port, and feed its input to `reader`. Raises `Unreachable`.

    The reader's stream ends if the port is unplugged.
    """
    device = serial.Serial(
        baudrate=wiring.baud,
        rtscts=wiring.rtscts,
        xonxoff=False,  # XON and XOFF are ordinary bytes in a frame
        write_timeout=WRITE_TIMEOUT_S,
        exclusive=True,
    )
    device.port, device.rts, device.dtr = wiring.device, wiring.rts, wiring.dtr
    try:
        await asyncio.to_thread(device.open)
    except Exception as error:  # pyserial passes on termios's errors, and each system's own
        raise Unreachable(_why_not(error)) from None
    attached = _by_descriptor if HAS_DESCRIPTORS else _by_threads
    try:
        async with attached(device, reader) as transport:
            try:
                yield device, transport
            finally:
                # Drop unsent output, or closing would wait for it and the TNC would get it late.
                if transport.get_write_buffer_size() or in_driver(device):
                    with suppress(Exception):  # termios has an error of its own
                        device.reset_output_buffer()
    finally:
        await asyncio.to_thread(device.close)


def in_driver(device: serial.Serial) -> int:
    """The bytes that the system has taken from us, and has yet to send."""
    try:
        return device.out_waiting
    except OSError:  # it has been unplugged
        return 0


@asynccontextmanager
async def _by_descriptor(
    device: serial.Serial, reader: asyncio.StreamReader
) -> AsyncIterator[asyncio.WriteTransport]:
    """Read and write the port's file descriptor through the event loop.

    pyserial is bypassed, as its write spins on a full port, and its read fails above descriptor
    1023.
    """

    class Writing(asyncio.Protocol):
        def connection_lost(self, error: Exception | None) -> None:
            reader.feed_eof()

    loop = asyncio.get_running_loop()
    read_end, write_end = (io.FileIO(device.fileno(), mode, closefd=False) for mode in "rw")
    reading, _ = await loop.connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), read_end
    )
    with closing(reading):
        writing, _ = await loop.connect_write_pipe(Writing, write_end)
        try:
            yield writing
        finally:
            if not writing.is_closing():
                writing.abort()


@asynccontextmanager
async def _by_threads(
    device: serial.Serial, reader: asyncio.StreamReader
) -> AsyncIterator[asyncio.WriteTransport]:
    """Read and write the port through pyserial, in two threads."""
    loop, threads, queue = asyncio.get_running_loop(), ThreadPoolExecutor(2), _WriteQueue()

    def read_some() -> bytes:
        return device.read(device.in_waiting or 1)

    async def read() -> None:
        while data := await loop.run_in_executor(threads, read_some):
            reader.feed_data(data)
        raise EOFError  # the system has aborted the read

    async def write() -> None:
        while await queue.filled.wait():
            piece = bytes(queue.data[:WRITE_BYTES])
            await loop.run_in_executor(threads, device.write, piece)
            del queue.data[: len(piece)]
            if not queue.data:
                queue.filled.clear()

    async def run() -> None:
        with suppress(ExceptionGroup):  # the port has failed
            async with asyncio.TaskGroup() as both:
                both.create_task(read())
                both.create_task(write())
        reader.feed_eof()

    running = asyncio.create_task(run())
    try:
        yield queue
    finally:
        running.cancel()
        await asyncio.wait([running])
        ended = loop.run_in_executor(None, threads.shutdown)
        while not ended.done():  # a call that had yet to begin has missed its cancellation
            device.cancel_read()
            device.cancel_write()
            await asyncio.wait([ended], timeout=CANCEL_EVERY_S)


class _WriteQueue(asyncio.WriteTransport):
    def __init__(self) -> None:
        super().__init__()
        self.data, self.filled = bytearray(), asyncio.Event()

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self.data += data
        self.filled.set()

    def get_write_buffer_size(self) -> int:
        return len(self.data)

    def is_closing(self) -> bool:
        return False


def _why_not(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if quoted := re.search(r": \w+Error\((\d+),", str(error)):  # pyserial on Windows has only text
        number = errno.EBUSY if int(quoted[1]) == errno.EACCES else int(quoted[1])
    if number == errno.ENOENT:
        return "there is no such device; is it plugged in?"
    if number in (errno.EAGAIN, errno.EBUSY):
        return "another program is using it"
    if number == errno.EACCES:
        return "permission denied; add this user to the dialout group, and log in again"
    if isinstance(error, OSError) and error.errno:
        return explain(error)
    return f"it can't be used as a serial port ({error})"
