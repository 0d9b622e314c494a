"""Key-ups in a whole game between two stations, in real time: `python -m benchmarks.keyups`.

Two of Direwolf's own stacks play Fox and Hound at 1200 baud, and answer by hand. They play with a
line for each move, and then with answer and guess in one line.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, permutations
from statistics import mean

from benchmarks.crowd import folder
from foxnet.games.foxhound.numbers import DIGITS, PLACES, score
from tests.air.lab import RadioLab
from tests.air.players import SECRETS, STATION, LabPlayer
from tests.harness import Daemon

THINK_S = 4.0  # of silence before each line. So, as with people, no line carries an acknowledgement
LEAST_SAVED = 0.4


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


def keyups(lines):
    """Of all three stations: from NEW to END, and with the calls and hang-ups."""
    with (
        folder() as path,
        RadioLab("N0AAA", "N0BBB", "N0CCC") as lab,
        Daemon(path, "--call", STATION, "--kiss", lab["N0AAA"].pty),
        lab.agw("N0BBB") as one,
        lab.agw("N0CCC") as other,
    ):

        def think():
            while (left_s := lab.transmissions[-1].at + THINK_S - time.monotonic()) > 0:
                time.sleep(left_s)
            return len(lab.transmissions)

        players = []
        for caller in (one, other):
            players.append(LabPlayer(caller))
            began = think()
        for seat, line in lines:
            if line[0] in "SGR":
                players[seat].until(f"GO {line[0]}")
            think()
            players[seat].do(line)
        for player in players:
            assert player.until("END").startswith("END N0BBB SOLVED")
        ended = think()
        for player in players:
            player.do("BYE")
            assert player.read() is None
            total = think()
        return ended - began, total


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8, choices=range(1, 21))
    parser.add_argument("--games", type=int, default=5, help="each way, on a channel of its own")
    args = parser.parse_args()
    means = []
    for way, combined in (("a line for each move", False), ("answer and guess together", True)):
        lines = script(args.rounds, combined)
        with ThreadPoolExecutor(args.games) as pool:
            games, totals = zip(*pool.map(keyups, [lines] * args.games), strict=True)
        means.append((mean(games), mean(totals)))
        print(f"{way}: {len(lines)} lines; key-ups {sorted(games)}, with calls {sorted(totals)}")
    saved, saved_in_all = (1 - now / before for before, now in zip(*means, strict=True))
    print(f"{saved:.1%} fewer (goal: {LEAST_SAVED:.0%}), or {saved_in_all:.1%} with calls")
    return saved >= LEAST_SAVED


if __name__ == "__main__":
    sys.exit(not main())
