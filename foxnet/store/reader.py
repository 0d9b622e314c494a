"""The daemon's reads. In WAL mode they wait for no writer."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from foxnet.games.common import Ended, Event, Started, Transcript
from foxnet.games.foxhound.numbers import Clue
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.lobby.model import codec
from foxnet.lobby.model.clock import ABSENT
from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import Code, Credentials, Node, Proof
from foxnet.lobby.model.letter import Letter, Mailbox
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import Account, MovedOn, PlayerId, Standing
from foxnet.lobby.model.solver import Attempt, Daily, Solver
from foxnet.lobby.model.table import Players, Rerating, Result, Seat, Table
from foxnet.lobby.model.tournament import Tournament
from foxnet.lobby.state.store import Counters, Damaged, StoreError, Unused
from foxnet.store.records import unpack
from foxnet.store.writer import ACCOUNT_COLUMNS, OF_PLAYER

_HEAD = "terms, first, first_side, second, second_side"
_FIGURES = ", ".join(Standing._fields)
_SOLVER = ", ".join(Solver._fields)
_FORGETTABLE_PER_READ = 32

T = TypeVar("T")


class Reader:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        [[self.run]] = self._read("SELECT coalesce(max(run), 0) + 1 FROM runs")
        self.started_s, *_ = self.counters()

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Make the reads within share one transaction, so they see one moment and lock once."""
        self._read("BEGIN")
        try:
            yield
        finally:
            self._db.rollback()

    def counters(self) -> Counters:
        [(uptime_s, *ids)] = self._read("SELECT uptime_s, last_id, last_letter FROM counters")
        return uptime_s, *ids

    def sysop_edits(self) -> int:
        return int(self._read("SELECT sysop_edits FROM counters")[0][0])

    def bans(self) -> list[str]:
        return [ban for (ban,) in self._read("SELECT ban FROM bans")]

    def revoked(self) -> list[tuple[str, bool, bool]]:
        return self._read("SELECT name, radio, only_nodes FROM revoked")

    def account(self, player: PlayerId) -> Account | None:
        sql = f"SELECT {ACCOUNT_COLUMNS} FROM accounts WHERE {OF_PLAYER}"
        for row in self._read(sql, player):
            used, kept_s, listed, side, games, sitting, last, unseen, moved, plain, *rest = row
            games, unseen, plain = (tuple(json.loads(each)) for each in (games, unseen, plain))
            moved, listed = _records(MovedOn, moved), bool(listed)
            return Account(
                used, kept_s, listed, side, games, sitting, last, unseen, moved, plain, *rest
            )
        return None

    def callers(self, since_day: int, count: int) -> list[PlayerId]:
        sql = (
            "SELECT name, side FROM accounts WHERE listed AND called_day >= ?"
            " ORDER BY called_day DESC, used DESC LIMIT ?"
        )
        return [PlayerId(*row) for row in self._read(sql, (since_day, count))]

    def players_named(self, prefix: str, skip: int, count: int) -> list[PlayerId]:
        """Return the listed players whose names have this prefix, in alphabetical order."""
        sql = (
            "SELECT name, side FROM accounts INDEXED BY listed_names WHERE listed"
            " AND name BETWEEN ?1 AND ?1 || '~' ORDER BY name, side LIMIT ?2 OFFSET ?3"
        )
        return [PlayerId(*row) for row in self._read(sql, (prefix, count, skip))]

    def mailbox(self, player: PlayerId) -> Mailbox | None:
        rows = self._read(f"SELECT letters FROM mail WHERE {OF_PLAYER}", player)
        return _records(Letter, rows[0][0]) if rows else None

    def contact(self, key: ContactId) -> Contact | None:
        sql = f"SELECT contact FROM contacts WHERE {OF_PLAYER} AND proof = ?"
        rows = self._read(sql, (*key.player, key.proof))
        return unpack(Contact, json.loads(rows[0][0])) if rows else None

    def credentials(self, player: PlayerId) -> Credentials | None:
        rows = self._read(
            "SELECT digest, password, heard, joined_s FROM accounts LEFT JOIN keys"
            f" USING (name, side) WHERE {OF_PLAYER} ORDER BY place",
            player,
        )
        for _, password, heard, joined_s in rows:
            found = self._read(
                f"SELECT key, joined FROM nodes WHERE {OF_PLAYER} ORDER BY rowid", player
            )
            nodes = tuple(Node(key, bool(joined)) for key, joined in found)
            keys = tuple(key for key, *_ in rows if key)
            return Credentials(keys, password, bool(heard), joined_s, nodes)
        return None

    def node_owner(self, key: str) -> PlayerId | None:
        rows = self._read("SELECT name, side FROM nodes WHERE key = ?", [key])
        return PlayerId(*rows[0]) if rows else None

    def nodes_to_keep(self, count: int) -> dict[str, str]:
        """Return nodes with their players' names: those with a game or offer, then the latest."""
        sql = (
            "SELECT key, name FROM nodes CROSS JOIN accounts USING (name, side)"
            " WHERE name NOT IN (SELECT ban FROM bans)"
            " ORDER BY games != '[]' OR name IN (SELECT maker FROM offers) DESC,"
            " called_day DESC, nodes.rowid DESC LIMIT ?"
        )
        return dict(self._read(sql, [count]))

    def codes(self, callsign: str) -> tuple[Code, ...] | None:
        rows = self._read("SELECT codes FROM codes WHERE name = ?", [callsign])
        return _records(Code, rows[0][0]) if rows else None

    def has_key(self, digest: str) -> bool:
        return bool(self._read("SELECT 1 FROM keys WHERE digest = ?", [digest]))

    def count_accounts(self, home: str) -> int:
        return int(self._read("SELECT total(names) FROM sides WHERE side = ?", [home])[0][0])

    def forgettable(self, home: str, after: Unused, now_s: float) -> Iterator[Unused]:
        sql = (
            "SELECT kept_s, used, name FROM accounts WHERE password IS NULL AND games = '[]'"
            " AND side = ? AND (kept_s, used, name) > (?, ?, ?) AND kept_s <= ?"
            " ORDER BY kept_s, used, name LIMIT ?"
        )
        while rows := self._read(sql, (home, *after, now_s, _FORGETTABLE_PER_READ)):
            yield from rows
            after = rows[-1]

    def standing(self, key: tuple[PlayerId, str]) -> Standing | None:
        sql = f"SELECT {_FIGURES} FROM standings WHERE {OF_PLAYER} AND kind = ?"
        return Standing(*rows[0]) if (rows := self._read(sql, (*key[0], key[1]))) else None

    def ladder(self, game: str, skip: int, count: int) -> list[tuple[PlayerId, Standing]]:
        """Return a page of a game's ladder. Rows are skipped in the index alone, for speed."""
        rows = self._read(
            f"SELECT name, side, {_FIGURES} FROM (SELECT name, side, kind FROM standings"
            " WHERE kind = ? ORDER BY rating DESC LIMIT ? OFFSET ?)"
            " CROSS JOIN standings USING (name, side, kind) ORDER BY rating DESC, name, side",
            (game, count, skip),
        )
        return [(PlayerId(*row[:2]), Standing(*row[2:])) for row in rows]

    def daily(self, day: int) -> Daily | None:
        sql = "SELECT clues, solution, seed, solvers FROM puzzles WHERE day = ?"
        for clues, solution, seed, solvers in self._read(sql, [day]):
            clues = tuple(Clue(*each) for each in json.loads(clues))
            return Daily(Puzzle(clues, solution), seed, solvers)
        return None

    def puzzle_days(self, before: int, count: int) -> list[int]:
        """Return the days with a puzzle, the latest first. A day when nobody asked has none."""
        sql = "SELECT day FROM puzzles WHERE day < ? ORDER BY day DESC LIMIT ?"
        return [day for (day,) in self._read(sql, (before, count))]

    def solver(self, player: PlayerId) -> Solver | None:
        rows = self._read(f"SELECT {_SOLVER} FROM solvers WHERE {OF_PLAYER}", player)
        return _solver(*rows[0]) if rows else None

    def solved_by(self, day: int, skip: int, count: int) -> list[tuple[PlayerId, Solver]]:
        rows = self._read(
            f"SELECT name, side, {_SOLVER} FROM (SELECT name, side FROM solvers"
            " WHERE solved_day = ? ORDER BY place LIMIT ? OFFSET ?)"
            " CROSS JOIN solvers USING (name, side) ORDER BY place",
            (day, count, skip),
        )
        return [(PlayerId(*row[:2]), _solver(*row[2:])) for row in rows]

    def tournament(self, number: int) -> Tournament | None:
        return next(iter(self._tournaments("id = ?", number)), None)

    def live_tournaments(self) -> list[Tournament]:
        return self._tournaments("is_over = ?", False)

    def past_tournaments(self, count: int, skip: int = 0) -> list[Tournament]:
        return self._tournaments("is_over = 1 ORDER BY id DESC LIMIT ? OFFSET ?", count, skip)

    def tournament_of(self, game_id: int) -> Tournament | None:
        condition = "id = (SELECT tournament FROM tournament_games WHERE game = ?)"
        return next(iter(self._tournaments(condition, game_id)), None)

    def _tournaments(self, condition: str, *values: int) -> list[Tournament]:
        rows = self._read(f"SELECT fields FROM tournaments WHERE {condition}", values)
        return [unpack(Tournament, json.loads(fields)) for (fields,) in rows]

    def offers(self) -> Iterator[tuple[int, Offer | None]]:
        columns = "id, terms, maker, maker_side, target, target_side, made_s, parked, contact"
        for offer_id, terms, *parties, made_s, parked, contact, has_grace in self._read(
            f"SELECT {columns}, has_grace FROM offers"
        ):
            try:
                maker, target = _players(parties)
                terms, to = codec.decode_terms(terms), target if target.name else None
                manner = bool(parked), contact and Proof(contact), bool(has_grace)
                offer = Offer(offer_id, terms, maker, to, +made_s, *manner)
            except Exception:
                offer = None
            yield offer_id, offer

    def in_play(self) -> list[tuple[int, float, bool]]:
        return self._read("SELECT id, wake_s, timed FROM tables WHERE NOT set_aside ORDER BY id")

    def start(self, game_id: int) -> Started | None:
        for terms, *seated in self._read(f"SELECT {_HEAD} FROM tables WHERE id = ?", [game_id]):
            try:
                return _start(game_id, terms, _players(seated))
            except Exception:
                break
        return None

    def table(self, game_id: int) -> Table | None:
        """Load a game. If an earlier run wrote it, its players are away from the next start."""
        rows = self._read(
            f"SELECT {_HEAD}, seed, moves, seats, run,"
            " (SELECT started_s FROM runs WHERE run = tables.run + 1) FROM tables WHERE id = ?",
            [game_id],
        )
        for terms, *seated, seed, moves, seats, run, next_run_s in rows:
            try:
                table = Table.new(game_id, codec.decode_terms(terms), _players(seated), seed)
                for blank, fields in zip(table.seats, json.loads(seats), strict=True):
                    number, player = blank.number, blank.player
                    seat = unpack(Seat, fields, game_id=game_id, number=number, player=player)
                    if run < self.run:
                        gone_s = self.started_s if next_run_s is None else next_run_s
                        clock = seat.clock.following(ABSENT, gone_s)._replace(stopped=False)
                        seat = seat.with_clock(clock)
                    table = table.with_seat(seat)
                return table.replayed(moves)
            except Exception as error:
                raise Damaged(type(error).__name__) from None
        return None

    def result(self, game_id: int) -> Result | None:
        sql = f"SELECT {_HEAD}, events, rated, first_forgeable, second_forgeable FROM results"
        for terms, *seated, lines, rated, one, two in self._read(f"{sql} WHERE id = ?", [game_id]):
            *events, end = (event for _, event in codec.decode(lines, Event))
            assert isinstance(end, Ended)
            start = _start(game_id, terms, players := _players(seated))
            transcript = Transcript(start, tuple(events), end)
            ratings = None if rated is None else self._reratings(game_id) if rated else ()
            return Result(players, transcript, ratings, (bool(one), bool(two)))
        return None

    def _reratings(self, game_id: int) -> tuple[Rerating, ...]:
        sql = "SELECT before, after FROM ratings WHERE game = ? ORDER BY seat"
        return tuple(Rerating(*row) for row in self._read(sql, [game_id]))

    def rating_history(self, player: PlayerId, game: str, count: int) -> list[Rerating]:
        """Return what a player's rated games did to their rating, the latest first."""
        sql = f"SELECT before, after FROM ratings WHERE {OF_PLAYER} AND kind = ? ORDER BY id DESC"
        return [Rerating(*row) for row in self._read(f"{sql} LIMIT ?", (*player, game, count))]

    def played(self, player: PlayerId, skip: int, count: int) -> list[int]:
        sql = (
            "SELECT id FROM results WHERE first = ?1 AND first_side = ?2 UNION ALL"
            " SELECT id FROM results WHERE second = ?1 AND second_side = ?2"
            " ORDER BY id DESC LIMIT ?3 OFFSET ?4"
        )
        return [game_id for (game_id,) in self._read(sql, (*player, count, skip))]

    def newest_results(self, count: int) -> list[int]:
        sql = "SELECT id FROM results ORDER BY id DESC LIMIT ?"
        return [game_id for (game_id,) in self._read(sql, [count])]

    def ended(self, game_id: int) -> str:
        """Return when a finished game ended, in UTC, as `2026-03-01 19:30:05`."""
        return str(self._read("SELECT ended FROM results WHERE id = ?", [game_id])[0][0])

    def awaited_stations(self, count: int) -> list[str]:
        """Return the callsigns whose step it is in a slow game with a person."""
        sql = (
            "SELECT DISTINCT awaits FROM tables WHERE awaits IS NOT NULL AND NOT set_aside LIMIT ?"
        )
        return sorted({call for (calls,) in self._read(sql, [count]) for call in calls.split()})

    def is_awaited(self, address: str, proof: Proof) -> bool:
        sql = "SELECT 1 FROM contacts WHERE awaited = ? AND proof = ?"
        return bool(self._read(sql, (address, proof)))

    def awaited_addresses(self, proof: Proof, count: int) -> list[str]:
        """Return the addresses for which news waits, the one with the latest change first."""
        sql = (
            "SELECT awaited FROM contacts INDEXED BY awaited_contacts WHERE awaited IS NOT NULL"
            " AND proof = ? ORDER BY rowid DESC LIMIT ?"
        )
        return [address for (address,) in self._read(sql, (proof, count))]

    def _read(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._db.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error


def _records(kind: type[T], text: str) -> tuple[T, ...]:
    return tuple(unpack(kind, each) for each in json.loads(text))


def _solver(attempts: str, *columns: Any) -> Solver:
    return Solver(_records(Attempt, attempts), *columns)


def _players(columns: Sequence[str]) -> Players:
    return PlayerId(*columns[:2]), PlayerId(*columns[2:])


def _start(game_id: int, terms: str, players: Players) -> Started:
    return Started(game_id, (players[0].name, players[1].name), codec.decode_terms(terms))
