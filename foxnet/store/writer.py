"""Writes the lobby's changes. Every call waits for the disk, so none is for the event loop."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from foxnet.lobby.model import codec
from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import AIR, Code, Credentials
from foxnet.lobby.model.letter import KEPT_S, Mailbox
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import HOUSE, Account, PlayerId
from foxnet.lobby.model.solver import Daily, Solver
from foxnet.lobby.model.table import Result, Seat, Table
from foxnet.lobby.model.tournament import OVER
from foxnet.lobby.state.store import Changes, StoreError, StoreLocked
from foxnet.store.records import pack

LOCK_WAIT_MS = 20  # a whole batch waits this long for another program's lock
PROBE_LOCK_WAIT_MS = 5000  # and then only its changes wait, for this long
PROBE_BYTES = 64 * 1024

K = TypeVar("K")
V = TypeVar("V")
Row = Sequence[object]

ACCOUNT_COLUMNS = (
    "used, kept_s, listed, last_side, games, sitting, last_game, unseen, moved_on,"
    " plain, called_day, former_game, former_letter"
)
OF_PLAYER = "name = ? AND side = ?"
_cached_json = lru_cache(maxsize=256)(codec.to_json)  # terms recur


class Writer:
    def __init__(self, db: sqlite3.Connection, run: int, started_s: float) -> None:
        self._db, self._run = db, run
        self._unwritten_run = [(run, started_s)]
        db.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")

    def write(self, changes: Changes) -> None:
        """Write a batch in one transaction. Raises `StoreError` if a second try fails too."""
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
        """Move the log into the database, so that the log can reuse its room."""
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
        yield "UPDATE counters SET uptime_s = ?, last_id = ?, last_letter = ?", [changes.counters]
        yield "REPLACE INTO runs VALUES (?, ?)", self._unwritten_run
        yield (
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)"
            " ON CONFLICT (id) DO UPDATE SET first_side = ?5, second_side = ?7, moves = ?9,"
            " seats = ?10, wake_s = ?11, run = ?13, awaits = ?14",
            _saved(changes.tables, self._table_row),
        )
        if not any(rows for rows in changes[1:] if rows is not changes.tables):
            return  # as for most moves
        uptime_s, *_ = changes.counters
        yield "DELETE FROM tables WHERE id = ?", [[key] for key in _removed(changes.tables)]
        yield "UPDATE tables SET set_aside = 1 WHERE id = ?", [[key] for key in changes.set_aside]
        yield (
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, CURRENT_TIMESTAMP, ?, ?, ?)",
            _saved(changes.results, _result_row),
        )
        yield (
            "REPLACE INTO ratings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            [row for it in changes.results.values() if it for row in _rating_rows(it)],
        )
        merged = _saved(changes.merged, lambda source, target: (target.home, *source))
        for seat in ("first", "second"):
            yield f"UPDATE results SET {seat}_side = ? WHERE {seat} = ? AND {seat}_side = ?", merged
        yield f"UPDATE ratings SET side = ? WHERE {OF_PLAYER}", merged
        yield "DELETE FROM offers WHERE id = ?", [[key] for key in _removed(changes.offers)]
        yield (
            "REPLACE INTO offers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            _saved(changes.offers, _offer_row),
        )
        yield "DELETE FROM revoked WHERE name = ?", [[name] for name in changes.revoked]

        yield f"DELETE FROM mail WHERE {OF_PLAYER}", _removed(changes.mail)
        if mailboxes := _saved(changes.mail, _mailbox_row):
            yield "DELETE FROM mail WHERE newest_s < ?", [[uptime_s - KEPT_S]]
            yield "REPLACE INTO mail VALUES (?, ?, ?, ?)", mailboxes

        yield (
            f"DELETE FROM contacts WHERE {OF_PLAYER} AND proof = ?",
            [(*player, proof) for player, proof in _removed(changes.contacts)],
        )
        yield "REPLACE INTO contacts VALUES (?, ?, ?, ?, ?)", _saved(changes.contacts, _contact_row)

        yield "DELETE FROM codes WHERE name = ?", [[name] for name in _removed(changes.codes)]
        if codes := _saved(changes.codes, _codes_row):
            yield "DELETE FROM codes WHERE until_s < ?", [[uptime_s]]
            yield "REPLACE INTO codes VALUES (?, ?, ?)", codes

        yield "REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?)", _saved(changes.puzzles, _puzzle_row)
        yield f"DELETE FROM solvers WHERE {OF_PLAYER}", _removed(changes.solvers)
        yield (
            "REPLACE INTO solvers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            _saved(changes.solvers, _solver_row),
        )

        yield (
            "REPLACE INTO tournaments VALUES (?, ?, ?)",
            _saved(changes.tournaments, lambda n, it: (n, it.phase == OVER, _json(it))),
        )
        yield (
            "INSERT OR IGNORE INTO tournament_games VALUES (?, ?)",
            [
                (pairing.game_id, it.id)
                for it in filter(None, changes.tournaments.values())
                for pairing in it.pairings
                if pairing.in_play
            ],
        )

        yield f"DELETE FROM accounts WHERE {OF_PLAYER}", _removed(changes.accounts)
        yield (
            f"INSERT INTO accounts (name, side, {ACCOUNT_COLUMNS})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name, side)"
            f" DO UPDATE SET ({ACCOUNT_COLUMNS})"
            " = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
            _saved(changes.accounts, _account_row),
        )
        credentials = [
            (player, each or Credentials()) for player, each in changes.credentials.items()
        ]
        yield (
            f"UPDATE accounts SET password = ?, heard = ?, joined_s = ? WHERE {OF_PLAYER}",
            [(it.password, it.heard, it.joined_s, *player) for player, it in credentials],
        )
        yield f"DELETE FROM keys WHERE {OF_PLAYER}", list(changes.credentials)
        yield (
            "INSERT INTO keys VALUES (?, ?, ?, ?)",
            [(*player, *key) for player, it in credentials for key in enumerate(it.keys)],
        )
        yield f"DELETE FROM nodes WHERE {OF_PLAYER}", list(changes.credentials)
        yield (
            "REPLACE INTO nodes VALUES (?, ?, ?, ?)",
            [(key, *player, joined) for player, it in credentials for key, joined in it.nodes],
        )
        yield (
            f"DELETE FROM standings WHERE {OF_PLAYER} AND kind = ?",
            [(*player, game) for player, game in _removed(changes.standings)],
        )
        yield (
            "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            _saved(changes.standings, lambda key, standing: (*key[0], key[1], *standing)),
        )

    def _table_row(self, game_id: int, table: Table) -> Row:
        (first, second), terms = table.seats, table.terms
        head = game_id, terms.game, _cached_json(terms), *first.player, *second.player, table.seed
        seats = encode_seats(table.seats)
        return *head, table.moves, seats, table.wake_s, bool(terms.step_s), self._run, awaits(table)


def encode_seats(seats: Sequence[Seat]) -> str:
    """Return seats as JSON, without the first three fields, which the row has as columns."""
    return _seats_json(seats[0][3:], seats[1][3:])


@lru_cache(maxsize=256)  # the clocks that one batch starts are mostly alike
def _seats_json(*tails: tuple[Any, ...]) -> str:
    seats = (Seat(0, 0, HOUSE, *tail) for tail in tails)
    return codec.to_json([pack(seat, without=Seat._fields[:3]) for seat in seats])


def awaits(table: Table) -> str | None:
    """Return the callsigns whose step it is in a slow game with a person, for the beacon."""
    if table.terms.quick or table.terms.level:
        return None
    due = (seat.player for seat in table.seats if seat.clock.running)
    return " ".join(name for name, home in due if home == AIR) or None


def _json(value: object) -> str:
    return codec.to_json(pack(value))


def _contact_row(key: ContactId, contact: Contact) -> Row:
    return *key.player, key.proof, _json(contact), contact.address if contact.awaited else None


def _codes_row(callsign: str, codes: tuple[Code, ...]) -> Row:
    return callsign, _json(codes), codes[-1].until_s


def _mailbox_row(player: PlayerId, letters: Mailbox) -> Row:
    return *player, _json(letters), letters[-1].sent_s


def _solver_row(player: PlayerId, solver: Solver) -> Row:
    attempts, *columns = solver
    return *player, _json(attempts), *columns


def _puzzle_row(day: int, daily: Daily) -> Row:
    (clues, solution), seed, solvers = daily
    return day, codec.to_json(clues), solution, seed, solvers


def _result_row(game_id: int, result: Result) -> Row:
    (first, second), (start, events, end), ratings, forgeable = result
    head = game_id, start.terms.game, _cached_json(start.terms), *first, *second
    return *head, codec.encode([*events, end]), bool(ratings), *forgeable


def _rating_rows(result: Result) -> Iterator[Row]:
    start = result.transcript.start
    for seat, rating in enumerate(result.ratings or ()):
        yield start.id, seat, *result.players[seat], start.terms.game, *rating


def _offer_row(offer_id: int, offer: Offer) -> Row:
    terms, target = offer.terms, offer.target or (None, None)
    head = offer_id, terms.game, _cached_json(terms), *offer.maker, *target
    return *head, offer.made_s, offer.parked, offer.contact, offer.has_grace


def _account_row(player: PlayerId, account: Account) -> Row:
    return *player, *(_json(each) if isinstance(each, tuple) else each for each in account)


def _saved(rows: Mapping[K, V | None], as_row: Callable[[K, V], Row]) -> list[Row]:
    return [as_row(key, value) for key, value in rows.items() if value is not None]


def _removed(rows: Mapping[K, object]) -> list[K]:
    return [key for key, value in rows.items() if value is None]
