"""Has finished games reviewed, one at a time, so that visitors can't crowd players out."""

from collections.abc import Callable
from typing import cast

from foxnet.games.common import Transcript
from foxnet.house.advice import JudgedGuess, Study
from foxnet.house.requests import StudyRequest
from foxnet.lobby.jobs import Job
from foxnet.web.source import Submit

KEPT = 128
MOST_WAITING = 16


class Reviews:
    def __init__(self, submit: Submit, on_ready: Callable[[int], None]) -> None:
        self._submit, self._on_ready = submit, on_ready
        self._made: dict[int, Study] = {}
        self._waiting: dict[int, Transcript] = {}  # the first is under way

    def get(self, transcript: Transcript) -> Study | None:
        """Return a game's review, or ask for it and return None.

        It is empty if there is nothing to judge, or if the house failed.
        """
        game_id = transcript.start.id
        if not (game_id in self._made or game_id in self._waiting):
            if len(self._waiting) == MOST_WAITING:  # drop the oldest that has not begun
                del self._waiting[list(self._waiting)[1]]
            self._waiting[game_id] = transcript
            if len(self._waiting) == 1:
                self._start()
        return self._made.get(game_id)

    def _start(self) -> None:
        request = StudyRequest(next(iter(self._waiting.values())))
        self._submit(Job(request, lambda _: None), self._finish)

    def _finish(self, _: Job, result: object) -> None:
        del self._waiting[game_id := next(iter(self._waiting))]
        self._made[game_id] = cast(Study, result or [])
        if len(self._made) > KEPT:
            del self._made[next(iter(self._made))]
        if self._waiting:
            self._start()
        self._on_ready(game_id)


def opening_step(review: Study, name: str) -> int | None:
    """Return the step of a player's first mistake, or else of their last guess."""
    own = [it for it in review if it.name == name]
    mistakes = [it.step for it in own if it.better]
    guesses = [it.step for it in own if isinstance(it, JudgedGuess)]
    return min(mistakes, default=max(guesses, default=None))
