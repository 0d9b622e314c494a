"""A whole evening on a real daemon: six players on mixed links, and a crash in the middle."""

import re
import signal
from collections import Counter

from tests.air.node import FLAGS, node_player
from tests.harness import PATIENCE_S
from tests.web.station import WebDaemon

# Each beats those after it. FAY comes late, and EVE leaves early.
NAMES = ("FAY", "N1CALL", "BOB", "N2CALL", "CAT", "EVE")
SECRETS = dict(zip(NAMES, ("01234", "12345", "23456", "34567", "45678", "56789"), strict=True))


class WebPlayer:
    def __init__(self, socket, name, key=""):
        self._socket, self.heard = socket, []
        self.do(f"I {name} {key}")
        self.key = key or re.search(r"key=(\w+)", " ".join(self.heard))[1]

    def do(self, line):
        self._socket.send(line)
        while True:
            self.heard += (lines := self._socket.recv(PATIENCE_S).split("\n"))
            if statuses := [each for each in lines if re.match(r"OK|E ", each)]:
                assert statuses[0].startswith("OK"), (line, statuses)
                return

    def drain(self):
        self.do("PING")


def called(players):
    """A game that has been called, and has not ended."""
    for player in players.values():
        player.drain()
    heard = "\n".join(line for player in players.values() for line in player.heard)
    games = re.findall(r"(?m)^@\d+ GAME (\d+) FH (\w+) (\w+)", heard)
    for number, first, second in games:
        before = len(players[first].heard) if first in players else None
        if before is not None and second in players:
            players[first].do("GAMES")
            players[first].drain()
            if any(line.startswith(f"MINE {number} ") for line in players[first].heard[before:]):
                return number, first, second
    return None


def play(players, number, first, second):
    for name in (first, second):
        players[name].do(f"SIT {number}")
    for name in (first, second):
        players[name].do(f"S {SECRETS[name]} AUTO")
    for name, other in ((first, second), (second, first)):
        wins = NAMES.index(name) < NAMES.index(other)
        players[name].do(f"G {SECRETS[other] if wins else '98765'}")
    return first


def test_an_evening(tmp_path):
    def arrive(socket, keys):
        on_air = {name: node_player(daemon, name) for name in ("N1CALL", "N2CALL")}
        on_telnet = {name: daemon.connect(name, keys[name]) for name in keys if name != "CAT"}
        return {**on_air, **on_telnet, "CAT": WebPlayer(socket, "CAT", keys["CAT"])}

    with WebDaemon(tmp_path, *FLAGS) as daemon:
        with daemon.socket() as socket:
            players = arrive(socket, dict.fromkeys(("BOB", "CAT", "EVE"), ""))
            players["N1CALL"].do("TOUR NEW step=60")
            for player in players.values():
                player.do("TOUR JOIN 1")
            players["N1CALL"].do("TOUR START 1")
            firsts = [play(players, *called(players)) for _ in range(3)]
            players["FAY"] = daemon.connect("FAY")
            players["FAY"].do("TOUR JOIN 1")
            firsts += [play(players, *called(players)) for _ in range(2)]
            players.pop("EVE").do("TOUR LEAVE 1")
            waiting = called(players)
            keys = {name: players[name].key for name in ("BOB", "CAT", "FAY")}
            earlier = [line for player in players.values() for line in player.heard]
            daemon.restart(signal.SIGKILL)

        with daemon.socket() as socket:
            players = arrive(socket, keys)
            players["BOB"].heard += earlier
            assert waiting and "under way" in daemon.get("/tour/1").text
            while game := called(players):
                firsts.append(play(players, *game))

        table = [
            f"STAND {n + 1} {name} points={10 - 2 * n} played=5" for n, name in enumerate(NAMES)
        ]
        for player in players.values():
            assert table[0] in player.heard
        assert [line for line in players["FAY"].heard if line.startswith("STAND")] == table
        assert max(Counter(firsts).values()) <= 3
        assert "FAY wins 12 of 15 games played, and 3 forfeited." in daemon.get("/tour/1").text
