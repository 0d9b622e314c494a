"""The terms of a game, as `name=value` words (section 6)."""

import re
from collections.abc import Mapping
from functools import lru_cache

from foxnet.games.catalog import GAMES
from foxnet.games.common import LONGEST_S, Terms
from foxnet.refusal import Refusal, Syntax
from foxnet.units import DAY_S, HOUR_S

_UNITS_S = {"": 1, "s": 1, "sec": 1, "m": 60, "min": 60, "h": HOUR_S, "d": DAY_S}
_DURATION = re.compile(rf"([0-9]{{1,9}}(?:\.[0-9]+)?)({'|'.join(_UNITS_S)})")
_CHOICES = {"first": ("me", "them"), "hints": ("off", "on"), "level": ("1", "2", "3")}


def term_values(terms: Terms) -> dict[str, int | str]:
    """Return each term's value, in the order in which a server sends them."""
    options = GAMES[terms.game].options
    return {
        "step": terms.step_s,
        "away": terms.away_s,
        "first": "me" if terms.maker_first else "them",
        **{name: value for name, value in terms.own if name not in options},
        **({"level": terms.level} if terms.level else {}),
        "hints": "on" if terms.hints else "off",
        **{name: value for name, value in terms.own if name in options},
    }


@lru_cache(maxsize=256)
def format_terms(terms: Terms) -> str:
    return " ".join(f"{name}={value}" for name, value in term_values(terms).items())


def format_duration(seconds: int) -> str:
    """Write a time in the largest unit that measures it exactly, such as `3d`."""
    unit = next(unit for unit in "dhms" if seconds % _UNITS_S[unit] == 0)
    return f"{seconds // _UNITS_S[unit]}{unit}"


def parse_terms(game: str, fields: Mapping[str, str]) -> Terms:
    """Read the terms in a server's line. Unknown fields are skipped (2.14)."""
    known = {"step", "away", *_CHOICES, *GAMES[game].own_terms, *GAMES[game].options}
    given = {name: value for name, value in fields.items() if name in known}
    return make_terms(game, given, against_house="level" in given)


def make_terms(game: str, given: Mapping[str, str], against_house: bool = False) -> Terms:
    own_terms, options = GAMES[game].own_terms, GAMES[game].options
    choices = {**_CHOICES, **own_terms, **dict.fromkeys(options, ("off", "on"))}
    defaults = {"step": "120", "away": "600", **{name: choices[name][0] for name in choices}}
    if against_house:
        defaults |= {"step": "0", "level": "2", "hints": "on"}
    elif "level" in given:
        raise Refusal(Syntax.LEVEL)
    for name, value in given.items():
        if name not in defaults:
            raise Refusal(Syntax.TERM, game, list(defaults))
        if name in choices and value not in choices[name]:
            raise Refusal(Syntax.TERM_VALUE, name, choices[name])
    values = {**defaults, **given}
    chosen = [name for name in options if values[name] == "on"]
    for name in chosen:
        if options[name] not in values.items():
            raise Refusal(Syntax.GOES_WITH, name, *options[name])
    return Terms(
        game,
        step_s=_seconds("step", values["step"]),
        away_s=_seconds("away", values["away"]),
        maker_first=values["first"] == "me",
        own=tuple((name, values[name]) for name in (*own_terms, *chosen)),
        level=int(values["level"]) if against_house else None,
        hints=values["hints"] == "on",
    )


def _seconds(name: str, value: str) -> int:
    found = _DURATION.fullmatch(value)
    seconds = float(found[1]) * _UNITS_S[found[2]] if found else -1
    if seconds and not 1 <= seconds <= LONGEST_S:
        raise Refusal(Syntax.DURATION, name)
    return round(seconds)
