import json
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.harness import FOXNET, PATIENCE_S, Daemon
from tests.store.fixture import execute, facts, foxnet, refusal, unpack


@pytest.fixture
def games(tmp_path):
    path = unpack(tmp_path)
    execute(path, "UPDATE results SET ended = '2026-03-01 19:30:05'")
    return lambda *arguments: foxnet("games", *arguments, "--db", path)


def test_the_list_has_the_newest_first_and_says_when_there_are_more(games):
    result = games("--limit", 2)
    assert result.stdout.splitlines() == [
        "    ID  GAME  FIRST         SECOND        ENDED (UTC)       RESULT",
        "    18  FH    ALONE         BOT           -                 playing",
        "    17  FOXY  FIRST17       SECOND17      2026-03-01 19:30  a draw by agreement",
    ]
    assert "--limit 0" in result.stderr
    assert games("--limit", 18).stderr == ""


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        (("--limit", 0), range(18, 0, -1)),
        (("--player", "second10-7"), [10]),
        (("--player", "nobody"), []),
        (("--unfinished", "--limit", 7), [18, 16, 15, 14, 13, 12, 9]),
    ],
)
def test_choosing_games(games, arguments, ids):
    assert [game["id"] for game in json.loads(games("--json", *arguments).stdout)] == list(ids)


def test_a_transcript_is_what_players_get_from_log(games):
    for game in facts()["games"]:
        lines = [line.partition(" ")[2] for line in game["log"]]
        assert games(game["id"]).stdout.splitlines() == lines


def test_the_fields_of_json_never_change(games):
    game = json.loads(games(10, "--json").stdout)
    assert game in json.loads(games("--json").stdout)
    assert game.pop("transcript")[-1] == "END FIRST10 SOLVED FIRST10=24680 SECOND10=21905"
    assert game == {
        "id": 10,
        "game": "FH",
        "players": [{"name": "FIRST10", "side": "TCP"}, {"name": "SECOND10", "side": "TCP"}],
        "terms": {"step": 2592000, "away": 600, "first": "me", "fouls": "auto", "hints": "off"},
        "state": "finished",
        "winner": "FIRST10",
        "reason": "SOLVED",
        "ended": "2026-03-01T19:30:05Z",
    }
    assert json.loads(games(17, "--json").stdout)["winner"] is None


def test_no_secret_shows_in_any_phase(games):
    shown = games("--json", "--unfinished").stdout
    assert set(re.findall(r"\b\d{5}\b", shown)) == {"12345", "67890"}  # the guesses


def test_while_the_daemon_runs_a_secret_shows_only_after_the_end(tmp_path):
    with Daemon(tmp_path) as daemon:
        assert foxnet("games", "--db", daemon.db).stderr == "No games.\n"
        alice, bob = daemon.connect("ALICE"), daemon.connect("BOB")
        for player, line in ((alice, "NEW"), (bob, "JOIN"), (alice, "S 24680"), (bob, "S 21905")):
            player.do(line)
        alice.do("G 12345")
        assert foxnet("games", 1, "--db", daemon.db).stdout.endswith(
            "hints=off\nG 12345 #1 ALICE\n"
        )
        alice.do("RESIGN")
        assert foxnet("games", 1, "--db", daemon.db).stdout.endswith("ALICE=24680 BOB=21905\n")
        assert "there is no game 2" in refusal("games", 2, "--db", daemon.db)


@pytest.mark.parametrize("command", ["games", "ban", "ban BOB", "unban BOB", "reset-password BOB"])
def test_a_wrong_path_makes_no_database(tmp_path, command):
    assert "there is no database" in refusal(*command.split(), "--db", tmp_path / "absent.db")
    assert not list(tmp_path.iterdir())


def test_a_long_list_that_waits_in_a_pager_holds_no_read_open(tmp_path):
    with Daemon(tmp_path) as daemon:
        alice = daemon.connect("ALICE")
        alice.do("NEW BOT")
        alice.do("RESIGN")
    with closing(sqlite3.connect(daemon.db, timeout=PATIENCE_S)) as db:
        [(_, *game)] = db.execute("SELECT * FROM results").fetchall()
        insert = f"INSERT INTO results VALUES (?{', ?' * len(game)})"
        with db:
            db.executemany(insert, ((number, *game) for number in range(2, 3001)))
        command = [*FOXNET, "games", "--limit", "0", "--db", daemon.db]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as listing:
            listing.stdout.readline()  # the rest is far more than a pipe holds
            with db:
                db.execute("UPDATE counters SET last_id = 3000")
            [(is_blocked, *_)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            numbers = [int(line.split()[0]) for line in listing.stdout]
    assert not is_blocked and numbers == list(range(3000, 0, -1))
