"""The daemon passes the shipped scripts."""

import pytest

from foxnet.conform import suite
from tests.harness import Daemon
from tests.protocol.scripts import play, trouble


@pytest.mark.long
def test_a_live_server_passes_whole_and_then_a_byte_at_a_time(tmp_path):
    with Daemon(tmp_path) as daemon:
        strangers = [daemon.connect(f"STRANGER{n}") for n in range(24)]
        for n, stranger in enumerate(strangers):
            stranger.do("NEW BOT" if n % 2 else f"NEW step={120 + n}")
            stranger.drain()

        for bytewise in (False, True):
            results = play(daemon, suite.select([]), bytewise)
            assert trouble(result for result in results if result.verdict == "FAIL") == {}
            # These are skipped, as they would meet a stranger's offer.
            assert set(trouble(results)) == {
                "messages-wants",
                "messages-wants-proof",
                "offers-join-oldest",
                "proof-bare-join",
            }

        assert {line.split()[0] for stranger in strangers for line in stranger.drain()} == {"CQ"}
        left = [line for page in (1, 2, 3) for line in listed(strangers[0], page)]
        rows = [line for line in left if not line.startswith("MORE")]
        assert ["STRANGER" in row for row in rows] == [True] * len(strangers), rows


def listed(player, page):
    player.do(f"LIST {page}")
    return player.drain()
