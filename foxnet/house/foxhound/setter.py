"""Sets the puzzle of the day."""

from functools import lru_cache
from random import Random

from foxnet.games.foxhound.numbers import NOTHING, PLACES, Clue, count_fitting, deal, score
from foxnet.games.foxhound.puzzle import MAX_CLUES, MAX_MARKS, Puzzle
from foxnet.house.foxhound.deduction import deduce

CHANGES = 200  # that a search tries, before it starts again with another solution


@lru_cache(maxsize=1)  # all who ask while it is being set have the same seed
def set_puzzle(seed: int) -> Puzzle:
    """Make a puzzle that `deduce` solves, and in which every clue is needed."""
    dice = Random(seed)
    while True:
        solution = deal(dice)
        clues = _search(solution, dice)
        if clues and sum(len(clue.answer) for clue in clues) <= MAX_MARKS and _are_needed(clues):
            return Puzzle(tuple(clues), solution)


def _search(solution: str, dice: Random) -> list[Clue] | None:
    """Look for clues that `deduce` solves, by changing one at a time.

    A change is kept unless it leaves more boxes open.
    """
    clues = [_clue(solution, dice) for _ in range(MAX_CLUES)]
    left = deduce(clues).open_boxes
    for _ in range(CHANGES):
        if not left:
            return clues
        changed = clues.copy()
        changed[dice.randrange(len(clues))] = _clue(solution, dice)
        if (open_boxes := deduce(changed).open_boxes) <= left:
            clues, left = changed, open_boxes
    return None


def _clue(solution: str, dice: Random) -> Clue:
    """Draw a clue at random, but none that gives away all five digits."""
    while True:
        answer = score(solution, guess := deal(dice))
        if answer != NOTHING and len(answer) < PLACES:
            return Clue(guess, answer)


def _are_needed(clues: list[Clue]) -> bool:
    return all(count_fitting(set(clues) - {clue}) > 1 for clue in clues)
