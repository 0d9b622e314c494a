"""The house: an opponent at three levels, and a coach. It knows only what a seat may know.

These three functions think, so the daemon calls them in worker processes. They keep nothing
about a game between calls. Fox and Hound needs numpy, and is imported late to keep that out of
the daemon's own process.
"""

from collections.abc import Sequence
from random import Random

from foxnet.games.foxhound.view import View as FoxhoundView
from foxnet.games.foxy.view import View as FoxyView
from foxnet.house.advice import Hint
from foxnet.house.budget import Budget
from foxnet.house.foxy import player as foxy_player
from foxnet.house.foxy import review as foxy_review

__all__ = ["Hint", "hint", "move", "review"]


def move(view: FoxhoundView | FoxyView, level: int, seed: int, budget_s: float) -> str:
    """The house's command, as it is typed. The seed stays the same for one whole game."""
    budget = Budget(budget_s)
    if isinstance(view, FoxyView):
        return foxy_player.move(view, level, seed, budget)
    from foxnet.house.foxhound import player

    return player.move(view, level, seed, budget)


def hint(view: FoxhoundView | FoxyView, budget_s: float) -> Hint:
    budget, dice = Budget(budget_s), Random()
    if isinstance(view, FoxyView):
        return foxy_player.hint(view, budget, dice)
    from foxnet.house.foxhound import player

    return player.hint(view, budget, dice)


def review(transcript: Sequence[str], budget_s: float) -> list[str]:
    """Lines for people, from a finished game's public events, GAME to END."""
    budget = Budget(budget_s)
    (_, _, game, first, second, *_), *events = filter(None, map(str.split, transcript))
    if game == "FOXY":
        return foxy_review.review((first, second), events, budget)
    from foxnet.house.foxhound import review

    return review.review((first, second), events, budget)
