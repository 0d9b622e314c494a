"""What the house can be asked. The lobby makes a request, and a worker process runs it.

The house keeps nothing between requests. Each `run` imports its search late, to keep the
searches out of the daemon's own process.
"""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from foxnet.games.common import Transcript
from foxnet.games.foxhound.notes import FoxhoundView
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.games.foxy.board import FoxyView
from foxnet.games.game import View
from foxnet.house.advice import Hint, HouseMove, Proof, Study
from foxnet.house.budget import Budget
from foxnet.phrase import Phrase

_OPENING_STEPS = 3  # Foxy's first player places stones, picks a diagonal and moves, all in a row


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
        if not isinstance(self.view, FoxyView) or self.level == 1:
            return Priority.QUICK
        is_proved = self.proof and self.proof.covering(self.view.board.position)
        return Priority.QUICK if is_proved else Priority.SEARCH

    def run(self, budget: Budget) -> HouseMove:
        if isinstance(self.view, FoxyView):
            from foxnet.house.foxy import player as foxy

            if self.on_air and not self.view.board.slides:
                budget = budget.share(1 / _OPENING_STEPS)
            return foxy.move(self.view, self.level, self.seed, budget, self.proof)
        from foxnet.house.foxhound import player as foxhound

        assert isinstance(self.view, FoxhoundView)
        return HouseMove(foxhound.move(self.view, self.level, self.seed, budget))


@dataclass(frozen=True, slots=True)
class HintRequest:
    view: View
    proof: Proof | None = None

    priority = Priority.SEARCH

    def run(self, budget: Budget) -> Hint:
        if isinstance(self.view, FoxyView):
            from foxnet.house.foxy import player as foxy

            return foxy.hint(self.view, budget, Random(), self.proof)
        from foxnet.house.foxhound import player as foxhound

        assert isinstance(self.view, FoxhoundView)
        return foxhound.hint(self.view, budget, Random())


@dataclass(frozen=True, slots=True)
class ReviewRequest:
    transcript: Transcript
    me: str | None = None  # if they played, their half comes first

    priority = Priority.REVIEW

    def run(self, budget: Budget) -> list[Phrase]:
        if self.transcript.start.terms.game == FoxyView.game:
            from foxnet.house.foxy import review as foxy

            return foxy.review(self.transcript, budget)
        from foxnet.house.foxhound import review as foxhound

        return foxhound.review(self.transcript, self.me, budget)


@dataclass(frozen=True, slots=True)
class StudyRequest:
    """A review with every move in it, as figures for a replay to draw."""

    transcript: Transcript

    priority = Priority.REVIEW

    def run(self, budget: Budget) -> Study:
        if self.transcript.start.terms.game == FoxyView.game:
            from foxnet.house.foxy import review as foxy

            return foxy.study(self.transcript, budget)
        from foxnet.house.foxhound import review as foxhound

        return foxhound.study(self.transcript, budget)


@dataclass(frozen=True, slots=True)
class PuzzleRequest:
    seed: int

    priority = Priority.SEARCH

    def run(self, budget: Budget) -> Puzzle:
        from foxnet.house.foxhound.setter import set_puzzle

        return set_puzzle(self.seed)


Request = MoveRequest | HintRequest | ReviewRequest | StudyRequest | PuzzleRequest
