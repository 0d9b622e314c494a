"""Every number as a row of an array, so that thousands of guesses are weighed at once."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from foxnet.games.foxhound.numbers import DIGITS, PLACES, Clue

Numbers = NDArray[np.intp]  # each is an index into Space.names
Codes = NDArray[np.uint8]  # each is an answer: (places + 1) * foxes + hounds

# The mean guesses that good play needs to find one secret among so many, read off a grown tree.
_MEAN_GUESSES = {
    1: 1, 2: 1.5, 3: 1.70, 4: 1.83, 6: 1.98, 10: 2.14, 20: 2.41, 40: 2.69,
    100: 3.08, 300: 3.57, 1000: 4.08, 4000: 4.68, 30240: 5.68,
}  # fmt: skip
_BATCH_CELLS = 300_000
_FEW = 14  # among more secrets than this, hardly any guess tells them all apart


class Space:
    """All the numbers of one length, in numeric order."""

    def __init__(self, places: int) -> None:
        self.places = places
        self.names = ["".join(number) for number in permutations(DIGITS, places)]
        self.index = {name: index for index, name in enumerate(self.names)}
        self.all: Numbers = np.arange(len(self.names))
        text = np.frombuffer("".join(self.names).encode(), np.uint8)
        self._digits = (text - ord("0")).reshape(-1, places).T.astype(np.intp)
        # _worth[place, digit, number]: what that digit in that place adds to the code.
        fox = self._digits[:, None, :] == np.arange(len(DIGITS))[:, None]
        self._worth = np.ascontiguousarray(places * fox + fox.any(axis=0), np.uint8)
        self.solved = self.code("F" * places)
        sizes = np.arange(1, len(self.names) + 1)
        means = np.interp(np.log(sizes), np.log([*_MEAN_GUESSES]), [*_MEAN_GUESSES.values()])
        self._work = np.append(0, sizes * means)

    def code(self, answer: str) -> int:
        return (self.places + 1) * answer.count("F") + answer.count("H")

    def answers(self, rows: Numbers, columns: Numbers | None = None) -> Codes:
        """The answer between each of some numbers and each of others (by default, of all)."""
        worth = self._worth if columns is None else self._worth.take(columns, axis=2)
        digits = self._digits[:, rows]
        codes: Codes = worth[0].take(digits[0], axis=0)
        for place in range(1, self.places):
            codes += worth[place].take(digits[place], axis=0)
        return codes

    def answers_to(self, guess: str) -> Codes:
        """What every secret answers to one guess."""
        codes: Codes = self.answers(np.array([self.index[guess]]))[0]
        return codes

    def misfits(self, clues: Iterable[Clue]) -> NDArray[np.intp]:
        """For every number, how many of the clues speak against it."""
        count = np.zeros_like(self.all)
        for guess, answer in clues:
            count += self.answers_to(guess) != self.code(answer)
        return count

    def fitting(self, clues: Iterable[Clue]) -> Numbers:
        return np.flatnonzero(self.misfits(clues) == 0)

    def split(self, fits: Numbers, guess: int) -> dict[int, Numbers]:
        """The secrets that a guess leaves unsolved, by the code of their answer."""
        codes = self.answers(np.array([guess]), fits)[0]
        return {code: fits[codes == code] for code in set(codes.tolist()) - {self.solved}}

    def finisher(self, fits: Numbers) -> int | None:
        """A guess that may be right and tells the others apart, but for one pair at most.

        No guess can do better, so where there is one nothing need be searched.
        """
        if len(fits) > _FEW:
            return None
        kinds = [len(set(row)) for row in self.answers(fits, fits).tolist()]
        return int(fits[kinds.index(max(kinds))]) if max(kinds) >= len(fits) - 1 else None

    def work_left(self, answers: Codes) -> NDArray[np.float64]:
        """From answers[secret, guess]: about how many more guesses each leaves, in all."""
        guesses, codes = answers.shape[1], self.solved + 1
        cells = answers + codes * np.arange(guesses)
        sizes = np.bincount(cells.ravel(), minlength=guesses * codes).reshape(guesses, codes)
        work: NDArray[np.float64] = self._work[sizes[:, : self.solved]].sum(axis=1)
        return work

    def weigh(self, fits: Numbers, guesses: Numbers) -> Iterator[NDArray[np.float64]]:
        """The work that each guess leaves, in batches that fit the processor's cache."""
        batch = max(1, _BATCH_CELLS // max(len(fits), self.solved))
        for start in range(0, len(guesses), batch):
            yield self.work_left(self.answers(fits, guesses[start : start + batch]))


@cache
def space(places: int = PLACES) -> Space:
    return Space(places)
