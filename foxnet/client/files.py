"""Writing the files that hold a player's keys and secrets."""

import json
import os
import tempfile
from pathlib import Path

from foxnet.system import sync_folder


def save_json(path: Path, value: object) -> None:
    """Replace a file, whole or not at all. Raises `OSError`.

    Only its owner can read it, and it is on disk when this returns.
    """
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            json.dump(value, file, indent=1)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    sync_folder(path.parent)
