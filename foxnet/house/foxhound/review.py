"""A finished game of Fox and Hound, guess by guess."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from foxnet.games.common import Transcript
from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import Notes
from foxnet.games.foxhound.numbers import SOLVED, Clue, count_fitting, fitting, score
from foxnet.house.advice import JudgedGuess
from foxnet.house.budget import Budget
from foxnet.house.foxhound.estimate import guesses_after
from foxnet.house.foxhound.expert import best_guess
from foxnet.phrase import Advice, Phrase

MOST_ROWS = 25  # for each player. A longer game loses its middle, to spare the channel
_LAST_ROWS = 5
_MOST_LISTED = 6  # of the numbers that still fit
_WORTH_SAYING = 0.1  # guesses that the better one would save, on average


class _Row(NamedTuple):
    step: int
    known: Sequence[Clue]  # the clues that stood when the guess was made
    clue: Clue


class _Half(NamedTuple):
    """One player's guesses, and the fouls in the answers to them."""

    name: str
    rows: list[_Row]
    fouls: list[Phrase]


def review(transcript: Transcript, me: str | None, budget: Budget) -> list[Phrase]:
    halves = sorted(_halves(transcript), key=lambda half: half.name != me)
    rows_left = sum(min(len(half.rows), MOST_ROWS) for half in halves)
    lines = []
    for name, rows, fouls in halves:
        lines.append(Phrase(Advice.GUESSED if rows else Advice.NO_GUESS, name))
        cut = range(MOST_ROWS - _LAST_ROWS, len(rows) - _LAST_ROWS)
        for index, row in enumerate(rows):
            if index not in cut:
                it = _judge(name, row, _share(budget, rows_left))
                against = it.against[0] if it.against else 0
                lines.append(Phrase(Advice.ROW, it.ordinal, it.clue, it.fit, against, it.better))
                rows_left -= 1
            elif index == cut.start:
                lines.append(Phrase(Advice.ROWS_CUT, len(cut)))
        lines += fouls
    return lines


def study(transcript: Transcript, budget: Budget) -> list[JudgedGuess]:
    """Judge every guess, in the order of play."""
    rows = sorted((row, name) for name, rows, _ in _halves(transcript) for row in rows)
    return [_judge(name, row, _share(budget, len(rows) - n)) for n, (row, name) in enumerate(rows)]


def _share(budget: Budget, rows_left: int) -> Budget:
    """Give one row its time. That is more than an equal share, since most rows need no search."""
    return budget.share(min(1, 3 / rows_left))


def _halves(transcript: Transcript) -> list[_Half]:
    names = transcript.start.names
    notes, halves = Notes(names), [_Half(name, [], []) for name in names]
    for step, event in enumerate(transcript.events, 1):
        guesser, notes = notes.guesser, notes.after(event)
        (_, rows, fouls), clues = halves[guesser], notes.defences[1 - guesser].clues
        match event:
            case moves.Answered():
                rows.append(_Row(step, clues[:-1], clues[-1]))
            case moves.FoulCalled(name):
                fouls.append(Phrase(Advice.CALLED, name, len(clues)))
            case moves.FoulFixed(name, ordinal):
                fouls.append(Phrase(Advice.FIXED, name, ordinal))
            case moves.FoulDenied(name):
                fouls.append(Phrase(Advice.DENIED, name))
            case moves.FoulConceded(name):
                fouls.append(Phrase(Advice.CONCEDED, name))
    if notes.asked:
        known = notes.defences[1 - notes.guesser].clues
        halves[notes.guesser].rows.append(
            _Row(len(transcript.events), known, Clue(notes.asked, ""))
        )
    for seat, name in enumerate(names):
        for wrong in notes.defences[seat].corrections(dict(transcript.end.secrets).get(name)):
            halves[1 - seat].fouls.append(Phrase(Advice.UNFIXED, name, *wrong))
    return halves


def _judge(name: str, row: _Row, budget: Budget) -> JudgedGuess:
    step, known, clue = row
    clues = [*known, clue] if clue.answer else known
    before, fit = count_fitting(known), count_fitting(clues)
    left = tuple(fitting(clues)) if fit <= _MOST_LISTED and clue.answer != SOLVED else ()
    misfits = (it for it in enumerate(known, 1) if score(clue.guess, it[1].guess) != it[1].answer)
    better, saving = None, 0.0
    if known and before and clue.answer != SOLVED:
        best = best_guess(known, budget, Random(0))
        saving = guesses_after(known, clue.guess) - guesses_after(known, best)
        better = best if saving >= _WORTH_SAYING else None
    ordinal, against = len(known) + 1, next(misfits, None)
    return JudgedGuess(step, name, ordinal, clue, before, fit, left, against, better, saving)
