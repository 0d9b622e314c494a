"""Opening the database. A file that is not ours, or not whole, is refused and left as it is."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from foxnet.store import schema

BUSY_WAIT_S = 5


class CannotOpen(Exception):
    """Says in one line what is wrong with the file, and what to do."""


def inspect(path: Path, thorough: bool = True) -> int:
    """The file's version, or 0 if it is still to be made. Nothing is written."""
    try:
        if path.is_dir():
            raise CannotOpen(f"{path} is a folder; name a file, such as {path / 'foxnet.db'}")
        if not path.exists():
            return 0
        path.open("rb").close()  # for the system's own words on why not
        with closing(connect(path, "ro")) as db:
            [[owner]], [[version]] = (db.execute(f"PRAGMA {name}") for name in _MARKS)
            if not (owner or db.execute("SELECT 1 FROM sqlite_schema").fetchone()):
                return 0
            if owner != schema.APPLICATION_ID:
                raise CannotOpen(f"{path} is another program's database; name a different file")
            if version > len(schema.STEPS):
                raise CannotOpen(f"{path} is from a newer foxnet (format {version}); upgrade")
            if thorough and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise CannotOpen(f"{path} is damaged; restore a backup")
            return int(version)
    except (OSError, sqlite3.Error) as error:
        raise cannot_open(path, error) from error


def lock(path: Path) -> sqlite3.Connection:
    """Be the only daemon on this file, until the result is closed or the process dies.

    The lock is SQLite's own, on a second file, since that works alike on every system.
    """
    try:
        holder = sqlite3.connect(_make(Path(f"{path.resolve()}.lock")), timeout=0)
        holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise CannotOpen(f"another foxnet is already using {path}") from error
        raise cannot_open(path, error) from error
    return holder


def prepare(path: Path) -> sqlite3.Connection:
    """Open an inspected file for durable writing, making or upgrading it as needed."""
    try:
        _make(path).chmod(0o600)  # it holds the secrets of games in play
        db = connect(path, "rw")
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        schema.migrate(db)
    except (OSError, sqlite3.Error) as error:
        raise cannot_open(path, error) from error
    return db


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Writes open a transaction that lasts until `commit`, which may be called from any thread."""
    return sqlite3.connect(
        f"{path.resolve().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_WAIT_S,
        isolation_level="IMMEDIATE",
        check_same_thread=False,
    )


def cannot_open(path: Path, error: OSError | sqlite3.Error) -> CannotOpen:
    code = getattr(error, "sqlite_errorcode", None)
    if code == sqlite3.SQLITE_NOTADB:
        return CannotOpen(f"{path} is not a database, or is damaged; name another, or restore it")
    if code == sqlite3.SQLITE_CORRUPT:
        return CannotOpen(f"{path} is damaged; restore a backup")
    return CannotOpen(f"can't open the database {path}: {getattr(error, 'strerror', error)}")


def _make(path: Path) -> Path:
    """An existing file is not opened here: closing it would drop this process's locks on it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    return path


_MARKS = ("application_id", "user_version")
