"""A restore goes back to the backup, but for what must stay done."""

import json
import signal

import pytest

from tests.air import node
from tests.harness import Daemon
from tests.server.scenes import play_a_round, sit_down, two_at_a_table
from tests.store.fixture import contents, execute, facts, foxnet, query, refusal, unpack
from tests.store.make_fixture import told


@pytest.fixture
def daemon(tmp_path):
    with Daemon(tmp_path, *node.FLAGS) as daemon:
        yield daemon


def sysop(daemon, *command):
    result = foxnet(*command, "--db", daemon.db)
    assert result.exit_code == 0, result.output
    return result.stdout


def back_up(daemon):
    sysop(daemon, "backup", daemon.db.with_name("copy.db"))


def restore(daemon):
    daemon.stop(signal.SIGKILL)
    printed = sysop(daemon, "restore", daemon.db.with_name("copy.db"))
    daemon.start()
    return printed


def reset(daemon, name):
    return sysop(daemon, "reset-password", name).split()[-1]


def is_refused(daemon, name, proof):
    return daemon.connect().ask(f"I {name} {proof}").startswith("E LOGIN")


def notices(player):
    player.drain()
    return [line for line in player.heard if line.startswith("TOLD SYSOP") and "restored" in line]


def test_what_has_been_seen_or_ended_since_stays_so(daemon):
    alice, bob = two_at_a_table(daemon)
    carol, dave = sit_down(daemon.connect("CAROL"), daemon.connect("DAVE"))
    sysop(daemon, "ban", "SORRY")
    back_up(daemon)
    play_a_round(alice, bob)
    alice.do("G 21905")
    bob.do("RESIGN")
    end, log = alice.until("END"), told(alice, "LOG 1")
    assert "BOB=21905" in end
    sysop(daemon, "ban", "SPAMMER", "203.0.113.0/24")
    sysop(daemon, "unban", "SORRY")
    password = reset(daemon, "DAVE")
    carol.do("KEY NEW")
    new_key = carol.until("KEY").split()[1]

    assert "not resumed: game 1\n" in restore(daemon)
    alice = daemon.connect("ALICE", alice.key)
    assert alice.until("@1 END", "END").endswith(end) and len(notices(alice)) == 1
    assert told(alice, "GAMES") == [] and told(alice, "LOG 1") == log
    assert sysop(daemon, "ban").split() == ["203.0.113.0/24", "SPAMMER"]
    assert is_refused(daemon, "DAVE", dave.key) and is_refused(daemon, "CAROL", carol.key)
    play_a_round(daemon.connect("CAROL", new_key), daemon.connect("DAVE", password))
    assert not notices(daemon.connect("ALICE", alice.key)) and "fault" not in daemon.log


def test_the_reset_of_the_only_player_stays_through_two_restores(daemon):
    (alice := daemon.connect("ALICE")).do("PASS stolen-one")
    back_up(daemon)
    password = reset(daemon, "ALICE")
    for _ in range(2):
        restore(daemon)
        assert is_refused(daemon, "ALICE", "stolen-one") and is_refused(daemon, "ALICE", alice.key)
    assert len(notices(daemon.connect("ALICE", password))) == 1


def test_an_earlier_copy_on_a_spare_machine_undoes_nothing_of_a_later_backup(tmp_path, daemon):
    spare = tmp_path / "spare/foxnet.db"
    (alice := daemon.connect("ALICE")).do("PASS the-first-one")
    sysop(daemon, "ban", "SORRY")
    for change in (
        lambda: sysop(daemon, "unban", "SORRY"),
        lambda: alice.do("PASS the-second"),
        str,
    ):
        back_up(daemon)
        assert foxnet("restore", tmp_path / "copy.db", "--db", spare).exit_code == 0
        change()
    with Daemon(spare.parent) as second:
        assert is_refused(second, "ALICE", "the-first-one") and sysop(second, "ban") == ""
        assert not is_refused(second, "ALICE", "the-second")


def test_an_early_backup_and_then_a_later_one_keep_the_latest_password(tmp_path, daemon):
    alice = daemon.connect("ALICE")
    for password in ("monday-one", "friday-one"):
        alice.do(f"PASS {password}")
        sysop(daemon, "backup", tmp_path / password)
    alice.do("PASS sunday-one")
    daemon.stop()
    for name in ("monday-one", "friday-one"):
        sysop(daemon, "restore", tmp_path / name)
    assert not is_refused(daemon.start(), "ALICE", "sunday-one")


def test_who_came_since_keeps_their_name_and_is_told_as_is_a_station(daemon):
    node.node_player(daemon, "N1CALL").close()
    back_up(daemon)
    (bob := daemon.connect("BOB")).do("PASS tulip2042")
    restore(daemon)
    assert is_refused(daemon, "BOB", "") and notices(daemon.connect("BOB", bob.key))
    station = node.node_player(daemon, "N1CALL")
    assert notices(station)
    station.close()


def test_an_offer_that_became_a_game_is_not_played_again_under_its_number(daemon):
    alice, bob = daemon.connect("ALICE"), daemon.connect("BOB")
    alice.do("NEW step=3d")
    alice.do("PARK")
    bob.do("NEW FOXY step=3d")
    bob.do("PARK")
    back_up(daemon)
    bob.do("JOIN 1")
    restore(daemon)
    assert query(daemon.db, "SELECT id FROM offers") == [(2,)]


def join(daemon, typed):
    code = typed.do("AIR").split()[1]
    station = node.node_player(daemon, "N1CALL")
    station.do(f"AIR {code}")
    station.close()


def test_a_key_stays_ended_though_its_name_was_joined_with_a_callsign_since(daemon):
    typed = daemon.connect("N1CALL")
    typed.do("PASS tulip2042")
    back_up(daemon)
    join(daemon, typed)
    password = reset(daemon, "N1CALL")
    restore(daemon)
    assert is_refused(daemon, "N1CALL", typed.key) and not is_refused(daemon, "N1CALL", password)


def test_a_radio_that_the_sysop_took_away_stays_away(daemon):
    join(daemon, typed := daemon.connect("N1CALL"))
    back_up(daemon)
    sysop(daemon, "player", "N1CALL", "--revoke", "radio")
    restore(daemon)
    [ways] = told(daemon.connect("N1CALL", typed.key), "WAYS")
    assert "air=no" in ways


def test_strangers_in_a_database_that_began_afresh_take_over_no_name(daemon):
    alice, bob = two_at_a_table(daemon)
    sysop(daemon, "ban", "SPAMMER")
    back_up(daemon)
    daemon.stop()
    daemon.db.unlink()
    (stranger := daemon.start().connect("ALICE")).do("NEW BOT")
    stranger.do("RESIGN")
    sysop(daemon, "ban", "NEWER")
    assert "as in the backup: passwords" in restore(daemon)
    assert is_refused(daemon, "ALICE", stranger.key)
    assert sysop(daemon, "ban").split() == ["NEWER", "SPAMMER"]
    play_a_round(daemon.connect("ALICE", alice.key), daemon.connect("BOB", bob.key))


@pytest.mark.parametrize("damage", ["a result", "the counters", "a table", "the header"])
def test_what_can_be_read_of_a_damaged_database_stays(daemon, damage):
    alice, bob = two_at_a_table(daemon)
    back_up(daemon)
    bob.do("RESIGN")
    sysop(daemon, "ban", "SPAMMER")
    daemon.stop()
    [(page, size)] = query(
        daemon.db,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'bans'",
    )
    if damage == "a result":
        execute(daemon.db, "UPDATE results SET events = '[['")
    elif damage == "the counters":
        execute(daemon.db, "DELETE FROM counters")
    else:
        with daemon.db.open("r+b") as file:
            file.seek((page - 1) * size if damage == "a table" else 0)
            file.write(b"\xff" * 200)

    printed = restore(daemon)
    game = json.loads(sysop(daemon, "games", 1, "--json"))
    assert (game["reason"], sysop(daemon, "ban").split(), printed.partition("backup: ")[2]) == {
        "a result": ("SYSOP", ["SPAMMER"], ""),
        "the counters": ("SYSOP", ["SPAMMER"], "passwords\n"),
        "a table": ("RESIGN", [], "bans\n"),
        "the header": (None, [], printed.partition("backup: ")[2]),
    }[damage]
    assert ("foxnet call-off" in printed) == (damage == "the header")
    assert notices(daemon.connect("ALICE", alice.key))


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_from_before_an_upgrade(tmp_path, version):
    (daemon := Daemon(tmp_path)).db = unpack(tmp_path, version)
    back_up(daemon)
    game = next(
        each for each in facts(version)["games"] if each["then"] and len(each["proofs"]) > 1
    )
    (name, proof), (other, other_proof) = game["proofs"].items()
    with daemon:
        (player := daemon.connect(name, proof)).do("RESIGN")
        player.until("END")
        password = reset(daemon, other)
        assert f"not resumed: game {game['id']}\n" in restore(daemon)
        assert is_refused(daemon, other, other_proof) and notices(daemon.connect(other, password))


def test_a_backup_that_no_daemon_could_load_replaces_nothing(tmp_path):
    path, copy = unpack(tmp_path, 2), tmp_path / "copy.db"
    foxnet("backup", copy, "--db", path)
    execute(copy, "UPDATE tournaments SET fields = '[', is_over = 0")
    before = contents(tmp_path)
    refusal("restore", copy, "--db", path)
    assert contents(tmp_path).items() >= before.items() and not list(tmp_path.glob("*.replaced*"))


def test_games_that_ended_since_keep_their_ratings_and_times_and_the_lost_are_counted(daemon):
    alice, bob = two_at_a_table(daemon, "step=3d")
    for player in (alice, bob):
        player.do("PARK")
    sit_down(alice, bob, "step=3d")
    back_up(daemon)
    play_a_round(alice, bob)
    alice.do("G 21905")
    bob.until("GO G")
    bob.do("G 13579")
    for player in (alice, bob):
        player.until("END")
        player.do("SIT 1")
    execute(daemon.db, "UPDATE results SET ended = '2020-02-02 20:20:20'")
    play_a_round(alice, bob)
    alice.do("RESIGN")
    bob.until("END")
    top, ratings = told(alice, "TOP"), query(daemon.db, "SELECT * FROM ratings ORDER BY id, seat")
    ends = query(daemon.db, "SELECT id, ended FROM results")
    assert len(ratings) == 4 and "guesses=2.0" in " ".join(top)
    alice.do("NEW BOT")

    printed = restore(daemon)
    assert "not resumed: game 1, game 2\n" in printed and "and lost: 1 game\n" in printed
    assert query(daemon.db, "SELECT * FROM ratings ORDER BY id, seat") == ratings
    assert query(daemon.db, "SELECT id, ended FROM results") == ends
    assert told(daemon.connect("ALICE", alice.key), "TOP") == top
    daemon.wait_for("a backup was restored: .*replaced-1$")


def test_a_game_that_was_called_off_since_is_not_rated(daemon):
    alice, bob = two_at_a_table(daemon)
    play_a_round(alice, bob)
    back_up(daemon)
    sysop(daemon, "call-off", 1)
    assert "lost" not in restore(daemon) and query(daemon.db, "SELECT * FROM ratings") == []


def test_a_backup_that_is_missing_or_empty(tmp_path):
    command = "restore", tmp_path / "copy.db", "--db", tmp_path / "foxnet.db"
    assert refusal(*command).endswith("copy.db does not exist")
    (tmp_path / "copy.db").touch()
    assert refusal(*command).endswith("copy.db holds no backup")
