"""How well the house plays, and how fast: `python -m benchmarks.house [PART]...`."""

import time
from random import Random
from statistics import mean, median

import click

from foxnet import house
from foxnet.games.foxhound.numbers import SECRETS, deal, fitting
from foxnet.games.foxhound.view import View
from foxnet.games.foxy.view import View as FoxyView
from foxnet.house.budget import Budget
from foxnet.house.foxhound.grow import Grower
from foxnet.house.foxhound.space import space
from foxnet.house.foxhound.tree import read
from foxnet.house.foxy import opening, player
from foxnet.house.foxy.proof import Prover
from tests.house import playing

THINK_S = 1.5
SAMPLE = 2000
STARTS = 500
OPENINGS = 50
GAMES = 100
FOUR_DIGIT_OPTIMUM = 26_274


def cpu(seconds):
    """A budget of processor time, so that other work on the machine does not change a result."""
    return Budget(seconds, time.process_time)


def foxhound():
    for level in (1, 2):
        secrets = (deal(Random(f"secret {seed}")) for seed in range(SAMPLE))
        lengths = [len(playing.hunt(secret, level, seed)) for seed, secret in enumerate(secrets)]
        print(f"level {level}, {SAMPLE} secrets: mean {mean(lengths):.2f}, worst {max(lengths)}")

    def level_3(clues, _):
        return house.move(View("G", clues), 3, 0, THINK_S).removeprefix("G ")

    found = playing.walk(level_3, fitting([]))
    total = playing.total(found)
    print(f"level 3, all secrets: mean {total / SECRETS:.3f}, worst {max(found)}, total {total}")

    four = space(4)
    total = playing.total(playing.walk_tree(read(Grower(four).grow(four.all, 48))))
    print(f"four digits: total {total}, {total / FOUR_DIGIT_OPTIMUM - 1:.2%} over the optimum")


def proofs():
    times = []
    for seed in range(STARTS):
        began = time.process_time()
        if Prover().verdict(playing.random_start(seed), cpu(1)).proved:
            times.append(time.process_time() - began)
    print(f"starts proved in 1 s: {len(times)} of {STARTS}, median {median(times):.2f} s")

    proved = {"a random": 0, "level 3's": 0}
    for seed in range(OPENINGS):
        view = FoxyView("T", position=playing.random_start(seed), opening=True)
        found = opening.choices(view, Random(seed))
        for whose, choice in zip(
            proved, (found[0], opening.most_even(found, cpu(THINK_S))), strict=True
        ):
            proved[whose] += bool(Prover().verdict(choice.offered, cpu(0.2)).proved)
    for whose, count in proved.items():
        print(f"better colour proved in 0.2 s after {whose} first move: {count} of {OPENINGS}")


def matches():
    times = []

    def level(number):
        def think(view, seed):
            began = time.process_time()
            command = player.move(view, number, seed, cpu(THINK_S))
            times.append(time.process_time() - began)
            return command

        return lambda seed: lambda view: think(view, seed)

    players = {f"level {n}": level(n) for n in (1, 2, 3)} | {"newcomer": lambda _: playing.newcomer}
    for one, two in [
        ("level 1", "newcomer"),
        ("level 2", "level 1"),
        ("level 3", "level 1"),
        ("level 3", "level 2"),
    ]:
        won, lost, drawn = playing.match(players[one], players[two], GAMES)
        print(f"{one} against {two}: won {won}, lost {lost}, drawn {drawn}")
    print(f"longest move: {max(times):.2f} s")


PARTS = {part.__name__: part for part in (foxhound, proofs, matches)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*PARTS]))
def main(parts):
    for name in parts or PARTS:
        print(f"== {name}")
        PARTS[name]()


if __name__ == "__main__":
    main()
