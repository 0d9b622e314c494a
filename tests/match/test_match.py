"""`foxnet match`, with real programs."""

import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from foxnet.cli import main
from foxnet.match import program, series
from foxnet.match.table import Outcome, interval, table
from tests.harness import FOXNET, PATIENCE_S

EXAMPLES = Path(__file__).parents[2] / "examples"
HOUND, TUBE, SLIDER = (str(EXAMPLES / name) for name in ("hound.py", "tube.py", "slider.sh"))
BEGIN = "echo I XX; echo NEW; "


def match(*args):
    return CliRunner().invoke(main, ["match", *args])


def sh(script):
    return f"sh -c {shlex.quote(script)}"


def on_go(action, on_end=":"):
    loop = f"while read -r w r; do case $w in GO) {action};; END) {on_end};; esac; done"
    return sh(BEGIN + loop)


def rows(result):
    """Games, won, drawn and lost."""
    found = re.findall(r"(\d+) +(\d+) +(\d+) +(\d+) +[\d.]+%", result.stdout)
    return [tuple(map(int, row)) for row in found]


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@pytest.mark.parametrize(
    ("args", "ending"),
    [
        ([HOUND, HOUND], "SOLVED"),
        (["house", HOUND, "level=1"], "SOLVED"),
        ([TUBE, SLIDER], "EMPTY"),
        ([SLIDER, "house", "level=1"], "EMPTY"),
    ],
)
def test_the_examples(args, ending):
    result = match(*args, "-n", "3")
    assert result.exit_code == 0, result.output
    assert [row[0] for row in rows(result)] == [3, 2, 1, 3]
    assert f"Endings: 3 {ending}" in result.stdout
    assert "3 of 3: " in result.stderr


def test_seats_change_and_wins_go_to_the_right_side():
    """The loser exits after each game, and the winner asks for another."""
    result = match(on_go("echo RESIGN", "exit"), on_go(":", "echo AGAIN"), "-n", "5", "-v")
    assert rows(result) == [(5, 0, 0, 5), (3, 0, 0, 3), (2, 0, 0, 2), (5, 5, 0, 0)]
    seats = re.findall(r"(?m)RESIGN.*< GAME \d+ FH (\w+) (\w+)", result.stderr)
    assert seats == [seats[0], seats[0][::-1]] * 2 + [seats[0]]


def test_what_a_python_bot_prints_is_not_sent(tmp_path, capfd):
    (bot := tmp_path / "my bot.py").write_text(
        "from foxnet.client import run_bot\nprint('starting')\n"
        "run_bot(lambda state: print('thinking') or 'RESIGN', 'ADA')"
    )
    result = match(str(bot), "house", "-n", "2")
    assert rows(result)[0] == (2, 0, 0, 2) and result.stderr.startswith("starting\n")
    assert capfd.readouterr().err.split() == ["thinking", "thinking"]


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("no-such-bot", "can't run no-such-bot: No such file"),
        ("true", "true exited with 0 before game 1"),
        (on_go("exit 3"), "exited with 3 in game 1. It last heard: GO S 120"),
        (on_go("kill -9 $$"), "was ended by signal 9 in game 1"),
        (on_go("echo BYE"), "in game 1"),
        (on_go("echo thinking hard"), "sent 'thinking hard', and got: E SYNTAX"),
        (on_go("echo S 11111"), "ran out of time in game 1. It last heard: E RULE"),
        (on_go("echo NEW"), "ran out of time in game 1. It last heard: E TURN"),
        (sh("echo NEW; sleep 99"), "sent 'NEW', and got: E LOGIN"),
        ("sleep 99", "hangs: it has not sent NEW for game 1 in 1 s"),
        (sh(BEGIN + "sleep 99"), "hangs: it has not sent NEW for game 2"),
        ("cat /dev/zero", "hangs"),
        ("yes PING", "floods|does not read|hangs"),
    ],
)
def test_a_bad_bot_is_named(monkeypatch, bot, message):
    monkeypatch.setattr(series, "LEAST_PATIENCE_S", 1)
    monkeypatch.setattr(program, "EXIT_WAIT_S", 0.5)
    step_s = 1 if re.search("hangs|out of time", message) else 120  # the rest race no clock
    result = match(bot, "house", f"step={step_s}", "-n", "2")
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert re.search(message, result.stderr), result.stderr


@pytest.mark.parametrize("number", [None, signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_no_process_is_left(number):
    stubborn = "trap '' INT TERM HUP PIPE; sleep 99 & echo $$ $! >&2; "
    bot = sh(stubborn + BEGIN + ("wait" if number else "echo what; wait"))
    command = [*FOXNET, "match", bot, bot]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        pids = [*process.stderr.readline().split(), *process.stderr.readline().split()]
        if number:
            process.send_signal(number)
        assert "Traceback" not in process.communicate(timeout=PATIENCE_S)[1]
    assert (process.returncode, len(pids)) == (1, 4)
    assert not any(map(is_alive, pids))


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["house", "BOT"], "can't play itself"),
        (["missing.py", "house"], "no file missing.py"),
        (["", "house"], "no command"),
        ([sys.executable, HOUND, "house"], "whole command in quotes"),
        ([HOUND, "house", "first=me"], "seats change"),
        ([HOUND, HOUND, "level=3"], "level"),
        ([HOUND, "house", "step=soon"], "step"),
        ([HOUND, TUBE], "choose with --game"),
        ([SLIDER, "house", "fouls=classic"], "plays FOXY"),
    ],
)
def test_a_bad_command_line_is_named(args, message):
    result = match(*args)
    assert result.exit_code and message in result.stderr.splitlines()[-1]


def test_the_interval():
    """Each bound p is where the score is 1.96 standard errors from p."""
    for bound in interval(81, 263):
        assert abs(81 / 263 - bound) == pytest.approx(1.96 * (bound * (1 - bound) / 263) ** 0.5)
    assert interval(0, 20) == pytest.approx((0, 1.96**2 / (20 + 1.96**2)))


@pytest.mark.parametrize(
    ("wins", "verdict"), [(60, "A is"), (59, "These"), (41, "These"), (39, "B is")]
)
def test_the_verdict(wins, verdict):
    outcomes = [Outcome(True, float(n < wins), "SOLVED") for n in range(100)]
    assert list(table(("A", "B"), outcomes))[-1].startswith(verdict)


def test_the_terms_are_shown_and_a_restarted_bot_keeps_its_rated_name():
    once = on_go('case $r in S*) echo S;; *) echo "G 12345"; echo RESIGN;; esac', "exit")
    result = match(once, HOUND, "step=60", "-n", "3", "-v")
    assert result.exit_code == 0, result.output
    assert result.stdout.startswith("Terms: FH step=60 away=0 fouls=auto hints=off\n")
    assert re.findall(r"< HI XX( key)?", result.stderr)[:3] == [" key", "", ""]
