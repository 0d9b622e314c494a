"""Help with a pencil game, from its guesses and answers as people note them."""

import re
from collections.abc import Sequence
from random import Random

from foxnet.games.foxhound import checks
from foxnet.games.foxhound.numbers import NOTHING, SOLVED, Clue, clash, fitting
from foxnet.house.budget import Budget
from foxnet.house.foxhound.expert import best_guess
from foxnet.phrase import Advice, Phrase
from foxnet.protocol.foxhound import parse_guess, parse_marks
from foxnet.refusal import Refusal, Solve

_BETWEEN = " \t\r\n=:,;"
_LONGEST = 40


def read(text: str) -> list[Clue]:
    """Read clues such as `12345 FHH 34589=hh 67012 -`. Raises `Refusal`."""
    lead, *words = re.split(r"([0-9]{3,})", text.upper())
    if lead.strip(_BETWEEN) or not words:
        raise Refusal(Solve.NO_GUESS)
    clues = []
    for digits, after in zip(words[::2], words[1::2], strict=True):
        guess, marks = _shortened(digits), _shortened(" ".join(after.strip(_BETWEEN).split()))
        if not marks:
            raise Refusal(Solve.NO_ANSWER, guess)
        try:
            checks.number(parse_guess(guess).number)
            clues.append(Clue(guess, parse_marks(marks.strip("- ") or NOTHING)))
        except Refusal as refusal:
            raise Refusal(Solve.BAD_CLUE, guess, marks, refusal.cause) from None
    return clues


def _shortened(text: str) -> str:
    """Cuts what is too long for a guess or an answer, so that it is refused in one short line."""
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}..."


def report(clues: Sequence[Clue], budget: Budget) -> list[Phrase]:
    if not (fits := fitting(clues)):
        return [Phrase(Advice.NONE_FITS, [(index + 1, clues[index]) for index in clash(clues)])]
    if len(fits) == 1:
        solved = any(clue.answer == SOLVED for clue in clues)
        return [Phrase(Advice.SOLVED if solved else Advice.ONE_FITS, *fits)]
    guess = best_guess(clues, budget, Random(0))
    return [Phrase(Advice.FITTING, fits), Phrase(Advice.NEXT_GUESS, guess, guess in fits)]
