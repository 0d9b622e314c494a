"""Reads a file that a user has named, up to a limit, since it may be huge or never end."""

import errno
import os
from pathlib import Path

MAX_FILE_KIB = 1024


class TooLarge(OSError):
    """The file is over the limit, which `strerror` states."""


def read_limited(path: Path, max_kib: int = MAX_FILE_KIB) -> bytes:
    """The whole file. Raises `OSError`, which is `TooLarge` past the limit."""
    if path.is_dir():  # Windows would say that permission is denied
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    with path.open("rb") as file:
        data = file.read(max_kib * 1024 + 1)
    if len(data) > max_kib * 1024:
        raise TooLarge(None, f"it is over the limit of {max_kib:,} KiB", str(path))
    return data
