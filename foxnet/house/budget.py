"""Limits the time to think. A slow machine plays more weakly, but no later."""

from collections.abc import Callable


class OutOfTime(Exception):
    """Unwinds a search. Whoever started it goes on with the best that was found."""


class Budget:
    def __init__(self, seconds: float, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._deadline = clock() + seconds

    @property
    def spent(self) -> bool:
        return self._clock() >= self._deadline

    def check(self) -> None:
        if self.spent:
            raise OutOfTime

    def share(self, fraction: float) -> "Budget":
        """Return a budget for a part of the time left. What it does not use stays in this one."""
        return Budget((self._deadline - self._clock()) * fraction, self._clock)
