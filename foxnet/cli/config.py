"""Settings from a TOML file. Its keys are made from the declarations in `Settings`."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from foxnet.cli.toml_file import parse, read_text, shortened
from foxnet.server.settings import Settings
from foxnet.tnc.settings import KissSettings

MAX_KEY_CHARACTERS = 60  # the rest of a key, which is unknown anyway, is not looked at
MAX_VALUE_CHARACTERS = 4096
MAX_RADIOS = 64  # of each kind

TABLES = {field.name: field.metadata for field in fields(Settings) if "table" in field.metadata}
_KINDS = {name: declared["table"] for name, declared in TABLES.items()}
# The tables that may be given several times, each with the key that says where its radio is.
_RADIO_TABLES = {name: each["place"] for name, each in TABLES.items() if "place" in each}
_SEVERAL = "For several radios, begin each with [[{}]]"

KEYS = {  # such as "tcp" and "kiss.baud"
    f"{table}.{field.name}".lstrip("."): field
    for table, kind in {"": Settings, **_KINDS}.items()
    for field in fields(kind)
    if "read" in field.metadata
}

Table = dict[str, Any]
Tables = Mapping[str, list[Table]]  # by name, with the top of the file under ""
Flags = dict[str, list[object]]  # by key, a value for each time that its flag was given


def flag(key: str) -> str:
    return KEYS[key].metadata["flag"] or "--" + key.replace(".", "-").replace("_", "-")


def read_value(key: str, value: object, where: str) -> object:
    try:
        shown = shortened(repr(value))
    except ValueError as error:  # in hexadecimal, it can have more than Python will print
        raise click.ClickException(f"{where}: the number has too many digits") from error
    try:
        if isinstance(value, str) and len(value) > MAX_VALUE_CHARACTERS:
            raise ValueError(f"expected at most {MAX_VALUE_CHARACTERS:,} characters")
        return KEYS[key].metadata["read"](value)
    except ValueError as error:
        given = f", not {shown}" if KEYS[key].repr else ""
        raise click.ClickException(f"{where}: {error}{given}") from error


def read_file(path: Path) -> Tables:
    """Read the values that a file sets, by table. Raises `ClickException` for any mistake."""
    tables: defaultdict[str, list[Table]] = defaultdict(list)
    for written, index, given in _entries(parse(path, read_text(path), _repeat_advice)):
        key = _normal(written := written[:MAX_KEY_CHARACTERS])
        if key in _KINDS and given in ({}, []):
            continue
        if key not in KEYS:
            what = f"table [{written}]" if given == {} else f"key {_spelled(written)}"
            raise click.ClickException(f"{path}: unknown {what}. {_nearest(key, given)}")
        table, _, name = key.rpartition(".")
        if index and table not in _RADIO_TABLES:
            raise click.ClickException(f"{path}: there can be only one [{table}]")
        if index >= MAX_RADIOS:
            raise click.ClickException(f"{path}: there can be at most {MAX_RADIOS} [[{table}]]")
        tables[table] += [{} for _ in range(len(tables[table]), index + 1)]
        if name in tables[table][index]:
            raise click.ClickException(f"{path}: {_spelled(key)} is set twice")
        if name == _RADIO_TABLES.get(table) and isinstance(given, list):
            raise click.ClickException(f"{path}: {_SEVERAL.format(table)}")
        value = read_value(key, given, f"{path}: {_spelled(key)}")
        is_path = isinstance(value, Path)
        tables[table][index][name] = path.absolute().parent / str(value) if is_path else value
    for table, place in _RADIO_TABLES.items():
        if len(tables[table]) > 1 and not all(place in each for each in tables[table]):
            raise click.ClickException(f"{path}: each [[{table}]] needs its own {place}")
    return tables


def read_database_alone(path: Path) -> Tables | None:
    """Read only `db` from a file that has a mistake. None if the mistake may be in that key."""
    lines = [line.strip() for line in read_text(path, lenient=True).split("\n")]
    named = {line for line in lines if re.match(r"(?i)db\s*=", line)}
    if not named:
        hints = (line for line in lines if re.search(r"(?i)db|database|sqlite", line))
        return None if any(not line.startswith("#") for line in hints) else {}
    try:
        if "\ufffd" in "".join(named):  # it is not in UTF-8
            return None
        [given] = parse(path, "\n".join(named), _repeat_advice).values()
        return {"": [{"db": path.absolute().parent / str(read_value("db", given, "db"))}]}
    except (click.ClickException, ValueError):
        return None


def build(tables: Tables, flags: Flags | None = None) -> Settings:
    """Make `Settings` from a file's values, and from `flags`, which override them."""
    given: defaultdict[str, Flags] = defaultdict(dict)
    for key, values in (flags or {}).items():
        table, _, name = key.rpartition(".")
        given[table][name] = values
    parts: dict[str, Any] = {}
    for table, kind in {"": dict, **_KINDS}.items():
        in_file = tables.get(table) or [{}]
        if place := _RADIO_TABLES.get(table):
            radios = _radios(table, in_file, given[table])
            parts[table] = tuple(dict.fromkeys(kind(**each) for each in radios if place in each))
        else:
            last_given = {name: values[-1] for name, values in given[table].items()}
            parts[table] = kind(**in_file[0] | last_given)
    settings = Settings(**parts.pop(""), **parts)
    if not settings.aprs and given["kiss"].get("aprs", [False])[-1]:
        raise click.ClickException("--aprs works on KISS ports: give --kiss too, or --aprs-is")
    return settings


def _radios(table: str, radios: list[Table], given: Flags) -> list[Table]:
    """Apply the flags of one kind of radio to the file's tables for it.

    `--kiss` or `--agw` chooses the radios. Any other flag is given once for all, or once for each.
    """
    place = _RADIO_TABLES[table]
    if places := given.pop(place, None):
        default = radios[0] if len(radios) == 1 else {}
        radios = [
            radio | {place: each}
            for each in places
            for radio in [known for known in radios if known.get(place) == each] or [default]
        ]
    for name, values in given.items():
        if len(radios) == 1 or len(values) == 1:
            values = [values[-1]] * len(radios)
        elif len(values) != len(radios):
            raise click.ClickException(
                f"{flag(f'{table}.{name}')} is given {len(values)} times for {len(radios)} radios;"
                " give it once for all, or once for each"
            )
        radios = [radio | {name: value} for radio, value in zip(radios, values, strict=True)]
    return radios


def read_tnc(device: str, pairs: Iterable[str]) -> KissSettings:
    """Make the settings of a caller's own TNC, from `--kiss` and each `--tnc KEY=VALUE`.

    No file is read, since a sysop's file would put the station's callsign on the air.
    """
    known = {key.removeprefix("kiss.") for key in KEYS if key.startswith("kiss.")} - {"call"}
    values: Table = {"device": read_value("kiss.device", device, "--kiss")}
    for pair in pairs:
        written, _, value = pair.partition("=")
        if (name := _normal(written)) not in known:
            near = _most_like(name, known)
            hint = "Use --call" if name == "call" else f"Did you mean {near}?"
            raise click.UsageError(f"--tnc: unknown setting {written}. {hint}")
        values[name] = read_value(f"kiss.{name}", value, written)
    return KissSettings(**values)


def _repeat_advice(line: str) -> str:
    """Advice for a line that sets a key, or begins a table, for the second time."""
    table = _normal(line.partition("]")[0].strip("["))
    if table in _RADIO_TABLES:
        return f"{table} is set further up too. {_SEVERAL.format(table)}"
    if table in TABLES:
        return f"{table} is set further up already; keep all its keys together there"
    return "That is set further up already"


def _entries(table: Table, prefix: str = "", index: int = 0) -> Iterator[tuple[str, int, object]]:
    """Yields each key as it was written, the index of its table among several, and its value."""
    for name, value in table.items():
        inner = value if isinstance(value, list) else [value]
        if value and all(isinstance(each, dict) for each in inner):
            for place, each in enumerate(inner, index):
                yield from _entries(each, f"{prefix}{name}.", place)
        else:
            yield prefix + name, index, value


def _normal(key: str) -> str:
    return key.strip().lower().replace("-", "_")


def _nearest(key: str, given: object) -> str:
    """Suggest the key that was meant by an unknown one.

    Each known key is rated by its name, its flag, its description, and whether it takes the value.
    """
    table, _, name = key.rpartition(".")
    if given == {}:
        return f"Did you mean [{_most_like(name, _KINDS)}]?"

    def likeness(known: str) -> tuple[float, bool, float]:
        spellings = (known.rpartition(".")[2], flag(known)[2:].replace("-", "_"))
        words = re.findall(r"\w+", KEYS[known].metadata["about"].lower())
        related = name in words or name.startswith(spellings)
        alike = max(0.8 if related else 0, *(_ratio(name, each) for each in spellings))
        is_nearby = known.rpartition(".")[0] in ("", table)
        return alike * (1 if _takes(known, given) else 0.75), is_nearby, _ratio(key, known)

    near = max(KEYS, key=likeness)
    on_top = ", above the first [table]" if "." in key and "." not in near else ""
    return f"Did you mean {_spelled(near)}{on_top}?"


def _takes(key: str, value: object) -> bool:
    try:
        read_value(key, value, key)
    except click.ClickException:
        return False
    return True


def _most_like(name: str, known: Iterable[str]) -> str:
    return max(known, key=lambda each: (_ratio(each, name), each))


def _ratio(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, one, other).ratio()


def _spelled(key: str) -> str:
    table, _, name = key.rpartition(".")
    return f"{name} under [{table}]" if table else name
