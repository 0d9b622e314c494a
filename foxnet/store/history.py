"""Stored games as anybody may see them: a secret shows only in the END of a finished one."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from foxnet.games.common import Ended, Event, Terms
from foxnet.lobby.model import codec
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Players
from foxnet.store.reader import Reader

_PAGE = 100  # games that are read at once
_HEAD = "id, kind, terms, first, first_side, second, second_side"
_WANTED = "id BETWEEN :low AND :high AND (:name IS NULL OR :name IN (first, second))"
_QUERY = f"""
    SELECT {_HEAD}, NULL, set_aside FROM tables WHERE {_WANTED}
    UNION ALL
    SELECT {_HEAD}, ended, 0 FROM results WHERE {_WANTED} AND NOT :unfinished
    ORDER BY id DESC LIMIT {_PAGE}
"""
LAST_ID = (1 << 63) - 1


class StoredGame(NamedTuple):
    id: int
    game: str
    players: Players
    terms: Terms | None = None
    state: Literal["playing", "finished", "set_aside"] = "set_aside"
    events: tuple[Event, ...] = ()  # what LOG gives; nothing for a game that is set aside
    end: Ended | None = None
    ended: str | None = None  # in UTC, as ISO 8601


def games(
    db: sqlite3.Connection,
    game_id: int | None = None,
    name: str | None = None,
    unfinished: bool = False,
) -> Iterator[StoredGame]:
    """Yield the games, newest first.

    No read is open while the caller has one, which may be for as long as a person looks at a
    pager. An open read would keep the daemon from emptying its -wal file.
    """
    wanted = {"low": game_id or 0, "name": name, "unfinished": unfinished}
    reader, high = Reader(db), game_id or LAST_ID
    while True:
        with reader.snapshot():  # or a game that ends meanwhile would seem to be set aside
            page = list(_read_games(reader, db.execute(_QUERY, {**wanted, "high": high})))
        yield from page
        if len(page) < _PAGE:
            return
        high = page[-1].id - 1


def _read_games(reader: Reader, rows: sqlite3.Cursor) -> Iterator[StoredGame]:
    for number, *head, ended, set_aside in rows:
        code, terms, *seated = map(str, head)  # whatever damage has made of them
        game = StoredGame(number, code, (PlayerId(*seated[:2]), PlayerId(*seated[2:])))
        with suppress(Exception):  # so one game that can't be read hides no other
            game = game._replace(terms=codec.decode_terms(terms))
            if ended and (result := reader.result(number)):
                (start, events, end), ended = result.transcript, f"{ended.replace(' ', 'T')}Z"
                game = StoredGame(*game[:4], "finished", (start, *events, end), end, ended)
            elif not set_aside and (table := reader.table(number)):
                game = game._replace(state="playing", events=(table.start, *table.game.events))
        yield game


def count(db: sqlite3.Connection) -> tuple[int, int, int]:
    """Return how many games are in play, finished, and set aside."""
    [[tables, set_aside]] = db.execute("SELECT count(*), total(set_aside) FROM tables")
    [[finished]] = db.execute("SELECT count(*) FROM results")
    return tables - int(set_aside), finished, int(set_aside)
