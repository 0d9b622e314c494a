"""A message to one player. It is sent until it is known to have arrived, and is kept for MAIL."""

from typing import NamedTuple

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.solver import Moment
from foxnet.units import DAY_S

KEPT_S = 366 * DAY_S
READ_KEPT = 30  # letters that are kept for MAIL after they have arrived


class Letter(NamedTuple):
    id: int
    sender: PlayerId
    signed: str  # the sender's label when it was written
    text: str
    sent_s: float
    from_air: bool
    sent_utc_s: float | None = None
    is_read: bool = False

    def age_s(self, now: Moment) -> int:
        """Return its age by the date, as the uptime leaves out the daemon's downtime."""
        by_date_s = now.utc_s - self.sent_utc_s if self.sent_utc_s else 0
        return int(max(by_date_s, now.uptime_s - self.sent_s))

    @property
    def until_s(self) -> float:
        return self.sent_s + KEPT_S


Mailbox = tuple[Letter, ...]  # oldest first
