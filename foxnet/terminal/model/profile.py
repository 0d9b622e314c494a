"""What the player's computer remembers of a server: a file for each name used there."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Self
from urllib.parse import quote

import platformdirs

from foxnet.client.files import save_json
from foxnet.games.foxhound.moves import Reveal
from foxnet.reading import read_limited
from foxnet.system import explain


class Unreadable(Exception):
    """A saved file can't be read, and is left as it is. The message says what to do."""


@dataclass(frozen=True, slots=True)
class Secret:
    game: str  # its number, kind and players
    number: str
    way: str  # SEAL or PAPER if only I have it. If the server has it: AUTO if that answers, or OPEN
    salt: str = ""
    auto: bool = False  # the client answers

    @property
    def reveal(self) -> Reveal:
        return Reveal(self.number, self.salt or None)


@dataclass(frozen=True, slots=True)
class Record:
    """What is saved for one name on one server."""

    key: str = ""
    secrets: tuple[Secret, ...] = ()
    pencils: dict[str, str] = field(default_factory=dict)  # by game, named as in a secret
    knows_of_joining: bool = False  # the player has been told of AIR
    identity: str = ""  # of the server, whatever it was called: see `Profile.identify`


class Profile:
    """One server's records. Each name has its own file, so two programs can play at once."""

    def __init__(self, servers: Path, server: str) -> None:
        """`server` is the address as the player typed it. It names a folder in `servers`."""
        self.folder = servers / _folder_name(server)
        self.identity = ""

    @classmethod
    def of(cls, server: str) -> Self:
        return cls(platformdirs.user_data_path("foxnet", appauthor=False) / "servers", server)

    def identify(self, identity: str) -> None:
        """Note the address that has answered, or on the air the station's own callsign.

        What was saved for the same server under another of its names can then be found.
        """
        self.identity = _folder_name(identity)

    def last_name(self) -> str | None:
        own = _newest_first(self.folder, "as-*.json")
        paths = own or [path for path, record in self._everywhere("*") if self.is_from_here(record)]
        return paths[0].stem.removeprefix("as-") if paths else None

    def load(self, name: str) -> Record:
        """Return a name's record, even if it was saved under another address of this server.

        Raises `Unreadable`.
        """
        if (own := _read(self._path(name))) and not self.is_from_here(own):
            return own  # the server has moved to another address
        return next(filter(self.is_from_here, self.on_any_server(name)), Record())

    def on_any_server(self, name: str) -> list[Record]:
        """Return a name's records from all servers, the newest first."""
        return [record for _, record in self._everywhere(quote(name, safe=""))]

    def _everywhere(self, pattern: str) -> list[tuple[Path, Record]]:
        found = []
        for path in _newest_first(self.folder.parent, f"*/as-{pattern}.json"):
            with suppress(Unreadable):  # another server's trouble is no reason to stop here
                if record := _read(path):
                    found.append((path, record))
        return found

    def is_from_here(self, record: Record) -> bool:
        return record.identity == self.identity

    def save(self, name: str, record: Record) -> None:
        """Write a name's record. Raises `OSError`."""
        save_json(self._path(name), asdict(replace(record, identity=self.identity)))

    def _path(self, name: str) -> Path:
        return self.folder / f"as-{quote(name, safe='')}.json"  # Windows has no file CON or AUX


def _folder_name(server: str) -> str:
    return quote(server.lower().replace(":", "_"), safe="")


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern), key=os.path.getmtime, reverse=True)
    except OSError:
        return []


def _read(path: Path) -> Record | None:
    try:
        stored = json.loads(read_limited(path))
        # A file of version 1.0 has one secret, and no identity.
        secrets = [each for each in stored.get("secrets", [stored.get("secret")]) if each]
        identity = stored.get("identity") or re.sub("^localhost_", "127.0.0.1_", path.parent.name)
        key, pencils = stored["key"], stored.get("pencils", {})
        texts = [key, *(text for each in secrets for name, text in each.items() if name != "auto")]
        if not all(text.isascii() and text.isprintable() for text in texts):
            raise ValueError("not plain text")
        if not all(re.fullmatch("[?+1-5-]{10}", pencil) for pencil in pencils.values()):
            raise ValueError("not pencil marks")
        knows = bool(stored.get("knows_of_joining"))
        return Record(key, tuple(Secret(**each) for each in secrets), pencils, knows, identity)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Unreadable(f"can't read {path}: {explain(error)}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable(f"{path} is damaged; fix it, or move it away") from error
