"""The daemon's own way into the database: one connection to read, and one to write."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from foxnet.store import file, schema
from foxnet.store.reader import Reader
from foxnet.store.writer import Writer

CACHE_KIB = 256  # for each connection. The system caches the file too

log = logging.getLogger("foxnet")


class Database(NamedTuple):
    reader: Reader
    writer: Writer


@contextmanager
def open_database(path: Path) -> Iterator[Database]:
    """Raises `CannotOpen` or `StoreError`."""
    version = file.inspect(path)
    with (
        closing(file.lock(path)),
        closing(file.prepare(path)) as writing,
        closing(file.connect(path, "ro")) as reading,
    ):
        if 0 < version < len(schema.STEPS):
            log.info("%s is upgraded from format %d to %d", path, version, len(schema.STEPS))
        with file.explained(path):
            for db in (writing, reading):
                db.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        reader = Reader(reading)
        yield Database(reader, Writer(writing, reader.run, reader.started_s))
