"""Commands from a handheld, on which digits are cheap and letters are not (16.13)."""

import re

from foxnet.games.foxhound.moves import ChooseSecret, Guess
from foxnet.protocol import commands
from foxnet.protocol.meant import ANY_NEWS, MY_SECRET, Typist, is_greeting, understand
from foxnet.refusal import Refusal, Syntax, Turn
from foxnet.value import Value

# Directions and corners are where their keys lie on a keypad, which has 1 at the top left.
_WAYS = {"1": "NW", "2": "N", "3": "NE", "4": "W", "6": "E", "7": "SW", "8": "S", "9": "SE"}
_KEYS = {
    "P": {"0": "P"},
    "D": {"1": "D a6", "3": "D f6", "7": "D a1", "9": "D f1"},
    "SWAP": {"5": "SWAP"},
}
_ADDRESS = re.compile(r"[@#*]0*([1-9][0-9]{0,14})(?: +([^@#*].*))?")
_ANSWER = re.compile(r"([0-5]) ?([0-5])(?: ?([0-9]{5}))?")
_SLIDE = re.compile(r"([0-9]) ?([0-9])")
_NUMBER = re.compile(r"(?:[0-9] *){5}\.*")
_EAST = re.compile(r"[Ee][1-5]")


class Stop(Value):
    """STOP: send me no more messages until I write again."""


class Missed(Value):
    """NEWS: tell me what I have missed."""


# Whole lines that have a meaning of their own on a handheld.
_OWN: dict[str, commands.Help | Stop | Missed] = {
    r"STOP": Stop(),
    rf"\?APRSM|(?:{ANY_NEWS})\?*": Missed(),
    rf"{MY_SECRET}\?*": commands.Help("SECRET"),
}


def parse_datagram(
    text: str, typist: Typist, has_seen_puzzle: bool = False
) -> commands.Command | Stop | Missed:
    """Parse a short message. Raises `Refusal`.

    With `has_seen_puzzle`, a bare number is a try at the puzzle, unless it could be a guess too.
    """
    text = text.strip()
    for pattern, own in _OWN.items():
        if re.fullmatch(pattern, text.upper().rstrip(".!")):
            return own
    if not typist.game and is_greeting(text):
        return commands.Help("HELLO")
    if has_seen_puzzle and _NUMBER.fullmatch(text):
        if typist.game == "FH":
            raise Refusal(Turn.GUESS_OR_TRY)
        text = f"PUZZLE {re.sub('[ .]', '', text)}"
    if not (found := _ADDRESS.fullmatch(text)):
        return _parse(text, typist)
    if not found[2]:
        return commands.Sit(int(found[1]))
    command = _parse(found[2], Typist(True, *typist.step_in(int(found[1]))))
    if not isinstance(command, commands.AtTable):
        raise Refusal(Syntax.ADDRESS)
    return commands.At(int(found[1]), command)


def _parse(text: str, typist: Typist) -> commands.Command:
    """Parse a line or its keys. A guess in place of a secret also has a secret dealt."""
    due = typist.due
    line = _spell(text, typist.game, due)
    command = understand(line, typist._replace(due="G") if due == "S" else typist)
    if due == "S" and isinstance(command, Guess):
        return commands.Moves(((ChooseSecret("DEALT"), None), (command, None)))
    return command


def _spell(text: str, game: str | None, due: str | None) -> str:
    """Return the line that these digits stand for in this step."""
    keys = text.rstrip(".")  # a sender adds stops so that a repeat is not taken for a copy
    if due == "R" and (found := _ANSWER.fullmatch(keys)):
        return f"R {found[1]}F {found[2]}H{f' G {found[3]}' if found[3] else ''}"
    if game == "FOXY" and (found := _SLIDE.fullmatch(keys)):
        return f"T {_WAYS.get(found[1], '')} {found[2]}"
    if due in ("T", "SWAP") and _EAST.fullmatch(keys):  # no square is named on a handheld's board
        return f"T E {text[1]}"
    return _KEYS.get(due or "", {}).get(keys, text)
