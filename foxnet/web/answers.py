"""Which earlier puzzles' answers may be shown, and what the page of one is drawn from.

A try is on the clues that a player last saw (22.4), so yesterday's puzzle can still add to a
streak. Any shuffle of it can be mapped onto any other. Its answer is therefore held back from
everybody for as long as one player can still solve it. An older puzzle adds to no streak.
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
    is_held = _can_be_solved(reader, today - 1)
    days = reader.puzzle_days(today - 1 if is_held else today, ANSWERS_SHOWN)[number - 1 :]
    held = {"is_held": is_held and number == 1}
    if not (days and (daily := reader.daily(days[0]))):
        return held | {"puzzle": None}
    puzzle = daily.puzzle.shuffled(Random(daily.seed))
    if player:
        solver = reader.solver(player) or Solver()
        puzzle = daily.shuffled_for(solver.shown_to(player))
    return held | {
        "titles": [_title(day, today) for day in days[:2]],
        "puzzle": puzzle,
        "is_own": bool(player),
        "steps": reasoning(puzzle),
        "solvers": daily.solvers,
    }


def _can_be_solved(reader: Reader, day: int) -> bool:
    return any(it.tries_left(day) and not it.attempt(day).solved for it in reader.shown(day))


def _title(day: int, today: int) -> str:
    date = datetime.fromtimestamp(day * DAY_S, UTC)
    return "Yesterday's answer" if day == today - 1 else f"The answer of {date.day} {date:%B}"
