"""Many players in one process, light enough not to be the bottleneck. Linux only."""

import heapq
import resource
import select
import socket
import tempfile
import time
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random

from foxnet.games.foxhound.numbers import deal, score

ROUNDS = 8  # an experienced player's game
MOVES = 2 + 4 * ROUNDS


class Crowd:
    """Each link has a player, whose `hear(data)` gets whole lines."""

    def __init__(self, port):
        self.port = port
        self.moves = 0  # that the server has accepted
        self.games = 0
        self.reply_times_s = []
        self._poll = select.epoll()
        self._players = {}
        self._later = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for player in self._players.values():
            player.link.close()
        self._poll.close()

    def connect(self, player, hello, until):
        return self.connect_all([player], [hello], until)[0]

    def connect_all(self, players, hellos, until):
        for player, hello in zip(players, hellos, strict=True):
            player.link = link = socket.create_connection(("127.0.0.1", self.port))
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            link.sendall(hello)
        for player in players:
            heard = b""
            while until not in heard or not heard.endswith(b"\n"):
                heard += player.link.recv(4096) or fail(heard)
            player.crowd, player.unfinished = self, b""
            self._players[player.link.fileno()] = player
            self._poll.register(player.link, select.EPOLLIN)
        return players

    def at(self, when_s, action):
        heapq.heappush(self._later, (when_s, id(action), action))

    def run(self, done):
        while not done():
            while self._later and self._later[0][0] <= time.perf_counter():
                heapq.heappop(self._later)[2]()
            wait_s = max(0, self._later[0][0] - time.perf_counter()) if self._later else 1
            for fd, _ in self._poll.poll(min(wait_s, 0.1)):
                player = self._players[fd]
                data = player.unfinished + (player.link.recv(65536) or fail("closed"))
                whole, _, player.unfinished = data.rpartition(b"\n")
                player.hear(whole)

    def run_for(self, seconds):
        end_s = time.perf_counter() + seconds
        self.run(lambda: time.perf_counter() > end_s)


def fail(what):
    raise RuntimeError(f"the server did not play along: {what!r}")


def script(dice):
    """Both seats' lines for a game in which each answers by hand, and the first seat wins."""
    secrets = deal(dice), deal(dice)
    lines = [[f"S {secret}"] for secret in secrets]
    for number in range(1, ROUNDS + 1):
        for seat, secret in ((0, secrets[1]), (1, secrets[0])):
            guess = next(each for each in iter(lambda: deal(dice), None) if each != secret)
            guess = secret if (number, seat) == (ROUNDS, 0) else guess
            lines[seat].append(f"G {guess}")
            lines[1 - seat].append(f"R {score(secret, guess)}")
    return [[f"{line}\r\n".encode() for line in each] for each in lines]


SCRIPTS = [script(Random(seed)) for seed in range(101)]


class Gamer:
    """Plays game after game against one partner, with hints on, as a person in telnet would."""

    def __init__(self, pair, seat, pause_s):
        self.pair, self.seat, self.pause_s = pair, seat, pause_s
        self.played, self.lines, self.sent_s = 0, iter(()), None

    def challenge(self):
        self.link.send(f"NEW P{self.pair}B step=30m\r\n".encode())

    def move(self):
        self.sent_s = time.perf_counter()
        self.link.send(next(self.lines))

    def hear(self, data):
        if data.startswith(b"E ") or b"\nE " in data:
            fail(data)
        if self.sent_s and (data.startswith(b"OK") or b"\nOK" in data):
            self.crowd.moves += 1
            if self.pause_s:
                self.crowd.reply_times_s.append(time.perf_counter() - self.sent_s)
            self.sent_s = None
        if b"GO S" in data:
            self.played += 1
            self.lines = iter(SCRIPTS[(self.pair + self.played) % len(SCRIPTS)][self.seat])
        if b"GO " in data:
            if self.pause_s:
                self.crowd.at(time.perf_counter() + self.pause_s, self.move)
            else:
                self.move()
        elif b"OFFER " in data:
            self.link.send(b"JOIN\r\n")
        elif b"END " in data and self.seat == 0:
            self.crowd.games += 1
            self.challenge()


def waves(count):
    """Fewer than a listener's backlog."""
    return (range(count)[start : start + 50] for start in range(0, count, 50))


def seat_gamers(crowd, games, pause_s=0, spread_s=0, password=False):
    """Log the pairs in, and start their games one by one over `spread_s`."""
    firsts, rest = [], "PASS bench\r\n" * password + "PING in\r\n"
    for pairs, seat in product(waves(games), (1, 0)):
        hellos = [f"I P{pair}{'AB'[seat]}\r\n{rest}".encode() for pair in pairs]
        gamers = crowd.connect_all([Gamer(pair, seat, pause_s) for pair in pairs], hellos, b"OK in")
        firsts += gamers * (seat == 0)
    for pair, gamer in enumerate(firsts):
        crowd.at(time.perf_counter() + spread_s * pair / games, gamer.challenge)


def cpu_s(pid):
    """User and system time of all its threads."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def memory_mib(pid, measure="VmRSS"):
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{measure}:")[1].split()[0]) / 1024


@contextmanager
def folder():
    """In the checkout, since the system's temporary folder may be in memory."""
    with tempfile.TemporaryDirectory(dir=".", prefix=".bench") as path:
        yield Path(path).resolve()


def raise_file_limit():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
