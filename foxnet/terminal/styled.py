"""Text in styles. The screen gives each style a colour, and no meaning rests on colour alone."""

from typing import NamedTuple

Span = tuple[str, str]  # a style and its text
Row = list[Span]


class Styled(NamedTuple):
    """A line of the running commentary."""

    text: str
    style: str = ""


def plain(row: Row) -> str:
    return "".join(text for _, text in row)


def fitted(row: Row, width: int, style: str = "") -> Row:
    """Cut or pad a row to a width."""
    spans = []
    for span_style, text in row:
        spans.append((span_style, text[:width]))
        width -= len(spans[-1][1])
    return [*spans, (style, " " * width)]


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    if hours >= 48:
        days, hours = divmod(round(hours + minutes / 60), 24)
        return f"{days}d {hours}h" if hours else f"{days} days"
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
