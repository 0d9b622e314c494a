"""The Foxy board, as a small immutable value that a search can use as it is.

A square is `6 * rank + file`, from a1 = 0 to f6 = 35. A set of squares is an integer's bits.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

SIDE = 6
NAMES = tuple(file + rank for rank in "123456" for file in "abcdef")
SQUARES = {name: square for square, name in enumerate(NAMES)}
CORNERS = tuple(SQUARES[name] for name in ("a1", "f1", "a6", "f6"))
DEPRESSIONS = tuple(square for square in range(SIDE * SIDE) if square not in CORNERS)
STONES = 11  # in each tube, and grey ones on the board
IDLE_LIMIT = 40  # this many moves in a row with no stone dropped is a draw

COMPASS = {
    "N": (0, 1), "NE": (1, 1), "E": (1, 0), "SE": (1, -1),
    "S": (0, -1), "SW": (-1, -1), "W": (-1, 0), "NW": (-1, 1),
}  # fmt: skip


def _ray(square: int, east: int, north: int) -> tuple[int, ...]:
    rank, file = divmod(square, SIDE)
    steps = ((file + east * n, rank + north * n) for n in range(1, SIDE))
    return tuple(SIDE * r + f for f, r in steps if 0 <= f < SIDE and 0 <= r < SIDE)


# RAYS[square][direction]: the squares from there to the edge, nearest first.
RAYS = tuple(
    {direction: _ray(square, *step) for direction, step in COMPASS.items()}
    for square in range(SIDE * SIDE)
)


def squares_in(bits: int) -> list[int]:
    return [square for square in range(SIDE * SIDE) if bits >> square & 1]


class Vector(NamedTuple):
    """A slide as a plain tuple, which is faster in a search than a `Slide`."""

    direction: str
    distance: int


class Position(NamedTuple):
    """The board as the tube on move sees it. Colours do not matter to the play."""

    free: int  # the empty depressions
    mover: int  # where the tube on move stands
    other: int
    mover_stones: int = STONES
    other_stones: int = STONES
    idle: int = 0  # moves since a stone was dropped

    @classmethod
    def start(cls, grey: Iterable[int], corner: int) -> Self:
        """Make the first position: yellow is on move in `corner`, and blue stands opposite."""
        free = sum(1 << square for square in set(DEPRESSIONS).difference(grey))
        return cls(free, corner, SIDE * SIDE - 1 - corner)

    @property
    def lost(self) -> bool:
        """Whether the tube on move has lost, because the other is empty."""
        return self.other_stones == 0

    @property
    def drawn(self) -> bool:
        return self.idle >= IDLE_LIMIT

    def reach(self, direction: str) -> int:
        """How far the mover can go before the edge or the other tube."""
        ray = RAYS[self.mover][direction]
        return ray.index(self.other) if self.other in ray else len(ray)

    def moves(self) -> list[Vector]:
        return [Vector(way, n) for way in COMPASS for n in range(1, self.reach(way) + 1)]

    def play(self, move: Vector) -> "Position":
        """The position after a legal move, with the other tube on move."""
        path = RAYS[self.mover][move.direction][: move.distance]
        free, stones = self.free, self.mover_stones
        for square in path:
            if stones and free >> square & 1:
                free ^= 1 << square
                stones -= 1
        idle = self.idle + 1 if free == self.free else 0
        return Position(free, self.other, path[-1], self.other_stones, stones, idle)
