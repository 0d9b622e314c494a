import hashlib
import re

import pytest
from click.testing import CliRunner

from foxnet.cli import main
from tests.harness import Daemon


def lines_to_type(*args):
    result = CliRunner().invoke(main, ["seal", *args])
    assert result.exit_code == 0
    return re.findall(r"^(?:S SEAL|REVEAL) .*", result.stdout, re.M)


@pytest.mark.parametrize("args", [["02468"], ["0", "2", "4", "6", "8"], ["0 2 4 6 8"]])
def test_the_seal_is_the_digest_of_what_is_revealed(args):
    now, at_the_end = lines_to_type(*args)
    shown = at_the_end.removeprefix("REVEAL ")
    assert re.fullmatch(r"02468 [A-Z0-9]{16}", shown)
    assert now == f"S SEAL {hashlib.sha256(shown.encode()).hexdigest()[:32]}"


def test_each_seal_has_a_salt_of_its_own():
    assert lines_to_type("24680")[0] != lines_to_type("24680")[0]


def test_a_daemon_takes_both_lines(tmp_path):
    now, at_the_end = lines_to_type()
    with Daemon(tmp_path) as daemon:
        alice, bob = daemon.connect("alice"), daemon.connect("bob")
        alice.do("NEW")
        bob.do("JOIN")
        alice.do(now)
        bob.do("RESIGN")
        alice.do(at_the_end)
        assert bob.until("END") == f"END ALICE RESIGN ALICE={at_the_end.split()[1]}"


@pytest.mark.parametrize(
    ("number", "complaint"),
    [("1234", "5 digits, not 4"), ("12315", "no digit twice"), ("12345x", "digits only")],
)
def test_what_is_no_secret(number, complaint):
    result = CliRunner().invoke(main, ["seal", number])
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
