"""Reads a conformance script. The format is described in protocol/conformance/README.md."""

import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foxnet.conform import spec, steps
from foxnet.conform.pattern import CAPTURE, USE
from foxnet.conform.shorthand import TALK, Unreadable, actions, first_word, link_name
from foxnet.conform.steps import Action, Script, Step

MAX_STEPS = 10_000
MAX_LINE_CHARACTERS = 2000


class ScriptError(Exception):
    """A script that can't be read. The message begins with its file, and its line if it has one."""


def parse(data: bytes, path: Path = Path("script")) -> Script:
    """Read a script, or raise `ScriptError`. The path is used only to name it."""
    reader = _Reader(Script(path.stem, str(path)))
    try:
        for reader.line, line in enumerate(text_lines(data), 1):
            reader.read(line.strip())
        return reader.finish()
    except Unreadable as error:
        raise ScriptError(f"{path}:{reader.line}: {error}") from None


def text_lines(data: bytes) -> list[str]:
    """Decode a file into lines. Bad bytes are replaced, since a comment may be in any code page."""
    return re.split(r"\r\n|\r|\n", data.decode(json.detect_encoding(data), "replace"))


class _Loop(NamedTuple):
    """A `repeat` or an `each` that has not had its `end`."""

    verb: str
    line: int
    columns: list[str]
    rows: list[list[str]]
    body: list[tuple[int, str]]


class _Reader:
    def __init__(self, script: Script) -> None:
        self.line = 1  # the number of the line that an error is reported at
        self._script = script
        self._steps: list[Step] = []
        self._loop: _Loop | None = None
        self._radio_line = 0

    def read(self, text: str) -> None:
        script, loop = self._script, self._loop
        if not text or text.startswith("#"):
            if not (script.title or self._steps):
                self._script = replace(script, title=text.lstrip("# "))
            return
        if odd := re.search(r"[^\t -~]", _limited(text)):
            raise Unreadable(f"{odd[0]!a} is not printable ASCII; send it with: bytes alice \\xNN")
        if re.search(r"\s#(?![0-9{*])", text):  # but #3 is the number of a move
            raise Unreadable("a comment needs a line of its own; to send #: bytes alice \\x23")
        verb, rest = ("", "") if TALK.fullmatch(text) else first_word(text)
        match verb := verb.lower():
            case "checks" if re.fullmatch(r"([0-9]+\.[0-9]+([\s,]+|$))+", rest):
                numbers = rest.replace(",", " ").split()
                if unknown := [each for each in numbers if each not in spec.requirements()]:
                    raise Unreadable(f"the specification has no requirement {unknown[0]}")
                self._script = replace(script, checks=(*script.checks, *numbers))
            case "profile" if rest:
                if rest.lower() not in spec.profiles():
                    raise Unreadable(f"the profiles are {', '.join(spec.profiles())}")
                self._script = replace(script, profile=rest.lower())
            case "radio" if script.radio:
                raise Unreadable("only one link can be on air: the tester has one callsign")
            case "radio" if rest:
                self._script, self._radio_line = replace(script, radio=link_name(rest)), self.line
            case "alone" if not rest:
                self._script = replace(script, alone=True)
            case "repeat" | "each" if loop:
                raise Unreadable(f"one {verb} can't stand inside another")
            case "repeat" if re.fullmatch(r"[1-9][0-9]{0,3}", rest):
                self._loop = _Loop(verb, self.line, [], [[]] * int(rest), [])
            case "each" if re.fullmatch(r"(\|\s+[a-z][a-z0-9_]*(\s+|$))+\|?", rest):
                self._loop = _Loop(verb, self.line, _cells(rest), [], [])
            case "|" if loop and loop.columns:
                if len(row := _cells(text)) != len(loop.columns):
                    raise Unreadable(f"expected a cell for each of: {', '.join(loop.columns)}")
                loop.rows.append(row)
            case "end" if not rest:
                self._unroll()
            case _ if loop:
                loop.body.append((self.line, text))
            case _:
                self._add(text)

    def finish(self) -> Script:
        script = replace(self._script, steps=tuple(self._steps))
        if self._loop:
            self.line = self._loop.line
            raise Unreadable(f"this {self._loop.verb} has no end")
        if not script.steps:
            self.line = 1
            raise Unreadable("the script has no steps")
        if script.radio and script.radio not in script.links:
            self.line = self._radio_line
            raise Unreadable(f"no step uses the link {script.radio}")
        self._check_names(script)
        return script

    def _unroll(self) -> None:
        if not (loop := self._loop):
            raise Unreadable("this end has no repeat or each")
        if not loop.rows:
            self.line = loop.line
            raise Unreadable("this each has no rows")
        for turn, row in enumerate(loop.rows, 1):
            for self.line, text in loop.body:
                for column, cell in [*zip(loop.columns, row, strict=True), ("n", str(turn))]:
                    text = _limited(text.replace(f"{{{column}}}", cell))
                self._add(text.strip())
        self._loop = None

    def _add(self, text: str) -> None:
        verb, rest = first_word(text)
        assumed = verb.lower() == "assume" and bool(rest)
        found = actions(rest if assumed else text)
        self._steps += [Step(self.line, link, action, assumed) for link, action in found]
        if len(self._steps) > MAX_STEPS:
            raise Unreadable(f"a script may have {MAX_STEPS} steps at most")

    def _check_names(self, script: Script) -> None:
        """Refuse a link or a value that is used before it exists.

        A misspelt link would otherwise be a new one, on which any check for silence passes.
        """
        speaking = (steps.Send, steps.Login, steps.Search, steps.Connect)
        speakers = {step.link for step in script.steps if isinstance(step.action, speaking)}
        known, used, is_timing = {"nobody", "unique", *script.links}, set(), False
        for step in script.steps:
            self.line = step.line
            known |= _captures(step.action, known)
            if step.link and step.link not in speakers:
                raise Unreadable(f"nothing is sent on the link {step.link}. Is it misspelt?")
            match step.action:
                case steps.Login(returning) if step.link != script.radio:  # on air, no key is used
                    if returning and f"{step.link}_key" not in known:
                        raise Unreadable(f"{step.link} can't come back without a login")
                    known.add(f"{step.link}_key")
                case steps.Unheard() if step.link not in used:
                    raise Unreadable(f"the link {step.link} has not been used yet")
                case steps.Stopwatch(span_s=None):
                    is_timing = True
                case steps.Stopwatch() if not is_timing:
                    raise Unreadable("start it first, with stopwatch alone")
            if not isinstance(step.action, steps.Quiet):
                used.add(step.link)


def _limited(line: str) -> str:
    if len(line) > MAX_LINE_CHARACTERS:
        raise Unreadable(f"a line may have {MAX_LINE_CHARACTERS} characters at most")
    return line


def _cells(row: str) -> list[str]:
    """Split a row of `each` at its bars. A bar with no space around it belongs to a pattern."""
    return [cell.strip() for cell in re.split(r"(?<!\S)\|(?!\S)", row.removesuffix(" |"))[1:]]


def _captures(action: Action, known: set[str]) -> set[str]:
    """Return the names that an action captures. Raises `Unreadable` if it uses one not `known`."""
    match action:
        case steps.Send(text) | steps.Unheard(text) | steps.Varied(text):
            sent, pattern = text, ""
        case steps.Solve():
            return {"solution"}
        case steps.Expect(pattern):
            sent = ""
        case steps.Search(sent, pattern):
            pass
        case _:
            return set()
    if unknown := [use[0] for use in USE.finditer(f"{sent} {pattern}") if use[1] not in known]:
        raise Unreadable(f"{unknown[0]} has no value: it is no link, and nothing has captured it")
    if odd := re.search(r"\{[^{}\s]*\}", USE.sub("", f"{sent} {CAPTURE.sub('', pattern)}")):
        raise Unreadable(f"{odd[0]} can't be read here: use {{name}}, or capture with {{?name}}")
    captured = Counter(CAPTURE.findall(pattern))
    if twice := [name for name, count in captured.items() if count > 1]:
        raise Unreadable(f"{{?{twice[0]}}} is captured twice in one line")
    fields, _, hint = pattern.partition(";")
    doubtful = [field for field in fields.split() if "|" in field or field.startswith("!")]
    if captured and (
        CAPTURE.search(" ".join([*doubtful, hint]))
        or (isinstance(action, steps.Search) and not action.present)
    ):
        raise Unreadable("nothing can be captured from a hint, a choice or what is absent")
    return set(captured)
