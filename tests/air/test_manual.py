"""The manual's commands for radios, run on Direwolf. Only their devices and addresses are moved."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.air import node
from tests.air.lab import Station, open_lab
from tests.air.players import LabPlayer, PtyPlayer
from tests.aprs.peers import Handheld, Kiss
from tests.client.playing import Piped
from tests.conform.test_command import invoke
from tests.harness import Daemon
from tests.reader import commands, move
from tests.store.fixture import foxnet
from tests.tnc.bench import PtyTnc

pytestmark = pytest.mark.radio

STATION = "N0CALL-1"


def each_command(name, *pages):
    lines = [line for line in commands(name, *pages) if "--kiss" in line or "--agw" in line]
    assert lines
    return pytest.mark.parametrize("line", lines)


def on(tnc, line, **others):
    """The arguments of a line, for one of the lab's stations."""
    places = dict.fromkeys(["/dev/ttyUSB0", "COM3"], tnc.pty)
    places |= dict.fromkeys(["127.0.0.1:8000", "localhost"], f"127.0.0.1:{tnc.agw_port}")
    places["socket://127.0.0.1:8001"] = f"socket://127.0.0.1:{tnc.kiss_port}"
    return move(line, places | others)


def two_stations(*more, **options):
    return open_lab("N0CALL", Station("N1CALL", ["MAXV22 0"]), *more, **options)


@contextmanager
def station(folder, lab):
    with Daemon(folder, "--call", STATION, "--kiss", lab["N0CALL"].pty) as daemon:
        daemon.wait_for("is ready")
        yield daemon
        daemon.stop(signal.SIGKILL)  # or it would wait for a caller who has gone


@each_command("serve", "README.md", "docs/radio.md", "docs/aprs.md")
def test_a_station_answers(tmp_path, line):
    (second := PtyTnc(tmp_path / "tty")).plug_in()
    with (
        two_stations(baud=300 if "bit-rate 300" in line else 1200) as lab,
        lab.agw("N1CALL") as caller,
        Daemon(tmp_path, *on(lab["N0CALL"], line, **{"/dev/ttyACM0": second.path})) as daemon,
    ):
        daemon.wait_for(r"(N0CALL/tty|:\d+) .*is ready")
        LabPlayer(caller, "FOXNET" if "alias FOXNET" in line else STATION).do("NEW BOT")
        if "ttyACM0" in line:
            PtyPlayer(second, station=STATION).connect().greeted().do("BYE")
        if "--aprs" in line:
            with socket.create_connection(("127.0.0.1", lab["N1CALL"].kiss_port)) as radio:
                assert "BOT" in Handheld(Kiss(radio.fileno()), to=STATION).ask("NEW BOT")
        daemon.stop(signal.SIGKILL)  # to spare the wait for its last words
    second.unplug()


@each_command("check", "docs/radio.md")
def test_the_check_passes(tmp_path, line):
    with two_stations() as lab:
        flags = "--tcp", "0", "--db", tmp_path / "foxnet.db"
        result = foxnet("check", *on(lab["N0CALL"], line), *flags)
    assert result.exit_code == 0 and lab["N0CALL"].pty in result.output, result.output


@each_command("play", "docs/foxnet-play.md")
def test_a_player_gets_a_game(tmp_path, line):
    digipeaters = [Station("N0DIG", digipeat=True)] * ("--via" in line)
    with two_stations(*digipeaters) as lab:
        host = through_a_node if "--script" in line else station
        with host(tmp_path, lab) as daemon, Piped(tmp_path, *on(lab["N1CALL"], line)) as player:
            player.type("new bot")
            daemon.wait_for("game 1 FH N1CALL BOT starts")


@each_command("conform", "protocol/conformance/README.md")
def test_a_script_passes(tmp_path, line):
    """One, since all of them would take many minutes."""
    with two_stations() as lab, station(tmp_path, lab) as daemon:
        arguments = on(lab["N1CALL"], line, **{"example.org:7373": daemon.address})
        assert "1 passed, 0 failed" in invoke(*arguments, "table-draw").output


@contextmanager
def through_a_node(folder, lab):
    """Direwolf answers as N0NODE-7, and at `FOX` its caller is joined to the daemon."""

    def relay():
        caller = link.accept()
        assert link.read_line() == b"FOX\r"
        with socket.create_connection(("127.0.0.1", node.node_port(daemon))) as application:
            application.sendall(f"{caller}\r\n".encode())
            pool.submit(lambda: [*map(application.sendall, iter(link.read, b""))])
            while data := application.recv(256):
                link.send(data.replace(b"\r\n", b"\r"))

    with (
        ThreadPoolExecutor() as pool,
        lab.agw("N0CALL", "N0NODE-7") as link,
        Daemon(folder, *node.FLAGS) as daemon,
    ):
        pool.submit(relay)
        yield daemon
