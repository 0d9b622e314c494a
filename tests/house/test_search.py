"""tools/search, built from its source."""

import subprocess
from pathlib import Path

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.house.foxhound import tree
from tests.house.playing import total, walk, walk_tree

SOURCES = sorted((Path(__file__).parents[2] / "tools" / "search").glob("*.c"))
FOUR_DIGIT_OPTIMUM = 26_274
FOUR_DIGITS = ("--places", "4", "--width", "81")


def build(path, *flags):
    subprocess.run(["gcc", "-O3", "-Wall", "-Wextra", *flags, *SOURCES, "-o", path], check=True)
    return lambda *args: subprocess.run([path, *args], capture_output=True, text=True)


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    return build(tmp_path_factory.mktemp("search") / "search", "-march=native")


def test_at_four_digits_it_is_within_a_thousandth_of_the_proved_optimum_and_resumes(
    search, tmp_path
):
    journal = tmp_path / "journal"
    whole = search(*FOUR_DIGITS, "--journal", journal)
    found = walk_tree(tree.read(whole.stdout.splitlines()))
    assert found.total() == 5040
    assert max(found) <= 7
    assert FOUR_DIGIT_OPTIMUM <= total(found) <= FOUR_DIGIT_OPTIMUM * 1.001
    assert "% " in whole.stderr
    assert f"Total: {total(found)} guesses" in whole.stderr

    *kept, last = journal.read_text().strip().splitlines(keepends=True)[:-3]
    journal.write_text("".join(kept) + last[:-4])  # as if stopped in the middle of a number
    resumed = search(*FOUR_DIGITS, "--journal", journal)
    assert resumed.stderr.startswith(f"Resuming with {len(kept)} results")
    assert resumed.stdout == whole.stdout


def test_the_tree_is_the_same_with_narrower_vectors(search, tmp_path):
    args = ("--width", "9", "01234", "FFF")
    assert "\n FFF " in search(*args).stdout
    assert build(tmp_path / "plain")(*args).stdout == search(*args).stdout


@pytest.mark.parametrize("answer", ["FFFF", "FHHHH", "FFFH"])
def test_it_gives_the_small_branches_of_the_shipped_tree_again(search, answer):
    branch = {key: guess for key, guess in tree.shipped().items() if key[:1] in [(), (answer,)]}
    assert tree.read(search("01234", answer).stdout.splitlines()) == branch


@pytest.mark.long
def test_it_finds_the_guess_that_looks_poor_but_alone_leaves_no_secret_late(search):
    """45896 splits these 334 secrets into 9 parts, where the best guesses make 16."""
    found = search("--width", "27", "01234", "HH", "53467", "HH", "26150", "HH")
    clues = tuple(Clue(guess, "HH") for guess in ("01234", "53467", "26150"))
    branch = tree.read(found.stdout.splitlines())

    def next_guess(clues, secrets):
        return branch.get(tuple(clue.answer for clue in clues)) or tree.finisher(secrets)

    walked = walk(next_guess, fitting(clues), clues)
    assert (walked.total(), max(walked)) == (334, 7)
    assert f"Total: {total(walked)} guesses" in found.stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--places 3 --most 4 --width 1", "no way to tell"),
        ("--places 6", "from 2 to 5"),
        ("--width 100", "a power of 3"),
        ("01234", "usage"),
        ("01234 HF", "no secret fits 01234 HF"),
        ("01233 H", "no secret fits 01233 H"),
        ("--journal /", "Is a directory"),
    ],
)
def test_it_says_what_it_cannot_do(search, args, cause):
    result = search(*args.split())
    assert result.returncode
    assert cause in result.stderr
