"""The WebSocket at /ws, and what the web address refuses."""

import re
import socket
import ssl
import subprocess
import urllib.request
from contextlib import ExitStack, suppress
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.certificates import issue
from tests.harness import FOXNET, PATIENCE_S
from tests.server.scenes import planted
from tests.web.station import WebDaemon, handshake, until

PROXIED = ("--web-proxies", "127.0.0.1")


def close_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            link.recv(PATIENCE_S)
    return closed.value.rcvd and closed.value.rcvd.code


def test_a_message_is_a_line_and_the_keys_are_those_of_tcp(daemon):
    alice, bob = daemon.connect("alice"), daemon.connect("bob")
    alice.do("NEW")
    bob.do("JOIN")
    with daemon.socket() as link:
        assert link.recv(PATIENCE_S).split("\n")[0] == "FOXNET 1 -"
        link.send("I alice")
        until(link, "E LOGIN")
        link.send("TERSE")
        link.send(["I ali", f"ce {alice.key}\r\n"])  # in two frames, with a line end
        *_, game, go = until(link, "HI ALICE").split("\n")
        assert (game[:19], go[:5]) == ("GAME 1 FH ALICE BOB", "GO S ")
        alice.until("CLOSING REPLACED")

        link.send("SAY one\nRESIGN")
        assert bob.until("SAY") == "SAY ALICE one RESIGN"
        link.send("SAY " + "x" * 300)
        until(link, "E LIMIT")
        for number in range(50):
            link.send(f"PING {number}")
        until(link, "OK 49")
        link.send("BYE")
        assert close_code(link) == 1000
    bob.until("AWAY ALICE")

    for message, code in [(b"PING", 1003), ("x" * 20_000, 1009)]:
        with daemon.socket() as link:
            link.send(message)
            assert close_code(link) == code
    with daemon.socket() as link:
        until(link, "FOXNET")
        daemon.stop()
        until(link, "CLOSING STOP")


def test_only_the_stations_own_pages_may_open_a_websocket(daemon):
    for path in ("/ws", "/feed"):
        for origin in ("http://example.org", "http://127.0.0.1:1", "null"):
            with pytest.raises(InvalidStatus, match="403"), daemon.socket(path, origin):
                pass
        with daemon.socket(path, daemon.url) as link:
            link.send("/")
            assert link.recv(PATIENCE_S)


def test_requests_that_are_wrong_or_huge(tmp_path):
    with WebDaemon(tmp_path) as daemon:
        for request, status in [
            (b"GET / HTTP/1.0\r\n\r\n", 200),
            (b"GET http://club.example/ HTTP/1.1\r\n\r\n", 200),
            (b"GET HTTP://club.example:80?a HTTP/1.1\r\n\r\n", 200),
            (b"GET https://club.example/rules HTTP/1.1\r\n\r\n", 200),
            (b"GET / HTTP/1.1\r\ncookie: %b\r\n\r\n" % (b"x" * 15000), 200),
            (b"GET /ws HTTP/1.1\r\n\r\n", 426),
            (b"I ALICE\r\n", 400),
            (b"DELETE / HTTP/1.1\r\n\r\n", 405),
            (b"POST / HTTP/1.1\r\nContent-Length: 1000000000\r\n\r\n", 400),
            (b"GET /" + b"x" * 9000, 400),
            (b"GET / HTTP/1.1\r\n" + b"Cookie: %b\r\n" % (b"x" * 1000) * 20, 431),
        ]:
            assert daemon.raw(request) == status, request[:30]
        for cause in ("no WebSocket handshake", "expected a GET", "the request is too long"):
            daemon.wait_for(rf"web port: turned away 127.0.0.1 \({cause}")
        head = daemon.get("/", "HEAD")
        assert (head.status, int(head.headers["Content-Length"])) == (
            200,
            len(daemon.get("/").body),
        )
    assert "fault" not in daemon.log


def test_a_request_that_is_slow(tmp_path):
    code = "from foxnet.server.links.web import exchange\nexchange.REQUEST_S = 1"
    with WebDaemon(tmp_path, command=planted(code)) as daemon:
        assert daemon.raw(b"GET / HTTP/1.1\r\nHost: slow") is None
        daemon.wait_for("turned away 127.0.0.1 .no whole request in 1 s")
        daemon.connect("alice")
    assert "fault" not in daemon.log


def test_limits_and_bans_hold_behind_a_proxy(tmp_path):
    limits = ("--limits-connections-per-address", "1", "--limits-per-hour", "1")
    with WebDaemon(tmp_path, *PROXIED, *limits) as daemon, ExitStack() as stack:

        def call(address, path="/ws"):
            return stack.enter_context(daemon.socket(path, forwarded_for=address))

        first, other = call("192.0.2.1"), call("192.0.2.2")
        assert "too many connections from your address" in until(call("192.0.2.1"), "CLOSING LIMIT")
        for line in ("I alice", "NEW", "CANCEL", "NEW"):
            first.send(line)
        until(first, "too many games from your address")

        feeds = [call("192.0.2.1", "/feed") for _ in range(8)]
        assert daemon.get("/", X_Forwarded_For="192.0.2.1").status == 503

        subprocess.run([*FOXNET, "ban", "192.0.2.1", "--db", daemon.db], check=True)
        until(first, "CLOSING BANNED")
        assert close_code(feeds[0]) is None
        assert daemon.get("/", X_Forwarded_For="192.0.2.1").status == 403
        other.send("PING")
        until(other, "OK")


def test_the_total_is_shared_with_tcp(tmp_path):
    with WebDaemon(tmp_path, "--limits-connections", "2") as daemon, daemon.socket() as link:
        until(link, "FOXNET")
        daemon.connect("alice")
        assert daemon.get("/").status == 503
        daemon.connect().expect("E LIMIT")


def test_a_player_that_does_not_read_is_dropped(tmp_path):
    with WebDaemon(tmp_path, "--limits-lines-per-s", "10000") as daemon:
        deaf = socket.socket()
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        deaf.connect(("127.0.0.1", daemon.web_port))
        with daemon.socket(sock=deaf, max_queue=1, close_timeout=0) as link:
            with suppress(ConnectionClosed):
                for line in ["I alice", *["? FOXY"] * 2000]:
                    link.send(line)
            daemon.wait_for("ALICE leaves web")


def test_with_a_certificate_it_is_https(tmp_path):
    files = issue(tmp_path)
    trust = ssl.create_default_context(cafile=files.ca)
    opener = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust)
    )
    with WebDaemon(tmp_path, *files.flags) as daemon:
        assert daemon.url.startswith("https://")
        with opener.open(daemon.url + "/rules") as page:
            assert page.read().endswith(b"</html>")
        with daemon.socket(origin=daemon.url, ssl=trust) as link:
            link.send("I alice")
            until(link, "HI ALICE")
            link.send("BYE")
            assert close_code(link) == 1000
    assert "fault" not in daemon.log


def test_silent_sockets_count_before_any_handshake(tmp_path):
    files = issue(tmp_path)
    with WebDaemon(tmp_path, *files.flags, "--limits-connections", "2") as daemon:
        call = partial(socket.create_connection, ("127.0.0.1", daemon.web_port), PATIENCE_S)
        with call(), call(), call() as third:
            assert third.recv(1) == b""
            daemon.wait_for("web port: turned away 127.0.0.1 .*too many connections")
            daemon.connect().expect("E LIMIT")


def test_what_comes_behind_the_handshake_is_read_as_frames(daemon):
    for frame, reply in [(b"\x81\x83\0\0\0\0BYE", b"OK ; 73"), (b"no frame", b"\x03\xea")]:
        with socket.create_connection(("127.0.0.1", daemon.web_port), PATIENCE_S) as link:
            link.sendall(handshake("Host: localhost") + frame)
            assert reply in link.makefile("rb").read()


def test_refusals_cannot_fill_the_log(tmp_path):
    with WebDaemon(tmp_path, *PROXIED) as daemon:
        for number in range(100):
            daemon.get("/", "DELETE", X_Forwarded_For=f"192.0.2.{number // 2}")
    assert re.findall(r"turned away 192.0.2.(\d+)", daemon.log) == list(map(str, range(20)))


def test_tls_records_that_arrive_together_are_all_read(tmp_path):
    files = issue(tmp_path)
    trust = ssl.create_default_context(cafile=files.ca)
    with WebDaemon(tmp_path, *files.flags) as daemon, daemon.socket(ssl=trust) as link:
        link.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, True)
        for token in "abc":
            link.send(f"PING {token}")
        link.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, False)
        heard = ""
        while "OK c" not in heard:
            heard += link.recv(PATIENCE_S)
        assert re.findall("OK .", heard) == ["OK a", "OK b", "OK c"]


def test_every_refusal_names_its_cause_and_the_page_has_words_for_it(daemon):
    with daemon.socket() as link:
        for line, wanted in [("NEW", "E LOGIN why=name_first"), ("I fh", "why=name_reserved")]:
            link.send(line)
            until(link, wanted)
    assert b'"SYNTAX name_reserved": "That name' in daemon.get("/static/any/wording.js").body
