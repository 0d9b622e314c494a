"""A model of a shared channel in simulated time: carrier sense, collisions, digipeaters.

Each radio is half duplex, and takes the channel by p-persistence, as a KISS TNC does. A frame is
destroyed at a receiver if any other transmission that is audible there overlaps it at all,
or overlaps the key-up that leads into it.
"""

import heapq
from dataclasses import replace
from itertools import count
from math import inf
from typing import NamedTuple

from foxnet.radio.channel import Channel
from foxnet.tnc.settings import KissSettings
from foxnet.tnc.station import tuning

TUNING = tuning(KissSettings())
PERSISTENCE = (63 + 1) / 256
SLOT_S = 0.1
KEYUP_S = 0.3
CARRIER_DETECT_BITS = 60  # so radios that key up in the same slot collide
MEMORY_S = 15  # longer than any frame


class Transmission(NamedTuple):
    start: float
    end: float


class Medium:
    """The clock and the dice. `loss` is the chance that a transmission is heard by nobody."""

    def __init__(self, dice, loss=0.0, bit_rate=1200):
        self.now = 0.0
        self.dice, self.loss = dice, loss
        self.detect_s = CARRIER_DETECT_BITS / bit_rate
        self.air_s = replace(TUNING, bit_rate=bit_rate).air_s
        self._agenda, self._order = [], count()

    def at(self, time, action, *args):
        heapq.heappush(self._agenda, (max(time, self.now), next(self._order), action, args))

    def run(self, seconds):
        end = self.now + seconds
        while self._agenda and self._agenda[0][0] <= end:
            self.now, _, action, args = heapq.heappop(self._agenda)
            action(*args)
        self.now = end


class Alarm:
    """One timer on a medium. Setting it again replaces the earlier time."""

    def __init__(self, medium, action):
        self._medium, self._action, self._at = medium, action, inf

    def set(self, time):
        if time != self._at:
            self._at = time
            if time < inf:
                self._medium.at(time, self._ring, time)

    def _ring(self, time):
        if time == self._at:
            self._at = inf
            self._action()


class Radio:
    """A TNC and its transceiver. By itself it is a digipeater."""

    def __init__(self, medium, call):
        self.medium, self.call = medium, call
        self.in_range = []
        self.air_s = 0.0
        self._queue = []
        self._audible = []  # recent transmissions, its own among them

    def put_in_range(self, *others):
        for other in others:
            self.in_range.append(other)
            other.in_range.append(self)

    def hear(self, frame):
        if frame.path[frame.repeated :][:1] == (self.call,):
            self.queue([replace(frame, repeated=frame.repeated + 1)])

    def queue(self, frames):
        if frames and not self._queue:
            self.medium.at(self.medium.now + SLOT_S, self._contend)
        self._queue += frames

    def _contend(self):
        medium, now = self.medium, self.medium.now
        sensed = (each.end for each in self._audible if each.start <= now - medium.detect_s)
        clear_at = max(sensed, default=now)
        if clear_at > now or medium.dice.random() >= PERSISTENCE:
            medium.at(max(clear_at, now) + SLOT_S, self._contend)
        else:
            self._key_up()

    def _key_up(self):
        medium, frames, self._queue = self.medium, self._queue, []
        ours = Transmission(medium.now, medium.now + KEYUP_S + medium.air_s(*frames))
        self.air_s += ours.end - ours.start
        for radio in (self, *self.in_range):
            recent = [each for each in radio._audible if each.end > medium.now - MEMORY_S]
            radio._audible = [*recent, ours]
        if medium.dice.random() >= medium.loss:
            start, end = ours.start, ours.start + KEYUP_S
            for frame in frames:
                end += medium.air_s(frame)
                medium.at(end, self._deliver, frame, start, ours)
                start = end

    def _deliver(self, frame, start, ours):
        end = self.medium.now
        for radio in self.in_range:
            others = (each for each in radio._audible if each is not ours)
            if not any(each.start < end and each.end > start for each in others):
                radio.hear(frame)


class Host(Radio):
    """A radio with foxnet's AX.25 stack behind it. `handle` gets each link's events."""

    def __init__(self, medium, call, handle, tuning=TUNING):
        super().__init__(medium, call)
        self._alarm = Alarm(medium, self._pump)
        self._handle = handle
        self.channel = Channel(call, tuning, self._wake)

    def hear(self, frame):
        self.channel.receive(frame, self.medium.now)
        self._dispatch()
        self._wake()

    def _wake(self):
        self._alarm.set(self.medium.now)

    def _pump(self):
        self.queue(self.channel.transmit(self.medium.now))
        self._alarm.set(self.channel.deadline)
        self._dispatch()

    def _dispatch(self):
        while self.channel.events:
            self._handle(*self.channel.events.popleft())
