"""What the specification, the scripts' README and the rules page show is so."""

import hashlib
import re
import shlex
import subprocess

from click.testing import CliRunner

from foxnet.cli import main
from foxnet.conform.script import parse
from foxnet.games.foxhound.numbers import score
from tests.harness import PATIENCE_S, Daemon
from tests.programs import need
from tests.protocol.scripts import play, trouble
from tests.protocol.spec import ROOT, SPEC, blocks

README = ROOT / "protocol/conformance/README.md"
RULES = ROOT / "docs/rules.md"


def test_the_overview_is_a_true_transcript(tmp_path):
    [shown] = blocks(SPEC, "text")
    names = {"ALICE": "{alice}", "BOB": "{bob}", "key=LU5N499A": "key=*", "key=NVVUHGBG": "key=*"}
    script = re.sub(r"\S+", lambda word: names.get(word[0], word[0]), shown)
    with Daemon(tmp_path) as daemon:
        assert trouble(play(daemon, [parse(script.encode())])) == {}


def test_the_readme_commands_run_its_script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.fox").write_text(*blocks(README, "fox"))
    commands = [shlex.split(line, comments=True) for line in blocks(README, "sh")[0].splitlines()]
    with Daemon(tmp_path) as daemon:
        for _, *words in commands:
            # The shipped scripts have their own tests, so those commands need only choose some.
            flags = ["--tcp", daemon.address] if "mine.fox" in words else ["--list"]
            result = CliRunner().invoke(main, [*words, *flags, "--timeout", str(PATIENCE_S)])
            assert result.exit_code == 0, result.output
    assert 'tests="1" failures="0"' in (tmp_path / "results.xml").read_text()


def test_the_seal_in_the_specification_is_right():
    [(line, seal)] = re.findall(r"The seal of `(.+?)` is `(.+?)`", SPEC.read_text())
    assert hashlib.sha256(line.encode()).hexdigest()[:32] == seal


def test_the_sha256sum_recipe_makes_a_seal_that_the_daemon_opens(tmp_path):
    need("sha256sum", "coreutils")
    recipe, shown = blocks(RULES, "console")[0].splitlines()
    seal = subprocess.check_output(recipe.removeprefix("$ "), shell=True, text=True).strip()
    assert seal == shown
    [(now, later)] = re.findall(r"Type `(S SEAL .+)` now, and `(REVEAL .+)`", RULES.read_text())
    assert now == f"S SEAL {seal}"
    script = f"start a b\nmove a {now}\nb< ... SECRET\nb> RESIGN => OK\nmove a {later}\n"
    script += "a, b< END {a} RESIGN {a}=24680"
    with Daemon(tmp_path) as daemon:
        assert trouble(play(daemon, [parse(script.encode())])) == {}


def test_the_answers_on_the_rules_page_are_right():
    rows = re.findall(r"^\| ([0-9]{5}) \| ([0-9]{5}) \| (\S+) \|", RULES.read_text(), re.MULTILINE)
    assert len(rows) == 3
    assert [score(secret, guess) for secret, guess, _ in rows] == [answer for *_, answer in rows]
