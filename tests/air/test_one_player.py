"""One person plays one game on every kind of link, through real Direwolf and a real browser."""

import re
import socket

import pytest

from tests.air.lab import open_lab
from tests.air.players import LabPlayer, kiss_daemon
from tests.aprs.peers import UNPACED, Handheld, Kiss
from tests.web import drivers
from tests.web.browser import ENTER, PHONE, Browser
from tests.web.players import log, move, sign_in

pytestmark = [pytest.mark.radio, pytest.mark.browser]


def test_telnet_then_connected_mode_then_aprs_then_a_browser(tmp_path):
    with (
        open_lab("N0AAA", "N0BBB") as lab,
        kiss_daemon(tmp_path, lab, "--web", "127.0.0.1:0", "--aprs", *UNPACED) as daemon,
    ):
        bob, telnet = daemon.connect("bob"), daemon.connect("n0bbb")
        telnet.do("NEW BOB step=3d")
        bob.do("JOIN")
        move(telnet, "S 24680 AUTO")
        move(bob, "S 21905 AUTO")
        move(telnet, "G 12345")
        move(bob, "G 13579")
        code = re.search(r"\d{6}", telnet.do("AIR"))[0]

        with lab.agw("N0BBB", "N0BBB") as caller:
            connected = LabPlayer(caller)
            connected.do(f"AIR {code}")
            assert telnet.until("CLOSING").startswith("CLOSING REPLACED")
            move(connected, "G 21678")
            move(bob, "G 13578")
            connected.until("GO G")
            connected.do("BYE")
            bob.until("AWAY")

        with socket.create_connection(("127.0.0.1", lab["N0BBB"].kiss_port)) as radio:
            handheld = Handheld(Kiss(radio.fileno()), retry_s=35)
            assert "21903 FFFF" in handheld.ask("21903")
        move(bob, "G 13576")

        url = daemon.wait_for(r"page is at (\S+)")[1]
        with drivers.chromium() as send, Browser(send).visiting(url, PHONE) as page:
            sign_in(page, "n0bbb", telnet.key)
            page.tap("Your game")
            page.see("Your guess")
            page.press("21905" + ENTER)
            move(bob, "G 13572")
            page.see("You win")

        assert bob.until("END").startswith("END N0BBB SOLVED")
        guesses = [line.split()[1] for line in log(bob) if re.match("G .* N0BBB", line)]
        assert guesses == ["12345", "21678", "21903", "21905"]
        bob.do("TOP")
        ladder = [line.split()[3] for line in bob.drain() if line.startswith("RANK")]
        assert ladder == ["N0BBB", "BOB"]
        assert "24680" not in lab.log("N0BBB")  # the secret that was typed on telnet
