"""T1, the wait for an answer (AX.25 2.0, 2.4.7.1.1)."""

from math import inf
from random import Random

_BACKOFF_STEP, _MAX_BACKOFF = 1.5, 4.0
_MAX_JITTER = 1.75  # so that hidden stations whose frames collided do not retry together


class RetryTimer:
    """Estimates its interval from the mean and deviation of earlier waits, as in RFC 6298.

    It is counted from when our frames should have reached the peer, and stands still while the
    channel is taken. So their length, the TNC's queue, the digipeaters and other stations' traffic
    are no part of the estimate. A slow answer counts whatever its cause: it is the only sign of
    collisions that we can't hear, and retries that ignore it make them worse.
    """

    def __init__(self, first_s: float, longest_s: float, dice: Random) -> None:
        self.started_at = -inf  # moved later by the time for which it has stood still
        self._first_s, self._longest_s, self._dice = first_s, longest_s, dice
        self._runs_for_s = inf
        self._mean_s = first_s / 2
        self._deviation_s = first_s / 8
        self._backoff = 1.0
        self._measuring = False

    @property
    def interval_s(self) -> float:
        estimate_s = max(self._mean_s + 4 * self._deviation_s, self._first_s / 2)
        return min(estimate_s * self._backoff, self._longest_s)

    @property
    def expires_at(self) -> float:
        return self.started_at + self._runs_for_s if self._runs_for_s < inf else inf

    def start(self, arrives_at: float, measure: bool) -> None:
        self.started_at, self._measuring = arrives_at, measure
        self._runs_for_s = self.interval_s * self._dice.uniform(1, _MAX_JITTER)

    def extend(self, now: float) -> None:
        """Some frames were acknowledged, so the rest get a whole interval (2.4.4.5)."""
        self._runs_for_s = max(self._runs_for_s, now + self.interval_s - self.started_at)

    def defer(self, air_s: float, free_at: float) -> None:
        """Stand still for `air_s`, as the peer could not answer until `free_at`."""
        self.started_at = max(self.started_at, min(self.started_at + air_s, free_at))

    def stop(self) -> None:
        self._runs_for_s = inf

    def note_answer(self, now: float) -> None:
        self.stop()
        if self._measuring:
            error_s = max(now - self.started_at, 0) - self._mean_s
            self._mean_s += error_s / 8
            self._deviation_s += (abs(error_s) - self._deviation_s) / 4
            self._backoff = 1.0

    def note_expiry(self) -> None:
        self.stop()
        self._measuring = False

    def back_off(self) -> None:
        self._backoff = min(self._backoff * _BACKOFF_STEP, _MAX_BACKOFF)
