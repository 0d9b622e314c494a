"""What PLAIN says in Foxy."""

from foxnet.games.common import Event, Move
from foxnet.games.foxy import moves
from foxnet.games.foxy.board import FoxyView
from foxnet.games.foxy.position import STONES
from foxnet.text.captions import caption
from foxnet.text.foxy import example_slide, my_tube
from foxnet.text.plain import IsNew


def tell(view: FoxyView, event: Event, is_new: IsNew) -> str:
    is_blue_now = isinstance(event, moves.Swapped) and event.name != view.me
    return f"{caption(event, view.me)}.{' You are blue now.' if is_blue_now else ''}"


def accept(view: FoxyView, move: Move) -> str:
    return "You are yellow now." if isinstance(move, moves.Swap) else ""


def ask(view: FoxyView, is_new: IsNew) -> str:
    if view.due == "P":
        own = " Or name their squares, like P b1 c2 ..." if is_new("P") else ""
        return f"Type P to fill {STONES} holes with grey stones.{own}"
    if view.due == "D":
        return "In which corner does your tube start: a1, f1, a6 or f6?"
    lesson = ""
    if view.board.position and view.board.slides < 3 and is_new("T"):
        mine = {"Y": "Y, yellow", "B": "B, blue"}[my_tube(view)]
        way, distance = example_slide(view.board.position)
        lesson = (
            f"Your tube is {mine}. It slides in a straight line, and drops a stone in each empty"
            f" hole (o). The first to drop all {STONES} wins."
            f"{'' if view.board.slides else ' After this move they may swap tubes with you.'}"
            f" Type a way and how far, like {way} {distance}. "
        )
    if view.due == "SWAP":
        return f"{lesson}Or SWAP takes over Y. Your move?" if lesson else "Your move, or SWAP?"
    return f"{lesson}Your move?"
