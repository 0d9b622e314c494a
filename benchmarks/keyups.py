"""Key-ups and bytes in a whole game between two stations, in real time.

python -m benchmarks.keyups [lines] [plain]

Two of Direwolf's own stacks play Fox and Hound at 1200 baud, and answer by hand. `lines` plays with
a line for each move, and then with answer and guess in one line. `plain` plays both ways under
PLAIN, and with the hints of version 1.1.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, permutations, takewhile
from statistics import mean
from typing import NamedTuple

from benchmarks.compare import BASELINE, export
from benchmarks.crowd import folder
from foxnet.games.foxhound.numbers import DIGITS, PLACES, score
from tests.air.lab import RadioLab
from tests.air.players import SECRETS, STATION, LabPlayer
from tests.harness import Daemon

THINK_S = 4.0  # of silence before each line. So, as with people, no line carries an acknowledgement
LEAST_SAVED = 0.4  # of the key-ups, by answer and guess in one line
MOST_BYTES = 0.7  # under PLAIN, of those with the hints of 1.1
WAYS = {"a line for each move": False, "answer and guess together": True}


class Cost(NamedTuple):
    keyups: float  # of all three stations, from NEW to the end
    with_calls: float  # and hang-ups
    sent_bytes: float  # of text to both players, from NEW to the end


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


def play(lines, warm_ups=0, plain=False, checkout=None):
    """Games with the same lines collide in the same places, unless their `warm_ups` differ."""
    with (
        folder() as path,
        RadioLab("N0AAA", "N0BBB", "N0CCC") as lab,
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
            """All that has come so far, and the key-ups that it took to find the end of that."""
            keyups = type_line(player, "PING so-far")
            heard = takewhile(lambda line: b"so-far" not in line, iter(player.readline, b""))
            return b"".join(heard), keyups

        players, overhead = [LabPlayer(caller) for caller in (one, other)], 0
        overhead += sum(type_line(players[number % 2], "PING") for number in range(warm_ups))
        for player in players:
            overhead += (type_line(player, "PLAIN") if plain else 0) + unread(player)[1]
        keyups, sent_bytes = sum(type_line(players[seat], line) for seat, line in lines), 0
        for player in players:
            heard, taken = unread(player)
            assert (b" win" if plain else b"END N0BBB SOLVED") in heard, heard
            sent_bytes, overhead = sent_bytes + len(heard), overhead + taken
        for player in players:
            type_line(player, "BYE")
        return Cost(keyups, think() - overhead, sent_bytes)


def measure(title, games, lines, **how):
    with ThreadPoolExecutor(games) as pool:
        costs = sorted(pool.map(partial(play, **how), [lines] * games, range(games)))
    keyups, with_calls, sent_bytes = zip(*costs, strict=True)
    print(f"{title}: key-ups {keyups}, with calls {with_calls}, bytes {sent_bytes}", flush=True)
    return Cost(mean(keyups), mean(with_calls), mean(sent_bytes))


def compare_lines(rounds, games):
    apart, together = (measure(way, games, script(rounds, WAYS[way])) for way in WAYS)
    saved, in_all = 1 - together.keyups / apart.keyups, 1 - together.with_calls / apart.with_calls
    print(f"{saved:.1%} fewer (goal: {LEAST_SAVED:.0%}), or {in_all:.1%} with calls")
    return saved >= LEAST_SAVED


def compare_plain(rounds, games):
    is_met = True
    with folder() as path:
        export(BASELINE, path)
        for way, combined in WAYS.items():
            lines = script(rounds, combined)
            old = measure(f"1.1 with hints, {way}", games, lines, checkout=path)
            new = measure(f"PLAIN, {way}", games, lines, plain=True)
            share = new.sent_bytes / old.sent_bytes
            print(
                f"{share:.1%} of the bytes (goal: {MOST_BYTES:.0%}),"
                f" and {new.keyups - old.keyups:+.1f} key-ups (goal: no more)"
            )
            is_met &= share <= MOST_BYTES and new.keyups <= old.keyups
    return is_met


def main():
    parts = {"lines": compare_lines, "plain": compare_plain}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="lines|plain")
    parser.add_argument("--rounds", type=int, default=8, choices=range(1, 21))
    parser.add_argument("--games", type=int, default=5, help="each way, on a channel of its own")
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {' '.join(unknown)}")
    are_met = [parts[name](args.rounds, args.games) for name in args.parts or parts]
    return all(are_met)


if __name__ == "__main__":
    sys.exit(not main())
