"""The web address behind a reverse proxy, with the headers that proxies send."""

import re
import socket
from ipaddress import ip_network

import pytest
from click.testing import CliRunner
from websockets.datastructures import Headers
from websockets.http11 import Request
from websockets.sync.client import connect

from foxnet.cli import main
from foxnet.server.links.settings import WebSettings
from foxnet.server.links.web.proxy import UNKNOWN, client_address, foreign_origin
from tests.certificates import issue
from tests.harness import PATIENCE_S
from tests.server.scenes import planted
from tests.web.station import WebDaemon, handshake, until

XFF = "X-Forwarded-For: "


def request(*lines):
    return Request("/", Headers(line.split(": ", 1) for line in lines if line))


@pytest.mark.parametrize(
    ("peer", "header", "address"),
    [
        ("192.0.2.7", XFF + "198.51.100.1", "192.0.2.7"),  # not a proxy, so not believed
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "Host: localhost:8073", "127.0.0.1"),
        ("::1", "Origin: http://[::1]:8073", "::1"),
        # A proxy that the sysop has not named
        ("127.0.0.1", XFF + "198.51.100.1", UNKNOWN),
        ("127.0.0.1", "X-Real-IP: 198.51.100.1", UNKNOWN),
        ("127.0.0.1", "Forwarded: for=198.51.100.1", UNKNOWN),
        ("127.0.0.1", "Host: club.example", UNKNOWN),
        ("127.0.0.1", "Origin: https://club.example", UNKNOWN),
        # A named one
        ("10.0.0.1", XFF + "127.0.0.1, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", XFF + "198.51.100.1, 10.0.0.2:80", "198.51.100.1"),
        ("10.0.0.1", XFF + "203.0.113.7:51234", "203.0.113.7"),
        ("10.0.0.1", XFF + "::ffff:198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", XFF + "2001:DB8::1", "2001:db8::1"),
        ("10.0.0.1", XFF + "[2001:db8::1]", "2001:db8::1"),
        ("10.0.0.1", XFF + "[2001:db8::1]:51234", "2001:db8::1"),
        ("10.0.0.1", XFF + "fe80::1%eth0", "fe80::1"),
        ("10.0.0.1", XFF + "127.0.0.1", UNKNOWN),
        ("10.0.0.1", XFF + "198.51.100.1, nonsense", UNKNOWN),
        ("10.0.0.1", XFF + "[", UNKNOWN),
        ("10.0.0.1", "", UNKNOWN),
    ],
)
def test_whose_request_it_is(peer, header, address):
    settings = WebSettings(proxies=(ip_network("10.0.0.0/24"),))
    assert client_address(request(header), peer, settings) == address


@pytest.mark.parametrize(
    ("origin", "header", "is_ours"),
    [
        ("http://club.example:8080", "Host: club.example:8080", True),
        ("http://club.example:8080", "Host: club.example", True),
        ("https://club.example", "Host: Club.Example:443", True),
        ("https://club.example", "Host: club.example:80", True),
        ("https://club.example.", "Host: club.example", True),
        ("http://[2001:db8::1]:8080", "Host: [2001:db8::1]", True),
        ("https://club.example:8443", "X-Forwarded-Host: club.example, inner", True),
        ("https://club.example:8443", 'Forwarded: for=x;host="club.example:8443"', True),
        ("https://other.example", "Host: club.example", False),
        ("https://club.example.other.example", "Host: club.example", False),
        ("http://club.example:8081", "Host: club.example:8080", False),
        ("http://club.example", "Host: club.example:8080", False),
        ("http://[", "Host: [", False),
        ("null", "Host: club.example", False),
        ("https://club.example", "", False),
    ],
)
def test_whose_page_it_is(origin, header, is_ours):
    assert (foreign_origin(request(f"Origin: {origin}", header)) is None) == is_ours


def test_the_log_says_why_a_page_is_refused(daemon):
    assert daemon.raw(handshake("Host: club.example", "Origin: http://club.example:8080")) == 101
    assert daemon.raw(handshake("Host: club.example", "Origin: http://other.example")) == 403
    daemon.wait_for("the Origin 'http://other.example' is not the Host 'club.example'")


def test_the_callers_of_an_unnamed_proxy_have_limits_and_the_log_says_what_to_set(tmp_path):
    with WebDaemon(tmp_path, "--limits-connections-per-address", "1") as daemon:

        def call():
            link = socket.create_connection(("127.0.0.1", daemon.web_port), PATIENCE_S)
            return connect("ws://club.example/ws", sock=link)

        with daemon.socket() as local, call() as first, call() as second:
            assert "too many connections from your address" in until(second, "CLOSING LIMIT")
            for link in (local, first):
                link.send("PING")
                until(link, "OK")
    assert daemon.log.count('web.proxies = ["127.0.0.1"]') == 1
    assert "have the proxy send X-Forwarded-For" in daemon.log


def test_pings_keep_a_link_open_and_find_a_dead_caller_behind_a_proxy(tmp_path):
    code = """
from foxnet.lobby.policy import Limits
from foxnet.server.links.web import sockets
sockets.PING_S, Limits.dead_peer_s = 0.1, property(lambda _: 1, lambda *_: None)
"""
    with (
        WebDaemon(tmp_path, "--web-proxies", "127.0.0.1", command=planted(code)) as daemon,
        daemon.socket(forwarded_for="192.0.2.1") as alive,
        socket.create_connection(("127.0.0.1", daemon.web_port), PATIENCE_S) as dead,
    ):
        dead.sendall(handshake(XFF + "192.0.2.2"))
        assert dead.makefile("rb").read().count(b"\x89\x00") >= 10
        alive.send("PING")
        until(alive, "OK")


@pytest.mark.parametrize("flags", [(), ("--web-proxies", "127.0.0.1")])
def test_behind_a_proxy_the_page_names_no_telnet_port_on_loopback(tmp_path, flags):
    with WebDaemon(tmp_path, *flags) as daemon:
        daemon.restart()  # now its port is in the settings
        assert (str(daemon.port) in daemon.get("/").text) == (not flags)


def test_with_a_certificate_the_page_can_stay_plain(tmp_path):
    flags = ("--tls", "0", *issue(tmp_path).flags)
    with WebDaemon(tmp_path, *flags) as daemon:
        assert daemon.get("/").status == 400
        daemon.wait_for("it speaks plain HTTP; .*--no-web-tls")
    with WebDaemon(tmp_path, *flags, "--no-web-tls") as daemon:
        assert daemon.get("/").status == 200


@pytest.mark.parametrize("typed", ["/club/fox/", "club/fox"])
def test_under_a_path(tmp_path, typed):
    with WebDaemon(tmp_path, "--web-path", typed) as daemon:
        daemon.connect("alice").do("NEW BOT")
        pages, seen = ["/club/fox/"], set()
        for page in pages:
            response = daemon.get(page)
            assert response.status == 200, page
            links = set(re.findall(r'(?:href|src)="([^"#]+)"', response.body.decode("latin-1")))
            pages += links - seen
            seen |= links
        assert {"/club/fox/game/1", "/club/fox/player/ALICE", "/club/fox/rules"} <= seen
        assert daemon.get("/club/fox").headers["Location"] == "/club/fox/"
        with daemon.socket("/feed") as feed:
            feed.send("/club/fox/game/1")
            until(feed, 'href="/club/fox/player/ALICE"')
        for outside in ("/", "/ws", "/club/foxy/"):
            assert daemon.get(outside).status == 404
        daemon.wait_for("a proxy must pass the whole path on")


@pytest.mark.parametrize("typed", ["https://club.example/fox/", "/a b/", "/../", '/"/'])
def test_what_is_no_path(typed):
    result = CliRunner().invoke(main, ["check", "--web-path", typed])
    assert result.exit_code and "such as /fox/" in result.output
