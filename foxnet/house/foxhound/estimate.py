"""Finds a good guess where the tree has none, by estimating the work that each guess leaves."""

import heapq
import math
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from random import Random

from foxnet.games.foxhound.numbers import DIGITS, PLACES, SECRETS, Clue, likeliest
from foxnet.house.budget import Budget

# The mean guesses that good play needs to find one secret among so many, read off the tree.
_MEAN_GUESSES = {
    0: 0, 1: 1, 2: 1.5, 3: 1.70, 4: 1.83, 6: 1.98, 10: 2.14, 20: 2.41, 40: 2.69,
    100: 3.08, 300: 3.57, 1000: 4.08, 4000: 4.68, SECRETS: 5.68,
}  # fmt: skip
_STARTS = 200  # numbers that fit, from which the search sets out
_MOST_GUESSES = 5000  # weighing more hardly ever finds a better one
_MOST_ANSWERS = 5_000_000  # secrets times guesses. Where secrets are many, most guesses are alike

# An answer's code is 1 for each digit that the secret has, and PLACES more for each fox.
_UNSOLVED = [PLACES * foxes + hits for hits in range(PLACES + 1) for foxes in range(hits + 1)][:-1]


class _Secrets:
    """Scores a guess against many secrets at once, in an integer that has a byte for each."""

    def __init__(self, secrets: Sequence[str]) -> None:
        joined = "".join(secrets).encode()
        self.count = len(secrets)
        self._codes: list[dict[str, int]] = [{} for _ in range(PLACES)]  # by place and digit
        for digit in DIGITS:
            flags = joined.translate(bytes(byte == ord(digit) for byte in range(256)))
            foxes = [int.from_bytes(flags[place::PLACES]) for place in range(PLACES)]
            for place, codes in enumerate(self._codes):
                codes[digit] = PLACES * foxes[place] + sum(foxes)

    def work_after(self, guess: str) -> float:
        """Estimate the guesses that are still needed after this one, summed over the secrets."""
        codes = sum(map(dict.__getitem__, self._codes, guess)).to_bytes(self.count)
        return sum(map(_work, map(codes.count, _UNSOLVED)))


def most_promising(clues: Sequence[Clue], budget: Budget) -> str:
    """Return the guess that promises to find the secret soonest, of those weighed in time.

    Good guesses resemble each other. So the search always goes on from the best guess that it has
    not yet varied, and has a good one early even on a slow machine.
    """
    fits = likeliest(clues)
    secrets, work = _Secrets(fits), dict[str, float]()
    unvaried: list[tuple[float, str]] = []
    most = min(_MOST_GUESSES, _MOST_ANSWERS // len(fits))
    guesses = Random(0).sample(fits, min(len(fits), _STARTS, most // 2))
    while True:
        for guess in guesses:
            work[guess] = secrets.work_after(guess)
            heapq.heappush(unvaried, (work[guess], guess))
        if len(work) >= most or budget.spent:
            return min(work, key=work.__getitem__)
        guesses = [each for each in _variations(heapq.heappop(unvaried)[1]) if each not in work]


def guesses_after(clues: Sequence[Clue], guess: str) -> float:
    """Estimate the guesses that are still needed after this one, on average."""
    secrets = _Secrets(likeliest(clues))
    return secrets.work_after(guess) / secrets.count


def _variations(guess: str) -> Iterator[str]:
    """Yield the guess with one digit changed, or with two exchanged."""
    unused = [digit for digit in DIGITS if digit not in guess]
    yield from (guess.replace(old, new) for old in guess for new in unused)
    for one, other in combinations(guess, 2):
        yield guess.translate({ord(one): other, ord(other): one})


@cache
def _work(secrets: int) -> float:
    """Estimate the guesses that it takes to find each of so many secrets, summed over them."""
    if secrets in _MEAN_GUESSES:
        return secrets * _MEAN_GUESSES[secrets]
    sizes = list(_MEAN_GUESSES)
    above = bisect(sizes, secrets)
    low, high = sizes[above - 1 : above + 1]
    share = math.log(secrets / low, high / low)
    return secrets * (_MEAN_GUESSES[low] * (1 - share) + _MEAN_GUESSES[high] * share)
