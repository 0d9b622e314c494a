"""The daemon's own way into the database: one connection to read, and one to write."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from foxnet.lobby.state.store import Damaged
from foxnet.store import file, schema
from foxnet.store.reader import Reader
from foxnet.store.writer import Writer

CACHE_KIB = 256  # for each connection. The system caches the file too

log = logging.getLogger("foxnet")


class Database(NamedTuple):
    reader: Reader
    writer: Writer


@contextmanager
def open_database(
    path: Path, load: Callable[[Reader], object] = lambda _: None
) -> Iterator[Database]:
    """Lock, upgrade and open the database. Raises `CannotOpen`, `Damaged` or `StoreError`.

    An upgrade can't be undone. So it is first tried on a copy, which `load` must then accept.
    """
    version = file.inspect(path)
    if is_older := 0 < version < len(schema.STEPS):
        with file.upgraded_copy(path) as copy:
            load(_reader(copy))
    with (
        closing(file.lock(path)),
        closing(file.prepare(path)) as writing,
        closing(file.connect(path, "ro")) as reading,
    ):
        if is_older:
            log.info("%s is upgraded from format %d to %d", path, version, len(schema.STEPS))
        with file.explained(path):
            for db in (writing, reading):
                db.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        reader = _reader(reading)
        yield Database(reader, Writer(writing, reader.run, reader.started_s))


def _reader(db: sqlite3.Connection) -> Reader:
    try:
        return Reader(db)
    except ValueError as error:
        raise Damaged("it must have one row of counters") from error
