"""A game as one seat knows it, from a STATE line (19.7)."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from foxnet.client.event import Event
from foxnet.games.foxhound import numbers
from foxnet.games.foxy.position import CORNERS, NAMES, SQUARES, Position, Vector


def score(secret: str, guess: str) -> str:
    """The true answer to a guess, such as "FHH", or "-" for nothing."""
    return numbers.score(secret, guess)


@dataclass(frozen=True, kw_only=True)
class State:
    """A game as it stands. A field is empty if this game lacks it, or has not yet settled it."""

    id: int
    game: str
    """Its code, FH or FOXY."""
    me: str
    opponent: str
    due: str | None
    """The verb of the step that is due to me, such as "G"."""
    seconds: int
    """What is left of that step, or 0 for no limit."""
    fields: dict[str, str] = field(compare=False, repr=False)
    """Every field of the STATE line, as it came."""

    clues: tuple[tuple[str, str], ...]
    """My guesses that stand, each with its answer."""
    their_clues: tuple[tuple[str, str], ...]

    free: frozenset[str]
    """The empty depressions, such as "b1"."""
    at: str
    """The square of my tube."""
    their_at: str
    left: int
    """The stones in my tube."""
    their_left: int
    idle: int
    """Moves since a stone was dropped."""

    @classmethod
    def from_event(cls, event: Event) -> Self:
        """Read a STATE line. Raises `ValueError` for any other.

        A watcher sees the game from the first seat.
        """
        fields = event.fields
        if event.words[:1] != ("STATE",) or not fields.keys() >= {"first", "second"}:
            raise ValueError("that is no STATE line")
        names = {"1": fields["first"], "2": fields["second"]}
        mine, theirs = "21" if fields.get("me") == names["2"] else "12"

        def items(name: str) -> list[str]:
            return fields[name].split(",") if name in fields else []

        def clues(seat: str) -> tuple[tuple[str, str], ...]:
            return tuple(item.partition(":")[::2] for item in items(f"guesses{seat}"))

        return cls(
            id=int(event.words[1]),
            game=event.words[2],
            me=names[mine],
            opponent=names[theirs],
            due=fields.get("due"),
            seconds=int(fields.get("seconds", 0)),
            fields=fields,
            clues=clues(mine),
            their_clues=clues(theirs),
            free=frozenset(items("free")),
            at=fields.get(f"at{mine}", ""),
            their_at=fields.get(f"at{theirs}", ""),
            left=int(fields.get(f"left{mine}", 0)),
            their_left=int(fields.get(f"left{theirs}", 0)),
            idle=int(fields.get("idle", 0)),
        )

    @cached_property
    def fits(self) -> tuple[str, ...]:
        """The numbers that could be the opponent's secret, in numeric order."""
        clues = [numbers.Clue(*clue) for clue in self.clues]
        return tuple(numbers.fitting(clues)) if self.game == "FH" else ()

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """Legal commands for the step that is due: every slide, or each guess that fits.

        Empty only if nothing is due, or the move takes a secret that the server does not hold.
        """
        match self.due:
            case "T" | "SWAP":
                slides = (f"T {way} {distance}" for way, distance in self._position.moves())
                return (*slides, "SWAP") if self.due == "SWAP" else tuple(slides)
            case "D":
                return tuple(f"D {NAMES[corner]}" for corner in CORNERS)
            case "S" | "P":  # the server deals, or scatters
                return (self.due,)
            case "G" if self.fits:
                return tuple(f"G {number}" for number in self.fits)
            case "G":  # an answer was wrong
                return ("FOUL",) if "foul" in self.fields else ("G 01234",)
            case "R" if "truth" in self.fields:
                return (f"R {self.fields['truth']}",)
            case "ADMIT":
                return ("DENY",)
            case "INSIST":
                return ("CONCEDE",) if self.fits else ("INSIST",)
            case "PROVE":
                truths = [score(self.fields["shown"], guess) for guess, _ in self.clues]
                wrong = [n for n, clue in enumerate(self.clues) if clue[1] != truths[n]]
                return tuple(f"PROVE {n + 1}" for n in wrong or [0])
        return ()

    def after(self, move: str) -> Self:
        """Return the state of Foxy after one of `moves`, as the opponent sees it.

        Nothing is sent. If the move ends the game, nothing is due. Raises `ValueError` for any
        other move.
        """
        if self.due not in ("T", "SWAP") or move not in self.moves:
            raise ValueError(f"{move!r} is not a slide or swap that can be made now")
        at = self._position
        if move != "SWAP":
            _, way, distance = move.split()
            at = at.play(Vector(way, int(distance)))
        due = "SWAP" if self.fields.get("next") == "1" else "T"
        return replace(
            self,
            me=self.opponent,
            opponent=self.me,
            due=None if at.lost or at.drawn else due,
            seconds=0,
            fields={},
            free=frozenset(name for name in self.free if at.free >> SQUARES[name] & 1),
            at=NAMES[at.mover],
            their_at=NAMES[at.other],
            left=at.mover_stones,
            their_left=at.other_stones,
            idle=at.idle,
        )

    @cached_property
    def _position(self) -> Position:
        free = sum(1 << SQUARES[name] for name in self.free)
        tubes = SQUARES[self.at], SQUARES[self.their_at]
        return Position(free, *tubes, self.left, self.their_left, self.idle)
