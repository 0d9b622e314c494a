import os
import resource
import shutil
import signal
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.harness import FOXNET, Daemon
from tests.store.fixture import contents, execute, foxnet, query, refusal, unpack
from tests.store.make_fixture import told

NUMBERED = ("offers", "tables", "results")


def test_a_backup_in_mid_play_is_one_moment_with_every_acknowledged_game(tmp_path):
    copy, done, played = tmp_path / "copy.db", Event(), []

    def play(alice, bob):
        while not done.is_set():
            alice.do("NEW")
            played.append(int(bob.do("JOIN").split()[1]))
            bob.do("RESIGN")

    with Daemon(tmp_path) as daemon, ThreadPoolExecutor() as pool:
        playing = pool.submit(play, daemon.connect("ALICE"), daemon.connect("BOB"))
        try:
            while len(played) < 50 and not playing.done():
                acknowledged = len(played)
                assert foxnet("backup", copy, "--db", daemon.db).exit_code == 0
                [(last_id,)] = query(copy, "SELECT last_id FROM counters")
                ids = " UNION ALL ".join(f"SELECT id FROM {each}" for each in NUMBERED)
                assert sorted(n for (n,) in query(copy, ids)) == list(range(1, last_id + 1))
                assert last_id >= acknowledged
        finally:
            done.set()
        playing.result()
    assert "the database failed" not in daemon.log
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert list(tmp_path.glob("copy*")) == [copy]


@pytest.fixture
def crashed(tmp_path):
    """A daemon that was backed up in game 1, and killed in game 2 with its log on disk."""
    with Daemon(tmp_path) as daemon:
        alice, bob = daemon.connect("ALICE"), daemon.connect("BOB")
        for player, line in ((alice, "NEW"), (bob, "JOIN"), (alice, "S"), (bob, "S 21905")):
            player.do(line)
        alice.do("G 12345")
        assert foxnet("backup", tmp_path / "copy.db", "--db", daemon.db).exit_code == 0
        for player, line in ((bob, "PARK"), (alice, "PARK"), (alice, "NEW"), (bob, "JOIN")):
            player.do(line)
        assert "stop it first" in refusal("restore", tmp_path / "copy.db", "--db", daemon.db)
        daemon.stop(signal.SIGKILL)
        assert (tmp_path / "foxnet.db-wal").stat().st_size
        yield daemon, bob.key


def test_restoring_after_a_crash_keeps_the_former_file_and_its_log(tmp_path, crashed):
    daemon, key = crashed
    result = foxnet("restore", tmp_path / "copy.db", "--db", daemon.db)
    former = tmp_path / "foxnet.db.replaced-1"
    assert f"kept as {former}" in result.stdout
    assert query(former, "SELECT id FROM tables") == [(1,), (2,)]

    bob = daemon.start().connect("BOB", key)
    assert told(bob, "LOG")[1:] == ["@1 G 12345 #1 ALICE"]
    bob.do("R FHH")
    bob = daemon.restart(signal.SIGKILL).connect("BOB", key)  # now with a log of its own
    bob.do("RESIGN")
    assert bob.ask("NEW") == "OK 3"  # 2 has been used


def test_a_backup_copied_in_beside_an_old_log_is_refused(tmp_path, crashed):
    daemon, key = crashed
    shutil.copy(tmp_path / "copy.db", daemon.db)
    before = contents(tmp_path)
    line = refusal("serve", "--tcp", "0", "--db", daemon.db)
    assert "foxnet.db-wal is left from an earlier database" in line
    assert contents(tmp_path) == before

    (tmp_path / "foxnet.db-wal").unlink()
    daemon.start().connect("BOB", key).do("R FHH")


def test_restoring_over_a_damaged_file_twice_and_on_a_new_machine(tmp_path):
    backup, path = unpack(tmp_path), tmp_path / "new" / "foxnet.db"
    assert "kept as" not in foxnet("restore", backup, "--db", path).stdout
    for number in (1, 2):
        path.write_text(f"wreck {number}")
        assert foxnet("restore", backup, "--db", path).exit_code == 0
    assert [each.read_text() for each in sorted(path.parent.glob("*.replaced-?"))] == [
        "wreck 1",
        "wreck 2",
    ]
    assert (
        foxnet("games", "--json", "--db", path).stdout
        == foxnet("games", "--json", "--db", backup).stdout
    )


def test_a_bad_backup_is_not_restored(tmp_path):
    path = unpack(tmp_path)
    (tmp_path / "half.db").write_bytes(path.read_bytes()[:20000])
    before = contents(tmp_path)
    assert "half.db is damaged" in refusal("restore", tmp_path / "half.db", "--db", path)
    assert "does not exist" in refusal("restore", tmp_path / "absent.db", "--db", path)
    assert "not an ordinary file" in refusal("restore", path, "--db", tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("foxnet.db", "belongs to a daemon"),
        ("foxnet.db-wal", "belongs to a daemon"),
        ("link.db", "belongs to a daemon"),
        ("letter.txt", "is not a backup"),
        ("log.db", "is not a backup"),
        (".", "is a folder"),
        ("stick/copy.db", "there is no folder"),
    ],
)
def test_a_backup_replaces_nothing_but_a_backup(tmp_path, name, cause):
    path = unpack(tmp_path)
    (tmp_path / "link.db").symlink_to(path)
    (tmp_path / "letter.txt").write_text("73")
    execute(tmp_path / "log.db", "CREATE TABLE qso (call)")
    before = contents(tmp_path)
    assert cause in refusal("backup", tmp_path / name, "--db", path)
    assert contents(tmp_path) == before


def test_a_backup_that_fails_leaves_the_last_good_one(tmp_path):
    path, copy = unpack(tmp_path), tmp_path / "copy.db"
    foxnet("backup", copy, "--db", path)
    good = copy.read_bytes()

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) - 1,) * 2)

    command = [*FOXNET, "backup", copy, "--db", path]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=leave_little_room)
    assert result.returncode == 1 and result.stderr.startswith(f"Error: can't write {copy}")

    path.write_bytes(path.read_bytes()[:20000])
    assert "is damaged" in refusal("backup", copy, "--db", path)
    assert "there is no database" in refusal("backup", copy, "--db", tmp_path / "absent.db")
    assert [each.read_bytes() for each in tmp_path.glob("copy*")] == [good]


def test_a_backup_whose_name_is_not_utf8_is_made_and_restored(tmp_path):
    database, copy = unpack(tmp_path), tmp_path / os.fsdecode(b"\xe8\xe3\xf0\xfb.db")
    assert foxnet("backup", copy, "--db", database).exit_code == 0
    assert foxnet("restore", copy, "--db", tmp_path / "new.db").exit_code == 0
    restored, original = (foxnet("games", "--db", each) for each in (tmp_path / "new.db", database))
    assert restored.stdout == original.stdout != ""


@pytest.mark.parametrize("served", [True, False])
def test_a_database_that_a_restore_has_replaced_is_no_place_for_a_backup(tmp_path, served):
    path, copy = unpack(tmp_path), tmp_path / "copy.db"
    foxnet("backup", copy, "--db", path)
    for _ in range(2):  # the second replaces a file that no daemon has opened
        foxnet("restore", copy, "--db", path)
    replaced = tmp_path / f"foxnet.db.replaced-{1 if served else 2}"
    (link := tmp_path / "link.db").symlink_to(replaced)
    before = contents(tmp_path)
    for target in (replaced, link, f"{replaced}-wal"):
        assert "the database it replaced" in refusal("backup", target, "--db", path)
    assert contents(tmp_path) == before


def test_a_database_that_was_moved_or_renamed_is_no_place_for_a_backup(tmp_path):
    other = unpack(tmp_path).rename(tmp_path / "last-year.db")
    before = other.read_bytes()
    assert "not a backup" in refusal("backup", other, "--db", unpack(tmp_path))
    assert other.read_bytes() == before
