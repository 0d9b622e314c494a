"""What the sysop asks of a running daemon: status, wall and monitor."""

import json
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pytest

from foxnet.cli import daemon as control
from foxnet.radio import agw
from foxnet.radio.frames import Frame, Kind
from foxnet.radio.frames import control as control_field
from foxnet.radio.kiss import Command, wrap
from tests.air.node import node_player, node_port
from tests.air.players import QUICK, STATION, PtyPlayer
from tests.harness import FOXNET, PATIENCE_S, Daemon, Player
from tests.protocol.spec import ROOT
from tests.server.scenes import planted
from tests.store.fixture import foxnet, refusal
from tests.tnc.bench import PtyTnc

BEACON = Frame("N0FAR-9", "ID", control_field(Kind.UI), info=b"\x1b[2Jhello")


@pytest.fixture
def tnc(tmp_path):
    tnc = PtyTnc(tmp_path / "tty")
    tnc.plug_in()
    yield tnc
    tnc.unplug()


@pytest.fixture
def daemon(tmp_path, tnc):
    flags = "--call", STATION, "--kiss", tnc.path, *QUICK, "--node", "127.0.0.1:0"
    with Daemon(tmp_path, *flags) as daemon:
        daemon.wait_for("is ready")
        yield daemon
        tnc.unplug()


def status(daemon):
    result = foxnet("status", "--json", "--db", daemon.db)
    report = json.loads(result.stdout)
    assert (result.exit_code == 0) == report["ok"] == (not report["problems"])
    return report


def test_status_shows_ports_players_stations_and_games(daemon, tnc):
    alice, _ = daemon.connect("ALICE"), daemon.connect()
    tnc.write(wrap(0, Command.DATA, bytes(BEACON)))
    station = PtyPlayer(tnc).connect().greeted()
    alice.do("NEW")
    station.do("JOIN")
    alice.do("S 24680")

    report = status(daemon)
    assert (report["ok"], report["pid"], report["not_logged_in"]) == (True, daemon.process.pid, 1)
    kiss, node, tcp = report["ports"]
    assert (kiss["address"], kiss["state"], node["kind"]) == (str(tnc.path), "up", "node")
    assert 0 < kiss["transmit_share"] <= 1
    assert (tcp["address"], tcp["transmit_share"]) == (daemon.address, None)
    assert [tuple(each.values()) for each in report["players"]] == [
        ("ALICE", "TCP", "TCP", "127.0.0.1", 1),
        ("N0BBB", "AIR", f"KISS {tnc.path}", "N0BBB-7", 1),
    ]
    assert [each["call"] for each in report["heard"]] == ["N0BBB-7", "N0FAR-9"]
    assert report["games"]["newest"] == [{"id": 1, "game": "FH", "names": ["ALICE", "N0BBB"]}]
    assert report["disk"]["used_bytes"] > daemon.db.stat().st_size
    manual = (ROOT / "docs/running.md").read_text().partition("## Games")[0]
    assert re.findall(r"(?m)^\| `(\w+)` \|", manual) == list(report)

    text = foxnet("status", "--db", daemon.db).stdout
    for part in ("N0BBB  from N0BBB-7", "N0FAR-9", "1  FH  ALICE v N0BBB", "All is well.\n"):
        assert part in text
    assert not any(secret in text + json.dumps(report) for secret in ("24680", alice.key))


def test_status_shows_when_the_node_was_last_heard_from(daemon):
    def node():
        lines = foxnet("status", "--db", daemon.db).stdout.splitlines()
        return status(daemon)["ports"][1]["heard_ago_s"], lines[3]

    with socket.create_connection(("127.0.0.1", node_port(daemon))) as stranger:
        stranger.sendall(b"GET / HTTP/1.0\r\n")
        daemon.wait_for("turned away")
    ago_s, line = node()
    assert ago_s is None and re.fullmatch(r"  node .* up  nothing heard since the start", line)
    node_player(daemon, "N1CALL").close()
    ago_s, line = node()
    assert 0 <= ago_s < PATIENCE_S and re.fullmatch(r"  node .* up  last heard \d+ s ago", line)


def test_status_shows_the_age_of_the_last_backup_that_worked(tmp_path):
    with Daemon(tmp_path) as daemon:
        assert "no folder" in refusal("backup", tmp_path / "stick/Mon.db", "--db", daemon.db)
        assert status(daemon)["backup"] is None
        assert "Last backup: none" in foxnet("status", "--db", daemon.db).stdout
        foxnet("backup", copy := tmp_path / "Mon.db", "--db", daemon.db)
        assert status(daemon)["backup"]["age_s"] < PATIENCE_S

        os.utime(tmp_path / "foxnet.db.last-backup", (then := time.time() - 4.5 * 86400, then))
        text = foxnet("status", "--db", daemon.restart().db).stdout
        assert f"Last backup: 4 days ago, to {copy}" in text


def test_status_fails_while_a_tnc_is_away(daemon, tnc):
    tnc.unplug()
    daemon.wait_for("will keep trying")
    result = foxnet("status", "--db", daemon.db)
    assert (result.exit_code, status(daemon)["ports"][0]["state"]) == (1, "down")
    assert result.stdout.splitlines()[-1].startswith(f"FIX   KISS {tnc.path} is down: ")
    since = len(daemon.lines)
    tnc.plug_in()
    daemon.wait_for("is ready", since)
    assert status(daemon)["ok"]


def test_status_and_wall_work_while_the_database_does_not(tmp_path):
    with Daemon(tmp_path) as daemon, closing(sqlite3.connect(daemon.db)) as db:
        alice = daemon.connect("ALICE")
        db.execute("BEGIN IMMEDIATE")
        alice.send("NEW")
        while status(daemon)["ok"]:
            pass
        assert status(daemon)["problems"][0].startswith("the database can't be written")
        foxnet("wall", "Patience", "--db", daemon.db)
        db.rollback()
        alice.expect("OK 1")
        assert "; SYSOP: Patience" in alice.heard


def test_a_wall_reaches_every_link_and_terse_ones_too(daemon, tnc):
    by_node = Player(int(daemon.wait_for(r"a node may connect to .*:(\d+)")[1]))
    by_node.send("N0CCC")
    by_node.until("HI")
    station = PtyPlayer(tnc).connect().greeted()
    on_sockets = daemon.connect("ALICE", terse=True), daemon.connect(), by_node
    text = "Down in 5; it\u2019s the caf\xe9\u2019s\tmains\nBack at 9"
    assert foxnet("wall", *text.split(" "), "--db", daemon.db).stdout == "Sent on 4 links.\n"

    def hears_it(player):
        while player.heard[-1] != "; SYSOP: Back at 9":
            player.heard.append(player._file.readline().decode().strip())
            assert player.heard[-1]
        assert player.heard[-2] == "; SYSOP: Down in 5; it's the cafe's mains"

    hears_it(station)  # its frame may have to wait for the channel
    daemon.process.kill()  # so only what had been handed over can arrive
    for player in on_sockets:
        hears_it(player)
    by_node.close()


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "1 to 4 lines"), ("word " * 200, "1 to 4 lines"), ("\x1b", "1 to 4 lines")],
)
def test_a_wall_that_cannot_be_sent_whole_is_refused(tmp_path, text, cause):
    result = foxnet("wall", text, "--db", tmp_path / "db")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_ban_puts_a_silent_station_out_and_is_logged(daemon, tnc):
    station, alice = PtyPlayer(tnc).connect().greeted(), daemon.connect("ALICE")
    foxnet("ban", "n0bbb", "--db", daemon.db)
    station.expect("CLOSING BANNED")
    assert station.read() is None
    foxnet("unban", "n0bbb", "--db", daemon.db)
    daemon.wait_for("the ban on N0BBB is lifted")
    foxnet("reset-password", "alice", "--db", daemon.db)
    alice.expect("CLOSING REPLACED")
    daemon.wait_for("the sysop has reset the password of ALICE")
    assert daemon.log.count("N0BBB is banned") == 1


def test_the_monitor_shows_both_directions_until_the_daemon_stops(daemon, tnc):
    command = [*FOXNET, "monitor", "--db", daemon.db]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as monitor:
        assert monitor.stderr.readline().startswith(f"Monitoring KISS {tnc.path}.")
        tnc.write(wrap(0, Command.DATA, bytes(BEACON)))
        PtyPlayer(tnc).connect().greeted()
        assert [monitor.stdout.readline()[9:-1] for _ in range(3)] == [
            "N0FAR-9>ID <UI C>:<0x1b>[2Jhello",
            "N0BBB-7>N0AAA-1 <SABM C P>",
            "N0AAA-1>N0BBB-7 <UA R F>",
        ]
        daemon.process.kill()
        assert monitor.communicate(timeout=PATIENCE_S)[1] == "Error: the daemon has stopped\n"
    assert "hello" not in daemon.log


def test_a_monitor_that_is_not_read_misses_frames_and_is_told(daemon, tnc):
    replies, sent = control.replies(daemon.db, "monitor"), 1000
    next(replies)
    noise = wrap(0, Command.DATA, bytes(Frame("N0FAR", "ID", 3, info=b"\x01" * 200)))
    os.set_blocking(tnc.fd, True)
    tnc.write(noise * sent)
    station = PtyPlayer(tnc).connect().greeted()
    for shown, (_, _, missed) in enumerate(replies):
        if missed:
            assert shown < sent < shown + missed
            break
        station.do("PING")


def test_an_engine_reports_what_it_hears(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        with (
            Daemon(tmp_path, "--call", STATION, "--agw", address) as daemon,
            listener.accept()[0] as engine,
        ):
            assert status(daemon)["problems"] == [f"AGWPE {address} is down: connecting"]
            replies = control.replies(daemon.db, "monitor")
            next(replies)
            engine.sendall(bytes(agw.Message(agw.REGISTER, 0, STATION, "", b"\x01")))
            for frame in (b"", b"\0noise", b"\0" + bytes(BEACON)):
                engine.sendall(bytes(agw.Message(agw.RAW_FRAME, 0, "", "", frame)))
            assert next(replies) == [f"AGWPE {address}", str(BEACON), 0]
            report = status(daemon)
            assert (report["ok"], report["heard"][0]["call"]) == (True, "N0FAR-9")


def test_in_a_deep_folder_and_after_a_crash(tmp_path):
    (folder := tmp_path / ("deep" * 40)).mkdir()
    with Daemon(folder) as daemon:
        assert "no radio port" in refusal("monitor", "--db", daemon.db)
        daemon.stop(signal.SIGKILL)
        for command in (["status"], ["wall", "hello"], ["monitor"]):
            result = foxnet(*command, "--db", daemon.db)
            assert (result.exit_code, "no daemon is running on" in result.stderr) == (3, True)
        assert status(daemon)["running"] is False
        assert foxnet("ban", "BOB", "--db", daemon.db).output.startswith("BOB is banned")
        assert status(daemon.start())["ok"]
        daemon.wait_for("bans in force: 1")


def test_a_frozen_daemon_is_not_waited_for(tmp_path, monkeypatch):
    with Daemon(tmp_path) as daemon:
        daemon.process.send_signal(signal.SIGSTOP)
        os.waitpid(daemon.process.pid, os.WUNTRACED)
        with monkeypatch.context() as patch:
            patch.setattr(control, "ANSWER_WAIT_S", 0.05)
            assert "did not answer" in refusal("status", "--db", daemon.db)
            result = foxnet("ban", "BOB", "--db", daemon.db)
        daemon.process.send_signal(signal.SIGCONT)
        assert (result.exit_code, "did not answer" in result.stderr) == (0, True)
        daemon.wait_for("BOB is banned")


def test_games_go_on_where_no_socket_can_be_made(tmp_path):
    (in_the_way := tmp_path / "foxnet.db.sock").write_text("notes")
    with Daemon(tmp_path) as daemon:
        daemon.wait_for("status, wall and reload are off")
        daemon.connect("ALICE").do("NEW")
        assert "has no socket" in refusal("status", "--db", daemon.db)
    assert in_the_way.read_text() == "notes"


def test_windows_is_told_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.setattr(control, "sys", type("sys", (), {"platform": "win32"}))
    assert "can't work on Windows" in refusal("status", "--db", tmp_path / "db")


@pytest.mark.skipif(os.geteuid(), reason="only root can act as other users")
def test_only_the_owner_and_root_are_let_in():
    owner, stranger, folder = 54321, 54322, Path(tempfile.mkdtemp())
    try:
        folder.chmod(0o755)
        os.chown(folder, owner, owner)
        with Daemon(folder, umask=0) as daemon:
            codes = {}
            for user in (0, owner, stranger):
                foxnet("wall", "--help")  # root imports it: the others may be unable to
                os.seteuid(user)
                try:
                    result = foxnet("wall", f"from {user}", "--db", daemon.db)
                finally:
                    os.seteuid(0)
                codes[user] = result.exit_code
            assert codes == {0: 0, owner: 0, stranger: 1}
            assert "only root and the owner of" in result.stderr
    finally:
        shutil.rmtree(folder)


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_at_rest_the_daemon_neither_wakes_nor_writes(daemon):
    def activity():
        tasks = Path(f"/proc/{daemon.process.pid}/task").glob("*/status")
        return [re.findall(r"ctxt_switches:.*", each.read_text()) for each in tasks]

    def written():
        return [each.stat().st_mtime_ns for each in daemon.db.parent.glob("foxnet.db*")]

    next(monitor := control.replies(daemon.db, "monitor"))
    before = written()
    status(daemon)
    foxnet("wall", "Good night", "--db", daemon.db)
    for _ in range(5):  # it may still be finishing with the wall
        seen = activity()
        time.sleep(1.1)
        if is_still := activity() == seen:
            break
    assert (is_still, written()) == (True, before)
    monitor.close()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("store.StoreError('disk I/O error')", "can't read its database"), ("KeyError", "its log")],
)
def test_a_daemon_that_fails_to_answer_is_not_said_to_have_stopped(tmp_path, fault, cause):
    code = "from foxnet.lobby.state import store, tables\n"
    code += f"def start_of(*_): raise {fault}\ntables.Tables.start_of = start_of"
    with Daemon(tmp_path, command=planted(code)) as daemon:
        daemon.connect("ALICE").do("NEW BOT")
        result = foxnet("status", "--db", daemon.db)
    assert result.exit_code == 1 and cause in result.stderr
