"""`foxnet kick` and `foxnet call-off`."""

import sqlite3
from contextlib import closing

import pytest

from tests.air import node
from tests.harness import Daemon
from tests.server.scenes import play_a_round, two_at_a_table
from tests.store.fixture import foxnet, refusal
from tests.store.make_fixture import told


@pytest.fixture
def daemon(tmp_path):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        yield daemon


def test_a_kick_closes_the_link_and_keeps_the_game(daemon):
    alice, bob = two_at_a_table(daemon)
    assert foxnet("kick", "alice", "--db", daemon.db).stdout == "ALICE is disconnected\n"
    assert alice.read() == "CLOSING KICKED" and alice.read() is None
    bob.until("AWAY ALICE")
    daemon.wait_for(r"ALICE leaves TCP after \d+ s\w*: kicked by the sysop")
    assert "ALICE is not connected" in refusal("kick", "alice", "--db", daemon.db)
    play_a_round(daemon.connect("ALICE", alice.key), bob)


def test_a_kick_reaches_a_station_by_any_ssid_and_its_namesake(daemon):
    namesake, other = daemon.connect("N1CALL"), daemon.connect("ALICE")
    station = node.node_player(daemon, "N1CALL-7")
    assert foxnet("kick", "n1call-2", "--db", daemon.db).exit_code == 0
    for player in (namesake, station):
        player.until("CLOSING KICKED")
    other.do("PING")
    station.close()


def test_a_game_that_is_called_off_has_no_winner_secret_or_rating(daemon):
    alice, bob = two_at_a_table(daemon)
    play_a_round(alice, bob)
    (watcher := daemon.connect("CAROL")).do("WATCH 1")
    assert foxnet("call-off", 1, "--db", daemon.db).stdout == "Game 1 is called off\n"
    assert [each.until("END") for each in (alice, bob)] == ["END - SYSOP"] * 2
    assert "sysop" in alice.heard[-1].partition(";")[2]
    watcher.until("@1 END - SYSOP")
    assert told(alice, "TOP") == [] and alice.do("NEW")
    assert "called off by the sysop" in foxnet("games", "--db", daemon.db).stdout
    for number in (1, 2, 99):  # over, only on offer, and unknown
        assert "is not in play" in refusal("call-off", number, "--db", daemon.db)


def test_a_game_is_called_off_while_the_daemon_is_stopped(daemon):
    alice, bob = two_at_a_table(daemon)
    play_a_round(alice, bob)
    daemon.stop()
    assert foxnet("kick", "alice", "--db", daemon.db).exit_code == 3
    assert foxnet("call-off", 1, "--db", daemon.db).exit_code == 0
    assert "is not in play" in refusal("call-off", 1, "--db", daemon.db)
    alice = daemon.start().connect("ALICE", alice.key)
    assert alice.until("@1 END", "END").endswith("END - SYSOP") and told(alice, "TOP") == []


def test_the_house_may_be_thinking_when_its_game_is_called_off(daemon):
    (alice := daemon.connect("ALICE")).do("NEW FOXY BOT first=them level=3")
    assert foxnet("call-off", 1, "--db", daemon.db).exit_code == 0
    alice.until("END - SYSOP")
    alice.do("NEW FOXY BOT first=them")
    alice.until("GO ")
    assert "fault" not in daemon.log


def test_a_tournaments_game_that_is_called_off_scores_nothing(daemon):
    (ann := daemon.connect("ANN")).do("TOUR NEW step=3d")
    for player in (ann, daemon.connect("BOB"), daemon.connect("CAROL")):
        player.do("TOUR JOIN")
    ann.do("TOUR START")
    for game in (2, 3, 4):
        assert foxnet("call-off", game, "--db", daemon.db).exit_code == 0
    ann.until("TOUR 1 FH ANN OVER")
    assert [ann.expect("STAND").split()[3] for _ in range(3)] == ["points=0"] * 3


def test_a_call_off_that_cannot_be_written_says_so_and_a_kick_still_works(daemon):
    alice, bob = two_at_a_table(daemon)
    with closing(sqlite3.connect(daemon.db)) as db:
        db.execute("BEGIN IMMEDIATE")
        for _ in range(2):  # before the daemon knows of the lock, and after
            assert "can't be written" in refusal("call-off", 1, "--db", daemon.db)
        assert foxnet("kick", "bob", "--db", daemon.db).exit_code == 0
    play_a_round(alice, daemon.connect("BOB", bob.key))


def test_a_mistyped_command_says_what_to_type(daemon):
    two_at_a_table(daemon)
    for command in ("call-off", "games"):
        for typed in ("dave", "0", "9" * 30):
            assert "foxnet games lists" in foxnet(command, typed, "--db", daemon.db).stderr
    assert foxnet("call-off", "#1", "--db", daemon.db).stdout == "Game 1 is called off\n"
    assert "not a valid whole number" in foxnet("games", "--limit", "all").stderr
    assert "as in: foxnet status --db" in foxnet("--db", daemon.db, "status").stderr
    assert "--version" in foxnet("--verson").stderr


def test_status_counts_a_name_that_is_not_yet_shown(daemon):
    daemon.connect().ask("carol")
    printed = foxnet("status", "--db", daemon.db).stdout
    assert "Players: 0, and 1 connected, not yet playing" in printed and "CAROL" not in printed
