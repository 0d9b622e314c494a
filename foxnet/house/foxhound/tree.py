"""A tree of guesses, as text. grow.py makes it.

A line is an answer and the guess that follows it, one space further in than the guess that was
answered. A branch stops where Space.finisher has the best guess.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from foxnet.games.foxhound.numbers import Clue

FIRST = "*"  # in place of an answer, before the first guess

Tree = dict[tuple[Clue, ...], str]  # from the game so far to the next guess


def read(lines: Iterable[str]) -> Tree:
    tree: Tree = {}
    clues: tuple[Clue, ...] = ()
    for line in lines:
        answer, guess = line.split()
        if depth := line.index(answer):
            before = clues[: depth - 1]
            clues = (*before, Clue(tree[before], answer))
        tree[clues] = guess
    return tree


@cache
def shipped() -> Tree:
    return read(files(__package__).joinpath("tree.txt").read_text("ascii").splitlines())
