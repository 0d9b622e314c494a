"""Fox and Hound on a handheld. A guess that has solved a secret is not repeated."""

import re
from collections.abc import Sequence

from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import Defence, FoxhoundView
from foxnet.games.foxhound.numbers import NOTHING, SOLVED
from foxnet.protocol.prose import Brief
from foxnet.text.handheld.fitting import Screen, opponent

CLUES_SHOWN = 11  # which fill two messages by APRS

_MARKS = re.compile(r"\b[0-9]{5} [FH]+\b|\b[0-5]F\b")
_DUE = {
    "R": "Answer it, like 12 for 1F 2H",
    "ADMIT": "Foul called: ADMIT or DENY",
    "INSIST": "Foul denied: INSIST or CONCEDE",
    "PROVE": "Connect to see their number, and PROVE",
    "REVEAL": "Send REVEAL and your number",
}
_ANSWERING = "Send F and H counts: 12 is 1F 2H. Add your guess: 12 01234"
TOPICS = {
    "FH": "Guess 5 different digits. F: right place. H: wrong place. 5 F win",
    "G": "Guess 5 different digits. F: right place. H: elsewhere. SHOW: notes",
    "S": "S deals a secret, and I answer for you. With S PAPER, you answer",
    "SECRET": "I never send your secret in play: others could hear it. SHOW: notes",
    "R": _ANSWERING,
    "ADMIT": "Was an answer of yours wrong? ADMIT, or ADMIT 2 FH. If not, DENY",
    "INSIST": "INSIST: whoever is wrong loses. CONCEDE: they get free guesses",
    "PROVE": "Name the answer that was wrong, like PROVE 2",
    "REVEAL": "To win or draw, show your secret: REVEAL 01234, and any salt",
}


def news(view: FoxhoundView, brief: Brief) -> list[str]:
    """The answer to my last guess, and their guess if it came after that."""
    notes, theirs = view.notes, view.theirs
    they_solved = f"{opponent(brief)} solved" if view.mine.solved else ""
    if brief.end:
        return [_last(theirs)] if brief.end.reason in ("SOLVED", "LIMIT") else []
    if notes.asked and notes.guesser == view.seat:
        return [f"{notes.asked} sent"]
    if notes.asked:
        return [_last(theirs), f"{opponent(brief)} guesses {notes.asked}"]
    fixed = [each.name for each in brief.news if isinstance(each, moves.FoulFixed)]
    if view.me in fixed:
        return [_last(theirs), f"Your answer is fixed: {_last(view.mine)}"]
    if notes.extra or fixed:
        return [_last(theirs), "After a foul"]
    if view.due == "G" and view.mine.answers:
        return [_last(theirs), they_solved or f"{opponent(brief)} {_last(view.mine)}"]
    return [_last(theirs)]


def prompt(view: FoxhoundView, brief: Brief) -> list[str]:
    """What is due, and then what may follow if there is room."""
    match view.due:
        case None:
            return [f"Wait for {opponent(brief)}"]
        case "S" if view.seat or (brief.opponent_due and opponent(brief) != "BOT"):
            return ["Send S to be dealt a secret", f"You play {opponent(brief)}"]
        case "S" | "G" if not view.theirs.guesses:
            guess = f"Guess {opponent(brief)}'s 5 digits, all different"
            return [guess, f"{opponent(brief)} guesses yours", "Like 01234", "? helps"]
        case "G" if view.mine.solved:
            return ["Solve it to draw"]
        case "G":
            return ["Your guess", "Or FOUL" if view.may_foul else ""]
        case "R":
            return ["Answer", "12 means 1F 2H"]
    return [_DUE[view.due]]


def legend(view: FoxhoundView, text: str) -> list[str]:
    """What F and H mean, if the text has one and no earlier answer to my guesses had."""
    clues = view.theirs.clues
    is_new = clues and all(answer == NOTHING for _, answer in clues[:-1])
    return ["F=in place H=elsewhere"] if is_new and _MARKS.search(text) else []


def board(view: FoxhoundView, screen: Screen) -> str:
    return ""


def picture(view: FoxhoundView, screen: Screen) -> Sequence[str]:
    clues = view.theirs.clues[-CLUES_SHOWN:]
    cells = (f"{guess}={answer}" if answer != SOLVED else "Solved" for guess, answer in clues)
    return screen.wrap(" ".join(cells) or "No guess yet")[-2:]


def _last(defence: Defence) -> str:
    if not defence.guesses:
        return ""
    guess, answer = defence.clues[-1]
    if answer == SOLVED:
        return f"Solved in {len(defence.guesses)}"
    return f"{guess} {'none' if answer == NOTHING else answer}"
