"""A player's pencil marks on the ten digits. They are never sent."""

from foxnet.games.foxhound.numbers import DIGITS, PLACES

# The marks are a string with one sign for each digit: one of these, or its place, from 1.
UNMARKED, IN, OUT = "?", "+", "-"
BLANK = UNMARKED * len(DIGITS)
PLACE_SIGNS = DIGITS[1 : PLACES + 1]


def marked(pencil: str, signs: dict[str, str]) -> str:
    """Give some digits new signs. A digit that loses its place to another stays marked as in."""
    kept = (IN if old in PLACE_SIGNS and old in signs.values() else old for old in pencil)
    return "".join(signs.get(digit, old) for digit, old in zip(DIGITS, kept, strict=True))


def digits_with(pencil: str, sign: str) -> str:
    return "".join(digit for digit, its in zip(DIGITS, pencil, strict=True) if its == sign)


def placed(pencil: str) -> str:
    """Show the digits that are marked with a place, such as `..7.2`."""
    return "".join(digits_with(pencil, sign) or "." for sign in PLACE_SIGNS)
