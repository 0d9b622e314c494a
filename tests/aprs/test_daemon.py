"""The daemon on a pty and on a stand-in for APRS-IS. That nothing is sent shows in what is next."""

import json
import signal
import sys

import pytest
from pdn_aprs import Ack

from tests.air.players import QUICK, PtyPlayer
from tests.aprs.peers import PASSCODE, STATION, UNPACED, Handheld, Kiss, Server, play_the_house
from tests.harness import PATIENCE_S, Daemon
from tests.server.scenes import planted
from tests.store.fixture import foxnet
from tests.tnc.bench import PtyTnc

GATED = "N0GW>APRX29,WIDE1-1:}K1ABC-AB>APDR16,TCPIP,N0GW*:"


@pytest.fixture
def tnc(tmp_path):
    (tnc := PtyTnc(tmp_path / "tty")).plug_in()
    yield tnc
    tnc.unplug()


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def daemon(tmp_path, tnc, server):
    radio = ("--kiss", tnc.path, "--kiss-alias=FOX", "--aprs", *QUICK)
    internet = (*server.flags, "--aprs-is-alias=FOXAAA")
    with Daemon(tmp_path, "--call", STATION, *radio, *internet, *UNPACED) as daemon:
        daemon.wait_for("TNC .* is ready")
        assert server.logins.get(timeout=PATIENCE_S).split() == [
            *("user", STATION, "pass", PASSCODE, "vers", "foxnet"),
            *(foxnet("--version").stdout.split()[1], "filter", "g/N0AAA-1/FOXAAA/FOXAAA-0"),
        ]
        yield daemon
        tnc.unplug()
    assert PASSCODE not in daemon.log.replace(daemon.address, "") and "fault" not in daemon.log


def online(server, call="N0CCC-5", **options):
    return Handheld(server, call, header=f"{call}>APDR16,TCPIP*,qAC,TEST:", **options)


def headers(handheld):
    return {str(packet).partition(":")[0] for packet in handheld.heard}


def test_each_way_answers_its_own_senders(daemon, tnc, server):
    air = Kiss(tnc.fd)
    assert "BOT had" in play_the_house(direct := Handheld(air))
    assert headers(direct) == {"N0AAA-1>APZFOX,WIDE1-1"}
    assert [type(packet.data) is Ack for packet in direct.heard[:4]] == [True, False] * 2
    for handheld, header in [
        (Handheld(air, "N0DDD", "FOX"), "FOX>APZFOX,WIDE1-1"),
        (Handheld(air, "K1ABC-AB", header=GATED), "N0AAA-1>APZFOX,WIDE1-1"),
        (online(server), "N0AAA-1>APZFOX,TCPIP*"),
        (online(server, "N0EEE", to="FOXAAA"), "FOXAAA>APZFOX,TCPIP*"),
    ]:
        assert "Guess" in handheld.ask("NEW BOT")
        assert headers(handheld) == {header}
    ports = json.loads(foxnet("status", "--json", "--db", daemon.db).stdout)["ports"]
    assert ("APRS-IS", "up") in [(port["kind"], port["state"]) for port in ports]


def test_what_gets_no_answer(daemon, tnc, server):
    air = Kiss(tnc.fd)
    handheld = Handheld(air)
    for text in ("ack1", "rej2}AB", "AA:I am away{3", "?APRSP", "PARM.Volts"):
        handheld.write(text)
    handheld.transmit(":BLN1     :NEW BOT{4")
    handheld.transmit(":N0AAA-2  :NEW BOT{5")
    for sender in ("BLN1", "FOXAAA", STATION):
        air.send(f"N0GW>APRX29:}}{sender}>APRS,TCPIP,N0GW*::{STATION:9}:NEW BOT{{6")
    handheld.write("NEW BOT{AB}")
    assert air.read(PATIENCE_S).data == Ack("N0BBB-7", "AB", "")
    assert "Guess" in handheld.take()

    online(server, "N0BBB-7").write("NEW BOT{AB}XY")  # a copy
    assert server.read(PATIENCE_S).data == Ack("N0BBB-7", "AB", "XY")
    server.send("\xff\0" * 200)
    online(server).write("NEW BOT " + "x" * 600 + "{1")
    online(server, "N0DDD").write("?APRSM")
    assert server.read(PATIENCE_S).data.addressee == "N0DDD"


def test_a_copy_after_a_crash_is_acknowledged_and_not_played_again(daemon, tnc):
    handheld = Handheld(Kiss(tnc.fd))
    handheld.ask("NEW BOT level=1")
    handheld.write("01234{9")
    assert handheld.next() == Ack("N0BBB-7", "9")
    since = len(daemon.lines)
    daemon.restart(signal.SIGKILL).wait_for("TNC .* is ready", since)
    tnc.unread()
    handheld = Handheld(Kiss(tnc.fd))
    handheld.write("01234{9")
    assert handheld.next() == Ack("N0BBB-7", "9")
    handheld.take()
    assert handheld.ask("SHOW").count("01234") == 1


def test_only_the_radio_reaches_a_game_from_connected_mode(daemon, tnc, server):
    caller = PtyPlayer(tnc, "K1ABC-1").connect().greeted()
    caller.do("NEW BOT")
    caller.do("S")
    caller.until("GO G")
    online(server, "K1ABC-5").ask("RESIGN")
    Handheld(Kiss(tnc.fd), "K1ABC-AB", header=GATED).ask("RESIGN")
    caller.do("SHOW")
    caller.drain()
    assert not any(line.startswith("END") for line in caller.heard)
    Handheld(Kiss(tnc.fd), "K1ABC-7").write("RESIGN{1")
    assert caller.until("END").startswith("END BOT RESIGN")


def test_news_waits_for_the_server_and_for_the_station(daemon, server):
    handheld, alice = online(server, to="FOXAAA"), daemon.connect("ALICE")
    handheld.ask("NEW")
    server.drop_clients()
    daemon.wait_for("closed the connection")
    alice.do("JOIN 1")
    alice.do("S")
    server.logins.get(timeout=PATIENCE_S)
    first = handheld.next()
    assert "ALICE" in first.text
    server.send("# keep-alive")
    assert server.comments.get(timeout=PATIENCE_S) == "#filter g/N0AAA-1/FOXAAA/FOXAAA-0 b/N0CCC-5"

    daemon.restart()
    server.logins.get(timeout=PATIENCE_S)
    handheld.transmit(">On the air")
    again = handheld.next()
    assert "ALICE" in again.text and again.message_id != first.message_id

    handheld.transmit(">Still on the air")
    handheld.write(f"ack{again.message_id}")
    online(server, "N0DDD").ask("?")
    handheld.transmit(">And again")
    online(server, "N0DDD").write("LIST{7")
    assert server.read(PATIENCE_S).data == Ack("N0DDD", "7")


# A hint takes until the test sends SIGUSR1.
SLOW_HINT = """
import asyncio, logging, signal
from foxnet.server.pool import WorkerPool
think = WorkerPool._think
async def slowly(self, request, wanted):
    if "Hint" in type(request).__name__:
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, (go := asyncio.Event()).set)
        logging.getLogger("foxnet").info("thinking")
        await go.wait()
    return await think(self, request, wanted)
WorkerPool._think = slowly
"""


def test_news_that_comes_while_an_answer_is_made_does_not_take_its_place(tmp_path, server):
    flags = ("--call", STATION, *server.flags, *UNPACED)
    with Daemon(tmp_path, *flags, command=planted(SLOW_HINT)) as daemon:
        server.logins.get(timeout=PATIENCE_S)
        phone = online(server)
        assert "Guess" in phone.ask("NEW BOT")
        phone.write("HINT")
        daemon.wait_for("thinking")
        daemon.connect("BOB").do("SLOW N0CCC")
        assert "BOB" in phone.take()
        daemon.process.send_signal(signal.SIGUSR1)
        assert phone.take().startswith("Try ")


def test_nothing_is_imported_or_answered_while_it_is_off(tmp_path, tnc):
    code = "import sys, foxnet.cli as c\ntry: c.main()\nfinally: print(*sorted(sys.modules))"
    command = (sys.executable, "-c", code)
    with Daemon(tmp_path, "--call", STATION, "--kiss", tnc.path, *QUICK, command=command) as daemon:
        daemon.wait_for("is ready")
        Handheld(Kiss(tnc.fd)).write("NEW BOT{1")
        caller = PtyPlayer(tnc).connect()
        assert [caller.next_frame().kind.name for _ in range(2)] == ["UA", "I"]
        tnc.unplug()
    modules = daemon.lines[-1].split()
    assert "foxnet.tnc.station" in modules
    assert not [
        name for name in modules if name.startswith(("foxnet.aprs", "foxnet.server.links.aprs"))
    ]
