"""A few clues that exactly one number fits."""

from random import Random
from typing import NamedTuple

from foxnet.games.foxhound.numbers import DIGITS, PLACES, Clue, score

# Within these limits, one APRS message holds the clues and says how to answer.
MAX_CLUES = 5
MAX_MARKS = 15


class Puzzle(NamedTuple):
    clues: tuple[Clue, ...]
    solution: str

    def contradicting(self, number: str) -> Clue | None:
        """Return the first clue that this number does not fit."""
        return next((each for each in self.clues if score(number, each.guess) != each.answer), None)

    def shuffled(self, dice: Random) -> "Puzzle":
        """Return the puzzle with its digits, places and clues shuffled. It is just as hard."""
        digits = dice.sample(DIGITS, len(DIGITS))
        places = dice.sample(range(PLACES), PLACES)

        def disguise(number: str) -> str:
            return "".join(digits[int(number[place])] for place in places)

        clues = [Clue(disguise(guess), answer) for guess, answer in self.clues]
        dice.shuffle(clues)
        return Puzzle(tuple(clues), disguise(self.solution))
