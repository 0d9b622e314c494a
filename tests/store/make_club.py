"""Makes the club of version 1.1: a database with something of every kind, and the clients' files.

    python -m tests.store.make_club PYTHON

PYTHON is an interpreter that has foxnet 1.1 installed, and that version alone writes the files.
They are kept as version_2_club.sql and version_2_club.json, and are never made again. This script
is the record of how each row came about; test_club.py lists who is who.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from pdn_aprs import Message

from foxnet.games.foxhound.numbers import Clue, fitting
from tests.air.node import FLAGS, node_player, node_port
from tests.air.players import QUICK
from tests.aprs.peers import STATION, UNPACED, Handheld, Kiss, Server
from tests.client.playing import environment
from tests.harness import PATIENCE_S, Daemon
from tests.store.fixture import HERE, execute
from tests.store.make_fixture import fill, told
from tests.store.test_club import survey
from tests.tnc.bench import PtyTnc

PASSWORD = "open sesame"
SLOW = "step=30d first=me"
DAYS_AGO = """
import os, time
from pathlib import Path
shift_s, now = 86400 * int(Path("days_ago").read_text()), time.time
time.time = lambda: now() - shift_s
from foxnet.cli import main
main()
"""
BOT = """
import os, sys
from foxnet.client import run_bot
def choose(state):
    if state.due == "G" and state.id != choose.__dict__.setdefault("first", state.id):
        os._exit(0)
    return state.moves[0]
run_bot(choose, "ROBOT", "FH BOT level=1", sys.argv[1], games=2)
"""


class Attentive(Handheld):
    """Acknowledges the alerts that wait before it asks, so that none is taken for the reply."""

    def ask(self, text):
        while alert := self.next(wait_s=0.3):
            if isinstance(alert, Message):
                self.write(f"ack{alert.message_id}")
        return super().ask(text)


class Club:
    """Reaches the daemon in every way, and notes each name's proof and each game's id."""

    def __init__(self, daemon, kiss, internet):
        self.daemon, self._kiss, self._internet = daemon, kiss, internet
        self.proofs, self.ids, self._handhelds = {}, {}, {}

    @contextmanager
    def tcp(self, name):
        player = self.daemon.connect(name, self.proofs.get(name, ""))
        self.proofs[name] = player.key
        yield player
        player.do("BYE")

    @contextmanager
    def station(self, call):
        with closing(node_player(self.daemon, call)) as player:
            yield player
            player.do("BYE")

    def radio(self, call):
        return self._handheld(self._kiss, call, f"{call}>APK004,WIDE1-1:")

    def internet(self, call):
        return self._handheld(self._internet, call, f"{call}>APDR16,TCPIP*,qAC,TEST:")

    def gated(self, call):
        return self._handheld(self._kiss, call, f"N0GW>APRX29:}}{call}>APDR16,TCPIP,N0GW*:")

    def _handheld(self, link, call, header):
        return self._handhelds.setdefault(header, Attentive(link, call, header=header))

    def offer(self, label, player, terms=SLOW):
        player.do("PARK")
        self.ids[label] = number = int(player.do(f"NEW {terms}").split()[1])
        return number

    def accept(self, number, *moves, name="RIVAL"):
        with self.tcp(name) as player:
            for line in (f"SIT {number}", *moves, "PARK"):
                player.do(line)

    def begin(self, label, player):
        """A game against RIVAL, in which the player is to make the first guess."""
        self.accept(number := self.offer(label, player), "S 21905 AUTO")
        player.do("S 24680 AUTO")
        return number

    def finish(self, label, player, wins):
        number = self.begin(label, player)
        player.do("G 21905" if wins else "G 12345")
        with self.tcp("RIVAL") as rival:
            rival.do(f"@{number} G {'12345' if wins else '24680'}")

    def begin_by_aprs(self, label, handheld):
        """The same, with a dealt secret."""
        with self.tcp("RIVAL") as rival:
            number = self.offer(label, rival, "step=30d first=them")
            handheld.ask("PARK")
            handheld.ask(f"JOIN {number}")
            rival.do("S 21905 AUTO")
            rival.do("PARK")
        handheld.ask("S")
        return number

    def tournament(self, label, player, terms):
        self.ids[label] = number = int(player.do(f"TOUR NEW {terms}").split()[1])
        return number


def solve_puzzle(player):
    lines = told(player, "PUZZLE")
    [solution] = fitting(Clue(*line.split()[1:]) for line in lines if line.startswith("CLUE"))
    assert player.do(f"PUZZLE {solution}") == "OK SOLVED"


def solve_puzzle_by_aprs(handheld):
    clues = re.findall(r"(\d{5})=([FH-]+|none)", handheld.ask("PUZZLE"))
    [solution] = fitting(Clue(guess, answer.replace("none", "-")) for guess, answer in clues)
    handheld.ask(f"PUZZLE {solution}")


def before_the_stations(club):
    """Names on TCP that spell a callsign. No station has used those yet."""
    for name in ("N1BOTH", "N1PASS"):
        with club.tcp(name) as player:
            if name == "N1PASS":
                player.do(f"PASS {PASSWORD}")
            club.finish(f"{name}/TCP won", player, wins=True)
            club.finish(f"{name}/TCP won again", player, wins=True)
            club.begin(f"{name}/TCP plays", player)
    with club.tcp("N4TCP") as player:
        club.finish("N4TCP/TCP won", player, wins=True)


def each_day(club, days_ago):
    for name in ("N1BOTH", "N1PASS"):
        with club.tcp(name) as player:
            solve_puzzle(player)
        if days_ago < 2:
            with club.station(name) as station:
                solve_puzzle(station)
    if days_ago < 2:
        solve_puzzle_by_aprs(club.radio("N3RF-7"))
        solve_puzzle_by_aprs(club.internet("N4NET-5"))


def stations(club):
    for name in ("N1BOTH", "N1PASS"):
        with club.tcp("RIVAL") as rival:  # until the station has a game, this reaches TCP
            rival.do(f"TELL {name} on TCP to {name}")
        with club.station(name) as station:
            club.finish(f"{name} lost", station, wins=False)
            club.begin(f"{name} plays", station)


def passed_seats(club):
    for name in ("N2OFFR", "N2LENT", "N2TOOK"):
        with club.tcp(name) as player:
            club.begin(f"{name} passed", player)
            player.do("AIR")
    with club.station("N2LENT"):
        pass
    with club.station("N2TOOK") as station:
        station.do("G 12345")


def handhelds(club):
    radio, internet = club.radio("N3RF-7"), club.internet("N4NET-5")
    for name, handheld, step in ("N3RF", radio, "20d"), ("N4NET", internet, "21d"):
        number = club.begin_by_aprs(f"{name} won", handheld)
        handheld.ask("21905")
        with club.tcp("RIVAL") as rival:
            rival.do(f"@{number} G 98765")
        club.begin_by_aprs(f"{name} plays", handheld)
        handheld.ask("PARK")
        handheld.ask(f"NEW FOXY step={step}")
        club.ids[f"{name} offers"] = club.ids[f"{name} plays"] + 1
    club.begin_by_aprs("N4GATE plays", club.gated("N4GATE-9"))
    club.begin_by_aprs("N4TCP plays", club.internet("N4TCP-5"))

    with club.station("N5OPEN") as station:
        club.begin("N5OPEN did not open", station)
        club.begin("N5OPEN opened", station)
        station.do("APRS")
    club.internet("N5OPEN-5").ask(f"#{club.ids['N5OPEN opened']} 12345")

    club.begin_by_aprs("N6MIX by radio", club.radio("N6MIX-7"))
    club.begin_by_aprs("N6MIX from the internet", club.internet("N6MIX-5"))

    with club.station("N7CONN"):
        pass
    club.internet("N7CONN-5").ask("WHO")

    club.begin_by_aprs("N8STOP plays", club.radio("N8STOP-7"))
    club.radio("N8STOP-7").ask("STOP")


def tournaments(club):
    with club.tcp("HOST") as host:
        league = club.tournament("league", host, "step=30d")
        host.do(f"TOUR JOIN {league}")
        with club.station("N0PAL") as station:
            station.do(f"TOUR JOIN {league}")
        with club.tcp("N2TOUR") as player:
            player.do(f"TOUR JOIN {league}")
            club.radio("N3RF-7").ask(f"TOUR JOIN {league}")
            club.internet("N4NET-5").ask(f"TOUR JOIN {league}")
            host.do(f"TOUR START {league}")
            player.do("SIT")
            club.ids["N2TOUR passed"] = int(player.until("GAME").split()[1])
            player.do("AIR")
        with club.station("N2TOUR") as station:
            station.do("S")

        closed = club.tournament("closed", host, "FOXY step=30d")
        for name in ("GUEST1", "GUEST2", "GUEST3"):
            with club.tcp(name) as guest:
                guest.do(f"TOUR JOIN {closed}")
        host.do(f"TOUR START {closed}")
        host.do(f"TOUR CLOSE {closed}")

        evening = club.tournament("evening", host, "step=50m")
        with club.tcp("GUEST1") as first, club.tcp("GUEST2") as second, club.tcp("GUEST3") as third:
            for guest in first, second, third:
                guest.do(f"TOUR JOIN {evening}")
            host.do(f"TOUR START {evening}")
            host.do(f"TOUR LOCK {evening}")

    reply = club.internet("N4NET-5").ask("TOUR NEW FOXY step=2d")
    club.ids["open"] = number = int(re.search(r"\d+", reply)[0])
    with club.tcp("N1BOTH") as player:
        player.do(f"TOUR JOIN {number}")
    club.internet("N4TCP-5").ask(f"TOUR JOIN {number}")


def letters(club):
    club.internet("N4NET-5").ask("TELL HOST from the internet")
    with club.station("N0PAL") as station:
        for name in ("N1BOTH", "N1PASS", "N3RF", "N4NET", "N4TCP", "HOST"):
            station.do(f"TELL {name} by radio to {name}")


def clients(club, python, home):
    """Returns the files that `foxnet play` and `run_bot` have stored."""
    options = {"cwd": home, "env": environment(home), "check": True, "timeout": PATIENCE_S}
    play = [python, "-m", "foxnet", "play", club.daemon.address]
    for label, lines in ("sealed", "SEAL 24680"), ("marked", "13579\nIN 12\nOUT 34"):
        with club.tcp("RIVAL") as rival:
            number = club.offer(f"PLAYER {label}", rival, "step=30d first=them")
            rival.do("PARK")
            typed = f"SIT {number}\n{lines}\n"
            subprocess.run([*play, "--name", "PLAYER"], input=typed.encode(), **options)
            rival.do(f"@{number} S 21905 AUTO")
    subprocess.run([python, "-c", BOT, club.daemon.address], **options)
    data = home / "foxnet"
    files = {str(path.relative_to(data)): path.read_text() for path in data.rglob("*.json")}
    for path, text in files.items():
        club.proofs["ROBOT" if path.startswith("bots") else "PLAYER"] = json.loads(text)["key"]
    return files


def make(python, folder):
    def sysop(*words):
        command = [python, "-m", "foxnet", *words, "--db", daemon.db]
        return subprocess.check_output(command, cwd=folder, text=True)

    def start(days_ago):
        (folder / "days_ago").write_text(str(days_ago))
        since = len(daemon.lines)
        daemon.start().wait_for("TNC .* is ready", since)
        internet.logins.get(timeout=PATIENCE_S)

    (tnc := PtyTnc(folder / "tty")).plug_in()
    with Server() as internet:
        flags = "--call", STATION, "--kiss", tnc.path, "--aprs", *internet.flags
        command = python, "-c", DAYS_AGO
        daemon = Daemon(folder, *flags, *FLAGS, *QUICK, *UNPACED, command=command, cwd=folder)
        club = Club(daemon, Kiss(tnc.fd), internet)
        try:
            start(days_ago=2)
            facts = fill(daemon, node_port(daemon))
            before_the_stations(club)
            each_day(club, 2)
            daemon.stop()
            start(days_ago=1)
            each_day(club, 1)
            daemon.stop()
            start(days_ago=0)
            each_day(club, 0)
            for part in (passed_seats, handhelds, tournaments, stations):
                part(club)
            files = clients(club, python, folder)
            letters(club)
            with club.tcp("FORGOT") as player:
                player.do(f"PASS {PASSWORD}")
        finally:
            daemon.stop()
    sysop("ban", "N9BAN", "2001:db8::/32")
    reset = sysop("reset-password", "FORGOT").split()[-1]
    del club.proofs["FORGOT"]
    with closing(sqlite3.connect(daemon.db)) as db:
        marks = [
            f"PRAGMA {mark} = {db.execute(f'PRAGMA {mark}').fetchone()[0]};"
            for mark in ("application_id", "user_version")
        ]
        dump = "\n".join([*db.iterdump(), *marks, ""])
    facts = {"games": facts["games"], "proofs": club.proofs, "ids": club.ids, "files": files}
    (copy := folder / "copy").mkdir()
    execute(copy / "foxnet.db", dump)
    with Daemon(copy, *FLAGS, command=(python, "-m", "foxnet"), cwd=copy) as opened:
        return dump, {**facts, "reset": reset, "port": daemon.port, "survey": survey(opened, facts)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        dump, facts = make(os.path.abspath(sys.argv[1]), Path(folder))  # noqa: PTH100
    (HERE / "version_2_club.sql").write_text(dump)
    (HERE / "version_2_club.json").write_text(json.dumps(facts, indent=1) + "\n")
