"""The manual's transcripts and commands, on a real daemon. Each test sets its page's scene."""

import queue
import re
import signal
import subprocess

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.radio.frames import Frame, Kind, control
from foxnet.radio.kiss import Command, wrap
from tests.air import node
from tests.air.node import FLAGS, node_port
from tests.air.players import QUICK, PtyPlayer
from tests.aprs.peers import PASSCODE, STATION, UNPACED, Handheld, Server
from tests.harness import PATIENCE_S, Daemon
from tests.programs import need
from tests.reader import ROOT, Reader, blocks, commands, move
from tests.store.fixture import execute, foxnet
from tests.tnc.bench import PtyTnc

ANSWER = r"[FH]+|-|none"
NUMBERS = {r"\d[\d,.]*(?![\w.])": r"[\d,.]+"}


def terminal(player):
    """Hands a player's link to a reader. The player must not read from it again."""

    player.drain()
    return player.send, player.socket.makefile()


def test_the_readme(tmp_path):
    dry_run = [need("make"), "--silent", "--dry-run", "--old-file=.venv/.run", "run", "ARGS="]
    command = subprocess.check_output(dry_run, cwd=ROOT, text=True).split()
    assert command == [".venv/bin/foxnet", "serve", "--web", "127.0.0.1:8073"]
    with (
        Daemon(tmp_path, "--web", "127.0.0.1:0") as daemon,
        Reader({"7373": daemon.port}, {"FHH": ANSWER, "1 in place, 2 elsewhere": ".+"}) as reader,
    ):
        reader.follow_page("README.md")


def test_a_first_game_and_a_slow_one(tmp_path):
    *walk, _ = blocks("docs/play.md")
    with Daemon(tmp_path) as daemon, Reader({"7373": daemon.port}) as reader:
        for block in walk:
            reader.follow(block)


@pytest.mark.parametrize("page", ["examples/netcat.md", "examples/foxy.md"])
def test_a_walk_through(tmp_path, page):
    with Daemon(tmp_path) as daemon, Reader({"7373": daemon.port}) as reader:
        reader.follow_page(page)


def test_the_sysops_commands(tmp_path):
    (settings := tmp_path / "foxnet.toml").write_text('db = "foxnet.db"')
    with Daemon(tmp_path) as daemon:
        alice, bob = daemon.connect("ALICE"), daemon.connect("BOB")
        for line in ("NEW", "JOIN", "S 24680", "S 21905 AUTO", "G 12345", "RESIGN", "NEW", "JOIN"):
            (bob if line in ("JOIN", "S 21905 AUTO") else alice).do(line)
        execute(daemon.db, "UPDATE results SET ended = '2026-03-01 19:30:05'")
        moved, env = {"/var/lib/foxnet": tmp_path}, {"FOXNET_CONFIG": str(settings)}
        reader = Reader(moved, {r"I ALICE \d{12}": r"I ALICE \d{12}"}, env=env)
        for block in blocks("docs/running.md", "console")[3:]:
            reader.follow(block)
        reader.follow_page("docs/sysop.md")


def test_the_commands_for_a_running_station(tmp_path):
    status, wall, monitor, reload = blocks("docs/running.md")[:4]
    (tnc := PtyTnc(tmp_path / "tty")).plug_in()
    settings = tmp_path / "foxnet.toml"
    settings.write_text(text := f'db = "foxnet.db"\ncall = "N0CALL-1"\nkiss.device = "{tnc.path}"')
    station = PtyPlayer(tnc, "N1CALL-7", "N0CALL-1")
    with Daemon(tmp_path, "--config", settings, *QUICK, *node.FLAGS) as daemon, Reader() as reader:
        daemon.wait_for("is ready")
        node.node_player(daemon, "N3CALL").hang_up()
        daemon.wait_for("N3CALL leaves")
        foxnet("backup", tmp_path / "Mon.db", "--db", daemon.db)
        reader.callback(tnc.unplug)
        reader.env = {"FOXNET_CONFIG": str(settings)}
        reader.moved = {"/dev/ttyUSB0": tnc.path, "/var/lib/foxnet": tmp_path}
        reader.moved |= {"0.0.0.0:7373": daemon.address, "192.0.2.7": "127.0.0.1"}
        reader.moved |= {"63001": node.node_port(daemon), "/mnt/stick/foxnet": tmp_path}
        reader.varies = {r"\d+ (hours|min|s)\b": r"\d+ \w+", "19:30:05": r"[\d:]{8}"}
        reader.varies |= {r"41|4\.2|24,310|1\.2(?= MiB)": r"[\d,.]+"}
        reader.after = {"Monitoring": lambda: station.connect().greeted()}
        alice = daemon.connect("ALICE")
        reader.follow(monitor)

        tnc.write(wrap(0, Command.DATA, bytes(Frame("N2CALL-9", "ID", control(Kind.UI)))))
        alice.do("NEW")
        daemon.connect()
        station.do("JOIN")
        reader.follow(status)
        reader.follow(wall)

        settings.write_text(f'{text}\nkiss.beacon_s = 1800\nkiss.baud = 1200\nmotd = "Hello"')
        daemon.process.send_signal(signal.SIGHUP)
        for line in reload[2].splitlines():
            daemon.wait_for(f" {re.escape(line)}$")


def test_the_call_to_a_tournaments_game(tmp_path):
    with Daemon(tmp_path) as daemon, Reader(varies={"[79]": r"\d"}) as reader:
        ann, bob, carol = map(daemon.connect, ("ANN", "BOB", "CAROL"))
        ann.do("TOUR NEW")
        for player in (ann, bob, carol):
            player.do("TOUR JOIN")
        carol.do("BYE")
        reader.terminals[""] = terminal(ann)
        ann.send("TOUR START")
        reader.follow(("text", "", "...\n" + blocks("docs/play.md")[-1][2]))


def solution(lines):
    clues = [Clue(*line.split()[1:]) for line in lines if line.startswith("CLUE")]
    [number] = fitting(clues)
    return number


def test_the_puzzle(tmp_path):
    def solve(player):
        player.do("PUZZLE")
        return solution(player.drain())

    [block] = blocks("docs/puzzle.md")
    with Daemon(tmp_path) as daemon, Reader(varies={"CLUE .*": r"CLUE \d{5} [FH]+"}) as reader:
        bob, alice = daemon.connect("BOB"), daemon.connect("ALICE")
        bob.do(f"PUZZLE {solve(bob)}")
        reader.moved[f"puzzle {solution(block[2].splitlines())}"] = f"puzzle {solve(alice)}"
        reader.terminals[""] = terminal(alice)
        reader.follow(block)


def test_aprs(tmp_path):
    first_moves, board = blocks("docs/aprs.md", "text")
    with (
        Server() as server,
        Daemon(tmp_path, "--call", STATION, *server.flags, *UNPACED) as daemon,
        Reader(varies={"64013": r"\d{5}", "FHH|HHH": ANSWER}) as reader,
    ):
        server.logins.get(timeout=PATIENCE_S)
        handheld = Handheld(server, header="N0BBB-7>APDR16,TCPIP*,qAC,TEST:")
        replies = queue.SimpleQueue()
        reader.terminals[""] = lambda line: replies.put(handheld.ask(line)), iter(replies.get, None)
        reader.follow(first_moves)

        bob = daemon.connect("BOB")
        bob.do("NEW FOXY step=3d first=them")
        for line in ("RESIGN", "JOIN", "P b6 c5 d5 e5 b4 c4 e4 a3 e3 b1 e1", "7", "NE3"):
            handheld.ask(line)
        bob.do("T S 4")
        assert f"{handheld.take()}\n" == board[2]


def test_a_match(monkeypatch):
    """Two games in place of 40, so only the form of the table is compared."""
    monkeypatch.chdir(ROOT)
    varies = {"Endings: .*": r"Endings: \d.*", ".* is stronger.": ".+", **NUMBERS}
    Reader({"-n 40": "-n 2"}, varies).follow_page("docs/bots.md")


def test_recording_a_session(tmp_path):
    with Daemon(tmp_path) as daemon, Reader(varies={"7374": r"\d+"}) as reader:
        reader.moved = {"127.0.0.1:7373": f"{daemon.address} --listen 0"}
        reader.moved["session.fox"] = tmp_path / "session.fox"
        reader.follow_page("protocol/conformance/README.md")


def test_the_command_for_aprs_is(tmp_path):
    [line] = (line for line in commands("serve", "docs/aprs.md") if "--aprs-is" in line)
    with Server() as server:
        places = {"aprs.example.net:14580": f"127.0.0.1:{server.port}", "12345": PASSCODE}
        places["N0CALL-1"] = STATION  # as the page says, it must be one's own
        with Daemon(tmp_path, *move(line, places)):
            server.logins.get(timeout=PATIENCE_S)
            handheld = Handheld(server, header="N0BBB-7>APDR16,TCPIP*,qAC,TEST:")
            assert "BOT" in handheld.ask("NEW BOT")


def test_the_relay_to_a_node_port_carries_the_conformance_command(tmp_path):
    """One script, since tests/conform/test_on_air.py runs them all."""
    [relay] = (text for *_, text in blocks("docs/nodes.md", "sh") if text.startswith("socat"))
    [line] = (x for x in commands("conform", "protocol/conformance/README.md") if "--node" in x)
    with Daemon(tmp_path, *FLAGS) as daemon:
        relay = relay.replace("192.168.1.9:63100", f"127.0.0.1:{node_port(daemon)}")
        _, *addresses = relay.replace("LISTEN:63100", "LISTEN:0").split()
        command = [need("socat"), "-d", "-d", *addresses]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as socat:
            try:
                listening = next(line for line in socat.stderr if "listening on" in line)
                places = {"127.0.0.1:63000": listening.split()[-1]}
                places["127.0.0.1:7373"] = daemon.address
                result = foxnet("conform", *move(line, places), "table-draw")
            finally:
                socat.kill()
    assert "1 passed, 0 failed" in result.output, result.output
