"""Moves, events and terms as they are stored: JSON, with the name of each value's class.

So the names of those classes, and the order of their fields, are part of the stored format. They
are not stored by name, as the other records are, because they are most of the file.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from foxnet.games.catalog import GAMES
from foxnet.games.common import Event, Move, Terms

Stored = TypeVar("Stored", Move, Event)

to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode(values: Iterable[Move | Event], seat: int | None = None) -> str:
    """Return the values as one line, with commas between. One call of the encoder makes it."""
    rows = [(seat, type(value).__name__, *value.astuple()) for value in values]
    return f"{to_json(rows)[1:-1]}\n"


def decode(lines: str, base: type[Stored]) -> Iterator[tuple[int, Stored]]:
    """Yield each value in these lines, with the number of its seat."""
    classes = {cls.__name__: cls for cls in base.__subclasses__()}
    for seat, name, *fields in json.loads(f"[{','.join(lines.splitlines())}]"):
        yield seat, classes[name](*map(frozen, fields))


@lru_cache(maxsize=256)
def decode_terms(text: str) -> Terms:
    terms = Terms(*frozen(json.loads(text)))
    if terms.game not in GAMES:
        raise ValueError("an unknown game")
    return terms


def frozen(field: Any) -> Any:
    """Turn JSON's lists into tuples, at every depth."""
    return tuple(map(frozen, field)) if isinstance(field, list) else field
