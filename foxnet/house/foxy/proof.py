"""Proofs of who wins.

The attacker tries a few promising moves, and the defender every move, so a win that is found is
certain. `patience` is how many moves that drop nothing the attacker may still make; with more
of it, more moves are tried too. It is raised from 0 until one side's win is proved.

That order is what makes progress. The move that is played either drops a stone or leaves a win
that needs less patience, so a proved win can't go round in circles.
"""

from contextlib import suppress
from typing import NamedTuple

from foxnet.games.foxy.position import IDLE_LIMIT, Move, Position
from foxnet.house.advice import Proved
from foxnet.house.budget import Budget, OutOfTime
from foxnet.house.foxy.drops import as_move, drops

_PATIENCES = 16
_WIDTH = 3  # moves that an attacker with no patience tries
_HARMLESS_IDLE = IDLE_LIMIT - 2 * _PATIENCES  # from here no patience can reach the draw
_KEPT_POSITIONS = 400_000  # about 70 MB, which only a search of many seconds fills

_Key = tuple[int, int, int, int, int]


class Verdict(NamedTuple):
    proved: Proved | None  # for the tube on move
    move: Move | None = None  # the one that wins


class Prover:
    """Remembers what it has found, so that later questions about one game cost less."""

    def __init__(self) -> None:
        self._won: dict[_Key, tuple[int, int]] = {}  # with this patience, by going there
        self._failed: dict[_Key, int] = {}  # with this patience

    def verdict(self, position: Position, budget: Budget) -> Verdict:
        if position.lost or position.drawn:
            return Verdict("LOSS" if position.lost else None)
        with suppress(OutOfTime):
            for patience in range(_PATIENCES):
                if (target := self._attack(*position, patience, budget)) is not None:
                    return Verdict("WIN", as_move(position, target))
                if not self._holds(*position, patience, budget):
                    return Verdict("LOSS")
        return Verdict(None)

    def _attack(
        self, free: int, me: int, you: int, mine: int, yours: int, idle: int,
        patience: int, budget: Budget,
    ) -> int | None:  # fmt: skip
        """The square to which the attacker, on move, goes to win."""
        moves = drops(free, me, you)
        if moves[0][0] >= mine:
            return moves[0][1]
        key = (free, me, you, mine, max(idle, _HARMLESS_IDLE))
        if (won := self._won.get(key)) and won[0] <= patience:
            return won[1]
        if self._failed.get(key, -1) >= patience:
            return None
        budget.check()
        if len(self._won) + len(self._failed) > _KEPT_POSITIONS:
            self._won.clear()
            self._failed.clear()

        may_idle = patience and idle + 1 < IDLE_LIMIT
        tries = []
        for count, target, filled in moves:
            if not (count or may_idle):
                break
            rest = free ^ filled
            if (reply := drops(rest, you, target)[0][0]) < yours:
                promise = 4 * count - 3 * reply + 2 * drops(rest, target, you)[0][0]
                tries.append((promise, count, target, rest))
        tries.sort(reverse=True)
        for _, count, target, rest in tries[: _WIDTH + patience]:
            waited, left = (0, patience) if count else (idle + 1, patience - 1)
            if not self._holds(rest, you, target, yours, mine - count, waited, left, budget):
                self._won[key] = (patience, target)
                return target
        self._failed[key] = patience
        return None

    def _holds(
        self, free: int, me: int, you: int, mine: int, yours: int, idle: int,
        patience: int, budget: Budget,
    ) -> bool:  # fmt: skip
        """Whether the defender, on move, has a move against which no win is found."""
        for count, target, filled in drops(free, me, you):
            waited = 0 if count else idle + 1
            if count >= mine or waited >= IDLE_LIMIT:
                return True
            rest = free ^ filled
            if (
                self._attack(rest, you, target, yours, mine - count, waited, patience, budget)
                is None
            ):
                return True
        return False
