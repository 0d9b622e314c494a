"""Which request of the house runs next, and for how long it may think."""

import heapq
import itertools
from typing import Generic, TypeVar

from foxnet.house.requests import MoveRequest, Priority, Request
from foxnet.server.settings import HouseSettings

# A request should be answered within this. The earliest deadline goes first, so a review waits
# for later moves too, but not for ever.
WITHIN_S = {Priority.QUICK: 0.5, Priority.SEARCH: 3.0, Priority.REVIEW: 15.0}
REVIEW_BUDGETS = 3  # a review may think for as long as this many moves
LEAST_S = 0.01  # the shortest budget, which is enough to look two moves ahead
LAST_WORKER_S = 0.4  # the budget on the last free worker, so that a quick move waits little
ON_AIR_S = 0.7  # the budget for a move on air, to come within `connection.HOLD_FOR_HOUSE_S`

Ticket = TypeVar("Ticket")


class Schedule(Generic[Ticket]):
    def __init__(self, settings: HouseSettings) -> None:
        self.settings = settings
        self._waiting: list[tuple[bool, float, int, Request, Ticket]] = []  # a heap
        self._arrivals = itertools.count()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, request: Request, ticket: Ticket, now_s: float) -> None:
        is_slow = request.priority is not Priority.QUICK
        deadline_s = now_s + WITHIN_S[request.priority]
        heapq.heappush(self._waiting, (is_slow, deadline_s, next(self._arrivals), request, ticket))

    def pop(self, now_s: float, free_workers: int) -> tuple[Ticket, float]:
        """Remove the next request. Returns its ticket, and for how many seconds it may think."""
        _, deadline_s, _, request, ticket = heapq.heappop(self._waiting)
        workers, budget_s = self.settings.workers, self.settings.think_s
        if request.priority is Priority.REVIEW:
            budget_s *= REVIEW_BUDGETS
            if any(other.priority is not Priority.REVIEW for *_, other, _ in self._waiting):
                budget_s = min(budget_s, LAST_WORKER_S)
        elif self._waiting:
            share_s = (deadline_s - now_s) * workers / (len(self._waiting) + workers)
            budget_s = min(budget_s, max(share_s, LEAST_S))
        if free_workers == 1 < workers:
            budget_s = min(budget_s, LAST_WORKER_S)
        if isinstance(request, MoveRequest) and request.on_air:
            budget_s = min(budget_s, ON_AIR_S)
        return ticket, budget_s
