"""What fits in a message."""

from collections.abc import Iterable

from foxnet.protocol.messages import Brief

WIDTH = 67
LONGEST_NAME = 6  # a callsign's


def fit(text: str, *extras: str) -> str:
    """The text, followed by each of the extras for which there is room."""
    for extra in filter(None, extras):
        if len(longer := sentences(text, extra)) <= WIDTH:
            text = longer
    return text


def sentences(*parts: str) -> str:
    *most, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!:" else f"{part}." for part in most), last])


def listing(rows: Iterable[str], tail: str = "", separator: str = ", ") -> str:
    """As many rows as fit, and a count of the others."""
    shown, others = list(rows), 0
    text = sentences(separator.join(shown), tail)
    while len(text) > WIDTH:
        shown.pop()
        others += 1
        text = sentences(f"{separator.join(shown)} +{others}", tail)
    return text


def opponent(brief: Brief) -> str:
    return brief.view.opponent[:LONGEST_NAME]
