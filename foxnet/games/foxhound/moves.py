"""The moves of Fox and Hound, and the events that they lead to."""

from dataclasses import field
from typing import Literal

from foxnet.games.common import Event, Move

SecretMode = Literal["TYPED", "AUTO", "DEALT", "PAPER", "SEAL"]
KEPT = ("PAPER", "SEAL")  # the daemon does not know these secrets
ANSWERED_FOR = ("AUTO", "DEALT")


class ChooseSecret(Move):
    verb = "S"
    mode: SecretMode
    number: str | None = field(default=None, repr=False)
    seal: str | None = None


class Guess(Move):
    verb, numbered = "G", True
    number: str


class Answer(Move):
    verb, numbered = "R", True
    marks: str


class SetAuto(Move):
    verb, needs_step = "AUTO", False
    on: bool = True


class CallFoul(Move):
    verb = "FOUL"


class Admit(Move):
    verb = "ADMIT"
    correction: tuple[int, str] | None = None  # which answer, and what it should have been


class Deny(Move):
    verb = "DENY"


class Concede(Move):
    verb = "CONCEDE"


class Insist(Move):
    verb = "INSIST"


class Prove(Move):
    verb = "PROVE"
    ordinal: int


class Reveal(Move):
    verb = "REVEAL"
    number: str = field(repr=False)
    salt: str | None = field(default=None, repr=False)


class SecretKept(Event):
    name: str
    seal: str | None  # with none, it is on paper


class Guessed(Event):
    __slots__ = ("name", "number", "ordinal")
    name: str
    number: str
    ordinal: int


class Answered(Event):
    __slots__ = ("marks", "name", "ordinal")
    name: str
    marks: str
    ordinal: int


class FoulCalled(Event):
    name: str


class FoulFixed(Event):
    """The true answer follows."""

    name: str
    ordinal: int
    replay: int | None = None  # guesses struck; None if the wrong answer never stood


class FoulDenied(Event):
    name: str


class FoulConceded(Event):
    name: str
    free: int


class SecretShown(Event):
    name: str
    number: str
