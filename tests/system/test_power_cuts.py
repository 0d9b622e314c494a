"""The guest loses power while games are in play, and starts again by itself."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from tests.server.test_crash import Witness
from tests.system.guest import PATIENCE_S

pytestmark = pytest.mark.system

CUTS = 3
PLAYERS = 4


def test_no_acknowledged_move_is_lost(station):
    station.set("limits.lines_per_s = 100000")
    station.type("sudo systemctl restart foxnet")
    dice = Random(5)
    witnesses = [Witness(station, f"P{n}", f"P{n ^ 1}") for n in range(PLAYERS)]
    with ThreadPoolExecutor(PLAYERS) as pool:
        for cut in range(CUTS):
            before = sum(witness.acknowledged for witness in witnesses)
            under_way = threading.Event()
            links = [station.connect(each.name, each.key, terse=True) for each in witnesses]
            playing = pool.map(Witness.play, witnesses, links, [under_way] * PLAYERS)
            assert under_way.wait(PATIENCE_S)
            time.sleep(dice.uniform(2, 4))  # the moment is meant to be random
            station.run(f"echo unsynced >/srv/control-{cut}")
            station.cut_power()
            list(playing)
            assert sum(witness.acknowledged for witness in witnesses) > before

            station.boot()
            station.run(f"test ! -s /srv/control-{cut}")  # so the cut did lose what it could
            station.wait_until("socat -u /dev/null TCP:127.0.0.1:7373")
            with closing(station.connect(f"AUDITOR{cut}")) as auditor:
                for witness in witnesses:
                    witness.check(auditor)
    assert "All is well" in station.type("foxnet status")
    assert "set_aside" not in station.type("foxnet games --json --limit 0")
    moves = sum(witness.acknowledged for witness in witnesses)
    print(f"{CUTS} power cuts, {moves} acknowledged moves, none lost")
