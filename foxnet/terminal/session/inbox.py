"""Acknowledges each TOLD, and knows one that comes again on the next link (21.1)."""

from foxnet.protocol.commands import Ping
from foxnet.protocol.messages import Told
from foxnet.terminal.session.outbox import Outbox


class Inbox:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._heard: list[Told] = []  # since the last acknowledgement was sent
        self._acknowledged: list[Told] = []  # by a line that has had no reply yet
        self._expected: list[Told] = []  # shown on a lost link, and perhaps not acknowledged

    def take(self, told: Told) -> bool:
        """Note a message, and say whether it is new."""
        self._heard.append(told)
        if is_repeat := told in self._expected:
            self._expected.remove(told)
        return not is_repeat

    def acknowledge(self) -> None:
        """Send a PING if a TOLD has come: any line counts as its receipt (9.2).

        Call this only when logged in, and when every command has had its reply.
        """
        self._expected, self._acknowledged, self._heard = [], self._heard, []
        if self._acknowledged:
            self._outbox.quietly(Ping())

    def lost(self) -> None:
        self._expected += [*self._acknowledged, *self._heard]
        self._acknowledged, self._heard = [], []
