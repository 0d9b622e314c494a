"""How people play: find the five digits, then their order.

Each method picks its next guess from the clues alone, and is given clues that some number fits.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from foxnet.games.foxhound.numbers import DIGITS, NOTHING, PLACES, Clue, deal, fitting

_BEGINNER_RECALLS = 2  # the latest clues, besides the one that is being built on


def beginner(clues: Sequence[Clue], dice: Random) -> str:
    """Change one digit of the best guess so far. With all five found, exchange two."""
    if not clues:
        return deal(dice)
    best = max(clues, key=lambda clue: (_hits(clue), _hits(clue) == PLACES and _foxes(clue)))
    recalled = [best, *clues[-_BEGINNER_RECALLS:]]
    if _hits(best) < PLACES:
        sets = _digit_sets(recalled)
        tries = [
            best.guess.replace(old, new)
            for old in best.guess
            for new in DIGITS
            if new not in best.guess and any(new in five and old not in five for five in sets)
        ]
    else:
        orders = fitting(clue for clue in recalled if _hits(clue) == PLACES)
        tries = [
            best.guess.translate(str.maketrans(one + two, two + one))
            for (here, one), (there, two) in combinations(enumerate(best.guess), 2)
            if any(_improves(order, here, there, one, two) for order in orders)
        ]
    tried = {clue.guess for clue in clues}
    return dice.choice([guess for guess in tries if guess not in tried] or fitting(clues))


def experienced(clues: Sequence[Clue], dice: Random) -> str:
    """Try only digits that fit every count of hits. Heed the Foxes once all five are found."""
    if complete := [clue for clue in clues if _hits(clue) == PLACES]:
        return dice.choice(fitting(complete))
    return "".join(dice.sample(dice.choice(_digit_sets(clues)), PLACES))


def _improves(order: str, here: int, there: int, one: str, two: str) -> bool:
    """Whether the exchange would put a digit in its place, if this order were the secret."""
    return order[here] == two or order[there] == one


def _digit_sets(clues: Sequence[Clue]) -> list[tuple[str, ...]]:
    """Return the sets of five digits that fit each clue's count of marks."""
    sets = list(combinations(DIGITS, PLACES))
    for clue in clues:
        guessed, hits = set(clue.guess), _hits(clue)
        sets = [five for five in sets if len(guessed.intersection(five)) == hits]
    return sets


def _hits(clue: Clue) -> int:
    return len(clue.answer.strip(NOTHING))


def _foxes(clue: Clue) -> int:
    return clue.answer.count("F")
