"""Declares settings, and reads their values. The file's keys and the flags are made from these.

A reader takes what TOML or a flag gave, and returns the value or raises `ValueError` with what was
expected. Flags give strings, so every reader takes those too.
"""

import dataclasses
import ipaddress
import math
import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

LARGEST_NUMBER = 2**63 - 1  # as in TOML
_IPV4 = re.compile(r"[0-9]{1,3}(\.[0-9]{1,3}){3}")

T = TypeVar("T")
Reader = Callable[[object], T]


def setting(
    default: T,
    about: str,
    read: Reader[T],
    metavar: str = "N",
    *,
    flag: str | None = None,
    live: bool = False,
    common: bool = False,
    secret: bool = False,
) -> T:
    """Declare a field of a dataclass of settings.

    metavar: What the flag takes, as `--help` shows it. A switch takes nothing.
    flag: The flag, if it is not spelled like the key.
    live: A reload changes it. So it is read at each use, or applied in `Server.on_reload`.
    common: Most sysops need it, so `--help` shows it. The rest are in `--help-all`.
    secret: Its value is never shown.
    """
    metadata: dict[str, object] = {"about": about, "read": read, "metavar": metavar}
    metadata |= {"flag": flag, "live": live, "common": common}
    return dataclasses.field(default=default, repr=not secret, metadata=metadata)


def table(kind: Callable[[], T], heading: str, *, live: bool = False) -> T:
    """Declare a table of the file, whose keys are the fields of `kind`. `live` covers them all."""
    metadata = {"table": kind, "heading": heading, "live": live}
    return dataclasses.field(default_factory=kind, metadata=metadata)


def radio_tables(kind: Callable[[], T], heading: str, *, place: str) -> tuple[T, ...]:
    """Declare a table that is given once for each radio. `place` is the key of its address."""
    metadata = {"table": kind, "heading": heading, "live": False, "place": place}
    return dataclasses.field(default=(), metadata=metadata)


class Endpoint(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def endpoint(value: object) -> Endpoint:
    """Read HOST:PORT. A port alone means loopback."""
    found = re.fullmatch(r"(?:(?:\[([!-~]+)\]|([^:\0- ]+)):)?([0-9]{1,5})", str(value).strip())
    if not found or int(found[3]) > 65535:
        raise ValueError("expected HOST:PORT, such as 127.0.0.1:7373")
    host = found[1] or found[2] or "127.0.0.1"
    try:
        if not _IPV4.fullmatch(host):  # an IPv4 address is spared loading the codec
            host.encode("idna")  # fail here, since the resolver would fail with no errno
    except UnicodeError:
        raise ValueError("expected a host's name or address before the port") from None
    return Endpoint(host, int(found[3]))


def host_and_port(text: str, port: int) -> Endpoint:
    """Read an address to call. `port` applies if the text names none."""
    text = text.strip().removeprefix("telnet://").rstrip("/")
    if text.count(":") > 1 and not text.startswith("["):
        text = f"[{text}]"
    return endpoint(text if re.fullmatch(r"[0-9]+|.*:[^\]]*", text) else f"{text}:{port}")


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def callsign(value: object) -> str:
    """Read a licensed station's callsign. An SSID of 0 is dropped."""
    found = re.fullmatch(
        r"((?=[A-Z0-9]*[0-9])[A-Z0-9]{2,5}[A-Z])(?:-0|(-[1-9]|-1[0-5]))?", text(value).upper()
    )
    if not found:
        raise ValueError("expected a callsign with an SSID of 0 to 15, such as N0CALL-1")
    return found[1] + (found[2] or "")


def is_example(call: str) -> bool:
    return call.partition("-")[0] == "N0CALL"


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("expected text in quotes")
    return value.strip()


def switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "on", "yes", "1", "false", "off", "no", "0"):
        raise ValueError("expected true or false")
    return word in ("true", "on", "yes", "1")


def number(low: float, high: float = math.inf) -> Reader[float]:
    return _within(float, "a number", low, high)


def whole(low: int, high: float = math.inf) -> Reader[int]:
    return _within(int, "a whole number", low, high)


def one_of(*choices: str) -> Reader[str]:
    def read(value: object) -> str:
        if (word := str(value).strip().lower()) not in choices:
            raise ValueError(f"expected one of {', '.join(choices)}")
        return word

    return read


def several(read_one: Reader[T]) -> Reader[tuple[T, ...]]:
    """Make a reader of a list, which is a TOML array or one string with commas."""

    def read(value: object) -> tuple[T, ...]:
        items = value if isinstance(value, list) else filter(None, str(value).split(","))
        return tuple(map(read_one, items))

    return read


N = TypeVar("N", int, float)


def _within(kind: Callable[[str], N], what: str, low: float, high: float) -> Reader[N]:
    span = f"of at least {low}" if high == math.inf else f"from {low} to {high}"

    def read(value: object) -> N:
        with suppress(ValueError):
            if low <= (result := kind(str(value))) <= min(high, LARGEST_NUMBER):
                return result
        if high == math.inf and len(str(value)) >= len(str(LARGEST_NUMBER)):
            raise ValueError(f"expected {what} {span}, with fewer digits")
        raise ValueError(f"expected {what} {span}")

    return read
