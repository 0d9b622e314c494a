"""The coordinates of plots, and of arrows on the board. The templates draw them as SVG.

A plot's coordinates are percentages from its top left, so that it fits any width.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from foxnet.games.common import Names
from foxnet.games.foxhound.numbers import SECRETS
from foxnet.games.foxy.moves import Slide
from foxnet.games.foxy.position import COMPASS, NAMES, RAYS, SIDE
from foxnet.house.advice import JudgedGuess

_RATING_STEPS = (10, 20, 50, 100, 200, 500, 1000)
_MOST_BANDS = 3  # between grid lines, that the ratings may span


class Point(NamedTuple):
    x: float
    y: float


class Plot(NamedTuple):
    lines: list[list[Point]]
    grid: dict[str, float]  # each label, with its height


class Arrow(NamedTuple):
    """A move on the board. It is measured in squares, from the top left."""

    start: Point
    degrees: int
    length: float
    to: str


def ratings(line: Sequence[float]) -> Plot:
    """Plot two or more ratings, on a grid of round figures."""
    spread = max(line) - min(line)
    step = next((it for it in _RATING_STEPS if spread <= _MOST_BANDS * it), _RATING_STEPS[-1])
    low, high = step * math.floor(min(line) / step), step * (math.floor(max(line) / step) + 1)

    def height(rating: float) -> float:
        return _percent(high - rating, high - low)

    points = [Point(_percent(n, len(line) - 1), height(it)) for n, it in enumerate(line)]
    return Plot([points], {str(it): height(it) for it in range(low, high + 1, step)})


def numbers_fitting(guesses: Sequence[JudgedGuess], names: Names) -> Plot:
    """Plot how many numbers fit after each guess: a line for each seat, on a log scale."""

    def height(fit: int) -> float:
        return _percent(1 - math.log(max(fit, 1), SECRETS), 1)

    lines = {name: [Point(0, 0)] for name in names}
    for n, guess in enumerate(guesses):
        lines[guess.name].append(Point(_percent(n + 0.5, len(guesses)), height(guess.fit)))
    return Plot([*lines.values()], {f"{it:,}": height(it) for it in (SECRETS, 1000, 100, 10, 1)})


def arrow(square: int, slide: Slide) -> Arrow:
    (rank, file), (east, north) = divmod(square, SIDE), COMPASS[slide.direction]
    return Arrow(
        Point(file + 0.5, SIDE - rank - 0.5),
        round(math.degrees(math.atan2(-north, east))),
        round(math.hypot(east, north) * slide.distance, 2),
        NAMES[RAYS[square][slide.direction][slide.distance - 1]],
    )


def _percent(part: float, whole: float) -> float:
    return round(100 * part / whole, 1)
