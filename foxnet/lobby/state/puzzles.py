"""The puzzles by day, and their solvers."""

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.solver import Daily, Solver
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store


class Puzzles:
    def __init__(self, journal: Journal, store: Store) -> None:
        self._store = store
        self.days: Rows[int, Daily] = Rows(journal, store.daily, cached=2)  # today, yesterday
        self.solvers: Rows[PlayerId, Solver] = Rows(journal, store.solver)

    def solver(self, player: PlayerId) -> Solver:
        return self.solvers.get(player) or Solver()

    def solved_by(self, day: int, skip: int, count: int) -> list[tuple[PlayerId, Solver]]:
        """In the order of solving, as of the last commit."""
        return self._store.solved_by(day, skip, count)
