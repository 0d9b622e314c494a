"""The puzzle of a day, and how a player has fared with puzzles."""

from random import Random
from typing import NamedTuple

from foxnet.games.common import HOUR_S
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.lobby.model.player import PlayerId

DAY_S = 24 * HOUR_S
TRIES = 3
GRACE_S = HOUR_S  # after midnight, for yesterday's solution
DRIFT_S = 600  # between the date and the uptime, past which the date is taken to have jumped


class Moment(NamedTuple):
    """By the system's date, which may jump, and by the uptime, which can't."""

    utc_s: float  # since 1970
    uptime_s: float

    @property
    def day(self) -> int:
        return int(self.utc_s // DAY_S)


class Daily(NamedTuple):
    puzzle: Puzzle
    seed: int  # as secret as the solution
    solvers: int = 0

    def shuffled_for(self, player: PlayerId) -> Puzzle:
        return self.puzzle.shuffled(Random(f"{self.seed} {player.name} {player.side}"))


class Solver(NamedTuple):
    day: int | None = None  # of their latest try
    tries: int = 0  # on that day
    solved_day: int | None = None  # the rest is about the latest puzzle that they solved
    place: int = 0  # among its solvers
    streak: int = 0
    solved_utc_s: float = 0.0
    solved_uptime_s: float = 0.0

    def tries_left(self, day: int) -> int:
        return TRIES - self.tries if day == self.day else TRIES

    def after_try(self, day: int) -> "Solver":
        return self._replace(day=day, tries=TRIES - self.tries_left(day) + 1)

    def after_solving(self, day: int, place: int, now: Moment) -> "Solver":
        return Solver(self.day, self.tries, day, place, self.streak_on(day, now) + 1, *now)

    def streak_on(self, day: int, now: Moment) -> int:
        """A day without a solution ends it.

        If the date has jumped since the last one, or the daemon has been off, then only uptime
        can show that a day was missed: solutions on successive days are at most two days apart.
        """
        if self.solved_day is None:
            return 0
        uptime_s = now.uptime_s - self.solved_uptime_s
        if abs(now.utc_s - self.solved_utc_s - uptime_s) < DRIFT_S:
            return self.streak if day <= self.solved_day + 1 else 0
        return self.streak if uptime_s < 2 * DAY_S + GRACE_S else 0
