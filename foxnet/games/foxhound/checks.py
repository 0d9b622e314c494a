"""Checks of the rules of Fox and Hound. Each raises `Refusal` for what it does not allow."""

from collections.abc import Sequence

from foxnet.games.foxhound.moves import Admit, Reveal
from foxnet.games.foxhound.notes import Defence
from foxnet.games.foxhound.numbers import PLACES, SOLVED, Clue, clash, spell
from foxnet.games.foxhound.seals import seal
from foxnet.refusal import Refusal, Rule

FOULS_PER_GAME = 3  # that one player may call, and may admit unasked. So every game ends


def number(digits: str) -> None:
    if len(set(digits)) < PLACES:
        raise Refusal(Rule.REPEATED_DIGIT)


def marks(answer: str) -> None:
    if len(answer) > PLACES:
        raise Refusal(Rule.TOO_MANY_MARKS)
    if answer == spell(PLACES - 1, 1):
        raise Refusal(Rule.IMPOSSIBLE_MARKS)


def some_number_fits(clues: Sequence[Clue], cause: Rule = Rule.CLASH) -> None:
    if clashing := [(index + 1, clues[index]) for index in clash(clues)]:
        raise Refusal(cause, clashing)


def answer_exists(defence: Defence, ordinal: int) -> None:
    if not 1 <= ordinal <= len(defence.answers):
        raise Refusal(Rule.NO_SUCH_ANSWER, len(defence.answers))


def admission(defence: Defence, secret: str | None, move: Admit, proof: bool) -> None:
    """Check the ADMIT that answers a call of foul."""
    if defence.kept or proof:
        correction(defence, secret, move)
    elif not (corrections := defence.corrections(secret)):
        raise Refusal(Rule.NOTHING_TO_ADMIT)
    elif move.correction not in (None, corrections[0]):
        raise Refusal(Rule.ADMIT_ALONE)


def correction(defence: Defence, secret: str | None, move: Admit) -> list[Clue]:
    """Check an ADMIT that must name its answer. Returns the clues that would then stand."""
    if not move.correction:
        raise Refusal(Rule.ADMIT_WHICH)
    ordinal, truth = move.correction
    answer_exists(defence, ordinal)
    *earlier, (guess, given) = defence.clues[:ordinal]
    if truth == given:
        raise Refusal(Rule.SAME_ANSWER)
    marks(truth)
    if secret and SOLVED in (truth, given):  # a solving guess was checked at once (11.2)
        raise Refusal(Rule.NOT_SOLVED if truth == SOLVED else Rule.WRONG_CORRECTION)
    return [*earlier, Clue(guess, truth)]


def reveal(defence: Defence, move: Reveal) -> None:
    number(move.number)
    if defence.seal and not move.salt:
        raise Refusal(Rule.SALT_NEEDED)
    if defence.seal and seal(move.number, move.salt or "") != defence.seal:
        raise Refusal(Rule.SEAL_BROKEN)
