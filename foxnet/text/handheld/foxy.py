"""Foxy on a handheld. The board is its six rows from north to south, parted by slashes."""

from collections.abc import Sequence

from foxnet.games.foxy import moves
from foxnet.games.foxy.board import FoxyView
from foxnet.games.foxy.position import NAMES
from foxnet.protocol.prose import Brief
from foxnet.text.foxy import example_slide, my_tube, ranks, tubes
from foxnet.text.handheld.fitting import Screen, opponent, sentences

_FIRST_SLIDES = 4  # up to which the counts of stones are never shown without words
# These forms are equally wide in any font. A full stop would sit in a corner of its square.
_FULL_WIDTH = {ord(each): ord(each) + 0xFEE0 for each in "+oYB"} | {ord("."): 0xFF0D}
_MOVING = "Way and distance: NE3, or keys 33. Fill each o. Top row comes first"
TOPICS = {
    "FOXY": "To win, drop your 11 stones in holes (o). Y9: Y has 9 to go. ? T",
    "P": "P, or 0, scatters 11 grey stones. Or name them: P b1 c2 ...",
    "D": "Yellow's corner: A1 F1 A6 F6, or keys 7 9 1 3. Blue stands opposite",
    "T": _MOVING,
    "SWAP": "SWAP, or 5, takes Y and its first move. Or keep B and move it. ? T",
}


def news(view: FoxyView, brief: Brief) -> list[str]:
    for event in reversed(brief.news):
        if isinstance(event, moves.Slid) and event.name == view.opponent:
            return [f"{opponent(brief)} {event.direction}{event.distance}"]
        if isinstance(event, moves.Swapped):
            return [f"{opponent(brief)} took Y"]
    return []


def prompt(view: FoxyView, brief: Brief) -> list[str]:
    match view.due:
        case None:
            return [f"Wait for {opponent(brief)}"]
        case "P":
            return ["Send P to scatter the stones", f"You play Foxy with {opponent(brief)}"]
        case "D":
            return [f"Pick a corner, like {NAMES[0].upper()}"]
        case "SWAP":
            return ["SWAP or move B"]
    if (position := view.board.position) and not view.board.slides:
        way, distance = example_slide(position)
        return [f"Move {my_tube(view)}", f"Like {way}{distance}"]
    return [f"Move {my_tube(view)}"]


def legend(view: FoxyView, text: str) -> list[str]:
    """The stones that are left. Behind a board there is little room for words."""
    slides, counts, mine = view.board.slides, _stones(view), view.board.tube(view.seat or 0)
    if not (slides and mine):
        return []
    if slides < _FIRST_SLIDES:
        return [f"Stones left: {counts}", f"Stones {counts}", f"{mine[1]} to go"]
    return [f"Stones {counts}", counts] if view.due else []


def board(view: FoxyView, screen: Screen) -> str:
    """The board, if my step needs it."""
    return _rows(view, screen) if view.due not in (None, "P") else ""


def picture(view: FoxyView, screen: Screen) -> Sequence[str]:
    stones = f"Stones {_stones(view)}" if view.board.position else ""
    return [f"{_rows(view, screen)} {sentences(stones, f'You are {my_tube(view)}')}"]


def _rows(view: FoxyView, screen: Screen) -> str:
    rows = ranks(view.board)
    if screen.profile.fixed_pitch:
        return "/".join(rows)
    return "/\n".join(rows).translate(_FULL_WIDTH) + "\n"  # a screen may drop the newlines


def _stones(view: FoxyView) -> str:
    return " ".join(f"{colour}{stones}" for _, colour, _, stones in tubes(view.board))
