"""The notation of Fox and Hound (sections 10 to 12)."""

import re
from collections.abc import Callable, Mapping, Sequence

from foxnet.games.common import Event, Move
from foxnet.games.foxhound import moves
from foxnet.games.foxhound.notes import FoxhoundView
from foxnet.games.foxhound.numbers import NOTHING, PLACES, count_fitting, score, spell
from foxnet.games.foxhound.seals import SALT_LENGTHS, SEAL_DIGITS
from foxnet.refusal import Refusal, Syntax

_NUMBER = re.compile(r"([0-9][0-9 ,.-]*)?(.*)")
_MARK = re.compile(r"([0-9]?) ?(FOX(?:ES)?|HOUNDS?|F|H)[ ,]*(?:AND )?")
_MARKS = re.compile(f"(?:{_MARK.pattern})++")
_NO_MARKS = (NOTHING, "0", "NONE", "NOTHING", "NIL")
_SALTED = re.compile(rf"((?:[0-9][ ,.-]*){{{PLACES}}}) (.+)")
_ANSWER_AND_GUESS = re.compile(
    r"(?:R ?|ANSWER )?(.+?)( ?#[0-9]+)?[ ,]+(?:G(?:UESS)? ?([0-9].*)|([0-9]{5}(?: ?#[0-9]+)?))"
)
_SEAL = re.compile(f"[0-9A-F]{{{SEAL_DIGITS}}}")


def format_move(move: Move) -> str | None:
    match move:
        case moves.Guess(number) | moves.ChooseSecret("TYPED", number):
            return f"{move.verb} {number}"
        case moves.Answer(marks):
            return f"R {marks}"
        case moves.ChooseSecret("AUTO", number):
            return f"S {number} AUTO"
        case moves.ChooseSecret("PAPER" | "SEAL" as mode, _, seal):
            return f"S {mode} {seal or ''}".rstrip()
        case moves.Admit((ordinal, marks)):
            return f"ADMIT {ordinal} {marks}"
        case moves.SetAuto(False):
            return "AUTO OFF"
        case moves.Prove(ordinal):
            return f"PROVE {ordinal}"
        case moves.Reveal(number, salt):
            return f"REVEAL {number} {salt or ''}".rstrip()
    return None


def format_event(event: Event) -> str | None:
    match event:
        case moves.Guessed():
            return f"G {event.number} #{event.ordinal} {event.name}"
        case moves.Answered():
            return f"R {event.marks} #{event.ordinal} {event.name}"
        case moves.SecretKept(name, seal):
            return f"SECRET {name} SEAL {seal}" if seal else f"SECRET {name} PAPER"
        case moves.FoulCalled(name):
            return f"FOUL CALLED {name}"
        case moves.FoulFixed(name, ordinal, replay):
            return f"FOUL FIXED {name} #{ordinal}{'' if replay is None else f' replay={replay}'}"
        case moves.FoulDenied(name):
            return f"FOUL DENIED {name}"
        case moves.FoulConceded(name, free):
            return f"FOUL CONCEDED {name} free={free}"
        case moves.SecretShown(name, number):
            return f"SHOWN {name} {number}"
    return None


def state_fields(view: FoxhoundView) -> dict[str, object]:
    notes, seated = view.notes, view.seat is not None
    truth = score(view.secret, notes.asked) if view.secret and notes.asked else None
    ordinals = {"G": len(view.theirs.guesses) + 1, "R": len(view.mine.answers) + 1}
    return {
        "guesses1": ",".join(map(":".join, notes.defences[1].clues)),
        "guesses2": ",".join(map(":".join, notes.defences[0].clues)),
        "guesser": notes.names[notes.guesser],
        "asked": notes.asked,
        "extra": notes.extra,
        "shown": notes.shown,
        "mode": view.mode,
        "secret": view.secret,
        "truth": truth if view.due == "R" else None,
        "fit": count_fitting(view.theirs.clues) if seated else None,
        "foul": "on" if view.may_foul else None,
        "next": ordinals.get(view.due or ""),
    }


def parse_event(words: Sequence[str], fields: Mapping[str, str]) -> Event | None:
    match words:
        case "G", number, ordinal, name, *_:
            return moves.Guessed(name, parse_guess(number).number, int(ordinal[1:]))
        case "R", marks, ordinal, name, *_:
            return moves.Answered(name, parse_marks(marks), int(ordinal[1:]))
        case "SECRET", name, "PAPER", *_:
            return moves.SecretKept(name, None)
        case "SECRET", name, "SEAL", seal, *_:
            return moves.SecretKept(name, seal)
        case "FOUL", "CALLED", name, *_:
            return moves.FoulCalled(name)
        case "FOUL", "FIXED", name, ordinal, *_:
            replay = int(fields["replay"]) if "replay" in fields else None
            return moves.FoulFixed(name, int(ordinal[1:]), replay)
        case "FOUL", "DENIED", name, *_:
            return moves.FoulDenied(name)
        case "FOUL", "CONCEDED", name, *_:
            return moves.FoulConceded(name, int(fields["free"]))
        case "SHOWN", name, number, *_:
            return moves.SecretShown(name, parse_guess(number).number)
    return None


def split(line: str) -> Sequence[str] | None:
    if (found := _ANSWER_AND_GUESS.fullmatch(line)) and (
        found[1] in _NO_MARKS or _MARKS.fullmatch(found[1])
    ):
        return f"R {found[1]}{found[2] or ''}", f"G {found[3] or found[4]}"
    return None


def implied_verb(line: str, due: str | None) -> str | None:
    if line in _NO_MARKS or _MARKS.fullmatch(line):
        return "R"
    if line[0].isdigit() or (due in ("S", "G") and re.fullmatch(r"[OIL][0-9]{4}", line)):
        if due == "R" and sum(map(str.isdigit, line)) <= 2:  # counts, without their letters
            return "R"
        return due if due in ("S", "REVEAL") else "G"
    return "S" if line.startswith(("PAPER", "SEAL ")) else None


def parse_guess(text: str, verb: str = "G") -> moves.Guess:
    digits, rest = _parse_number(text, verb)
    if rest:
        raise Refusal(Syntax.DIGITS_ONLY, verb)
    return moves.Guess(digits)


def parse_marks(text: str) -> str:
    if text in _NO_MARKS:
        return NOTHING
    if text.strip("FH") or not text:
        if not _MARKS.fullmatch(text):
            raise Refusal(Syntax.MARKS)
        text = "".join(mark[0] * int(count or 1) for count, mark in _MARK.findall(text))
    return spell(text.count("F"), text.count("H"))


def _parse_secret(text: str) -> Move:
    if text in ("", "AUTO"):
        return moves.ChooseSecret("DEALT")
    if text == "PAPER":
        return moves.ChooseSecret("PAPER")
    if text.startswith("SEAL"):
        if not _SEAL.fullmatch(digest := text.removeprefix("SEAL").strip()):
            raise Refusal(Syntax.SEAL)
        return moves.ChooseSecret("SEAL", seal=digest.lower())
    digits, rest = _parse_number(text, "S")
    if rest not in ("", "AUTO"):
        raise Refusal(Syntax.AFTER_SECRET)
    return moves.ChooseSecret("AUTO" if rest else "TYPED", digits)


def _parse_admission(text: str) -> Move:
    if not text:
        return moves.Admit()
    if not (found := re.fullmatch(r"#?([0-9]{1,4}) (?:R )?(.+)", text)):
        raise Refusal(Syntax.ADMISSION)
    return moves.Admit((int(found[1]), parse_marks(found[2])))


def _parse_auto(text: str) -> Move:
    if text not in ("", "ON", "OFF"):
        raise Refusal(Syntax.AUTO)
    return moves.SetAuto(text != "OFF")


def _parse_proof(text: str) -> Move:
    if not re.fullmatch(r"#?[0-9]{1,4}", text):
        raise Refusal(Syntax.PROOF)
    return moves.Prove(int(text.lstrip("#")))


def _parse_reveal(text: str) -> Move:
    found = _SALTED.fullmatch(text)
    (digits, rest), salt = _parse_number(found[1] if found else text, "REVEAL"), found and found[2]
    if rest or (salt and not (salt.isalnum() and len(salt) in SALT_LENGTHS)):
        raise Refusal(Syntax.SALT)
    return moves.Reveal(digits, salt)


def _parse_number(text: str, verb: str) -> tuple[str, str]:
    """Return the five digits that the text begins with, and the rest."""
    if len(text) == PLACES and text.isdigit():
        return text, ""
    typed, rest = _NUMBER.findall(text)[0]
    digits = "".join(filter(str.isdigit, typed))
    if len(digits) < PLACES and re.match(r"[OIL]", rest) and re.fullmatch(r"[0-9OIL ]+", text):
        raise Refusal(Syntax.LETTER_FOR_DIGIT, verb)
    if len(digits) != PLACES:
        raise Refusal(Syntax.DIGIT_COUNT, len(digits), verb)
    return digits, rest


MOVES: dict[str, Move | Callable[[str], Move]] = {
    **dict.fromkeys(["S", "SECRET"], _parse_secret),
    **dict.fromkeys(["G", "GUESS"], parse_guess),
    **dict.fromkeys(["R", "ANSWER"], lambda text: moves.Answer(parse_marks(text))),
    "ADMIT": _parse_admission,
    "REVEAL": _parse_reveal,
    "AUTO": _parse_auto,
    "PROVE": _parse_proof,
    **{move.verb: move() for move in (moves.CallFoul, moves.Deny, moves.Concede, moves.Insist)},
}
