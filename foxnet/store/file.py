"""Opening the database. A file that is not ours, or not whole, is refused and left as it is."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from foxnet.store import schema

BUSY_WAIT_S = 5
LOW_DISK_MIB = 50
LOWEST_SQLITE = (3, 28)  # for VACUUM INTO from a connection that only reads

# From "Database File Format" in SQLite's manual.
_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_WRITE_VERSION_AT, _WITHOUT_WAL = 18, 1


class CannotOpen(Exception):
    """The file can't be used. The text says in one line what is wrong, and what to do."""


class InUse(CannotOpen):
    """A daemon has the file open."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"another foxnet is already using {path}")


def inspect(path: Path, thorough: bool = True) -> int:
    """Check the file, and return its format, or 0 if it is still to be made. Nothing is written.

    Call it before this process connects: closing a file drops all the process's locks on it.
    """
    if sqlite3.sqlite_version_info < LOWEST_SQLITE:
        lowest = ".".join(map(str, LOWEST_SQLITE))
        raise CannotOpen(
            f"foxnet needs SQLite {lowest} or later; Python has {sqlite3.sqlite_version}"
        )
    with explained(path):
        with suppress(FileNotFoundError, NotADirectoryError):
            path.stat()  # unlike `exists`, this tells of a loop of symbolic links
        if path.is_dir():
            raise CannotOpen(f"{path} is a folder; name a file, such as {path / 'foxnet.db'}")
        if not path.exists():
            return 0
        if not path.is_file():
            raise CannotOpen(f"{path} is not an ordinary file; name another")
        if not _has_header(path):
            return 0
        with closing(connect_untouched(path)) as db:
            version = _version(path, db)
            if thorough and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise _damaged(path)
            return version


def has_been_served(path: Path) -> bool:
    """Whether a daemon has opened this inspected file. A daemon uses WAL, and a backup does not."""
    with path.open("rb") as opened:
        return opened.read(_HEADER_BYTES)[_WRITE_VERSION_AT] != _WITHOUT_WAL


@contextmanager
def upgraded_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a temporary copy of an inspected file, in today's format. The file is only read."""
    with explained(path, "upgrade"), closing(sqlite3.connect("")) as copy:
        with closing(connect_untouched(path)) as db:
            copy.text_factory = db.text_factory
            db.backup(copy)
        schema.migrate(copy)
        yield copy


def lock(path: Path) -> sqlite3.Connection:
    """Be the only daemon on this file, until the result is closed or the process dies.

    The lock is SQLite's own, on a second file, since that works alike on every system.
    """
    with explained(path):
        must_be_writable(path)
        holder = sqlite3.connect(make(beside(path, ".lock")), timeout=0)
        try:
            holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            holder.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InUse(path) from error
    return holder


def is_in_use(path: Path) -> bool:
    try:
        if beside(path, ".lock").exists():
            lock(path).close()
    except InUse:
        return True
    return False


def prepare(path: Path) -> sqlite3.Connection:
    """Open an inspected file for durable writing, making or upgrading it as needed."""
    with explained(path):
        for each in (make(beside(path, "")), beside(path, "-wal"), beside(path, "-shm")):
            if each.exists() and each.stat().st_mode & 0o077:
                each.chmod(0o600)  # it holds the secrets of games in play
        db = connect(path, "rw")
        try:
            db.execute("PRAGMA journal_mode = WAL")
            schema.migrate(db)
        except sqlite3.Error:
            db.close()
            raise
    return db


def must_be_writable(path: Path) -> None:
    """Refuse a read-only file. SQLite would open it, and fail at the first move."""
    real = beside(path, "")
    folder = next(each for each in real.parents if each.exists())
    if not folder.is_dir():
        raise CannotOpen(f"can't make {path}: {folder} is not a folder")
    for each in (folder, real):
        if each.exists() and not os.access(each, os.W_OK):
            raise CannotOpen(f"can't write to {each}: it is read-only, or another user's")


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """Connect to a file. A write opens a transaction, which any thread may commit."""
    db = sqlite3.connect(
        f"{beside(path, '').as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_WAIT_S,
        isolation_level="IMMEDIATE",
        check_same_thread=False,
    )
    # A flipped bit in one game's text must not fail the query that reads them all.
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    if mode == "rw":
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
    return db


def make(path: Path) -> Path:
    """Create a file for its owner alone. An existing one is not opened, which would drop locks."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with suppress(FileExistsError):  # another daemon was quicker; the lock will decide
            path.touch(0o600, exist_ok=False)
        if sys.platform != "win32" and os.geteuid() == 0:
            folder = path.parent.stat()  # so that sudo leaves nothing that the daemon can't open
            if folder.st_uid != path.stat().st_uid:
                os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)
    return path


def beside(path: Path, suffix: str) -> Path:
    """Return the file's real path with a suffix. SQLite too follows links to find its files."""
    return Path(f"{os.path.realpath(path)}{suffix}")


@contextmanager
def explained(path: Path, doing: str = "open the database") -> Iterator[None]:
    """Turn what the system or SQLite raises into `CannotOpen`."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's complaint quotes a spoiled schema
        raise _damaged(path) from error
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise _damaged(path) from error
        raise CannotOpen(f"can't {doing} {path}: {getattr(error, 'strerror', error)}") from error


def missing(path: Path) -> CannotOpen:
    return CannotOpen(f"there is no database at {path}; give the daemon's --config or --db")


def outdated() -> CannotOpen:
    return CannotOpen("the database is of an older format: start the daemon to upgrade it")


def connect_untouched(path: Path) -> sqlite3.Connection:
    """Connect to read, and leave no trace. An ordinary reader would leave a -wal and a -shm."""
    return connect(path, "ro" if beside(path, "-wal").exists() else "ro&immutable=1")


def _has_header(path: Path) -> bool:
    """Whether the file has a database's header, and is not empty.

    It refuses what SQLite would write over: a file of one byte, or one beside another's log.
    """
    with path.open("rb") as opened:
        header = opened.read(_HEADER_BYTES)
    wal = beside(path, "-wal")
    has_log = wal.exists() and wal.stat().st_size > 0
    if not header and not has_log:
        return False
    if not header.startswith(_MAGIC) or len(header) < _HEADER_BYTES:
        raise CannotOpen(f"{path} is not a database, or is damaged")
    if has_log and header[_WRITE_VERSION_AT] == _WITHOUT_WAL:  # as a backup is
        raise CannotOpen(f"{wal} is left from an earlier database; move it away, and start again")
    return True


def _version(path: Path, db: sqlite3.Connection) -> int:
    [[owner]] = db.execute("PRAGMA application_id")
    [[version]] = db.execute("PRAGMA user_version")
    if not (owner or version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        return 0
    if owner != schema.APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database; name a different file")
    if version > len(schema.STEPS):
        raise CannotOpen(f"{path} is from a newer foxnet (format {version}); upgrade this one")
    if version < 1 or not schema.is_whole(db, version):
        raise _damaged(path)
    return int(version)


def _damaged(path: Path) -> CannotOpen:
    return CannotOpen(f"{path} is damaged; foxnet restore puts a good backup in its place")
