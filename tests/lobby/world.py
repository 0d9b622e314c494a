"""The real lobby on real SQLite, with time and links simulated."""

import hashlib
import itertools
import re
import sqlite3
import time
from contextlib import ExitStack, closing
from random import Random
from unittest.mock import patch

from foxnet.house.budget import Budget
from foxnet.lobby.datagram import Acked, Alert, Datagram
from foxnet.lobby.jobs import CheckPassword, HashPassword, Wait
from foxnet.lobby.lobby import Lobby
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.origin import Origin, Signal
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.store import StoreError
from foxnet.messaging.profile import MESH
from foxnet.store import admin, file
from foxnet.store.database import open_database
from foxnet.text.handheld.renderer import render
from foxnet.text.renderer import LineRenderer
from foxnet.text.wording import word


class World:
    def __init__(self, path):
        self.path = path
        self.dice = Random(1)
        self.notes, self.datagrams = [], []
        self.keys = {}  # by name
        self.commits = 0
        self.utc_s = 20_000.5 * 86400  # a noon
        self.queued = None  # set to a list, this holds jobs back until `run_jobs`
        self._open = ExitStack()
        self.restart()

    def close(self):
        self._open.close()

    def restart(self, **policy):
        """As after a crash."""
        self.close()
        with patch.object(file, "prepare", _without_sync):
            self.database = self._open.enter_context(open_database(self.path))
        self.lobby = Lobby(
            Policy(**policy), self.database.reader, self.dice, utc_s=lambda: self.utc_s
        )
        self.guests = {}
        self.settle()

    def ban(self, name):
        self.sysop("ban", [name])

    def sysop(self, action, *args):
        with admin.connect(self.path, write=True) as db:
            return getattr(admin, action)(db, *args)

    def link(self, origin, renderer=None):
        guest = Guest(self, origin, renderer)
        self.guests[guest.session] = guest
        self.settle()
        return guest

    def stranger(self):
        return self.link(Origin("192.0.2.1")).hush()

    def tcp(self, name, key=""):
        """Logged in. What follows HI is still to be read."""
        guest = self.stranger()
        ok, hi, *guest.unread = guest.type(f"I {name} {key}")
        assert (ok, hi.split()[:2]) == ("OK", ["HI", name.upper()])
        guest.key = self.keys[name.upper()] = hi.partition("key=")[2] or key
        return guest

    def air(self, callsign, **more):
        guest = self.link(Origin(callsign, callsign, **{"on_air": True, **more}))
        assert guest.unread[1] == f"HI {callsign.partition('-')[0]}"
        del guest.unread[:2]
        return guest

    def aprs(self, address="N1CALL-7", forgeable=False):
        return Handheld(self, address, forgeable)

    def node(self, nickname="Ann", key=None):
        return MeshNode(self, nickname, key or hashlib.sha256(nickname.encode()).hexdigest())

    def table(self, terms="", secrets=("24680", "21905"), players=None):
        """ALICE and BOB in a new game, with their secrets in."""
        alice, bob = players or (self.tcp("alice"), self.tcp("bob"))
        alice.do(f"NEW {terms}")
        bob.do(f"JOIN {alice.status.split()[1]}")
        for player, secret in zip((alice, bob), secrets, strict=False):
            player.do(f"S {secret}")
        return alice.hush(), bob.hush()

    def wait(self, seconds):
        """Let time pass, waking the lobby only when it asks."""
        while seconds > 0:
            step = min(seconds, max(self.lobby.wait_s(), 1e-6))
            seconds -= step
            self.settle(step)

    def run_jobs(self):
        jobs, self.queued = self.queued, []
        for job in jobs:
            self.lobby.finish(job, _do(job))
        self.settle()

    def stall(self):
        """As after a write that has failed."""
        self.lobby.rollback(StoreError("disk full"))

    def query(self, sql):
        with closing(sqlite3.connect(self.path)) as db:
            return db.execute(sql).fetchall()

    def settle(self, elapsed_s=0):
        while True:
            self.utc_s += elapsed_s
            if changes := self.lobby.run(elapsed_s):
                self.database.writer.write(changes)
                self.commits += 1
            outputs, jobs, log, datagrams, faults = self.lobby.commit()
            for fault in faults:
                raise fault
            self.notes += map(word, log)
            for output in outputs:
                if guest := self.guests.get(output.session):
                    guest.hear(output)
            self.datagrams += datagrams
            if self.queued is not None:
                self.queued, jobs = self.queued + jobs, []
            if not jobs and self.lobby.wait_s() > 0:
                return
            elapsed_s = sum(job.work.seconds for job in jobs if isinstance(job.work, Wait))
            for job in jobs:
                self.lobby.finish(job, _do(job))


def _without_sync(path, prepare=file.prepare):
    db = prepare(path)
    db.execute("PRAGMA synchronous = OFF")
    return db


def _do(job):
    if isinstance(job.work, Wait):
        return True
    if isinstance(job.work, HashPassword | CheckPassword):
        return job.work.run()
    return job.work.run(Budget(0.02, time.monotonic))


class Guest:
    def __init__(self, world, origin, renderer=None):
        self.world, self.origin, self.session = world, origin, world.lobby.open(origin)
        self.renderer = renderer or LineRenderer()
        self.closed = self.check = False
        self.unread = []  # without what is only for people, or news of offers
        self.heard = []  # all of it

    def hear(self, output):
        lines = self.renderer.render(output.messages).decode().splitlines()
        self.closed, self.check = output.closed, output.check
        self.heard += lines
        for line in lines:
            if not line.startswith((";", "WANTS ")):
                is_chat = re.match(r"(@\d+ )?(SAY|TOLD|CQ) ", line)
                self.unread.append(line if is_chat else re.split(" ;| why=", line)[0])

    def read(self):
        lines, self.unread = self.unread, []
        return lines

    def hush(self):
        self.unread = []
        return self

    def put(self, item):
        if item is Signal.DELIVERED or (isinstance(item, str) and not self.origin.confirms):
            self.world.lobby.acknowledge(self.session)
        self.world.lobby.put(self.session, item)
        self.world.settle()

    def type(self, line):
        """What this line brings me."""
        self.hush().put(line)
        return self.read()

    def do(self, *lines):
        """Each must be accepted. Returns what followed the last OK."""
        for line in lines:
            self.status, *events = self.type(line)
            assert self.status.startswith("OK"), (line, self.heard[-1])
        return events

    def shown(self, line):
        """All that a line brings, as a person sees it."""
        before = len(self.heard)
        self.type(line)
        return "\n".join(self.heard[before:])

    def drop(self):
        self.put(Signal.LOST)


class Handheld:
    """An APRS station, with the transport taken as perfect."""

    def __init__(self, world, address, forgeable=False):
        self.world, self.ids = world, itertools.count(1)
        proof = Proof.INTERNET if forgeable else Proof.RADIO
        self.origin = Origin(address, address, True, via="APRS", contact=proof)
        self.receipt = None

    def put(self, item):
        """The texts of its answer, or None if it earns no ack."""
        session = self.world.lobby.open(self.origin, item)
        self.world.settle()
        answers = self._take(lambda each: getattr(each, "session", None) == session)
        if not answers:
            return None
        self.receipt = answers[0].receipt or self.receipt
        return self._texts(answers[0])

    def alerts(self):
        """Since the last call. An empty one recalls what was on its way."""
        me = self.origin.address, self.origin.contact
        alerts = self._take(lambda each: isinstance(each, Alert) and each[:2] == me)
        self.receipt = next((it.receipt for it in reversed(alerts) if it.messages), self.receipt)
        return [" ".join(self._texts(each)) for each in alerts]

    def send(self, text):
        """The one message that it brings."""
        texts = self.put(Datagram(text, f"{self.origin.trust.forgeable:d}{next(self.ids)}"))
        [text] = [*texts, *filter(None, self.alerts())]
        return text

    def acknowledge(self):
        self.put(Acked(self.receipt))

    def _take(self, is_wanted):
        taken = list(filter(is_wanted, self.world.datagrams))
        self.world.datagrams = [each for each in self.world.datagrams if not is_wanted(each)]
        return taken

    def _texts(self, outgoing):
        texts = render(outgoing.messages)
        assert all(re.fullmatch(r"[ -z}]{1,67}", text) for text in texts), texts
        return texts


class MeshNode(Handheld):
    """Likewise, on a mesh. It acknowledges each answer at once, as its radio would."""

    def __init__(self, world, nickname, key):
        super().__init__(world, key)
        self.origin = Origin(key, via="MeshCore", contact=Proof.MESH, nickname=nickname)

    def send(self, text):
        """All that it brings."""
        self.receipt = None
        texts = self.put(Datagram(text, str(next(self.ids))))
        return " ".join([*texts, *self.read()])

    def read(self):
        """The alerts that come, each after the last is acknowledged."""
        texts = list(filter(None, self.alerts()))
        while self.receipt:
            self.acknowledge()
            self.receipt = None
            texts += filter(None, self.alerts())
        return texts

    def _texts(self, outgoing):
        texts = render(outgoing.messages, MESH)
        assert all(0 < len(text.encode()) <= 158 for text in texts), texts
        return texts
