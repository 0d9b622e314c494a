"""Players' names (4.4)."""

import re
from contextlib import suppress

from foxnet.games.catalog import GAMES
from foxnet.protocol.spelling import printable
from foxnet.refusal import Refusal, Syntax

BOT = "BOT"
SYSOP = "SYSOP"  # signs the station's own letters, so it is not given out as a name
NAMESAKE, FROM_INTERNET = "/TCP", "/APRS"  # may follow a name, to make a label (16.5)

# What people type to a machine that has greeted them. Typed alone, none of these is a name (4.3).
GREETINGS = frozenset([
    "HELLO", "HI", "HEY", "HIYA", "HOWDY", "HALLO", "HOLA", "GREETINGS", "GM", "GA", "GE",
    "YES", "NO", "OK", "LOGIN", "LOGON", "LOGOUT", "EXIT", "START", "PLAY", "RULES", "MENU", "INFO",
])  # fmt: skip
# After `I`, these begin a sentence, so none is given out as a name.
SENTENCE_WORDS = frozenset([
    "AM", "FORGOT", "FORGET", "LOST", "HAVE", "WANT", "NEED", "DONT", "CANT", "CANNOT", "WOULD",
])  # fmt: skip

_NAME = re.compile(r"((?=[0-9]*[A-Z])[A-Z0-9]{2,12})(?:-(?:0?[0-9]|1[0-5]))?")
# A prefix, a number, and a suffix of letters. An SSID that plays apart may follow (16.2).
_CALLSIGN = re.compile(r"(?:[0-9]?[A-Z]{1,2}|[A-Z][0-9])[0-9]{1,4}[A-Z]{1,5}[0-9]{0,2}")


def is_callsign(name: str) -> bool:
    return bool(_CALLSIGN.fullmatch(name))


def name_in(label: str) -> str:
    return label.partition("/")[0]


def name_from(nickname: str) -> str:
    """Make a name from the first word of a nickname that will do, spelled in ASCII."""
    for word in re.findall(r"[^\W_]+", nickname):
        with suppress(Refusal):
            return parse_name(re.sub("[^A-Za-z0-9]", "", printable(word))[:12])
    return "NODE"


def parse_label(word: str) -> str:
    name, slash, suffix = word.upper().partition("/")
    is_known = slash + suffix in (NAMESAKE, FROM_INTERNET)
    return parse_name(name) + slash + suffix if is_known else parse_name(word)


def parse_name(word: str) -> str:
    """Return a name in upper case, without its SSID. Raises `Refusal`."""
    if "/" in word:
        raise Refusal(Syntax.NAME_SUFFIX)
    if not (found := _NAME.fullmatch(word.upper())):
        raise Refusal(Syntax.NAME_SSID if re.fullmatch(r"\w{2,12}-\w+", word) else Syntax.NAME)
    if found[1] == BOT or found[1] in GAMES:
        raise Refusal(Syntax.NAME_RESERVED, found[1])
    return found[1]
