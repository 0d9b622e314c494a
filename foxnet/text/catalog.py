"""What each game says to people."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from foxnet.games.common import Event, Move, Transcript
from foxnet.games.game import View
from foxnet.text import foxhound, foxy

V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class GameText(Protocol[V_contra]):
    """What a game's module in this package provides.

    Its whole lines have 38 characters at most, to fit 40 columns.
    """

    @property
    def TITLE(self) -> str: ...

    @property
    def TOPICS(self) -> Mapping[str, str]:
        """Help by topic. The game's code names its rules."""

    @property
    def DUE(self) -> Mapping[str, str]:
        """For the verb of each GO, what to tell somebody who types something else."""

    def opening(self, view: V_contra) -> str:
        """What the game is about, after GAME."""

    def annotation(self, view: V_contra, event: Event) -> str:
        """The hint on an event."""

    def prompt(self, view: V_contra) -> str:
        """The hint on a GO."""

    def accepted(self, view: V_contra, move: Move) -> str:
        """The hint on a move's OK."""

    def recap(self, view: V_contra) -> Sequence[str]:
        """What somebody who sits down needs, beyond what the news and a GO will show."""

    def step_help(self, view: V_contra) -> str: ...

    def picture(self, view: V_contra, asked: bool) -> Sequence[str]:
        """The answer to SHOW; or what is shown unasked, before a GO and at the end."""

    def small_picture(self, view: V_contra) -> Sequence[str]:
        """What is shown unasked on a slow link."""

    def ruling(self, transcript: Transcript, me: str) -> Sequence[str]:
        """Why a game was decided as it was, where END does not say enough."""


TEXTS: dict[str, GameText[Any]] = {"FH": foxhound, "FOXY": foxy}
