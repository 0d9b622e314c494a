"""A line from the server, taken apart."""

import re
from dataclasses import dataclass
from functools import partial

from foxnet.protocol.spelling import tidy

_in_ascii = partial(re.compile(r"[^ -~]").sub, "?")
# These lines end in a player's own text, where a ; begins no hint (2.9).
_WORDS_BEFORE_TEXT = {"SAY": 2, "TOLD": 2, "CQ": 2, "LETTER": 4}
_ABOUT = re.compile(r"@([0-9]{1,18}) ")


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One line from the server. Control characters, and all but ASCII outside chat, become `?`."""

    words: tuple[str, ...]
    """Such as `("G", "12345", "#1", "ALICE")`. Empty if the whole line is for people."""
    text: str = ""
    """What is for people: the hint behind a `;`, or what a `SAY`, `TOLD`, `CQ` or `LETTER` says."""
    game: int | None = None
    """The number behind `@`, from `LOG`, `WATCH` or a parked game. Else None."""

    @property
    def fields(self) -> dict[str, str]:
        """The words of the form `name=value`."""
        pairs = (word.partition("=") for word in self.words)
        return {name: value for name, equals, value in pairs if equals}


def read_event(raw: bytes) -> Event:
    line, game = raw.decode(errors="replace").replace("\ufffd", "?"), None
    if about := _ABOUT.match(line):
        line, game = line[about.end() :], int(about[1])
    if count := _WORDS_BEFORE_TEXT.get(line.partition(" ")[0]):
        parts = line.split(" ", count)
        words, text = parts[:count], "".join(parts[count:])
        return Event(words=tuple(map(_in_ascii, words)), text=tidy(text, "?"), game=game)
    head, _, hint = _in_ascii(line).partition(";")
    return Event(words=tuple(head.split()), text=hint.removeprefix(" "), game=game)
