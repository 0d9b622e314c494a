"""Where the sysop's commands find the daemon: a Unix socket beside the database.

A request is one line of JSON, and so is each reply. Both ends are private to foxnet.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from foxnet.store.file import beside

MAX_ADDRESS_BYTES = 107  # on Linux
FAILURE = "failure"  # the key of a reply that says why the daemon could not answer


def socket_path(database: Path) -> Path:
    return beside(database, ".sock")


@contextmanager
def short_address(path: Path) -> Iterator[str]:
    """A name to bind or connect to. On Linux it fits, however deep the folder is."""
    if sys.platform == "linux" and len(os.fsencode(path)) > MAX_ADDRESS_BYTES:
        folder = os.open(path.parent, os.O_PATH)
        try:
            yield f"/proc/self/fd/{folder}/{path.name}"
        finally:
            os.close(folder)
    else:
        yield str(path)
