"""The game or the lobby, drawn in rows of styled text."""

import textwrap
from typing import Protocol

from foxnet.protocol.messages import Challenge, Here, Line, Mine, Open, Playing
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Row
from foxnet.terminal.view import board, notes
from foxnet.terminal.view.narration import list_row


class Drawing(Protocol):
    """A module that draws one game."""

    LEGEND: list[Row]

    def draw(self, table: Table, height: int, may_widen: bool) -> list[Row]: ...


_DRAWINGS: dict[str, Drawing] = {"FH": notes, "FOXY": board}

WIDTH = 34
WIDE_WIDTH = 54  # for long notes
_LEAST_ROWS_FOR_WAITING = 10
_SECTIONS: dict[type, str] = {
    Challenge: "Challenges to you: JOIN or CANCEL",
    Mine: "Your games: SIT a number",
    Open: "Offers: JOIN a number",
    Playing: "Games: WATCH a number",
    Here: "Here",
}


def picture(state: SessionState, height: int, may_widen: bool = False) -> list[Row]:
    """It may be taller than `height`, if it can't be made any smaller."""
    if not state.table:
        return _draw_lobby(state, height)
    waiting = _draw_waiting(state) if height >= _LEAST_ROWS_FOR_WAITING else []
    return [*draw_table(state.table, height - len(waiting), may_widen), *waiting]


def draw_table(table: Table, height: int, may_widen: bool = False) -> list[Row]:
    return _DRAWINGS[table.code].draw(table, height, may_widen)


def legend(state: SessionState) -> list[Row]:
    """The game in a few words, for where there is room."""
    return _DRAWINGS[state.table.code].LEGEND if state.table else []


def _draw_waiting(state: SessionState) -> list[Row]:
    games = ", ".join(f"{table.id} {table.opponent}" for table in state.waiting)
    text = textwrap.shorten(f"Your step in {games}", WIDTH - 1, placeholder=" ...")
    how = " SIT, or end a move with SIT" if state.step else " SIT goes there"
    return [[], [("alert", f" {text}")], [("faint", how)]] if games else []


def _draw_lobby(state: SessionState, height: int) -> list[Row]:
    listed: dict[str, Line] = {}  # an offer or a game stands in one section only
    for table in sorted(state.tables.values(), key=lambda table: not table.step):
        listed[str(table.id)] = Mine(table.id, table.code, table.opponent, table.due, 0)
    for entries in state.lobby.entries.values():
        listed |= {key: entry for key, entry in entries.items() if key not in listed}
    rows: list[Row] = []
    for section, title in _SECTIONS.items():
        lines = [
            [("", line)]
            for entry in listed.values()
            if isinstance(entry, section)
            for line in textwrap.wrap(f" {list_row(entry)}", WIDTH, subsequent_indent=" " * 5)
        ]
        rows += [[("title", f" {title}")], *lines, []] if lines else []
    if not rows:
        return [[("faint", " LIST: offers and games.")], [("faint", " WHO: who is here.")]]
    if len(rows := rows[:-1]) > height:
        return [*rows[: max(0, height - 1)], [("faint", " More: LIST, WHO")]]
    return rows
