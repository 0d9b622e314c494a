"""One HTTP request and its response: a page, a file, a refusal, or the upgrade to a WebSocket."""

import asyncio
import gzip
import logging
import re
from dataclasses import dataclass, field
from http import HTTPStatus

from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from foxnet.phrase import Phrase, Remark
from foxnet.refusal import Limit
from foxnet.server.errors import describe_fault
from foxnet.server.links.peer import LINGER_S, Peer
from foxnet.server.links.web import headers, proxy
from foxnet.server.links.web.sockets import FeedSocket, LineSocket
from foxnet.text.wording import word
from foxnet.web.routes import route
from foxnet.web.site import Site

REQUEST_S, RESPONSE_S = 5, 60  # to send a request, and to get a page
MAX_REQUEST_BYTES = 16 * 1024  # also the limit of a WebSocket message
PAGE_OUTPUT_BYTES = 128 * 1024

# The parser refuses a line of over 8 KiB. A neighbouring site's cookies can be longer, and we set
# none, so they are kept from it.
_LINE = re.compile(rb"(?P<cookie>cookie:.*\n)|(?!cookie:)(?:.*\n|.{8193})", re.IGNORECASE)
_SCHEME_AND_HOST = re.compile(r"^https?://[^/?]*/?", re.IGNORECASE)  # RFC 9112, 3.2.2

log = logging.getLogger("foxnet")


@dataclass
class Shared:
    """What all the requests to the web address share."""

    site: Site
    advised: set[str] = field(default_factory=set)  # what the log has told the sysop to set


class HttpExchange:
    def __init__(self, shared: Shared, peer: Peer, over_limit: Limit | None) -> None:
        self._shared, self._peer, self._server = shared, peer, peer.listener.server
        self._protocol = ServerProtocol(max_size=MAX_REQUEST_BYTES)
        self._unread, self._received_bytes = b"", 0
        self._is_head = False
        self._drawing: asyncio.Task[None] | None = None
        peer.transport.set_write_buffer_limits(PAGE_OUTPUT_BYTES)
        peer.set_deadline(REQUEST_S, self._time_out)
        if over_limit:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, word(Phrase(over_limit)))

    def received(self, data: bytes, overhead: int) -> None:
        self._received_bytes += len(data)
        if self._received_bytes > MAX_REQUEST_BYTES:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "the request is too long")
        elif not self._drawing:
            self._unread += data
            self._read_lines()

    def ended(self) -> bool:
        if is_drawing := bool(self._drawing):
            self._peer.set_deadline(REQUEST_S)
        return is_drawing

    def lost(self) -> None:
        if self._drawing:
            self._drawing.cancel()

    def _time_out(self) -> None:
        if self._received_bytes:  # a browser opens spare sockets, and may send nothing on them
            self._peer.listener.refusals.add(self._peer.host, f"no whole request in {REQUEST_S} s")
        self._peer.transport.abort()

    def _read_lines(self) -> None:
        """Parses up to the end of the request, and leaves what follows for a WebSocket."""
        while line := _LINE.match(self._unread):
            self._unread = self._unread[line.end() :]
            if not line["cookie"]:
                self._protocol.receive_data(line[0])
            match self._protocol.events_received():
                case [Request() as request]:
                    self._answer(request)
                    break
                case _ if self._protocol.handshake_exc:
                    self._refuse(HTTPStatus.BAD_REQUEST, "expected a short GET request")
                    break

    def _answer(self, request: Request) -> None:
        peer, site, settings = self._peer, self._shared.site, self._server.settings.web
        self._is_head = request.method == "HEAD"
        target = _SCHEME_AND_HOST.sub("/", request.path)
        whole_path = target.partition("?")[0]
        path = whole_path.removeprefix(site.root)
        over_limit = peer.admit(self._client_address(request), for_page=path != "/ws")
        if request.method not in ("GET", "HEAD"):
            self._refuse(HTTPStatus.METHOD_NOT_ALLOWED, "expected a GET request")
        elif whole_path == site.root:
            self._respond(headers.redirect(settings.path))
        elif site.root and not whole_path.startswith(settings.path):
            cause = f"the page is under {settings.path}; a proxy must pass the whole path on"
            self._refuse(HTTPStatus.NOT_FOUND, cause)
        elif path == "/ws":  # bans and limits are refused in lines there, as on TCP
            if self._upgrade(request):
                self._hand_over(LineSocket(peer, self._protocol, over_limit))
        elif self._server.bans.covers(peer.address):
            self._refuse(HTTPStatus.FORBIDDEN, word(Phrase(Remark.ADDRESS_BANNED)))
        elif over_limit:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE, word(Phrase(over_limit)))
        elif path == "/feed":
            if self._upgrade(request):
                self._hand_over(FeedSocket(peer, self._protocol, site))
        elif path.startswith("/static/") and (asset := site.assets.get(path.split("/")[-1])):
            gzipped = headers.takes_gzip(request)
            body = asset.gzipped if gzipped else asset.body
            found = headers.response(HTTPStatus.OK, body, asset.content_type, gzipped, lasting=True)
            self._respond(found)
        else:
            peer.set_deadline(RESPONSE_S)
            page = self._send_page(target.removeprefix(site.root), headers.takes_gzip(request))
            self._drawing = asyncio.create_task(page)

    def _client_address(self, request: Request) -> str:
        host, settings = self._peer.host, self._server.settings.web
        if (cure := proxy.advice(request, host, settings)) and cure not in self._shared.advised:
            self._shared.advised.add(cure)
            log.warning(
                "callers behind a proxy share one address's limits, and miss bans: %s", cure
            )
        return proxy.client_address(request, host, settings)

    async def _send_page(self, target: str, gzipped: bool) -> None:
        try:
            status, body = await self._shared.site.draw(route(target), whole=True)
        except Exception as error:
            log.error("a page failed: %s", describe_fault(error))
            status, body = HTTPStatus.INTERNAL_SERVER_ERROR, b"That failed. The sysop's log has it."
        body = gzip.compress(body, 1) if gzipped else body
        self._respond(headers.response(status, body, "text/html; charset=utf-8", gzipped))
        self._drawing = None

    def _upgrade(self, request: Request) -> bool:
        if cause := proxy.foreign_origin(request):
            self._refuse(HTTPStatus.FORBIDDEN, cause)
            return False
        response = self._protocol.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            cause = "no WebSocket handshake; a proxy must pass Upgrade and Connection on"
            self._peer.listener.refusals.add(self._peer.address, cause)
            self._respond(response)
            return False
        self._protocol.send_response(response)
        return True

    def _hand_over(self, socket: LineSocket | FeedSocket) -> None:
        self._peer.handler = socket
        if self._unread:
            socket.received(self._unread, 0)

    def _refuse(self, status: HTTPStatus, cause: str) -> None:
        self._peer.listener.refusals.add(self._peer.address, cause)
        self._respond(headers.response(status, f"{cause}\n".encode()))

    def _respond(self, response: Response) -> None:
        peer = self._peer
        if self._is_head:
            response.body = b""
        peer.write(response.serialize())
        peer.finish(RESPONSE_S if peer.transport.get_write_buffer_size() else LINGER_S)
