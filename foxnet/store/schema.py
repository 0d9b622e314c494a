"""The tables, as the steps that made them.

A file of version n has had the first n steps. A released step never changes: add another.
"""

import sqlite3
from contextlib import closing

from foxnet.store import format_1, format_2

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

# Terms, moves, events and seats become JSON, as `lobby.model.codec` and `writer` make it.
_VERSION_2 = """
ALTER TABLE results RENAME COLUMN transcript TO events;
CREATE INDEX played_first ON results (first, first_side);
CREATE INDEX played_second ON results (second, second_side);

ALTER TABLE offers ADD COLUMN parked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE offers ADD COLUMN by_aprs INTEGER NOT NULL DEFAULT 0;

CREATE TABLE contacts (          -- stations that have written by APRS
    name TEXT NOT NULL, side TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side)
);
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;

CREATE TABLE mail (
    name TEXT NOT NULL, side TEXT NOT NULL, letters TEXT NOT NULL, newest_s REAL NOT NULL,
    PRIMARY KEY (name, side)
);
CREATE INDEX mail_age ON mail (newest_s);

CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,     -- since 1970, in UTC
    clues TEXT NOT NULL, solution TEXT NOT NULL, seed INTEGER NOT NULL, solvers INTEGER NOT NULL
);
CREATE TABLE solvers (
    name TEXT NOT NULL, side TEXT NOT NULL, day INTEGER, tries INTEGER NOT NULL,
    solved_day INTEGER, place INTEGER NOT NULL, streak INTEGER NOT NULL,
    solved_utc_s REAL NOT NULL, solved_uptime_s REAL NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
CREATE INDEX solved ON solvers (solved_day, place);

CREATE TABLE tournaments (id INTEGER PRIMARY KEY, is_over INTEGER NOT NULL, fields TEXT NOT NULL);
CREATE INDEX tournaments_over ON tournaments (is_over);

CREATE TABLE runs (run INTEGER PRIMARY KEY, started_s REAL NOT NULL);  -- of the daemon

ALTER TABLE tables RENAME TO tables_1;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    first TEXT NOT NULL, first_side TEXT NOT NULL, second TEXT NOT NULL, second_side TEXT NOT NULL,
    seed INTEGER NOT NULL, moves TEXT NOT NULL, seats TEXT NOT NULL,
    wake_s REAL NOT NULL,        -- the game need not be loaded before this uptime
    timed INTEGER NOT NULL,
    run INTEGER NOT NULL,        -- in which it was written
    set_aside INTEGER NOT NULL,
    awaits TEXT                  -- for the beacon: callsigns whose step it is, in a slow game
);
CREATE INDEX awaited ON tables (awaits) WHERE awaits IS NOT NULL AND NOT set_aside;
INSERT INTO tables SELECT
    id, kind, terms, first, first_side, second, second_side, seed, moves, seats, 0, 0, 0, set_aside,
    NULL
FROM tables_1;
DROP TABLE tables_1;

ALTER TABLE accounts RENAME TO accounts_1;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    key TEXT, password TEXT,     -- digests
    used INTEGER NOT NULL, games TEXT NOT NULL, sitting INTEGER, last_game INTEGER,
    unseen TEXT NOT NULL, told_of_ladder INTEGER NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO accounts SELECT
    name, side, key, password, used, '[]', last_game, last_game,
    CASE WHEN end_unseen AND last_game THEN '[' || last_game || ']' ELSE '[]' END, 0
FROM accounts_1;
DROP TABLE accounts_1;
INSERT INTO accounts SELECT name, side, NULL, NULL, id, '[' || id || ']', id, NULL, '[]', 0 FROM (
    SELECT id, set_aside, first AS name, first_side AS side FROM tables
    UNION ALL SELECT id, set_aside, second, second_side FROM tables
) WHERE name != 'BOT' AND NOT set_aside
ON CONFLICT (name, side) DO UPDATE SET games = excluded.games, sitting = excluded.sitting;
CREATE INDEX forgettable ON accounts (side, used, name) WHERE password IS NULL AND games = '[]';
CREATE INDEX keys ON accounts (key);
CREATE TRIGGER owned AFTER UPDATE OF password ON accounts WHEN new.password IS NOT NULL
BEGIN UPDATE standings SET owned = 1 WHERE name = new.name AND side = new.side; END;

CREATE TABLE sides (side TEXT PRIMARY KEY, names INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO sides SELECT column1, (SELECT count(*) FROM accounts WHERE side = column1)
FROM (VALUES ('TCP'), ('AIR'));
CREATE TRIGGER opened AFTER INSERT ON accounts
BEGIN UPDATE sides SET names = names + 1 WHERE side = new.side; END;
CREATE TRIGGER forgotten AFTER DELETE ON accounts
BEGIN UPDATE sides SET names = names - 1 WHERE side = old.side; END;

ALTER TABLE counters ADD COLUMN sysop_edits INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER banned AFTER INSERT ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER unbanned AFTER DELETE ON bans
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
CREATE TRIGGER reset AFTER INSERT ON revoked
BEGIN UPDATE counters SET sysop_edits = sysop_edits + 1; END;
"""

# A column `side` is a player's home. Records are JSON objects, as `records` makes them.
_VERSION_3 = """
ALTER TABLE counters ADD COLUMN last_letter INTEGER NOT NULL DEFAULT 0;
ALTER TABLE counters ADD COLUMN identity TEXT;  -- which a database shares with its backups
UPDATE counters SET identity = hex(randomblob(16));
-- After a restore, the uptime of the database whose bans and keys were carried over.
ALTER TABLE counters ADD COLUMN carried_s REAL NOT NULL DEFAULT 0;
ALTER TABLE revoked ADD COLUMN radio INTEGER NOT NULL DEFAULT 0;
ALTER TABLE revoked ADD COLUMN only_nodes INTEGER NOT NULL DEFAULT 0;

DROP INDEX keys;
CREATE TABLE keys (              -- digests, in the order of their making
    name TEXT NOT NULL, side TEXT NOT NULL, place INTEGER NOT NULL, digest TEXT NOT NULL,
    PRIMARY KEY (name, side, place)
) WITHOUT ROWID;
INSERT INTO keys SELECT name, side, 0, key FROM accounts WHERE key IS NOT NULL;
CREATE INDEX key_digests ON keys (digest);

CREATE TABLE nodes (             -- the public keys of mesh nodes, in the order of their coming
    key TEXT NOT NULL UNIQUE, name TEXT NOT NULL, side TEXT NOT NULL, joined INTEGER NOT NULL
);
CREATE INDEX node_owners ON nodes (name, side);

CREATE TABLE codes (name TEXT PRIMARY KEY, codes TEXT NOT NULL, until_s REAL NOT NULL);
CREATE INDEX code_age ON codes (until_s);

ALTER TABLE accounts RENAME TO accounts_2;
CREATE TABLE accounts (
    name TEXT NOT NULL, side TEXT NOT NULL,
    used INTEGER NOT NULL, kept_s REAL NOT NULL, listed INTEGER NOT NULL, last_side TEXT,
    games TEXT NOT NULL, sitting INTEGER, last_game INTEGER, unseen TEXT NOT NULL,
    moved_on TEXT NOT NULL, plain TEXT NOT NULL, called_day INTEGER NOT NULL,
    former_game INTEGER NOT NULL, former_letter INTEGER NOT NULL,
    password TEXT, heard INTEGER NOT NULL DEFAULT 0, joined_s REAL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO accounts SELECT
    name, side, used, 0, 1, NULL, games, sitting, last_game, unseen, '[]', '[]', 0, 0, 0,
    password, 0, NULL
FROM accounts_2;
DROP TABLE accounts_2;
CREATE INDEX callers ON accounts (called_day, used) WHERE listed;
CREATE INDEX forgettable ON accounts (side, kept_s, used, name)
WHERE password IS NULL AND games = '[]';
CREATE TRIGGER opened AFTER INSERT ON accounts
BEGIN UPDATE sides SET names = names + 1 WHERE side = new.side; END;
CREATE TRIGGER forgotten AFTER DELETE ON accounts
BEGIN UPDATE sides SET names = names - 1 WHERE side = old.side; END;

ALTER TABLE standings RENAME TO standings_2;
CREATE TABLE standings (
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    rating REAL NOT NULL, wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
    fouls INTEGER NOT NULL, solved INTEGER NOT NULL, guesses INTEGER NOT NULL,
    PRIMARY KEY (name, side, kind)
) WITHOUT ROWID;
INSERT INTO standings SELECT name, side, kind, rating, wins, losses, draws, fouls, solved, guesses
FROM standings_2;
DROP TABLE standings_2;
CREATE INDEX ladder ON standings (kind, rating DESC);

ALTER TABLE results ADD COLUMN rated INTEGER;        -- NULL: it ended before this was recorded
ALTER TABLE results ADD COLUMN first_forgeable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN second_forgeable INTEGER NOT NULL DEFAULT 0;
CREATE TABLE ratings (           -- what each rated game did to each seat's, in the order of ending
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL, seat INTEGER NOT NULL,
    name TEXT NOT NULL, side TEXT NOT NULL, kind TEXT NOT NULL,
    before REAL NOT NULL, after REAL NOT NULL,
    UNIQUE (game, seat)
);
CREATE INDEX rating_history ON ratings (name, side, kind);

CREATE TABLE tournament_games (game INTEGER PRIMARY KEY, tournament INTEGER NOT NULL);
CREATE INDEX listed_names ON accounts (name, side, listed) WHERE listed;

ALTER TABLE offers RENAME TO offers_2;
CREATE TABLE offers (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, terms TEXT NOT NULL,
    maker TEXT NOT NULL, maker_side TEXT NOT NULL, target TEXT, target_side TEXT,
    made_s REAL NOT NULL, parked INTEGER NOT NULL,
    contact TEXT,                -- the proof of the short message that made it
    has_grace INTEGER NOT NULL   -- it was made on a page
);
INSERT INTO offers SELECT
    id, kind, terms, maker, maker_side, target, target_side, made_s, parked, nullif(by_aprs, 0), 0
FROM offers_2;
DROP TABLE offers_2;

ALTER TABLE contacts RENAME TO contacts_2;
CREATE TABLE contacts (          -- senders of short messages
    name TEXT NOT NULL, side TEXT NOT NULL, proof TEXT NOT NULL, contact TEXT NOT NULL,
    awaited TEXT,                -- its address, while news waits for it to be heard
    PRIMARY KEY (name, side, proof)
);
INSERT INTO contacts SELECT name, side, 'radio', contact, awaited FROM contacts_2 ORDER BY rowid;
DROP TABLE contacts_2;
CREATE INDEX awaited_contacts ON contacts (awaited) WHERE awaited IS NOT NULL;

ALTER TABLE solvers RENAME TO solvers_2;
CREATE TABLE solvers (
    name TEXT NOT NULL, side TEXT NOT NULL,
    attempts TEXT NOT NULL, shown_day INTEGER, shown_as TEXT,
    solved_day INTEGER, place INTEGER NOT NULL, streak INTEGER NOT NULL,
    solved_utc_s REAL NOT NULL, solved_uptime_s REAL NOT NULL,
    PRIMARY KEY (name, side)
) WITHOUT ROWID;
INSERT INTO solvers SELECT
    name, side,
    CASE WHEN day IS NULL THEN '[]'
    WHEN day = solved_day THEN printf('[{"day":%d,"tries":%d,"solved":true}]', day, tries)
    ELSE printf('[{"day":%d,"tries":%d}]', day, tries) END,
    NULL, NULL, solved_day, place, streak, solved_utc_s, solved_uptime_s
FROM solvers_2;
DROP TABLE solvers_2;
CREATE INDEX solved ON solvers (solved_day, place);
"""

STEPS = [_VERSION_1, _VERSION_2, _VERSION_3]
_CONVERSIONS = {2: format_1.convert, 3: format_2.convert}  # what SQL can't do, after its step


def migrate(db: sqlite3.Connection) -> None:
    """Bring a file up to date, each step in one transaction."""
    [[version]] = db.execute("PRAGMA user_version")
    for number, step in enumerate(STEPS[version:], version + 1):
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {step}; {marks}")
            if convert := _CONVERSIONS.get(number):
                convert(db)


def is_whole(db: sqlite3.Connection, version: int) -> bool:
    """Whether it has every table and column of its version."""
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(STEPS[:version]))
        return _columns(model) <= _columns(db)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    sql = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return set(db.execute(sql))
