"""One HTTP request and its response: a page, a file, a refusal, or the upgrade to a WebSocket."""

import asyncio
import gzip
import logging
from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from foxnet.phrase import Phrase, Remark
from foxnet.server.errors import describe_fault
from foxnet.server.links.tcp import LINGER_S
from foxnet.server.links.web import headers
from foxnet.server.links.web.peer import Peer
from foxnet.server.links.web.sockets import FeedSocket, LineSocket
from foxnet.text.wording import word
from foxnet.web.pages import route

REQUEST_S, RESPONSE_S = 5, 60  # to send a request, and to get a page
MAX_REQUEST_BYTES = 16 * 1024  # and of a WebSocket message

log = logging.getLogger("foxnet")


class Exchange:
    def __init__(self, peer: Peer) -> None:
        self._peer, self._shared, self._host = peer, peer.shared, peer.address
        self._proxies = peer.shared.server.settings.web.proxies
        self._protocol = ServerProtocol(max_size=MAX_REQUEST_BYTES)
        self._received_bytes = 0
        self._is_reading, self._is_head = True, False
        self._drawing: asyncio.Task[None] | None = None
        peer.abort_after(REQUEST_S)
        # Whom a proxy speaks for is not known yet, so it counts only towards the total.
        is_proxy = headers.is_proxy(self._host, self._proxies)
        if objection := peer.admit("localhost" if is_proxy else self._host, for_page=True):
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, word(Phrase(objection)))

    def received(self, data: bytes) -> None:
        self._received_bytes += len(data)
        if self._received_bytes > MAX_REQUEST_BYTES:
            self._peer.transport.pause_reading()  # a flood is not waited out
            if self._is_reading:
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "the request is too long")
        elif self._is_reading:
            self._protocol.receive_data(data)
            match self._protocol.events_received():
                case [Request() as request, *_]:
                    self._answer(request)
                case _ if self._protocol.handshake_exc:
                    self._refuse(HTTPStatus.BAD_REQUEST, "expected a short GET request")

    def ended(self) -> bool:
        if is_drawing := bool(self._drawing):
            self._peer.abort_after(REQUEST_S)
        return is_drawing

    def lost(self) -> None:
        if self._drawing:
            self._drawing.cancel()

    def _answer(self, request: Request) -> None:
        self._is_reading, self._is_head = False, request.method == "HEAD"
        peer, path = self._peer, request.path.partition("?")[0]
        address = headers.client_address(request, self._host, self._proxies)
        objection = peer.admit(address, for_page=path != "/ws")
        asset = path.startswith("/static/") and self._shared.site.assets.get(path.split("/")[-1])
        if request.method not in ("GET", "HEAD"):
            self._refuse(HTTPStatus.METHOD_NOT_ALLOWED, "expected a GET request")
        elif path in ("/ws", "/feed") and not headers.is_same_origin(request):
            self._refuse(HTTPStatus.FORBIDDEN, "the Origin header must match the Host header")
        elif path == "/ws":  # whose refusals are lines, as on TCP
            if self._upgrade(request):
                peer.handler = LineSocket(peer, self._protocol, objection)
        elif self._shared.server.bans.covers(address):
            self._refuse(HTTPStatus.FORBIDDEN, word(Phrase(Remark.ADDRESS_BANNED)))
        elif objection:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, word(Phrase(objection)))
        elif path == "/feed":
            if self._upgrade(request):
                peer.handler = FeedSocket(peer, self._protocol)
        elif asset:
            gzipped = headers.takes_gzip(request)
            body = asset.gzipped if gzipped else asset.body
            self._respond(headers.response(HTTPStatus.OK, body, asset.content_type, gzipped, True))
        else:
            peer.abort_after(RESPONSE_S)
            self._drawing = asyncio.create_task(self._send_page(request))

    async def _send_page(self, request: Request) -> None:
        try:
            status, body = await self._shared.site.draw(route(request.path), whole=True)
        except Exception as error:
            log.error("a page failed: %s", describe_fault(error))
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, "that failed. The sysop's log has it")
        else:
            gzipped = headers.takes_gzip(request)
            body = gzip.compress(body, 1) if gzipped else body
            self._respond(headers.response(status, body, "text/html; charset=utf-8", gzipped))
        self._drawing = None

    def _upgrade(self, request: Request) -> bool:
        response = self._protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(response)
        elif self._protocol.eof_sent:  # what came behind the request was no frame
            self._refuse(HTTPStatus.BAD_REQUEST, "expected a WebSocket handshake")
        else:
            self._protocol.send_response(response)
            self._peer.abort_after(None)
        return self._protocol.state is State.OPEN

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._is_reading = False
        self._respond(headers.response(status, f"{cause}\n".encode()))

    def _respond(self, response: Response) -> None:
        peer, response.body = self._peer, b"" if self._is_head else response.body
        peer.write(response.serialize())
        peer.abort_after(RESPONSE_S if peer.transport.get_write_buffer_size() else LINGER_S)
        peer.end_output()
