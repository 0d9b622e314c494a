"""What the page of an earlier puzzle's answer is drawn from.

A try is on the clues that a player last saw (22.4), so nobody is shown the answer to clues that
can still be tried. Anybody else sees a shuffle that no player had.
"""

from datetime import UTC, datetime
from random import Random
from typing import Any

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.solver import Solver
from foxnet.store.reader import Reader
from foxnet.units import DAY_S
from foxnet.web.reasoning import reasoning

ANSWERS_SHOWN = 7


def context(reader: Reader, today: int, number: int, player: PlayerId | None) -> dict[str, Any]:
    """Return an answer, with the clues that `player` had, if given. Number 1 is the latest."""
    days = reader.puzzle_days(today, ANSWERS_SHOWN)[number - 1 :]
    if not (days and (daily := reader.daily(day := days[0]))):
        return {"titles": [], "puzzle": None}
    titles, puzzle = (
        [_title(it, today) for it in days[:2]],
        daily.puzzle.shuffled(Random(daily.seed)),
    )
    if player:
        solver = reader.solver(player) or Solver()
        if solver.shown_day == day and solver.tries_left(day) and not solver.attempt(day).solved:
            return {"titles": titles, "puzzle": None}
        puzzle = daily.shuffled_for(solver.shown_to(player))
    return {
        "titles": titles,
        "puzzle": puzzle,
        "is_own": bool(player),
        "steps": reasoning(puzzle),
        "solvers": daily.solvers,
    }


def _title(day: int, today: int) -> str:
    date = datetime.fromtimestamp(day * DAY_S, UTC)
    return "Yesterday's answer" if day == today - 1 else f"The answer of {date.day} {date:%B}"
