"""The steps that solve a puzzle, in words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from foxnet.games.foxhound.numbers import DIGITS, NOTHING, PLACES, Clue
from foxnet.games.foxhound.puzzle import Puzzle
from foxnet.house.foxhound.deduction import ABSENT, Reason, Step, explain
from foxnet.text.captions import counted, listing

PLACE_NAMES = ("first", "second", "third", "fourth", "last")


class Deduction(NamedTuple):
    """One step: its reason, and what follows from it."""

    because: str
    so: str
    pencil: dict[str, str]  # "in" or "out", for each digit that is settled after this step


def reasoning(puzzle: Puzzle) -> list[Deduction]:
    return [Deduction(_because(it), _so(it), _pencil(it)) for it in explain(puzzle.clues)]


def _because(step: Step) -> str:
    match step.by.reason, step.by.clues:
        case Reason.MARKS, [clue]:
            return f"{_has(clue)}, so {_marks(clue)} of its digits {_are(_marks(clue))} in."
        case Reason.OTHERS, [clue]:
            count, others = PLACES - _marks(clue), _set(set(DIGITS) - set(clue.guess))
            return f"{_has(clue)}, so {count} of the other digits, {others}, {_are(count)} in."
        case Reason.FOXES, [(guess, answer)]:
            foxes = answer.count("F")
            if not foxes:
                return f"{guess} has no fox."
            placed = [digit for n, digit in enumerate(guess) if step.before.box(digit, n)]
            has = f"{guess} has {'1 fox' if foxes == 1 else f'{foxes} foxes'}"
            if len(placed) == foxes:
                return f"{has}: the {listing(placed)}."
            left = [it for n, it in enumerate(guess) if step.before.box(it, n) is not False]
            return f"{has}, and only the {listing(left)} can still be in place."
        case Reason.DIFFERENCE, [one, two]:
            only_one, only_two = set(one.guess) - set(two.guess), set(two.guess) - set(one.guess)
            compared = _compared(only_one, only_two, _marks(one) - _marks(two))
            return f"{_has(one)} and {two.guess} has {_marks(two)}, so {compared}."
        case Reason.SUM, [one, two]:
            both, neither = set(one.guess) & set(two.guess), set(DIGITS) - {*one.guess, *two.guess}
            marks = _marks(one) + _marks(two)
            return (
                f"{one.guess} and {two.guess} have {counted(marks, 'mark')} between them, for five"
                f" digits. Both have {_set(both)} and neither has {_set(neither)},"
                f" so {_compared(both, neither, marks - PLACES)}."
            )
        case Reason.FIVE, _:
            return "Five digits are in, and five are out."
        case Reason.PLACE, _:
            [(_, place)] = _changes(step)
            return f"Only one digit is left for the {PLACE_NAMES[place]} place."
    [(digit, column)] = _changes(step)
    return f"{digit} has {'no place' if column == ABSENT else 'only one place'} left."


def _so(step: Step) -> str:
    changes = [(digit, column, step.after.box(digit, column)) for digit, column in _changes(step)]
    found = []
    for word, is_absent in (("in", False), ("out", True)):
        if digits := [digit for digit, *box in changes if box == [ABSENT, is_absent]]:
            found.append(f"{listing(digits)} {_are(len(digits))} {word}")
    for digit, place, is_there in sorted(changes, key=lambda change: change[1]):
        if place != ABSENT:
            found.append(f"{digit} is {'' if is_there else 'not '}{PLACE_NAMES[place]}")
    return f"{'; '.join(found)}."


def _changes(step: Step) -> Iterator[tuple[str, int]]:
    boxes = ((digit, column) for digit in DIGITS for column in range(ABSENT + 1))
    return (box for box in boxes if step.before.box(*box) != step.after.box(*box))


def _pencil(step: Step) -> dict[str, str]:
    absent = {digit: step.after.box(digit, ABSENT) for digit in DIGITS}
    placed = {it: False for it in DIGITS if any(step.after.box(it, n) for n in range(PLACES))}
    return {it: "out" if out else "in" for it, out in (absent | placed).items() if out is not None}


def _compared(these: set[str], those: set[str], more: int) -> str:
    if more < 0:
        return _compared(those, these, -more)
    if more == len(these):
        return f"the difference must come from {_set(these)}"
    if more:
        return f"{more} more of {_set(these)} than of {_set(those)} {_are(more)} in"
    return f"as many of {_set(these)} as of {_set(those)} are in"


def _has(clue: Clue) -> str:
    return f"{clue.guess} has {counted(_marks(clue), 'mark')}"


def _marks(clue: Clue) -> int:
    return len(clue.answer.strip(NOTHING))


def _set(digits: Iterable[str]) -> str:
    return "{" + ", ".join(sorted(digits)) + "}"


def _are(count: int) -> str:
    return "is" if count == 1 else "are"
