"""TLS, for the line protocol and for the web address.

asyncio's own TLS is not used. It shakes hands before any limit on connections can apply, takes a
buffer of 256 KiB for each link, and sends nothing more once the peer has closed its half.
"""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from foxnet.protocol.messages import Error
from foxnet.refusal import Limit, Rule
from foxnet.server.links import tcp
from foxnet.server.links.peer import LINGER_S, Listener, Peer
from foxnet.server.server import Server
from foxnet.system import explain
from foxnet.text.renderer import LineRenderer

HANDSHAKE_S = 10
HANDSHAKES_PER_S = 50  # each takes milliseconds on the event loop, and moves must get through
RECORD_BYTES = 16384

_HANDSHAKE_RECORD = b"\x16"  # the first byte from any TLS client

log = logging.getLogger("foxnet")


@asynccontextmanager
async def listen(server: Server) -> AsyncIterator[None]:
    reply = LineRenderer().render([Error.of(Rule.NEEDS_TLS)])
    new_peer = peers(server, reply, "it does not speak TLS")
    async with Listener(server, "TLS", tcp.answer).open(new_peer) as address:
        log.info("listening on tls://%s", address)
        yield


def peers(server: Server, reply: bytes, cause: str) -> Callable[[Listener], Peer]:
    """Returns the factory of one port's TLS peers.

    A caller that speaks no TLS is sent `reply` in the clear, and the log gets `cause`.
    """
    assert server.certificate  # see Settings.conflicts
    return partial(TlsPeer, server.certificate.context, HandshakePacer(), (reply, cause))


class HandshakePacer:
    """Spaces out the handshakes of one port."""

    def __init__(self) -> None:
        self._next_s = 0.0

    def take(self, now_s: float) -> float:
        """Book the next turn, and return the wait for it. One past the time limit is not booked."""
        wait_s = max(0.0, self._next_s - now_s)
        if wait_s < HANDSHAKE_S:
            self._next_s = now_s + wait_s + 1 / HANDSHAKES_PER_S
        return wait_s


class TlsPeer(Peer):
    """A peer with TLS. It is admitted first, then shakes hands, and only then gets a handler."""

    __slots__ = ("_context", "_if_plain", "_incoming", "_outgoing", "_pacer", "_tls")

    def __init__(
        self,
        context: ssl.SSLContext,
        pacer: HandshakePacer,
        if_plain: tuple[bytes, str],
        listener: Listener,
    ) -> None:
        super().__init__(listener)
        self._context, self._pacer, self._if_plain = context, pacer, if_plain
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        self._tls: ssl.SSLObject | None = None  # so that a silent peer costs little

    def _begin(self, over_limit: Limit | None) -> None:
        if over_limit:
            self.transport.close()
        else:
            self.set_deadline(HANDSHAKE_S, self._time_out)

    def _received(self, data: bytes, overhead: int = 0) -> None:
        self._incoming.write(data)
        if self._tls:
            self._decrypt(len(data))
        elif data.startswith(_HANDSHAKE_RECORD):
            self._tls = self._context.wrap_bio(self._incoming, self._outgoing, server_side=True)
            loop = asyncio.get_running_loop()
            self.transport.pause_reading()
            loop.call_later(self._pacer.take(loop.time()), self._take_turn)
        else:
            self._give_up(*self._if_plain)

    def _take_turn(self) -> None:
        if not self.is_finished:
            self.transport.resume_reading()
            self._decrypt(self._incoming.pending)

    def _decrypt(self, received_bytes: int) -> None:
        assert self._tls
        text, has_ended = b"", False
        try:
            if not self.handler:
                self._tls.do_handshake()
                self.set_deadline(None)
                super()._begin(None)
            while record := self._tls.read(RECORD_BYTES):
                text += record
            has_ended = True
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError as error:
            self._give_up(self._outgoing.read(), f"TLS: {explain(error)}")  # sends OpenSSL's alert
            return
        super().write(self._outgoing.read())
        super()._received(text, received_bytes - len(text))
        if has_ended and not self.eof_received():
            self.finish()

    def write(self, data: bytes) -> None:
        if self._tls and not self.is_finished:
            self._tls.write(data)
            super().write(self._outgoing.read())

    def finish(self, within_s: float = LINGER_S) -> None:
        if self._tls and not self.is_finished:
            with suppress(ssl.SSLError):
                self._tls.unwrap()  # sends close_notify, and would wait for the peer's
            super().write(self._outgoing.read())
            super().finish(within_s)

    def _time_out(self) -> None:
        """Give up on the handshake. A silent caller may be telnet, so it is told to use TLS."""
        self._give_up(b"" if self._tls else self._if_plain[0], f"no handshake in {HANDSHAKE_S} s")

    def _give_up(self, last_words: bytes, cause: str) -> None:
        self.listener.refusals.add(self.host, cause)
        super().write(last_words)
        super().finish()
