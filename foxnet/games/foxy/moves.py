"""The moves of Foxy, and the events that they lead to. Squares are as in `position`."""

from foxnet.games.common import Event, Move


class Place(Move):
    verb = "P"
    squares: tuple[int, ...] = ()  # with none, the daemon scatters the stones
    scattered: bool = False


class ChooseCorner(Move):
    verb = "D"
    square: int


class Slide(Move):
    verb, numbered = "T", True
    direction: str
    distance: int


class Swap(Move):
    verb = "SWAP"


class Undo(Move):
    verb = "UNDO"


class Placed(Event):
    name: str
    squares: tuple[int, ...]


class CornerChosen(Event):
    name: str
    square: int


class Slid(Event):
    __slots__ = ("at", "direction", "distance", "left", "name", "ordinal")
    name: str
    direction: str
    distance: int
    ordinal: int
    at: int
    left: int  # stones in the tube


class Swapped(Event):
    name: str


class Undone(Event):
    """The board is as it was before this player's last slide or swap."""

    name: str
    ordinal: int  # of the next slide
