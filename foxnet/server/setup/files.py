"""A station's settings and its systemd unit, filled in from the two files beside this one."""

import json
import re
import sys
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from foxnet.server import systemd
from foxnet.server.settings import Settings

SETTINGS = "foxnet.toml"
UNIT = "foxnet.service"
SYSTEM_USER = "foxnet"
SYSTEM_DATABASE = Path("/var/lib/foxnet/foxnet.db")  # the unit's StateDirectory

_HIDDEN_BY_PROTECT_HOME = ("/home", "/root", "/run/user")


class Layout(NamedTuple):
    settings: Path
    unit: Path
    database: Path
    is_system: bool


def layout(folder: Path) -> Layout:
    """Where a station's files go, given the absolute path of the folder for its settings."""
    if folder.is_relative_to("/etc"):
        return Layout(folder / SETTINGS, Path("/etc/systemd/system", UNIT), SYSTEM_DATABASE, True)
    return Layout(folder / SETTINGS, folder / UNIT, folder / "foxnet.db", False)


def settings_text(settings: Settings) -> str:
    """The text of foxnet.toml: every setting as a comment, but for those that init has set."""
    values: dict[str, object] = {
        "tcp": settings.tcp or "off",
        "db": settings.db,
        "call": settings.call,
        "node.address": settings.node.address,
        "node.allow": [str(network) for network in settings.node.allow],
        "meshcore.device": settings.meshcore.device,
    }
    radios: dict[str, list[dict[str, object]]] = {
        "kiss": [{"device": each.device, "preset": each.preset} for each in settings.kiss],
        "agw": [{"address": each.address} for each in settings.agw],
    }
    tables = ""
    for table, several in radios.items():
        for radio in several:
            if len(several) == 1:
                values |= {f"{table}.{name}": value for name, value in radio.items()}
            else:
                lines = (setting_line(name, value) for name, value in radio.items())
                tables += "\n".join([f"\n[[{table}]]", *lines, ""])
    lines_by_start = {f"#{key} =": setting_line(key, each) for key, each in values.items() if each}
    return _filled(SETTINGS, lines_by_start) + tables


def setting_line(key: str, value: object) -> str:
    """Format `key = value` for TOML, whose strings and arrays are written as in JSON."""
    plain = value if isinstance(value, list) else str(value)
    return f"{key} = {json.dumps(plain, ensure_ascii=False)}"


def unit_text(settings_path: Path, database: Path, user: str) -> str:
    """The text of a systemd unit that runs this installation of foxnet.

    It lets the daemon write only to the database's folder.
    """
    program = f"{_argument(sys.executable)} -m foxnet"
    lines = {
        "ExecStart=": f"ExecStart={program} serve --config {_argument(str(settings_path))}",
        "ExecReload=": f"ExecReload={program} reload --db %t/%N/{systemd.DATABASE_LINK}",
        "User=": f"User={user}",
    }
    if database.parent != SYSTEM_DATABASE.parent:
        lines["StateDirectory="] = f"ReadWritePaths={_quoted(str(database.parent))}"
        lines["StateDirectoryMode="] = ""
    needed = (Path(sys.executable), Path(sys.executable).resolve(), Path(__file__), settings_path)
    if any(
        path.is_relative_to(home)
        for path in (*needed, database)
        for home in _HIDDEN_BY_PROTECT_HOME
    ):
        lines["ProtectHome="] = "ProtectHome=read-only"
    if user != SYSTEM_USER:
        lines["RemoveIPC="] = ""  # it would also remove those of the user's other programs
    return _filled(UNIT, lines)


def _filled(name: str, lines: Mapping[str, str]) -> str:
    """Fill in a template. Each key of `lines` is the start of a line, which its value replaces.

    An empty value removes the line.
    """
    text = (resources.files(__package__) / name).read_text(encoding="utf-8")
    for start, line in lines.items():
        found = re.search(rf"(?m)^{re.escape(start)}.*\n", text)
        assert found, start
        text = text[: found.start()] + (line and f"{line}\n") + text[found.end() :]
    return text


def _argument(word: str) -> str:
    """Quote a word of a unit's command, in which $ would begin a variable."""
    return _quoted(word).replace("$", "$$")


def _quoted(word: str) -> str:
    """Quote a value for a unit, in which % would begin a specifier."""
    is_plain = re.fullmatch(r"[\w/.+-]+", word)
    return word if is_plain else json.dumps(word, ensure_ascii=False).replace("%", "%%")
