"""`foxnet conform` with one link on air: through a node's port, and through Direwolf."""

import re
import socket
import threading

import pytest

from foxnet.conform import suite
from foxnet.conform.pace import Pace
from foxnet.conform.script import parse
from tests.air import node
from tests.air.lab import kiss_timing, open_lab
from tests.air.players import STATION, kiss_daemon
from tests.conform.test_command import invoke
from tests.harness import PATIENCE_S, Daemon

CALL = "N0BBB-7"


@pytest.fixture
def daemon(tmp_path):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        yield daemon


def through_node(daemon, *flags):
    return invoke("--node", node.node_port(daemon), "--call", CALL, "--timeout", PATIENCE_S, *flags)


@pytest.mark.long
def test_through_a_node_and_under_no_other_callsign(daemon):
    result = through_node(daemon, "--tcp", daemon.address)
    count = len(suite.select([], on_air=True))
    assert f"{count} passed, 0 failed, 0 skipped" in result.output, result.output
    assert set(re.findall(r"arrives from ([A-Z]\S+)", daemon.log)) == {CALL}


def test_without_tcp_the_only_opponent_is_the_house(daemon):
    result = through_node(daemon)
    assert result.exit_code == 0
    assert re.findall(r" ok +air-(\S+)", result.output) == ["arriving", "errors", "house", "lines"]
    assert "127.0.0.1" not in "".join(re.findall("arrives from .*", daemon.log))


def test_a_callsign_whose_ssids_are_separate_players(tmp_path):
    with Daemon(tmp_path, *node.FLAGS, "--separate-ssids", "N0BBB") as daemon:
        result = through_node(daemon, "--tcp", daemon.address, "-v", "air-joining")
    assert "1 passed" in result.output and "phone< HI N0BBB7 " in result.output


@pytest.mark.parametrize("commands", [["NEW BOT"], ["NEW BOT", "PARK"], ["NEW step=1h"]])
def test_the_testers_own_game_or_offer_is_not_given_up(daemon, commands):
    tester = node.node_player(daemon, CALL)
    for command in (*commands, "BYE"):
        tester.do(command)
    result = through_node(daemon)
    assert (result.exit_code, "has a game, an offer or a message" in result.output) == (2, True)
    other = daemon.connect("alice")
    other.do("LIST")
    assert " N0BBB " in other.drain()[0]


def test_a_secret_is_heard_even_after_the_end_of_an_earlier_game(tmp_path):
    def serve(listener):
        for _ in range(2):  # the probe, and the script
            with listener.accept()[0] as link, link.makefile("rb") as lines:
                link.sendall(
                    b"FOXNET 1 -\r\nHI N0BBB\r\nEND - DRAW N0BBB=07391\r\n; it is 07391\r\n"
                )
                for line in lines:
                    if line.startswith(b"BYE"):
                        break
                    if line.startswith((b"PING", b"LIST")):
                        link.sendall(b"OK" + line[4:])

    (tmp_path / "mine.fox").write_text("radio a\nlogin a\nunheard a 07391")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=(listener,), daemon=True).start()
        result = invoke("--node", listener.getsockname()[1], "--call", CALL, tmp_path / "mine.fox")
    assert (result.exit_code, "actual:   ; it is 07391" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--kiss tnc --station N0AAA", "needs your own --call"),
        ("--kiss tnc --call N0BBB", "the --station"),
        ("--kiss tnc --call ALICE --station N0AAA", "expected a callsign"),
        ("--kiss tnc --call N0BBB --station N0AAA --tnc bawd=1", "Did you mean baud?"),
        ("--kiss /dev/foxnet-no-such-tnc --call N0BBB --station N0AAA", "foxnet-no-such-tnc"),
        ("--short", "--short goes with --kiss or --node"),
        ("--node 1", "your own --call"),
        ("--call N0BBB", "--node or --kiss"),
        ("--station N0AAA", "go with --kiss"),
    ],
)
def test_a_wrong_command_line_names_its_cause(flags, cause):
    result = invoke(*flags.split())
    assert (result.exit_code, cause in result.output) == (2, True), result.output


@pytest.mark.radio
def test_through_direwolf(tmp_path):
    with open_lab("N0AAA", "N0BBB") as lab, kiss_daemon(tmp_path, lab) as daemon:
        flags = ["--kiss", lab["N0BBB"].pty, "--call", CALL, "--station", STATION]
        flags += [f"--tnc={key}={value}" for key, value in kiss_timing(lab).items()]
        result = invoke(*flags, "--tcp", daemon.address, "air-arriving", "air-house", "table-draw")
        senders = set(re.findall(r"\] (\S+?)>", lab.log("N0AAA")))
    assert "3 passed, 0 failed, 0 skipped" in result.output, result.output
    assert senders == {CALL, STATION}


def test_the_short_form_shows_its_progress(daemon):
    lines = through_node(daemon, "--tcp", daemon.address, "--short").output.splitlines()
    count = len(suite.SHORT)
    assert lines[0].startswith("Calling 127.0.0.1:")
    assert re.fullmatch(r"It answers. This will take (under a minute|about \d+ min).", lines[1])
    assert re.fullmatch(rf"1/{count} ok .* to go\)", lines[2])
    assert lines[-1].startswith(f"{count} passed, 0 failed, 0 skipped")


def test_the_estimate_follows_the_pace_and_adds_the_waits():
    [quick], waiting = suite.select(["air-arriving"]), parse(b"radio a\nlogin a\nwait 30")
    pace = Pace()
    waits_s = pace.estimate_s([waiting])
    pace.add(quick, 50)
    assert pace.estimate_s([quick, quick]) == pytest.approx(100)
    assert pace.estimate_s([waiting]) > waits_s == 30


def test_a_station_that_is_not_heard_is_reported_before_the_retries_end(monkeypatch):
    monkeypatch.setattr("foxnet.cli.conform.FIRST_CALL_S", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as tnc:
        device = f"socket://127.0.0.1:{tnc.getsockname()[1]}"
        result = invoke("--kiss", device, "--call", CALL, "--station", STATION, "--via", "N0DIG")
    assert (result.exit_code, "not heard in 0.4 s" in result.output) == (2, True), result.output


def test_a_key_to_the_testers_callsign_is_never_printed(daemon):
    output = through_node(daemon, "--tcp", daemon.address, "-v", "air-joining").output
    assert "HI N0BBB key=********" in output and "> I N0BBB ********" in output


def test_back_uses_the_newest_key(daemon, tmp_path):
    script = "login a\na> PASS tulip => OK\na> KEY NEW => OK\na< KEY\ndrop a\nback a"
    (tmp_path / "mine.fox").write_text(script)
    assert invoke("--tcp", daemon.address, tmp_path / "mine.fox").exit_code == 0
