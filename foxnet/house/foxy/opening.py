"""Chooses the first player's three steps: the grey stones, the corner and the first move.

The other player then picks a colour, so the aim is a position in which neither is better.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from foxnet.games.common import Move
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.moves import ChooseCorner, Place, Slide
from foxnet.games.foxy.position import CORNERS, DEPRESSIONS, STONES, Position
from foxnet.house.budget import Budget, OutOfTime
from foxnet.house.foxy.lookahead import value
from foxnet.house.foxy.proof import Prover

_LAYOUTS = 4  # of grey stones, to choose among
_PLIES = 3
_FINALISTS = 8
# For each round of proofs, the share of the time left that each finalist gets.
_SHARES = (0.02, 0.03, 0.05, 0.08, 0.12, 0.2, 0.3, 0.5)


class Choice(NamedTuple):
    move: Move  # the step that is due now
    position: Position  # one that it can lead to, with blue on move and the colours to be picked


def choices(board: Board, dice: Random) -> list[Choice]:
    """Every way from here to the choice of colours, in random order."""
    if start := board.position:
        found = [Choice(Slide(*vector), start.play(vector)) for vector in start.moves()]
    elif board.grey:
        found = [Choice(ChooseCorner(c), p) for c in CORNERS for p in _openings(board.grey, c)]
    else:
        layouts = [tuple(sorted(dice.sample(DEPRESSIONS, STONES))) for _ in range(_LAYOUTS)]
        found = [Choice(Place(g), p) for g in layouts for c in CORNERS for p in _openings(g, c)]
    dice.shuffle(found)
    return found


def by_evenness(found: list[Choice], budget: Budget) -> list[Choice]:
    """Sort the choices, with those that look the most even first."""
    with suppress(OutOfTime):
        for plies in range(_PLIES + 1):
            leads = {choice: abs(value(choice.position, plies, budget)) for choice in found}
            found = sorted(found, key=leads.__getitem__)
    return found


def most_even(found: list[Choice], budget: Budget) -> Choice:
    """Of the choices that look even, pick the one in which a win is hardest to prove."""
    standing = by_evenness(found, budget.share(0.5))[:_FINALISTS]
    prover = Prover()
    for share in _SHARES:
        for choice in standing[::-1]:
            if len(standing) > 1 and prover.verdict(choice.position, budget.share(share)).proved:
                standing.remove(choice)
    return standing[0]


def _openings(grey: Iterable[int], corner: int) -> Iterator[Position]:
    """Yield the position after each first move."""
    start = Position.start(grey, corner)
    return map(start.play, start.moves())
