"""Two limits that keep the transmitter from running away, whatever other stations do."""

from math import inf

DUTY_PERIOD_S = 60.0

MAX_IDLE_COMMANDS = 30
IDLE_COMMAND_S = 20.0
MAX_STATIONS_TRACKED = 256


class DutyCap:
    """Limits transmitting to a share of the time. Idle time earns up to one period's share."""

    def __init__(self, share: float) -> None:
        self.share = share
        self._full_at = -inf  # when the bucket will be full again

    @property
    def free_at(self) -> float:
        return -inf if self.share == 1 else self._full_at - DUTY_PERIOD_S

    def spend(self, air_s: float, now: float) -> None:
        self._full_at = max(self._full_at, now) + air_s / self.share


class PollLimiter:
    """Limits the answers to a station that keeps asking (SABM, DISC, polls) and sends no text.

    One such command every `IDLE_COMMAND_S` is a keep-alive. A station that gets
    `MAX_IDLE_COMMANDS` ahead of that pace is ignored until it slows down.
    """

    def __init__(self) -> None:
        self._on_pace_at: dict[str, float] = {}  # when each is back on that pace; oldest first

    def admit(self, station: str, now: float) -> bool:
        """Count a command, and say whether to act on it."""
        limit = now + MAX_IDLE_COMMANDS * IDLE_COMMAND_S
        on_pace_at = max(self._on_pace_at.pop(station, now), now) + IDLE_COMMAND_S
        # The ceiling lets a station that has stopped be answered again within two minutes.
        self._on_pace_at[station] = min(on_pace_at, limit + 4 * IDLE_COMMAND_S)
        if len(self._on_pace_at) > MAX_STATIONS_TRACKED:
            del self._on_pace_at[next(iter(self._on_pace_at))]
        return on_pace_at <= limit

    def reset(self, station: str) -> None:
        self._on_pace_at.pop(station, None)
