import hashlib
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from foxnet.games.foxhound.numbers import Clue, clash, count_fitting, deal, fitting, score, spell
from foxnet.games.foxhound.seals import seal

ALL = ["".join(digits) for digits in permutations("0123456789", 5)]
# How many secrets give each answer to any one guess: foxes down, hounds across.
KNOWN = [
    [120, 2400, 7800, 6400, 1325, 44],
    [600, 3600, 4200, 1100, 45],
    [600, 1200, 450, 20],
    [200, 100, 10],
    [25],
    [1],
]


@pytest.mark.parametrize("guess", ["12345", "09876"])
def test_scoring_gives_the_known_table(guess):
    known = {spell(f, h): n for f, row in enumerate(KNOWN) for h, n in enumerate(row)}
    assert Counter(score(secret, guess) for secret in ALL) == known
    assert {answer: count_fitting([Clue(guess, answer)]) for answer in known} == known


def test_the_example_in_the_rules():
    assert score("12345", "12459") == "FFHH"


@pytest.mark.parametrize("seed", range(4))
def test_fitting_agrees_with_trying_every_secret(seed):
    dice = Random(seed)
    secret = deal(dice)
    clues = [Clue(guess, score(secret, guess)) for guess in (deal(dice) for _ in range(seed))]
    assert fitting(clues) == [x for x in ALL if all(score(x, g) == a for g, a in clues)]
    assert clash(clues) == []


def test_a_clash_names_only_the_answers_that_it_needs():
    clues = [Clue("12345", "HH"), Clue("13579", "H"), Clue("67890", "HH")]
    assert clash(clues) == [0, 2]


def test_a_seal_is_the_start_of_a_sha256():
    assert seal("24680", "abcd" * 4) == hashlib.sha256(b"24680 " + b"ABCD" * 4).hexdigest()[:32]
