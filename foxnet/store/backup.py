"""Backups, and putting one back. A file is replaced only by a whole copy that is on disk."""

import itertools
import os
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from foxnet.reading import read_limited
from foxnet.store import file
from foxnet.store.file import CannotOpen, beside
from foxnet.system import sync_folder

_COMPANIONS = ("-wal", "-shm", "-journal")
_REPLACED = ".replaced-"  # and a number
_LAST_BACKUP = ".last-backup"  # a file that holds the name of the latest, and has its time


def back_up(database: Path, target: Path) -> None:
    """Safe while the daemon runs. The only file that it will replace is an earlier backup."""
    if not file.inspect(database):
        raise file.missing(database)
    with file.explained(target, "write"):
        _must_be_free(target, database)
        with _copy(database, target) as copy:
            _install(copy, target)
    with suppress(OSError):  # the backup is good, even if it can't be noted
        file.make(beside(database, _LAST_BACKUP)).write_bytes(os.fsencode(beside(target, "")))


def last_backup(database: Path) -> tuple[str, float] | None:
    """Where the latest backup was put, and when, by `time.time`."""
    note = beside(database, _LAST_BACKUP)
    with suppress(OSError):
        return os.fsdecode(read_limited(note)), note.stat().st_mtime
    return None


def _must_be_free(target: Path, database: Path) -> None:
    """Refuse a target that is anything but a new file or an earlier backup."""
    real, another = beside(target, ""), "name another file for the backup"
    own_suffixes = ("", ".lock", ".sock", _LAST_BACKUP, *_COMPANIONS)
    if real in {beside(database, each) for each in own_suffixes} or beside(real, ".lock").exists():
        raise CannotOpen(f"{target} belongs to a daemon; {another}")
    if re.search(rf"{re.escape(_REPLACED)}[0-9]+(-[a-z]+)?$", real.name):
        raise CannotOpen(f"{target} is where a restore keeps the database it replaced; {another}")
    if target.is_dir():
        raise CannotOpen(f"{target} is a folder; name a file, such as {target / 'backup.db'}")
    if not target.absolute().parent.is_dir():  # perhaps a stick that is not plugged in
        raise CannotOpen(f"there is no folder {target.parent}")
    try:
        is_database = file.inspect(target, thorough=False)
    except CannotOpen:
        raise CannotOpen(f"{target} exists, and is not a backup; name another file") from None
    if is_database and file.has_been_served(target):
        raise CannotOpen(f"{target} is a daemon's database, and not a backup; {another}")


def restore(backup: Path, database: Path) -> Path | None:
    """Returns where the file that was there has gone."""
    if not file.inspect(backup):
        raise CannotOpen(f"there is no backup in {backup}")
    with file.explained(database, "restore"):
        if database.exists() and not database.is_file():
            raise CannotOpen(f"{database} is not an ordinary file; name the database with --db")
        if file.is_in_use(database):
            raise CannotOpen(f"a daemon is using {database}; stop it first")
        with closing(file.lock(database)), _copy(backup, database) as copy:
            former = _move_aside(database)
            if former:
                _carry_numbers_over(former, copy)
            _install(copy, database)
    return former


@contextmanager
def _copy(source: Path, target: Path) -> Iterator[Path]:
    """One moment of the source, as a single file in the target's folder."""
    copy = file.make(beside(target, f".{os.getpid()}.partial"))
    try:
        with closing(file.connect(source, "ro")) as db:
            db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy)])  # any name will do
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def _install(copy: Path, target: Path) -> None:
    with copy.open("r+b") as written:
        os.fsync(written.fileno())
        if sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(written, fcntl.F_FULLFSYNC)
    copy.replace(beside(target, ""))
    sync_folder(copy.parent)


def _move_aside(database: Path) -> Path | None:
    """With its log, which holds its latest moves and which SQLite would apply to the newcomer."""
    names = (beside(database, f"{_REPLACED}{number}") for number in itertools.count(1))
    former = next(name for name in names if not name.exists())
    for suffix in ("", *_COMPANIONS):
        with suppress(FileNotFoundError):
            beside(database, suffix).replace(beside(former, suffix))
    return former if former.exists() else None


def _carry_numbers_over(former: Path, copy: Path) -> None:
    """So that no game's number is used twice, if the former file can still tell."""
    with suppress(CannotOpen, sqlite3.Error):
        file.inspect(former, thorough=False)
        with (
            closing(file.connect(former, "ro")) as old,
            closing(file.connect(copy, "rw")) as new,
            new,
        ):
            used = old.execute("SELECT last_id FROM counters")
            new.executemany("UPDATE counters SET last_id = max(last_id, ?)", used)
