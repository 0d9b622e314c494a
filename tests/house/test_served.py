"""The house in a running daemon."""

import os
import select
import signal
from random import Random

import pytest

from foxnet.games.foxhound.numbers import score
from tests.harness import PATIENCE_S, Daemon
from tests.server.scenes import linux_only, watch

# Loaded by every Python that the daemon starts. A worker prints all that it is told, and goes on
# thinking for as long as there is a file called `hold`.
SPY = """\
import os, pathlib, sys, time

if "foxnet.server.worker" in sys.orig_argv:
    from foxnet.house.requests import MoveRequest

    def run(request, budget, real=MoveRequest.run):
        print(f"worker {os.getpid()} is told {request}", file=sys.stderr, flush=True)
        while pathlib.Path(__file__).with_name("hold").exists():
            time.sleep(0.01)
        return real(request, budget)

    MoveRequest.run = run
"""
TOLD = r"worker (\d+) is told"


@pytest.fixture
def daemon(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(SPY)
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]).rstrip(os.pathsep)
    with Daemon(tmp_path, "--house-think-s", "0.05", env={"PYTHONPATH": path}) as daemon:
        yield daemon


@pytest.fixture
def hold(tmp_path):
    return tmp_path / "hold"


def play_out(player, **replies):
    """To the END line. A step that has no reply here is played as HINT advises."""
    while (line := player.until("GO ", "END ")).startswith("GO "):
        if reply := replies.get(line.split()[1]):
            player.do(reply(player) if callable(reply) else reply)
        else:
            player.do("HINT")
            player.do(player.expect("HINT ")[5:].removesuffix("WIN").removesuffix("LOSS"))
    return line


def thinking(daemon, hold):
    """A player whose guess the house has answered, and the worker that owes it a guess back."""
    ann = daemon.connect("ANN")
    ann.do("NEW BOT")
    ann.until("GO S")
    ann.do("S")
    ann.until("GO G")
    daemon.wait_for(TOLD)
    since = len(daemon.lines)
    hold.touch()
    ann.do("G 01234")
    return ann, int(daemon.wait_for(TOLD, since)[1])


@pytest.mark.parametrize("game", ["FH", "FOXY"])
def test_every_level_is_played_with_hints_and_reviewed(daemon, game):
    ann = daemon.connect("ANN", terse=True)
    for level, first in [(1, "me"), (2, "them"), (3, "me")]:
        ann.do(f"NEW {game} BOT level={level} first={first}")
        assert ann.ask("REVIEW") == "E TURN"
        ann.do("RESIGN")
        ann.until("END ")
        ann.do(f"NEW {game} BOT level={level} first={first}")
        assert play_out(ann).split()[2] in ("SOLVED", "EMPTY", "LIMIT")
        ann.heard.clear()
        ann.do("REVIEW")
        ann.drain()
        assert any({"FH": " numbers fit", "FOXY": " took "}[game] in line for line in ann.heard)
    assert "failed" not in daemon.log


def test_the_house_is_never_told_the_other_secret(daemon):
    ann = daemon.connect("ANN")
    ann.do("NEW BOT level=3")
    assert play_out(ann, S="S 24680 AUTO", G="G 01234").startswith("END ")
    daemon.stop()
    told = [line.rpartition("), level=3, ")[0] for line in daemon.lines if " is told " in line]
    assert "guesses=('01234'," in "".join(told)
    assert all(told)
    assert "24680" not in "".join(told)


@pytest.mark.parametrize(
    ("reply", "event", "end"),
    [("ADMIT", "FOUL FIXED ANN #1", "SOLVED"), ("DENY", "FOUL DENIED ANN", "FOUL")],
)
def test_the_house_calls_foul_and_carries_the_dispute_through(daemon, reply, event, end):
    def answer(player):
        _, guess, number, *_ = next(x for x in player.heard[::-1] if x.startswith("G ")).split()
        true = score("24680", guess)
        return f"R {('HH' if true != 'HH' else 'HHH') if number == '#1' else true}"

    ann = daemon.connect("ANN")
    ann.do("NEW BOT level=3 fouls=classic")
    ended = play_out(ann, S="S 24680", G="G 01234", R=answer, ADMIT=reply)
    assert ended.startswith(f"END BOT {end}")
    called, met = (line for line in ann.heard if line.startswith("FOUL"))
    assert called.startswith("FOUL CALLED BOT")
    assert met.startswith(event)


def test_a_proof_is_kept_from_move_to_move(daemon):
    ann = daemon.connect("ANN")
    ann.do("NEW FOXY BOT level=3 first=me")
    dice = Random(0)
    while (line := ann.until("GO ", "END ")).startswith("GO "):
        step = {"P": "P", "D": "D a1"}.get(line.split()[1])
        while not ann.ask(step or f"T {dice.choice('NESW')} 1").startswith("OK"):
            pass
    daemon.stop()
    has_proof = ["proof=Proof(" in line for line in daemon.lines if " is told " in line]
    assert line.startswith("END BOT EMPTY")
    assert has_proof == sorted(has_proof)
    assert has_proof[-1]


def test_others_are_answered_while_the_house_thinks(daemon, hold):
    ann, _ = thinking(daemon, hold)
    assert daemon.connect("BOB").do("NEW") == "OK 2"
    assert not any(line.startswith("G ") for line in ann.drain())
    hold.unlink()
    assert ann.until("G ").endswith("#1 BOT")


def test_a_worker_that_is_killed_in_mid_thought_is_replaced(daemon, hold):
    ann, worker = thinking(daemon, hold)
    since = len(daemon.lines)
    os.kill(worker, signal.SIGKILL)
    assert int(daemon.wait_for(TOLD, since)[1]) != worker
    hold.unlink()
    assert ann.until("G ").endswith("#1 BOT")


@linux_only
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_the_daemon_and_its_move_is_made_after_a_restart(daemon, hold, stop):
    ann, worker = thinking(daemon, hold)
    with watch(worker) as ended:
        daemon.stop(stop)
        assert select.select([ended], [], [], PATIENCE_S)[0]
    hold.unlink()
    daemon.start()
    assert daemon.connect("ANN", ann.key).until("G ").endswith("#1 BOT")
