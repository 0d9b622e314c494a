"""Solves clues as a person does with a pencil: by counting, with no trial and error.

The paper has a row for each digit, with a box for each place and one more for "not in the
number". All that is known is of one form: of these boxes, so many get a tick. A step takes one such
count. If it has its ticks, the other boxes are crossed out; if it needs all that are left, they are
ticked.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from foxnet.games.foxhound.numbers import DIGITS, NOTHING, PLACES, Clue

ABSENT = PLACES  # the column for "not in the number"
COLUMNS = PLACES + 1
_EVERY_BOX = (1 << len(DIGITS) * COLUMNS) - 1


class Reason(Enum):
    """Where a count comes from, in the order in which a person would look."""

    DIGIT = auto()  # a digit has one place, or none
    PLACE = auto()  # a place has one digit
    FIVE = auto()  # five digits are in the number
    MARKS = auto()  # a clue's marks count those of its digits that are in
    OTHERS = auto()  # and so they count those of the other five digits too
    DIFFERENCE = auto()  # two clues' marks differ by the digits that only one of them has
    SUM = auto()  # their sum tells of the digits that both have, or neither
    FOXES = auto()  # a clue's foxes count its digits that are in place


class Count(NamedTuple):
    """Ticks among `boxes`, less ticks among `minus`, make `total`. Each box is a bit."""

    reason: Reason
    clues: tuple[Clue, ...]
    boxes: int
    total: int
    minus: int = 0


class Paper(NamedTuple):
    ticked: int = 0
    blank: int = _EVERY_BOX

    def after(self, count: Count) -> "Paper | None":
        """Return the paper with this count's boxes filled in, or None if it settles none."""
        (ticked, blank), (_, _, boxes, total, minus) = self, count
        if marked := (boxes | minus) & blank:
            missing = total - (boxes & ticked).bit_count() + (minus & ticked).bit_count()
            if missing == (boxes & blank).bit_count():
                return Paper(ticked | boxes & blank, blank ^ marked)
            if -missing == (minus & blank).bit_count():
                return Paper(ticked | minus & blank, blank ^ marked)
        return None

    def box(self, digit: str, column: int) -> bool | None:
        """Whether a box is ticked. None while it is blank."""
        bit = _column(column, digit)
        return None if self.blank & bit else bool(self.ticked & bit)


class Outcome(NamedTuple):
    steps: int
    open_boxes: int  # none, if it is solved


class Step(NamedTuple):
    by: Count
    before: Paper
    after: Paper  # with only the boxes of that count filled in


def deduce(clues: Sequence[Clue]) -> Outcome:
    """Take steps until no count settles another box. Some number must fit the clues."""
    counts = [*_RULES, *_counts(clues)]
    paper, steps, before = Paper(), 0, -1
    while steps != before:
        before = steps
        for count in counts:
            if after := paper.after(count):
                paper, steps = after, steps + 1
    return Outcome(steps, paper.blank.bit_count())


def explain(clues: Sequence[Clue]) -> list[Step]:
    """Return the steps to tell a person: the easiest first, and none that is needless."""
    counts = sorted([*_RULES, *_counts(clues)], key=lambda count: count.reason.value)
    steps, end = _solve(counts)
    counts = [it for it in counts if not it.clues or it in (step.by for step in steps)]
    for spare in [count for count in reversed(counts) if count.clues]:
        fewer = [count for count in counts if count != spare]
        if (tried := _solve(fewer))[1] == end:
            counts, steps = fewer, tried[0]
    return [it for it in steps if (it.before.ticked & ~_ALL_ABSENT.boxes).bit_count() < PLACES]


def _solve(counts: Sequence[Count]) -> tuple[list[Step], Paper]:
    """Return the steps that these counts allow, and the paper at the end.

    Crossing out the rest of a tick's row or column goes without saying, so it is no step.
    """
    paper, steps = Paper(), []
    while step := next((Step(it, paper, to) for it in counts if (to := paper.after(it))), None):
        if step.by.reason not in (Reason.DIGIT, Reason.PLACE) or step.after.ticked != paper.ticked:
            steps.append(step)
        paper = step.after
    return steps, paper


def _counts(clues: Sequence[Clue]) -> Iterator[Count]:
    """What each clue says alone, and then what any two say of the digits in which they differ."""
    absences = [
        Count(
            Reason.MARKS, (it,), _column(ABSENT, it.guess), PLACES - len(it.answer.strip(NOTHING))
        )
        for it in clues
    ]
    yield from absences
    others = [
        Count(Reason.OTHERS, it.clues, _ALL_ABSENT.boxes ^ it.boxes, _ALL_ABSENT.total - it.total)
        for it in absences
    ]
    yield from others
    for clue in clues:
        boxes = sum(_column(*each) for each in enumerate(clue.guess))
        yield Count(Reason.FOXES, (clue,), boxes, clue.answer.count("F"))
    for (one, other_one), (two, _) in combinations(zip(absences, others, strict=True), 2):
        yield _difference(Reason.DIFFERENCE, one, two)
        yield _difference(Reason.SUM, other_one, two)


def _difference(reason: Reason, one: Count, other: Count) -> Count:
    boxes, minus = one.boxes & ~other.boxes, other.boxes & ~one.boxes
    return Count(reason, one.clues + other.clues, boxes, one.total - other.total, minus)


def _column(column: int, digits: Iterable[str]) -> int:
    return sum(1 << int(digit) * COLUMNS + column for digit in digits)


_ALL_ABSENT = Count(Reason.FIVE, (), _column(ABSENT, DIGITS), len(DIGITS) - PLACES)
_RULES = [
    _ALL_ABSENT,
    *(Count(Reason.DIGIT, (), sum(_column(n, it) for n in range(COLUMNS)), 1) for it in DIGITS),
    *(Count(Reason.PLACE, (), _column(place, DIGITS), 1) for place in range(PLACES)),
]
