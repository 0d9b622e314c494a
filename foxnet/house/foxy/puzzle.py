"""Reads a board that is drawn as SHOW draws it, and says who wins and how: `foxnet solve`."""

import re
from collections.abc import Iterator

from foxnet.games.common import other_name
from foxnet.games.foxy.board import COLOURS
from foxnet.games.foxy.moves import Slide
from foxnet.games.foxy.position import CORNERS, NAMES, SIDE, STONES, Position
from foxnet.house.budget import Budget
from foxnet.house.foxy.lookahead import values
from foxnet.house.foxy.proof import Prover
from foxnet.phrase import Advice, Phrase
from foxnet.refusal import Refusal, Solve

_CELL = r"[O.#+YB]"
_ROW = re.compile(
    rf"[;\s]*+(?P<left>[0-9]*)\s*(?P<cells>{_CELL}(?:\s*{_CELL}){{3,}})(?!\S)\s*(?P<right>[0-9]*)"
)
_FILES = re.compile(r"[;\s]*((?:[A-F]\s*){6})")
_COUNT = r"\b{}(?:ELLOW|LUE)?[ \t:=]+0*([0-9]+)"  # the gap tells it from a player called B2
_MARGIN = re.compile(rf"O EMPTY|{_COUNT.format('[YB]')}.*")
_PROSE = re.compile(r"[;\s]*[A-Z]{2,}(?!\s+[NWS][WE]?\s)\s+[A-Z].*")  # such as: BOBBY is away


def read(picture: str, mover: str) -> Position:
    """Read a picture as a position with this colour on move. Raises `Refusal`."""
    picture = picture.upper()
    cells = _cells(picture)
    for square, cell in enumerate(cells):
        if cell not in "YB" and (cell == "+") != (square in CORNERS):
            raise Refusal(Solve.NO_CORNER if cell == "+" else Solve.CORNER, NAMES[square])
    if not (empty := cells.count("O")):
        raise Refusal(Solve.NO_HOLE)
    colours = COLOURS if mover == COLOURS[0] else COLOURS[::-1]
    (me, mine), (you, yours) = (_tube(picture, cells, colour) for colour in colours)
    if mine + yours != empty + 1:
        raise Refusal(Solve.STONE_SUM, empty, empty + 1, mine + yours)
    free = sum(1 << square for square, cell in enumerate(cells) if cell == "O")
    return Position(free, me, you, mine, yours)


def report(position: Position, mover: str, budget: Budget) -> Iterator[Phrase]:
    """Say who wins, then play the win against the best defence for as long as there is time."""
    other, prover = other_name(COLOURS, mover), Prover()
    proved, winning, _ = prover.verdict(position, budget.share(0.9))
    if not proved:
        best, *_ = values(position, budget)
        yield Phrase(Advice.UNPROVED, mover, Slide(*best))
        return
    if winning:
        yield Phrase(Advice.MOVER_WINS, mover, Slide(*winning))
    else:
        yield Phrase(Advice.MOVER_LOSES, mover, other)
    while not position.lost and (verdict := prover.verdict(position, budget)).proved:
        move = verdict.move or next(iter(values(position, budget, plies=4)))
        position = position.play(move)
        yield Phrase(Advice.PLAYED, mover, Slide(*move), position.other, position.other_stones)
        mover, other = other, mover


def _cells(picture: str) -> str:
    """Return one letter for each square, from a1."""
    rows = []
    for number, line in enumerate(picture.splitlines(), 1):
        line = _MARGIN.sub("", line)
        if (files := _FILES.fullmatch(line)) and "".join(files[1].split()) != "ABCDEF":
            raise Refusal(Solve.FILES, number)
        if (row := _ROW.match(line)) and not _PROSE.fullmatch(line):
            rows.append("".join(row["cells"].split()))
            if len(rows[-1]) != SIDE:
                raise Refusal(Solve.ROW, number)
            rank = SIDE - (len(rows) - 1) % SIDE
            if {row["left"], row["right"]} - {"", str(rank)}:
                raise Refusal(Solve.RANK, number, rank)
    if len(rows) != SIDE:
        raise Refusal(Solve.ROW_COUNT, len(rows))
    return "".join(reversed(rows))


def _tube(picture: str, cells: str, colour: str) -> tuple[int, int]:
    """Return a tube's square and its stones."""
    letter = colour[0].upper()
    if cells.count(letter) != 1:
        raise Refusal(Solve.TUBE, colour, letter)
    counts = re.findall(_COUNT.format(letter), picture)
    if len(counts) != 1 or counts[0] not in map(str, range(1, STONES + 1)):
        raise Refusal(Solve.STONES, colour, letter)
    return cells.index(letter), int(counts[0])
