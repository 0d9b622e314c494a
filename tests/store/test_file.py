"""A file that is not ours, or not whole, is refused and left as it is."""

import os
import signal
import sqlite3
import stat
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from foxnet.store import file
from foxnet.store.database import open_database
from tests.harness import Daemon
from tests.store.fixture import contents, execute, refusal, unpack

NOBODY = 65534
PAGE_BYTES = 4096


def ours(script):
    return lambda path: execute(unpack(path.parent), script)


def spoiled(spoil):
    return lambda path: path.write_bytes(spoil(unpack(path.parent).read_bytes()))


UNUSABLE = {
    "text": (lambda path: path.write_text("Dear diary\n" * 50), "is not a database"),
    "one byte": (lambda path: path.write_text("\n"), "is not a database"),
    "foreign": (lambda path: execute(path, "CREATE TABLE qso (call)"), "another program's"),
    "foreign with a log": (
        lambda path: execute(path, "PRAGMA journal_mode = WAL; CREATE TABLE qso (call)"),
        "another program's",
    ),
    "foreign and bare": (
        lambda path: execute(path, "PRAGMA user_version = 1"),
        "another program's",
    ),
    "newer": (ours("PRAGMA user_version = 99"), "from a newer foxnet (format 99)"),
    "no version": (ours("PRAGMA user_version = 0"), "is damaged"),
    "a table gone": (ours("DROP TABLE results"), "is damaged"),
    "cut short": (spoiled(lambda data: data[: len(data) // 2]), "is damaged"),
    "cut in its header": (spoiled(lambda data: data[:40]), "is damaged"),
    "a bit flipped": (
        spoiled(lambda data: data.replace(b"TABLE bans", b"TAB\xccE bans")),
        "is damaged",
    ),
    "a page lost": (spoiled(lambda data: data[:-PAGE_BYTES] + bytes(PAGE_BYTES)), "is damaged"),
}


def serve(path):
    return refusal("serve", "--tcp", "0", "--db", path)


@pytest.mark.parametrize(("make", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_refused_untouched(tmp_path, make, cause):
    make(path := tmp_path / "foxnet.db")
    path.chmod(0o644)
    before = contents(tmp_path)
    line = serve(path)
    assert cause in line and str(path) in line
    assert contents(tmp_path) == before
    assert stat.S_IMODE(path.stat().st_mode) == 0o644


def test_what_is_not_a_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "plain").touch()
    assert "is a folder" in serve(tmp_path)
    assert "is not an ordinary file" in serve(tmp_path / "pipe")
    assert "plain is not a folder" in serve(tmp_path / "plain" / "foxnet.db")
    assert "File name too long" in serve(tmp_path / ("x" * 300))


def test_a_second_daemon_is_refused_until_the_first_has_died(tmp_path):
    with Daemon(tmp_path) as daemon:
        alice = daemon.connect("ALICE")
        (link := tmp_path / "link.db").symlink_to(daemon.db)
        files = (daemon.db, tmp_path / "foxnet.db-wal")
        before = [each.read_bytes() for each in files]
        for name in (daemon.db, link):
            assert "another foxnet is already using" in serve(name)
        assert [each.read_bytes() for each in files] == before
        alice.do("NEW step=1h")
        daemon.restart(signal.SIGKILL)
        assert daemon.connect("BOB").ask("JOIN") == "OK 1"


@pytest.mark.parametrize("existing", [False, True])
def test_the_files_are_for_their_owner_alone(tmp_path, existing):
    folder = tmp_path / "odd ?#%41 näme"
    if existing:
        folder.mkdir(0o700)
        unpack(folder).chmod(0o666)
    with Daemon(folder, umask=0) as daemon:
        daemon.connect("ALICE")
        modes = {each.name: stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()}
    assert modes == {
        f"foxnet.db{suffix}": 0o600 for suffix in ("", "-wal", "-shm", ".lock", ".sock")
    }
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_an_empty_file_becomes_a_database(tmp_path):
    (path := tmp_path / "foxnet.db").touch()
    with open_database(path) as database:
        assert database.reader.counters() == (0, 0, 0)


def test_a_snapshot_holds_up_no_writer_and_ends_with_its_block(tmp_path):
    with open_database(path := tmp_path / "foxnet.db") as (reader, _):
        with reader.snapshot():
            assert reader.bans() == []
            execute(path, "INSERT INTO bans VALUES ('EVE')")
            assert reader.bans() == []
        assert reader.bans() == ["EVE"]


@pytest.mark.parametrize(
    ("mode", "cause"), [(0o400, "read-only, or another user's"), (0, "Permission denied")]
)
def test_a_file_that_this_user_may_not_use_is_refused(mode, cause):
    """Root may use any file, so the command gives that up once it is loaded."""
    program = (
        f"import os, foxnet.cli.serve\nif os.getuid() == 0: os.setuid({NOBODY})\nfoxnet.cli.main()"
    )
    with tempfile.TemporaryDirectory() as folder:
        (path := unpack(Path(folder))).chmod(mode)
        for each in (folder, path) if os.getuid() == 0 else ():
            os.chown(each, NOBODY, NOBODY)
        command = [sys.executable, "-c", program, "serve", "--tcp", "0", "--db", path]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and cause in line


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a file away")
def test_root_leaves_no_file_that_the_folders_owner_cannot_open(tmp_path):
    os.chown(tmp_path, NOBODY, NOBODY)
    with open_database(tmp_path / "foxnet.db"):
        assert {each.stat().st_uid for each in tmp_path.iterdir()} == {NOBODY}


def test_a_loop_of_symbolic_links_is_refused_in_one_line(tmp_path):
    (loop := tmp_path / "loop").symlink_to(loop)
    for command in (["serve"], ["games"], ["backup", tmp_path / "copy"], ["ban", "spammer"]):
        assert "symbolic links" in refusal(*command, "--db", loop)


def test_an_old_sqlite_is_refused_with_the_lowest_version(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 27, 2))
    assert "needs SQLite 3.28 or later" in refusal("serve", "--db", tmp_path / "foxnet.db")


def test_commits_reach_the_medium_on_macos_too(tmp_path):
    with closing(file.prepare(tmp_path / "foxnet.db")) as db:
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]
