"""The results of a match, and how far they can be trusted."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

Z_95 = 1.96


class Outcome(NamedTuple):
    """The result of one game, as seen by the side that was named first."""

    had_first_seat: bool
    points: float  # 1, 0.5 or 0
    reason: str


def interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of points. Draws make it err on the wide side."""
    centre = points + Z_95**2 / 2
    spread = Z_95 * math.sqrt(points * (games - points) / games + Z_95**2 / 4)
    low, high = ((centre + sign * spread) / (games + Z_95**2) for sign in (-1, 1))
    return max(low, 0), min(high, 1)


def table(labels: tuple[str, str], outcomes: Sequence[Outcome]) -> Iterator[str]:
    points = [each.points for each in outcomes]
    rows = [
        (labels[0], points),
        ("  in the first seat", [each.points for each in outcomes if each.had_first_seat]),
        ("  in the second seat", [each.points for each in outcomes if not each.had_first_seat]),
        (labels[1], [1 - each for each in points]),
    ]
    width = max(len(label) for label, _ in rows)
    yield f"{'':{width}}  Games    Won  Drawn   Lost   Score  95% interval"
    for label, scores in rows:
        if games := len(scores):
            counts = "".join(f"{n:7}" for n in (games, *map(scores.count, (1, 0.5, 0))))
            low, high = interval(sum(scores), games)
            yield f"{label:{width}}{counts}{sum(scores) / games:8.1%}  {low:.1%} to {high:.1%}"
    reasons = Counter(each.reason for each in outcomes).most_common()
    yield "Endings: " + ", ".join(f"{count} {reason}" for reason, count in reasons)
    low, high = interval(sum(points), len(points))
    if low <= 0.5 <= high:
        yield "These games do not show that either is stronger."
    else:
        yield f"{labels[0] if low > 0.5 else labels[1]} is stronger."
