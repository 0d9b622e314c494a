"""So many an hour for each key, all of which may come at once."""

from collections.abc import Hashable

from foxnet.wire.terms import HOUR_S

MAX_KEYS = 30_000


class Ration:
    def __init__(self, per_hour: int) -> None:
        self._per_hour = per_hour
        self._left: dict[Hashable, tuple[float, float]] = {}  # how many, and when that was so

    def take(self, key: Hashable, now_s: float) -> bool:
        left, then_s = self._left.pop(key, (self._per_hour, now_s))
        left = min(self._per_hour, left + (now_s - then_s) * self._per_hour / HOUR_S)
        self._left[key] = (left - 1 if left >= 1 else left, now_s)
        if len(self._left) > MAX_KEYS:
            del self._left[next(iter(self._left))]  # the longest unheard
        return left >= 1
