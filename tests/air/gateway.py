"""Games through aprx: `python -m tests.air.gateway GAME FOLDER`, where there is only loopback."""

import select
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.air.players import QUICK
from tests.aprs.peers import PASSCODE, STATION, UNPACED, Handheld, Kiss, Server, play_the_house
from tests.harness import PATIENCE_S, Daemon

# The rate limits are lifted, since these players type faster than any person.
CONFIGURATION = """\
mycall N0GW-10
<aprsis>
passcode {passcode}
server 127.0.0.1 {server}
</aprsis>
<logging>
pidfile {folder}/aprx.pid
rflog {folder}/aprx.log
erlangfile {folder}/aprx.state
</logging>
<interface>
tcp-device 127.0.0.1 {modem} KISS
tx-ok true
</interface>
<digipeater>
transmitter $mycall
ratelimit 6000 6000
srcratelimit 6000 6000
<source>
source APRSIS
relay-type third-party
ratelimit 6000 6000
</source>
</digipeater>
"""


@contextmanager
def gateway(folder):
    """aprx between a stand-in server and a KISS line. Yields those two."""
    folder.mkdir()
    with ExitStack() as stack:
        server = stack.enter_context(Server())
        modem = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        ports = {"server": server.port, "modem": modem.getsockname()[1]}
        text = CONFIGURATION.format(folder=folder, passcode=PASSCODE, **ports)
        (folder / "aprx.conf").write_text(text)
        aprx = stack.enter_context(subprocess.Popen(["aprx", "-i", "-f", folder / "aprx.conf"]))
        stack.callback(aprx.terminate)
        modem.settimeout(PATIENCE_S)
        line = stack.enter_context(modem.accept()[0])
        server.logins.get(timeout=PATIENCE_S)
        yield server, line


def handheld_behind_the_gateway(folder):
    with (
        gateway(folder) as (server, line),
        Daemon(folder, "--call", STATION, *server.flags, *UNPACED),
    ):
        server.logins.get(timeout=PATIENCE_S)
        handheld = Handheld(Kiss(line.fileno()))
        print(play_the_house(handheld), *handheld.heard[-2:], sep="\n")


def station_behind_the_gateway(folder):
    """aprx passes nothing on until it has heard a message or a position from the station."""
    with gateway(folder) as (server, line), socket.create_server(("127.0.0.1", 0)) as modem:
        threading.Thread(target=join, args=[line, modem], daemon=True).start()
        radio = ("--kiss", f"127.0.0.1:{modem.getsockname()[1]}", *QUICK)
        with Daemon(folder, "--call", STATION, *radio, "--aprs", *UNPACED):
            assert server.read(PATIENCE_S).source == STATION
            phone = Handheld(server, "K1ABC-AB", header="K1ABC-AB>APDR16,TCPIP*,qAC,TEST:")
            print(play_the_house(phone), *phone.heard[-2:], sep="\n")


def station_on_the_map(folder):
    """Nobody nearby has written to the station. Its position alone opens the gateway."""
    with gateway(folder) as (server, line), socket.create_server(("127.0.0.1", 0)) as modem:
        threading.Thread(target=join, args=[line, modem, False], daemon=True).start()
        radio = ("--kiss", f"127.0.0.1:{modem.getsockname()[1]}", *QUICK, "--aprs", *UNPACED)
        with Daemon(folder, "--call", STATION, *radio, "--position", "42.3601, -71.0589"):
            report = str(server.read(PATIENCE_S))
            subprocess.run(["decode_aprs"], input=report, text=True, check=True)
            phone = Handheld(server, "K1ABC-AB", header="K1ABC-AB>APDR16,TCPIP*,qAC,TEST:")
            print(play_the_house(phone))


def join(line, modem, has_neighbour=True):
    """Two TNCs that hear each other. A nearby handheld may write first."""
    with modem.accept()[0] as ours:
        if has_neighbour:
            Handheld(Kiss(ours.fileno())).write("hello{1")
        other = {line: ours, ours: line}
        while data := (end := select.select(other, [], [])[0][0]).recv(4096):
            other[end].sendall(data)


if __name__ == "__main__":
    assert socket.if_nameindex() == [(1, "lo")], "aprx must not be able to reach a real server"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    globals()[sys.argv[1]](Path(sys.argv[2]) / "gateway")
