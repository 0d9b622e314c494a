"""What the sysop does to the database, from another process than the daemon's.

The daemon notices a write at its next batch, before it reads another line from anybody.
`cli.daemon.enforce` starts that batch at once.
"""

import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from foxnet.lobby.limits import keys
from foxnet.lobby.model.credentials import AIR, TCP, Credentials
from foxnet.lobby.model.player import PlayerId
from foxnet.store import file, schema
from foxnet.store.reader import Reader
from foxnet.store.writer import OF_PLAYER

REVOCABLE = ("keys", "password", "radio", "mesh")
PASSWORD_DIGITS = 12  # as hard to guess as a key, and with no letter case to get wrong


@contextmanager
def connect(path: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Open an existing database, and commit at the end. Raises `CannotOpen`.

    Only the daemon upgrades a file. Bans suit every format, and an older one is read
    through an upgraded copy.
    """
    if not (version := file.inspect(path, thorough=False)):
        raise file.missing(path)
    with (
        file.explained(path, "write to" if write else "read"),
        closing(file.connect(path, "rw" if write else "ro")) as db,
        db,
    ):
        if write or version == len(schema.STEPS):
            yield db
            return
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.text_factory = db.text_factory
            db.backup(copy)
            schema.migrate(copy)
            yield copy


def bans(db: sqlite3.Connection) -> list[str]:
    return [ban for (ban,) in db.execute("SELECT ban FROM bans ORDER BY ban")]


def ban(db: sqlite3.Connection, names: Iterable[str]) -> None:
    """Add bans, each in the form that `parse_ban` gives."""
    db.executemany("INSERT OR IGNORE INTO bans VALUES (?)", ([name] for name in names))


def unban(db: sqlite3.Connection, name: str) -> bool:
    """Lift a ban. Says whether there was one."""
    return bool(db.execute("DELETE FROM bans WHERE ban = ?", [name]).rowcount)


def is_known(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM accounts WHERE name = ?", [name]).fetchall())


def ways_in(db: sqlite3.Connection, name: str) -> dict[PlayerId, Credentials]:
    """Return the players of a name with their credentials: the station first, then any on TCP."""
    if db.execute("PRAGMA user_version").fetchone()[0] < len(schema.STEPS):
        raise file.outdated()
    players, reader = (PlayerId(name, home) for home in (AIR, TCP)), Reader(db)
    return {player: each for player in players if (each := reader.credentials(player))}


def revoke(db: sqlite3.Connection, name: str, what: str) -> bool:
    """Take a kind of credential away, and have its link closed. Says whether there was one."""
    for player, credentials in ways_in(db, name).items():
        if what == "mesh" and credentials.nodes:
            db.execute(f"DELETE FROM nodes WHERE {OF_PLAYER}", player)
        elif what == "keys" and credentials.keys:
            _end_keys(db, player)
        elif what == "password" and credentials.password:
            db.execute(f"UPDATE accounts SET password = NULL WHERE {OF_PLAYER}", player)
        elif not (what == "radio" and credentials.heard):  # the daemon takes the radio away
            continue
        _tell_daemon(db, name, what)
        return True
    return False


def reset_password(db: sqlite3.Connection, name: str) -> str | None:
    """Give a known name a new password, and end its keys. A namesake comes before a station."""
    if not (players := list(ways_in(db, name))):
        return None
    password = f"{secrets.randbelow(10**PASSWORD_DIGITS):0{PASSWORD_DIGITS}}"
    digest = keys.digest_password(password, secrets.token_bytes(16))
    sql = f"UPDATE accounts SET password = ?, joined_s = NULL WHERE {OF_PLAYER}"
    db.execute(sql, (digest, *players[-1]))
    _end_keys(db, players[-1])
    _tell_daemon(db, name, "password")
    return password


def _end_keys(db: sqlite3.Connection, player: PlayerId) -> None:
    db.execute(f"DELETE FROM keys WHERE {OF_PLAYER}", player)
    db.execute(f"DELETE FROM nodes WHERE {OF_PLAYER} AND joined", player)


def _tell_daemon(db: sqlite3.Connection, name: str, what: str) -> None:
    sql = (
        "INSERT INTO revoked VALUES (?, ?, ?) ON CONFLICT (name)"
        " DO UPDATE SET radio = radio OR ?2, only_nodes = only_nodes AND ?3"
    )
    db.execute(sql, (name, what == "radio", what == "mesh"))
