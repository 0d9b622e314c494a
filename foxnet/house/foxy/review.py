"""A finished game of Foxy: where a win was thrown away, and what would have kept it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from foxnet.games.foxy.position import SQUARES, Move, Position
from foxnet.house.budget import Budget
from foxnet.house.foxy.proof import Prover, Verdict

MOST_SLIPS = 6  # the last ones, which decided the game


class _Turn(NamedTuple):
    number: int  # of the move that is due
    name: str  # whose it is
    position: Position
    played: Move | None  # None: the game ended here


def review(players: Sequence[str], events: Sequence[list[str]], budget: Budget) -> list[str]:
    turns = _read(players, events)[1:]  # the first move can't be judged: its maker has no colour
    picked = any(event[0] == "SWAP" for event in events) or len(turns) > 1
    if not picked:
        return ["It ended before colours were picked."]
    prover, verdicts = Prover(), {}
    for turn in reversed(turns):  # the end is quick, and its proofs serve again further back
        share = 1 if turn is turns[0] else 0.5
        verdicts[turn] = prover.verdict(turn.position, budget.share(share))
    slips = list(_slips(turns, verdicts))
    lines = _colours(players[1], turns[0], verdicts[turns[0]])
    if len(slips) > MOST_SLIPS:
        lines.append(f"The last {MOST_SLIPS} of {len(slips)} wins thrown away:")
    lines += [line for slip in slips[-MOST_SLIPS:] for line in slip]
    if open_turns := [t for t in turns if not verdicts[t].proved and not t.position.drawn]:
        lines.append(f"Not proved: {len(open_turns)} of {len(turns)} positions.")
        if not slips and open_turns[-1].number + 1 < turns[-1].number:
            lines.append(f"After #{open_turns[-1].number}, no move threw a win away.")
    elif not slips:
        lines.append("No move threw a win away.")
    if unplayed := verdicts[turns[-1]].move:
        lines.append(f"{turns[-1].name} still had a win: {unplayed}")
    return lines


def _read(players: Sequence[str], events: Sequence[list[str]]) -> list[_Turn]:
    turns: list[_Turn] = []
    grey: list[int] = []
    position, (mover, other) = None, players
    for event in events:
        match event:
            case ["P", squares, *_]:
                grey = [SQUARES[name] for name in squares.split(",")]
            case ["D", corner, *_]:
                position = Position.start(grey, SQUARES[corner])
            case ["SWAP", *_]:
                mover, other = other, mover
            case ["T", direction, distance, *_] if position:
                move = Move(direction, int(distance))
                turns.append(_Turn(len(turns) + 1, mover, position, move))
                position, mover, other = position.play(move), other, mover
    return [*turns, _Turn(len(turns) + 1, mover, position, None)] if position else []


def _colours(picker: str, turn: _Turn, verdict: Verdict) -> list[str]:
    """How the second player's pick stood. Blue is on move in this turn."""
    taken = "blue" if turn.name == picker else "yellow"
    if not verdict.proved:
        return [f"{picker} took {taken}."]
    if (verdict.proved == "WIN") == (taken == "blue"):
        return [f"{picker} took {taken}, which wins."]
    return [f"{picker} took {taken}, which loses;", f" {verdict.move or 'SWAP'} would have won."]


def _slips(turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict]) -> Iterator[tuple[str, str]]:
    for turn, following in pairwise(turns):
        kept = verdicts[turn].move
        if kept and (verdicts[following].proved == "WIN" or following.position.drawn):
            yield f"#{turn.number} {turn.name} {turn.played} lost the win;", f" {kept} kept it."
