"""How each game's moves and events are written."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from foxnet.games.common import Event, Move
from foxnet.protocol import foxhound, foxy


class Notation(Protocol):
    """What a game's module in this package provides.

    Each function returns None for what is not of its game.
    """

    @property
    def MOVES(self) -> Mapping[str, Move | Callable[[str], Move]]:
        """For each first word: the move, or what parses the rest of the line, in upper case."""

    def implied_verb(self, line: str, due: str | None) -> str | None:
        """The verb that this line has left out, if it looks like a move."""

    def split(self, line: str) -> Sequence[str] | None:
        """The moves of a line that holds more than one."""

    def state_fields(self, view: Any) -> Mapping[str, object]:
        """The game's own fields of STATE. One that is None or empty is left out."""

    def format_move(self, move: Move) -> str | None:
        """The move's line. It may be None for a move that is its verb alone."""

    def format_event(self, event: Event) -> str | None: ...

    def parse_event(self, words: Sequence[str], fields: Mapping[str, str]) -> Event | None: ...


NOTATIONS: dict[str, Notation] = {"FH": foxhound, "FOXY": foxy}
