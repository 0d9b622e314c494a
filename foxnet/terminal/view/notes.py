"""Draws the notes of Fox and Hound."""

from itertools import zip_longest

from foxnet.games.foxhound.moves import Answered, Guessed
from foxnet.terminal.model import pencil
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Row, fitted, plain
from foxnet.text.foxhound import column

_COLUMN, _NARROW_COLUMN = 15, 12
_MARKS = {"F": "fox", "H": "hound", "-": "faint"}
_PENCIL = {pencil.IN: "hound", pencil.OUT: "faint"}
LEGEND: list[Row] = [
    [("faint", " Be first to find their 5 digits.")],
    [("fox", " F"), ("faint", " fox: right digit, right place")],
    [("hound", " H"), ("faint", " hound: right digit, elsewhere")],
    [("faint", " Pencil: IN 12, OUT 34, AT ..5..")],
]


def draw(table: Table, height: int, may_widen: bool) -> list[Row]:
    secrets = [draw_pencil(table.pencil), *(_secret(table, seat) for seat in table.labels)]
    secrets = [row for row in secrets if row]
    rows = _draw_guesses(table, height - len(secrets), may_widen)
    gap: list[Row] = [[]] if secrets and len(rows) + len(secrets) < height else []
    return [*rows, *gap, *secrets]


def _draw_guesses(table: Table, height: int, may_widen: bool) -> list[Row]:
    """Draw a column for each player. Long notes go on in two more, or lose their first rows."""
    rows = _rows(table, _COLUMN)
    if len(rows) <= height:
        return rows
    per_block, blocks = max(1, height - 1), 2 if may_widen else 1
    head, *rows = _rows(table, _NARROW_COLUMN if may_widen else _COLUMN)
    if len(rows) > per_block * blocks > 1:
        hidden = len(rows) - per_block * blocks + 1
        rows[:hidden] = [fitted([("faint", f" SHOW has 1 to {hidden} too.")], len(plain(head)))]
    rows = rows[-per_block * blocks :]
    pairs = zip_longest(rows[:per_block], rows[per_block:])
    return [head * blocks, *(left + (right or []) for left, right in pairs)]


def draw_pencil(marks: str) -> Row:
    lists = [
        ("In", "hound", pencil.digits_with(marks, pencil.IN)),
        ("Out", "faint", pencil.digits_with(marks, pencil.OUT)),
        ("At", "fox", pencil.placed(marks)),
    ]
    return [
        span
        for title, style, digits in lists
        if digits.strip(".")
        for span in (("", f" {title} "), (style, f"{digits} "))
    ]


def _secret(table: Table, seat: int) -> Row:
    name, defence = table.names[seat], table.notes.defences[seat]
    mine = table.secret if name == table.me and table.due != "S" else None
    number = (table.end and dict(table.end.secrets).get(name)) or (mine.number if mine else "")
    about = ["sealed" if defence.seal else "on paper"] if defence.kept else []
    if mine and not table.end and (mine.auto or mine.way == "AUTO"):
        about.append("auto")
    whose = "Your" if name == table.me else f"{name}'s"
    row = [
        ("", f" {whose} secret: "),
        ("title", number and f"{number} "),
        ("faint", ", ".join(about)),
    ]
    return row if number or about else []


def _pencilled(marks: str, guess: str, style: str) -> Row:
    """Colour each digit of a guess as the mark that my pencil marks expect for it."""
    row = []
    for place, digit in zip(pencil.PLACE_SIGNS, guess, strict=False):
        sign = marks[int(digit)]
        elsewhere = "hound" if sign in pencil.PLACE_SIGNS else _PENCIL.get(sign, style)
        row.append(("fox" if sign == place else elsewhere, digit))
    return row


def _rows(table: Table, width: int) -> list[Row]:
    latest = None  # the guesser's seat, and the number of the guess
    for event in table.events:
        if isinstance(event, Guessed | Answered):
            seat = int(event.name == table.names[1])
            latest = (seat if isinstance(event, Guessed) else 1 - seat), event.ordinal
    heads = [("title", f" {label}".ljust(width)[:width]) for label in table.labels.values()]
    rows = [[("", "   "), *heads]]
    columns = zip_longest(*(column(table.notes, seat) for seat in table.labels), fillvalue="")
    for number, cells in enumerate(columns, 1):
        rows.append([("faint", f"{number:>2} ")])
        for seat, cell in zip(table.labels, cells, strict=True):
            guess, _, marks = cell.partition(" ")
            style, sign = ("last", ">") if latest == (seat, number) else ("", " ")
            digits = _pencilled(table.pencil if seat == table.seat else pencil.BLANK, guess, style)
            answer = [(_MARKS.get(mark, ""), mark) for mark in marks]
            rows[-1] += fitted([(style, sign), *digits, ("", " "), *answer], width)
    return rows
