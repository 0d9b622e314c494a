"""The line protocol inside TLS. Above the encryption it is the TCP link.

asyncio's own TLS is not used. It shakes hands before any limit on connections can apply, takes a
buffer of 256 KiB for each link, and sends nothing more once the peer has closed its half.
"""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from foxnet.server.links.tcp import Shared, TcpLink, open_port
from foxnet.server.server import Server
from foxnet.setting import Endpoint

HANDSHAKE_S = 10
HANDSHAKES_PER_S = 50  # each takes milliseconds on the event loop, and moves must get through
RECORD_BYTES = 16384

_HANDSHAKE_RECORD = b"\x16"  # the first byte from any TLS client
_NOT_TLS = b"; This port takes TLS, not telnet.\r\n"


@asynccontextmanager
async def listen(server: Server, address: Endpoint) -> AsyncIterator[None]:
    assert server.certificate  # see Settings.conflicts
    new_link = partial(TlsLink, context=server.certificate.context, turns=Turns())
    async with open_port(server, "TLS", address, new_link):
        yield


class Turns:
    """Spaces out the handshakes of one port."""

    def __init__(self) -> None:
        self._next_s = 0.0

    def take(self, now_s: float) -> float:
        """How long to wait. A turn that would come too late is not kept."""
        wait_s = max(0.0, self._next_s - now_s)
        if wait_s < HANDSHAKE_S:
            self._next_s = now_s + wait_s + 1 / HANDSHAKES_PER_S
        return wait_s


class TlsLink(TcpLink):
    """Its session begins with the TCP connection, so limits and bans hold from the first byte."""

    __slots__ = (
        "_handshake", "_has_hello", "_held", "_incoming", "_is_over", "_outgoing", "_tls",
        "_turns",
    )  # fmt: skip

    def __init__(self, shared: Shared, context: ssl.SSLContext, turns: Turns) -> None:
        super().__init__(shared)
        self._turns = turns
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_side=True)
        self._handshake: asyncio.TimerHandle | None = None  # its time limit, while it lasts
        self._has_hello = False
        self._held = b""  # for when the handshake is over
        self._is_over = False  # so close after that

    # From the socket

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        loop = asyncio.get_running_loop()
        self._handshake = loop.call_later(HANDSHAKE_S, self._give_up)
        super().connection_made(transport)
        if self._connection and (wait_s := self._turns.take(loop.time())):
            loop.call_soon(self.pause_reading)  # early Python 3.11 ignores a pause made here
            loop.call_later(wait_s, self.resume_reading)

    def _received(self, data: bytes, overhead: int = 0) -> None:
        self._has_hello = self._has_hello or data.startswith(_HANDSHAKE_RECORD)
        if not self._has_hello:
            self._give_up()
            return
        self._incoming.write(data)
        text, has_ended = b"", False
        try:
            if self._handshake:
                self._tls.do_handshake()
                self._begin()
            while record := self._tls.read(RECORD_BYTES):
                text += record
            has_ended = True
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self._give_up()
            return
        self._flush()
        super()._received(text, overhead=len(data) - len(text))
        if has_ended:
            self.eof_received()

    def eof_received(self) -> bool:
        return not self._handshake and super().eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._handshake:
            self._handshake.cancel()
        super().connection_lost(exc)

    # From the connection

    def send(self, data: bytes) -> None:
        if self._handshake:
            self._held += data
        elif not self._linger:
            self._tls.write(data)
            self._flush()

    def close(self) -> None:
        self._is_over = True
        if not (self._handshake or self._linger):
            with suppress(ssl.SSLError):
                self._tls.unwrap()  # sends close_notify, and would wait for the peer's
            self._flush()
            super().close()

    def _begin(self) -> None:
        assert self._handshake
        self._handshake.cancel()
        self._handshake, held, self._held = None, self._held, b""
        self.send(held)
        if self._is_over:
            self.close()

    def _give_up(self) -> None:
        """Sends OpenSSL's alert, or a line for somebody who has come by telnet."""
        if not self._linger:
            super().send(self._outgoing.read() if self._has_hello else _NOT_TLS)
            super().close()

    def _flush(self) -> None:
        if self._outgoing.pending and not self._linger:
            super().send(self._outgoing.read())
