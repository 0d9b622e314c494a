"""Proofs of who wins.

The attacker tries a few promising moves, and the defender every move, so a win that is found is
certain. `patience` is how many moves that drop nothing the attacker may still make; with more
of it, more moves are tried too. It is raised from 0 until one side's win is proved.

A proof is a tree of the attacker's moves. Each either drops a stone or uses up patience, so
following it can't go round in circles, and needs no further search.
"""

import marshal
from contextlib import suppress
from typing import NamedTuple

from foxnet.games.foxy.position import IDLE_LIMIT, Position, Vector
from foxnet.house.advice import Proof, Proved
from foxnet.house.budget import Budget, OutOfTime
from foxnet.house.foxy.drops import as_vector, drops

_PATIENCES = 16
_WIDTH = 3  # moves that an attacker with no patience tries
_HARMLESS_IDLE = IDLE_LIMIT - 2 * _PATIENCES  # from here no patience can reach the draw
_KEPT_POSITIONS = 400_000  # about 70 MB, which only a search of many seconds fills

_Key = tuple[int, int, int, int, int]

# Where the attacker goes, then a win against each of the defender's moves, in the order of
# `drops`. An empty one means that the biggest drop empties the tube.
_Win = tuple[int, "_Replies"] | tuple[()]
_Replies = tuple[_Win, ...]


class Verdict(NamedTuple):
    proved: Proved | None  # for the tube on move
    move: Vector | None = None  # the one that wins
    replies: _Replies = ()  # the winner's, to each move that the loser can make next

    def proof(self, position: Position, earlier: Proof | None = None) -> Proof:
        return Proof(position, self.move, marshal.dumps(self.replies), earlier)


def follow(kept: Proof | None, position: Position) -> Proof | None:
    """Read the proof for this position off one that was kept, if that covers it."""
    proof = kept and kept.covering(position)
    if not proof or proof.position == position:
        return proof
    before = proof.after
    defences = [before.play(as_vector(before, target)) for _, target, _ in drops(*before[:3])]
    win = marshal.loads(proof.replies)[defences.index(position)]
    return _winning(position, win).proof(position, proof)


def _winning(position: Position, win: _Win) -> Verdict:
    target, replies = win or (drops(*position[:3])[0][1], ())
    return Verdict("WIN", as_vector(position, target), replies)


class Prover:
    """Proves wins. It remembers its results, so later questions about one game cost less."""

    def __init__(self) -> None:
        self._won: dict[_Key, tuple[int, _Win]] = {}  # the patience that it took, and the win
        self._failed: dict[_Key, int] = {}  # the most patience that was not enough

    def verdict(self, position: Position, budget: Budget) -> Verdict:
        if position.lost or position.drawn:
            return Verdict("LOSS" if position.lost else None)
        with suppress(OutOfTime):
            for patience in range(_PATIENCES):
                if (win := self._attack(*position, patience, budget)) is not None:
                    return _winning(position, win)
                if replies := self._refute(*position, patience, budget):
                    return Verdict("LOSS", None, replies)
        return Verdict(None)

    def _attack(
        self, free: int, me: int, you: int, mine: int, yours: int, idle: int,
        patience: int, budget: Budget,
    ) -> _Win | None:  # fmt: skip
        """Find a win for the attacker, who is on move."""
        moves = drops(free, me, you)
        if moves[0][0] >= mine:
            return ()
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
            stones = mine - count
            if replies := self._refute(rest, you, target, yours, stones, waited, left, budget):
                self._won[key] = (patience, win := (target, replies))
                return win
        self._failed[key] = patience
        return None

    def _refute(
        self, free: int, me: int, you: int, mine: int, yours: int, idle: int,
        patience: int, budget: Budget,
    ) -> _Replies | None:  # fmt: skip
        """Find a win against every move of the defender, who is on move."""
        replies = []
        for count, target, filled in drops(free, me, you):
            waited = 0 if count else idle + 1
            if count >= mine or waited >= IDLE_LIMIT:
                return None
            rest = free ^ filled
            win = self._attack(rest, you, target, yours, mine - count, waited, patience, budget)
            if win is None:
                return None
            replies.append(win)
        return tuple(replies)
