"""Where the specification and its scripts are, and the names in it that a script may cite."""

import re
from functools import cache
from pathlib import Path

# A wheel carries both inside the package; a checkout has them beside it.
_PACKAGED = Path(__file__).with_name("scripts")
SHIPPED = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[2] / "protocol/conformance"

CORE = "core"


@cache
def requirements() -> list[str]:
    return re.findall(r"(?m)^- \*\*([0-9]+\.[0-9]+)\*\* ", _text())


@cache
def profiles() -> list[str]:
    """Read the profiles' names from the first column of their table."""
    return re.findall(r"(?m)^\| `(.+?)`", _text().partition("| Profile |")[2].partition("\n\n")[0])


@cache
def command_words() -> set[str]:
    """Read the words that the grammar of commands has, such as NEW."""
    grammar = _text().partition("```abnf")[2].partition("server-line")[0]
    return set(re.findall(r'"([A-Z]+)', grammar))


def _text() -> str:
    return SHIPPED.with_name("SPEC.md").read_text("utf-8")
