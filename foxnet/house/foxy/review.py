"""A finished game of Foxy: where a win was thrown away, and what would have kept it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from textwrap import shorten
from typing import NamedTuple

from foxnet.games.foxy.position import SQUARES, Move, Position
from foxnet.house.advice import REVIEW_WIDTH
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
    if unjudged := " ".join(map(str, _unjudged(turns, verdicts))):
        lines.append(
            shorten(f"Too hard to judge: move {unjudged}", REVIEW_WIDTH, placeholder=" ...")
        )
    if turns[1:] and not slips:
        lines.append(f"No {'other ' if unjudged else ''}move threw a win away.")
    last = turns[-1]
    if unplayed := verdicts[last].move:
        lines.append(f"{last.name} still had a win: {unplayed}")
    elif not (verdicts[last].proved or last.position.drawn):
        lines.append("I saw no sure win when it ended.")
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
        return [f"{picker} took {taken}.", "I can't tell which colour was better."]
    if (verdict.proved == "WIN") == (taken == "blue"):
        return [f"{picker} took {taken}, which wins."]
    return [f"{picker} took {taken}, which loses;", f" {verdict.move or 'SWAP'} would have won."]


def _slips(turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict]) -> Iterator[tuple[str, str]]:
    for turn, following in pairwise(turns):
        kept = verdicts[turn].move
        if kept and (verdicts[following].proved == "WIN" or following.position.drawn):
            yield f"#{turn.number} {turn.name} {turn.played} lost the win;", f" {kept} kept it."


def _unjudged(turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict]) -> Iterator[int]:
    """The moves that may have thrown a win away, for all that was proved."""
    for turn, following in pairwise(turns):
        before, after = verdicts[turn].proved, verdicts[following].proved
        if "LOSS" not in (before, after) and not (before and (after or following.position.drawn)):
            yield turn.number
