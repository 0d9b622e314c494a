"""Foxy at 300 baud: `python -m benchmarks.slow`.

Three callers each play the house, in simulated time on the model in `tests/radio/medium.py`, or
with `--lab` in real time through Direwolf. docs/channel.md has the method and the figures.
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks import channel
from benchmarks.channel import MISSED, STATION, THINK_S, Layout, Tally
from benchmarks.crowd import folder
from foxnet.house.foxy import puzzle
from foxnet.text.renderer import LineRenderer
from foxnet.tnc.settings import KissSettings
from foxnet.tnc.station import tuning
from tests import harness
from tests.air.lab import RadioLab, Station
from tests.lobby.world import World
from tests.radio.medium import TUNING, Host, Medium

BIT_RATE = 300
CALLS = ("N1AAA", "N2AAA", "N3AAA")
CALLERS_TUNING = replace(TUNING, bit_rate=BIT_RATE)
LAYOUTS = (
    Layout("3 in range", 3),
    Layout("3 in range, 10% lost", 3, loss=0.1),
    Layout("3 hidden stations", 3, hidden=True),
)
NEW = "NEW FOXY BOT level=1"
GOAL_S = 15, 250  # for the median and the worst reply, in the first layout


class Player:
    """Plays game after game from the pictures alone, and drops as many stones as it can."""

    def __init__(self):
        self._picture = ""

    def answer(self, line):
        """What to type after this line, if it completes a reply."""
        picture, self._picture = self._picture, f"{self._picture}{line}\n" * line.startswith(";")
        match line.split():
            case ["HI", *_]:
                return NEW
            case ["END", *_]:
                return "AGAIN"
            case ["GO", "P", *_]:
                return "P"
            case ["GO", "D", *_]:
                return "D a1"
            case ["GO", *_]:
                at = puzzle.read(picture, "yellow" if re.search(r"Y \d+ you", picture) else "blue")
                return "T {} {}".format(*min(at.moves(), key=lambda m: at.play(m).other_stones))
        return None


class Caller(channel.Caller):
    """A reply's time runs on while the link is down."""

    def __init__(self, medium, call, tally):
        super().__init__(medium, call, tally, tuning=CALLERS_TUNING)
        self._player, self._waiting_since = Player(), None

    def _type(self):
        if self._line and self._waiting_since is None:
            self._waiting_since = self._medium.now
        super()._type()

    def _read(self, line):
        if answer := self._player.answer(line):
            self._decide(answer)
            if answer != NEW:
                self.note_reply()

    def note_reply(self):
        if self._waiting_since is not None:
            self._tally.replies_s.append(self._medium.now - self._waiting_since)
        self._waiting_since = None


class Daemon(channel.Daemon):
    def __init__(self, medium, path, **settings):
        self._radio, self.world = KissSettings(**settings), World(path)
        super().__init__(medium, self.world, partial(Host, tuning=tuning(self._radio)))

    def _open(self, origin):
        return self.world.link(origin, LineRenderer(slow=self._radio.is_slow))


def simulate(layout, seed, hours=1):
    medium, tally = Medium(Random(seed), layout.loss, BIT_RATE), Tally(hours)
    callers = [Caller(medium, call, tally) for call in CALLS]
    for one, other in [] if layout.hidden else combinations(callers, 2):
        one.host.put_in_range(other.host)
    with tempfile.TemporaryDirectory() as path:
        daemon = Daemon(medium, Path(path, "db"), bit_rate=BIT_RATE)
        daemon.host.put_in_range(*(caller.host for caller in callers))
        with closing(daemon.world):
            medium.run(hours * 3600)
    for caller in callers:
        caller.note_reply()  # one that is still awaited
    return tally


def in_lab(minutes):
    """The callers are Direwolf's own stacks, all in range."""
    tally = Tally(hours=minutes / 60)
    # Direwolf's dice are never seeded, so callers with one FRACK would collide again at each retry.
    callers = [Station(call, [f"FRACK {4 + n}", "MAXV22 0"]) for n, call in enumerate(CALLS)]
    flags = "--call", STATION, f"--kiss-bit-rate={BIT_RATE}", "--kiss"
    with (
        folder() as path,
        RadioLab("N0AAA", *callers, baud=BIT_RATE) as lab,
        harness.Daemon(path, *flags, lab["N0AAA"].pty),
        ThreadPoolExecutor(len(CALLS)) as pool,
    ):
        list(pool.map(partial(_play_in_lab, lab, tally, time.monotonic() + 60 * minutes), CALLS))
    return tally


def _play_in_lab(lab, tally, until, call):
    """As `Caller` does on the model."""
    dice, player = Random(call), Player()
    line, type_at, waiting_since = None, until, None
    with lab.agw(call) as caller:
        while (now := time.monotonic()) < until:
            with suppress(TimeoutError, ConnectionError):
                if not caller.peer:
                    type_at = until
                    time.sleep(dice.uniform(*THINK_S))
                    caller.connect(STATION, timeout=until - now)
                elif now >= type_at:
                    type_at, waiting_since = until, waiting_since or now
                    caller.send(f"{line}\r".encode())
                elif not (text := caller.read_line(timeout=min(type_at, until) - now)):
                    tally.dropped_links += 1
                elif answer := player.answer(text.decode().strip()):
                    line, type_at = answer, time.monotonic() + dice.uniform(*THINK_S)
                    if waiting_since and answer != NEW:
                        tally.replies_s.append(time.monotonic() - waiting_since)
                        waiting_since = None
    if waiting_since:
        tally.replies_s.append(until - waiting_since)


def report(name, runs):
    """Print the figures of some runs, and return the median and the worst reply."""
    replies_s = [reply_s for run in runs for reply_s in run.replies_s]
    median_s, worst_s = statistics.median(replies_s), max(replies_s)
    print(
        f"{name}: median {median_s:.1f} s, mean {statistics.mean(replies_s):.1f} s,"
        f" worst {worst_s:.0f} s,"
        f" worst of a typical run {statistics.median(max(run.replies_s) for run in runs):.0f} s;"
        f" {len(replies_s) / sum(run.hours for run in runs):.0f} lines an hour,"
        f" {sum(run.dropped_links for run in runs)} links dropped"
    )
    return median_s, worst_s


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20, help="of an hour, with seeds from 1 (20)")
    parser.add_argument("--lab", type=float, metavar="MINUTES", help="play through Direwolf")
    options = parser.parse_args()
    if options.lab:
        report("3 in range, through Direwolf", [in_lab(options.lab)])
        return True
    seeds = range(1, options.runs + 1)
    figures = [report(each.name, [simulate(each, seed) for seed in seeds]) for each in LAYOUTS]
    is_met = all(taken_s <= goal_s for taken_s, goal_s in zip(figures[0], GOAL_S, strict=True))
    print("Goal in range: median {} s, worst {} s".format(*GOAL_S) + MISSED[is_met])
    return is_met


if __name__ == "__main__":
    sys.exit(not main())
