"""What the house answers."""

from typing import Literal, NamedTuple

from foxnet.games.common import Move
from foxnet.games.foxhound.numbers import Clue
from foxnet.games.foxy.moves import Slide, Swap
from foxnet.games.foxy.position import Position, Vector
from foxnet.phrase import Phrase

Proved = Literal["WIN", "LOSS"]


class Proof(NamedTuple):
    """A Foxy win, with the answer to every defence. It goes into the seat's next request."""

    position: Position  # in which it was proved
    move: Vector | None  # None: the tube on move loses, so the win is to swap
    replies: bytes  # packed, so that the daemon need not build its many small parts
    earlier: "Proof | None" = None  # the one that this follows from, which UNDO may need again

    @property
    def after(self) -> Position:
        """The position after the winning move, with the loser on move."""
        return self.position.play(self.move) if self.move else self.position

    def covering(self, position: Position | None) -> "Proof | None":
        """Find the proof, this or an earlier one, that was made here or one defence ago."""
        after = self.after
        if position in (self.position, *map(after.play, after.moves())):
            return self
        return self.earlier and self.earlier.covering(position)


class HouseMove(NamedTuple):
    move: Move
    proof: Proof | None = None


class Hint(NamedTuple):
    move: Move
    proved: Proved | None
    reason: Phrase
    proof: Proof | None = None


class JudgedGuess(NamedTuple):
    """A guess in a finished game of Fox and Hound."""

    step: int  # the count of events, up to its answer
    name: str
    ordinal: int
    clue: Clue  # its answer is empty if none came
    fit_before: int  # how many numbers fitted the earlier answers
    fit: int  # how many fit this answer too
    left: tuple[str, ...]  # those numbers, if they are few
    against: tuple[int, Clue] | None  # the first answer that ruled it out, with its ordinal
    better: str | None
    saving: float  # guesses that the better one would save, on average


class JudgedTurn(NamedTuple):
    """A turn in a finished game of Foxy."""

    step: int  # the count of events before it
    name: str
    played: Slide | Swap | None  # None: the game ended here
    winner: str | None  # who had a proved win before it
    better: Slide | Swap | None  # what would have won, if the move threw that away or never came


Study = list[JudgedGuess] | list[JudgedTurn]
