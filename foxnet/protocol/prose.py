"""What a server says only to people. None of it has a line that a program parses."""

from foxnet.games.common import Ended, Event
from foxnet.games.game import View
from foxnet.phrase import Phrase
from foxnet.value import Value


class Note(Value):
    phrase: Phrase
    asked: bool = False


class Opening(Value):
    """What the game is about, after GAME."""

    view: View
    asked: bool = False


class Recap(Value):
    """What somebody who sits down needs, to make their move."""

    view: View
    asked: bool = False


class Picture(Value):
    view: View
    asked: bool = False


class TopicHelp(Value):
    topic: str
    asked: bool = True


class StepHelp(Value):
    view: View
    hints: bool
    asked: bool = True


# Unless it was `asked` for, TERSE drops it.
Prose = Note | Opening | Recap | Picture | TopicHelp | StepHelp


class Brief(Value):
    """A game of mine as it stands, for a short message, which must tell all."""

    id: int
    view: View
    others: int  # games that wait for me
    is_default: bool  # a move needs no `@<id>`
    end: Ended | None = None
    news: tuple[Event, ...] = ()  # since my last move
    seconds: int = 0
    opponent_due: bool = False
    draw_offered: bool = False
