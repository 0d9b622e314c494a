"""What a game must provide. A game is a value: a move gives a new one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from foxnet.games.common import DrawOffered, Ended, Event, Move, Names, Terms
from foxnet.machine import StateTable
from foxnet.phrase import Phrase
from foxnet.refusal import Refusal, Turn
from foxnet.value import Value


class PublicState(Protocol):
    """What follows from a game's events alone. The daemon, the client and the house share it."""

    def after(self, event: Event) -> Self: ...

    def event_of(self, seat: int, move: Move) -> Event | None:
        """The event that a move makes if it stands as typed. Its maker gets only OK (7.3)."""


class View(Value):
    """All that one seat, or a watcher, may know."""

    game: ClassVar[str]
    names: Names
    seat: int | None  # None is a watcher
    due: str | None  # the verb of my GO

    @property
    def me(self) -> str:
        """My name. A watcher looks on from the first seat."""
        return self.names[self.seat or 0]

    @property
    def opponent(self) -> str:
        return self.names[1 - (self.seat or 0)]


class Tally(NamedTuple):
    """What a finished game adds to a player's line on the ladder."""

    fouls: int = 0
    guesses: int = 0  # that it took to solve, or 0


Public = TypeVar("Public", bound=PublicState)


class Game(ABC, Generic[Public]):
    """A game in play. The same moves always give the same game.

    `play` makes a shallow copy for the actions in `phases` to change, so every attribute must
    hold an immutable value. Guards and actions get the seat and the move.
    """

    code: ClassVar[str]
    own_terms: ClassVar[Mapping[str, Sequence[str]]] = {}  # each with its values, the default first
    # Terms that are off unless given, each with the term that it goes with.
    options: ClassVar[Mapping[str, tuple[str, str]]] = {}
    phases: ClassVar[StateTable]

    public: Public

    def __init__(self, terms: Terms, names: Names) -> None:
        self.state = self.phases.initial
        self.names = names
        self.events: tuple[Event, ...] = ()
        self.end: Ended | None = None
        self.draw_offered_by: int | None = None
        self._last_move_at = (0, 0)  # for each seat, how many events came before its last move
        self._typists = b""  # for each event, the seat that typed it as it stands, or _NOBODY

    def play(self, seat: int, move: Move, checked: bool = False) -> Self:
        """Return the game after a move, or this game if nothing changes. Raises `Refusal`.

        With `checked` the rules are not checked again. That is for a stored move.
        """
        due = self.due(seat)
        if move.needs_step and not due:
            raise Refusal(Turn.WAIT, self.names[1 - seat])
        is_allowed = self.phases.allows(self.state, move.verb)
        if not checked and (is_allowed or not move.needs_step):
            self.check(seat, move)
        if not is_allowed:
            raise Refusal(Turn.NOT_NOW, self.code, due) if due else Refusal(Turn.GAME_OVER)
        game = object.__new__(type(self))
        game.__dict__ = self.__dict__.copy()
        if move.needs_step:
            game._last_move_at = replaced(self._last_move_at, seat, len(self.events))
            if self.draw_offered_by != seat:
                game.draw_offered_by = None
        self.phases.fire(game, move.verb, seat, move)
        return game if move.needs_step or vars(game) != vars(self) else self

    def is_due(self, seat: int, move: Move) -> bool:
        return bool(self.due(seat)) and self.phases.allows(self.state, move.verb)

    def news(self, seat: int, since: int | None = None) -> list[Event]:
        """Return the events that a seat must be told, by default since its own last move."""
        indexes = range(self._last_move_at[seat] if since is None else since, len(self.events))
        return [self.events[index] for index in indexes if self._typists[index] != seat]

    @abstractmethod
    def due(self, seat: int) -> str | None:
        """The verb of this seat's GO, or None if it must wait."""

    @abstractmethod
    def check(self, seat: int, move: Move) -> None:
        """Refuse a move that fits the phase but breaks a rule."""

    @abstractmethod
    def next_ordinal(self, seat: int, move: Move) -> int:
        """The number that this seat's next move of this type will carry."""

    @abstractmethod
    def both_have_played(self) -> bool:
        """Whether it has gone far enough to be rated."""

    @abstractmethod
    def view(self, seat: int | None, private: bool = True) -> View:
        """What a seat may know. Unless it is `private` it may be overheard, so has no secret."""

    def roll(self, move: Move, dice: Random) -> Move:
        """Fill in whatever a move leaves to chance, so that it can be replayed."""
        return move

    def seconds_for(self, verb: str, step_s: int) -> int:
        """The time for one step, given the agreed time. 0 is no limit."""
        return step_s

    def check_hint(self, seat: int) -> None:
        """Refuse a hint that can't or mustn't be given."""

    def doubt(self, seat: int, move: Move) -> Phrase | None:
        """What a coach would say of a legal move before it is made."""
        return None

    def tally(self, seat: int) -> Tally:
        return Tally()

    def read_back(self, events: Iterable[Event], end: Ended) -> None:
        """Load a transcript into a new game, so that it can be rated. It can't be played on."""
        for event in events:
            self.announce(event)

    # For guards and actions

    def announce(self, event: Event | None, typed_by: int | None = None) -> None:
        if event:
            self.public = self.public.after(event)
            self.events += (event,)
            self._typists += _NOBODY if typed_by is None else typed_by.to_bytes()

    def make_public(self, seat: int, move: Move) -> None:
        self.announce(self.public.event_of(seat, move), typed_by=seat)

    def is_first_offer(self, seat: int, _: Move) -> bool:
        return self.draw_offered_by != 1 - seat

    def offer_draw(self, seat: int, _: Move) -> None:
        if self.draw_offered_by is None:
            self.draw_offered_by = seat
            self.announce(DrawOffered(self.names[seat]), typed_by=seat)


_NOBODY = b"\xff"
T = TypeVar("T")


def replaced(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if seat else (value, pair[1])
