"""Converts what format 1 held as lines of text. A row that can't be read keeps its text."""

import sqlite3
from contextlib import suppress
from operator import attrgetter

from foxnet.games.common import Event, Move, Terms, Timeout
from foxnet.games.foxhound.moves import ChooseSecret
from foxnet.games.foxy.moves import Place
from foxnet.games.foxy.position import SQUARES
from foxnet.lobby.model import codec
from foxnet.lobby.model.clock import Clock, LinkState
from foxnet.lobby.model.player import HOUSE, PlayerId
from foxnet.lobby.model.table import Table
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.message_lines import parse_message
from foxnet.protocol.terms import make_terms
from foxnet.store import format_2
from foxnet.store.writer import awaits

_CLOCK = attrgetter(*format_2.CLOCK.split())  # a clock's fields, in the order of format 2


def convert(db: sqlite3.Connection) -> None:
    for name in ("offers", "tables", "results"):
        for game, text in db.execute(f"SELECT DISTINCT kind, terms FROM {name}").fetchall():
            with suppress(Exception):
                sql = f"UPDATE {name} SET terms = ? WHERE kind = ? AND terms = ?"
                db.execute(sql, (codec.to_json(_terms(game, text)), game, text))
    for (game_id,) in db.execute("SELECT id FROM results").fetchall():
        [[transcript]] = db.execute("SELECT events FROM results WHERE id = ?", [game_id])
        if lines := _events(transcript):
            db.execute("UPDATE results SET events = ? WHERE id = ?", (lines, game_id))
    sql = "SELECT id, terms, first, first_side, second, second_side, moves, seats FROM tables"
    for game_id, terms, *seated, moves, seats in db.execute(sql).fetchall():
        try:
            players = PlayerId(*seated[:2]), PlayerId(*seated[2:])
            table = _table(Table.new(game_id, codec.decode_terms(terms), players, 0), moves, seats)
        except Exception:
            continue  # with a wake_s of 0, the daemon loads it at once, and sets it aside
        clocks = codec.to_json([[_CLOCK(seat.clock)] for seat in table.seats])
        row = table.moves, clocks, table.wake_s, bool(table.terms.step_s)
        sql = (
            "UPDATE tables SET moves = ?, seats = ?, wake_s = ?, timed = ?, awaits = ? WHERE id = ?"
        )
        db.execute(sql, (*row, awaits(table), game_id))


def _terms(game: str, text: str) -> Terms:
    given = dict(term.split("=") for term in text.split())
    return make_terms(game, given, against_house="level" in given)


def _events(transcript: object) -> str | None:
    parsed = [parse_message(line.split()) for line in str(transcript).splitlines()[1:]]
    events = [each for each in parsed if isinstance(each, Event)]
    return codec.encode(events) if events == parsed else None


def _table(table: Table, moves: str, seats: str) -> Table:
    for line in moves.splitlines():
        number, *words = line.split()
        table = table.after(int(number), _move(table.terms.game, words))
    for seat, line in zip(table.seats, seats.splitlines(), strict=True):
        away_s, left_s, grace_s, since_s, link_down, _ = map(float, line.split())
        clock, due = Clock(away_s), table.game.due(seat.number)
        if due and seat.player != HOUSE:
            step_s = table.game.seconds_for(due, table.terms.step_s)
            clock = clock.next_step(step_s, since_s, LinkState(not link_down, grace_s=grace_s))
            warn_at_s = clock.warn_at_s if left_s > clock.warn_at_s else 0
            clock = clock._replace(left_s=left_s, warn_at_s=warn_at_s)
        table = table.with_seat(seat.with_clock(clock))
    return table


def _move(game: str, words: list[str]) -> Move:
    match words:
        case ["TIME"]:
            return Timeout()
        case "S", number, "DEALT":
            return ChooseSecret("DEALT", number)
        case "P", *squares, "SCATTERED":
            return Place(tuple(SQUARES[name] for name in squares), scattered=True)
    move = parse_command(" ".join(words), game=game)
    assert isinstance(move, Move)
    return move
