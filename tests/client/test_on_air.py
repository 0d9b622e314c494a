"""One game through two real TNCs and a digipeater."""

import pytest

from tests.air.lab import Station, kiss_timing, open_lab
from tests.client.playing import Piped
from tests.harness import Daemon

pytestmark = pytest.mark.radio


def test_a_sealed_game_keeps_the_secret_off_the_channel_until_it_is_revealed(tmp_path):
    with open_lab("N0AAA", "N0BBB", Station("N0DIG", digipeat=True)) as lab:
        lab.separate("N0AAA", "N0BBB")
        timing = kiss_timing(lab).items()
        theirs = [f"--kiss-{key.replace('_', '-')}={value}" for key, value in timing]
        mine = ["--kiss", lab["N0BBB"].pty, "--call", "n0bbb-7", "--via", "n0dig"]
        mine += [f"--tnc={key}={value}" for key, value in timing]
        with (
            Daemon(tmp_path, "--call", "N0AAA-1", "--kiss", lab["N0AAA"].pty, *theirs) as daemon,
            Piped(tmp_path, "n0aaa-1", *mine) as player,
        ):
            bob = daemon.connect("bob")
            bob.do("NEW first=them")
            player.type("join", "24680 auto", "21905")
            bob.socket.settimeout(None)  # the test's own time limit is enough
            bob.until("SECRET N0BBB SEAL")
            bob.do("S 21905 AUTO")
            bob.until("GO G")
            bob.do("G 67890")
            assert bob.until("R ") == "R FHH #1 N0BBB"
            assert bob.until("END") == "END N0BBB SOLVED N0BBB=24680 BOB=21905"
            player.until("You win!")
            player.process.stdin.close()
            assert player.process.wait() == 0
        before, revealed, _ = lab.log("N0DIG").partition("REVEAL 24680")
    assert revealed and "S SEAL" in before and "24680" not in before
