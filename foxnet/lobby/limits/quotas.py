"""Limits on what fills the disk, another player's screen, or the air (16.11, 17.4)."""

from collections.abc import Hashable

from foxnet.lobby.limits.throttle import source_of
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.sessions import Session
from foxnet.lobby.state.timers import Timers
from foxnet.refusal import Limit, Refusal
from foxnet.setting import is_loopback
from foxnet.units import HOUR_S

MAX_BUCKETS = 30_000
AIR_RESERVE = 200  # offers and games past the limits, so that TCP can't crowd the air out
CQ_PER_HOUR = 6  # from one address; on air and on loopback, from one player
CQ_LINES_PER_HOUR = 60_000  # for the whole station
BROADCASTS_PER_HOUR = 600  # new offers of which free players are told
ADVERTS_PER_HOUR = 12  # offers of which one player is told
ADVERTS_TO_SILENT_STATION = 2  # apart from `air_notices`, so that they leave room for challenges


class TokenBuckets:
    """Allows each key so many uses an hour, all of which may come at once."""

    def __init__(self, journal: Journal, time: Timers) -> None:
        self._time = time
        self._left: UndoDict[Hashable, tuple[float, float]] = UndoDict(journal)  # tokens, time

    def take(self, key: Hashable, per_hour: int, count: int = 1) -> bool:
        now_s = self._time.now_s
        left, then_s = self._left.pop(key, (per_hour, now_s))
        left = min(per_hour, left + (now_s - then_s) * per_hour / HOUR_S)
        self._left[key] = (left - count if left >= count else left, now_s)
        if len(self._left) > MAX_BUCKETS:
            del self._left[next(iter(self._left))]  # the longest unused
        return left >= count


class Quotas:
    """Counts what each sender spends. The journal records it, so an undone command is free."""

    def __init__(self, journal: Journal, policy: Policy, time: Timers) -> None:
        self._policy, self._limits = policy, policy.limits
        self._by_source = TokenBuckets(journal, time)
        self._adverts = TokenBuckets(journal, time)
        self._totals = TokenBuckets(journal, time)

    def has_room(self, session: Session, count: int, limit: int) -> bool:
        return count < limit + (AIR_RESERVE if session.origin.trust.holds_callsign else 0)

    def own_limit(self, session: Session, limit: int) -> int:
        """Return a session's share of a limit. A forger gets half, to leave room for stations."""
        return (limit + 1) // 2 if session.origin.trust.forgeable else limit

    def spend(self, session: Session, what: Hashable, per_hour: int | None = None) -> bool:
        """Take one from the hourly quota of a session's address. Says whether one was left.

        A radio has no quota, since the air is slow enough by itself.
        """
        source = _source(session)
        return not source or self._by_source.take((source, what), per_hour or self._limits.per_hour)

    def charge(self, session: Session, cause: Limit) -> None:
        """Spend one from an hourly quota, or refuse the command."""
        if not self.spend(session, cause):
            raise Refusal(cause)

    def spend_notice(self, listener: Session, source: Session) -> bool:
        """Say whether a listener may be sent one more line that they did not ask for.

        TCP can cause only so many on air, until the station sends a line of its own (16.11).
        """
        if source.origin.by_radio or not listener.origin.on_air:
            return True
        listener.notices += 1
        return listener.notices <= self._limits.air_notices

    def spend_chat(self, listener: Session, speaker: Session) -> bool:
        """Say whether a listener may be sent one line of a speaker's text (16.10)."""
        is_allowed = (
            self._policy.chat_to_air or speaker.origin.by_radio or not listener.origin.on_air
        )
        return is_allowed and self.spend_notice(listener, speaker)

    def spend_cq(self, session: Session, listeners: int) -> bool:
        caller, is_station = _source(session) or session.me, session.origin.trust.holds_callsign
        return self._by_source.take((caller, Limit.CQ), CQ_PER_HOUR) and self._totals.take(
            (Limit.CQ, is_station), CQ_LINES_PER_HOUR, listeners
        )

    def spend_broadcast(self) -> bool:
        return self._totals.take(Limit.OFFERS, BROADCASTS_PER_HOUR)

    def spend_advert(self, listener: Session, source: Session) -> bool:
        if listener.origin.on_air and not source.origin.by_radio:
            listener.adverts += 1
            if listener.adverts > min(ADVERTS_TO_SILENT_STATION, self._limits.air_notices):
                return False
        return self._adverts.take(listener.me, ADVERTS_PER_HOUR)


def _source(session: Session) -> str | None:
    """Return the key of a session's quota, or None if it has none. Forgers all share one."""
    trust, address = session.origin.trust, session.origin.address
    if trust.forgeable:
        return trust.side
    return None if trust.holds_callsign or is_loopback(address) else source_of(address)
