"""Lines from a server, and the patterns that scripts hold them against."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

STATUSES = frozenset({"OK", "E"})
EVENTS = frozenset({
    "FOXNET", "HI", "CLOSING", "OFFER", "GONE", "OPEN", "PLAYING", "HERE", "RANK", "MORE",
    "GAME", "GO", "TIME", "AWAY", "BACK", "END", "SAY", "UNSENT", "DRAW", "HINT",
    "SECRET", "G", "R", "FOUL", "P", "D", "T", "SWAP",
    "MINE", "PLAYED", "STATE", "SHOWN", "UNDO", "TOLD",  # not CQ or WANTS: any stranger causes them
    "CLUE", "STREAK", "SOLVER", "TOUR", "STAND", "ENTRY", "CALLED", "LETTER",
    "IAC",  # not an event: `Link.line` gives a telnet command as such a line
})  # fmt: skip

USE = re.compile(r"\{([a-z][a-z0-9_]*)(\.lower)?\}")
CAPTURE = re.compile(r"\{\?([a-z][a-z0-9_]*)\}")
_UNORDERED = re.compile(r"(?<=[ =])[a-zA-Z]+[1-6](,[a-zA-Z]+[1-6])+")  # squares, or moves
CHAT = re.compile(r"(@\S+ )?(SAY|TOLD|CQ|LETTER) ")  # the only lines in which ";" is ordinary
_WILD = {"*": ".+", "?": ".", "|": "|"}


class ServerLine(NamedTuple):
    fields: tuple[str, ...]
    hint: str | None

    @classmethod
    def read(cls, text: str) -> Self:
        if CHAT.match(text):
            return cls(tuple(text.split()), None)
        body, mark, hint = text.partition(";")
        body = _UNORDERED.sub(lambda found: ",".join(sorted(found[0].split(","))), body)
        return cls(tuple(body.split()), hint.strip() if mark else None)

    @property
    def word(self) -> str:
        """The line's first word after any `@<id>`. Empty for a line that is only a hint."""
        return next((field for field in self.fields if not field.startswith("@")), "")


def fill(text: str, values: Mapping[str, str]) -> str:
    """The text with each `{name}` replaced by its value."""
    return USE.sub(lambda use: values[use[1]].lower() if use[2] else values[use[1]], text)


class Pattern:
    """What a line must hold. Fields beyond those named are allowed, for the protocol may grow."""

    def __init__(self, text: str) -> None:
        self.bare = text.endswith("!;")
        line = ServerLine.read(text.removesuffix("!;"))
        fields = list(line.fields)
        # Fields in square brackets must stand in their place, whether they are named or not.
        ordered = re.fullmatch(r"(.*?) \[(.+)\](.*)", " ".join(fields))
        if ordered:
            fields = ordered[3].split()
        self.word = line.word
        self._hint = line.hint
        self._placed = f"{ordered[1]} {ordered[2]}".split() if ordered else []
        self._placed += [field for field in fields if "=" not in field and field[0] != "!"]
        self._named = [field for field in fields if "=" in field and field[0] != "!"]
        self._absent = [field[1:] for field in fields if field[0] == "!"]
        if CHAT.match(text):  # people's text has no named fields
            self._placed, self._named, self._absent = list(line.fields), [], []

    def passes_over(self, line: ServerLine) -> bool:
        """Whether to skip a line: a hint or an unknown word that the pattern does not ask for."""
        if not line.word:
            return bool(self.word) and not self.bare
        return line.word != self.word and line.word not in STATUSES | EVENTS

    def match(self, line: ServerLine, values: Mapping[str, str]) -> dict[str, str] | None:
        """What the pattern captures from the line, or None if they differ."""
        if len(line.fields) < len(self._placed) or not self._hint_fits(line, values):
            return None
        rest = line.fields[len(self._placed) :]
        if any(_find(want, rest, values) for want in self._absent):
            return None
        found = [
            _find(want, (field,), values)
            for want, field in zip(self._placed, line.fields, strict=False)
        ]
        found += [_find(want, rest, values) for want in self._named]
        if not all(found):
            return None
        return {name: text for each in found if each for name, text in each.groupdict().items()}

    def _hint_fits(self, line: ServerLine, values: Mapping[str, str]) -> bool:
        if self._hint is None:
            return not (self.bare and line.hint is not None)
        if line.hint is None or bool(line.word) != bool(self.word):
            return False
        return fill(self._hint, values).upper() in line.hint.upper()


def _find(want: str, fields: tuple[str, ...], values: Mapping[str, str]) -> re.Match[str] | None:
    """Find the first of these fields that matches one field of a pattern."""

    def translate(token: re.Match[str]) -> str:
        if capture := CAPTURE.fullmatch(token[0]):
            return f"(?P<{capture[1]}>.+)"
        return _WILD.get(token[0]) or re.escape(fill(token[0], values))

    if span := re.fullmatch(r"(\w+=|)([0-9]+)\.\.([0-9]+)", want):
        numbers = (re.fullmatch(f"{span[1]}([0-9]+)", field) for field in fields)
        return next((n for n in numbers if n and int(span[2]) <= int(n[1]) <= int(span[3])), None)
    regex = re.compile(re.sub(r"\{[^{}]*\}|.", translate, want))
    return next(filter(None, map(regex.fullmatch, fields)), None)
