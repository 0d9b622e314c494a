"""Draws the board of Foxy."""

from foxnet.games.common import SEATS
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.position import CORNERS, NAMES, SIDE
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Row

STONE = "\N{BULLET}"
_COMPASS = {5: "NW N NE", 4: "W  +  E", 3: "SW S SE"}
_ROOMY_ROWS = 2 * SIDE + 3
LEGEND: list[Row] = [
    [("faint", " Your tube drops a stone in each")],
    [("hole", " o"), ("faint", " on its way. Empty it first.")],
]


def draw(table: Table, height: int, may_widen: bool) -> list[Row]:
    board = table.public
    assert isinstance(board, Board)
    signs = dict.fromkeys(board.grey, ("grey", STONE)) | dict.fromkeys(CORNERS, ("faint", "+"))
    for seat in SEATS:
        signs |= dict.fromkeys(board.filled_by(seat), (board.colour(seat), STONE))
    counts: list[Row] = [[], [], []]  # yellow's, then blue's
    for index, seat in enumerate((board.yellow, 1 - board.yellow)):
        if tube := board.tube(seat):
            (square, stones), colour = tube, board.colour(seat)
            signs[square] = f"{colour}-tube", colour[0].upper()
            counts[index] = [signs[square], ("", f" {stones:>2} {table.labels[seat]}")]
    trail = [*board.trail, board.position.other] if board.position and board.trail else []
    roomy = height >= _ROOMY_ROWS
    gap = " " if roomy else ""
    rows: list[Row] = []
    for rank in reversed(range(SIDE)):
        row = [("faint", f" {rank + 1} ")]
        for square in range(SIDE * rank, SIDE * (rank + 1)):
            style, sign = signs.get(square, ("hole", "o"))
            row += [(style, f"({sign})" if square in trail else f" {sign} "), ("", gap)]
        margin = counts[1 - rank] if rank < len(SEATS) else [("faint", _COMPASS.get(rank, ""))]
        rows += [row, []] if roomy else [[*row, ("", " "), *margin]]
    files: Row = [("faint", "   " + "".join(f" {name[0]} {gap}" for name in NAMES[:SIDE]))]
    if not roomy:
        return [*rows, files]
    below = zip(_COMPASS.values(), counts, strict=True)
    return [*rows[:-1], files, [], *([("faint", f"    {ways}    "), *n] for ways, n in below)]
