"""A finished game of Foxy: where a win was thrown away, and what would have kept it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from foxnet.games.common import Names, Transcript, other_name
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.moves import Slid, Slide, Swap, Swapped, Undone
from foxnet.games.foxy.position import Position
from foxnet.house.advice import JudgedTurn
from foxnet.house.budget import Budget
from foxnet.house.foxy.proof import Prover, Verdict
from foxnet.phrase import Advice, Phrase

MOST_SLIPS = 6  # the last ones, which decided the game


class _Turn(NamedTuple):
    step: int  # the count of events before it
    number: int  # of the move that is due
    name: str  # whose it is
    position: Position
    played: Slide | None  # None: the game ended here


def review(transcript: Transcript, me: str | None, budget: Budget) -> list[Phrase]:
    turns, swapped = _replay(transcript)
    if not (swapped or turns[1:]):
        return [Phrase(Advice.NO_COLOURS)]
    verdicts = _prove(turns, budget)
    slips = [
        Phrase(Advice.SLIP, turn.number, turn.name, turn.played, kept)
        for turn, kept in _slips(turns, verdicts)
    ]
    lines = [_judge_colour(transcript.start.names[1], swapped, verdicts[turns[0]])]
    if len(slips) > MOST_SLIPS:
        lines.append(Phrase(Advice.SLIPS_CUT, MOST_SLIPS, len(slips)))
    lines += slips[-MOST_SLIPS:]
    if unjudged := [*_unjudged(turns, verdicts)]:
        lines.append(Phrase(Advice.UNJUDGED, unjudged))
    if turns[1:] and not slips:
        lines.append(Phrase(Advice.NO_SLIP, bool(unjudged)))
    last = turns[-1]
    if unplayed := verdicts[last].move:
        lines.append(Phrase(Advice.WIN_LEFT, last.name, Slide(*unplayed)))
    elif not (verdicts[last].proved or last.position.drawn):
        lines.append(Phrase(Advice.NO_WIN_SEEN))
    return lines


def study(transcript: Transcript, budget: Budget) -> list[JudgedTurn]:
    """Judge every turn from the choice of colours on. A swap is a turn of its own."""
    (turns, swapped), names = _replay(transcript), transcript.start.names
    if not (swapped or turns[1:]):
        return []
    verdicts = _prove(turns, budget)
    better: dict[_Turn, Slide | Swap] = dict(_slips(turns, verdicts))
    if unplayed := verdicts[turns[-1]].move:
        better[turns[-1]] = Slide(*unplayed)
    winners = _winners(turns, verdicts, names)
    judged = [
        JudgedTurn(it.step, it.name, it.played, winners.get(it), better.get(it)) for it in turns
    ]
    # Whichever colour wins, the player who picks could have had it.
    blue, picker = verdicts[turns[0]], names[1]
    if swapped:
        step = max(n for n, event in enumerate(transcript.events) if isinstance(event, Swapped))
        kept = Slide(*blue.move) if blue.move else None
        judged.insert(0, JudgedTurn(step, picker, Swap(), picker if blue.proved else None, kept))
    elif blue.proved == "LOSS":
        judged[0] = judged[0]._replace(winner=picker, better=Swap())
    return judged


def _winners(
    turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict], names: Names
) -> dict[_Turn, str]:
    """Name who can force a win at each turn, by its own proof or by a neighbouring turn's."""
    winners = {it: it.name for it in turns if verdicts[it].proved == "WIN"}
    winners |= {it: other_name(names, it.name) for it in turns if verdicts[it].proved == "LOSS"}
    for turn, following in pairwise(turns):
        kept = verdicts[turn].move
        if verdicts[turn].proved == "LOSS" or (kept and Slide(*kept) == turn.played):
            winners.setdefault(following, winners[turn])
        elif verdicts[following].proved == "LOSS":
            winners.setdefault(turn, turn.name)
    return winners


def _prove(turns: Sequence[_Turn], budget: Budget) -> dict[_Turn, Verdict]:
    prover, verdicts = Prover(), {}
    for turn in reversed(turns):  # the end is quick, and its proofs serve again further back
        share = 1 if turn is turns[0] else 0.5
        verdicts[turn] = prover.verdict(turn.position, budget.share(share))
    return verdicts


def _replay(transcript: Transcript) -> tuple[list[_Turn], bool]:
    """The turns that were not taken back, and whether the second player took yellow.

    The first move is left out. It can't be judged, since its maker has no colour yet.
    """
    board, turns = Board(transcript.start.names), []
    for step, event in enumerate((*transcript.events, transcript.end)):
        played = Slide(event.direction, event.distance) if isinstance(event, Slid) else None
        if board.position and board.slides and (played or event is transcript.end):
            name = board.names[board.on_move]
            turns.append(_Turn(step, board.slides + 1, name, board.position, played))
        board = board.after(event)
        if isinstance(event, Undone):
            turns = [turn for turn in turns if turn.number <= board.slides]
    return turns, board.yellow == 1


def _judge_colour(picker: str, swapped: bool, blue: Verdict) -> Phrase:
    """Judge the second player's choice of colour."""
    taken = "yellow" if swapped else "blue"
    if not blue.proved:
        return Phrase(Advice.COLOUR_UNJUDGED, picker, taken)
    if (blue.proved == "WIN") != swapped:
        return Phrase(Advice.COLOUR_WINS, picker, taken)
    return Phrase(Advice.COLOUR_LOSES, picker, taken, Slide(*blue.move) if blue.move else Swap())


def _slips(turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict]) -> Iterator[tuple[_Turn, Slide]]:
    """The turns that threw a win away, each with the move that would have kept it."""
    for turn, following in pairwise(turns):
        kept = verdicts[turn].move
        if kept and (verdicts[following].proved == "WIN" or following.position.drawn):
            yield turn, Slide(*kept)


def _unjudged(turns: Sequence[_Turn], verdicts: dict[_Turn, Verdict]) -> Iterator[int]:
    """Yield the number of each move of which it is not proved whether it threw a win away."""
    for turn, following in pairwise(turns):
        before, after = verdicts[turn].proved, verdicts[following].proved
        if "LOSS" not in (before, after) and not (before and (after or following.position.drawn)):
            yield turn.number
