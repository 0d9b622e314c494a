"""Games of random moves, with every kind of move in them."""

from contextlib import suppress
from random import Random

from foxnet.games.catalog import GAMES
from foxnet.games.common import Started
from foxnet.games.foxhound.numbers import deal, score
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.terms import make_terms
from foxnet.refusal import Refusal

STARTS = {
    "auto": Started(1, ("AL", "BO"), make_terms("FH", {})),
    "classic": Started(1, ("AL", "BO"), make_terms("FH", {"fouls": "classic"})),
    "foxy": Started(1, ("AL", "BO"), make_terms("FOXY", {})),
}


def playouts(start, count):
    """For each game, its moves: the seat, the move as typed, and the game before and after."""
    dice = Random(1)
    for _ in range(count):
        game, moves = GAMES[start.terms.game](start.terms, start.names), []
        while not game.end:
            seat = 0 if game.due(0) else 1
            move = parse_command(_any_line(game, game.due(seat), dice), game=game.code)
            with suppress(Refusal):
                before, game = game, game.play(seat, game.roll(move, dice))
                moves.append((seat, move, before, game))
        yield moves


def _any_line(game, due, dice):
    if due in ("T", "SWAP"):
        direction, distance = dice.choice(game.public.position.moves())
        return dice.choice([f"T {direction} {distance}", "SWAP"])
    number, marks = deal(dice), score(deal(dice), deal(dice))
    lines = {
        "S": ["S", f"S {number}", "S PAPER"],
        "G": [f"G {number}"] * 4 + ["FOUL", f"ADMIT 1 {marks}"],
        "R": [f"R {marks}"] * 9 + [f"ADMIT 1 {marks}", "RESIGN"],
        "ADMIT": ["ADMIT", f"ADMIT 1 {marks}", "DENY"],
        "INSIST": ["CONCEDE", "CONCEDE", "INSIST"],
        "PROVE": ["PROVE 1"],
        "REVEAL": [f"REVEAL {number}"],
        "P": ["P", "P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3"],
        "D": ["D f1"],
    }
    return dice.choice(lines[due])
