"""Carrying out the sysop's orders on a database that no daemon has open."""

import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import SystemRandom

from foxnet.lobby.lobby import Lobby, Order
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.store import Damaged, StoreError
from foxnet.store import file, schema
from foxnet.store.file import CannotOpen
from foxnet.store.reader import Reader
from foxnet.store.writer import Writer


def is_in_play(db: sqlite3.Connection, game_id: int) -> bool:
    sql = "SELECT 1 FROM tables WHERE id = ? AND NOT set_aside"
    return bool(db.execute(sql, [game_id]).fetchall())


def not_in_play(game_id: int) -> str:
    return f"game {game_id} is not in play; foxnet games --unfinished lists those that are"


def call_off(path: Path, game_id: int) -> None:
    """End a game with no winner. Raises `CannotOpen`, which says why not, or `InUse`."""
    if not (version := file.inspect(path, thorough=False)):
        raise file.missing(path)
    if version < len(schema.STEPS):
        raise file.outdated()
    with file.explained(path), closing(file.lock(path)), closing(file.connect(path, "rw")) as db:
        if not is_in_play(db, game_id):
            raise CannotOpen(not_in_play(game_id))
        carry_out(db, [lambda admin: admin.end_game(game_id)])
        if is_in_play(db, game_id):
            raise CannotOpen(f"a fault has kept game {game_id} from ending")


def tie(db: sqlite3.Connection, player: PlayerId) -> str | None:
    """Return what keeps a player's name from being given out afresh. Nothing is written."""
    found = []
    try:
        lobby = Lobby(Policy(), Reader(db), SystemRandom(), utc_s=time.time)
        lobby.order(lambda admin: found.append(admin.registry.tie(player)))
        lobby.run(0)
    except (Damaged, StoreError) as error:
        raise CannotOpen(f"the players can't be loaded ({error})") from error
    if not found:
        raise CannotOpen(f"what {player.name} has can't be read")
    return found[0]


def carry_out(db: sqlite3.Connection, orders: Iterable[Order]) -> None:
    """Run a lobby with no links, for one batch an order. Its clocks stand still.

    A fault undoes its order, so the caller checks the effect.
    The caller holds the database's lock. Raises `CannotOpen`.
    """
    try:
        reader = Reader(db)
        lobby = Lobby(Policy(), reader, SystemRandom(), utc_s=time.time)
        writer = Writer(db, reader.run, reader.started_s)
        for order in orders:
            lobby.order(order)
            if changes := lobby.run(0):
                writer.write(changes)
            lobby.commit()
    except (Damaged, StoreError) as error:
        raise CannotOpen(f"the games can't be loaded or written ({error})") from error
