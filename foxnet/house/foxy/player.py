"""Foxy at three levels. Level 3 plays what the coach would advise."""

from random import Random

from foxnet.games.foxy.position import Move, Position
from foxnet.games.foxy.view import View
from foxnet.house.advice import Hint
from foxnet.house.budget import Budget
from foxnet.house.foxy import opening
from foxnet.house.foxy.lookahead import values
from foxnet.house.foxy.proof import Prover

_PLIES = {1: 1, 2: 4}
_WHIM_STONES = {1: 2.0, 2: 0.1}  # how much worse than the best a chosen move may look


def move(view: View, level: int, seed: int, budget: Budget) -> str:
    dice = Random(f"{seed} {view.due} {view.position}")
    if level == 3:
        return hint(view, budget, dice).command
    if view.position is None:
        return dice.choice(opening.choices(view, dice)).command
    if view.opening and level == 2:
        return opening.by_evenness(opening.choices(view, dice), budget)[0].command
    worth = values(view.position, budget, _PLIES[level])
    best = max(worth, key=lambda move: worth[move] + dice.uniform(0, _WHIM_STONES[level]))
    return "SWAP" if view.due == "SWAP" and worth[best] < 0 else str(best)


def hint(view: View, budget: Budget, dice: Random) -> Hint:
    position = view.position
    if position is None or view.opening:
        choice = opening.most_even(opening.choices(view, dice), budget)
        return Hint(choice.command, None, "keeps it even, as they pick a colour")
    prover = Prover()
    proved, winning = prover.verdict(position, budget.share(0.7))
    may_swap = view.due == "SWAP"
    if winning:
        return Hint(str(winning), "WIN", "wins, whatever they do")
    if proved and may_swap:
        return Hint("SWAP", "WIN", "yellow wins, whatever blue does")
    worth = values(position, budget.share(0.4))
    ranked = list(worth)
    if proved:
        return Hint(str(ranked[0]), "LOSS", "lost if they play well; this fights on")
    best = _first_not_lost(position, ranked, prover, budget)
    if may_swap and (best is None or worth[best] < 0):
        return Hint("SWAP", None, "yellow looks better; not proved")
    return Hint(str(best or ranked[0]), None, "looks best; not proved")


def _first_not_lost(
    position: Position, moves: list[Move], prover: Prover, budget: Budget
) -> Move | None:
    return next(
        (m for m in moves if prover.verdict(position.play(m), budget).proved != "WIN"), None
    )
