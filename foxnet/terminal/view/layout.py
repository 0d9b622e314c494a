"""Fits the state and the commentary to a screen of any size, above the line being typed."""

import textwrap
import time
from collections import deque
from itertools import islice, takewhile, zip_longest

from prompt_toolkit.utils import get_cwidth

from foxnet.terminal.model.state import SessionState
from foxnet.terminal.styled import Row, Styled, clock, fitted, plain
from foxnet.terminal.view import guide
from foxnet.terminal.view.picture import WIDE_WIDTH, WIDTH, legend, picture
from foxnet.text.catalog import TEXTS

MAX_LINES = 2000
SIDE_BY_SIDE_COLUMNS = WIDTH + 2 + 38  # help is 38 wide
HURRY_S = 20
_MIN_SCROLLBACK_ROWS = 2
_LEAST_ROWS_FOR_HEADER = 12


class Scrollback:
    """The running commentary and the chat."""

    def __init__(self) -> None:
        self._lines: deque[Styled] = deque(maxlen=MAX_LINES)
        self._back = 0  # rows scrolled
        self._page_rows = 1  # as last drawn
        self._reading = False  # the latest lines were asked for, and may cover the picture
        self._scrolled = False  # by the player

    def add(self, line: Styled) -> None:
        self._lines.append(line)
        self._reading = line.style == "page"
        self._scrolled = self._scrolled and self._back > 0

    def scroll(self, pages: int) -> None:
        """Scroll backwards, or forwards if `pages` is negative."""
        self._back, self._scrolled = max(0, self._back + pages * self._page_rows), True

    def to_end(self) -> None:
        self._back, self._reading, self._scrolled = 0, False, False

    def rows_wanted(self, width: int) -> int:
        """Return the rows that the commentary needs, even if they cover the picture."""
        return MAX_LINES if self._back and self._scrolled else self._answer_rows(width)

    def _answer_rows(self, width: int) -> int:
        page = takewhile(lambda line: self._reading and line.style == "page", reversed(self._lines))
        return sum(len(_wrapped(line, width)) for line in page)

    def draw(self, width: int, height: int) -> list[Row]:
        """Return the rows in view. A long answer to a command is shown from its start."""
        if not self._scrolled:
            self._back = max(0, self._answer_rows(width) - height)
        latest_first = (row for ln in reversed(self._lines) for row in _wrapped(ln, width)[::-1])
        rows = list(islice(latest_first, self._back + height))
        self._back, self._page_rows = max(0, len(rows) - height), max(1, height - 2)
        rows = rows[self._back :][::-1]
        if self._back and rows:
            rows[-1] = [("alert", "-- PgDn for more --")]
        elif self.rows_wanted(width) > height > 1:
            rows[0] = [("alert", "-- PgUp for the start --")]
        return rows


def draw(state: SessionState, scrollback: Scrollback, width: int, height: int) -> list[Row]:
    """Draw the screen in exactly `height` rows."""
    header = [_header(state, width)] if height >= _LEAST_ROWS_FOR_HEADER else []
    prompt = _prompt(state, width, most_rows=max(1, height // 5))
    room = height - len(header) - len(prompt)
    if width >= SIDE_BY_SIDE_COLUMNS:
        gap: list[Row] = [[]] if room >= 18 else []
        left = [*gap, *picture(state, room - len(gap), not scrollback.rows_wanted(width))]
        left_width = WIDE_WIDTH if any(len(plain(row)) == WIDE_WIDTH for row in left) else WIDTH
        if (spare := room - len(left) - len(key := legend(state))) > 0:
            left += [*([] for _ in range(spare)), *key]
        right = scrollback.draw(width - left_width - 2, room)
        pairs = zip_longest(left, right, range(room), fillvalue=None)
        rule = ("faint", "\N{BOX DRAWINGS LIGHT VERTICAL} ")
        body = [[*fitted(a or [], left_width), rule, *(b or [])] for a, b, _ in pairs]
    else:
        body = _stacked(state, scrollback, width, room)
    return [*header, *(body + [[]] * room)[:room], *prompt]


def _stacked(state: SessionState, scrollback: Scrollback, width: int, room: int) -> list[Row]:
    """Draw the picture above the commentary, for a narrow screen."""
    height = min(room - _MIN_SCROLLBACK_ROWS, max(room * 2 // 3, 7))
    top = picture(state, height)[: max(0, room - 1)]
    if scrollback.rows_wanted(width) > room - len(top):
        top = []
    elif top and room - len(top) > max(scrollback.rows_wanted(width), _MIN_SCROLLBACK_ROWS + 1):
        top.append([("faint", "\N{BOX DRAWINGS LIGHT HORIZONTAL}" * width)])
    return [*top, *scrollback.draw(width, room - len(top))]


def _header(state: SessionState, width: int) -> Row:
    table = state.table
    where = f"{state.me} on {state.where}" if state.me and not state.local else state.where
    title = "foxnet"
    if table:
        title = f"{TEXTS[table.code].TITLE}: {' v '.join(table.labels.values())}"
    for right in (f"{where}   ? help ", "? help ", ""):
        if len(title) + len(right) + 3 <= width:
            break
    return [*fitted([("header", f" {title}")], width - len(right), "header"), ("header", right)]


def _prompt(state: SessionState, width: int, most_rows: int) -> list[Row]:
    """What to do next, and the clock: my time left, or how long the other has taken."""
    style = "trouble" if state.trouble else "step" if state.step else "prompt"
    time_text, time_style = "", style
    if state.step and (left_s := state.step.left_s()) is not None:
        time_text, time_style = f" {clock(left_s)} ", "trouble" if left_s <= HURRY_S else style
    elif state.game and not (state.step or state.trouble):
        time_text = f" {clock(int(time.monotonic() - state.waiting_since_s))} "
    room = max(2, width - len(time_text))
    slow = state.on_air and state.sending and not state.trouble
    lines = textwrap.wrap("Sending..." if slow else guide.prompt(state), room - 1)[:most_rows]
    rows = [fitted([(style, f" {line}")], width, style) for line in lines]
    rows[-1] = [*fitted(rows[-1], room), (time_style, time_text)]
    return rows


def _wrapped(line: Styled, width: int) -> list[Row]:
    text = line.text
    if not text.isascii():  # a wide character fills two columns, so a NUL stands for the first
        text = "".join(letter.rjust(get_cwidth(letter), "\0") for letter in text)
    texts = textwrap.wrap(text, max(4, width - ("\0" in text)), subsequent_indent="  ") or [""]
    return [[(line.style, text.replace("\0", ""))] for text in texts]
