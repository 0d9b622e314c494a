"""A time for each id, on a clock that is advanced from outside."""

import heapq
import math

from foxnet.lobby.state.journal import Journal


class Timers:
    """A heap of timers. Putting one off, as nearly every line does, adds no entry to it."""

    def __init__(self, journal: Journal, now_s: float = 0.0) -> None:
        self.now_s = now_s
        self._record = journal.record
        self._due: dict[int, float] = {}
        self._heap: list[tuple[float, int]] = []  # for each id, an entry no later than its time

    def set(self, key: int, at_s: float) -> None:
        """Set the time of a key's timer. An infinite time cancels it."""
        before_s = self._due.get(key, math.inf)
        self._record((self._set, key, before_s))
        if before_s <= at_s < math.inf:
            self._due[key] = at_s
        else:
            self._set(key, at_s)

    def is_due(self) -> bool:
        while self._heap and self._heap[0][0] <= self.now_s:
            _, key = self._heap[0]
            if (at_s := self._due.get(key, math.inf)) <= self.now_s:
                return True
            heapq.heappop(self._heap)
            if at_s < math.inf:
                heapq.heappush(self._heap, (at_s, key))
        return False

    def pop_due(self) -> int | None:
        if not self.is_due():
            return None
        _, key = heapq.heappop(self._heap)
        self.set(key, math.inf)
        return key

    def wait_s(self) -> float:
        return self._heap[0][0] - self.now_s if self._heap else math.inf

    def _set(self, key: int, at_s: float) -> None:
        if at_s < self._due.pop(key, math.inf):
            heapq.heappush(self._heap, (at_s, key))
        if at_s < math.inf:
            self._due[key] = at_s
        if len(self._heap) > 2 * len(self._due):
            self._heap = [(at_s, key) for key, at_s in self._due.items()]
            heapq.heapify(self._heap)
