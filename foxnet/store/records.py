"""Named tuples as JSON objects. A field that has its default is left out.

So a field can be added, with a default, and needs no migration. To rename one, or to change its
default, needs one.
"""

from collections.abc import Callable, Container
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

T = TypeVar("T")

_REQUIRED = object()


def pack(value: Any, without: Container[str] = ()) -> Any:
    """Return a value in the form that JSON can hold."""
    if not isinstance(value, tuple):
        return value
    if not (defaults := _defaults(type(value))):
        return [pack(each) for each in value]
    return {
        name: pack(field) if isinstance(field, tuple) else field
        for (name, default), field in zip(defaults, value, strict=True)
        if field != default and name not in without
    }


def unpack(kind: type[T], packed: Any, **given: object) -> T:
    readers = _readers(kind)  # type: ignore[arg-type]  # a class can be hashed
    return kind(**{name: readers[name](field) for name, field in packed.items()}, **given)


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    names = getattr(kind, "_fields", ())
    return [(name, kind._field_defaults.get(name, _REQUIRED)) for name in names]


@cache
def _readers(kind: type) -> dict[str, Callable[[Any], Any]]:
    return {name: _reader(hint) for name, hint in get_type_hints(kind).items()}


def _reader(hint: Any) -> Callable[[Any], Any]:
    """Return the function that reads a field of this type.

    All items of a tuple have one type, and a union is its first type or None.
    """
    if get_origin(hint) in (tuple, UnionType):
        read = _reader(get_args(hint)[0])
        if get_origin(hint) is tuple:
            return lambda items: tuple(map(read, items))
        return lambda field: field if field is None else read(field)
    if hasattr(hint, "_fields"):
        return lambda fields: unpack(hint, fields)
    return hint if issubclass(hint, Enum) else lambda field: field
