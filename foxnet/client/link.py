"""Lines to and from a server, over any stream of bytes."""

import asyncio
import os
import ssl
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from foxnet.client.event import read_event
from foxnet.dialing import CONNECT_WAIT_S, connect
from foxnet.setting import Endpoint, host_and_port

PORT, TLS_PORT = 7373, 7375
TLS_PREFIX = "tls://"
DEAD_PEER_S = 60
MAX_LINE_BYTES = 4096
MAX_LINES_BEFORE_GREETING = 20

_READ_BYTES = 65536


@dataclass
class Link:
    read: Callable[[], Awaitable[bytes]]  # returns nothing at the end of the stream
    write: Callable[[bytes], None]
    newline: str = "\r\n"
    peer: tuple[str, int] | None = None  # the address that answered, on TCP
    lines: deque[bytes] = field(default_factory=deque)  # received, and not yet taken
    partial: bytes = b""  # received after the last line end

    def send(self, line: str) -> None:
        self.write(f"{line}{self.newline}".encode())

    async def receive(self) -> bool:
        """Read once. Returns False at the end of the stream. Blank lines are dropped."""
        data = await self.read()
        *lines, self.partial = (self.partial + data).replace(b"\r", b"\n").split(b"\n")
        if max(map(len, (*lines, self.partial))) > MAX_LINE_BYTES:
            raise ConnectionError(f"the server sent a line of over {MAX_LINE_BYTES} bytes")
        self.lines.extend(filter(None, lines))
        return bool(data)

    async def next_line(self) -> bytes | None:
        while not self.lines:
            if not await self.receive():
                return None
        return self.lines.popleft()


def is_greeting(line: bytes) -> bool:
    return line.split()[:2] == [b"FOXNET", b"1"]


def read_server(text: str, is_tls: bool = False) -> tuple[Endpoint, bool]:
    """Read [tls://]HOST[:PORT] as an address, and whether it takes TLS. Raises `ValueError`."""
    text = text.strip()
    if text.lower().startswith(TLS_PREFIX):
        text, is_tls = text[len(TLS_PREFIX) :], True
    return host_and_port(text, TLS_PORT if is_tls else PORT), is_tls


@asynccontextmanager
async def open_tcp(host: str, port: int, tls: ssl.SSLContext | bool = False) -> AsyncIterator[Link]:
    """Open a link to any TCP port. Raises `OSError`."""
    reader, writer = await connect(Endpoint(host, port), DEAD_PEER_S, tls)

    async def read() -> bytes:
        try:
            return await reader.read(_READ_BYTES)
        except OSError:
            return b""

    try:
        yield Link(read, writer.write, peer=(writer.get_extra_info("peername") or (host, port))[:2])
    finally:
        writer.close()
        with suppress(OSError):
            await asyncio.wait_for(writer.wait_closed(), CONNECT_WAIT_S)


@asynccontextmanager
async def open_server(
    host: str, port: int, tls: ssl.SSLContext | bool = False
) -> AsyncIterator[Link]:
    """Open a TCP link, and check that foxnet answers. Raises `OSError`.

    The link's next line is the greeting.
    """
    async with open_tcp(host, port, tls) as link:
        line, cause = None, "what answers there is no foxnet server of protocol 1"
        with suppress(TimeoutError):
            async with asyncio.timeout(CONNECT_WAIT_S):
                for _ in range(MAX_LINES_BEFORE_GREETING):
                    if not (line := await link.next_line()) or is_greeting(line):
                        break
                    if read_event(line).fields.get("why") == "tls":
                        cause = f"that port takes TLS; put {TLS_PREFIX} before the address"
        if not (line and is_greeting(line)):
            raise ConnectionError(cause)
        link.lines.appendleft(line)
        yield link


@asynccontextmanager
async def open_stdio() -> AsyncIterator[Link]:
    """A link on stdin and stdout, which are pipes. What the program prints goes to stderr."""
    output = os.dup(1)
    os.dup2(2, 1)
    reader = asyncio.StreamReader()
    transport, _ = await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(os.dup(0), "rb")
    )

    def write(data: bytes) -> None:
        with suppress(BrokenPipeError):  # the end of stdin follows
            os.write(output, data)

    try:
        yield Link(lambda: reader.read(_READ_BYTES), write, newline="\n")
    finally:
        transport.close()
        os.close(output)
