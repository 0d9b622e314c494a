"""Tournaments by id. Those that are not over stay in memory."""

import math
from collections.abc import Container, Iterator, Sequence

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.model.tournament import OVER, Tournament
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store
from foxnet.lobby.state.timers import Timers


class Tournaments:
    def __init__(self, journal: Journal, store: Store, timers: Timers) -> None:
        self._store, self._timers = store, timers
        self.rows: Rows[int, Tournament] = Rows(journal, store.tournament)
        self.live: UndoDict[int, Tournament] = UndoDict(journal)
        self.stale: UndoDict[int, None] = UndoDict(journal)  # to be advanced in this batch
        for tournament in store.live_tournaments():
            self._index(tournament)

    def __iter__(self) -> Iterator[Tournament]:
        return iter(sorted(self.live.values()))

    def get(self, number: int) -> Tournament | None:
        return self.live.get(number) or self.rows.get(number)

    def put(self, tournament: Tournament) -> None:
        if tournament != self.live.get(tournament.id):
            self.rows.put(tournament.id, tournament)
            self._index(tournament)

    def of(self, player: PlayerId) -> list[Tournament]:
        """Return the live tournaments that a player organises or is in."""
        return [each for each in self.live.values() if player in each.members]

    def with_games(self, game_ids: Container[int]) -> list[int]:
        """Return the ids of the live tournaments to which any of these games belongs."""
        return [
            tournament.id
            for tournament in self.live.values()
            if any(pairing.game_id in game_ids for pairing in tournament.pairings)
        ]

    def count_outside(self, seats: Sequence[Seat]) -> int:
        """Count the seats in no tournament's game. Only those count to a player's limit (23.5)."""
        if not seats:
            return 0
        game_ids = {pairing.game_id for each in self.live.values() for pairing in each.pairings}
        return sum(seat.game_id not in game_ids for seat in seats)

    def note(self, player: PlayerId) -> None:
        """Have a player's tournaments advanced, since the player has arrived or ended a game."""
        for tournament in self.live.values():
            if tournament.pairings and tournament.entry_of(player):
                self.stale[tournament.id] = None

    def _index(self, tournament: Tournament) -> None:
        if is_over := tournament.phase == OVER:
            self.live.pop(tournament.id, None)
        else:
            self.live[tournament.id] = tournament
        self._timers.set(tournament.id, math.inf if is_over else tournament.lapses_s)
