"""Slows wrong keys and passwords for each source. Tries wait their turn; none is locked out."""

from ipaddress import ip_network

from foxnet.lobby.state.sessions import Session

FREE_TRIES = 3
LONGEST_WAIT_S = 4.0
POLL_S = 0.1  # for a try whose time has come, but not its turn
MEMORY_S = 900.0
MAX_SOURCES = 10_000


def source_of(address: str) -> str:
    """Return the key under which an address is counted. One IPv6 subscriber has a whole /64."""
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address else address


class Throttle:
    """Counts wrong tries outside the journal, so that no refusal or fault gives a try back."""

    def __init__(self) -> None:
        self._tries: dict[str, tuple[int, float]] = {}  # how many failed, and the last one's time
        self._queues: dict[str, list[Session]] = {}

    def wait_s(self, source: str, session: Session, now_s: float) -> float:
        """Return how long a session must wait for its try.

        Tries are taken in order, or a guesser could starve an owner at the same address.
        """
        failures, last_s = self._tries.get(source, (0, 0.0))
        if failures < FREE_TRIES:
            return 0.0
        queue = [each for each in self._queues.pop(source, ()) if each.job or each is session]
        if session not in queue:
            queue.append(session)
        due_s = last_s + min(failures - FREE_TRIES + 1, LONGEST_WAIT_S)
        wait_s = max(due_s - now_s, 0.0 if queue[0] is session else POLL_S)
        self._queues[source] = queue if wait_s else queue[1:]
        return wait_s

    def charge(self, source: str, now_s: float) -> None:
        """Count a try as wrong from its start. Otherwise many could be made at once."""
        failures, last_s = self._tries.pop(source, (0, now_s))
        self._tries[source] = (failures + 1 if now_s - last_s < MEMORY_S else 1, now_s)
        if len(self._tries) > MAX_SOURCES:
            del self._tries[oldest := next(iter(self._tries))]
            self._queues.pop(oldest, None)

    def refund(self, source: str) -> None:
        if source in self._tries:
            failures, last_s = self._tries[source]
            self._tries[source] = (failures - 1, last_s)
