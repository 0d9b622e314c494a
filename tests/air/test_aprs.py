"""Whole games by APRS message, through real Direwolf and real aprx."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.air.lab import open_lab
from tests.air.players import LabPlayer, kiss_daemon
from tests.aprs.peers import UNPACED, Handheld, Kiss, play_the_house
from tests.programs import need

pytestmark = pytest.mark.radio


def test_as_ui_frames_beside_a_connected_station(tmp_path):
    with (
        open_lab("N0AAA", "N0BBB") as lab,
        kiss_daemon(tmp_path, lab, "--aprs", *UNPACED),
        lab.agw("N0BBB", "N0CCC") as caller,
        socket.create_connection(("127.0.0.1", lab["N0BBB"].kiss_port)) as radio,
    ):
        connected = LabPlayer(caller)
        assert "BOT had" in play_the_house(Handheld(Kiss(radio.fileno()), retry_s=35))
        connected.do("WHO")
        assert "N0AAA-1>APZFOX,WIDE1-1::N0BBB-7  :ack1" in lab.log("N0BBB")


@pytest.mark.parametrize(
    ("game", "header"),
    [
        ("handheld_behind_the_gateway", ":}N0AAA-1>APZFOX,TCPIP,N0GW-10*::N0BBB-7  :"),
        ("station_behind_the_gateway", "N0AAA-1>APZFOX,WIDE1-1,qAR,N0GW-10::K1ABC-AB :"),
        ("station_on_the_map", "N 42 21.6100, W 071 03.5300"),  # by Direwolf's decoder
    ],
    ids=["handheld", "station", "position"],
)
def test_through_aprx(tmp_path, monkeypatch, game, header):
    monkeypatch.setenv("PATH", "/usr/sbin", prepend=os.pathsep)
    need("aprx"), need("decode_aprs", "direwolf"), need("ip", "iproute2")
    # aprx passes nothing to the radio until the monotonic clock shows an hour.
    private = [need("unshare", "util-linux"), "--map-root-user", "--net", "--time"]
    private += ["--monotonic=20000", "--pid", "--kill-child"]
    command = [*private, sys.executable, "-m", "tests.air.gateway", game, tmp_path]
    printed = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2])
    assert "BOT had" in printed and header in printed
