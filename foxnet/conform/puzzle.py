"""Solves a puzzle by trying every number. It shares no scoring code with the server."""

import operator
import re
from collections.abc import Sequence
from itertools import permutations

from foxnet.conform.link import Mismatch

_CLUE = re.compile(r"CLUE ([0-9]{5}) (-|F+H*|H+)(?: |$)")


def solve(lines: Sequence[str]) -> str:
    """Return the one number that fits the CLUE lines.

    Raises `Mismatch` unless there are three to six clues, all needed, and one solution (22.1,
    22.2).
    """
    clues = [(found[1], found[2]) for found in map(_CLUE.match, lines) if found]
    if not 3 <= len(clues) <= 6:
        raise Mismatch("three to six CLUE lines", str(len(clues)))
    numbers = list(map("".join, permutations("0123456789", 5)))
    fitting = [_fitting(numbers, *clue) for clue in clues]
    if len(solutions := set.intersection(*fitting)) != 1:
        raise Mismatch("exactly one number that fits", str(len(solutions)))
    for index, (guess, _) in enumerate(clues):
        if len(set.intersection(*fitting[:index], *fitting[index + 1 :])) == 1:
            raise Mismatch("no needless clue", f"the solution is plain without {guess}")
    return solutions.pop()


def _fitting(numbers: Sequence[str], guess: str, answer: str) -> set[str]:
    digits, hits, foxes = set(guess), len(answer.strip("-")), answer.count("F")
    with_hits = (each for each in numbers if len(digits.intersection(each)) == hits)
    return {each for each in with_hits if sum(map(operator.eq, each, guess)) == foxes}
