"""A daemon with its web address, and the ways to it that need no browser."""

import http.client
import re
import socket
from contextlib import closing

from websockets.sync.client import connect

from tests.harness import PATIENCE_S, Daemon


class WebDaemon(Daemon):
    """A restart keeps the web's port too."""

    web_port = 0

    def start(self):
        flags, since = self._flags, len(self.lines)
        self._flags = ("--web", f"127.0.0.1:{self.web_port}", *flags)
        super().start()
        self._flags = flags
        self.url, port = self.wait_for(r"page is at (https?://[\d.]+:(\d+)\S*)/$", since).groups()
        self.web_port = int(port)
        return self

    def get(self, path, method="GET", **headers):
        """The response, with its `body` as bytes and its `text` as a reader sees it."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.web_port, PATIENCE_S)) as link:
            link.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
            response = link.getresponse()
            response.body = response.read()
        response.text = visible(response.body.decode(errors="replace"))
        return response

    def first_load(self):
        """The gzipped response for the front page, all that its head links, and their imports."""
        head = self.get("/").body.decode().partition("</head>")[0]
        paths = re.findall(r'(?:href|src)="([^"]+)"', head)
        for path in paths:
            imports = re.findall(rb'(?:from|import) "\./([^"]+)"', self.get(path).body)
            paths += {f"{path.rpartition('/')[0]}/{it.decode()}" for it in imports} - set(paths)
        return {path: self.get(path, Accept_Encoding="gzip") for path in ["/", *paths]}

    def raw(self, request):
        """The status of the response to these bytes, or None if there is none."""
        with socket.create_connection(("127.0.0.1", self.web_port), PATIENCE_S) as link:
            link.sendall(request)
            line = link.makefile("rb").readline()
        return int(line.split()[1]) if line else None

    def socket(self, path="/ws", origin=None, forwarded_for=None, **options):
        url, headers = self.url.replace("http", "ws") + path, {"X-Forwarded-For": forwarded_for}
        return connect(
            url, origin=origin, additional_headers=forwarded_for and headers, proxy=None, **options
        )


def handshake(*headers):
    """A request for /ws, with these lines among its headers."""
    lines = ["GET /ws HTTP/1.1", "Upgrade: websocket", "Connection: Upgrade", *headers]
    lines += ["Sec-WebSocket-Version: 13", f"Sec-WebSocket-Key: {'A' * 22}==", "", ""]
    return "\r\n".join(lines).encode()


def visible(html):
    return " ".join(re.sub(r"<[^>]*>", " ", re.sub(r"</?b>|<b class=[^>]*>", "", html)).split())


def until(socket, wanted):
    """The next message that shows this text."""
    while wanted not in (message := socket.recv(PATIENCE_S)) and wanted not in visible(message):
        pass
    return message
