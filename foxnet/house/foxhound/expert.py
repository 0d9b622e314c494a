"""The best guess: from the tree while the game is on it, and else by weighing guesses."""

from collections.abc import Sequence
from random import Random

import numpy as np

from foxnet.games.foxhound.numbers import DIGITS, PLACES, Clue
from foxnet.house.budget import Budget
from foxnet.house.foxhound import tree
from foxnet.house.foxhound.space import Numbers, space

_MOST_CELLS = 20_000_000  # secrets times guesses. Where secrets are many, most guesses are alike
_LIKELY_FIRST = 500


class Disguise:
    """New names for the digits and a new order of places, which change no answer."""

    def __init__(self, seed: int) -> None:
        dice = Random(seed)
        self._digits = "".join(dice.sample(DIGITS, len(DIGITS)))
        self._places = dice.sample(range(PLACES), PLACES)

    def on(self, number: str) -> str:
        return "".join(self._digits[int(number[place])] for place in self._places)

    def off(self, number: str) -> str:
        places = map(self._places.index, range(PLACES))
        return "".join(str(self._digits.index(number[place])) for place in places)


def guess(clues: Sequence[Clue], seed: int, budget: Budget) -> str:
    """Level 3's guess. The tree is disguised anew in each game, so no secret is always slow."""
    disguise = Disguise(seed)
    plain = tuple(Clue(disguise.off(clue.guess), clue.answer) for clue in clues)
    return disguise.on(tree.shipped().get(plain) or advise(likeliest(plain), budget))


def likeliest(clues: Sequence[Clue]) -> Numbers:
    """The numbers that fit. If none does, those that the fewest answers speak against."""
    numbers = space()
    misfits = numbers.misfits(clues)
    # Whichever answer is wrong, asking again would teach nothing.
    misfits[[numbers.index[clue.guess] for clue in clues]] = len(clues) + 1
    return np.flatnonzero(misfits == misfits.min())


def advise(fits: Numbers, budget: Budget) -> str:
    """The guess that promises to find one of these secrets soonest."""
    numbers = space()
    if (finisher := numbers.finisher(fits)) is not None:
        return numbers.names[finisher]
    # Shuffled, so that however few there is time for, they are a fair sample.
    shuffled = np.random.default_rng(0).permutation
    guesses = np.concatenate([shuffled(fits)[:_LIKELY_FIRST], shuffled(numbers.all)])
    work = []
    for batch in numbers.weigh(fits, guesses[: _MOST_CELLS // len(fits)]):
        work.append(batch)
        if budget.spent:
            break
    return numbers.names[int(guesses[np.concatenate(work).argmin()])]
