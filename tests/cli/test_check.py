import asyncio
import os
import shutil
import socket
import threading
from contextlib import contextmanager

import pytest

from foxnet.cli import config
from foxnet.radio.frames import Frame, Kind
from foxnet.radio.kiss import Command, wrap
from foxnet.server.checkup import FIX, check_up
from foxnet.setting import Endpoint
from tests.air.lab import open_lab
from tests.harness import Daemon
from tests.store.fixture import foxnet, query, unpack

BEACON = Frame("N0BBB-7", "BEACON", Kind.UI.value, info=b"Hello\x1b")
CALL = Frame("N0CCC", "N0AAA", Kind.SABM.value)


@pytest.fixture
def check(tmp_path):
    db = ("--db", tmp_path / "foxnet.db")
    return lambda *flags: foxnet("check", *db, "--tcp", "0", "--call", "N0AAA", *flags)


@contextmanager
def modem(says):
    """Yields its address, and a list that ends up with all that it was sent."""
    sent = []

    def serve():
        with listener.accept()[0] as link:
            link.sendall(says)
            sent.extend(iter(lambda: link.recv(1000), b""))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield f"127.0.0.1:{listener.getsockname()[1]}", sent
        thread.join(30)


def to_fix(result):
    lines = [line for line in result.stdout.splitlines() if line.startswith("FIX")]
    assert result.exit_code == bool(lines)
    return "\n".join(lines)


def test_a_fresh_station_is_sound_and_nothing_is_made(tmp_path, check):
    result = check()
    assert not to_fix(result) and result.stdout.endswith("Nothing to fix.\n")
    assert not list(tmp_path.iterdir())


def test_games_are_counted(tmp_path, check):
    path = unpack(tmp_path)
    before = path.read_bytes()
    assert "15 in play, 3 finished" in check().stdout
    assert path.read_bytes() == before and query(path, "PRAGMA user_version") == [(1,)]


def test_every_fault_is_told_in_one_run(tmp_path):
    (path := tmp_path / "foxnet.db").write_text("wreck")
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ports = ("--tcp", taken.getsockname()[1], "--agw", deaf.getsockname()[1])
        result = foxnet("check", "--db", path, "--kiss", tmp_path / "ttyUSB0", *ports)
    causes = ("set call", "not a database", "choose another port", "plugged in?", "nothing listens")
    for line, cause in zip(to_fix(result).splitlines(), causes, strict=True):
        assert cause in line


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"tcp": None}, "nobody can connect"),
        ({"node.address": Endpoint("127.0.0.1", 7373)}, "give each a port"),
        ({"node.address": Endpoint("0.0.0.0", 63000)}, "could claim any callsign"),
    ],
)
def test_settings_that_do_not_fit_together(values, cause):
    async def first_finding():
        return await anext(
            check_up(config.build({}, {key: [value] for key, value in values.items()}), 0)
        )

    finding = asyncio.run(first_finding())
    assert finding.verdict is FIX and cause in finding.text


def test_it_tells_what_a_tnc_hears_and_answers_no_call(check):
    frames = b"".join(wrap(0, Command.DATA, bytes(frame)) for frame in (BEACON, CALL, BEACON))
    with modem(frames) as (address, sent):
        result = check("--kiss", address, "--kiss-beacon-s", 60, "--seconds", 2)
    assert not to_fix(result) and sent == []
    assert "heard 3 frames, from N0BBB-7 N0CCC" in result.stdout
    assert "N0BBB-7>BEACON <UI C>:Hello<0x1b>" in result.stdout


def test_silence_is_no_fault_but_noise_is(check):
    with modem(b"") as (address, _):
        result = check("--kiss", address, "--seconds", 0.1)
    assert not to_fix(result) and "nothing was heard" in result.stdout
    with modem(b"\xfe" * 40) as (address, _):
        assert "40 bytes came, but no frame" in to_fix(check("--kiss", address, "--seconds", 2))
    with modem(b"\xfe" * 40) as (address, _):
        assert "is that its AGW port?" in to_fix(check("--agw", address))


def test_a_running_daemon_keeps_its_port_and_its_tnc(tmp_path, check):
    with Daemon(tmp_path) as daemon:
        alice = daemon.connect("ALICE")
        result = check("--tcp", daemon.address, "--kiss", tmp_path / "ttyUSB0")
        alice.do("NEW")
    assert not to_fix(result)
    assert "a daemon is running" in result.stdout and "left to the daemon" in result.stdout


@pytest.mark.radio
@pytest.mark.parametrize("kind", ["kiss", "agw"])
def test_it_hears_the_channel_through_direwolf(check, kind):
    done = threading.Event()

    def chatter(station):
        while not done.wait(0.5):
            station.send_ui("BEACON", b"Hello")

    with open_lab("N0AAA", "N0BBB") as lab, lab.agw("N0BBB") as station:
        thread = threading.Thread(target=chatter, args=(station,))
        thread.start()
        try:
            port = getattr(lab["N0AAA"], f"{kind}_port")
            result = check(f"--{kind}", f"127.0.0.1:{port}", "--seconds", 5)
        finally:
            done.set()
            thread.join()
        assert not to_fix(result) and "N0BBB>BEACON <UI C>:Hello" in result.stdout
        assert "N0AAA>" not in lab.log("N0BBB")


@pytest.mark.parametrize(
    ("text", "mode", "verdict"),
    [
        ("aprs_is.passcode = 24680", 0o644, "FIX"),
        ("aprs_is.passcode = 24680", 0o600, None),
        ("", 0o644, "note"),
    ],
)
def test_settings_that_others_can_read_are_reported(tmp_path, check, text, mode, verdict):
    (path := tmp_path / "foxnet.toml").write_text(text)
    path.chmod(mode)
    printed = check("--config", path).stdout
    verdicts = [line.split()[0] for line in printed.splitlines() if f"chmod 600 {path}" in line]
    assert verdicts == ([verdict] if verdict else []) and "24680" not in printed


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file to any group")
@pytest.mark.parametrize(("group", "is_reported"), [("root", False), ("users", True)])
def test_a_shared_group_counts_as_others(tmp_path, check, group, is_reported):
    (path := tmp_path / "foxnet.toml").write_text("aprs_is.passcode = 24680")
    path.chmod(0o640)
    shutil.chown(path, group=group)
    assert ("other users can read" in to_fix(check("--config", path))) == is_reported
