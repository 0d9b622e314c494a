"""Breaks sentences into lines that fit a terminal of 40 columns."""

import re
from textwrap import wrap

WIDTH = 39  # some terminals add a blank line behind a full one

# Where to break, the best first: behind a sentence, behind a clause, and at any space but one
# inside a line to type, such as `JOIN 7`, `NEW BOT` or `? FOULS`.
_BREAKS = [
    re.compile(r"(?<=[\w)][.!?]) "),
    re.compile(r"(?<=[,:;]) "),
    re.compile(r"(?<![A-Z0-9?]) | (?![A-Z0-9]+\b|<)"),
    re.compile(" "),
]


def fill(text: str, depth: int = 0) -> list[str]:
    if len(text) <= WIDTH or depth == len(_BREAKS):
        return [text] if text else []
    lines: list[str] = []
    for piece in _BREAKS[depth].split(text):
        if lines and len(lines[-1]) + len(piece) < WIDTH:
            lines[-1] += f" {piece}"
        else:
            lines += fill(piece, depth + 1)
    return lines


def quote(text: str) -> list[str]:
    """Wrap a player's text. Further lines are indented, so that none passes for the referee's.

    A word that is longer than a line, such as a web address, stays whole.
    """
    if len(text) <= WIDTH:
        return [text]
    return wrap(text, WIDTH, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
