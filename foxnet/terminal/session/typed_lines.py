"""Parses a typed line as the server does, with a few forms that only the client knows."""

import re

from foxnet.games.common import Move
from foxnet.games.foxhound.moves import Answer, Prove
from foxnet.games.foxhound.numbers import DIGITS
from foxnet.games.foxy.position import SQUARES
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import ADDRESSED, parse_command
from foxnet.protocol.meant import Typist, understand
from foxnet.protocol.names import BOT
from foxnet.terminal.model import pencil
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.session.outbox import NotSent
from foxnet.text.catalog import TEXTS

_OWN_SEAL = re.compile(r"(?:S )?SEAL((?: [0-9]{1,9})?(?: AUTO)?)")
_PENCIL = re.compile(r"(IN|OUT|AT|ERASE)(?![A-Z])(.*)")
_SIGNS = {"IN": pencil.IN, "OUT": pencil.OUT, "ERASE": pencil.UNMARKED}


class Mark(Move):
    """Pencil marks. They are typed like a move, but never sent."""

    verb, needs_step = "MARK", False
    signs: dict[str, str]  # by digit


class Unparsed(Move):
    """A move that the client can't read. It is sent as typed."""

    verb = ""
    line: str


def parse(state: SessionState, line: str) -> c.Command:
    """Parse a line as it is meant in the present state. Raises `Refusal` or `NotSent`."""
    if not (state.me and (found := ADDRESSED.fullmatch(line))):
        return _parse_at(state, state.game, line)
    command = _parse_at(state, state.tables.get(int(found[1])), found[2])
    if isinstance(command, c.AtTable):
        return c.At(int(found[1]), command)
    return parse_command(line)  # which says what may follow an @


def against_house(new: str) -> str:
    """Put BOT into a NEW line that lacks it."""
    return new if re.search(rf"\b{BOT}\b", new, re.I) else f"NEW {BOT}{new[3:]}"


def _parse_at(state: SessionState, game: Table | None, line: str) -> c.Command:
    text, due = " ".join(line.upper().split()), game.due if game else None
    if state.me and (found := _PENCIL.fullmatch(text)):
        return _parse_mark(found[1], re.sub("[ ,]", "", found[2]))
    if state.me and (move := _own_form(game, body := text.removesuffix(" SIT"))):
        return move if body == text else c.Moves(((move, None),), then_sit=True)
    if state.local and text.startswith("NEW ") and "LEVEL" in text:
        line = against_house(line)
    if game and due and due not in TEXTS[game.code].DUE:  # a step that this client does not know
        if text.split()[0] == due:
            return Unparsed(text)
        due = None
    code = game.code if game else None
    if state.proving:  # the line may be a password, which must not be read as a sentence
        return parse_command(line, bool(state.me), code, due)
    knows = (lambda name: name == BOT) if state.local else None  # a server knows its own names
    return understand(line, Typist(bool(state.me), code, due, knows=knows))


def _own_form(game: Table | None, text: str) -> Move | None:
    """Read the moves that only the client knows: SEAL, a square, H, or PROVE's number alone."""
    due, square = game.due if game else None, text.removeprefix("T ").lower()
    if found := _OWN_SEAL.fullmatch(text):
        secret = parse_command(f"S{found[1]}", game="FH")
        return secret if isinstance(secret, Move) else None
    if square in SQUARES and game and (slides := game.destinations()):
        if due and square not in slides:
            raise NotSent(f"your tube has no straight way to {square}")
        return slides[square] if due else Unparsed(text)  # parsed again at its step
    if text == "H" and game and game.step and game.step.verb == "R":  # ? is at hand for help
        return Answer("H")
    if due == "PROVE" and re.fullmatch("[0-9]{1,2}", text):
        return Prove(int(text))
    return None


def _parse_mark(verb: str, digits: str) -> Mark:
    if verb == "AT":
        places = dict(zip(pencil.PLACE_SIGNS, digits, strict=False))
        signs = {digit: place for place, digit in places.items() if digit in DIGITS}
        if not re.fullmatch("[0-9._?X-]{5}", digits) or len(signs) < sum(map(str.isdigit, digits)):
            raise NotSent("AT takes five places, each a different digit or a dot: AT ..7.2")
        return Mark(signs)
    if verb == "ERASE" and not digits:
        digits = DIGITS
    if not re.fullmatch("[0-9]+", digits):
        raise NotSent(f"{verb} takes digits: {verb} 135. ? MARKS")
    return Mark(dict.fromkeys(digits, _SIGNS[verb]))
