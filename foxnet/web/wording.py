"""The module that gives the page the words which every other way of playing uses."""

import json

from foxnet.text import captions
from foxnet.text.catalog import TEXTS

_TABLES = ("EVENTS", "REPLAY", "DOING", "WINS", "HOW", "NO_WINNER", "TERMS", "UNITS_S")


def wording_module() -> bytes:
    """The text of `wording.js`. Its types are in `static/wording.d.ts`."""
    tables = {name: getattr(captions, name) for name in _TABLES}
    tables["TITLES"] = {code: text.TITLE for code, text in TEXTS.items()}
    lines = (f"export const {name} = {json.dumps(table)};\n" for name, table in tables.items())
    return "".join(lines).encode()
