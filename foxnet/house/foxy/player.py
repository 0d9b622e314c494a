"""Foxy at three levels. Level 3 plays what the coach would advise."""

from random import Random

from foxnet.games.common import Move
from foxnet.games.foxy.board import FoxyView
from foxnet.games.foxy.moves import Slide, Swap
from foxnet.games.foxy.position import Position, Vector
from foxnet.house.advice import Hint, HouseMove, Proof
from foxnet.house.budget import Budget
from foxnet.house.foxy import opening
from foxnet.house.foxy.drops import drops
from foxnet.house.foxy.lookahead import values
from foxnet.house.foxy.proof import Prover, follow
from foxnet.phrase import Advice, Phrase

_LEVEL_2_PLIES = 4
_WHIM_STONES = 1.5  # how much less than the most level 1 may drop
_TEMPTING_STONES = 3  # level 1 swaps after a first move that drops so many


def move(
    view: FoxyView, level: int, seed: int, budget: Budget, proof: Proof | None = None
) -> HouseMove:
    dice = Random(f"{seed} {view.due} {view.board.position}")
    if level < 3:
        return HouseMove(_lower_level(view, level, budget, dice))
    advice = hint(view, budget, dice, proof)
    return HouseMove(advice.move, advice.proof)


def _lower_level(view: FoxyView, level: int, budget: Budget, dice: Random) -> Move:
    if view.board.position is None:
        return dice.choice(opening.choices(view.board, dice)).move
    if level == 1:
        return _hasty(view.board.position, view.due == "SWAP", dice)
    if not view.board.slides:
        return opening.by_evenness(opening.choices(view.board, dice), budget)[0].move
    best, worth = next(iter(values(view.board.position, budget, _LEVEL_2_PLIES).items()))
    return Swap() if view.due == "SWAP" and worth < 0 else Slide(*best)


def _hasty(position: Position, may_swap: bool, dice: Random) -> Move:
    """Play at level 1: drop many stones, or head for a free depression, and ignore the reply."""
    if may_swap and position.mover_stones - position.other_stones >= _TEMPTING_STONES:
        return Swap()

    def appeal(move: Vector) -> tuple[bool, float]:
        after = position.play(move)
        if dropped := position.mover_stones - after.other_stones:
            return after.lost, dropped + dice.uniform(0, _WHIM_STONES)
        sees_hole = drops(after.free, after.other, after.mover)[0][0] > 0
        return False, dice.random() - (0 if sees_hole else 1)

    return Slide(*max(position.moves(), key=appeal))


def hint(view: FoxyView, budget: Budget, dice: Random, proof: Proof | None = None) -> Hint:
    position = view.board.position
    if position is None or not view.board.slides:
        choice = opening.most_even(opening.choices(view.board, dice), budget)
        return Hint(choice.move, None, Phrase(Advice.EVEN))
    prover, may_swap = Prover(), view.due == "SWAP"
    proof = follow(proof, position)
    if not proof and (verdict := prover.verdict(position, budget.share(0.7))).proved:
        proof = verdict.proof(position)
    if proof and proof.move:
        return Hint(Slide(*proof.move), "WIN", Phrase(Advice.WINS), proof)
    if proof and may_swap:
        return Hint(Swap(), "WIN", Phrase(Advice.SWAP_WINS), proof)
    worth = values(position, budget.share(0.4))
    boldest = next(iter(worth))
    if proof:
        return Hint(Slide(*boldest), "LOSS", Phrase(Advice.LOST))
    unrefuted = (m for m in worth if prover.verdict(position.play(m), budget).proved != "WIN")
    best = next(unrefuted, None)
    if may_swap and (best is None or worth[best] < 0):
        return Hint(Swap(), None, Phrase(Advice.SWAP_LOOKS_BEST))
    return Hint(Slide(*(best or boldest)), None, Phrase(Advice.LOOKS_BEST))
