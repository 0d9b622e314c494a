"""Stations on a channel in simulated time, and a hand-driven peer for one of them."""

import random
from collections import defaultdict, deque
from dataclasses import replace
from math import inf

from foxnet.radio.channel import Channel
from foxnet.radio.events import Closed, Opened, Received
from foxnet.radio.frames import Frame, Kind, control, decode
from foxnet.radio.timing import Tuning

TUNING = Tuning(
    bit_rate=1200,
    keyup_s=0.5,
    paclen=256,
    window=4,
    retries=10,
    t1_s=4,
    t2_s=1,
    t3_s=300,
    max_links=20,
    queue_bytes=16384,
    duty=1,
)
US, THEM = "N0AAA-1", "N0BBB-7"


class Node:
    """A channel, and the record of what its links reported and what it transmitted."""

    def __init__(self, call, alias=None, beacon=None, **tuning):
        self.call = call
        self.tuning = replace(TUNING, **tuning)
        self.channel = Channel(call, self.tuning, lambda: None, alias)
        self.channel.retune(self.tuning, [beacon] if beacon else [])
        self.channel.answering = True
        self.events = defaultdict(list)
        self.opened = []
        self.keyups = []  # (time, frames)
        self.react = lambda link, event: None

    @property
    def link(self):
        return self.opened[-1]

    def text(self, link):
        return b"".join(event.data for event in self.events[link] if isinstance(event, Received))

    def ending(self, link):
        return next((e.ending for e in self.events[link] if isinstance(e, Closed)), None)

    def dispatch(self):
        while self.channel.events:
            link, event = self.channel.events.popleft()
            self.events[link].append(event)
            if isinstance(event, Opened):
                self.opened.append(link)
            self.react(link, event)

    def receive(self, frame, now):
        self.channel.receive(decode(bytes(frame)), now)
        self.dispatch()

    def transmit(self, now):
        frames = self.channel.transmit(now)
        assert self.channel.deadline > now, "the driver would spin"
        self.dispatch()
        if frames:
            self.keyups.append((now, frames))
        return frames


class Bench(Node):
    """Our station alone. The test plays the peer, frame by frame."""

    def __init__(self, **options):
        super().__init__(US, **options)
        self.now = 0.0

    def hear(self, kind, poll=False, nr=0, ns=0, info=b"", command=None, **fields):
        if command is None:
            command = kind in (Kind.I, Kind.SABM, Kind.SABME, Kind.DISC, Kind.UI, Kind.XID)
        fields = {"source": THEM, "destination": US, **fields}
        frame = Frame(control=control(kind, poll, nr, ns), command=command, info=info, **fields)
        self.receive(frame, self.now)

    def wait(self, seconds=0.0):
        """Let time pass, and return the frames sent meanwhile, as a monitor shows their types."""
        end, frames = self.now + seconds, self.transmit(self.now)
        while self.channel.deadline <= end:
            self.now = max(self.now, self.channel.deadline)
            frames = frames + self.transmit(self.now)
        self.now = end
        return [str(frame).partition(" ")[2] for frame in frames]

    def next(self):
        """Wait for the next transmission."""
        while not (frames := self.wait()):
            assert self.channel.deadline < inf, "nothing more will be sent"
            self.now = max(self.now, self.channel.deadline)
        return frames

    def connect(self, **fields):
        self.hear(Kind.SABM, poll=True, **fields)
        assert self.next() == ["<UA R F>"]
        self.wait(1)
        return self.link


class Air:
    """Loses, repeats and delays frames. Like a real channel, it never changes their order."""

    def __init__(self, *nodes, seed=0, loss=0.0, repeats=0.0, delay_s=0.0):
        self.now = 0.0
        self._nodes, self._dice = nodes, random.Random(seed)
        self._loss, self._repeats, self._delay_s = loss, repeats, delay_s
        self._flying = deque()

    def run(self, seconds, until=lambda: False):
        end = self.now + seconds
        while not until():
            arrival = self._flying[0][0] if self._flying else inf
            due = min(arrival, *(node.channel.deadline for node in self._nodes))
            if due > end:
                self.now = end
                return
            self.now = max(self.now, due)
            if arrival <= self.now:
                _, node, frame = self._flying.popleft()
                node.receive(frame, self.now)
            for node in self._nodes:
                self._carry(node, node.transmit(self.now))

    def _carry(self, sender, frames):
        at = max(self.now, self._flying[-1][0] if self._flying else 0) + sender.tuning.keyup_s
        at += self._dice.random() ** 4 * self._delay_s
        for frame in frames:
            at += sender.tuning.air_s(frame)
            copies = (self._dice.random() >= self._loss) + (self._dice.random() < self._repeats)
            hearers = [node for node in self._nodes if node is not sender]
            self._flying.extend((at, node, frame) for node in hearers * copies)
