"""The module that gives the page the words which every other way of playing uses."""

import json

from foxnet.games.common import Move
from foxnet.refusal import WHY
from foxnet.text import captions, page_causes
from foxnet.text.catalog import TEXTS

TITLES = {code: text.TITLE for code, text in TEXTS.items()}
_TABLES = ("EVENTS", "REPLAY", "DOING", "WINS", "HOW", "NO_WINNER", "UNITS_S")


def wording_module() -> bytes:
    """The text of `wording.js`. Its types are in `static/wording.d.ts`."""
    tables = {name: getattr(captions, name) for name in _TABLES}
    tables["TERMS"] = {key: as_moves(text) for key, text in captions.TERMS.items()}
    tables["TITLES"] = TITLES
    tables["NUMBERED"] = [move.verb for move in Move.__subclasses__() if move.numbered]
    tables["CAUSES"] = page_causes.BY_CODE | {
        f"{type(cause).__name__.upper()} {WHY.get(cause, cause.name.lower())}": sentence
        for cause, sentence in page_causes.BY_CAUSE.items()
    }
    lines = (f"export const {name} = {json.dumps(table)};\n" for name, table in tables.items())
    return "".join(lines).encode()


def as_moves(terms: str) -> str:
    """Reword terms for the page. It says "move", since nobody types the term `step` there."""
    return terms.replace("a step", "a move")
