"""Games on a crowded radio channel, in simulated time: `python -m benchmarks.channel`.

The real lobby and AX.25 link run on the model in `tests/radio/medium.py`. The callers use the same
link, and play Fox and Hound against each other. docs/channel.md has the method and the figures.
"""

import argparse
import statistics
import sys
import tempfile
from collections import deque
from contextlib import closing
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from foxnet.games.foxhound.numbers import score
from foxnet.lobby.origin import Origin, Signal
from foxnet.radio.events import Checked, Closed, Delivered, Opened, Received, Retrying
from tests.lobby.world import World
from tests.radio.medium import TUNING, Alarm, Host, Medium, Radio

STATION = "N0AAA-1"
STEP_S, AWAY_S = 120, 600
NEW = f"NEW step={STEP_S} away={AWAY_S}"
THINK_S = (5, 15)
ROUNDS = (5, 9)  # after which a caller finds the secret
MISSED = {True: "", False: " MISSED"}
SECRET, MISSES = "24680", ("12345", "67890", "13579", "02468")


class Layout(NamedTuple):
    name: str
    callers: int
    hidden: bool = False  # the callers can't hear each other
    loss: float = 0.0
    path: tuple[str, ...] = ()
    most_lost: float = 0.0  # the goal: the share of games that may end on time


LAYOUTS = (
    Layout("8 hidden stations", 8, hidden=True),
    Layout("6 hidden stations", 6, hidden=True),
    Layout("8 in range, 10% lost", 8, loss=0.1),
    Layout("4 through two digipeaters", 4, path=("N0DIG-1", "N0DIG-2"), most_lost=0.05),
)


@dataclass
class Tally:
    """What the callers saw. A game is known by the seed of its run and its number."""

    hours: float = 0
    endings: dict = field(default_factory=dict)  # for each game, the reason in its END
    forfeits_s: dict = field(default_factory=dict)  # for each that an idler lost, from GO to END
    idle_steps: int = 0
    replies_s: list = field(default_factory=list)  # from typing a line to its status line
    dropped_links: int = 0

    @property
    def lost_on_time(self):
        """By callers who moved in time."""
        on_time = {game for game, reason in self.endings.items() if reason == "TIME"}
        return len(on_time - self.forfeits_s.keys())


class Daemon:
    """The station's links joined to the lobby. Only this class knows the lobby's interface."""

    def __init__(self, medium, world, host=Host):
        self.host = host(medium, STATION, self._handle)
        self.host.channel.answering = True
        self._medium, self._world = medium, world
        self._guests, self._checking = {}, set()
        self._alarm = Alarm(medium, self._advance)
        self._advanced_at = 0.0

    def _handle(self, link, event):
        self._advance()
        guest, caller = self._guests.get(link), link.route.remote
        match event:
            case Opened():
                self._guests[link] = self._open(Origin(caller, caller, on_air=True, confirms=True))
            case _ if not guest:
                pass
            case Received(data):
                for line in data.decode().splitlines():
                    guest.put(line)
            case Delivered():
                guest.put(Signal.DELIVERED)
            case Retrying(stalled):
                guest.put(Signal.RETRYING if stalled else Signal.THROUGH)
            case Checked():
                guest.put(Signal.CHECKED)
            case Closed():
                self._guests.pop(link).drop()
        self._flush()

    def _open(self, origin):
        return self._world.link(origin)

    def _advance(self):
        elapsed_s, self._advanced_at = self._medium.now - self._advanced_at, self._medium.now
        self._world.settle(elapsed_s)
        self._flush()

    def _flush(self):
        for link, guest in list(self._guests.items()):
            if guest.heard:
                link.send("".join(f"{line}\r" for line in guest.heard).encode())
                guest.hush().heard.clear()
            if guest.check != (link in self._checking):
                self._checking ^= {link}
                link.check(guest.check)
            if guest.closed:
                del self._guests[link]
                link.close()
        self._alarm.set(self._medium.now + max(self._world.lobby.wait_s(), 1e-6))


class Caller:
    """A person at a terminal, who calls again if the link fails. Subclasses `_read` each line."""

    def __init__(self, medium, call, tally, path=(), tuning=TUNING):
        self.host = Host(medium, call, self._handle, tuning)
        self._medium, self._path, self._tally = medium, path, tally
        self._typing = Alarm(medium, self._type)
        self._link = self._line = None
        self._text, self._typed_at = "", deque()
        medium.at(self._after_thought(), self._call)

    def _after_thought(self):
        return self._medium.now + self._medium.dice.uniform(*THINK_S)

    def _call(self):
        self._link = self.host.channel.call(STATION, self._path)

    def _handle(self, link, event):
        match event:
            case Received(data):
                *lines, self._text = (self._text + data.decode()).split("\r")
                for line in lines:
                    self._read(line)
            case Closed() if link is self._link:
                self._tally.dropped_links += 1
                self._text, self._line = "", None
                self._typed_at.clear()
                self._medium.at(self._after_thought(), self._call)

    def _decide(self, line):
        self._line = line
        self._typing.set(self._after_thought())

    def _type(self):
        if self._line:
            self._link.send(f"{self._line}\r".encode())
            self._typed_at.append(self._medium.now)


class Guesser(Caller):
    """Plays Fox and Hound, and answers by hand.

    One who is `idle` stays connected, but never makes the third guess of a game.
    """

    def __init__(self, medium, call, tally, path, seed, idle):
        super().__init__(medium, call, tally, path)
        self._seed, self._idle = seed, idle
        self._game = self._asked = self._idle_since = None
        self._round = 0

    def _read(self, line):
        match line.partition(";")[0].split():
            case ["OK" | "E", *_] if self._typed_at:
                self._tally.replies_s.append(self._medium.now - self._typed_at.popleft())
            case ["HI", *_]:
                self._decide(NEW)
            case ["GAME", number, *_]:
                self._game, self._line = (self._seed, number), None
            case ["END", winner, reason, *_]:
                self._note_end(winner, reason)
                self._decide(NEW)
            case ["G", digits, number, *_]:
                self._asked, self._round = digits, int(number[1:])
            case ["GO", "S", _]:
                self._round = 0
                self._decide(f"S {SECRET}")
            case ["GO", "R", _]:
                self._decide(f"R {score(SECRET, self._asked)}")
            case ["GO", "G", _] if self._idle and self._round >= 2:
                if self._idle_since is None:
                    self._idle_since = self._medium.now
                    self._tally.idle_steps += 1
            case ["GO", "G", _]:
                dice = self._medium.dice
                found = self._round >= dice.randint(*ROUNDS)
                self._decide(f"G {SECRET if found else dice.choice(MISSES)}")

    def _note_end(self, winner, reason):
        if self._game:
            self._tally.endings[self._game] = reason
            if self._idle_since is not None and winner != self.host.call:
                self._tally.forfeits_s[self._game] = self._medium.now - self._idle_since
        self._game = self._idle_since = None


def simulate(layout, hours, seed, tally, idlers=0):
    """Add one run to `tally`."""
    medium = Medium(Random(seed), layout.loss)
    callers = [
        Guesser(medium, f"N{n + 1}AAA", tally, layout.path, seed, idle=n < idlers).host
        for n in range(layout.callers)
    ]
    with tempfile.TemporaryDirectory() as folder, closing(World(Path(folder, "db"))) as world:
        hops = [*(Radio(medium, call) for call in layout.path), Daemon(medium, world).host]
        hops[0].put_in_range(*callers)
        for one, other in (*pairwise(hops), *([] if layout.hidden else combinations(callers, 2))):
            one.put_in_range(other)
        medium.run(hours * 3600)
    tally.hours += hours


def measure(layout, hours, seeds, idlers=0):
    tally = Tally()
    for seed in seeds:
        simulate(layout, hours, seed, tally, idlers)
    return tally


def report_play(layout, tally):
    """Print the figures, and say whether the goal is met."""
    games, replies_s = len(tally.endings), tally.replies_s
    met = games > 0 and (not tally.lost_on_time or tally.lost_on_time < layout.most_lost * games)
    goal = f"under {layout.most_lost:.0%}" if layout.most_lost else "none"
    print(f"  lost on time: {tally.lost_on_time} of {games} games (goal: {goal}){MISSED[met]}")
    print(f"  lines an hour: {len(replies_s) / tally.hours:.0f}")
    if replies_s:
        print(f"  reply: {describe(replies_s)}")
    print(f"  links dropped: {tally.dropped_links}")
    return met


def report_idling(tally):
    """The run may end in the middle of an idle step. All the others must have lost their games."""
    waits_s = list(tally.forfeits_s.values())
    on_time = sum(tally.endings[game] == "TIME" for game in tally.forfeits_s)
    met = on_time >= max(tally.idle_steps - 1, 1)
    print(f"  steps left to run out: {tally.idle_steps}, games so lost: {on_time}{MISSED[met]}")
    if waits_s:
        print(f"    from GO to END: least {min(waits_s):.0f} s, {describe(waits_s)}")
    return met


def describe(times_s):
    return f"median {statistics.median(times_s):.1f} s, worst {max(times_s):.0f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=4, help="of each run (4)")
    parser.add_argument(
        "--seeds", type=int, nargs="+", default=range(1, 11), help="one for each run (1 to 10)"
    )
    options = parser.parse_args()
    results = []
    for layout in LAYOUTS:
        print(layout.name, flush=True)
        results.append(report_play(layout, measure(layout, options.hours, options.seeds)))
        idling = measure(layout, options.hours, options.seeds[:1], idlers=1)
        results.append(report_idling(idling))
    return not all(results)


if __name__ == "__main__":
    sys.exit(main())
