"""Air time, in real time, between two Direwolf TNCs at 1200 baud: `python -m benchmarks.airtime`.

Direwolf's stack plays Fox and Hound against the house. After each line it sends the same line
to a second Direwolf stack on the daemon's TNC, which at once answers with the daemon's reply.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from foxnet.games.foxhound.numbers import Clue, fitting, score
from tests.air.lab import RadioLab, Station
from tests.harness import Daemon

DAEMON, YARDSTICK = "N0AAA-1", "N0AAA-2"
SECRET = "24680"
MODEM = ["PERSIST 255", "MAXV22 0"]  # no random waits; both links are version 2.0
QUIET_S = 2.0


class Exchange(NamedTuple):
    reply: bytes
    seconds: float
    keyups: int
    frames: int


class Bench:
    def __init__(self, lab, player, control, yardstick):
        self._lab, self._player, self._control, self._yardstick = lab, player, control, yardstick
        self.ours, self.theirs = [], []

    def type(self, line):
        """Measure one line on both links, and return the daemon's reply."""
        data = line.encode() + b"\r"
        ours = self._measure(self._player, data, lambda: None)

        def answer():
            self._yardstick.read_line()
            self._yardstick.send(ours.reply)

        self.ours.append(ours)
        self.theirs.append(self._measure(self._control, data, answer))
        return ours.reply.decode()

    def _measure(self, caller, data, answer):
        self._wait_for_quiet()
        began = time.monotonic()
        caller.send(data)
        answer()
        reply = caller.read()
        # A reply ends with what is due next, except where nothing is.
        while not (b"GO " in reply or b"END " in reply or data == b"TERSE\r"):
            reply += caller.read()
        seconds = time.monotonic() - began
        keyups = sum(t.at > began and t.call == "N0AAA" for t in self._lab.transmissions)
        frames = sum(heard.at > began for heard in caller.monitor())
        return Exchange(reply, seconds, keyups, frames)

    def _wait_for_quiet(self):
        """The caller's acknowledgement of the last reply belongs to neither exchange."""
        time.sleep(QUIET_S)
        while time.monotonic() < self._lab.transmissions[-1].at + QUIET_S / 2:
            time.sleep(0.1)


def play_rounds(bench, rounds, together):
    """The bytes sent to the player in each round. If `together`, an answer waits for the guess."""
    bench.type("NEW BOT level=1")
    bench.type(f"S {SECRET}")
    sizes, clues, held = [], [], ""
    for _ in range(rounds):
        guess = fitting(clues)[0]  # or the coach would add a remark
        reply = bench.type(f"{held}G {guess}")
        if "END " in reply:
            return sizes
        said = {line[0]: line.split()[1] for line in reply.split("\r") if line[1:2] == " "}
        clues.append(Clue(guess, said["R"]))
        if together:
            held = f"R {score(SECRET, said['G'])} "
        elif "END " in (reply := reply + bench.type(f"R {score(SECRET, said['G'])}")):
            return sizes
        sizes.append(len(reply))
    bench.type("RESIGN")
    return sizes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 5))
    rounds = parser.parse_args().rounds
    with (
        tempfile.TemporaryDirectory() as folder,
        RadioLab(Station("N0AAA", MODEM), Station("N0BBB", MODEM)) as lab,
        Daemon(Path(folder), "--call", DAEMON, "--kiss", lab["N0AAA"].pty),
        lab.agw("N0AAA", YARDSTICK) as yardstick,
        lab.agw("N0BBB", "N0BBB-1") as player,
        lab.agw("N0BBB", "N0BBB-2") as control,
    ):
        player.connect(DAEMON)
        greeting = player.read()
        control.connect(YARDSTICK)
        bench = Bench(lab, player, control, yardstick)
        hinted, hinted_apart = (play_rounds(bench, rounds, way) for way in (True, False))
        bench.type("TERSE")
        terse, terse_apart = (play_rounds(bench, rounds, way) for way in (True, False))
        player.disconnect()

    ours, theirs = bench.ours, bench.theirs
    for name, exchanges in (("foxnet", ours), ("Direwolf", theirs)):
        print(
            f"{name}: median round trip {statistics.median(e.seconds for e in exchanges):.3f} s,"
            f" {sum(e.keyups for e in exchanges)} key-ups and {sum(e.frames for e in exchanges)}"
            f" frames for {len(exchanges)} lines"
        )
    ratio = statistics.median(a.seconds / b.seconds for a, b in zip(ours, theirs, strict=True))
    figures = [
        ("round trip, as a share of Direwolf's (median)", round(ratio, 2), 0.99),
        ("key-ups for a line (most)", max(e.keyups for e in ours), 1),
        ("bytes in the greeting", len(greeting), 128),
        ("bytes in a round, with hints (most)", max(hinted), 100),
        ("bytes in a round, TERSE (most)", max(terse), 45),
    ]
    for name, value, target in figures:
        print(f"{name}: {value:.3g} (target {target}){' MISSED' * (value > target)}")
    print(f"with the answer on a line of its own: {max(hinted_apart)} and {max(terse_apart)} bytes")
    return any(value > target for _, value, target in figures)


if __name__ == "__main__":
    sys.exit(main())
