"""How well the house plays, and how fast: `python -m benchmarks.house [PART]...`."""

import math
import os
import re
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

import click

from benchmarks.airtime import MODEM, QUIET_S
from foxnet.games.common import Started, Transcript
from foxnet.games.foxhound.numbers import SECRETS, Clue, deal, fitting
from foxnet.house.budget import Budget
from foxnet.house.foxy import opening, player
from foxnet.house.foxy.proof import Prover
from foxnet.house.requests import HintRequest, ReviewRequest
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.terms import make_terms
from foxnet.server.settings import HouseSettings
from foxnet.text.wording import word
from tests.air.lab import RadioLab, Station
from tests.harness import Daemon
from tests.house import playing
from tests.house.playing import ask_move

THINK_S = HouseSettings().think_s
SAMPLE = 2000
OFF_THE_TREE = "12345", "34589"
REVIEWS = 30
STARTS = 500
OPENINGS = 50
GAMES = 100
REPLIES = 2000
AIR_GAMES = 5
CROWD, CROWD_S = 100, 60
MOVES = ("G ", "P ", "D ", "T ", "SWAP ")


def cpu(seconds):
    """A budget of processor time, so that other work on the machine does not change a result."""
    return Budget(seconds, time.process_time)


def foxhound():
    for level in (1, 2):
        secrets = (deal(Random(f"secret {seed}")) for seed in range(SAMPLE))
        lengths = [len(playing.hunt(secret, level, seed)) for seed, secret in enumerate(secrets)]
        print(f"level {level}, {SAMPLE} secrets: mean {mean(lengths):.2f}, worst {max(lengths)}")

    def level_3(clues, _):
        return ask_move(playing.foxhound_view("G", clues), 3, 0, THINK_S).number

    found = playing.walk(level_3, fitting([]))
    total = playing.total(found)
    print(f"level 3, all secrets: mean {total / SECRETS:.3f}, worst {max(found)}, total {total}")


def coaching():
    """Hints for players who have left the tree, and reviews of level 2's games."""
    times, found = [], Counter()

    def advise(clues, _):
        began = time.process_time()
        guess = HintRequest(playing.foxhound_view("G", clues)).run(cpu(THINK_S)).move.number
        times.append(time.process_time() - began)
        return guess

    for answers in product(("H", "FH", "FHH"), ("H", "HH")):
        clues = tuple(map(Clue, OFF_THE_TREE, answers))
        found += playing.walk(advise, fitting(clues), clues)
    total, count = playing.total(found), found.total()
    print(f"hints, {count} secrets: mean {total / count:.4f}, worst {max(found)}, total {total}")
    print(f"  {len(times)} hints: mean {1e3 * mean(times):.1f} ms, longest {max(times):.2f} s")

    times, better = [], 0
    for seed in range(REVIEWS):
        players = playing.at_level(2)(seed), playing.at_level(2)(-1 - seed)
        game = playing.typed(playing.new_game("FH"), f"S {deal(Random(seed))}, S 24680")
        game = playing.play(game, *players)
        start = Started(1, game.names, make_terms("FH", {}))
        request = ReviewRequest(Transcript(start, game.events, game.end))
        began = time.process_time()
        better += sum("was better" in word(line) for line in request.run(cpu(THINK_S)))
        times.append(time.process_time() - began)
    print(f"{REVIEWS} reviews: {better} better guesses named")
    print(f"  median {median(times):.2f} s, longest {max(times):.2f} s")


def proofs():
    times = []
    for seed in range(STARTS):
        began = time.process_time()
        if Prover().verdict(playing.random_start(seed), cpu(1)).proved:
            times.append(time.process_time() - began)
    print(f"starts proved in 1 s: {len(times)} of {STARTS}, median {median(times):.2f} s")

    proved = {"a random": 0, "level 3's": 0}
    for seed in range(OPENINGS):
        view = playing.foxy_view("T", playing.random_start(seed))
        found = opening.choices(view.board, Random(seed))
        for whose, choice in zip(
            proved, (found[0], opening.most_even(found, cpu(THINK_S))), strict=True
        ):
            proved[whose] += bool(Prover().verdict(choice.position, cpu(0.2)).proved)
    for whose, count in proved.items():
        print(f"better colour proved in 0.2 s after {whose} first move: {count} of {OPENINGS}")


def matches():
    times, claims, sizes = [], [], []

    def level_3(seed):
        dice, winning, proof = Random(seed), [], None
        claims.append(winning)

        def think(view):
            nonlocal proof
            began = time.process_time()
            hint = player.hint(view, cpu(THINK_S), dice, proof)
            proof = hint.proof
            sizes.append(len(proof.replies) if proof else 0)
            times.append(time.process_time() - began)
            winning.append(hint.proved == "WIN")
            return hint.move

        return think

    players = {
        "newcomer": lambda _: playing.newcomer,
        "level 1": playing.at_level(1),
        "level 2": playing.at_level(2),
        "level 3": level_3,
    }
    for one, two in [
        ("level 1", "newcomer"),
        ("level 2", "level 1"),
        ("level 3", "level 1"),
        ("level 3", "level 2"),
    ]:
        won, lost, drawn = playing.match(players[one], players[two], GAMES)
        print(f"{one} against {two}: won {won}, lost {lost}, drawn {drawn}")
    lapses = sum(winning != sorted(winning) for winning in claims)
    print(f"level 3 proved a win in {sum(map(any, claims))} games, and lost the proof in {lapses}")
    print(f"its longest move: {max(times):.2f} s; its largest proof: {max(sizes) / 1024:.0f} KiB")


def served():
    """A real daemon: how soon it answers others, with the house idle and with all of it busy."""
    waits, enough = [], threading.Event()

    def keep_busy(guest):
        while not enough.is_set():
            guest.do("NEW FOXY BOT level=3 first=them")
            for step in ("P ", "D ", "T "):
                began = time.perf_counter()
                guest.until(step)
                waits.append(time.perf_counter() - began)
            guest.do("RESIGN")

    def time_replies(label, guest):
        took = []
        for _ in range(REPLIES):
            time.sleep(0.01)  # under the daemon's limit on lines a second
            began = time.perf_counter()
            guest.do("PING")
            took.append(1000 * (time.perf_counter() - began))
        slow = quantiles(took, n=100)[98]
        print(f"reply, {label}: median {median(took):.2f} ms, 99th percentile {slow:.2f} ms")

    with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder)) as daemon:
        other = daemon.connect("OTHER")
        time_replies("house idle", other)
        guests = [daemon.connect(f"GUEST{n}") for n in range(HouseSettings().workers)]
        threads = [threading.Thread(target=keep_busy, args=(guest,)) for guest in guests]
        for thread in threads:
            thread.start()
        time_replies("every worker thinking", other)
        enough.set()
        for thread in threads:
            thread.join()
    print(f"longest of {len(waits)} waits for level 3, with a worker's start: {max(waits):.2f} s")


def crowded():
    """A real daemon, with a crowd of level 3 Foxy games whose players move at once."""
    waits, end_s = defaultdict(list), math.inf

    def play(guest, game, label):
        """Times each move of the house, from the line before it."""
        dice = Random(guest.key)
        start.wait()
        while time.monotonic() < end_s:
            guest.do(f"NEW {game} BOT level=3 first={dice.choice(['me', 'them'])}")
            while True:
                began = time.monotonic()
                kind, verb, *rest = guest.until("GO ", "END ", *MOVES).split()
                if kind == "END":
                    break
                if kind != "GO":
                    if "BOT" in (verb, *rest):
                        waits[label].append(time.monotonic() - began)
                    continue
                steps = {"S": "S", "G": f"G {deal(dice)}", "P": "P", "D": "D a1"}
                while guest.ask(steps.get(verb) or f"T {dice.choice('NESW')} 1").startswith("E"):
                    pass
                if game == "FH":
                    time.sleep(0.1)

    def review(guest):
        start.wait()
        while time.monotonic() < end_s:
            began = time.monotonic()
            guest.do("REVIEW")
            waits["REVIEW"].append(time.monotonic() - began)

    def begin():
        nonlocal end_s
        end_s = time.monotonic() + CROWD_S

    start = threading.Barrier(CROWD + 2, begin)
    with (
        tempfile.TemporaryDirectory() as folder,
        Daemon(Path(folder)) as daemon,
        ThreadPoolExecutor(start.parties) as threads,
    ):
        reader, *guests = (daemon.connect(f"GUEST{n}", terse=True) for n in range(start.parties))
        reader.do("NEW FOXY BOT level=1 first=them")
        reader.until("GO ")
        reader.do("SWAP")
        reader.do("RESIGN")
        running = [
            threads.submit(review, reader),
            threads.submit(play, guests.pop(), "FH", "Fox and Hound"),
            *(threads.submit(play, guest, "FOXY", "Foxy") for guest in guests),
        ]
        for each in running:
            each.result()
    for label, took in sorted(waits.items()):
        print(f"{label}: {len(took)} waits, median {median(took):.2f} s, longest {max(took):.2f} s")


def air():
    """Level 3 Foxy between two Direwolf TNCs, in real time: the daemon's key-ups for each line."""
    keyups = Counter()

    def send(line):
        """Returns the reply, as far as the next GO or the END."""
        began, reply = time.monotonic(), ""
        caller.send(line.encode() + b"\r")
        while not re.search(r"^(GO|END) .*\n", reply, re.MULTILINE):
            reply += caller.read().decode().replace("\r", "\n")
        keyups[sum(t.at > began and t.call == "N0AAA" for t in lab.transmissions)] += 1
        time.sleep(QUIET_S)
        return reply

    with (
        tempfile.TemporaryDirectory() as folder,
        RadioLab(Station("N0AAA", MODEM), Station("N0BBB", MODEM)) as lab,
        Daemon(Path(folder), "--call", "N0AAA-1", "--kiss", lab["N0AAA"].pty),
        lab.agw("N0BBB", "N0BBB-1") as caller,
    ):
        caller.connect("N0AAA-1")
        caller.read()
        for _ in range(AIR_GAMES):
            time.sleep(QUIET_S)
            game = playing.new_game("FOXY")
            reply = send("NEW FOXY BOT level=3 first=them")
            while "END " not in reply:
                for move in re.findall(r"^([PDT] .*?)(?: #\d+)? BOT", reply, re.MULTILINE):
                    game = playing.step(game, move)
                move = playing.newcomer(game.view(1))
                game = playing.step(game, move)
                reply = send(format_command(move))
    for count, lines in sorted(keyups.items()):
        print(f"{lines} lines were answered in {count} key-ups")


PARTS = {
    part.__name__: part for part in (foxhound, coaching, proofs, matches, served, crowded, air)
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS]))
def main(parts):
    for name in parts or PARTS:
        print(f"== {name}, begun at a load average of {os.getloadavg()[0]:.1f}", flush=True)
        PARTS[name]()


if __name__ == "__main__":
    main()
