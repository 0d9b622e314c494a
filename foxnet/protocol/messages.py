"""What a server can send.

A field that is not in its message's `form`, such as a `hint` or a `view`, is for the renderer.
A client that parses the line does not get it.
"""

from dataclasses import field
from typing import Self

from foxnet.games.common import Ended, Event, Move, Names, Terms, Transcript
from foxnet.games.game import View
from foxnet.phrase import Phrase
from foxnet.protocol.commands import Command, Terse, Utf8
from foxnet.protocol.form import FormMessage
from foxnet.protocol.prose import Prose
from foxnet.refusal import WHY, Cause, Refusal
from foxnet.value import Value

VERSION = 1


# Replies, and the link


class Ok(FormMessage):
    form = "OK {value}"
    value: int | str | None = None
    hint: Phrase | None = None


class Error(FormMessage):
    form = "E {code} why={why} code={air_code} free={free}"
    code: str
    cause: Phrase | None = None
    why: str | None = None  # the cause in a word, where a program may act on it (2.15)
    air_code: str | None = field(default=None, repr=False)
    free: str | None = None  # a name to take instead

    @classmethod
    def of(cls, cause: Cause, *args: object) -> Self:
        return cls.for_refusal(Refusal(cause, *args))

    @classmethod
    def for_refusal(cls, refusal: Refusal) -> Self:
        return cls(refusal.code, refusal.cause, WHY.get(refusal.cause.key))


class More(FormMessage):
    form = "MORE {page}"
    page: int
    command: Command | None = None  # the one that asks for that page


class Greeting(FormMessage):
    form = f"FOXNET {VERSION} {{station}}"
    station: str


class Hi(FormMessage):
    form = "HI {name} key={key}"
    name: str
    key: str | None = field(default=None, repr=False)


class Key(FormMessage):
    form = "KEY {key}"
    key: str = field(repr=False)
    name: str | None = None  # whose it is


class Ways(FormMessage):
    """My ways in."""

    form = "WAYS keys={keys} password={password:yes/no} air={air:yes/no} mesh={mesh}"
    keys: int
    password: bool
    air: bool
    mesh: int


class Closing(FormMessage):
    form = "CLOSING {reason}"
    reason: str
    hint: Phrase | None = None


# Offers, and lists of games and players


class Challenge(FormMessage):
    form = "OFFER {id} {terms.game} {maker} {terms}"
    id: int
    maker: str
    terms: Terms
    busy: bool | None = None  # I have a game or an offer, so SIT accepts it, and JOIN does not


class Wanted(FormMessage):
    """News of somebody's open offer."""

    form = "WANTS {id} {terms.game} {maker} {terms}"
    id: int
    maker: str
    terms: Terms
    busy: bool | None = None


class Open(FormMessage):
    form = "OPEN {id} {terms.game} {maker} {terms} vs={target}"
    id: int
    maker: str
    terms: Terms
    target: str | None = None


class Gone(FormMessage):
    form = "GONE {id}"
    id: int


class Playing(FormMessage):
    form = "PLAYING {id} {game} {names}"
    id: int
    game: str
    names: Names


class Mine(FormMessage):
    form = "MINE {id} {game} {opponent} {due} {seconds}"
    id: int
    game: str
    opponent: str
    due: str | None
    seconds: int


class Played(FormMessage):
    form = "PLAYED {id} {game} {opponent} {winner} {reason}"
    id: int
    game: str
    opponent: str
    winner: str | None
    reason: str


class Here(FormMessage):
    form = "HERE {name} {side} {doing} {id}"
    name: str
    side: str
    doing: str
    id: int | None = None


class Rank(FormMessage):
    form = (
        "RANK {place} {game} {name} rating={rating:.0f} wins={wins} losses={losses}"
        " draws={draws} fouls={fouls} guesses={guesses:.1f} side={side}"
    )
    place: int
    game: str
    name: str
    rating: float
    wins: int
    losses: int
    draws: int
    fouls: int
    guesses: float
    side: str


# At the table. A game's events are messages too


class Go(FormMessage):
    form = "GO {verb} {seconds}"
    verb: str
    seconds: int
    view: View | None = None


class TimeLeft(FormMessage):
    form = "TIME {seconds}"
    seconds: int


class Away(FormMessage):
    form = "AWAY {name}"
    name: str


class Back(FormMessage):
    form = "BACK {name}"
    name: str


class Suggestion(Value):
    move: Move
    proved: str | None = None
    reason: Phrase | None = None


class State(Value):
    id: int
    view: View
    steps: tuple[Go | None, ...]  # by seat
    draw_offered_by: str | None
    away: tuple[str, ...]
    called: tuple[str, ...] = ()  # for whom the clocks wait
    pauses_s: tuple[int, ...] = ()  # by seat: for how long its clock will yet stand still


class About(Value):
    """A message about a game at which I do not sit (7.9)."""

    id: int
    message: "Line"


# People's own words


class Said(FormMessage):
    form = "SAY {name} {text}"
    name: str
    text: str


class Told(FormMessage):
    form = "TOLD {name} {text}"
    name: str
    text: str


class Letter(FormMessage):
    form = "LETTER {id} {name} {age_s} {text}"
    id: int
    name: str
    age_s: int
    text: str


class Cq(FormMessage):
    form = "CQ {name} {text}"
    name: str
    text: str


class Wall(Value):
    """What the sysop says to everybody. It is a `;` line, and yet TERSE keeps it."""

    text: str


class Unsent(FormMessage):
    form = "UNSENT {name}"
    name: str


# The puzzle of the day


class Clue(FormMessage):
    form = "CLUE {number} {answer}"
    number: str
    answer: str


class Streak(FormMessage):
    """How I stand with the puzzle of the day."""

    form = "STREAK {days} left={left} solved={solved:yes/no} solvers={solvers}"
    days: int
    left: int  # tries
    solved: bool
    solvers: int


class Solver(FormMessage):
    form = "SOLVER {place} {name} streak={streak} side={side}"
    place: int
    name: str
    streak: int
    side: str


# Tournaments


class Tour(FormMessage):
    form = "TOUR {id} {terms.game} {organiser} {phase} {terms} name={name}"
    id: int
    organiser: str
    phase: str
    terms: Terms
    name: str | None = None  # with `_` for each space


class Stand(FormMessage):
    form = "STAND {place} {name} points={points} played={played} tied={tied}"
    place: int
    name: str
    points: int
    played: int
    tied: int | None = None  # the place that it shares, once the tournament is over


class Entry(FormMessage):
    """Somebody has entered a tournament, or is out of it."""

    form = "ENTRY {id} {name} {is_in:IN/OUT}"
    id: int
    name: str
    is_in: bool


class Called(FormMessage):
    """Says that a game is a tournament's."""

    form = "CALLED {tournament} {seconds}"
    tournament: int
    seconds: int  # for which its clocks wait for both players to sit


# These have the line of another message or of an event, and give the renderer what its hint needs.


class Accepted(Value):
    """The OK of a move."""

    move: Move
    view: View
    waits_for: str | None
    remarks: tuple[Phrase, ...] = ()


class Aside(Value):
    """A message from a game of mine at which I do not sit."""

    id: int
    message: "Line"
    opponent: str


class News(Value):
    """An event in a game of mine."""

    event: Event
    view: View


class Verdict(Value):
    """The END of a game of mine."""

    transcript: Transcript
    me: str


class Result(Value):
    """The END of anybody's game."""

    names: Names
    end: Ended


class Speak(Value):
    """Tells the renderer to use sentences (PLAIN), or to stop. It has no line."""

    on: bool
    me: str | None = None
    on_air: bool = False


Line = (
    Ok | Error | Greeting | Hi | Closing | Challenge | Open | Gone | Playing | Here | Rank | More
    | Go | TimeLeft | Suggestion | Away | Back | Said | Unsent | About | Event
    | Wanted | Mine | Played | Told | Cq | Wall | State | Accepted | Aside | News
    | Verdict | Result | Clue | Streak | Solver | Tour | Stand | Entry | Called | Key | Ways
    | Letter
)  # fmt: skip
Switch = Terse | Utf8 | Speak  # these tell the renderer itself
Message = Line | Prose | Switch
