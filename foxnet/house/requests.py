"""What the house can be asked. The lobby makes a request, and a worker process runs it.

The house keeps nothing between requests. Each `run` imports its search late, to keep the
searches out of the daemon's own process.
"""

from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module
from random import Random
from types import ModuleType
from typing import cast

from foxnet.games.common import Transcript
from foxnet.games.foxhound.notes import FoxhoundView
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.games.foxy.board import FoxyView
from foxnet.games.game import View
from foxnet.house.advice import Hint, HouseMove, Proof, Study
from foxnet.house.budget import Budget
from foxnet.phrase import Phrase

_PACKAGES = {"FH": "foxhound", "FOXY": "foxy"}
_OPENING_STEPS = 3  # Foxy's first player places stones, picks a diagonal and moves, all in a row


def _load(game: str, module: str) -> ModuleType:
    return import_module(f"foxnet.house.{_PACKAGES[game]}.{module}")


class Priority(Enum):
    QUICK = auto()  # needs no search, so it goes first
    SEARCH = auto()
    REVIEW = auto()


@dataclass(frozen=True, slots=True)
class MoveRequest:
    view: View
    level: int
    seed: int  # the same for one whole game
    proof: Proof | None = None  # from the answer to this seat's last request
    on_air: bool = False  # the other player's OK waits for this move, to share a transmission

    @property
    def priority(self) -> Priority:
        match self.view:
            case FoxhoundView():
                return Priority.QUICK
            case FoxyView(board=board) if self.proof and self.proof.covering(board.position):
                return Priority.QUICK
        return Priority.QUICK if self.level == 1 else Priority.SEARCH

    def run(self, budget: Budget) -> HouseMove:
        if self.on_air and isinstance(self.view, FoxyView) and not self.view.board.slides:
            budget = budget.share(1 / _OPENING_STEPS)
        player = _load(self.view.game, "player")
        return cast(HouseMove, player.move(self.view, self.level, self.seed, budget, self.proof))


@dataclass(frozen=True, slots=True)
class HintRequest:
    view: View
    proof: Proof | None = None

    priority = Priority.SEARCH

    def run(self, budget: Budget) -> Hint:
        player = _load(self.view.game, "player")
        return cast(Hint, player.hint(self.view, budget, Random(), self.proof))


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    transcript: Transcript
    me: str | None = None  # if they played, their half comes first

    priority = Priority.REVIEW

    def run(self, budget: Budget) -> list[Phrase]:
        reviewer = _load(self.transcript.start.terms.game, "review")
        return cast(list[Phrase], reviewer.review(self.transcript, self.me, budget))


@dataclass(frozen=True, slots=True)
class StudyRequest:
    """A review with every move in it, as figures for a replay to draw."""

    transcript: Transcript

    priority = Priority.REVIEW

    def run(self, budget: Budget) -> Study:
        reviewer = _load(self.transcript.start.terms.game, "review")
        return cast(Study, reviewer.study(self.transcript, budget))


@dataclass(frozen=True, slots=True)
class PuzzleRequest:
    seed: int

    priority = Priority.SEARCH

    def run(self, budget: Budget) -> Puzzle:
        from foxnet.house.foxhound.setter import set_puzzle

        return set_puzzle(self.seed)


Request = MoveRequest | HintRequest | ReviewRequest | StudyRequest | PuzzleRequest
