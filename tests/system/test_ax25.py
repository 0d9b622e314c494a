"""`foxnet attach` on the kernel's AX.25, with the manual's lines for ax25d and URONode."""

from pathlib import Path

import pytest

from tests.air.players import whole_game
from tests.system.guest import GuestPlayer
from tests.system.station import manual

pytestmark = pytest.mark.system

# 255 is the paclen in Debian's sample file.
AXPORTS = """\
radio N0CALL-1 1200 255 2 the station
home N1CALL-1 1200 255 2 the caller
"""
URONODE = """
[N0CALL-2 VIA radio]
default * * * * * * - root /usr/sbin/uronode uronode
"""
PAGES = ("? COMMANDS", "? TERMS", "? RULES", "PING whole")


@pytest.fixture(scope="module", autouse=True)
def radios(station):
    station.set(manual("docs/nodes.md", "toml", "node.address"))
    station.type("sudo systemctl restart foxnet")
    station.wait_until("socat -u /dev/null TCP:127.0.0.1:7373")
    station.run("cat >/etc/ax25/axports", AXPORTS.encode())
    ax25d = manual("docs/nodes.md", "conf", "VIA radio") + URONODE
    station.run("cat >/etc/ax25/ax25d.conf", ax25d.encode())
    station.run("cat >>/etc/ax25/uronode.conf", manual("docs/nodes.md", "conf", "ExtCmd").encode())
    station.run("cat >/srv/channel.py", Path(__file__).with_name("channel.py").read_bytes())
    one, other = station.start("python3 /srv/channel.py").readline().decode().split()
    # With its checksum left on auto, mkiss spends the first frames on finding it out.
    station.run(
        f"""
        modprobe -a ax25 mkiss
        kissattach {one} radio >/dev/null; kissparms -p radio -c 1
        kissattach {other} home >/dev/null; kissparms -p home -c 1
        ax25d >/dev/null 2>&1
        """
    )
    station.wait_until("[ $(grep -c N0CALL /proc/net/ax25) = 2 ]")


def axcall(station, call, to="N0CALL-5"):
    return GuestPlayer(station, f"axcall -r -R -S -s {call} home {to}")


def greeted(caller):
    caller.until("FOXNET 1")
    caller.expect("HI")
    return caller


def test_a_whole_game_through_ax25d(station):
    caller = greeted(axcall(station, "N1AAA-7"))
    assert whole_game(caller, station.connect("ALICE")).startswith("END N1AAA SOLVED")
    caller.do("BYE")
    assert caller.read() is None


def test_pages_longer_than_the_paclen_arrive(station):
    caller = greeted(axcall(station, "N1BBB"))
    caller.do("? COMMANDS")
    caller.do("NEW FOXY BOT")
    caller.until("GO")
    caller.do("RESIGN")
    caller.do("BYE")
    assert sum(map(len, caller.heard)) > 2 * 255


def test_all_the_text_arrives_before_the_disconnect(station):
    caller = greeted(axcall(station, "N1CCC"))
    caller.send("\n".join([*PAGES, "BYE"]))
    caller.until("OK whole")
    caller.expect("OK")
    assert caller.read() is None
    station.wait_until("! pgrep -u nobody >/dev/null")


def test_a_caller_who_hangs_up_leaves_no_process_and_no_error(station):
    caller = greeted(axcall(station, "N1DDD"))
    caller.send("\n".join([*PAGES, "BYE"]))
    caller.expect("OK")
    caller.close()
    station.wait_until("! pgrep -u nobody >/dev/null")
    assert "attach N1DDD" not in station.run("journalctl --sync; journalctl -t foxnet")


def test_a_whole_game_through_uronode(station):
    caller = axcall(station, "N1EEE", "N0CALL-2")
    caller.expect("")
    caller.send("FOX")
    while "FOXNET 1" not in caller.expect(""):  # it follows the node's prompt
        pass
    caller.expect("HI")
    assert whole_game(caller, station.connect("BOB")).startswith("END N1EEE SOLVED")
    caller.do("? COMMANDS")
    caller.do("BYE")
    caller.close()


def test_without_a_daemon_the_caller_is_told_and_the_journal_says_why(station):
    station.type("sudo systemctl stop foxnet")
    try:
        axcall(station, "N1FFF").until("E BUSY")
        station.wait_until("journalctl -t foxnet | grep -q 'attach N1FFF: can.t reach'")
    finally:
        station.type("sudo systemctl start foxnet")
