"""Limits on what fills the disk, another player's screen, or the air (16.11, 17.4)."""

from collections.abc import Hashable

from foxnet.games.common import HOUR_S
from foxnet.lobby.limits.throttle import source_of
from foxnet.lobby.model.player import AIR
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.sessions import Session
from foxnet.lobby.state.timers import Timers
from foxnet.setting import is_loopback

MAX_BUCKETS = 30_000
AIR_RESERVE = 200  # offers and games past the limits, so that TCP can't crowd the air out
CQ_PER_HOUR = 6  # from one address; on air and on loopback, from one player
CQ_LINES_PER_HOUR = 60_000  # for the whole station
BROADCASTS_PER_HOUR = 600  # new offers of which free players are told
ADVERTS_PER_HOUR = 12  # offers of which one player is told
ADVERTS_TO_SILENT_STATION = 2  # apart from `air_notices`, so that they leave room for challenges


class TokenBuckets:
    """So many an hour for each key, all of which may come at once."""

    def __init__(self, per_hour: int) -> None:
        self.per_hour = per_hour
        self._left: dict[Hashable, tuple[float, float]] = {}  # how many, and when that was so

    def take(self, key: Hashable, now_s: float, count: int = 1) -> bool:
        left, then_s = self._left.pop(key, (self.per_hour, now_s))
        left = min(self.per_hour, left + (now_s - then_s) * self.per_hour / HOUR_S)
        self._left[key] = (left - count if left >= count else left, now_s)
        if len(self._left) > MAX_BUCKETS:
            del self._left[next(iter(self._left))]  # the longest unheard
        return left >= count


class Quotas:
    def __init__(self, policy: Policy, time: Timers) -> None:
        self.limits, self._policy, self._time = policy.limits, policy, time
        self._buckets = TokenBuckets(policy.limits.per_hour)
        self._calls = TokenBuckets(CQ_PER_HOUR)
        self._cq_lines = TokenBuckets(CQ_LINES_PER_HOUR)
        self._broadcasts = TokenBuckets(BROADCASTS_PER_HOUR)
        self._adverts = TokenBuckets(ADVERTS_PER_HOUR)

    def has_room(self, session: Session, count: int, limit: int) -> bool:
        return count < limit + (AIR_RESERVE if _is_station(session) else 0)

    def spend(self, session: Session, what: Hashable) -> bool:
        """One of its address's hourly quota. The air is slow enough by itself."""
        source, self._buckets.per_hour = _source(session), self.limits.per_hour
        return not source or self._buckets.take((source, what), self._time.now_s)

    def spend_notice(self, listener: Session, source: Session) -> bool:
        """One line that nobody asked for. Only a station's own lines make room for more."""
        if source.origin.by_radio or not listener.origin.on_air:
            return True
        listener.notices += 1
        return listener.notices <= self.limits.air_notices

    def spend_chat(self, listener: Session, speaker: Session) -> bool:
        """One line of somebody's text (16.10)."""
        is_allowed = (
            self._policy.chat_to_air or speaker.origin.by_radio or not listener.origin.on_air
        )
        return is_allowed and self.spend_notice(listener, speaker)

    def spend_cq(self, session: Session, listeners: int) -> bool:
        caller, now_s = _source(session) or session.me, self._time.now_s
        return self._calls.take(caller, now_s) and self._cq_lines.take(
            _is_station(session), now_s, listeners
        )

    def spend_broadcast(self) -> bool:
        return self._broadcasts.take(None, self._time.now_s)

    def spend_advert(self, listener: Session, source: Session) -> bool:
        if listener.origin.on_air and not source.origin.by_radio:
            listener.adverts += 1
            if listener.adverts > min(ADVERTS_TO_SILENT_STATION, self.limits.air_notices):
                return False
        return self._adverts.take(listener.me, self._time.now_s)


def _is_station(session: Session) -> bool:
    return session.side == AIR and not session.origin.forgeable


def _source(session: Session) -> str | None:
    """Whose quota it spends, if anybody's. All who could be forged share one."""
    if session.origin.forgeable:
        return AIR
    address = session.origin.address
    return None if session.side == AIR or is_loopback(address) else source_of(address)
