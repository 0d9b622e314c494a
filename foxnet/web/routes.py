"""Works out which page a request's path and query mean."""

import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote

MAX_TEXT = 32

_PATH = re.compile(
    r"/(?:(?P<numbered>game|tour)/(?P<id>[0-9]{1,15})(?P<screen>/screen)?"
    r"|player/(?P<name>[A-Za-z0-9]{2,12})(?P<suffix>/(?i:TCP|APRS))?"
    r"|(?P<plain>ladder|rules|tours|puzzle|puzzle/answer)|)/?"
)

Topic = int | str | None  # what a page follows: an id, a player's name, or None for everything


class Route(NamedTuple):
    page: str  # the name of its template
    topic: Topic = None
    number: int | None = None  # the page of a list, or the step of a replay
    text: str = ""  # what is searched for, the suffix of a label, or the reader's name


def route(target: str) -> Route:
    path, _, query = target.partition("?")
    if not (found := _PATH.fullmatch(unquote(path))):
        return Route("missing")
    fields = {name: values[0].strip()[:MAX_TEXT] for name, values in parse_qs(query).items()}
    digits = fields.get("at" if found["numbered"] else "page", "")
    number = int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None
    reader = fields.get("for", "").upper()
    match found["numbered"] or found["plain"]:
        case "tour" if found["screen"]:
            return Route("screen", int(found["id"]))
        case "game":
            return Route("game", int(found["id"]), number, reader)
        case "tour":
            return Route("tour", int(found["id"]))
        case "ladder":
            return Route("ladder", None, number, fields.get("q", ""))
        case "puzzle/answer":
            return Route("answer", None, number, reader)
        case None if found["name"]:
            return Route("player", found["name"].upper(), number, (found["suffix"] or "").upper())
        case page:
            return Route(page or "front", None, number)
