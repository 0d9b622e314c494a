"""What an earlier version stored, a later one must open whole."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from foxnet.games.catalog import GAMES
from foxnet.games.common import Event, Move, Terms
from foxnet.lobby.model.clock import Clock
from foxnet.lobby.model.contact import Contact, Handled
from foxnet.lobby.model.credentials import Code
from foxnet.lobby.model.letter import Letter
from foxnet.lobby.model.player import MovedOn, PlayerId
from foxnet.lobby.model.solver import Attempt
from foxnet.lobby.model.table import Seat
from foxnet.lobby.model.tournament import Entry, Pairing, Tournament
from foxnet.store import file, schema
from foxnet.store.database import open_database
from tests.harness import Daemon
from tests.store.fixture import HERE, execute, facts, foxnet, query, refusal, unpack
from tests.store.make_fixture import told

VERSIONS = range(1, len(schema.STEPS) + 1)
LATER_STEP = "ALTER TABLE accounts ADD COLUMN locator TEXT DEFAULT 'JO01'"


def changed_foxnet(change):
    return (sys.executable, "-c", f"{change}\nfrom foxnet.cli import main; main()")


def assert_listed(lines, stored):
    """Before format 3, a ladder left out the names with no password."""
    if not (stored and stored[0].startswith("RANK")):
        assert lines == stored
    else:
        rows, stored_rows = ([line.split()[2:] for line in each] for each in (lines, stored))
        assert [row for row in rows if row in stored_rows] == stored_rows


def assert_whole(daemon, known):
    reader = daemon.connect(*known["reader"])
    for command, lines in known["lists"].items():
        assert_listed(told(reader, command), lines)
    for game in known["games"]:
        assert told(reader, f"LOG {game['id']}") == game["log"]
        players = {name: daemon.connect(name, proof) for name, proof in game["proofs"].items()}
        if game["then"]:
            name, move = game["then"]
            seconds = int(players[name].until("GO ").split()[2])
            assert seconds > 29 * 86400 or name == "ALONE"
            players[name].do(move)
            if name == known.get("told"):
                assert "TOLD ASKER your move" in players[name].heard
    if "joined" in known:
        assert told(daemon.connect(*known["joined"]), "WAYS") == [
            "WAYS keys=1 password=no air=yes mesh=1"
        ]
    assert daemon.connect().ask("I SPAMMER") == "E LOGIN"
    assert "set aside" not in daemon.log


@pytest.mark.parametrize("version", VERSIONS)
def test_every_version_opens_whole_and_plays_on(tmp_path, version):
    unpack(tmp_path, version)
    with Daemon(tmp_path) as daemon:
        assert_whole(daemon, facts(version))
        assert ("is upgraded from format" in daemon.log) == (version != VERSIONS[-1])


def test_the_latest_fixture_has_a_game_in_every_phase(tmp_path):
    stored, possible = set(), set()
    with open_database(unpack(tmp_path, VERSIONS[-1])) as database:
        for game_id, _, _ in database.reader.in_play():
            game = database.reader.table(game_id).game
            stored.add((game.code, game.state))
            possible |= {(game.code, row.source) for row in game.phases.rows}
    assert stored == possible
    assert {kind for kind, _ in stored} == set(GAMES)


def test_the_stored_classes_keep_their_names_and_fields():
    """Add to stored_classes.json. To change a line of it takes a migration."""
    stored = json.loads((HERE / "stored_classes.json").read_text())
    played = [each for each in Move.__subclasses__() if each.__module__.startswith("foxnet.games")]
    classes = [*played, *Event.__subclasses__(), Terms]
    assert {each.__name__: " ".join(each.__match_args__) for each in classes} == stored
    assert len(classes) == len(stored)


def test_the_stored_records_keep_their_fields_and_defaults():
    """Add to stored_records.json. To change what is in it takes a migration."""
    stored = json.loads((HERE / "stored_records.json").read_text())
    classes = [Attempt, Clock, Code, Contact, Entry, Handled, Letter, MovedOn, Pairing, PlayerId]
    classes += [Seat, Tournament]
    assert {each.__name__: " ".join(fields_of(each)) for each in classes} == stored


def fields_of(record):
    defaults = record._field_defaults
    return sorted(
        f"{name}={defaults[name]}" if name in defaults else name for name in record._fields
    )


def test_a_released_step_has_not_changed(tmp_path):
    sql = "SELECT sql FROM sqlite_master ORDER BY name"
    with open_database(tmp_path / "new.db"), open_database(unpack(tmp_path)):
        pass
    assert query(tmp_path / "new.db", sql) == query(tmp_path / "foxnet.db", sql)


def test_a_later_version_upgrades_the_file_and_this_one_then_refuses_it(tmp_path):
    path = unpack(tmp_path)
    later = changed_foxnet(f"from foxnet.store import schema; schema.STEPS.append({LATER_STEP!r})")
    with Daemon(tmp_path, command=later) as daemon:
        assert_whole(daemon, facts())
    assert query(path, "SELECT DISTINCT locator FROM accounts") == [("JO01",)]
    assert "from a newer foxnet" in refusal("serve", "--tcp", "0", "--db", path)


def test_a_step_that_fails_leaves_nothing_of_itself(tmp_path, monkeypatch):
    path = unpack(tmp_path, VERSIONS[-1])

    def dump():
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump()), db.execute("PRAGMA user_version").fetchall()

    before = dump()
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, f"{LATER_STEP}; DROP TABLE absent"])
    with pytest.raises(file.CannotOpen, match="no such table: absent"):
        file.prepare(path)
    assert dump() == before


def test_only_the_daemon_upgrades_a_file(tmp_path, monkeypatch):
    path = unpack(tmp_path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, LATER_STEP])
    assert foxnet("ban", "BOB", "--db", path).exit_code == 0
    assert "BOB" in foxnet("ban", "--db", path).stdout.split()
    assert foxnet("games", "--db", path).stdout.count("\n") == 1 + 18
    assert "will be upgraded" in foxnet("check", "--tcp", "0", "--db", path).stdout
    assert foxnet("backup", tmp_path / "old.db", "--db", path).exit_code == 0
    assert file.inspect(path) == file.inspect(tmp_path / "old.db") == 1


def test_a_changed_rule_alters_no_result(tmp_path):
    """With one round to a game, game 10 would have been a draw, and game 3 would be over."""
    unpack(tmp_path)
    known = facts()
    later = changed_foxnet("from foxnet.games.foxhound import notes; notes.ROUNDS = 1")
    with Daemon(tmp_path, command=later) as daemon:
        daemon.wait_for("game 3 can't be replayed")
        reader = daemon.connect(*known["reader"])
        assert told(reader, "LOG 10") == known["games"][9]["log"]
        assert known["games"][9]["log"][-1].startswith("@10 END FIRST10 SOLVED")
        assert_listed(told(reader, "TOP"), known["lists"]["TOP"])


def test_games_that_cannot_be_replayed_are_set_aside_and_the_rest_go_on(tmp_path):
    path = unpack(tmp_path)
    damage = {
        2: "moves = '0 S 24680 NONSENSE'",
        3: "moves = CAST(x'30ff53' AS TEXT)",
        5: "kind = 'CHESS'",
        6: "terms = 'step'",
        7: "seats = ''",
    }
    execute(path, "".join(f"UPDATE tables SET {how} WHERE id = {n};" for n, how in damage.items()))
    games = {game["id"]: game for game in facts()["games"]}
    with Daemon(tmp_path) as daemon:
        for number in damage:
            daemon.wait_for(f"game {number} can't be replayed .*set aside")
        daemon.connect("FIRST2", games[2]["proofs"]["FIRST2"]).do("NEW")
        daemon.connect("FIRST8", games[8]["proofs"]["FIRST8"]).do("INSIST")
        daemon.restart()
    assert daemon.log.count("set aside") == len(damage)
    assert "24680" not in daemon.log
    assert query(path, "SELECT id FROM tables WHERE set_aside") == [(n,) for n in damage]
    assert foxnet("games", "--db", path).stdout.count("set aside") == len(damage)
    assert "game 3 is set aside" in refusal("games", 3, "--db", path)
    assert "5 set aside" in foxnet("check", "--tcp", "0", "--db", path).stdout


def test_a_spoiled_offer_or_result_harms_nothing_else(tmp_path):
    path = unpack(tmp_path)
    execute(path, "UPDATE offers SET terms = 'stup=1' WHERE id = 19")
    execute(path, "UPDATE results SET transcript = '', first = x'00' WHERE id = 17")
    assert foxnet("games", "--db", path).stdout.count("\n") == 1 + 18
    with Daemon(tmp_path) as daemon:
        daemon.wait_for("offer 19 can't be read")
        assert daemon.connect(*facts()["reader"]).ask("JOIN") == "OK 20"


def test_other_damage_that_sqlite_cannot_see_is_one_line(tmp_path):
    execute(path := unpack(tmp_path, VERSIONS[-1]), "INSERT INTO bans VALUES ('203.0.1q3.0/24')")
    before = path.read_bytes()
    assert "restore a backup" in refusal("serve", "--tcp", "0", "--db", path)
    assert path.read_bytes() == before


def test_a_stored_puzzle_keeps_its_shuffle_and_its_solver(tmp_path):
    [(day,)] = query(path := unpack(tmp_path, 2), "SELECT day FROM puzzles")
    with open_database(path) as database:
        [(player, solver)] = database.reader.solved_by(day, 0, 10)
        solution = database.reader.daily(day).shuffled_for(player).solution
    assert (player.name, solver.streak, solution) == ("ASKED", 1, facts(2)["solution"])


KILLED_AT = """
import os, sqlite3, sys
from foxnet.store import schema
db, left = sqlite3.connect(sys.argv[1]), [int(sys.argv[2])]
db.execute("PRAGMA cache_size = 1")  # so that unfinished changes reach the file
def count(_):
    left[0] -= 1
    if not left[0]:
        os._exit(9)
db.set_trace_callback(count)
schema.migrate(db)
"""


@pytest.mark.parametrize("version", [1, "2_club"])
def test_an_upgrade_that_is_killed_at_any_point_is_finished_by_the_next_start(tmp_path, version):
    def upgraded(folder, statements):
        (folder := tmp_path / folder).mkdir()
        path = unpack(folder, version)
        killed = subprocess.run([sys.executable, "-c", KILLED_AT, path, str(statements)]).returncode
        with closing(file.prepare(path)) as db:
            assert db.execute("SELECT length(identity) FROM counters").fetchall() == [(32,)]
            db.execute("UPDATE counters SET identity = NULL")  # which is drawn at random
            return killed, list(db.iterdump())

    (_, whole), statements, kills = upgraded("whole", 0), 1, 0
    while (outcome := upgraded(str(statements), statements))[0]:
        assert outcome == (9, whole)
        statements, kills = statements + 3 + statements // 2, kills + 1
    assert kills > 5
