import subprocess
import sys

import pytest

from tests.harness import PATIENCE_S, Daemon
from tests.protocol.spec import ROOT

pytestmark = pytest.mark.usefixtures("own_home")


def bot(daemon, *arguments):
    command = [sys.executable, ROOT / "examples/bot.py", "127.0.0.1", str(daemon.port), *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def last_words(process):
    lines = process.communicate(timeout=PATIENCE_S)[0].splitlines()
    return process.returncode, lines[-1]


def test_the_bot_plays_its_twin_and_the_house_to_the_end(tmp_path):
    with Daemon(tmp_path) as daemon:
        bots = [bot(daemon, "ONE"), bot(daemon, "TWO"), bot(daemon, "THREE", "BOT", "level=1")]
        one, two, three = map(last_words, bots)
    assert one == two
    for status, end in (one, three):
        assert (status, end.split()[0], end.split()[2]) == (0, "END", "SOLVED")


def test_the_bot_stops_when_it_is_refused(tmp_path):
    with Daemon(tmp_path) as daemon:
        assert last_words(bot(daemon, "ONE", "step=soon")) == (1, "The server refused that.")


def test_the_bot_keeps_its_rated_name_and_says_when_its_key_is_lost(tmp_path):
    with Daemon(tmp_path) as daemon:
        for game_id in (1, 2):
            bots = [bot(daemon, "ONE"), bot(daemon, "TWO")]
            assert [last_words(each)[0] for each in bots] == [0, 0]
            daemon.wait_for(rf"game {game_id} FH \w+ \w+ starts")
        next(tmp_path.glob(".foxnet-ONE@*.key")).unlink()
        status, words = last_words(bot(daemon, "ONE"))
    assert status == 1 and words.startswith("ONE is taken, and its key is not in")
