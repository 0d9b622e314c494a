"""The specification agrees with itself, the scripts, the tests and the state tables."""

import itertools
import re

import pytest

from foxnet.conform import spec, suite
from tests.protocol.diagrams import redraw
from tests.protocol.spec import ROOT, SPEC, named_tests


@pytest.fixture(scope="module")
def scripts():
    return suite.select([str(spec.SHIPPED), "slow"])


def test_requirements_are_numbered_without_gaps_or_repeats():
    for section, numbers in itertools.groupby(
        spec.requirements(), lambda number: number.split(".")[0]
    ):
        numbers = list(numbers)
        assert numbers == [f"{section}.{n}" for n in range(1, len(numbers) + 1)]


def test_every_requirement_has_a_script_or_names_a_test(scripts):
    scripted = {number for script in scripts for number in script.checks}
    tested = {number for number, _ in named_tests()}
    assert scripted | tested == set(spec.requirements())


def test_every_named_test_exists():
    def exists(test):
        file, name = test.split("::")
        return (ROOT / file).is_file() and f"def {name}(" in (ROOT / file).read_text()

    assert [test for _, test in named_tests() if not exists(test)] == []


def test_every_script_has_a_title_and_a_requirement(scripts):
    assert [script.name for script in scripts if not (script.title and script.checks)] == []


def test_every_requirement_that_is_cited_exists():
    prose = re.sub(r"`[^`]*`|AX\.25 2\.0", "", SPEC.read_text())
    assert set(re.findall(r"\b[0-9]+\.[0-9]+\b", prose)) == set(spec.requirements())


def test_the_diagrams_are_those_of_the_tables():
    text = SPEC.read_text()
    assert text == redraw(text), "stale: run python -m tests.protocol.diagrams"
