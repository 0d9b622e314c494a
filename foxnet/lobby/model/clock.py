"""One player's clock, with all the rules of time (section 8, 16.8).

A player is charged only for time in which they could have moved and had not. Times are the
daemon's uptime, never the wall clock.
"""

import math
from typing import NamedTuple

from foxnet.games.common import LONGEST_S
from foxnet.units import HOUR_S

WARN_FROM_S = 60  # a shorter step gets no TIME warning
STALL_REFILL_S = 300  # of a step, restored after the disk has failed
FAILED_LINK_REFILL_S = 60  # of a step, restored from `away_s` after a link has failed
LEAST_CHECK_S = 0.01  # less `away` than this is a rounding error


class LinkState(NamedTuple):
    present: bool = False
    confirms: bool = False  # it tells when a GO has arrived, and can be checked
    grace_s: float = 0.0  # the longest that a new step waits for its GO to arrive
    retrying: bool = False
    waiting: bool = False  # for the daemon to answer a command


ABSENT, WELL = LinkState(), LinkState(present=True)


class Clock(NamedTuple):
    """Time is taken from `away_s` while the link is down, then from `grace_s`, then the step."""

    away_s: float  # for the whole game
    running: bool = False  # a step is due. If not, the other fields mean nothing
    step_s: int = 0  # 0 is no limit
    left_s: float = 0.0
    grace_s: float = 0.0
    since_s: float = 0.0  # when the other fields were true. For a held clock, in the future
    began_s: float = 0.0  # when the step began
    refundable_to_s: float = 0.0  # `away_s` as the step began, or as its player last came back
    warn_at_s: int = 0  # the time left at which TIME is still to be sent
    link_down: bool = False
    link_failing: bool = False  # when it was last there, the link was retrying or being checked
    stopped: bool = False  # for the step's first wait for the daemon, which is free (8.7)
    has_waited: bool = False

    @property
    def wake_s(self) -> float:
        """The time of the warning, or else of the step's end, if nothing changes."""
        if self.stopped or not self.running:
            return math.inf
        excused_s = self.away_s if self.link_down else 0.0
        return self.since_s + excused_s + self.grace_s + self.left_s - self.warn_at_s

    def seconds_left(self, now_s: float) -> int:
        """Return the time left of the step, as GO gives it: 0 is no limit."""
        return self.step_s and max(1, math.ceil(round(self.at(now_s).left_s, 3)))

    def seconds_paused(self, now_s: float) -> int:
        """Return how long the clock will yet stand still, being held or having its link down."""
        if not (self.running and self.step_s):
            return 0
        excused_s = self.at(now_s).away_s if self.link_down else 0.0
        return math.ceil(round(max(self.since_s - now_s, 0.0) + excused_s, 3))

    def awaits_check(self, link: LinkState) -> bool:
        """Whether the step has run out, and the link must say if a move is stuck on the way."""
        return link.confirms and self.running and self.left_s <= 0

    def at(self, now_s: float) -> "Clock":
        """Return the clock as it is after running until now."""
        now_s = max(now_s, self.since_s)
        elapsed_s = 0.0 if self.stopped else now_s - self.since_s
        excused_s = min(elapsed_s, self.away_s) if self.link_down else 0.0
        graced_s = min(elapsed_s - excused_s, self.grace_s)
        left_s = self.left_s - (elapsed_s - excused_s - graced_s)
        away_s, grace_s = self.away_s - excused_s, self.grace_s - graced_s
        return self._replace(away_s=away_s, left_s=left_s, grace_s=grace_s, since_s=now_s)

    def next_step(self, step_s: int | None, now_s: float, link: LinkState) -> "Clock":
        """End the step that runs, if any, and begin another unless `step_s` is None."""
        away_s = self.away_s
        if self.running and (self.link_down or away_s < self.refundable_to_s):
            clock = self.at(now_s)
            away_s = clock.away_s
            if link.confirms:  # what is left of the step pays for retries, or they'd drain `away`
                away_s += max(min(clock.left_s, self.refundable_to_s - away_s), 0.0)
        if step_s is None:
            return Clock(away_s)
        warn_at_s = min(max(step_s // 4, 20), HOUR_S) if step_s >= WARN_FROM_S else 0
        left_s = step_s or LONGEST_S
        clock = Clock(away_s, True, step_s, left_s, link.grace_s, now_s, now_s, away_s, warn_at_s)
        return clock if link == WELL else clock.following(link, now_s)

    def following(self, link: LinkState, now_s: float) -> "Clock":
        """Return the clock in line with the state of its link.

        The step's first wait for the daemon is free, and later ones are away time.
        """
        unwell = not link.present or link.retrying or self.awaits_check(link)
        down = unwell or link.waiting
        failing = link.confirms and unwell if link.present else self.link_failing
        stopped = link.waiting and (self.stopped or not self.has_waited)
        unchanged = (down, failing, stopped) == (self.link_down, self.link_failing, self.stopped)
        if unchanged or not self.running:
            return self
        waited = self.has_waited or stopped
        clock = self.at(now_s)._replace(
            link_down=down, link_failing=failing, stopped=stopped, has_waited=waited
        )
        return clock.following(link, now_s)  # the step may turn out to have run out

    def released(self, now_s: float) -> "Clock":
        """Return the clock running from now, if it was held for a tournament's call."""
        return self._replace(since_s=min(self.since_s, now_s)) if self.running else self

    def confirmed(self, now_s: float) -> "Clock":
        """Return the clock with its step started, now that its GO has been acknowledged."""
        return self.at(now_s)._replace(grace_s=0.0) if self.grace_s else self

    def on_return(self, link: LinkState, now_s: float) -> "Clock":
        """Return the clock of a player who has come back on a new link."""
        if not self.running:
            return self
        clock = self.at(now_s)
        if self.link_failing or self.awaits_check(link):
            # The step ran on until the failure was noticed, and a move may have gone with the link.
            wanted_s = min(self.step_s, FAILED_LINK_REFILL_S) - clock.left_s
            moved_s = min(max(wanted_s, 0.0), clock.away_s)
            clock = clock._replace(away_s=clock.away_s - moved_s, left_s=clock.left_s + moved_s)
        is_first_go = clock.left_s == clock.step_s and not clock.grace_s
        grace_s = link.grace_s if is_first_go else clock.grace_s
        return clock._replace(grace_s=grace_s, refundable_to_s=clock.away_s).following(link, now_s)

    def after_stall(self, link: LinkState, now_s: float) -> "Clock":
        """Return the clock with time to repeat a move that a failing disk refused (17.2)."""
        clock = self.at(now_s)
        left_s = max(clock.left_s, min(self.step_s, STALL_REFILL_S))
        return clock._replace(left_s=left_s).following(link, now_s)

    def under_check(self, link: LinkState, now_s: float) -> "Clock | None":
        """Return the clock of a step that has run out, or None if the game is lost.

        The clock stands on `away_s` while a link that can be checked is checked.
        """
        clock = self.at(now_s)
        if link.confirms and clock.away_s >= LEAST_CHECK_S:
            return clock._replace(left_s=0.0, link_down=True, link_failing=True)
        return None
