"""One kind of stored value, as the lobby sees it: its changes, over a cache, over the disk."""

from collections.abc import Callable
from itertools import islice
from typing import Generic

from foxnet.lobby.state.journal import Journal, K, UndoDict, V

BACKLOG_PER_BATCH = 8  # few, since a disk that works again may have little room


class Rows(Generic[K, V]):
    """Stored values by key. They are immutable, so only `put` changes one. None is no row."""

    def __init__(
        self, journal: Journal, load: Callable[[K], V | None] = lambda _: None, cached: int = 0
    ) -> None:
        self.cached = cached  # how many stay in memory from one batch to the next
        self._journal, self._load = journal, load
        self._changed: dict[K, V | None] = {}  # in this batch
        self._change = UndoDict(journal, self._changed)
        self._backlog: dict[K, V | None] = {}  # deferred while nothing could be written
        self._cache: dict[K, V] = {}  # as on disk, the oldest first

    def get(self, key: K) -> V | None:
        if key in self._changed:
            return self._changed[key]
        if (value := self._cache.get(key)) is not None:
            return value
        if key in self._backlog:
            return self._backlog[key]
        if (value := self._load(key)) is not None:
            self._cache[key] = value
        return value

    def put(self, key: K, value: V | None) -> None:
        """Change a row, or with None remove it. Raises `Unwritable`."""
        self._journal.check_writable()
        self._change[key] = value

    def changed(self) -> list[V | None]:
        return list(self._changed.values())

    def is_unsaved(self, key: K) -> bool:
        return key in self._changed or key in self._backlog

    def peek(self, key: K) -> V | None:
        """Return a row only if it is in memory."""
        return self.get(key) if key in self._cache or self.is_unsaved(key) else None

    def unsaved(self) -> dict[K, V | None]:
        """Return the rows that this batch should write."""
        if not self._backlog:
            return self._changed
        return dict(islice(self._backlog.items(), BACKLOG_PER_BATCH)) | self._changed

    def commit(self) -> None:
        if self._changed or self._backlog:
            self._take_changes()
        if len(self._cache) > self.cached:
            for key in list(islice(self._cache, len(self._cache) - self.cached)):
                del self._cache[key]

    def _take_changes(self) -> None:
        if self._journal.writable:
            for key, value in self.unsaved().items():
                self._backlog.pop(key, None)
                self._cache.pop(key, None)
                if value is not None:
                    self._cache[key] = value
        else:
            self._backlog |= self._changed
            for key in self._changed:
                self._cache.pop(key, None)
        self._changed.clear()
