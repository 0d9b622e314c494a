"""The station among others: its names, its position, and an iGate that has its callsign."""

import socket

import pytest

from foxnet.server.links.settings import coordinates
from tests.air.players import QUICK
from tests.aprs.peers import PASSCODE, STATION, UNPACED, Handheld, Kiss, Server
from tests.harness import PATIENCE_S, Daemon
from tests.store.fixture import foxnet
from tests.tnc.bench import PtyTnc

BOSTON = ("--position", "42.3601,-71.0589")
REPORT = "=4221.61N/07103.53WBFox and Hound, Foxy: message me NEW BOT"


@pytest.fixture
def server():
    with Server() as server:
        yield server


def online(server, call, to):
    return Handheld(server, call, to, f"{call}>APDR16,TCPIP*,qAC,TEST:")


def igate(server):
    link = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
    link.sendall(f"user {STATION} pass {PASSCODE}\r\n".encode())
    server.logins.get(timeout=PATIENCE_S)
    return link


def test_a_message_with_an_ssid_of_0_is_answered(tmp_path, server):
    with Daemon(tmp_path, "--call", "N0AAA", *server.flags, *UNPACED):
        assert server.logins.get(timeout=PATIENCE_S).endswith(" filter g/N0AAA/N0AAA-0")
        (phone := online(server, "N0BBB", "N0AAA")).transmit(":N0AAA-0  :NEW BOT")
        assert "Guess" in phone.take()


def test_an_igate_with_the_same_callsign_is_named_as_the_cause(tmp_path, server):
    with Daemon(tmp_path, "--call", STATION, *server.flags, *UNPACED, *BOSTON) as daemon:
        server.logins.get(timeout=PATIENCE_S)
        assert str(server.read(PATIENCE_S)) == f"{STATION}>APZFOX,TCPIP*:{REPORT}"
        with igate(server):
            daemon.wait_for(f"another program logs in as {STATION}.*--aprs-is-call")
            server.logins.get(timeout=PATIENCE_S)
        online(server, "N0BBB", STATION).write("?{1")
        assert server.read(PATIENCE_S).data.acked_id == "1"  # the redial sent no second report


def test_under_a_callsign_of_its_own_it_leaves_the_igate_alone(tmp_path, server):
    flags = ("--call", STATION, *server.flags, "--aprs-is-call=n0aaa-5", "--aprs-is-alias=FOXAAA")
    with igate(server) as other, Daemon(tmp_path, *flags, *UNPACED, *BOSTON):
        login = server.logins.get(timeout=PATIENCE_S)
        assert login.startswith("user N0AAA-5 ") and " g/N0AAA-1/N0AAA-5/FOXAAA" in login
        assert any(line.startswith("N0AAA-5>") and REPORT in line for line in other.makefile())
        for call, to in [("N0BBB", "N0AAA-5"), ("N0CCC", STATION), ("N0DDD", "FOXAAA")]:
            assert "Guess" in online(server, call, to).ask("NEW BOT")
    result = foxnet("check", "--db", tmp_path / "foxnet.db", "--tcp", "off", *flags)
    assert "has verified the login of N0AAA-5" in result.output


def test_the_beacon_and_the_position_on_the_radio(tmp_path):
    (tnc := PtyTnc(tmp_path / "tty")).plug_in()
    beacon = ("--kiss-beacon-s=600", "--kiss-beacon-text", " Valley  games ")
    with Daemon(
        tmp_path, "--call", STATION, "--kiss", tnc.path, *QUICK, "--aprs", *BOSTON, *beacon
    ):
        air = Kiss(tnc.fd)
        assert [str(air.read(PATIENCE_S)) for _ in range(2)] == [
            f"{STATION}>BEACON:Valley games",
            f"{STATION}>APZFOX,WIDE1-1:{REPORT}",
        ]
    tnc.unplug()


@pytest.mark.parametrize(
    "typed", ["-33.5, -70.25", "-33.5 -70.25", "33.5S 70.25W", "33.5° s, 70.25° w", [-33.5, -70.25]]
)
def test_a_position_as_maps_give_it(typed):
    assert coordinates(typed) == (-33.5, -70.25)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        *(
            (["--position", typed], "expected latitude and longitude")
            for typed in ("42.36", "91, 0", "0, 181", "42,36 71,05", "4221.61N/07103.53W", "nan,0")
        ),
        (BOSTON, "the position is not sent, since APRS is off"),
        (["--kiss", "COM3", "--kiss-beacon-text", "x" * 201], "up to 200 characters"),
    ],
)
def test_what_cannot_be_sent(tmp_path, flags, words):
    assert words in foxnet("check", "--db", tmp_path / "foxnet.db", "--tcp", "0", *flags).output
