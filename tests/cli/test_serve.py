"""Starting and stopping, as the sysop sees them."""

import os
import re
import select
import signal
import socket
import subprocess
from importlib.metadata import version

import pytest

from tests.harness import FOXNET, Daemon
from tests.store.fixture import contents, execute, foxnet, refusal, unpack


@pytest.mark.parametrize("flag", ["--tcp", "--node"])
def test_a_port_in_use_is_one_line(tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        command = [*FOXNET, "serve", "--db", tmp_path / "db", "--tcp", "0", flag, address]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.endswith(f"on {address}: Address already in use")


@pytest.mark.parametrize("flag", ["--tcp", "--node", "--agw"])
@pytest.mark.parametrize(
    "address", ["", "localhost", "localhost:65536", "a..b:1", "x" * 64 + ":1", "a\0:1"]
)
def test_a_bad_address_is_one_line(tmp_path, flag, address):
    line = refusal("serve", "--db", tmp_path / "db", flag, address)
    assert line.startswith(f"Error: {flag}: expected ")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("--tcp TAKEN", "Address already in use"),
        ("--web TAKEN", "Address already in use"),
        ("--node TAKEN", "Address already in use"),
        ("--tcp localhost:FREE --web 127.0.0.1:FREE", "Address already in use"),
        ("a library", "a library is missing"),
        ("INSERT INTO counters SELECT * FROM counters", "can't load"),
        ("CREATE TABLE runs (run)", "can't upgrade"),
    ],
)
def test_a_start_that_fails_has_transmitted_nothing_and_changed_nothing(tmp_path, fault, cause):
    (station := tmp_path / "station").mkdir()
    db, flags = unpack(station), ["--call", "N0AAA", "--kiss-beacon-s", "60", "--tcp", "0"]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        free = str(probe.getsockname()[1])
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        socket.create_server(("127.0.0.1", 0)) as modem,
    ):
        if fault.startswith("--"):
            flags += (
                fault.replace("TAKEN", str(taken.getsockname()[1])).replace("FREE", free).split()
            )
        elif fault == "a library":
            (tmp_path / "jinja2.py").write_text("raise ImportError('jinja2')")
            flags += ["--web", "0"]
        else:
            execute(db, fault)
        before, radio = contents(station), f"127.0.0.1:{modem.getsockname()[1]}"
        command = [*FOXNET, "serve", "--db", db, "--kiss", radio, *flags]
        env = {**os.environ, "PYTHONPATH": str(tmp_path)}
        result = subprocess.run(command, capture_output=True, text=True, timeout=60, env=env)
        assert not select.select([modem], [], [], 0)[0], "the modem was called"
    assert contents(station) == before
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and cause in line


def test_a_first_start_that_fails_leaves_no_database(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusal("serve", "--db", tmp_path / "new/foxnet.db", "--tcp", taken.getsockname()[1])
    assert not list(tmp_path.iterdir())


def test_a_second_daemon_is_told_of_the_first_and_not_of_its_port(tmp_path):
    with Daemon(tmp_path) as daemon:
        assert "another foxnet" in refusal("serve", "--db", daemon.db, "--tcp", daemon.address)


def test_a_daemon_that_nobody_could_reach_does_not_start(tmp_path):
    assert "nobody can connect" in refusal("serve", "--db", tmp_path / "db", "--tcp", "off")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_tells_the_players_and_stops_cleanly(tmp_path, number):
    with Daemon(tmp_path, "--motd", "Net at 8") as daemon:
        alice, stranger = daemon.connect("ALICE"), daemon.connect()
        alice.do("NEW BOT")
        alice.do("S")
        alice.until("GO G")
        assert daemon.stop(number) == 0
        for player in (alice, stranger):
            player.until("CLOSING STOP")
            assert player.read() is None
            assert player.heard[1] == "; Net at 8"
    assert daemon.lines[-1].endswith(" stopped")
    assert all(re.match(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \w", line) for line in daemon.lines)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["foxnet.db", "foxnet.db.lock"]


def test_lines_for_the_journal_have_no_time_of_their_own(tmp_path):
    journal, stream = socket.socketpair()
    status = os.fstat(stream.fileno())
    env = {**os.environ, "JOURNAL_STREAM": f"{status.st_dev}:{status.st_ino}"}
    command = [*FOXNET, "serve", "--db", tmp_path / "db", "--tcp", "0", "--limits-connections", "9"]
    with journal, stream, subprocess.Popen(command, stderr=stream, env=env) as process:
        try:
            journal.settimeout(60)
            assert journal.recv(1000).startswith(b"listening on 127.0.0.1:")
        finally:
            process.terminate()


def test_help_and_version():
    assert foxnet("--version").stdout == f"foxnet {version('foxnet')} (protocol 1)\n"
    summaries = foxnet("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert {"serve", "check", "reset-password"} <= {line.split()[0] for line in summaries}
    assert not [line for line in summaries if line.endswith("...")]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("re", "plain,reload\nplain,restore\nplain,reset-password\n"),
        ("serve --kiss-ba", "plain,--kiss-baud\n"),
        ("serve --db x", "file,x\n"),
    ],
)
def test_completion(typed, offered):
    words = {"COMP_WORDS": f"foxnet {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert foxnet(env={"_FOXNET_COMPLETE": "bash_complete", **words}).stdout == offered


def test_a_message_of_the_day_is_spelled_and_its_web_address_stays_whole(tmp_path):
    address = "https://example.org/our-club/nets-and-meetings.html"
    with Daemon(tmp_path, "--motd", f"Grüße! See {address}") as daemon:
        player = daemon.connect("alice")
        assert player.heard[1:3] == ["; Grusse! See", f"; {address}"]
