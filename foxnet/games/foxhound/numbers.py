"""Numbers and answers: scoring a guess, and which secrets fit a set of clues."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import permutations
from random import Random
from typing import NamedTuple

DIGITS = "0123456789"
PLACES = 5
SECRETS = 30_240
SOLVED = "F" * PLACES
NOTHING = "-"


class Clue(NamedTuple):
    guess: str
    answer: str


@lru_cache(maxsize=64)  # so that all games share one copy of each
def spell(foxes: int, hounds: int) -> str:
    """Write an answer. Foxes come first, so that the order gives nothing away."""
    return "F" * foxes + "H" * hounds or NOTHING


def score(secret: str, guess: str) -> str:
    foxes = hounds = 0
    for place, digit in enumerate(guess):
        if digit in secret:
            if digit == secret[place]:
                foxes += 1
            else:
                hounds += 1
    return spell(foxes, hounds)


def deal(dice: Random) -> str:
    return "".join(dice.sample(DIGITS, PLACES))


def count_fitting(clues: Iterable[Clue]) -> int:
    return _fitting_set(clues).bit_count()


def fitting(clues: Iterable[Clue]) -> list[str]:
    """Return the secrets that would have given all these answers, in numeric order."""
    return _listed(_fitting_set(clues))


def likeliest(clues: Sequence[Clue]) -> list[str]:
    """Return the secrets that fit or, if none does, that contradict the fewest answers.

    None of them has been guessed: whichever answer is wrong, asking again teaches nothing.
    """
    misfits, untried = [_ALL ^ _fitting_set([clue]) for clue in clues], _ALL
    for clue in clues:
        untried &= ~_fitting_set([Clue(clue.guess, SOLVED)])
    by_misfits = (untried & _in_exactly(count, misfits) for count in range(len(clues) + 1))
    return _listed(next(filter(None, by_misfits)))


def clash(clues: Sequence[Clue]) -> list[int]:
    """Return the indexes of some clues that contradict each other, with none to spare.

    The list is empty if a secret fits all the clues.
    """
    sets = [_fitting_set([clue]) for clue in clues]
    later = [_ALL]  # later[k]: the secrets that fit the last k clues
    for fits in reversed(sets):
        later.append(later[-1] & fits)
    if later.pop():
        return []
    needed, kept = [], _ALL
    for index, fits in enumerate(sets):
        if kept & later.pop():
            needed.append(index)
            kept &= fits
    return needed


# A set of secrets is an integer with one bit for each, in numeric order. A clue then costs
# some fifty operations on 4 KiB integers, so nothing need be kept between one answer and the next.

_ALL = (1 << SECRETS) - 1


def _fitting_set(clues: Iterable[Clue]) -> int:
    fits = _ALL
    for guess, answer in clues:
        in_place = [_holding(digit)[place] for place, digit in enumerate(guess)]
        anywhere = [_holding(digit)[PLACES] for digit in guess]
        fits &= _in_exactly(answer.count("F"), in_place)
        fits &= _in_exactly(len(answer.strip(NOTHING)), anywhere)
    return fits


def _listed(members: int) -> list[str]:
    bits = reversed(f"{members:0{SECRETS}b}")
    secrets = permutations(DIGITS, PLACES)
    return ["".join(secret) for secret, bit in zip(secrets, bits, strict=True) if bit == "1"]


@cache
def _holding(digit: str) -> list[int]:
    """Return the sets of secrets with this digit in each place, and last in any place."""
    flags = str.maketrans({other: str(int(other == digit)) for other in DIGITS})
    sets = [int(column.translate(flags), 2) for column in _columns()]
    return [*sets, sum(sets)]


@cache
def _columns() -> list[str]:
    """Return a string for each place, with its digit in every secret, the highest first."""
    digits = "".join(map("".join, permutations(reversed(DIGITS), PLACES)))
    return [digits[place::PLACES] for place in range(PLACES)]


def _in_exactly(count: int, sets: Iterable[int]) -> int:
    """Return the set of secrets that are in exactly `count` of these sets."""
    at_least = [_ALL] + [0] * (count + 1)
    for members in sets:
        for k in range(count + 1, 0, -1):
            at_least[k] |= at_least[k - 1] & members
    return at_least[count] ^ at_least[count + 1]
