"""Fits text into short messages."""

from collections.abc import Iterable
from dataclasses import dataclass

from foxnet.messaging.profile import Profile
from foxnet.protocol.prose import Brief
from foxnet.protocol.spelling import printable

LONGEST_NAME = 6  # a callsign's


@dataclass
class Screen:
    """Fits text to one kind of link. Lengths are in bytes."""

    profile: Profile

    def holds(self, text: str) -> bool:
        return len(text.encode()) <= self.profile.width

    def spell(self, text: str) -> str:
        """Spell a player's words as this link can carry them."""
        return text if self.profile.utf8 else printable(text)

    def fit(self, text: str, *extras: str) -> str:
        """Add each of the extras to the text, if there is room for it."""
        for extra in filter(None, extras):
            text = self.fit_one(text, extra)
        return text

    def fit_one(self, text: str, *wordings: str) -> str:
        """Add the first of these wordings for which there is room, if any."""
        return next(filter(self.holds, (sentences(text, each) for each in wordings)), text)

    def listing(self, rows: Iterable[str], tail: str = "") -> str:
        """List as many rows as fit, and count the others."""
        shown, others = list(rows), 0
        text = sentences(", ".join(shown), tail)
        while not self.holds(text):
            shown.pop()
            others += 1
            text = sentences(f"{', '.join(shown)} +{others}", tail)
        return text

    def wrap(self, text: str) -> list[str]:
        """Break text into messages, at a space unless that would waste half of one."""
        text, width = " ".join(text.split()), self.profile.width
        if self.holds(text):
            return [text]
        head = text.encode()[:width].decode(errors="ignore")
        if (space := text.rfind(" ", len(head) // 2, len(head) + 1)) > 0:
            head = text[:space]
        return [head, *self.wrap(text[len(head) :])]

    def shorten(self, text: str) -> str:
        return self.wrap(text)[0]


def sentences(*parts: str) -> str:
    *most, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!:" else f"{part}." for part in most), last])


def opponent(brief: Brief) -> str:
    return brief.view.opponent[:LONGEST_NAME]
