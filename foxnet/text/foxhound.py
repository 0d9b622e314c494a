"""What Fox and Hound says to people.

No example is a likely secret, so that a search of the air for one finds only true leaks.
"""

from functools import reduce
from itertools import zip_longest

from foxnet.games.common import Event, Move, Transcript
from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import FoxhoundView, Notes
from foxnet.games.foxhound.numbers import NOTHING, SOLVED

TITLE = "Fox and Hound"
EXAMPLE_ROUNDS = 3  # after these, the prompt for an answer on air has no example

DUE = {
    "S": "a secret is due, like S 56789, or S",
    "G": "a guess is due, like G 01234",
    "R": "an answer is due, like R FH, or R -",
    "ADMIT": "ADMIT or DENY is due",
    "INSIST": "INSIST or CONCEDE is due",
    "PROVE": "the wrong answer's number is due: PROVE 2",
    "REVEAL": "REVEAL with your secret is due",
}

# Follows every DENY, so that it does not give away whether an answer was wrong.
AFTER_DENIAL = "a wrong answer left standing can't win. In a later step, ADMIT 2 FH fixes answer 2"

_MARKS = """\
F (fox): right digit, right place.
H (hound): right digit, wrong place."""

_GUESSING = f"""\
Guess 5 different digits: G 01234
{_MARKS}
FFFFF solves it. Try changing one
digit at a time. SHOW: your notes."""

_ANSWERING = f"""\
One hound is R H. Nothing is R -
Compare their guess with your secret:
{_MARKS}
One fox and two hounds is R FHH
Answer and guess at once: FHH 01234"""

_SECRETS = """\
Pick 5 different digits, in one way:
S: I deal one unseen, and answer.
S 56789 AUTO: yours, and I answer.
S 56789: yours, and you answer.
S PAPER: you keep it, and answer.
On air, typed digits can be overheard.
More: ? PAPER, ? SEAL, ? AUTO"""

_FOULS = """\
fouls=auto: I fix wrong answers.
fouls=classic: they pass, and you may
call FOUL in place of a guess. Then:
ADMIT: later guesses are replayed.
DENY, CONCEDE: free guesses for them.
DENY, INSIST: whoever is wrong loses.
A wrong answer left standing can't
win. Own up first: ADMIT 2 FH."""

_PROOF = """\
fouls=classic proof=on: you do the
finding. ADMIT 2 FH fixes answer 2.
After INSIST the secret is shown, and
the caller names a wrong answer, like
PROVE 2, or loses."""

_PAPER = """\
S PAPER: write your number down, and
answer by hand. ADMIT 2 FH fixes your
answer 2. To win or draw you must
show it: REVEAL <number>. Paper can't
stop a shift to another number that
still fits. A seal can: ? SEAL"""

_SEAL = """\
S SEAL <hash> is S PAPER with proof.
The program foxnet seal prints it,
and the REVEAL line for the end. The
hash is 32 hex digits: the start of
the SHA-256 of "<number> <SALT>"."""

TOPICS = {
    "FH": f"""\
Fox and Hound: you each have a secret
of 5 different digits. Take turns to
guess the other's. An answer has:
{_MARKS}
Secret 56789, guess 56890: FFHH.
First to FFFFF wins; both in the same
round is a draw. ? SECRET, ? FOULS""",
    **dict.fromkeys(["G", "GUESS"], _GUESSING),
    **dict.fromkeys(["R", "ANSWER"], _ANSWERING),
    **dict.fromkeys(["S", "SECRET"], _SECRETS),
    "AUTO": "AUTO: from now on I answer for the\nsecret that you typed. AUTO OFF: you.",
    **dict.fromkeys(["PROOF", "PROVE"], _PROOF),
    **dict.fromkeys(["FOULS", "FOUL", "ADMIT", "DENY", "CONCEDE", "INSIST"], _FOULS),
    **dict.fromkeys(["PAPER", "REVEAL"], _PAPER),
    "SEAL": _SEAL,
}


def opening(view: FoxhoundView) -> str:
    return "You each hide a number, then guess."


def annotation(view: FoxhoundView, event: Event) -> str:
    me = view.me
    match event:
        case moves.Answered() if event.name == me:
            is_news = event.ordinal == 1 and view.mode in moves.ANSWERED_FOR
            return "I answered for you" if is_news else ""
        case moves.Answered() if event.marks == SOLVED:
            return "solved!"
        case moves.Answered() if event.marks == NOTHING:
            return "none of those digits" if view.private else "none"
        case moves.Answered() if event.ordinal == 1 and not _prompt_explains_marks(view):
            return f"{event.marks.count('F')} in place, {event.marks.count('H')} elsewhere"
        case moves.FoulFixed(replay=None):
            return "wrong answer. The true one:"
        case moves.FoulFixed():
            return "fixed; later guesses are struck"
        case moves.FoulConceded(name):
            return f"free guesses for {'them' if name == me else 'you'}"
        case moves.SecretKept():
            return "they keep it, and show it at the end"
        case moves.SecretShown(name):
            return "your secret, shown" if name == me else "their secret"
    return ""


def prompt(view: FoxhoundView) -> str:
    mine = view.mine
    match view.due:
        case "S" if view.private:
            return "pick a secret like S 56789, or S to be dealt one"
        case "S":
            return "S deals a secret; a typed one can be overheard. Or S PAPER"
        case "G" if view.notes.extra:
            return f"extra guess, {view.notes.extra} to go"
        case "G" if mine.solved:
            return "last guess: solve it to draw"
        case "G" if view.may_foul:
            return "your guess, or FOUL"
        case "G":
            return "your guess" if view.theirs.guesses else "guess 5 different digits, like G 01234"
        case "R" if not (view.private or view.notes.extra):  # which saves an exchange on air
            if len(mine.answers) >= EXAMPLE_ROUNDS:
                return "answer and guess"
            if mine.answers:
                return "answer and guess, like - 01234"
            return "F: in place, H: elsewhere. Add a guess: FHH 01234"
        case "R":
            against = f"yours is {view.secret}. " if view.secret else ""
            if mine.answers:
                return f"{against}Answer like R FH, or R -"
            return f"{against}F: in place, H: elsewhere. Like R FHH, or R -"
        case "ADMIT":
            admit = "ADMIT <n> <answer>" if mine.kept or view.proof else "ADMIT"
            return f"was an answer wrong? {admit} or DENY"
        case "INSIST":
            return "INSIST stakes the game; CONCEDE gives free guesses"
        case "PROVE":
            return "which answer was wrong? PROVE <n>. SHOW lists them"
    return f"to win or draw, show your secret: REVEAL <number>{' <salt>' if mine.seal else ''}"


def _prompt_explains_marks(view: FoxhoundView) -> bool:
    """Whether the hint on GO R explains F and H, so that on air no other hint need do so."""
    return not (view.private or view.mode in moves.ANSWERED_FOR)


def accepted(view: FoxhoundView, move: Move) -> str:
    """Name a typed secret as such, since a newcomer may have meant it as a first guess."""
    if isinstance(move, moves.SetAuto):
        return "I answer for you" if move.on else "you answer"
    if isinstance(move, moves.Deny):
        return AFTER_DENIAL
    is_typed_secret = isinstance(move, moves.ChooseSecret) and move.number
    return f"{view.secret or 'that'} is your secret" if is_typed_secret else ""


def recap(view: FoxhoundView) -> list[str]:
    return picture(view, asked=bool(view.due and view.theirs.guesses))


def step_help(view: FoxhoundView) -> str:
    text = TOPICS["SEAL" if view.due == "REVEAL" and view.mine.seal else view.due or "FH"]
    return f"{text}\nNo number fits? Call FOUL. ? FOULS" if view.may_foul else text


def picture(view: FoxhoundView, asked: bool) -> list[str]:
    if not asked:
        return []
    left, right = view.seat or 0, int(not view.seat)
    lines = [f"   {view.names[left] if view.seat is None else 'You':<14}{view.names[right]}"]
    rows = zip_longest(column(view.notes, left), column(view.notes, right), fillvalue="")
    lines += [f"{n:>2} {ours:<14}{theirs}".rstrip() for n, (ours, theirs) in enumerate(rows, 1)]
    if view.mode:
        unshown = {"DEALT": "dealt, unseen", "PAPER": "on paper", "SEAL": "sealed"}
        lines.append(f"Your secret: {view.secret or unshown.get(view.mode, 'not shown here')}")
    return lines


def small_picture(view: FoxhoundView) -> list[str]:
    return []


def ruling(transcript: Transcript, me: str) -> list[str]:
    (start, events, end), lines = transcript, []
    if end.reason != "FOUL":
        return []
    notes = reduce(Notes.after, events, Notes(start.names))
    if notes.shown:
        return _ruling_on_proof(notes, end.winner)
    denial_upheld = notes.denied and end.winner != start.names[notes.guesser]
    for name, defence in zip(start.names, notes.defences, strict=True):
        secret, whose = dict(end.secrets).get(name), "Your" if name == me else f"{name}'s"
        if corrections := defence.corrections(secret):
            ordinal, truth = corrections[0]
            guess, given = defence.clues[ordinal - 1]
            lines += [f"{whose} answer #{ordinal} was wrong:", f"{guess} is {truth}, not {given}."]
        elif name == end.winner:
            lines += [f"{whose} answers were all right."] if denial_upheld else []
        elif not (secret or (denial_upheld and end.winner)):
            lines += [f"{whose} secret was not shown."]
    return lines


def _ruling_on_proof(notes: Notes, winner: str | None) -> list[str]:
    defence = notes.defences[1 - notes.guesser]
    lines = [] if winner == notes.names[notes.guesser] else ["That answer was right."]
    for ordinal, truth in defence.corrections(notes.shown)[:3]:
        lines.append(f"#{ordinal} {defence.clues[ordinal - 1].guess} should have been {truth}.")
    return lines


def column(notes: Notes, guesser: int) -> list[str]:
    """Return a seat's guesses with their answers, and `?` for one that waits."""
    cells = [f"{guess} {answer}" for guess, answer in notes.defences[1 - guesser].clues]
    return [*cells, f"{notes.asked} ?"] if notes.asked and guesser == notes.guesser else cells
