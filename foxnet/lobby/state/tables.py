"""Games by id. A game is loaded when it is wanted: only its id and timer stay in memory."""

import math
from collections.abc import Iterator

from foxnet.games.common import GameStep, Started
from foxnet.games.game import View
from foxnet.house.advice import Proof
from foxnet.lobby.model.clock import Clock
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Result, Seat, Table
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Damaged, Store
from foxnet.lobby.state.timers import Timers
from foxnet.phrase import Logged, Phrase


class Tables:
    def __init__(
        self, journal: Journal, store: Store, uptime: Timers, accounts: Accounts, effects: Effects
    ) -> None:
        self._journal, self._store, self._uptime = journal, store, uptime
        self._accounts, self._effects = accounts, effects
        self.rows: Rows[int, Table] = Rows(journal, store.table)
        self.results: Rows[int, Result] = Rows(journal, store.result)
        self.set_aside: Rows[int, bool] = Rows(journal)
        self.merged: Rows[PlayerId, PlayerId] = Rows(journal)  # whose results pass to whom
        # What the house has proved of each game and seat. It is only a cache.
        self.proved: dict[tuple[int, int], Proof | None] = {}
        self._timed: UndoDict[int, bool] = UndoDict(journal)  # for each game in play
        for game_id, wake_s, timed in store.in_play():
            self._timed[game_id] = timed
            uptime.set(game_id, wake_s)
            journal.commit()

    def __contains__(self, game_id: int | None) -> bool:
        return game_id in self._timed

    def __iter__(self) -> Iterator[int]:
        return iter(self._timed)

    def __len__(self) -> int:
        return len(self._timed)

    def any_timed(self) -> bool:
        return any(self._timed.values())

    def get(self, game_id: int | None) -> Table | None:
        """Return a game in play. One that can't be read is set aside."""
        if game_id is None or game_id not in self._timed:
            return None
        try:
            return self.rows.get(game_id)
        except Damaged as error:
            self._effects.log(Phrase(Logged.GAME_SET_ASIDE, game_id, error))
            with self._journal.deferring():
                self.set_aside.put(game_id, True)
            self._remove(game_id)
            return None

    def result(self, game_id: int | None) -> Result | None:
        if not (result := self.results.get(game_id or 0)):
            return None
        first, second = (self.merged.peek(each) or each for each in result.players)
        return result._replace(players=(first, second))

    def last_played(self, player: PlayerId) -> int:
        """Return the highest id of the games that have ended under a player's name, or 0."""
        unsaved = (n for n, it in self.results.unsaved().items() if it and player in it.players)
        return max((*self._store.played(player, 0, 1), *unsaved), default=0)

    def start_of(self, game_id: int) -> Started | None:
        """Return the opening of a game in play, without loading the game."""
        return table.start if (table := self.rows.peek(game_id)) else self._store.start(game_id)

    def table_of(self, seat: Seat) -> Table:
        table = self.rows.get(seat.game_id)
        assert table
        return table

    def seated(self, player: PlayerId | None) -> Seat | None:
        """Return the seat that bare commands mean on the player's link."""
        if player and (table := self.get(self._accounts[player].sitting)):
            return table.seat_of(player.name)
        return None

    def seat_in(self, player: PlayerId, game_id: int | None) -> Seat | None:
        table = self.get(game_id) if game_id in self._accounts[player].games else None
        return table.seat_of(player.name) if table else None

    def seats_of(self, player: PlayerId) -> list[Seat]:
        tables = map(self.get, self._accounts[player].games)
        return [table.seat_of(player.name) for table in tables if table]

    def step(self, seat: Seat | None) -> GameStep:
        if not seat:
            return None, None
        game = self.table_of(seat).game
        return game.code, game.due(seat.number)

    def step_in(self, player: PlayerId | None, game_id: int | None) -> GameStep:
        return self.step(player and self.seat_in(player, game_id))

    def view(self, seat: Seat | None, private: bool) -> View | None:
        return seat and self.table_of(seat).view(seat, private)

    def open(self, table: Table) -> None:
        self._timed[table.id] = bool(table.terms.step_s)
        self.put(table)

    def put(self, table: Table) -> None:
        self.rows.put(table.id, table)
        self._uptime.set(table.id, table.wake_s)

    def put_seat(self, seat: Seat) -> None:
        if (table := self.table_of(seat)).seats[seat.number] != seat:
            self.put(table.with_seat(seat))

    def set_clock(self, seat: Seat, clock: Clock) -> Seat:
        self.put_seat(seat := seat.with_clock(clock))
        return seat

    def join(self, player: PlayerId, game_id: int) -> None:
        account = self._accounts[player]
        games = (*(each for each in account.games if each in self), game_id)
        self._accounts[player] = account._replace(games=games)

    def sit(self, player: PlayerId, game_id: int | None) -> None:
        self._accounts[player] = self._accounts[player]._replace(sitting=game_id, moved_on=())

    def close(self, result: Result) -> None:
        game_id = result.transcript.start.id
        self.rows.put(game_id, None)
        self.results.put(game_id, result)
        self._remove(game_id)

    def _remove(self, game_id: int) -> None:
        del self._timed[game_id]
        self._uptime.set(game_id, math.inf)
        for number in (0, 1):
            self.proved.pop((game_id, number), None)
