"""Making a backup. A file is replaced only by a whole copy that is on disk."""

import glob
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from foxnet.reading import read_limited
from foxnet.store import file
from foxnet.store.file import CannotOpen, beside
from foxnet.system import sync_folder

COMPANIONS = ("-wal", "-shm", "-journal")
REPLACED = ".replaced-"  # and a number
_LAST_BACKUP = ".last-backup"  # a file that holds the name of the latest, and has its time


def back_up(database: Path, target: Path) -> None:
    """Copy the database, even while the daemon runs. Only an earlier backup is replaced."""
    if not file.inspect(database):
        raise file.missing(database)
    with file.explained(target, "write"):
        _must_be_free(target, database)
        with copied(database, target) as copy:
            install(copy, target)
    with suppress(OSError):  # the backup is good, even if it can't be noted
        file.make(beside(database, _LAST_BACKUP)).write_bytes(os.fsencode(beside(target, "")))


def last_backup(database: Path) -> tuple[str, float] | None:
    """Return where the latest backup was put, and when, by `time.time`."""
    note = beside(database, _LAST_BACKUP)
    with suppress(OSError):
        return os.fsdecode(read_limited(note)), note.stat().st_mtime
    return None


def _must_be_free(target: Path, database: Path) -> None:
    """Refuse a target that is anything but a new file or an earlier backup."""
    real, another = beside(target, ""), "name another file for the backup"
    own_suffixes = ("", ".lock", ".sock", _LAST_BACKUP, *COMPANIONS)
    if real in {beside(database, each) for each in own_suffixes} or beside(real, ".lock").exists():
        raise CannotOpen(f"{target} belongs to a daemon; {another}")
    if re.search(rf"{re.escape(REPLACED)}[0-9]+(-[a-z]+)?$", real.name):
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


@contextmanager
def copied(source: Path, target: Path) -> Iterator[Path]:
    """Yield a snapshot of the source, as one temporary file in the target's folder."""
    copy = file.make(beside(target, f".{os.getpid()}.partial"))
    try:
        with closing(file.connect(source, "ro")) as db:
            db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy)])  # any name will do
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def install(copy: Path, target: Path) -> None:
    """Sync a copy, and then rename it to the target."""
    with copy.open("r+b") as written:
        os.fsync(written.fileno())
        if sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(written, fcntl.F_FULLFSYNC)
    copy.replace(beside(target, ""))
    sync_folder(copy.parent)


def replaced_by_restores(database: Path) -> list[Path]:
    """Return the databases that restores have moved aside, and that are not yet deleted."""
    stem = beside(database, REPLACED)
    return sorted(stem.parent.glob(f"{glob.escape(stem.name)}*[0-9]"))
