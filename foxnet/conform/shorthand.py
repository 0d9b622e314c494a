"""Turns one line of a script into the actions that it stands for."""

import re
from collections.abc import Iterator

from foxnet.conform import steps
from foxnet.conform.pattern import EVENTS, STATUSES, USE
from foxnet.conform.steps import Action, Expect, Send

MAX_WAIT_S = 3600

_LINK = r"[a-z][a-z0-9]*"
_SECONDS = r"[0-9]*\.?[0-9]+"
TALK = re.compile(rf"({_LINK}(?:\s*,\s*{_LINK})*)\s*([<>])\s*(.*)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|[rn0\\])")
_ON_EACH_LINK: dict[str, Action] = {
    "login": steps.Login(),
    "back": steps.Login(returning=True),
    "connect": steps.Connect(),
    "quiet": steps.Quiet(),
    "solve": steps.Solve(),
    "shut": steps.Shut(),
    "drop": steps.Drop(),
    "closed": steps.Closed(),
}
_FORMS = {
    "start": "start alice bob [FOXY] [term=value ...]",
    "move": "move alice G 12345",
    "bytes": r"bytes alice PING\r\0",
    "until": "until alice E LIMIT",
    "unheard": "unheard bob 07391",
    "find": "find alice LIST => OPEN {id}",
    "miss": "miss alice LIST => OPEN {id}",
    "varied": "varied {first} {second} {third}",
    "wait": f"wait SECONDS, up to {MAX_WAIT_S}",
    "stopwatch": "stopwatch, and later stopwatch 2..4",
    "repeat": "repeat COUNT, from 1 to 9999",
    "each": "each | guess | answer |",
    "checks": "checks 2.1 2.3",
    "profile": "profile foxy",
    "radio": "radio alice",
    "alone": "alone",
    "end": "end",
    "assume": "assume alice> PING => OK",
    **{verb: f"{verb} alice [bob ...]" for verb in _ON_EACH_LINK},
}


class Unreadable(Exception):
    """A line can't be read. The message says why, and `parse` adds where."""


def actions(line: str) -> Iterator[tuple[str, Action]]:
    """Yield a line's actions, each with its link, or with "" if it concerns none."""
    if talk := TALK.fullmatch(line):
        for link in _links(talk[1]):
            yield from _talk(link, talk[2], talk[3])
        return
    verb, rest = first_word(line)
    who, text = first_word(rest)
    command, arrow, pattern = (part.strip() for part in text.partition("=>"))
    match verb := verb.lower():
        case _ if verb in _ON_EACH_LINK and rest:
            yield from ((link, _ON_EACH_LINK[verb]) for link in _links(rest))
        case "start" if text:
            second, terms = first_word(text)
            yield from _start(link_name(who), link_name(second), terms)
        case "move" if command:
            yield link_name(who), Expect("GO", skips=EVENTS)
            yield from _talk(link_name(who), ">", text if arrow else f"{text} => OK")
        case "bytes" if text:
            if "\\" in _ESCAPE.sub("", text):
                raise Unreadable(r"the escapes are \r \n \0 \\ and \xNN")
            yield link_name(who), Send(text, raw=True)
        case "until" if text:
            yield link_name(who), Expect(text, skips=EVENTS | STATUSES)
        case "unheard" if text:
            yield link_name(who), steps.Quiet()
            yield link_name(who), steps.Unheard(text)
        case "find" | "miss" if command and pattern:
            yield link_name(who), steps.Search(command, pattern, present=verb == "find")
        case "varied" if text and all(map(USE.fullmatch, rest.split())):
            yield "", steps.Varied(rest)
        case "wait" if re.fullmatch(_SECONDS, rest) and float(rest) <= MAX_WAIT_S:
            yield "", steps.Wait(float(rest))
        case "stopwatch" if not rest:
            yield "", steps.Stopwatch()
        case "stopwatch" if span := re.fullmatch(rf"({_SECONDS})\.\.({_SECONDS})", rest):
            yield "", steps.Stopwatch((float(span[1]), float(span[2])))
        case _ if verb in _FORMS:
            raise Unreadable(f"expected: {_FORMS[verb]}")
        case _:
            verbs = ", ".join(sorted(_FORMS))
            raise Unreadable(f"{verb!r} is no step; expected NAME> line, NAME< line, or {verbs}")


def unescape(text: str) -> bytes:
    def byte(escape: re.Match[str]) -> str:
        plain = {"r": "\r", "n": "\n", "0": "\0", "\\": "\\"}
        return plain.get(escape[1]) or chr(int(escape[1][1:], 16))

    return _ESCAPE.sub(byte, text).encode("latin-1")


def first_word(text: str) -> tuple[str, str]:
    word, rest, *_ = [*text.split(None, 1), "", ""]
    return word, rest


def link_name(word: str) -> str:
    if not re.fullmatch(_LINK, word.lower()) or word.lower() in ("nobody", "unique", "n", "assume"):
        raise Unreadable(f"{word!r} can't name a link: use letters and digits, such as alice")
    return word.lower()


def _links(text: str) -> list[str]:
    return [link_name(word) for word in text.replace(",", " ").split() or [text]]


def _talk(link: str, way: str, text: str) -> Iterator[tuple[str, Action]]:
    if way == ">":
        command, arrow, text = (part.strip() for part in text.partition("=>"))
        yield link, Send(command)
        if not arrow:
            return
    if not (pattern := text.removeprefix("...").strip()):
        raise Unreadable("the line to expect is missing")
    yield link, Expect(pattern, EVENTS if text.startswith("...") else frozenset())


def _start(first: str, second: str, terms: str) -> Iterator[tuple[str, Action]]:
    game, rest = first_word(terms)
    if "=" in game or not game:
        game, rest = "FH", terms
    for line in (
        f"login {first} {second}",
        f"{first}> NEW {game} {{{second}}} {rest} => OK {{?id}}",
        f"{second}< OFFER {{id}} {game.upper()} {{{first}}}",
        f"{second}> JOIN {{id}} => OK {{id}}",
        f"{first}, {second}< GAME {{id}} {game.upper()} {{{first}}} {{{second}}}",
    ):
        yield from actions(line)
