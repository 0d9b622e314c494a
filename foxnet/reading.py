"""Reading a file that a user has named or can edit. It may be huge, or never end."""

from pathlib import Path

MAX_FILE_KIB = 1024


class TooLarge(OSError):
    """Its `strerror` states the limit."""


def read_limited(path: Path, max_kib: int = MAX_FILE_KIB) -> bytes:
    """The whole file. Raises `OSError`, which is `TooLarge` past the limit."""
    with path.open("rb") as file:
        data = file.read(max_kib * 1024 + 1)
    if len(data) > max_kib * 1024:
        raise TooLarge(None, f"it is over the limit of {max_kib:,} KiB", str(path))
    return data
