"""The daemon on a pty, with the frames made by hand."""

import os
import re
import subprocess
import sys

import pytest

from foxnet.radio.frames import Kind
from tests.air.players import QUICK, STATION, PtyPlayer
from tests.harness import FOXNET, Daemon
from tests.server.scenes import planted
from tests.tnc.bench import PtyTnc


@pytest.fixture
def tnc(tmp_path):
    tnc = PtyTnc(tmp_path / "tty")
    yield tnc
    tnc.unplug()


@pytest.fixture
def start(tmp_path, tnc):
    daemons = []

    def start(*flags, plugged_in=True, quick=QUICK):
        if plugged_in:
            tnc.plug_in()
        options = ["--call", STATION, "--kiss", tnc.path, *quick, *flags]
        daemons.append(Daemon(tmp_path, *options).start())
        if plugged_in:
            daemons[0].wait_for("is ready")
        return daemons[0]

    yield start
    tnc.unplug()  # or it would wait for our acknowledgement of its last words
    daemons[0].__exit__()


@pytest.mark.parametrize("link", [["--kiss", "tty"], ["--agw", "127.0.0.1:1"]])
def test_nothing_transmits_without_a_callsign(tmp_path, link):
    command = [*FOXNET, "serve", "--tcp", "off", "--db", tmp_path / "db", *link]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode != 0
    assert "--call" in result.stderr


def test_a_daemon_without_a_tnc_imports_no_radio_library():
    code = "import sys, foxnet.server.serve; print({'serial', 'ax253'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_tnc_that_is_late_and_then_unplugged(start, tnc):
    daemon = start(plugged_in=False)
    alice = daemon.connect("ALICE")
    alice.do("NEW")
    daemon.wait_for("no such device")
    tnc.plug_in()
    daemon.wait_for("is ready")
    caller = PtyPlayer(tnc).connect().greeted()
    caller.do("JOIN")

    since = len(daemon.lines)
    tnc.unplug()
    alice.until("AWAY N0BBB")
    alice.do("S")
    tnc.plug_in()
    daemon.wait_for("is ready", since)
    assert daemon.log.count("will keep trying") == 2
    assert PtyPlayer(tnc).read() is None  # a DISC tells the caller to call again
    caller = PtyPlayer(tnc, "N0BBB-2").connect().greeted()
    caller.expect("GAME 1 FH ALICE N0BBB")
    caller.until("GO S")
    alice.until("BACK N0BBB")


def test_the_greeting_and_a_reset(start, tnc):
    start()
    caller = PtyPlayer(tnc, "KB9ABC-15").connect()
    ua, greeting = caller.next_frame(), caller.next_frame()
    assert (ua.kind, greeting.destination) == (Kind.UA, "KB9ABC-15")
    lines = [line for line in greeting.info.splitlines() if not line.startswith(b";")]
    assert lines == [b"FOXNET 1 N0AAA-1", b"HI KB9ABC"] and len(greeting.info) <= 128

    caller = PtyPlayer(tnc, "KB9ABC-15").connect().greeted()
    caller.do("NEW BOT")
    caller.until("GO S")
    assert "overheard" in caller.heard[-1]
    assert caller.ask("PASS hunter2hunter2") == "E RULE"
    caller = PtyPlayer(tnc, "KB9ABC-15").connect().greeted()
    caller.expect("GAME 1")
    caller.until("GO S")


@pytest.mark.parametrize("source", ["BOT", "123"])
def test_an_address_that_is_no_name(start, tnc, source):
    start()
    caller = PtyPlayer(tnc, source).connect()
    caller.until("E ")
    assert not any(line.startswith("HI") for line in iter(caller.read, None))


def test_a_robot_that_answers_errors_meets_silence(start, tnc):
    start()
    robot = PtyPlayer(tnc).connect().greeted()
    for _ in range(20):
        if robot.ask("Invalid command") == "E LIMIT":
            break
    assert robot.heard[-1].startswith("E LIMIT")
    robot.send("Invalid command")
    robot.send("PING good")
    assert robot.read() == "OK good"


def outlast(daemon, step_s):
    """Wait until a step that begins now on TCP has run out."""
    timekeeper = daemon.connect("TIMEKEEPER")
    timekeeper.do(f"NEW BOT step={step_s}")
    timekeeper.until("END")
    return timekeeper


def is_running(timekeeper, game):
    timekeeper.do(f"LOG {game}")
    return not any(" END " in line for line in timekeeper.drain())


def test_a_step_starts_when_its_go_is_acknowledged(start, tnc):
    daemon = start()
    caller = PtyPlayer(tnc).connect().greeted()
    caller.acknowledges = False
    caller.do("NEW FOXY BOT step=1")
    caller.until("GO P")
    assert is_running(outlast(daemon, 2), 1)
    caller.acknowledges = True
    caller.acknowledge()
    caller.until("END BOT TIME")


def test_retrying_is_away_time(start, tnc):
    daemon = start("--kiss-t1-s=0.2", "--kiss-retries=30")
    caller = PtyPlayer(tnc).connect().greeted()
    caller.do("NEW FOXY BOT step=3")
    caller.until("GO P")
    caller.acknowledges = False
    caller.do("PING")
    assert is_running(outlast(daemon, 4), 1)
    caller.acknowledges = True
    caller.acknowledge()
    caller.until("END BOT TIME")


def test_a_move_that_is_held_up_past_its_step_is_asked_for_and_played(start, tnc):
    start()
    caller = PtyPlayer(tnc).connect().greeted()
    caller.do("NEW BOT step=1")
    caller.until("GO S")
    assert str(caller.next_frame()).endswith("<REJ C P R1>")
    caller.do("S")


def test_two_sides_chat_and_air(start, tnc):
    daemon = start()
    alice, at_home = daemon.connect("ALICE"), daemon.connect("N0BBB")
    alice.do("NEW")
    at_home.do("JOIN")
    at_home.do("S 24680")
    code = re.search(r"\d{6}", at_home.do("AIR"))[0]
    mobile = PtyPlayer(tnc).connect().greeted()
    mobile.do(f"AIR {code}")
    mobile.until("GAME 1 FH ALICE N0BBB")
    assert mobile.ask("I SOMEONE") == "E RULE"
    alice.do("SAY buy cheap radios")
    alice.until("UNSENT N0BBB")
    mobile.do("SHOW")
    mobile.drain()
    assert "24680" not in "".join(mobile.heard) and "cheap" not in "".join(mobile.heard)


def test_alias_beacon_monitor_and_stopping(start, tnc):
    daemon = start("--kiss-alias=foxnet", "--kiss-beacon-s=600", "--monitor")
    caller = PtyPlayer(tnc, station="FOXNET")
    assert caller.next_frame().info == b"Fox and Hound, Foxy: connect to FOXNET."
    caller.connect().greeted().do("PING seen")
    daemon.wait_for(r"^N0BBB-7>FOXNET <I C S0 R1>:PING seen<0x0d>$")
    daemon.process.terminate()
    assert [caller.read(), caller.read()] == ["CLOSING STOP", None]
    assert str(caller.next_frame()) == "N0AAA-1>ID <UI C>:N0AAA-1/FOXNET"
    assert daemon.process.wait() == 0


def test_the_beacon_names_the_open_offers(start, tnc):
    daemon = start("--kiss-beacon-s=600", plugged_in=False)
    daemon.connect("ALICE").do("NEW FOXY")
    tnc.plug_in()
    assert PtyPlayer(tnc).next_frame().info.endswith(b"N0AAA-1. Open: 1 FOXY ALICE")


UNREADABLE = """
from foxnet.store.reader import Reader
Reader.awaited_stations = lambda self, count: self._read("SELECT * FROM damaged")
"""


def test_the_beacon_goes_out_though_the_database_cannot_be_read(tmp_path, tnc):
    tnc.plug_in()
    flags = "--call", STATION, "--kiss", tnc.path, "--kiss-beacon-s=600"
    with Daemon(tmp_path, *flags, command=planted(UNREADABLE)) as daemon:
        assert PtyPlayer(tnc).next_frame().info.endswith(b"connect to N0AAA-1.")
    assert "fault" not in daemon.log


@pytest.mark.parametrize("journal", [False, True])
def test_the_monitor_never_writes_to_the_log(tmp_path, tnc, journal):
    tnc.plug_in()
    flags = ["--tcp=off", "--db", tmp_path / "db", "--call", STATION, "--kiss", tnc.path]
    with (tmp_path / "out").open("w") as out:
        file = os.fstat(out.fileno())
        env = os.environ | {"JOURNAL_STREAM": f"{file.st_dev}:{file.st_ino}" * journal}
        command = [*FOXNET, "serve", *flags, "--monitor", "--kiss-beacon-s=600"]
        with subprocess.Popen(command, stdout=out, stderr=subprocess.PIPE, env=env) as daemon:
            try:
                PtyPlayer(tnc).next_frame()
            finally:
                daemon.terminate()
            assert b"BEACON" not in daemon.stderr.read()
    assert ("BEACON" in (tmp_path / "out").read_text()) != journal


@pytest.mark.parametrize(("bit_rate", "top"), [(1199, "; +ooooB Y 11 you"), (1200, "; 6 + o o")])
def test_below_1200_baud_the_board_is_small_unless_it_is_asked_for(start, tnc, bit_rate, top):
    start(f"--kiss-bit-rate={bit_rate}", quick=QUICK[1:])
    player = PtyPlayer(tnc).connect().greeted()
    for line in ("NEW FOXY BOT", "P b1 c1 d1 e1 a2 a3 a4 a5 c3 f2 f3", "D a1"):
        player.do(line)
        player.until("GO")
    assert any(line.startswith(top) for line in player.heard[-8:])
    player.do("SHOW")
    player.drain()
    assert any(line.startswith("; 6 + o o o o B  NW N NE") for line in player.heard[-12:])
