"""A sample of the generated mutants, each run against one script."""

import re
import subprocess
import sys

import pytest

from tests.protocol.spec import ROOT


def run(tmp_path, *arguments):
    """In a process of its own, since it forks."""
    family, *rest = arguments
    command = [sys.executable, "-m", "tests.protocol.mutants", family, tmp_path / "results", *rest]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("family", "script", "only", "sample"),
    [
        ("lines", "fh-answers-by-hand", "^player (R|G|GO [GR])[ :]", 16),
        ("lines", "foxy-directions", "^(player|LOG) T (N|NE|S|SW):", 6),
        ("lines", "air-aprs", "^APRS OK: drop$|^player OFFER FH: drop$", 2),
        ("source", "fh-scoring", "numbers score:", 2),
        ("source", "offers-open", "matchmaker _first_to_take:|offers on_terms:", 2),
    ],
)
def test_a_sample_is_caught(tmp_path, family, script, only, sample):
    arguments = family, script, f"--only={only}", f"--sample={sample}"
    assert run(tmp_path, *arguments) == (0, f"{sample} caught\n")


@pytest.mark.parametrize(
    ("family", "script", "mutant"),
    [
        ("lines", "fh-typing", "player G: omit field 3"),
        ("source", "table-show", "games/foxhound/notes top: 50 -> 51"),
    ],
)
def test_a_mutant_survives_a_script_that_does_not_look(tmp_path, family, script, mutant):
    status, output = run(tmp_path, family, script, f"--only=^{re.escape(mutant)}$")
    assert (status, output) == (1, f"Not in survivors.txt: {mutant}\n1 unlisted\n")
