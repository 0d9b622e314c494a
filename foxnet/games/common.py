"""The terms, moves and events that every game has."""

from typing import ClassVar, NamedTuple

from foxnet.units import DAY_S, HOUR_S
from foxnet.value import Value

LONGEST_S = 30 * DAY_S  # also what "no limit" comes to
SEATS = (0, 1)

Names = tuple[str, str]  # by seat. The two always differ
GameStep = tuple[str | None, str | None]  # a game's code, and the verb that is due from a seat


def other_name(names: Names, name: str) -> str:
    return names[1] if name == names[0] else names[0]


class Terms(NamedTuple):
    game: str  # its code
    step_s: int  # 0 is no limit
    away_s: int
    maker_first: bool
    own: tuple[tuple[str, str], ...]  # those that only this game has
    level: int | None  # against the house, and only then
    hints: bool

    @property
    def by_correspondence(self) -> bool:
        return self.step_s >= HOUR_S

    @property
    def quick(self) -> bool:
        return 0 < self.step_s < HOUR_S and not self.level

    @property
    def rated(self) -> bool:
        return not (self.level or self.hints)


class Move(Value):
    verb: ClassVar[str]  # its first word, and its trigger in the game's phases
    needs_step: ClassVar[bool] = True
    numbered: ClassVar[bool] = False  # its event carries an ordinal


class Resign(Move):
    verb, needs_step = "RESIGN", False


class OfferDraw(Move):
    verb, needs_step = "DRAW", False


class Timeout(Move):
    """A step has run out. The referee plays this for the seat whose step it was."""

    verb, needs_step = "TIME", False


class Event(Value):
    """Something that anybody may hear of (7.8)."""

    __slots__ = ()


class Started(Event):
    id: int
    names: Names
    terms: Terms


class DrawOffered(Event):
    name: str


class Ended(Event):
    winner: str | None
    reason: str
    secrets: tuple[tuple[str, str], ...] = ()  # each name whose secret is known, with it

    @property
    def void(self) -> bool:
        """Whether the game has no result. A draw is a result."""
        return self.winner is None and self.reason in ("TIME", "FOUL", "SYSOP")


class Transcript(NamedTuple):
    """A finished game, kept as its events so that no later change to a rule can alter it."""

    start: Started
    events: tuple[Event, ...]
    end: Ended
