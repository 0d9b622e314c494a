"""The house: an opponent at three levels, and a coach. It knows only what a seat may know."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from foxnet.games.foxhound import numbers
from foxnet.games.foxhound.view import View as FoxhoundView
from foxnet.games.foxy.view import View as FoxyView


class Hint(NamedTuple):
    command: str
    proved: Literal["WIN", "LOSS"] | None
    reason: str


def move(view: FoxhoundView | FoxyView, level: int, seed: int, budget_s: float) -> str:
    if view.due in ("S", "P", "INSIST"):
        return view.due
    if isinstance(view, FoxyView):
        position = view.position
        if position is None:
            return "D a1"
        return str(min(position.moves(), key=lambda move: position.play(move).other_stones))
    if view.due == "R" and view.secret and view.asked:
        return f"R {numbers.score(view.secret, view.asked)}"
    if view.due == "ADMIT" and view.secret:
        right = all(numbers.score(view.secret, guess) == answer for guess, answer in view.given)
        return "DENY" if right else "ADMIT"
    dice = Random(f"{seed} {len(view.clues)}")
    if fits := numbers.fitting(view.clues):
        return f"G {dice.choice(fits)}"
    return "FOUL" if view.may_foul else f"G {numbers.deal(dice)}"


def hint(view: FoxhoundView | FoxyView, budget_s: float) -> Hint:
    return Hint(move(view, 3, 0, budget_s), None, "a fair move")


def review(transcript: Sequence[str], budget_s: float) -> list[str]:
    return [line[:38] for line in transcript if line.startswith("END ")]
