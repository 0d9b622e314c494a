"""The search that makes level 3's tree: `python -m foxnet.house.foxhound.grow > tree.txt`.

At each node the most promising guesses are played out to the end by a narrower search of the
same kind. The best is kept, and each of its answers gets the full width in turn.
"""

import math
from collections.abc import Iterator

import click
import numpy as np

from foxnet.games.foxhound.numbers import PLACES, spell
from foxnet.house.foxhound.space import Numbers, Space, space
from foxnet.house.foxhound.tree import FIRST

MOST_GUESSES = 8
_NARROWING = 6  # each step down tries this many times fewer guesses
_NARROWEST = 2
_SMALL = 64  # up to here, the number of different answers is a good first sieve
_DOUBT = 0.6  # how far an estimate of n secrets' work may be out, in units of the root of n


class Grower:
    def __init__(self, numbers: Space) -> None:
        self._numbers = numbers
        self._totals: dict[tuple[bytes, int, int], float] = {}

    def grow(self, fits: Numbers, width: int, answer: str = FIRST, depth: int = 0) -> Iterator[str]:
        """The lines of the tree for these secrets, as tree.py reads them."""
        left = MOST_GUESSES - depth
        if self._finished(fits, left) is not None:
            return
        if not left:
            raise click.ClickException(f"a secret needs over {MOST_GUESSES} guesses: try wider")
        guesses = self._shortlist(fits, width)
        guess = self._best(fits, guesses, left, width)[1] if guesses[1:] else guesses[0]
        yield f"{' ' * depth}{answer} {self._numbers.names[guess]}"
        for code, part in sorted(self._numbers.split(fits, guess).items()):
            answer = spell(*divmod(code, self._numbers.places + 1))
            yield from self.grow(part, width, answer, depth + 1)
        if depth == 1:
            self._totals.clear()  # no other first answer leaves any of these secrets

    def _finished(self, fits: Numbers, left: int) -> int | None:
        """The total of guesses, where a finisher ends it in time."""
        if len(fits) <= 2:
            return 2 * len(fits) - 1 if len(fits) <= left else None
        if left < 3 or (guess := self._numbers.finisher(fits)) is None:
            return None
        return 3 * len(fits) - 2 - len(self._numbers.split(fits, guess))

    def _total(self, fits: Numbers, left: int, width: int) -> float:
        """The guesses that find all these secrets. Infinite if one takes more than are left."""
        key = (fits.tobytes(), left, width)
        if key not in self._totals:
            total: float | None = self._finished(fits, left)
            if total is None and left > 1:
                total = self._best(fits, self._shortlist(fits, width), left, width)[0]
            self._totals[key] = total or math.inf
        return self._totals[key]

    def _best(self, fits: Numbers, guesses: list[int], left: int, width: int) -> tuple[float, int]:
        narrower = max(width // _NARROWING, min(width, _NARROWEST))
        best = (math.inf, guesses[0])
        for guess in guesses:
            parts = sorted(self._numbers.split(fits, guess).values(), key=len, reverse=True)
            # At best one secret of a part is found next, and all the others straight after.
            floors = [2 * len(part) - 1 for part in parts]
            total: float = len(fits) + sum(floors)
            for part, floor in zip(parts, floors, strict=True):
                if total >= best[0]:
                    break
                total += self._total(part, left - 1, narrower) - floor
            if total < best[0]:
                best = (total, guess)
        return best

    def _shortlist(self, fits: Numbers, width: int) -> list[int]:
        """The guesses that promise the least work, with one of each kind that are alike."""
        numbers = self._numbers
        if len(fits) > _SMALL:
            # Among many secrets, guesses with the very same estimate are mirror images.
            estimates = np.concatenate([*numbers.weigh(fits, numbers.all)])
            work, guesses = np.unique(estimates, return_index=True)
        else:
            answers = numbers.answers(fits)
            kinds = np.bitwise_count(np.bitwise_or.reduce(np.left_shift(np.uint32(1), answers)))
            kinds[fits] += 1
            guesses = np.flatnonzero(kinds >= kinds.max() - min(2, len(fits) // 12))
            work = numbers.work_left(answers.take(guesses, axis=1))
            order = np.argsort(work, kind="stable")[: 8 * width]
            alike = {answers[:, guesses[index]].tobytes(): index for index in order[::-1]}
            order = order[np.isin(order, [*alike.values()])]
            work, guesses = work[order], guesses[order]
        close = work <= work[0] + _DOUBT * math.sqrt(len(fits))
        return [int(guess) for guess in guesses[close][:width]]


@click.command()
@click.option("--places", type=click.IntRange(2, PLACES), default=PLACES, show_default=True)
@click.option("--width", type=click.IntRange(1), default=48, show_default=True)
def main(places: int, width: int) -> None:
    """Print a tree of guesses, trying WIDTH of them at each node."""
    numbers = space(places)
    for line in Grower(numbers).grow(numbers.all, width):
        click.echo(line)


if __name__ == "__main__":
    main()
