"""Fox and Hound at three levels, and its hints."""

from collections.abc import Sequence
from random import Random

from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import FoxhoundView
from foxnet.games.foxhound.numbers import Clue, clash, count_fitting, deal, score
from foxnet.house.advice import Hint, HouseMove
from foxnet.house.budget import Budget
from foxnet.house.foxhound import expert, methods
from foxnet.phrase import Advice, Phrase
from foxnet.protocol.names import BOT

_METHODS = {1: methods.beginner, 2: methods.experienced}


def move(view: FoxhoundView, level: int, seed: int, budget: Budget, proof: None) -> HouseMove:
    clues = view.theirs.clues
    dice = Random(f"{seed} {len(clues)}")
    if view.due == "G" and level in _METHODS and count_fitting(clues):
        return HouseMove(moves.Guess(_METHODS[level](clues, dice)))
    return HouseMove(hint(view, budget, dice).move)


def hint(view: FoxhoundView, budget: Budget, dice: Random, proof: None = None) -> Hint:
    clues, wrong = view.theirs.clues, view.mine.corrections(view.secret)
    match view.due:
        case "S" if view.seat == 0 and view.opponent == BOT:  # so a guess can follow at once
            return Hint(moves.ChooseSecret("DEALT"), None, Phrase(Advice.DEAL_AND_GUESS))
        case "S":
            return Hint(moves.ChooseSecret("DEALT"), None, Phrase(Advice.DEAL))
        case "G":
            return _guess(clues, view.may_foul, budget, dice)
        case "R" if view.secret and (asked := view.notes.asked):
            answer = moves.Answer(score(view.secret, asked))
            return Hint(answer, None, Phrase(Advice.TRUE_ANSWER, asked))
        case "ADMIT" if wrong:
            return Hint(moves.Admit(), None, Phrase(Advice.WRONG_ANSWER, wrong[0][0]))
        case "ADMIT" if view.secret:
            return Hint(moves.Deny(), None, Phrase(Advice.ALL_RIGHT))
        case "INSIST" if count_fitting(clues):
            return Hint(moves.Concede(), None, Phrase(Advice.COULD_BE_RIGHT))
        case "INSIST":
            # The audit covers the caller's answers too, and only their secret shows those clean.
            clean = view.secret and not wrong
            return Hint(moves.Insist(), "WIN" if clean else None, _clash(clues))
        case "PROVE":
            [(ordinal, _), *_] = view.theirs.corrections(view.notes.shown) or [(1, "")]
            return Hint(moves.Prove(ordinal), None, _clash(clues))
    raise ValueError(f"at {view.due} only the keeper of the secret can know what to say")


def _guess(clues: Sequence[Clue], may_foul: bool, budget: Budget, dice: Random) -> Hint:
    if not clues:
        return Hint(moves.Guess(deal(dice)), None, Phrase(Advice.ANY_GUESS))
    fit = count_fitting(clues)
    if not fit and may_foul:
        return Hint(moves.CallFoul(), None, _clash(clues))
    guess = expert.best_guess(clues, budget, dice)
    may_be_right = all(score(guess, clue.guess) == clue.answer for clue in clues)
    reason = Phrase(Advice.FITS if may_be_right else Advice.PROBE, fit) if fit else _clash(clues)
    return Hint(moves.Guess(guess), None, reason)


def _clash(clues: Sequence[Clue]) -> Phrase:
    return Phrase(Advice.CLASH, [index + 1 for index in clash(clues)])
