"""Parses a TOML file that a person has typed, and says how to mend one that is wrong."""

import re
import tomllib
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import Any

import click

from foxnet.reading import read_limited
from foxnet.system import decode_text, explain

MAX_KIB = 256  # the file that lists every setting takes about 12
MAX_DEPTH = 8  # of brackets, and of the parts of a dotted key. Settings need 3
MAX_SHOWN_CHARACTERS = 60

# A comment or a string. One that is never closed matches too, so no text is searched twice.
_QUOTED = re.compile(
    r"""\#.*
    | "{3} (?s: \\. | (?!"{3}) [^\\] )*+ "{0,5}
    | '{3} (?s: (?!'{3}) . )*+ '{0,5}
    | " (?: \\. | [^"\\\n] )*+ "?
    | ' [^'\n]*+ '?""",
    re.VERBOSE,
)
_QUOTED_OR_NO_BREAK_SPACE = re.compile(rf"({_QUOTED.pattern})|\xa0", re.VERBOSE)


def read_text(path: Path, lenient: bool = False) -> str:
    """Read a file's text. With `lenient`, bytes that are not UTF-8 are replaced, not refused."""
    try:
        data = read_limited(path, MAX_KIB)
    except OSError as error:
        raise click.ClickException(f"can't read {path}: {explain(error)}") from error
    try:
        return decode_text(data)
    except ValueError as error:
        if lenient and b"\0" not in data:
            return data.decode("utf-8-sig", "replace")
        raise click.ClickException(f"can't read {path}: {error}") from error


def parse(path: Path, text: str, repeat_advice: Callable[[str], str]) -> dict[str, Any]:
    """Parse TOML, or raise a `ClickException` that says how to mend it.

    `repeat_advice` gives the advice for a line that sets something for the second time.
    """
    if _depth(text) > MAX_DEPTH:
        raise click.ClickException(
            f"{path}: its brackets or keys are nested too deeply; the limit is {MAX_DEPTH}"
        )
    # What is pasted from a web page may have no-break spaces. In quotes they are the user's own.
    text = _QUOTED_OR_NO_BREAK_SPACE.sub(lambda found: found[1] or " ", text)
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        if not found:
            raise click.ClickException(f"{path}: {shortened(str(error))}") from error
        line = text.split("\n")[int(found[2]) - 1].strip()
        line = re.sub(r"(?i)(passcode\W*).*", r"\1...", line)
        advice = repeat_advice(line) if found[1].startswith("Cannot ") else _advice(line)
        raise click.ClickException(
            f"{path}, line {found[2]}: can't read {shortened(repr(line))}. {advice}"
        ) from error
    except ValueError as error:  # Python reads at most 4,300 digits
        raise click.ClickException(f"{path}: a number in it has too many digits") from error


def shortened(text: str) -> str:
    return text if len(text) <= MAX_SHOWN_CHARACTERS else f"{text[:MAX_SHOWN_CHARACTERS]}..."


def _depth(text: str) -> int:
    """How deeply the text nests. This is checked first, since the parser is slow on a deep file."""
    bare = _QUOTED.sub("x", text)
    brackets = accumulate(1 if each in "[{" else -1 for each in re.findall(r"[][{}]", bare))
    keys = (key.count(".") + 1 for key in re.findall(r"(?:\.\s*+[\w-]++\s*+)++", bare))
    return max([*brackets, *keys], default=0)


def _advice(line: str) -> str:
    if "\\" in line:
        return r"Put text with a \ in single quotes, as in db = 'C:\foxnet\foxnet.db'"
    if line.startswith("["):
        return "A table begins with a line such as [kiss]"
    return (
        "Write key = value. A value is true or false in lower case, a number,"
        ' or text in straight quotes, as in call = "N0CALL-1"'
    )
