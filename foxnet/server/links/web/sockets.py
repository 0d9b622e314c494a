"""The WebSockets at /ws and /feed. In both, a text message from the peer is one line."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from foxnet.lobby.origin import Origin
from foxnet.protocol.messages import Error, Message
from foxnet.refusal import Limit
from foxnet.server.connection import Connection
from foxnet.server.links.peer import Peer
from foxnet.text.renderer import LineRenderer
from foxnet.web.routes import route
from foxnet.web.site import Site

FEED_INPUT_BYTES_PER_S = 2000
PING_S = 20  # nginx cuts a link that is idle for 60 s


class _Socket:
    __slots__ = ("_message", "_peer", "_protocol", "_silent_s")

    def __init__(self, peer: Peer, protocol: ServerProtocol) -> None:
        self._peer, self._protocol, self._message = peer, protocol, b""
        self._silent_s = 0.0  # the time since the first unanswered ping
        peer.set_deadline(PING_S, self._ping)
        self._flush()

    def ended(self) -> bool:
        return False

    def show(self, text: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(text)
            self._flush()

    def _ping(self) -> None:
        """Ping the peer, so that a proxy keeps the link open.

        Behind a proxy, only a pong shows that the caller is still there, so a silent one is
        dropped.
        """
        peer, dead_s = self._peer, self._peer.listener.server.policy.limits.dead_peer_s
        if self._silent_s >= dead_s and peer.address != peer.host:
            peer.drop("no answer to pings")
        elif self._protocol.state is State.OPEN:
            self._silent_s += PING_S
            peer.set_deadline(PING_S, self._ping)
            self._protocol.send_ping(b"")
            self._flush()

    def _read_lines(self, data: bytes) -> list[bytes]:
        """Returns a line for each whole message. Line ends inside a message become spaces."""
        protocol, lines, self._silent_s = self._protocol, [], 0.0
        protocol.receive_data(data)
        for frame in protocol.events_received():
            assert isinstance(frame, Frame)
            if frame.opcode is Opcode.BINARY:
                protocol.fail(CloseCode.UNSUPPORTED_DATA, "expected text")
                break
            if frame.opcode in (Opcode.TEXT, Opcode.CONT):
                self._message += frame.data
                if frame.fin:
                    lines.append(b" ".join(self._message.splitlines()))
                    self._message = b""
        self._flush()
        return lines

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self._peer.write(data)
            else:
                self._peer.finish()


class _PageRenderer(LineRenderer):
    """Adds `why` to every refusal (SPEC 2.15), since the page has its own words for causes."""

    __slots__ = ()

    def render(self, messages: Iterable[Message]) -> bytes:
        return super().render(
            replace(each, why=each.cause.key.name.lower())
            if isinstance(each, Error) and each.cause and not each.why
            else each
            for each in messages
        )


class LineSocket(_Socket):
    """A player's link at /ws. The lobby treats it as one on TCP."""

    __slots__ = ("_connection",)

    def __init__(self, peer: Peer, protocol: ServerProtocol, over_limit: Limit | None) -> None:
        super().__init__(peer, protocol)
        server, renderer = peer.listener.server, _PageRenderer("\n")
        peer.transport.set_write_buffer_limits(server.policy.limits.output_bytes)
        self._connection: Connection | None = None
        if over_limit:
            self.send(renderer.render(server.refusal_messages(over_limit)))
            self.close()
        else:
            origin = Origin(peer.address, via="web", reloads=True)
            self._connection = server.open(self, origin, renderer)

    def received(self, data: bytes, overhead: int) -> None:
        lines = b"".join(line + b"\n" for line in self._read_lines(data))
        if self._connection:
            self._connection.received(lines, overhead + max(0, len(data) - len(lines)))

    def lost(self) -> None:
        if self._connection:
            self._connection.lost(self._peer.ending)
            self._connection = None

    def send(self, data: bytes) -> None:
        self.show(data.removesuffix(b"\n"))

    def close(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
            self._peer.finish()

    def pause_reading(self) -> None:
        self._peer.transport.pause_reading()

    def resume_reading(self) -> None:
        self._peer.transport.resume_reading()


class FeedSocket(_Socket):
    """A reader at /feed. It sends the path of a page, and gets that page whenever it changes."""

    __slots__ = ("_site",)

    def __init__(self, peer: Peer, protocol: ServerProtocol, site: Site) -> None:
        super().__init__(peer, protocol)
        self._site = site

    def received(self, data: bytes, overhead: int) -> None:
        if lines := self._read_lines(data):
            target = lines[-1].decode(errors="replace").removeprefix(self._site.root)
            self._site.subscribe(self, route(target))
        transport, pause_s = self._peer.transport, len(data) / FEED_INPUT_BYTES_PER_S
        if not self._peer.is_finished:
            transport.pause_reading()
            asyncio.get_running_loop().call_later(pause_s, transport.resume_reading)

    def lost(self) -> None:
        self._site.unsubscribe(self)
