"""What PLAIN says in Fox and Hound. No example is a likely secret."""

from foxnet.games.common import Event, Move
from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import FoxhoundView
from foxnet.games.foxhound.numbers import NOTHING, SOLVED
from foxnet.text.captions import capitalised, caption, counted, meaning
from foxnet.text.foxhound import AFTER_DENIAL
from foxnet.text.plain import IsNew


def tell(view: FoxhoundView, event: Event, is_new: IsNew) -> str:
    match event:
        case moves.Answered(name, marks, ordinal):
            guesses = (view.mine if name == view.me else view.theirs).guesses
            if ordinal > len(guesses):  # since struck, after a foul
                return f"{caption(event, view.me)}."
            guess = guesses[ordinal - 1]
            if name == view.me and view.mode not in moves.ANSWERED_FOR:
                return f"{guess} {_gets(marks)}"  # as corrected
            if name == view.me:
                lesson = " I answer for you." if is_new("AUTO") else ""
                return f"{'It' if ordinal == len(guesses) else guess} {_gets(marks)}{lesson}"
            is_told = not (view.private or view.mode in moves.ANSWERED_FOR)  # by the next question
            if marks not in (NOTHING, SOLVED) and ordinal <= 3 and not is_told and is_new("marks"):
                return f"{guess} gets {marks}: {meaning(marks)}."
            return f"{guess} {_gets(marks)}"
        case moves.FoulConceded(name, free):
            who, whom = ("You drop", view.opponent) if name == view.me else (f"{name} drops", "you")
            return f"{who} the call, which gives {whom} {counted(free, 'free guess')}."
        case moves.SecretKept(name) if name != view.me:
            return f"{caption(event)}, and shows it at the end."
    return f"{caption(event, view.me)}."


def _gets(marks: str) -> str:
    return "is right!" if marks == SOLVED else f"gets {'nothing' if marks == NOTHING else marks}."


def accept(view: FoxhoundView, move: Move) -> str:
    match move:
        case moves.SetAuto(on):
            return "I answer for you." if on else "You answer."
        case moves.Deny():
            return f"{capitalised(AFTER_DENIAL)}."
        case moves.ChooseSecret("DEALT"):
            return f"Your secret is dealt{', and shown at the end' if view.private else ''}."
        case moves.ChooseSecret(_, number) if number:
            return f"{view.secret or 'That'} is your secret."
    return ""


def ask(view: FoxhoundView, is_new: IsNew) -> str:
    match view.due:
        case "S":
            return _ask_secret(view, is_new)
        case "G":
            return _ask_guess(view, is_new)
        case "R":
            yours = f"You have {view.secret}. " if view.secret else ""
            if view.mine.answers or not is_new("R"):
                return f"{yours}Your answer?"
            if not view.private:
                return (
                    "F: a digit in place. H: elsewhere. Answer and guess, like FH 01234 or - 01234"
                )
            return (
                f"{yours}Answer F for each digit in its place, H for each elsewhere, or - for none."
                " You may add your guess, like FH 01234"
            )
        case "ADMIT":
            how = "ADMIT it like ADMIT 2 FH," if view.mine.kept or view.proof else "ADMIT it,"
            return f"Was an answer of yours wrong? {how} or DENY. SHOW lists them."
        case "INSIST":
            return "INSIST, and whoever is wrong loses. Or CONCEDE, which gives them free guesses."
        case "PROVE":
            return "Which answer was wrong? Type its number, like PROVE 2. SHOW lists them."
    salt = " <salt>" if view.mine.seal else ""
    return f"To win or draw, show your secret: REVEAL <number>{salt}"


def _ask_secret(view: FoxhoundView, is_new: IsNew) -> str:
    if not view.private:
        return "Type S: I deal your secret, and answer for you."
    if is_new("S"):
        return "Type your secret: 5 different digits. Or type S: I deal one, and answer for you."
    return "Your secret, or S?"


def _ask_guess(view: FoxhoundView, is_new: IsNew) -> str:
    if view.notes.extra:
        return f"Extra guesses: {view.notes.extra}. Your guess?"
    if view.mine.solved:
        return "Solve it now for a draw. Your guess?"
    if view.may_foul and is_new("FOUL"):
        return "If the answers can't all be true, call FOUL. Your guess?"
    if not view.theirs.guesses and is_new("G"):
        return "Guess 5 different digits, like 01234"
    return "Your guess?"
