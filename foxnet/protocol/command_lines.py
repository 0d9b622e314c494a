"""Parses the lines that people type into commands, and writes commands in their plain form."""

import re
from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from functools import lru_cache, partial
from typing import Any, assert_never, cast

from foxnet.games.catalog import GAMES
from foxnet.games.common import GameStep, Move, OfferDraw, Resign, Terms
from foxnet.protocol import commands
from foxnet.protocol.commands import Command
from foxnet.protocol.foxhound import parse_guess
from foxnet.protocol.lines import MAX_LINE_BYTES
from foxnet.protocol.names import BOT, GREETINGS, parse_label, parse_name
from foxnet.protocol.notation import NOTATIONS
from foxnet.protocol.spelling import MAX_SPELLED_BYTES, printable, tidy
from foxnet.protocol.terms import format_terms, make_terms
from foxnet.refusal import Limit, Login, Refusal, Syntax


def format_command(command: Command) -> str:
    words: tuple[object, ...]
    match command:
        case Move():
            lines = (notation.format_move(command) for notation in NOTATIONS.values())
            return next(filter(None, lines), command.verb)
        case commands.Moves(parts, then_sit):
            lines = (f"{format_command(move)}{f' #{n}' if n else ''}" for move, n in parts)
            words = *lines, then_sit and "SIT"
        case commands.At(game_id, inner):
            words = f"@{game_id}", format_command(inner)
        case commands.Regular():
            given = ((getattr(command, each.name), each.default) for each in _line_fields(command))
            changed = (value for value, default in given if value != default)
            words = command.verb, *("OFF" if value is False else value for value in changed)
        case commands.New(terms, opponent):
            words = "NEW", terms.game, opponent, format_terms(terms)
        case commands.Slow(game, opponent, pairs):
            words = "SLOW", game, opponent, *map("=".join, pairs)
        case commands.TourNew(terms):
            words = "TOUR NEW", terms.game, format_terms(terms)
        case commands.TourOrder(verb, number, name):
            words = "TOUR", verb, number, name
        case _:
            assert_never(command)
    return " ".join(str(word) for word in words if word)


def parse_command(
    line: str,
    named: bool = True,
    game: str | None = None,
    due: str | None = None,
    step_in: Callable[[int], GameStep] = lambda _: (None, None),
) -> Command:
    """Parse a line from somebody who may be playing `game`, with the step `due`.

    They have logged in if `named`. For a line that begins with `@<id>`, `step_in` gives that
    game's code and step.
    """
    if len(line) > MAX_LINE_BYTES:
        raise Refusal(Limit.LINE, MAX_LINE_BYTES)
    said = printable(line).strip()[:MAX_LINE_BYTES]
    if said.startswith("@"):
        return _parse_addressed(line.strip(), step_in)
    text = said.partition(";")[0].strip()
    if not _VERBATIM.match(text):
        text = text.rstrip(".,! ") or text  # as a phone ends a sentence
    word, _, rest = text.partition(" ")
    verb, rest, notation = word.upper(), rest.strip(), NOTATIONS.get(game or "")
    parse_move = notation.MOVES.get(verb) if notation else None
    is_plain = not rest or (parse_move and rest.isalnum() and rest.upper() != "SIT")
    if not (is_plain or verb in PARSERS) and (moves := _parse_moves(text.upper(), game, due)):
        return moves
    if parse_move:
        return _apply_move(parse_move, rest.upper())

    may_be_move = verb == "H" and rest.upper() not in ("", *GAMES)  # H H is two hounds
    if not (may_be_move and notation and notation.implied_verb(text.upper(), due)):
        verb = _ALIASES.get(verb, verb)
    if verb in ("SAY", "TELL", "REPLY", "CQ"):
        rest = _own_words(line)
    if verb == "PASS" and not (line.isascii() and said[len(text) :][:1] != ";"):
        raise Refusal(Syntax.PASSWORD_CHARACTERS)
    if parse := PARSERS.get(verb):
        if callable(parse):
            return parse(rest)
        if rest:
            raise Refusal(Syntax.STANDS_ALONE)
        return parse
    if text.startswith("?") and line.startswith("?"):
        return _parse_regular(commands.Help, text[1:].strip())

    if not (named or rest or verb in _MOVE_VERBS or _GLUED_NUMBER.fullmatch(verb)):
        if verb in GREETINGS:
            raise Refusal(Login.NAME_FIRST)
        return commands.LogIn(parse_name(word), alone=True)
    if text and (move := _parse_loose_move(text.upper(), game, due)):
        return move
    raise _unknown(verb, game, due) if named else Refusal(Syntax.NOT_A_NAME)


def _own_words(line: str) -> str:
    """Return the text behind the verb of SAY, TELL, REPLY or CQ, in whatever script it is."""
    _, text, *_ = *tidy(line.replace("\ufffd", "?")).split(None, 1), "", ""
    if len(printable(text)) > MAX_SPELLED_BYTES:
        raise Refusal(Limit.SPELLED, MAX_SPELLED_BYTES)
    return text.strip()


def _parse_addressed(line: str, step_in: Callable[[int], GameStep]) -> Command:
    if found := ADDRESSED.fullmatch(line):
        command = parse_command(found[2], True, *step_in(int(found[1])))
        if isinstance(command, commands.AtTable):
            return commands.At(int(found[1]), command)
    raise Refusal(Syntax.ADDRESS)


def _parse_moves(text: str, game: str | None, due: str | None) -> commands.Moves | None:
    """Parse two moves, or a move with its number or SIT. Returns None for any other line."""
    body = text.removesuffix(" SIT").rstrip(" ,")
    lines = next(filter(None, [each.split(body) for each in NOTATIONS.values()]), None)
    if body == "H" or not (lines or body != text or _NUMBERED.search(body)):  # H SIT is help
        return None
    parts = []
    for line in lines or [body]:
        plain, *ordinal = _NUMBERED.split(line)
        if not (plain and (move := _parse_loose_move(plain, game, due))):
            return None
        if ordinal and not move.numbered:
            raise Refusal(Syntax.ORDINAL)
        parts.append((move, int(ordinal[0]) if ordinal else None))
    return commands.Moves(tuple(parts), then_sit=text.endswith(" SIT"))


def _unknown(verb: str, game: str | None, due: str | None) -> Refusal:
    """Make the refusal for an unknown verb, with a guess at what was meant."""
    import difflib  # late, to keep an idle daemon small

    if game and verb in ("YES", "Y", "OK", "ACCEPT"):
        return Refusal(Syntax.UNKNOWN_YES, game, due)
    if verb in GAMES:
        return Refusal(Syntax.MEANT, f"NEW {verb} BOT")
    near = difflib.get_close_matches(verb, _LONG_VERBS, n=1, cutoff=0.7)
    if (meant := _MEANT.get(verb) or next(iter(near), None)) and not (due and verb in ("NO", "N")):
        return Refusal(Syntax.MEANT, meant)
    if due:
        return Refusal(Syntax.UNKNOWN_IN_STEP, game, due)
    return Refusal(Syntax.UNKNOWN_IN_GAME if game else Syntax.UNKNOWN)


def _parse_loose_move(text: str, game: str | None, due: str | None) -> Move | None:
    """Parse a move that lacks its verb or the space behind it, or is of another game."""
    for notation in (NOTATIONS[code] for code in (game, *NOTATIONS) if code):
        if verb := notation.implied_verb(text, due):
            return _apply_move(notation.MOVES[verb], text)
        word, rest = _FIRST_WORD.findall(text)[0]
        if word in notation.MOVES:
            return _apply_move(notation.MOVES[word], rest.strip())
        if word[:1] in notation.MOVES and notation.implied_verb(text[1:], due) == word[:1]:
            return _apply_move(notation.MOVES[word[:1]], text[1:])
    return None


def _apply_move(parse: Move | Callable[[str], Move], rest: str) -> Move:
    if callable(parse):
        return parse(rest)
    if rest:
        raise Refusal(Syntax.MOVE_ALONE, parse.verb)
    return parse


def _number(text: str, of: str = "game") -> int | None:
    if text and not re.fullmatch(r"[#@]?0*[1-9][0-9]{0,14}", text):
        raise Refusal(Syntax.NUMBER, of)
    return int(text.lstrip("#@")) if text else None


def _page(text: str) -> int:
    return _number(text, "page") or 1


def _switch(text: str) -> bool:
    if text.upper() not in ("ON", "OFF"):
        raise Refusal(Syntax.SWITCH)
    return text.upper() == "ON"


def _line_fields(kind: Any) -> list[Field[Any]]:
    """Return the fields of a regular command that stand in its line."""
    return [each for each in fields(kind) if not each.kw_only]


def _air_code(text: str) -> str:
    text = text.upper().removeprefix("CODE=")
    if found := re.fullmatch(r"([0-9]*[A-Z]\S*) +([0-9]{3}) ?([0-9]{3})", text):
        return f"{parse_name(found[1])} {found[2]}{found[3]}"
    if not re.fullmatch(r"[0-9]{6}|OFF|MESH", code := text.replace(" ", "")):
        raise Refusal(Syntax.AIR)
    return code


def _anew(text: str) -> str:
    if text.upper() != "NEW":
        raise Refusal(Syntax.KEY)
    return "NEW"


def _parse_regular(kind: Any, text: str) -> Command:
    values = {}
    for each in (declared := _line_fields(kind)):
        word, _, text = (text, "", "") if each is declared[-1] else text.partition(" ")
        if word := word.strip():
            values[each.name] = _READERS.get(each.name, str)(word)
        elif each.default is MISSING:
            raise Refusal(kind.usage)
    command: Command = kind(**values)
    return command


def _parse_top(text: str) -> Command:
    word, _, rest = text.upper().partition(" ")
    return commands.Top(*((word, _page(rest.strip())) if word in GAMES else (None, _page(text))))


@lru_cache(maxsize=256)  # so that games on the same terms share one copy
def _terms(game: str, against_house: bool, *given: tuple[str, str]) -> Terms:
    return make_terms(game, dict(given), against_house)


def _parse_slow(text: str) -> commands.Slow:
    game, opponents, given = None, [], {}
    for word in re.sub(r" *= *", "=", text).upper().replace(",", " ").split():
        name, is_term, value = word.removeprefix("VS=").partition("=")
        if is_term:
            given[name.lower()] = value.lower()
        elif word in GAMES:
            game = word
        else:
            opponents.append(name if name == BOT else parse_label(name))
    if len(opponents) > 1:
        raise Refusal(Syntax.NEW)
    _terms(game or next(iter(GAMES)), BOT in opponents, *given.items())  # refuses a bad one
    return commands.Slow(game, next(iter(opponents), None), tuple(given.items()))


def _parse_new(text: str) -> commands.New:
    game, opponent, given = _parse_slow(text).astuple()
    terms = _terms(game or next(iter(GAMES)), opponent == BOT, *given)
    return commands.New(terms, opponent, has_step="step" in dict(given))


def _parse_tour_name(text: str) -> commands.TourOrder:
    words = text.replace("_", " ").split()
    number = words.pop(0) if words and words[0].lstrip("#@").isdigit() else ""
    if len(name := " ".join(words).strip('" ')) > commands.MAX_TOUR_NAME:
        raise Refusal(Limit.TOUR_NAME, commands.MAX_TOUR_NAME)
    return commands.TourOrder("NAME", _number(number, "tournament"), name or None)


def _parse_tour(text: str) -> Command:
    match text.upper().split():
        case "NEW", *terms if not (new := _parse_new(" ".join(terms))).opponent:
            return commands.TourNew(new.terms, has_step=new.has_step)
        case "NAME", *_:
            return _parse_tour_name(text[len("NAME") :])
        case "REMOVE", *number, name if not name.isdigit():
            return commands.TourOrder(
                "REMOVE", _number(" ".join(number), "tournament"), parse_label(name)
            )
        case ("JOIN" | "LEAVE" | "START" | "LOCK" | "UNLOCK" | "CLOSE") as verb, *number:
            return commands.TourOrder(verb, _number(" ".join(number), "tournament"))
        case _ if not text[:1].isalpha():
            return commands.Tour(_number(text, "tournament"))
    raise Refusal(Syntax.TOUR)


# How a regular command's field is read, by its name. Any other is text, as typed.
_READERS: dict[str, Callable[[str], object]] = {
    "id": _number,
    "page": _page,
    "name": lambda text: parse_name(text.rstrip(",:")),
    "label": lambda text: parse_label(printable(text).rstrip(",:")),
    "code": _air_code,
    "anew": _anew,
    "on": _switch,
    "token": lambda text: text.partition(" ")[0],
    "topic": lambda text: text.upper().partition(" ")[0],
    "number": lambda text: parse_guess(text.upper(), "PUZZLE").number,
}
# For each first word: the command, or what parses the rest of the line.
PARSERS: dict[str, Command | Callable[[str], Command]] = {
    **{
        kind.verb: partial(_parse_regular, kind) if kind.__match_args__ else cast(Command, kind())
        for kind in commands.Regular.__subclasses__()
    },
    "NEW": _parse_new,
    "SLOW": _parse_slow,
    "RESIGN": Resign(),
    "DRAW": OfferDraw(),
    "TOP": _parse_top,
    "TOUR": _parse_tour,
}
_ALIASES = {"H": "HELP", "B": "BYE", "Q": "BYE", "QUIT": "BYE"}
_MEANT = {  # what people try, where it is not safe to act on a guess (see `meant`)
    **dict.fromkeys(["NAME", "NICK", "LOGIN"], "I <name>"),
    **dict.fromkeys(["STOP", "END", "CLOSE", "DONE", "PAUSE", "SAVE"], "BYE"),
    **dict.fromkeys(["PASSWORD", "REGISTER"], "PASS <password>"),
    "LEAVE": "BYE, or TELL <name> <text>",
    **dict.fromkeys(["CHAT", "TALK"], "SAY <text>"),
    **dict.fromkeys(["YES", "Y", "OK"], "JOIN, or REPLY <text>"),
    **dict.fromkeys(["DECLINE", "NO", "N"], "CANCEL, or REPLY <text>"),
    **dict.fromkeys(["MSG", "MESSAGE", "SEND", "WRITE"], "TELL <name> <text>"),
}
_MOVE_VERBS = frozenset(verb for notation in NOTATIONS.values() for verb in notation.MOVES)
_LONG_VERBS = sorted(verb for verb in (*PARSERS, *_MOVE_VERBS, "QUIT") if len(verb) > 1)
ADDRESSED = re.compile(r"@0*([1-9][0-9]{0,14}) +([^@ ].*)")
_VERBATIM = re.compile(r"(SAY|PASS|PING|I +\S+) ", re.I)  # its last . , or ! is kept (2.3)
_NUMBERED = re.compile(r" *#([0-9]{1,4})$")
_FIRST_WORD = re.compile(r"([A-Z]*)(.*)")
_GLUED_NUMBER = re.compile(r"[GS][0-9]{5}")  # a move even before logging in, unlike G4ABC
