"""Key-ups and bytes in a whole game between two stations: `python -m benchmarks.keyups`.

Two of Direwolf's own stacks play Fox and Hound at 1200 baud in real time, and answer by hand. They
play with a line for each move, and with answer and guess in one line. Each way is played with
hints, under PLAIN, and against the last release, which is the yardstick.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, permutations, takewhile
from statistics import mean
from typing import NamedTuple

from benchmarks.channel import MISSED
from benchmarks.compare import BASELINE, export
from benchmarks.crowd import folder
from foxnet.games.foxhound.numbers import DIGITS, PLACES, score
from tests.air.lab import RadioLab, Station
from tests.air.players import SECRETS, STATION, LabPlayer
from tests.harness import Daemon

THINK_S = 4.0  # of silence before each line. So, as with people, no line carries an acknowledgement
LEAST_SAVED = 0.4  # of the key-ups, by answer and guess in one line
MOST_BYTES = 0.7  # under PLAIN, of those with the last release's hints
WAYS = {"a line for each move": False, "answer and guess together": True}
# Each waits a fixed time of its own before it keys up. So none collide, and runs can be compared.
SLOT_TIMES = {"N0AAA": 10, "N0BBB": 50, "N0CCC": 90}  # in hundredths of a second


class Cost(NamedTuple):
    keyups: list[int]  # of all three stations, for each line from NEW to the end
    sent_bytes: int  # of text to both players, from NEW to the end


def script(rounds, combined):
    """Each line, with the seat that types it. The first seat solves it in the last round."""
    lines = [(0, "NEW step=600"), (1, "JOIN"), (0, f"S {SECRETS[0]}"), (1, f"S {SECRETS[1]}")]
    guesses = ["".join(digits) for digits in islice(permutations(DIGITS, PLACES), 2 * rounds)]
    guesses[-2] = SECRETS[1]
    for number, guess in enumerate(guesses):
        guesser, defender = number % 2, 1 - number % 2
        answer = f"{lines.pop()[1]} " if combined and number else ""
        lines += [
            (guesser, f"{answer}G {guess}"),
            (defender, f"R {score(SECRETS[defender], guess)}"),
        ]
    return lines


def play(lines, plain=False, checkout=None):
    stations = [Station(call, ["PERSIST 255", f"SLOTTIME {it}"]) for call, it in SLOT_TIMES.items()]
    with (
        folder() as path,
        RadioLab(*stations) as lab,
        Daemon(path, "--call", STATION, "--kiss", lab["N0AAA"].pty, cwd=checkout),
        lab.agw("N0BBB") as one,
        lab.agw("N0CCC") as other,
    ):

        def think():
            while (left_s := lab.transmissions[-1].at + THINK_S - time.monotonic()) > 0:
                time.sleep(left_s)
            return len(lab.transmissions)

        def type_line(player, line):
            before = think()
            player.send(line)
            while len(lab.transmissions) < before + 2:  # the line, and its reply
                time.sleep(0.1)
            return think() - before

        def unread(player):
            """All that has come so far."""
            type_line(player, "PING so-far")
            return b"".join(takewhile(lambda it: b"so-far" not in it, iter(player.readline, b"")))

        players = [LabPlayer(caller) for caller in (one, other)]
        for player in players:
            if plain:
                type_line(player, "PLAIN")
            unread(player)
        keyups = [type_line(players[seat], line) for seat, line in lines]
        heard = [unread(player) for player in players]
        assert all((b" win" if plain else b"END N0BBB SOLVED") in each for each in heard), heard
        return Cost(keyups, sum(map(len, heard)))


def measure(lines, games, **how):
    """The games run at once, each on a channel of its own."""
    with ThreadPoolExecutor(games) as pool:
        return [*pool.map(partial(play, **how), [lines] * games)]


def least_by_line(costs):
    """A frame that a busy machine spoils only adds key-ups, so each line counts at its least."""
    return [*map(min, zip(*(cost.keyups for cost in costs), strict=True))]


def least(costs):
    return sum(least_by_line(costs))


def compare(way, lines, games, baseline):
    """Returns the key-ups with hints, and whether both styles are within their limits."""
    styles = {"last release": {"checkout": baseline}, "hints": {}, "PLAIN": {"plain": True}}
    with ThreadPoolExecutor(len(styles)) as pool:
        old, hinted, plain = pool.map(lambda how: measure(lines, games, **how), styles.values())
    print(f"{way}, {len(lines)} lines:")
    are_met = []
    for name, costs, most_bytes in zip(
        styles, (old, hinted, plain), (1, 1, MOST_BYTES), strict=True
    ):
        sent_bytes, old_bytes = (mean(each.sent_bytes for each in it) for it in (costs, old))
        are_met.append(least(costs) <= least(old) and sent_bytes <= most_bytes * old_bytes)
        print(
            f"  {name}: {least(costs)} key-ups (by game, {[sum(it.keyups) for it in costs]}),"
            f" {sent_bytes:.0f} bytes, {sent_bytes / old_bytes:.1%}" + MISSED[are_met[-1]],
            flush=True,
        )
        if least(costs) > least(old):
            print(f"    by line {least_by_line(costs)}\n    against {least_by_line(old)}")
    return least(hinted), all(are_met)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8, choices=range(1, 21))
    parser.add_argument("--games", type=int, default=2, help="in each way and style (2)")
    args = parser.parse_args()
    with folder() as path:
        export(BASELINE, path)
        (apart, is_apart_met), (together, is_together_met) = (
            compare(way, script(args.rounds, combined), args.games, path)
            for way, combined in WAYS.items()
        )
    is_saved = (saved := 1 - together / apart) >= LEAST_SAVED
    print(f"together takes {saved:.1%} fewer (at least {LEAST_SAVED:.0%}){MISSED[is_saved]}")
    return is_apart_met and is_together_met and is_saved


if __name__ == "__main__":
    sys.exit(not main())
