"""Each sentence of a puzzle's reasoning is held against the solution."""

import re
from random import Random

import pytest

from foxnet.games.foxhound.numbers import DIGITS
from foxnet.house.foxhound.setter import set_puzzle
from foxnet.web.reasoning import PLACE_NAMES, reasoning


def count_in(digits, solution):
    return len(set(digits) & set(solution))


@pytest.mark.parametrize("seed", range(40))
def test_every_statement_is_true_and_they_place_all_five_digits(seed):
    puzzle = set_puzzle(seed).shuffled(Random(seed))
    solution, steps, placed = puzzle.solution, reasoning(puzzle), {}
    for because, so, pencil in steps:
        for digits, verdict in re.findall(r"([0-9][0-9, and]*) (?:is|are) ([a-z ]+)", so):
            for digit in set(digits) & set(DIGITS):
                place = PLACE_NAMES[solution.index(digit)] if digit in solution else None
                truths = {"in" if place else "out", place}
                assert verdict in truths | {f"not {it}" for it in PLACE_NAMES if it != place}
                placed[verdict] = digit
        for more, these, those in re.findall(r"(\d|many) .{,5}of {(.*?)} \w+ of {(.*?)}", because):
            difference = count_in(these, solution) - count_in(those, solution)
            assert difference == (0 if more == "many" else int(more))
        for count, others in re.findall(r"(\d) of the other digits, {(.*?)}", because):
            assert count_in(others, solution) == int(count)
        assert all((mark == "in") == (digit in solution) for digit, mark in pencil.items())
    assert "".join(placed[name] for name in PLACE_NAMES) == solution
    assert len(steps) <= 18
