"""Whether text is getting through a link, in both directions. Game clocks depend on it.

Our own retries are known. The peer's must be inferred: a caller whose text is being lost looks
just like one who has typed nothing, except that it polls. So before a player loses on time, the
link is checked: we poll with REJ, which also asks for whatever has not reached us.
"""

from collections.abc import Callable
from math import inf

from foxnet.radio.events import Checked, Event, Retrying

OVERDUE_S = 8.0  # text that makes no progress for this long is held up, even without a retry
RESEND_WAIT_S = 10.0  # after a peer's poll, the wait for the text that it may be about to resend
MAX_RETRY_GAP_S = 45.0  # polls that are further apart are keep-alives
TROUBLE_MEMORY_S = 600.0
ANSWERS_AFTER_TROUBLE = 3  # in a row, since the resent text may be lost as well


class LinkHealth:
    """Watches one link, and reports `Retrying` and `Checked`.

    `answer_s` is how long the peer may take to answer, or to resend.
    """

    def __init__(self, answer_s: float, report: Callable[[Event], None]) -> None:
        self.checking = False
        self.review_at = inf  # when `review` is due, even if nothing happens
        self._answer_s, self._report = answer_s, report
        self._stalled = False
        self._overdue_at = inf
        self._peer_retried_at = self._peer_retries_until = self._troubled_at = -inf
        self._answers = 0  # to the polls of this check
        self._had_polled = False  # between its last text and this check. Other polls may be lost
        self._exchanged_at = -inf  # the time of its latest poll or answer

    def set_checking(self, checking: bool) -> None:
        self.checking, self._answers = checking, 0
        self._exchanged_at = self.review_at = -inf
        self._had_polled = self._peer_retried_at > -inf

    def note_progress(self) -> None:
        self._overdue_at = inf

    def note_retry(self, now: float) -> None:
        self._troubled_at, self._answers = now, 0

    def note_answer(self, now: float) -> None:
        self._answers, self._exchanged_at = self._answers + 1, now

    def note_peer_retry(self, now: float) -> None:
        """The peer seems to be retrying. It backs off, so wait for twice its last gap."""
        wait_s = RESEND_WAIT_S + self._answer_s
        if (gap_s := now - self._peer_retried_at) < MAX_RETRY_GAP_S:
            wait_s, self._troubled_at = max(wait_s, 2 * gap_s), now
        self._peer_retried_at, self._peer_retries_until = now, now + wait_s

    def note_peer_text(self) -> None:
        self._peer_retried_at = self._peer_retries_until = -inf

    def note_peer_gone(self, now: float) -> None:
        """The peer sent DM, or called again. After trouble, that means that it gave up retrying."""
        if self._is_troubled(now):
            self._set_stalled(True)

    def review(self, now: float, retrying: bool, sending: bool) -> None:
        """Report a stall or a recovery. `sending` is true while we have unacknowledged text."""
        self._overdue_at = min(self._overdue_at, now + OVERDUE_S) if sending else inf
        self._set_stalled(retrying or now >= self._overdue_at or now < self._peer_retries_until)
        quiet_at = self._exchanged_at + self._answer_s if self.checking else inf
        times = (self._overdue_at, self._peer_retries_until, quiet_at)
        self.review_at = min((time for time in times if time > now), default=inf)

    def advance_check(self, now: float, poll: Callable[[], object]) -> None:
        """Poll an idle link again, or pass its check, once the peer has had time to send."""
        quiet_at = max(self._exchanged_at + self._answer_s, self._peer_retries_until)
        if not self.checking or now < quiet_at:
            return
        is_in_doubt = self._had_polled or self._is_troubled(now)
        if self._answers < (ANSWERS_AFTER_TROUBLE if is_in_doubt else 1):
            self._exchanged_at = now
            poll()
        else:
            self.checking = False
            self._report(Checked())

    def _is_troubled(self, now: float) -> bool:
        return now < self._troubled_at + TROUBLE_MEMORY_S

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self._stalled:
            self._stalled = stalled
            self._report(Retrying(stalled))
