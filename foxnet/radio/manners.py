"""Two limits that keep the transmitter from running away, whatever other stations do."""

from math import inf

DUTY_PERIOD_S = 60.0

MAX_IDLE_COMMANDS = 30
IDLE_COMMAND_S = 20.0
MAX_STATIONS_TRACKED = 256


class DutyCap:
    """Keeps to a share of the time. A quiet spell saves up at most one period's share."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._paid_at = -inf  # when all that was spent will have been earned again

    @property
    def free_at(self) -> float:
        return -inf if self._share == 1 else self._paid_at - DUTY_PERIOD_S

    def spend(self, air_s: float, now: float) -> None:
        self._paid_at = max(self._paid_at, now) + air_s / self._share


class Nagging:
    """Notices a station that keeps asking for answers (SABM, DISC, polls) and brings no text.

    One such command every `IDLE_COMMAND_S` is a keep-alive. A station that gets
    `MAX_IDLE_COMMANDS` ahead of that pace is not heard until it slows down.
    """

    def __init__(self) -> None:
        self._even_at: dict[str, float] = {}  # when each is back on that pace; oldest first

    def allows(self, station: str, now: float) -> bool:
        """Count a command, and say whether to heed it."""
        limit = now + MAX_IDLE_COMMANDS * IDLE_COMMAND_S
        even_at = max(self._even_at.pop(station, now), now) + IDLE_COMMAND_S
        # The ceiling lets a station that has stopped be heard again within two minutes.
        self._even_at[station] = min(even_at, limit + 4 * IDLE_COMMAND_S)
        if len(self._even_at) > MAX_STATIONS_TRACKED:
            del self._even_at[next(iter(self._even_at))]
        return even_at <= limit

    def forgive(self, station: str) -> None:
        self._even_at.pop(station, None)
