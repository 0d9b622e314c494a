"""The module that gives the page the words which every other way of playing uses."""

import json

from foxnet.refusal import WHY
from foxnet.text import captions, page_causes
from foxnet.text.catalog import TEXTS

_TABLES = ("EVENTS", "REPLAY", "DOING", "WINS", "HOW", "NO_WINNER", "TERMS", "UNITS_S")


def wording_module() -> bytes:
    """The text of `wording.js`. Its types are in `static/wording.d.ts`."""
    tables = {name: getattr(captions, name) for name in _TABLES}
    tables["TITLES"] = {code: text.TITLE for code, text in TEXTS.items()}
    tables["CAUSES"] = page_causes.BY_CODE | {
        f"{type(cause).__name__.upper()} {WHY.get(cause, cause.name.lower())}": sentence
        for cause, sentence in page_causes.BY_CAUSE.items()
    }
    lines = (f"export const {name} = {json.dumps(table)};\n" for name, table in tables.items())
    return "".join(lines).encode()
