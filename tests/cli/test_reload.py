"""SIGHUP reads the settings again."""

import re
import signal

import pytest

from foxnet.cli.config import KEYS
from tests.air.players import QUICK, STATION, PtyPlayer
from tests.harness import Daemon, Player
from tests.protocol.spec import ROOT
from tests.store.fixture import foxnet
from tests.tnc.bench import PtyTnc


@pytest.fixture
def settings(tmp_path):
    (path := tmp_path / "foxnet.toml").write_text('motd = "Old news"\n')
    return path


def reload(daemon, settings, text):
    """What it logs of that."""
    since = len(daemon.lines)
    settings.unlink() if text is None else settings.write_text(text)
    daemon.process.send_signal(signal.SIGHUP)
    daemon.wait_for("reloaded", since)
    foxnet("wall", "done", "--db", daemon.db)
    daemon.wait_for("says: done", since)
    return [line[20:] for line in daemon.lines[since:] if re.search("reloaded|restart", line)]


def motd(daemon):
    player = daemon.connect()
    player.drain()
    return player.heard[1]


def test_what_can_change_does_and_the_rest_is_named(tmp_path, settings):
    with Daemon(tmp_path, "--config", settings, "--limits-per-player", "2") as daemon:
        alice = daemon.connect("ALICE")
        alice.do("NEW BOT")
        new = (
            'motd = "New news"\nseals = false\ncall = "N0NEW"\nkiss.device = "/dev/none"\n'
            "house = {workers = 1, think_s = 0.5}\nlimits = {connections = 2, per_player = 1}"
        )
        waiting = "a restart is needed for: call, kiss (add KISS /dev/none), house.workers"
        assert reload(daemon, settings, new) == [
            "settings reloaded: motd, seals, house.think_s, limits.connections changed",
            waiting,
        ]
        assert alice.ask(f"S SEAL {'0' * 32}") == "E RULE"
        alice.do("PARK")
        alice.do("NEW BOT")  # the flag still goes over the file
        assert motd(daemon) == "; New news"
        late = daemon.connect()
        assert (late.heard[0].split()[2], late.read()) == ("-", "E LIMIT")
        assert f"note  {waiting}\nOtherwise all" in foxnet("status", "--db", daemon.db).stdout

        assert reload(daemon, settings, new) == ["settings reloaded: nothing changed", waiting]
        assert len(reload(daemon, settings, "")) == 1
        assert "note" not in foxnet("status", "--db", daemon.db).stdout.split()
        alice.do(f"S SEAL {'0' * 32}")


def test_a_bad_file_changes_nothing(tmp_path, settings):
    with Daemon(tmp_path, "--config", settings) as daemon:
        for text, cause in [
            ("seals = maybe", "line 2"),
            ("limits.games = 0", "games under [limits]"),
            ("seal = true", "Did you mean seals?"),
            ('kiss.device = "/dev/none"', "set call"),
            (None, "it is gone"),
        ]:
            [line] = reload(daemon, settings, text and f'motd = "New news"\n{text}')
            assert line.startswith("the settings were not reloaded: ") and cause in line
            assert motd(daemon) == "; Old news"


def test_radios_and_the_node_take_new_settings_and_keep_their_callers(tmp_path, settings):
    tnc = PtyTnc(tmp_path / "tty")
    tnc.plug_in()
    flags = "--config", settings, "--call", STATION, "--kiss", tnc.path, "--node", "127.0.0.1:0"
    with Daemon(tmp_path, *flags, *QUICK) as daemon:
        daemon.wait_for("is ready")
        station, alice = PtyPlayer(tnc).connect().greeted(), daemon.connect("ALICE")
        new = (
            'chat_to_air = true\nseparate_ssids = ["W1CLB"]\nnode.on_air = false\n'
            "kiss = {beacon_s = 600, paclen = 20, baud = 1200}"
        )
        assert reload(daemon, settings, new)[1] == "a restart is needed for: kiss.baud"
        while (frame := station.next_frame()).destination != "BEACON":
            pass
        assert frame.info == b"Fox and Hound, Foxy:"
        alice.do("TELL N0BBB hello")
        station.until("TOLD ALICE hello")
        PtyPlayer(tnc, "W1CLB-2").connect().until("HI W1CLB2")
        by_node = Player(int(daemon.wait_for(r"a node may connect to .*:(\d+)")[1]))
        by_node.send("W1CLB-3")
        by_node.until("HI W1CLB3")
        by_node.close()
        tnc.unplug()


def test_the_manual_lists_the_keys_that_change():
    table = (ROOT / "docs/running.md").read_text().partition("| Changes |")[2].split("\n\n")[0]
    live = {key for key, field in KEYS.items() if field.metadata["live"]}
    assert set(re.findall(r"`([\w.]+)`", table)) == live
