"""The log says who came, by which way, for how long, and why they left. It holds no secret."""

import re
import signal
import socket

import pytest

from foxnet.lobby.origin import Origin
from foxnet.server import logbook
from tests.air import node
from tests.air.players import QUICK, STATION, PtyPlayer
from tests.aprs.peers import PASSCODE, UNPACED, Handheld, Server
from tests.harness import Daemon
from tests.server.scenes import reset, sit_down
from tests.store.fixture import foxnet
from tests.tnc.bench import PtyTnc


def why(daemon, name, way="TCP"):
    return daemon.wait_for(rf" {name} leaves {re.escape(way)} after \d+ s\w*: (.*)")[1]


def present(daemon, name, proof=""):
    (player := daemon.connect(name, proof)).do("GAMES")
    return player


def test_why_each_caller_left(tmp_path):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        names = "POLITE", "HASTY", "SILENT", "CRASHED", "TWICE", "BAD"
        polite, hasty, silent, crashed, twice, *_ = [present(daemon, name) for name in names]
        polite.do("BYE")
        hasty.send("bye")
        for player in (hasty, silent):
            player.socket.shutdown(socket.SHUT_WR)
        reset(crashed)
        present(daemon, "TWICE", twice.key)
        foxnet("ban", "BAD", "--db", daemon.db)
        (station := node.node_player(daemon, "N1CALL-7")).hang_up()
        assert why(daemon, "N1CALL", "node") == "the caller hung up"
        station.close()
        assert [why(daemon, name) for name in names] == [
            *("said BYE", "said BYE", "the caller hung up", "connection reset by peer"),
            *("replaced by a newer login", "banned"),
        ]
    assert "N1CALL arrives from N1CALL-7 by node" in daemon.log and "link " not in daemon.log


def test_how_long_a_silent_caller_stayed(tmp_path):
    with Daemon(tmp_path, "--limits-idle-s", "2") as daemon:
        present(daemon, "ALICE")
        stayed = daemon.wait_for(r"ALICE leaves TCP after (\d+) s: silent for too long")
    assert int(stayed[1]) >= 1


def test_why_a_link_on_the_air_ended(tmp_path):
    (tnc := PtyTnc(tmp_path / "tty")).plug_in()
    with Daemon(tmp_path, "--call", STATION, "--kiss", tnc.path, *QUICK) as daemon:
        daemon.wait_for("is ready")
        PtyPlayer(tnc).connect().greeted()
        tnc.unplug()
        assert why(daemon, "N0BBB", f"KISS {tnc.path}") == "the TNC was lost"


def test_who_wrote_by_aprs_but_not_what(tmp_path):
    with (
        Server() as server,
        Daemon(tmp_path, "--call", "N0AAA-1", *server.flags, *UNPACED) as daemon,
    ):
        daemon.wait_for("is ready")
        radio = Handheld(server, "N0CCC-5", header="N0CCC-5>APDR16,TCPIP*,qAC,TEST:")
        radio.ask("NEW BOT")
        radio.ask("S 24680")
    assert daemon.log.count("N0CCC-5 writes by APRS-IS") == 1
    assert not re.search(rf"\b(24680|{PASSCODE})\b", daemon.log.replace(daemon.address, ""))


def test_senders_that_are_made_up_cannot_fill_the_log(caplog, monkeypatch):
    caplog.set_level("INFO", "foxnet")
    writers = logbook.SenderLog()
    for number in range(1000):
        writers.note(Origin(f"N{number}A", via="APRS-IS"))
    assert len(caplog.messages) == logbook.MAX_SENDERS
    monkeypatch.setattr(logbook, "SENDERS_PERIOD_S", -1)
    writers.note(Origin("N0A", via="KISS COM3"))
    assert caplog.messages[-1] == "N0A writes by APRS on KISS COM3"


@pytest.fixture
def verbose(tmp_path):
    """A daemon that a reload has made verbose."""
    (path := tmp_path / "foxnet.toml").touch()
    with Daemon(tmp_path, "--config", path) as daemon:
        daemon.connect().do("PING")
        assert "link " not in daemon.log
        path.write_text("verbose = true")
        daemon.process.send_signal(signal.SIGHUP)
        daemon.wait_for("settings reloaded: verbose changed")
        yield daemon


def test_verbose_says_what_was_asked_and_why_it_was_refused_until_a_reload(tmp_path, verbose):
    stranger = verbose.connect()
    stranger.ask("new bot")
    stranger.do("BYE")
    verbose.wait_for("closes")
    events = re.findall(r"link 2 from 127\.0\.0\.1 (.*)", verbose.log)
    assert events[0] == "opens by TCP" and events[2] == "sends NEW"
    assert events[3] == "gets E LOGIN (first type your name: I <name>)"
    assert re.fullmatch(r"closes after \d+ s\w*: said BYE", events[-1])

    (tmp_path / "foxnet.toml").write_text("")
    verbose.process.send_signal(signal.SIGHUP)
    verbose.wait_for("settings reloaded", len(verbose.lines) - 1)
    present(verbose, "ALICE")
    verbose.wait_for("ALICE arrives")
    assert "link 3" not in verbose.log


def test_verbose_holds_no_secret_key_password_code_or_chat(verbose):
    alice, bob, station = (present(verbose, name) for name in ("ALICE", "BOB", "N1CALL"))
    alice.do("PASS tulip2042")
    alice, bob = sit_down(alice, bob)
    for line in ("SAY marigold", "TELL BOB marigold", "@1 21905", "tulip2042", "@tulip2042 x"):
        alice.ask(line)
    station.ask("AIR")
    stranger = verbose.connect()
    for line in ("tulip2042 ALICE", "I ALICE tulip2043", f"I BOB {bob.key}"):
        stranger.ask(line)
    verbose.stop()
    codes = re.findall(r"\b\d{6}\b", " ".join(station.heard))
    log = verbose.log.lower().replace(verbose.address, "")
    assert "sends pass" in log and "sends s\n" in log and "sends air" in log
    for secret in ("tulip", "marigold", "24680", "21905", alice.key, bob.key, *codes):
        assert secret.lower() not in log


def test_a_stop_logs_each_player_who_was_connected(tmp_path):
    with Daemon(tmp_path) as daemon:
        players = [present(daemon, name) for name in ("ALICE", "BOB", "CAROL")]
        foxnet("reset-password", "CAROL", "--db", daemon.db)
        (stranger := daemon.connect()).ask("tulip2042")
        daemon.stop()
        for player in (*players, stranger):
            player.until("CLOSING")
        assert [why(daemon, name) for name in ("ALICE", "BOB", "CAROL")] == [
            *["the daemon is stopping"] * 2,
            "the sysop changed how it logs in",
        ]
    assert "TULIP" not in daemon.log


def test_verbose_names_a_link_only_while_its_name_is_no_password(verbose):
    foxnet("ban", "BAD", "--db", verbose.db)
    alice = present(verbose, "ALICE")
    for line in ("PING", "I BAD"):
        alice.ask(line)
    stranger = verbose.connect()
    for line in ("tulip2042", "PING", "HELP"):
        stranger.ask(line)
    verbose.stop()
    assert "link 2 from 127.0.0.1 (ALICE) sends PING" in verbose.log
    assert "gets E LOGIN (the sysop keeps BAD out)" in verbose.log
    assert "link 3 from 127.0.0.1 sends PING" in verbose.log and "TULIP" not in verbose.log
