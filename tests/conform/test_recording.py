"""`foxnet conform --record`: a live session becomes a script that passes."""

import contextlib
import signal
import socket
import subprocess
from functools import partial
from types import SimpleNamespace

import pytest

from foxnet.conform import suite
from tests.air import node
from tests.conform.test_command import invoke
from tests.harness import FOXNET, PATIENCE_S, Daemon, Player
from tests.protocol.scripts import play, trouble

FLAGS = "--house-think-s", "0.05", *node.FLAGS


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("recording"), *FLAGS) as daemon:
        yield daemon


@contextlib.contextmanager
def recorder(daemon, folder):
    """When the block ends, so does the recording, and its playback must have passed."""
    path, players = folder / "mine.fox", []
    flags = ["--record", path, "--tcp", daemon.address, "--listen", "0", f"--timeout={PATIENCE_S}"]

    def connect(login=None):
        players.append(player := Player(session.port))
        if login:
            player.do(login)
            player.key = player.until("HI").partition("key=")[2]
        return player

    # A shell's background job would hand down an ignored SIGINT.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [*FOXNET, "conform", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed) as run:
        try:
            port = int(run.stdout.readline().rpartition(":")[2].partition(",")[0])
            session = SimpleNamespace(port=port, connect=connect)
            yield session
            run.send_signal(signal.SIGINT)
            session.output = run.communicate(timeout=2 * PATIENCE_S)[0]
        finally:
            run.kill()
            for player in players:
                player.close()
    session.script = path.read_text()
    assert "1 passed, 0 failed" in session.output, session.output + session.script


def test_names_keys_ids_and_passwords_are_made_general(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        gina, fred = session.connect("gina"), session.connect("I Fred")
        gina.do("PASS tulip 2042")
        game = gina.do("new vs=fred step=5m").split()[1]
        fred.do(f"JOIN {game}")
        watcher = session.connect("I walt")
        watcher.do(f"WATCH #{game}")
        watcher.do("WHO")
        gina.do("S")
        fred.do("s 21905")
        assert gina.ask("G 12315") == "E RULE"
        gina.socket.sendall(b"\xff\xfb\x1fg 12346\x085\r\0")
        fred.until("G 12345")
        fred.do("SAY caf\u00e9 {gina} => a|b # 1 \\o/")
        gina.do("BYE")
        fred.until("AWAY")
        fred.do("R HH")
        gina = session.connect()
        assert gina.ask("I gina tulip 2043") == "E LOGIN"
        gina.do("I gina tulip 2042")
        again = session.connect(f"I fred {fred.key}")
        fred.until("CLOSING")
        again.do("G 67890")
        again.do("RESIGN")
        gina.until("END")
        gina.do("LOG")
        gina.drain()
        again.do("I frederick")
    text = session.script.replace("\\x7bgina\\x7d", "").upper()
    assert not [word for word in ("GINA", "FRED", "WALT", "TULIP", fred.key) if word in text]
    assert "alice> new vs={bob} step=5m => OK {?game1}\n" in session.script
    assert "carol< @{game1} FOUL FIXED {bob} #1\n" in session.script
    assert "left out" not in session.output


def test_a_whole_game_of_foxy_passes_on_another_server(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        players = [session.connect("I one1"), session.connect("I two2")]
        players[0].do("NEW FOXY two2 hints=on")
        players[1].do("JOIN")
        for line in ("P", "D f1", "T NW 2"):
            players[0].do(line)
        while players[1].ask("HINT") == "OK":
            players[1].do(players[1].until("HINT")[5:].removesuffix(" WIN").removesuffix(" LOSS"))
            players.reverse()
    assert "< END " in session.script
    with Daemon(tmp_path) as other:
        assert trouble(play(other, suite.select([str(tmp_path / "mine.fox")]))) == {}


def test_several_games_messages_and_names_as_a_phone_types_them(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        mary, john = session.connect("Mary"), session.connect("I n1call-7")
        game = mary.do("New n1call-7.").split()[1]
        mary.do("PARK")
        john.do(f"sit {game}")
        mary.do(f"@{game} S 24680")
        assert mary.ask("@77777 S 24680") == "E UNKNOWN"
        john.do("tell mary your move; john")
        john.do("CQ anyone?")
        for line in ("GAMES", f"SIT {game}", "STATE", "RESIGN", "PLAYED"):
            mary.do(line)
        mary.drain()
        john.drain()
    assert not [word for word in ("MARY", "N1CALL") if word in session.script.upper()]
    assert "alice> @{game1} S 24680 => OK\n" in session.script
    assert "alice< TOLD {bob} your move; john\n" in session.script
    assert "left out" not in session.output


def test_lines_sent_ahead_and_a_loss_on_time(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        slow, piped = session.connect("I slow"), session.connect()
        slow.do("NEW step=2 away=0 first=them")
        piped.socket.sendall(b"piped\nNEW step=2 away=0\nS 24680 AUTO\nPING")
        piped.socket.shutdown(socket.SHUT_WR)
        slow.until("END")
    assert "\nwait " in session.script


@pytest.mark.parametrize(
    ("opponent", "reason"), [("BOT", "that the server chose"), ("odd", "ODD did not connect")]
)
def test_it_stops_where_the_session_would_go_another_way(daemon, tmp_path, opponent, reason):
    odd = daemon.connect("odd") if opponent == "odd" else None
    with recorder(daemon, tmp_path) as session:
        player = session.connect(f"I not{opponent}")
        player.do(f"NEW {opponent}")
        if odd:
            odd.do("JOIN")
            odd.do("S")
        player.do("S 24680 AUTO")
        player.until("GO G")
        player.do("G 12345")
        player.until("R ")
    assert reason in session.output
    assert reason in session.script


def test_no_file_is_overwritten(daemon, tmp_path):
    (path := tmp_path / "mine.fox").write_text("mine")
    result = invoke("--tcp", daemon.address, "--record", path)
    assert (result.exit_code, "File exists" in result.output) == (2, True)
    assert path.read_text() == "mine"


def test_new_keys_are_followed_and_none_is_written(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        kay = session.connect("I kay")
        keys = [kay.key]

        def new_key(player, command):
            player.do(command)
            keys.append(player.until("KEY").split()[1])

        new_key(kay, "key new")
        kay.do("PASS tulip")
        kay.do("BYE")
        kay = session.connect("I kay tulip")
        kay.do("PASS tulip")
        new_key(kay, "PASS crocus")
        kay.do(f"PING {keys[-1].lower()}")
        kay.do("BYE")
        session.connect(f"I kay {keys[-1]}").do("WAYS")
        lee = session.connect("I lee")
        assert [lee.ask(line)[:7] for line in ("I kay", "crocsu")] == ["E LOGIN"] * 2
    assert [word for word in (*keys, "TULIP", "CROC") if word in session.script.upper()] == []


@pytest.mark.parametrize(("call", "is_heard"), [("N1AB", False), ("N2AB", True)])
def test_it_stops_at_a_joining_and_writes_no_code(daemon, tmp_path, call, is_heard):
    with recorder(daemon, tmp_path) as session:
        other = session.connect(f"I other{call}")
        if is_heard:
            radio, phone = node.node_player(daemon, call), session.connect()
            phone.ask(f"I {call}")
            code = phone.heard[-1].partition("code=")[2][:6]
            other.do(f"PING {code}")
            radio.do(f"AIR {code}")
            phone.until("HI")
        else:
            code = session.connect(f"I {call}").do("AIR").split()[1]
    assert "The end of the session is left out" in session.output
    assert code.isdigit() and code not in session.script


def test_slow_games_rematches_and_messages_are_made_general(daemon, tmp_path):
    with recorder(daemon, tmp_path) as session:
        nora, omar = session.connect("I nora"), session.connect("I omar")
        game = nora.do("SLOW omar").split()[1]
        for line in ("UTF8 ON", f"JOIN {game}", "RESIGN"):
            omar.do(line)
        for line in (f"AGAIN {game}", "CANCEL", "TELL omar bis bald, Gr\u00fc\u00dfe"):
            nora.do(line)
        for line in ("MAIL", "REPLY fine", "TOUR"):
            omar.do(line)
        nora.drain()
        omar.drain()
    assert not [word for word in ("NORA", "OMAR") if word in session.script.upper()]
    assert "alice> AGAIN {game1} => OK {?game2}\n" in session.script
    assert "bob< TOLD {alice} bis bald,\n" in session.script
    assert "left out" not in session.output


@pytest.mark.parametrize("line", ["TOUR NEW", "PLAIN", "challenge rita", "msg rita hello"])
def test_it_stops_at_a_command_that_a_script_cannot_repeat(tmp_path, line):
    with Daemon(tmp_path) as daemon, recorder(daemon, tmp_path) as session:
        rita, paul = session.connect("I rita"), session.connect("I paul")
        paul.do(line)
        rita.drain()
    assert "left out" in session.output
    assert not [word for word in ("RITA", "PAUL") if word in session.script.upper()]
