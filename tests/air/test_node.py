import re
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from ipaddress import ip_network

import pytest

from foxnet.radio.node import HangUpFilter
from foxnet.server.links.settings import NodeSettings
from tests.air.node import FLAGS, HANG_UP, node_player, node_port
from tests.air.players import whole_game
from tests.harness import FOXNET, Daemon, Player


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("node"), *FLAGS) as daemon:
        yield daemon


def test_a_game_against_tcp_and_then_bye(daemon):
    caller = node_player(daemon, "N1AAA-15")
    assert whole_game(caller, daemon.connect("ALICE")).startswith("END N1AAA SOLVED")
    caller.do("BYE")
    assert caller.read() is None


def at_a_table(daemon, call):
    caller, other = node_player(daemon, call), daemon.connect(f"X{call}")
    caller.do(f"NEW X{call}")
    other.do("JOIN")
    caller.drain()
    return caller, other


@pytest.mark.parametrize(
    ("call", "half_typed"), [("N2AAA", b""), ("N2BBB", b"RESIGN ;"), ("N2CCC", b"SAY oops ")]
)
def test_a_hang_up_means_away_and_what_was_half_typed_is_dropped(daemon, call, half_typed):
    caller, other = at_a_table(daemon, call)
    other.drain()
    caller.hang_up(half_typed)
    other.expect(f"AWAY {call}")
    assert caller.read() is None
    node_player(daemon, f"{call}-3").until("GO S")
    other.until(f"BACK {call}")


def test_the_notice_on_its_own_line_needs_no_close(daemon):
    caller, other = at_a_table(daemon, "N2DDD")
    caller.socket.sendall(HANG_UP)
    other.until("AWAY N2DDD")


def test_chat_that_quotes_the_notice_is_chat(daemon):
    caller, other = at_a_table(daemon, "N2EEE")
    text = "I saw *** Disconnected from Stream 1"
    caller.do(f"SAY {text}")
    assert other.until("SAY", "AWAY") == f"SAY N2EEE {text}"
    caller.do("S")


@pytest.mark.parametrize("piece", [1, 7, 1000])
@pytest.mark.parametrize(
    ("typed", "passed_on", "hung_up"),
    [
        (b"S\r\n", b"S\r\n", True),
        (b"S\r\nG 123", b"S\r\n", False),
        (b"SAY " + HANG_UP + b"S\r\n", b"SAY " + HANG_UP + b"S\r\n", True),
    ],
)
def test_the_notice_is_found_however_the_stream_is_cut(typed, passed_on, hung_up, piece):
    stream, notices = typed + HANG_UP, HangUpFilter()
    pieces = (stream[at : at + piece] for at in range(0, len(stream), piece))
    assert b"".join(map(notices.feed, pieces)) == passed_on
    assert notices.hung_up if hung_up else notices.in_doubt and not notices.hung_up


@pytest.mark.parametrize("call", ["EOC", "GUEST", "N3CALL-T", "2E0XYZ-15", "N3DDD-0"])
def test_a_caller_need_not_have_a_callsign(daemon, call):
    node_player(daemon, call).do("PING")
    daemon.wait_for(f"{call.partition('-')[0]} arrives .*{call}")


def test_the_operators_of_a_club_are_separate_players(tmp_path):
    with Daemon(tmp_path, *FLAGS, "--separate-ssids", "W1CLB") as daemon:
        first = node_player(daemon, "W1CLB-1", name="W1CLB1")
        node_player(daemon, "W1CLB-2", name="W1CLB2")
        first.do("PING")


def test_the_last_line_reaches_a_caller_who_leaves_or_is_replaced_or_sees_a_stop(tmp_path):
    with Daemon(tmp_path, *FLAGS) as daemon:
        leaver, first = node_player(daemon, "N6AAA"), node_player(daemon, "N6BBB")
        leaver.send("BYE")
        assert leaver.last_lines() == ["OK"]
        with ThreadPoolExecutor() as pool:
            replaced = pool.submit(first.last_lines)
            stopped = pool.submit(node_player(daemon, "N6BBB-1").last_lines)
            assert replaced.result() == ["CLOSING REPLACED"]
            assert daemon.stop() == 0
            assert stopped.result() == ["CLOSING STOP"]


def test_a_reply_is_one_piece_and_a_command_may_follow_the_callsign_at_once(daemon):
    caller = Player(node_port(daemon))
    caller.socket.sendall(b"n3aaa-1\r\nPING early\r\n")
    caller.until("OK early")
    caller.send("NEW BOT")
    assert re.fullmatch(rb"OK \d+\r\nGAME .*\r\nGO S [^\n]*\r\n", caller.socket.recv(999), re.S)
    assert caller.ask("x" * 2000) == "E LIMIT"
    caller.socket.sendall(b"PING last")
    caller.socket.shutdown(socket.SHUT_WR)
    assert [caller.read(), caller.read()] == ["OK last", None]


@pytest.mark.parametrize("line", [b"I a b\r\n", b"\r\n", b"N0CALL-16\r\n", b"\xff\r\n", b"A" * 600])
def test_a_first_line_that_is_no_callsign(daemon, line):
    caller = Player(node_port(daemon))
    caller.socket.sendall(line)
    assert [caller.read(), caller.read()] == ["E SYNTAX", None]
    assert "must be a callsign" in caller.heard[0]
    daemon.wait_for("turned away 127.0.0.1 .*must be a callsign")
    assert "I a b" not in daemon.log


def test_a_caller_that_is_turned_away_again_and_again_is_logged_once(tmp_path):
    with Daemon(tmp_path, *FLAGS) as daemon:
        for _ in range(5):
            with closing(Player(node_port(daemon))) as caller:
                assert caller.ask("I a b") == "E SYNTAX"
    assert daemon.log.count("turned away") == 1


def hears_chat(daemon):
    caller, other = node_player(daemon, "N4AAA"), daemon.connect("CHATTY")
    caller.do("NEW CHATTY")
    other.do("JOIN")
    other.do("SAY hello")
    return "SAY CHATTY hello" in caller.drain()


def test_callers_are_on_air_unless_the_sysop_says_otherwise(daemon, tmp_path):
    assert not hears_chat(daemon)
    with Daemon(tmp_path, *FLAGS, "--no-node-on-air") as private:
        assert hears_chat(private)


def test_each_step_has_an_allowance(daemon):
    caller, on_tcp = node_player(daemon, "N5AAA"), daemon.connect("PUNCTUAL")
    caller.do("NEW BOT step=1")
    on_tcp.do("NEW BOT step=1")
    on_tcp.until("END")
    caller.do("S")


def test_off_loopback_it_needs_a_list(tmp_path):
    command = [*FOXNET, "serve", "--tcp", "off", "--db", tmp_path / "db", "--node", "0.0.0.0:0"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0
    assert "--node-allow" in result.stderr


@pytest.mark.parametrize(
    ("host", "admitted"),
    [("127.0.0.1", True), ("::1", True), ("192.0.2.9", True), ("198.51.100.9", False)],
)
def test_who_may_connect(host, admitted):
    assert NodeSettings(allow=(ip_network("192.0.2.0/24"),)).admits(host) == admitted
