"""The notes of a game of Fox and Hound, kept from its public events."""

import re
from itertools import zip_longest

from foxnet.client.text import Row, fitted
from foxnet.games.foxhound.numbers import Clue
from foxnet.games.game import Move

MAX_GUESSES = 1000  # far more than the rounds, replays and free guesses of any game
_COLUMN = 15
_MARKS = {"F": "fox", "H": "hound", "-": "faint"}


class Notes:
    def __init__(self, names: tuple[str, str]) -> None:
        self._others = {names[0]: names[1], names[1]: names[0]}
        self.guesses: dict[str, list[Clue]] = {name: [] for name in names}  # "" is no answer yet
        self.kept: dict[str, str] = {}  # PAPER or SEAL
        self._last: tuple[str, int] | None = None

    def apply(self, words: tuple[str, ...]) -> None:
        match words:
            case "G", guess, ordinal, name, *_ if re.fullmatch(r"[0-9]{5}", guess):
                self._write(name, int(ordinal[1:]), Clue(guess, ""))
            case "R", answer, ordinal, name, *_:
                guesser, number = self._others[name], int(ordinal[1:])
                self._write(guesser, number, Clue(self.guesses[guesser][number - 1].guess, answer))
            case "SECRET", name, way, *_ if name in self._others:
                self.kept[name] = way

    def event_of(self, move: Move, me: str) -> tuple[str, ...]:
        """What the others hear of my move. I get only an OK (7.3)."""
        match move:
            case "G", (guess,):
                return "G", guess, f"#{len(self.guesses[me]) + 1}", me
            case "R", (answer,):
                return "R", answer, f"#{len(self.faced_by(me))}", me
            case "S", ("PAPER" | "SEAL" as way, *_):
                return "SECRET", me, way
        return ()

    def faced_by(self, name: str) -> list[Clue]:
        return self.guesses[self._others[name]]

    def draw(self, labels: dict[str, str], height: int) -> list[Row]:
        """A column for each player. If they are too long, the latest guesses."""
        heads = [("title", f" {label}".ljust(_COLUMN)) for label in labels.values()]
        columns = zip_longest(*(self.guesses[name] for name in labels))
        rows = []
        for number, clues in enumerate(columns, 1):
            rows.append([("faint", f"{number:>2} ")])
            for name, clue in zip(labels, clues, strict=True):
                rows[-1] += fitted(_cell(clue, self._last == (name, number)), _COLUMN)
        return [[("", "   "), *heads], *rows[-max(1, height - 1) :]]

    def _write(self, guesser: str, number: int, clue: Clue) -> None:
        """An answer that is mended strikes the guesses behind it (11.4)."""
        if not 1 <= number <= min(len(self.guesses[guesser]) + 1, MAX_GUESSES):
            raise ValueError("a guess out of order")
        self.guesses[guesser][number - 1 :] = [clue]
        self._last = guesser, number


def _cell(clue: Clue | None, is_last: bool) -> Row:
    if not clue:
        return []
    marks = [(_MARKS.get(mark, ""), mark) for mark in clue.answer or "?"]
    return [("last", f">{clue.guess} ") if is_last else ("", f" {clue.guess} "), *marks]
