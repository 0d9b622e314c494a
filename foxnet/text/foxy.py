"""What Foxy says to people."""

from itertools import zip_longest

from foxnet.games.common import Event, Move, Transcript
from foxnet.games.foxy.board import Board, FoxyView
from foxnet.games.foxy.moves import Swapped
from foxnet.games.foxy.position import CORNERS, NAMES, SIDE, STONES, Position, Vector

TITLE = "Foxy"
_FIRST_SLIDES = 3  # that come with more help

DUE = {
    "P": "P is due: alone, or with 11 squares",
    "D": "a corner is due, like D a1",
    "T": "a move is due: a way and how far, like T NE 3",
    "SWAP": "SWAP is due, or a move like T NE 3",
}

_MOVING = """\
T NE 3 slides your tube 3 squares
north-east; N is up. It drops a stone
in each empty hole (o) on its way.
It may cross full ones (.) and
corners (+), but not the other tube.
Or name the square to go to: d4"""

_SWAP = """\
Yellow (Y) has made the first move,
and the second player picks a colour.
SWAP: take Y, with the stones it has
dropped. The other then moves as B.
Or keep blue (B): just move it, T ...
So too good a first move is taken."""

_STONES = f"""\
Fill {STONES} holes with grey stones:
P b1 c2 ... (not the corners), or
P alone to have them scattered."""

_DIAGONAL = """\
D a1 stands yellow (Y) in corner a1,
and blue (B) opposite. You move Y
first; then they may SWAP colours."""

TOPICS = {
    "FOXY": f"""\
Foxy: be first to empty your tube of
its {STONES} stones. The first player lays
{STONES} grey stones and picks a corner.
{_MOVING}
After move 1 the second player may
take over that tube: ? SWAP""",
    **dict.fromkeys(["P", "PLACE"], _STONES),
    "D": _DIAGONAL,
    **dict.fromkeys(["T", "MOVE"], f"{_MOVING}\nFirst to drop all {STONES} stones wins."),
    "SWAP": _SWAP,
    "UNDO": "UNDO takes back your last Foxy move\nagainst BOT, and its reply.",
}


def opening(view: FoxyView) -> str:
    return "Be first to drop all your stones."


def annotation(view: FoxyView, event: Event) -> str:
    return "you are blue now" if isinstance(event, Swapped) else ""


def prompt(view: FoxyView) -> str:
    if view.due == "P":
        return f"P scatters {STONES} stones; or P b1 c2 ..."
    if not (position := view.board.position):
        return "a corner for your tube, Y, like D a1"
    if view.board.slides >= _FIRST_SLIDES:
        return "your move"
    way, distance = example_slide(position)
    lead = "SWAP takes Y; or" if view.due == "SWAP" else "fill the o's,"
    warning = "" if view.board.slides else ". They may SWAP and take Y"
    return f"{lead} like T {way} {distance}{warning}"


def example_slide(position: Position) -> Vector:
    """Return a legal move, and one that drops a stone if any does."""
    return min(position.moves(), key=lambda move: position.play(move).free == position.free)


def accepted(view: FoxyView, move: Move) -> str:
    return ""


def recap(view: FoxyView) -> list[str]:
    return [] if view.due else picture(view, asked=True)


def step_help(view: FoxyView) -> str:
    return TOPICS[view.due or "FOXY"]


def picture(view: FoxyView, asked: bool) -> list[str]:
    """Draw the board. With the longest move and GO, it fits one frame of 256 bytes."""
    margin = ["NW N NE", "W  +  E", "SW S SE", "o empty", *_tube_notes(view)]
    return _annotate(_with_coordinates(view.board, " "), margin, "  ")


def small_picture(view: FoxyView) -> list[str]:
    """Draw the board in under half the bytes.

    A blank or final board is left out, and coordinates are shown only while D needs them.
    """
    board = view.board
    if not board.grey or (board.position and board.position.lost):
        return []
    if not board.position:
        return _annotate(_with_coordinates(board, ""), ["o empty"], " ")
    margin = _tube_notes(view)
    if board.slides < _FIRST_SLIDES:
        margin.append("N is up")
    return _annotate(ranks(board), margin, " ")


def ranks(board: Board) -> list[str]:
    """Return the board's ranks from north to south, with a character for each square."""
    squares = [_cell(board, square) for square in range(SIDE * SIDE)]
    for _, colour, square, _ in tubes(board):
        squares[square] = colour
    return ["".join(squares[SIDE * rank : SIDE * (rank + 1)]) for rank in reversed(range(SIDE))]


def _with_coordinates(board: Board, gap: str) -> list[str]:
    rows = [f"{SIDE - row} {gap.join(rank)}" for row, rank in enumerate(ranks(board))]
    return [*rows, "  " + gap.join(name[0] for name in NAMES[:SIDE])]


def _annotate(rows: list[str], notes: list[str], gap: str) -> list[str]:
    return [f"{row}{gap}{note}".rstrip() for row, note in zip_longest(rows, notes, fillvalue="")]


def _tube_notes(view: FoxyView) -> list[str]:
    def who(owner: int) -> str:
        return view.names[owner] if view.seat is None else "you" if owner == view.seat else ""

    return [f"{colour} {stones} {who(owner)}" for owner, colour, _, stones in tubes(view.board)]


def ruling(transcript: Transcript, me: str) -> list[str]:
    return []


def my_tube(view: FoxyView) -> str:
    return "Y" if view.seat == view.board.yellow else "B"


def tubes(board: Board) -> list[tuple[int, str, int, int]]:
    """The seat, colour, square and stones of yellow and then blue, once they stand."""
    seats = (board.yellow, "Y"), (1 - board.yellow, "B")
    return [(seat, colour, *tube) for seat, colour in seats if (tube := board.tube(seat))]


def _cell(board: Board, square: int) -> str:
    if square in CORNERS:
        return "+"
    empty = board.position.free >> square & 1 if board.position else square not in board.grey
    return "o" if empty else "."
