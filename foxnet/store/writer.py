"""Writes the lobby's changes. Every call waits for the disk, so none is for the event loop."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar

from foxnet.lobby.model import codec
from foxnet.lobby.model.contact import Contact
from foxnet.lobby.model.letter import KEPT_S, Mailbox
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import AIR, Account, PlayerId
from foxnet.lobby.model.solver import Daily
from foxnet.lobby.model.table import Result, Seat, Table
from foxnet.lobby.model.tournament import OVER
from foxnet.lobby.state.store import Changes, StoreError, StoreLocked

LOCK_WAIT_MS = 20  # a whole batch waits this long for another program's lock
PROBE_LOCK_WAIT_MS = 5000  # and then only its changes wait, for this long
PROBE_BYTES = 64 * 1024

K = TypeVar("K")
V = TypeVar("V")
Row = Sequence[object]

_PLAYER = "name = ? AND side = ?"
_cached_json = lru_cache(maxsize=256)(codec.to_json)  # terms, clocks and lists of ids recur


class Writer:
    def __init__(self, db: sqlite3.Connection, run: int, started_s: float) -> None:
        self._db, self._run = db, run
        self._unwritten_run = [(run, started_s)]
        db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")

    def write(self, changes: Changes) -> None:
        """Raises `StoreError`."""
        try:
            self._transact(changes)
        except StoreLocked:
            raise
        except StoreError:
            self._checkpoint()
            self._transact(changes)
        self._unwritten_run = []

    def probe(self) -> bool:
        """Whether a batch's worth can be written again."""
        self._checkpoint()
        try:
            self._db.execute(f"PRAGMA busy_timeout = {PROBE_LOCK_WAIT_MS}")
            for ballast in (f"randomblob({PROBE_BYTES})", "NULL"):
                with self._db:
                    self._db.execute(f"UPDATE counters SET ballast = {ballast}")
        except sqlite3.Error:
            return False
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
        return True

    def _checkpoint(self) -> None:
        """Lets the log reuse its own room."""
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def _transact(self, changes: Changes) -> None:
        try:
            with self._db:
                for sql, rows in self._statements(changes):
                    if rows:
                        self._db.executemany(sql, rows)
        except sqlite3.Error as error:
            is_locked = getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            raise (StoreLocked if is_locked else StoreError)(str(error)) from error

    def _statements(self, changes: Changes) -> Iterator[tuple[str, Sequence[Row]]]:
        yield "UPDATE counters SET uptime_s = ?, last_id = ?", [changes[:2]]
        yield "REPLACE INTO runs VALUES (?, ?)", self._unwritten_run
        yield (
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)"
            " ON CONFLICT (id) DO UPDATE SET first_side = ?5, second_side = ?7, moves = ?9,"
            " seats = ?10, wake_s = ?11, run = ?13, awaits = ?14",
            _saved(changes.tables, self._table_row),
        )
        if not any(rows for rows in changes[2:] if rows is not changes.tables):
            return  # as for most moves
        yield "DELETE FROM tables WHERE id = ?", [[key] for key in _removed(changes.tables)]
        yield "UPDATE tables SET set_aside = 1 WHERE id = ?", [[key] for key in changes.set_aside]
        yield (
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, CURRENT_TIMESTAMP)",
            _saved(changes.results, _result_row),
        )
        yield "DELETE FROM offers WHERE id = ?", [[key] for key in _removed(changes.offers)]
        yield (
            "REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            _saved(changes.offers, _offer_row),
        )
        yield "DELETE FROM revoked WHERE name = ?", [[name] for name in changes.revoked]

        yield f"DELETE FROM mail WHERE {_PLAYER}", _removed(changes.mail)
        if mailboxes := _saved(changes.mail, _mailbox_row):
            yield "DELETE FROM mail WHERE newest_s < ?", [[changes.uptime_s - KEPT_S]]
            yield "REPLACE INTO mail VALUES (?, ?, ?, ?)", mailboxes

        yield f"DELETE FROM contacts WHERE {_PLAYER}", _removed(changes.contacts)
        yield "REPLACE INTO contacts VALUES (?, ?, ?, ?)", _saved(changes.contacts, _contact_row)

        yield "REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?)", _saved(changes.puzzles, _puzzle_row)
        yield f"DELETE FROM solvers WHERE {_PLAYER}", _removed(changes.solvers)
        yield (
            "REPLACE INTO solvers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            _saved(changes.solvers, lambda player, solver: (*player, *solver)),
        )

        yield (
            "REPLACE INTO tournaments VALUES (?, ?, ?)",
            _saved(changes.tournaments, lambda n, it: (n, it.phase == OVER, codec.to_json(it))),
        )

        yield f"DELETE FROM accounts WHERE {_PLAYER}", _removed(changes.accounts)
        yield (
            f"INSERT INTO accounts (name, side, {', '.join(Account._fields)})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name, side)"
            " DO UPDATE SET used = ?3, games = ?4, sitting = ?5, last_game = ?6, unseen = ?7,"
            " told_of_ladder = ?8",
            _saved(changes.accounts, _account_row),
        )
        yield (
            f"UPDATE accounts SET key = ?, password = ? WHERE {_PLAYER}",
            _saved(changes.credentials, lambda player, digests: (*digests, *player)),
        )
        yield (
            f"DELETE FROM standings WHERE {_PLAYER} AND kind = ?",
            [(*player, game) for player, game in _removed(changes.standings)],
        )
        yield (
            "REPLACE INTO standings SELECT name, side, ?, ?, ?, ?, ?, ?, ?, ?,"
            f" side = 'AIR' OR password IS NOT NULL FROM accounts WHERE {_PLAYER}",
            _saved(changes.standings, lambda key, standing: (key[1], *standing, *key[0])),
        )

    def _table_row(self, game_id: int, table: Table) -> Row:
        (first, second), terms = table.seats, table.terms
        head = game_id, terms.game, _cached_json(terms), *first.owner, *second.owner, table.seed
        seats = encode_seats(table.seats)
        return *head, table.moves, seats, table.wake_s, bool(terms.step_s), self._run, awaits(table)


def encode_seats(seats: Sequence[Seat]) -> str:
    rows = [(s.clock if s.clock.running else s.clock[:1], *s[4:]) for s in seats]
    return _cached_json(tuple(rows))


def awaits(table: Table) -> str | None:
    if table.terms.quick or table.terms.level:
        return None
    due = (seat.owner for seat in table.seats if seat.clock.running)
    return " ".join(name for name, side in due if side == AIR) or None


def _contact_row(player: PlayerId, contact: Contact) -> Row:
    return *player, codec.to_json(contact), contact.address if contact.awaited else None


def _mailbox_row(player: PlayerId, letters: Mailbox) -> Row:
    return *player, codec.to_json(letters), letters[-1].sent_s


def _puzzle_row(day: int, daily: Daily) -> Row:
    (clues, solution), seed, solvers = daily
    return day, codec.to_json(clues), solution, seed, solvers


def _result_row(game_id: int, result: Result) -> Row:
    (first, second), (start, events, end) = result
    lines = codec.encode([*events, end])
    return game_id, start.terms.game, _cached_json(start.terms), *first, *second, lines


def _offer_row(offer_id: int, offer: Offer) -> Row:
    terms, target = offer.terms, offer.target or (None, None)
    head = offer_id, terms.game, _cached_json(terms), *offer.maker, *target
    return *head, offer.made_s, offer.parked, offer.by_aprs


def _account_row(player: PlayerId, account: Account) -> Row:
    return *player, *(_cached_json(each) if isinstance(each, tuple) else each for each in account)


def _saved(rows: Mapping[K, V | None], as_row: Callable[[K, V], Row]) -> list[Row]:
    return [as_row(key, value) for key, value in rows.items() if value is not None]


def _removed(rows: Mapping[K, object]) -> list[K]:
    return [key for key, value in rows.items() if value is None]
