"""A game of mine, or one that I watch."""

import math
import time
from dataclasses import dataclass

from foxnet.games.catalog import GAMES, public_state
from foxnet.games.common import Ended, Event, Move, Started
from foxnet.games.foxhound.moves import Answer, Answered, FoulFixed
from foxnet.games.foxhound.notes import Defence, Notes
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.moves import Slid, Slide
from foxnet.games.foxy.position import NAMES
from foxnet.games.foxy.rules import check_slide
from foxnet.terminal.model import pencil
from foxnet.terminal.model.profile import Secret

MAX_EVENTS = 2000  # far more than any game has


@dataclass(slots=True)
class Step:
    """A GO that I have still to answer."""

    verb: str
    deadline_s: float | None
    announced: bool = False  # the player has been prompted, or the move was made for them
    held: Answer | None = None  # my answer, while it waits to go with my guess

    def left_s(self) -> int | None:
        if self.deadline_s is None:
            return None
        return max(0, math.ceil(self.deadline_s - time.monotonic()))


class Table:
    def __init__(self, start: Started, me: str | None) -> None:
        """A watcher's `me` is None. Raises `ValueError` if I am neither player."""
        self.me = me
        self.step: Step | None = None
        self.secret: Secret | None = None
        self.pencil = pencil.BLANK
        self.opponent_is_away = False
        self.is_repeating = False  # until the next GO, events come that I have had
        self._begin(start)

    def _begin(self, start: Started) -> None:
        me = self.me
        self.start, self.seat = start, start.names.index(me) if me else 0
        self.id, self.names, self.code = start.id, start.names, start.terms.game
        self.identity = f"{self.id} {self.code} {' '.join(self.names)}"
        self.opponent = self.names[1 - self.seat]
        # What each seat is called on the screen. I come first.
        self.labels = {self.seat: "You" if me else self.names[0], 1 - self.seat: self.opponent}
        self.replay([])

    def replay(self, events: list[Event]) -> None:
        self.events, self.public = events, public_state(self.start, events)
        self.end: Ended | None = None
        self.has_gaps = False  # events were missed, and LOG has not yet brought them
        self._guessed_with_answer = False

    def apply(self, event: Event) -> None:
        """Add an event. Raises `ValueError`, `LookupError` or `Refusal` if it can't happen."""
        match event:
            case Started():
                self._begin(event)
                return
            case Ended():
                self.end, self.step = event, None
            case _ if self.is_repeating:
                return
            case FoulFixed(self.me, _, None) if self._guessed_with_answer:
                self.has_gaps = True  # the true answer decides whether that guess was made
            case Slid() if isinstance(self.public, Board) and self.public.position:
                check_slide(self.public.position, Slide(event.direction, event.distance))
            case FoulFixed(self.me, ordinal, None) if ordinal == len(self.defence.answers):
                self.replay(self.events[:-1])  # my answer had its OK, but never stood
        if not (self.has_gaps or self.end):
            if len(self.events) >= MAX_EVENTS:
                raise ValueError("too many events")
            self.public = self.public.after(event)
            self.events.append(event)

    def play(self, *moves: Move) -> None:
        """Apply my own accepted moves. The server sends their events only to the others (7.3)."""
        self.step, self._guessed_with_answer = None, len(moves) > 1
        for move in moves:
            if event := self.public.event_of(self.seat, move):
                self.apply(event)

    @property
    def due(self) -> str | None:
        """What the player is to type."""
        return ("G" if self.step.held else self.step.verb) if self.step else None

    @property
    def position(self) -> object:
        """A value that changes with every move, to tell whether one has been made."""
        return self.public, self.step and self.step.verb

    def ordinal(self, move: Move) -> int | None:
        """The number that the event of my move will carry, if it has one."""
        if self.has_gaps or not move.numbered:
            return None
        game = GAMES[self.code](self.start.terms, self.names)
        game.public = self.public
        return game.next_ordinal(self.seat, move)

    def guess_follows(self, answer: Answer) -> bool:
        """Whether my guess is due after this answer of mine."""
        notes = self.notes.after(Answered(self.names[self.seat], answer.marks, 0))
        return bool(self.notes.asked) and notes.guesser == self.seat and not notes.claim(self.seat)

    @property
    def notes(self) -> Notes:
        """The notes of Fox and Hound. They are blank in any other game."""
        return self.public if isinstance(self.public, Notes) else Notes(self.names)

    @property
    def defence(self) -> Defence:
        """Their guesses, with the answers that I gave."""
        return self.notes.defences[self.seat]

    def destinations(self) -> dict[str, Slide]:
        """In Foxy, the squares that the tube on move can reach, and how."""
        if not (isinstance(self.public, Board) and (position := self.public.position)):
            return {}
        return {NAMES[position.play(way).other]: Slide(*way) for way in position.moves()}
