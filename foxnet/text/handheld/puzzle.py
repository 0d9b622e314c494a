"""The puzzle of the day, in one message."""

from collections.abc import Sequence

from foxnet.protocol import messages as m
from foxnet.text.handheld.fitting import Screen

HELP = "F: right digit and place. H: wrong place. Find 5 different digits"
_NEXT = "Next at 0 UTC"


def text(messages: Sequence[object], streak: m.Streak, screen: Screen) -> str:
    if clues := " ".join(f"{c.number}={c.answer}" for c in messages if isinstance(c, m.Clue)):
        if streak.solved or not streak.left:
            return screen.fit(clues, "Solved" if streak.solved else "No try left")
        return screen.fit(clues, "Try PUZZLE 01234")
    if any(isinstance(each, m.Ok) and each.value == "SOLVED" for each in messages):
        return screen.fit(f"Solved! Streak {streak.days}", f"{streak.solvers} solved today", _NEXT)
    advice = "? PUZZLE explains" if streak.left else _NEXT
    return screen.fit(f"Wrong. Tries left: {streak.left}", advice)
