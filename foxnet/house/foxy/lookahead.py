"""Judges a position that has no proof, by an alpha-beta search that counts stones."""

import math
from contextlib import suppress

from foxnet.games.foxy.position import IDLE_LIMIT, Position, Vector
from foxnet.house.budget import Budget, OutOfTime
from foxnet.house.foxy.drops import drops

_MOST_PLIES = 8
_WON = 100  # in stones, as all values are
_ON_MOVE = 0.6  # what having the move is worth. With it, odd and even depths agree in the opening


def value(position: Position, plies: int, budget: Budget) -> float:
    """Return how far the tube on move is ahead. Raises `OutOfTime`, unless `plies` is 0."""
    return _search(*position, plies, -math.inf, math.inf, budget)


def values(position: Position, budget: Budget, plies: int = _MOST_PLIES) -> dict[Vector, float]:
    """Return each move's worth, the best first, at `plies` or as deep as there is time for."""
    after = {move: position.play(move) for move in position.moves()}
    found: dict[Vector, float] = {}
    with suppress(OutOfTime):
        for deeper in range(plies):
            found = {move: -value(child, deeper, budget) for move, child in after.items()}
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def _search(
    free: int, me: int, you: int, mine: int, yours: int, idle: int,
    plies: int, floor: float, ceiling: float, budget: Budget,
) -> float:  # fmt: skip
    # Adding the plies that are left makes an early win worth more than a late one.
    if not yours:
        return -_WON - plies - 1
    if idle >= IDLE_LIMIT:
        return 0
    moves = drops(free, me, you)
    if moves[0][0] >= mine:
        return _WON + plies
    if not plies:
        # Stones dropped, and a part of those that each tube could drop next.
        return yours - mine + _ON_MOVE + 0.75 * moves[0][0] - 0.5 * drops(free, you, me)[0][0]
    budget.check()
    for count, target, filled in moves:
        child = (free ^ filled, you, target, yours, mine - count, 0 if count else idle + 1)
        floor = max(floor, -_search(*child, plies - 1, -ceiling, -floor, budget))
        if floor >= ceiling:
            break
    return floor
