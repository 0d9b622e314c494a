"""The two WebSockets. In both, a text message from the peer is one line."""

import asyncio

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from foxnet.lobby.origin import Origin
from foxnet.refusal import Limit
from foxnet.server.connection import Connection
from foxnet.server.links.tcp import LINGER_S
from foxnet.server.links.web.peer import Peer
from foxnet.text.renderer import LineRenderer
from foxnet.web.pages import route

FEED_INPUT_BYTES_PER_S = 2000


class _Socket:
    __slots__ = ("_message", "_peer", "_protocol")

    def __init__(self, peer: Peer, protocol: ServerProtocol) -> None:
        self._peer, self._protocol, self._message = peer, protocol, b""
        self._flush()

    def ended(self) -> bool:
        return False

    def show(self, text: bytes) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_text(text)
            self._flush()

    def _read_lines(self, data: bytes) -> list[bytes]:
        """A line end inside a message starts no second line."""
        protocol, lines = self._protocol, []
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
                self._peer.abort_after(LINGER_S)
                self._peer.end_output()


class LineSocket(_Socket):
    """A player's link, on the TCP side."""

    __slots__ = ("_connection",)

    def __init__(self, peer: Peer, protocol: ServerProtocol, objection: Limit | None) -> None:
        super().__init__(peer, protocol)
        server, renderer = peer.shared.server, LineRenderer("\n")
        peer.transport.set_write_buffer_limits(server.policy.limits.output_bytes)
        self._connection: Connection | None = None
        if objection:
            self.send(renderer.render(server.turning_away(objection)))
            self.close()
        else:
            self._connection = server.open(self, Origin(peer.address, via="web"), renderer)

    def received(self, data: bytes) -> None:
        lines = b"".join(line + b"\n" for line in self._read_lines(data))
        if self._connection:
            self._connection.received(lines, overhead=max(0, len(data) - len(lines)))
        if self._protocol.state is not State.OPEN and len(data) == len(self._peer.shared.buffer):
            self.pause_reading()  # a flood is not waited out

    def lost(self) -> None:
        if self._connection:
            self._connection.lost()
            self._connection = None

    def send(self, data: bytes) -> None:
        self.show(data.removesuffix(b"\n"))

    def close(self) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
            self._peer.abort_after(LINGER_S)
            self.resume_reading()

    def pause_reading(self) -> None:
        self._peer.transport.pause_reading()

    def resume_reading(self) -> None:
        self._peer.transport.resume_reading()


class FeedSocket(_Socket):
    """Read-only. Its line is the path of a page, and it gets that page whenever it has changed."""

    __slots__ = ()

    def received(self, data: bytes) -> None:
        if lines := self._read_lines(data):
            self._peer.shared.site.subscribe(self, route(lines[-1].decode(errors="replace")))
        transport, pause_s = self._peer.transport, len(data) / FEED_INPUT_BYTES_PER_S
        if not transport.is_closing():
            transport.pause_reading()
            asyncio.get_running_loop().call_later(pause_s, self._resume)

    def lost(self) -> None:
        self._peer.shared.site.unsubscribe(self)

    def _resume(self) -> None:
        if not self._peer.transport.is_closing():
            self._peer.transport.resume_reading()
