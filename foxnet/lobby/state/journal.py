"""The undo log of a batch, and the containers that write to it by themselves."""

from bisect import bisect_left, insort
from collections.abc import Callable, Hashable, Iterator, MutableMapping, Sequence, ValuesView
from contextlib import contextmanager
from typing import Any, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Unwritable(Exception):
    """A change must reach the disk, and can't."""


class Journal:
    def __init__(self) -> None:
        self.writable = True
        self._deferring = False
        self._undo: list[tuple[Any, ...]] = []
        self.record: Callable[[tuple[Any, ...]], None] = self._undo.append
        """Takes a function that undoes a change, followed by its arguments."""
        self.savepoint: Callable[[], int] = self._undo.__len__

    def undo(self, savepoint: int = 0) -> None:
        while len(self._undo) > savepoint:
            function, *args = self._undo.pop()
            function(*args)

    def commit(self) -> None:
        self._undo.clear()

    def check_writable(self) -> None:
        if not (self.writable or self._deferring):
            raise Unwritable

    @contextmanager
    def deferring(self) -> Iterator[None]:
        """Let the changes within wait for a failing disk. No OK may promise them."""
        before, self._deferring = self._deferring, True
        try:
            yield
        finally:
            self._deferring = before

    def append(self, items: list[V], item: V) -> None:
        items.append(item)
        self.record((items.pop,))


class Undoable:
    """An object that records each change of an attribute in its journal, once it has one."""

    __slots__ = ("_journal",)
    _journal: Journal

    def __setattr__(self, name: str, value: object) -> None:
        if journal := getattr(self, "_journal", None):
            if (old := getattr(self, name)) is value:
                return
            journal.record((object.__setattr__, self, name, old))
        object.__setattr__(self, name, value)


class UndoDict(MutableMapping[K, V]):
    """A dict that records each change in a journal."""

    def __init__(self, journal: Journal, items: dict[K, V] | None = None) -> None:
        self._record = journal.record
        self._items = {} if items is None else items
        self.get = self._items.get  # type: ignore[method-assign]  # for speed

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __reversed__(self) -> Iterator[K]:
        return reversed(self._items)

    def values(self) -> ValuesView[V]:
        return self._items.values()

    def __setitem__(self, key: K, value: V) -> None:
        items = self._items
        self._record((items.__setitem__, key, items[key]) if key in items else (items.pop, key))
        items[key] = value

    def __delitem__(self, key: K) -> None:
        self._record((self._items.__setitem__, key, self._items.pop(key)))


class Index:
    """Lists of ids by key, each in rising order. Changes are recorded in a journal."""

    def __init__(self, journal: Journal) -> None:
        self._record = journal.record
        self._ids: dict[Hashable, list[int]] = {}

    def __getitem__(self, key: Hashable) -> Sequence[int]:
        return self._ids.get(key, ())

    def add(self, key: Hashable, number: int) -> None:
        self._add(key, number)
        self._record((self._remove, key, number))

    def remove(self, key: Hashable, number: int) -> None:
        self._remove(key, number)
        self._record((self._add, key, number))

    def _add(self, key: Hashable, number: int) -> None:
        insort(self._ids.setdefault(key, []), number)

    def _remove(self, key: Hashable, number: int) -> None:
        ids = self._ids[key]
        del ids[bisect_left(ids, number)]
        if not ids:
            del self._ids[key]
