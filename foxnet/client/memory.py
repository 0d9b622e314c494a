"""What the player's computer remembers of a server: a file for each name used there."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self
from urllib.parse import quote

import platformdirs


class Unreadable(Exception):
    """Says which file, and what to do. The file is left as it is."""


@dataclass(frozen=True, slots=True)
class Secret:
    game: str  # its number, kind and players
    number: str
    way: str  # SEAL or PAPER; else the server has it, and answers if this is AUTO
    salt: str = ""
    auto: bool = False  # the client answers


@dataclass(frozen=True, slots=True)
class Record:
    key: str = ""
    secret: Secret | None = None


class Memory:
    """Two programs that play under two names never write the same file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def of(cls, server: str) -> Self:
        data = platformdirs.user_data_path("foxnet", appauthor=False)
        return cls(data / "servers" / quote(server.lower().replace(":", "_"), safe=""))

    def last_name(self) -> str | None:
        try:
            return max(self.folder.glob("as-*.json"), key=os.path.getmtime).stem.removeprefix("as-")
        except (OSError, ValueError):
            return None

    def load(self, name: str) -> Record:
        path = self._path(name)
        try:
            stored = json.loads(path.read_text("utf-8-sig"))
            key, secret = stored["key"], stored.get("secret")
            texts = [key, *(value for name, value in (secret or {}).items() if name != "auto")]
            if not all(text.isascii() and text.isprintable() for text in texts):
                raise ValueError("not plain text")
            return Record(key, Secret(**secret) if secret else None)
        except (FileNotFoundError, NotADirectoryError):
            return Record()
        except OSError as error:
            raise Unreadable(f"can't read {path}: {error.strerror}") from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise Unreadable(f"{path} is damaged; mend it, or move it away") from error

    def save(self, name: str, record: Record) -> None:
        """Whole or not at all, and on the disk when this returns. Raises `OSError`."""
        self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        descriptor, draft = tempfile.mkstemp(dir=self.folder)  # which only its owner can read
        try:
            with os.fdopen(descriptor, "w", encoding="utf-8") as file:
                json.dump(asdict(record), file, indent=1)
                file.flush()
                os.fsync(descriptor)
            Path(draft).replace(self._path(name))
        finally:
            Path(draft).unlink(missing_ok=True)
        if os.name == "posix":
            folder = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _path(self, name: str) -> Path:
        return self.folder / f"as-{quote(name, safe='')}.json"  # Windows has no file CON or AUX
