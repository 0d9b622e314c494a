"""What a client can send. Every game's moves are commands too."""

from dataclasses import field
from typing import ClassVar, Literal

from foxnet.games.common import Move, Terms
from foxnet.refusal import Syntax
from foxnet.value import Value


class Regular(Value):
    """A command whose line is its verb, and then its fields in order.

    Each field is one word, but the last takes the rest of the line. A field with a default may be
    left out. Its name says how it is read: see `_READERS` in `command_lines`.
    """

    verb: ClassVar[str]
    usage: ClassVar[Syntax]  # the refusal when a field without a default is left out


class LogIn(Regular):
    verb, usage = "I", Syntax.NAME
    name: str
    proof: str | None = field(default=None, repr=False)  # a key or password
    alone: bool = field(default=False, kw_only=True)  # the name was the whole line


class SetPassword(Regular):
    verb, usage = "PASS", Syntax.NO_PASSWORD
    password: str = field(repr=False)


class Key(Regular):
    verb = "KEY"
    anew: Literal["NEW"] | None = None


class Ways(Regular):
    verb = "WAYS"


class Air(Regular):
    verb = "AIR"
    code: str | None = field(default=None, repr=False)  # six digits, OFF, MESH, or a name and six


class UseAprs(Regular):
    verb = "APRS"


class Terse(Regular):
    verb = "TERSE"
    on: bool = True


class Plain(Regular):
    verb = "PLAIN"
    on: bool = True


class Utf8(Regular):
    verb = "UTF8"
    on: bool = True


class Ping(Regular):
    verb = "PING"
    token: str = ""


class Bye(Regular):
    verb = "BYE"


class Help(Regular):
    verb = "HELP"
    topic: str = ""


class New(Value):
    terms: Terms
    opponent: str | None = None
    has_step: bool = field(default=True, kw_only=True)  # the line gave a step
    may_wait: bool = field(default=False, kw_only=True)  # it turns slow if the opponent is away


class Slow(Value):
    """NEW with a step of three days.

    Its terms stay as typed, because its game may be that of the offer which it replaces.
    """

    game: str | None = None
    opponent: str | None = None
    given: tuple[tuple[str, str], ...] = ()


class Join(Regular):
    verb = "JOIN"
    id: int | None = None
    maker: str | None = field(default=None, kw_only=True)  # as in `accept bob`, in place of an id


class Cancel(Regular):
    verb = "CANCEL"
    id: int | None = None


class Again(Regular):
    verb = "AGAIN"
    id: int | None = None


class Show(Regular):
    verb = "SHOW"


class Hint(Regular):
    verb = "HINT"


class Review(Regular):
    verb = "REVIEW"
    id: int | None = None


class Log(Regular):
    verb = "LOG"
    id: int | None = None


class Watch(Regular):
    verb = "WATCH"
    id: int | None = None


class List(Regular):
    verb = "LIST"
    page: int = 1


class Who(Regular):
    verb = "WHO"
    page: int = 1


class Top(Regular):
    verb = "TOP"
    game: str | None = None  # None is every game
    page: int = 1


class Say(Regular):
    verb, usage = "SAY", Syntax.NO_TEXT
    text: str


class Moves(Value):
    """One move or two, each perhaps with its number, and perhaps followed by SIT (section 19)."""

    parts: tuple[tuple[Move, int | None], ...]
    then_sit: bool = False


class State(Regular):
    verb = "STATE"


AtTable = Move | Moves | Show | State | Hint | Say | UseAprs


class At(Value):
    id: int
    command: AtTable


class Park(Regular):
    verb = "PARK"


class Sit(Regular):
    verb = "SIT"
    id: int | None = None


class Games(Regular):
    verb = "GAMES"
    page: int = 1


class Played(Regular):
    verb = "PLAYED"
    page: int = 1


class Tell(Regular):
    verb, usage = "TELL", Syntax.TELL
    label: str
    text: str


class Reply(Regular):
    verb, usage = "REPLY", Syntax.REPLY
    text: str


class Mail(Regular):
    verb = "MAIL"
    page: int = 1


class Cq(Regular):
    verb, usage = "CQ", Syntax.CQ
    text: str


class Puzzle(Regular):
    verb = "PUZZLE"
    number: str | None = None  # a try


class Solvers(Regular):
    verb = "SOLVERS"
    page: int = 1


class Tour(Regular):
    verb = "TOUR"
    id: int | None = None


class TourNew(Value):
    terms: Terms
    has_step: bool = field(default=True, kw_only=True)


TourVerb = Literal["JOIN", "LEAVE", "START", "REMOVE", "LOCK", "UNLOCK", "CLOSE", "NAME"]
MAX_TOUR_NAME = 32


class TourOrder(Value):
    verb: TourVerb
    id: int | None = None
    name: str | None = None  # whom to remove, or what to call it


Command = (
    AtTable | At | LogIn | SetPassword | Terse | Ping | Bye | Help | New | Join | Cancel
    | Again | Review | Log | Watch | List | Who | Top | Park | Sit | Games | Played | Tell | Cq
    | Puzzle | Solvers | Tour | TourNew | TourOrder | Key | Ways | Air | Plain | Utf8
    | Slow | Mail | Reply
)  # fmt: skip
