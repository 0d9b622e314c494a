"""The puzzle of a day, and how a player has fared with puzzles."""

from math import inf
from random import Random
from typing import NamedTuple

from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.lobby.model.player import PlayerId
from foxnet.units import DAY_S, HOUR_S

TRIES = 3
DRIFT_S = 600  # between the date and the uptime, past which the date is taken to have jumped
DAYS_REMEMBERED = 60  # of those that a player has tried, in case the date comes back to one


class Moment(NamedTuple):
    """A time by the system's date, which may jump, and by the uptime, which can't."""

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
        return self.puzzle.shuffled(Random(f"{self.seed} {player.name} {player.home}"))


class Attempt(NamedTuple):
    """One player's tries at one day's puzzle."""

    day: int
    tries: int = 0
    solved: bool = False


class Solver(NamedTuple):
    attempts: tuple[Attempt, ...] = ()  # the latest last
    shown_day: int | None = None  # whose clues they last saw
    shown_as: str | None = None  # their id then, such as `ANN TCP`, which fixes the shuffle
    solved_day: int | None = None  # the rest is about the latest puzzle that they solved
    place: int = 0  # among its solvers
    streak: int = 0
    solved_utc_s: float = 0.0
    solved_uptime_s: float = 0.0

    def attempt(self, day: int) -> Attempt:
        return next((each for each in self.attempts if each.day == day), Attempt(day))

    def tries_left(self, day: int) -> int:
        return TRIES - self.attempt(day).tries

    def after_showing(self, day: int, player: PlayerId) -> "Solver":
        return self._replace(shown_day=day, shown_as=f"{player.name} {player.home}")

    def shown_to(self, player: PlayerId) -> PlayerId:
        """Return the id that the player had when they last saw clues.

        Those clues stay theirs if they join a callsign, or if their node takes another name.
        """
        return PlayerId(*self.shown_as.split()) if self.shown_as else player

    def with_attempt(self, attempt: Attempt) -> "Solver":
        others = (each for each in self.attempts if each.day != attempt.day)
        return self._replace(attempts=(*others, attempt)[-DAYS_REMEMBERED:])

    def after_solving(self, day: int, place: int, now: Moment) -> "Solver":
        solver = self.with_attempt(self.attempt(day)._replace(solved=True))
        streak = self.streak_on(day, now) + 1
        return Solver(solver.attempts, self.shown_day, self.shown_as, day, place, streak, *now)

    def streak_on(self, day: int, now: Moment) -> int:
        """Return the days in a row with a solution, up to `day` or the day before it.

        If the date has jumped since the last one, or the daemon has been off, then only uptime
        can show that a day was missed: solutions on successive days are at most two days apart.
        """
        if self.solved_day is None:
            return 0
        uptime_s = now.uptime_s - self.solved_uptime_s
        if abs(now.utc_s - self.solved_utc_s - uptime_s) < DRIFT_S:
            return self.streak if day <= self.solved_day + 1 else 0
        return self.streak if uptime_s < 2 * DAY_S + HOUR_S else 0

    def merged(self, other: "Solver", now: Moment) -> "Solver":
        """Return two records as one, with the longer streak and the later solution and clues."""
        best = max(self, other, key=lambda each: each.streak_on(now.day, now))
        latest = max(best, self, other, key=lambda each: _order(each.solved_day))
        shown = max(self, other, key=lambda each: _order(each.shown_day))
        streak = best.streak_on(now.day, now)
        solver = latest._replace(
            streak=max(latest.streak, streak and streak + (latest is not best)),
            shown_day=shown.shown_day,
            shown_as=shown.shown_as,
        )
        for day, tries, solved in sorted(self.attempts + other.attempts):
            solver = solver.with_attempt(Attempt(day, tries, solved or solver.attempt(day).solved))
        return solver


def _order(day: int | None) -> float:
    """Any day is later than none, even day 0, on which a machine with no clock begins."""
    return -inf if day is None else day
