"""People's own text: as it is passed on, and as it is spelled for a link that takes only ASCII."""

import re
import unicodedata

MAX_SPELLED_BYTES = 512  # one emoji can take 50, and the air pays for each

# Control characters, and those that change the direction of text or break its line.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufff9-\ufffb]"
)


def tidy(text: str, instead: str = "") -> str:
    """Remove the characters that could change how anything around the text is shown."""
    return text if text.isascii() and text.isprintable() else _UNSAFE.sub(instead, text)


def printable(text: str) -> str:
    """Spell text in printable ASCII, as `Grusse` or `Privet`. What has no spelling becomes `?`."""
    if text.isascii() and text.isprintable():
        return text
    from anyascii import anyascii  # late, since most stations never need its tables

    def spell(letter: str) -> str:
        if letter.isascii():
            return letter if letter.isprintable() else "?"
        is_silent = unicodedata.category(letter) in ("Mn", "Me", "Cf", "Lo", "Lm", "Sk")
        return anyascii(letter) or ("" if is_silent else "?")

    return "".join(map(spell, text))
