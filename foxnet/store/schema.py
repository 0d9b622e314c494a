"""The tables, as the steps that made them.

A file of version n has had the first n steps. A released step never changes: add another.
"""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"FOXN")

_VERSION_1 = """
CREATE TABLE counters (
    uptime_s REAL NOT NULL,      -- how long the games' clocks have run, over all starts
    last_id INTEGER NOT NULL,
    ballast BLOB                 -- written and removed, to see whether the disk has room
);
INSERT INTO counters VALUES (0, 0, NULL);

CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    key TEXT, password TEXT,     -- digests
    last_game INTEGER, end_unseen INTEGER NOT NULL DEFAULT 0,
    used INTEGER NOT NULL,       -- the newest game's number at its last use
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
CREATE INDEX forgettable ON accounts (side, used) WHERE password IS NULL;

CREATE TABLE bans (ban TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE revoked (           -- names that the sysop has reset, until the daemon has noticed
    name TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    seed INTEGER NOT NULL, moves TEXT NOT NULL, seats TEXT NOT NULL,
    set_aside INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE results (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    transcript TEXT NOT NULL,
    ended TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP    -- by the wall clock, for the sysop alone
);

CREATE TABLE standings (
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    rating REAL NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
    fouls INTEGER NOT NULL, solved INTEGER NOT NULL, guesses INTEGER NOT NULL,
    owned INTEGER NOT NULL,      -- by a password or a callsign, and so on the ladder
    PRIMARY KEY (name, side, kind)
) WITHOUT ROWID;
CREATE INDEX ladder ON standings (kind, rating DESC) WHERE owned;
"""

STEPS = [_VERSION_1]


def migrate(db: sqlite3.Connection) -> None:
    """Bring a file up to date, each step in one transaction."""
    [[version]] = db.execute("PRAGMA user_version")
    for number, step in enumerate(STEPS[version:], version + 1):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        db.executescript(f"BEGIN IMMEDIATE; {step}; {marks} COMMIT;")


def is_whole(db: sqlite3.Connection, version: int) -> bool:
    """Whether it has every table and column of its version."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(STEPS[:version]))
        return _columns(model) <= _columns(db)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    sql = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(db.execute(sql))
