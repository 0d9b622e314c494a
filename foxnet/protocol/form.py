"""Messages that declare the form of their line once, and are written and parsed from it."""

from collections.abc import Mapping, Sequence
from dataclasses import MISSING
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from foxnet.games.common import Names, Terms
from foxnet.protocol.terms import format_terms, parse_terms
from foxnet.value import Value


class _Slot(NamedTuple):
    key: str  # with its `=`, or empty
    name: str
    spec: str
    kind: Any
    is_optional: bool


class FormMessage(Value):
    """A message whose line is its `form`: a verb, and then fields in braces.

    `{field}` is one word. None is `-`, or nothing if the field has a default.
    `key={field}` is a pair, which is left out for None.
    `{field:.1f}` is a number in that format, and `{field:yes/no}` has the words for True and False.
    `{terms.game}` is the game's code, and `{terms}` is the other terms, as pairs.
    `{text}` is the rest of the line.
    """

    form: ClassVar[str]

    def line(self) -> str:
        if (template := self._template()) is not None:
            return template.format(self)
        line, slots = self._slots()
        for key, name, spec, kind, is_optional in slots:
            if (value := getattr(self, name)) not in (None, ""):
                line += f" {key}{value if kind is str or kind is int else _write(value, spec)}"
            elif not (key or is_optional):
                line += " -"
        return line

    @classmethod
    def parse(cls, words: Sequence[str], pairs: Mapping[str, str], text: str) -> Self:
        """Read a line's words. Further words and pairs are skipped (2.14)."""
        values: dict[str, Any] = {}
        opening, slots = cls._slots()
        unread = [*words[len(opening.split()) :]]
        for key, name, spec, kind, is_optional in slots:
            if name == "text":
                values[name] = text
            elif kind is Terms:
                values[name] = unread.pop(0) if spec else parse_terms(values[name], pairs)
            elif kind == Names:
                values[name] = unread.pop(0), unread.pop(0)
            else:
                try:
                    values[name] = _read(pairs[key[:-1]] if key else unread.pop(0), spec, kind)
                except (LookupError, ValueError):
                    if not is_optional:
                        raise
        return cls(**values)

    @classmethod
    @cache
    def _template(cls) -> str | None:
        """Return the form as a template for `str.format`, if it is simple enough.

        That writes a GO in half the time.
        """
        is_simple = all(it.kind in (str, int) and not it.spec for it in cls._slots()[1])
        return cls.form.replace("{", "{0.") if is_simple else None

    @classmethod
    @cache
    def _slots(cls) -> tuple[str, list[_Slot]]:
        """Return the fixed words with which the form opens, and a slot for each field in it."""
        words, slots = cls.form.split(), []
        for key, _, inside in (word.rstrip("}").partition("{") for word in words if "{" in word):
            name, _, spec = inside.replace("terms.", "terms:").partition(":")
            field = cls.__dataclass_fields__[name]
            slots.append(_Slot(key, name, spec, field.type, field.default is not MISSING))
        return " ".join(word for word in words if "{" not in word), slots


def _write(value: object, spec: str) -> str:
    match value:
        case bool():
            return spec.split("/")[not value]
        case Terms():
            return value.game if spec else format_terms(value)
        case (str(first), str(second)):
            return f"{first} {second}"
    return format(value, spec)


def _read(word: str, spec: str, kind: Any) -> object:
    if kind is bool:
        return word == spec.split("/")[0]
    if word == "-" and isinstance(None, kind):
        return None
    if isinstance(word, kind):
        return word
    return float(word) if kind is float else int(word)
