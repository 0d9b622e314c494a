"""A club with a past. It is played in a lobby of its own, for a daemon to serve afterwards."""

import time
from contextlib import closing, contextmanager
from random import Random

from foxnet.games.foxhound.numbers import Clue, fitting
from tests.house.playing import SETUP
from tests.lobby.world import World

DAY_S = 24 * 3600
SIXTEEN = "ANN BOB CAT DAN EVE FAY GUS HAL IDA JON KIM LOU MAX NED OLA WWWWWWWWWWWW".split()  # noqa: SIM905
FOXY = f"{SETUP}, T E 5, T N 4, T SW 4, T SW 4, T N 2, T E 4, T SE 2, T N 5, T N 4"


@contextmanager
def past(folder):
    """Its day is yesterday."""
    with closing(World(folder / "foxnet.db")) as world:
        world.utc_s = time.time() - DAY_S
        yield world


def begin(first, second, terms=""):
    number = int(first.type(f"NEW {terms}")[0].split()[1])
    second.do(f"JOIN {number}")
    return number


def win(winner, loser, number=None):
    """A game of Fox and Hound that goes far enough to be rated."""
    number = number or begin(winner, loser)
    winner.do(f"@{number} S")
    loser.do(f"@{number} S")
    for player in (winner, loser, winner):  # whoever begins
        player.type(f"@{number} G 01234 #1")
    loser.do(f"@{number} RESIGN")
    return number


def foxhound(ann, bob):
    """ANN wastes her second guess, and still wins."""
    number = begin(ann, bob)
    ann.do("S 24680 AUTO")
    bob.do("S 21905 AUTO")
    for mine, his in [
        ("12345", "01234"),
        ("12346", "56789"),
        ("21578", "24907"),
        ("21905", "24860"),
    ]:
        ann.do(f"G {mine}")
        bob.do(f"G {his}")
    return number


def foxy(ann, bob):
    """BOB has a win, and throws it away."""
    number, moves = begin(ann, bob, "FOXY"), FOXY.split(", ")
    for player, line in zip([ann, ann, *[ann, bob] * 9], moves, strict=False):
        player.do(line)
    bob.do("RESIGN")
    return number


def league(players, name=""):
    """Its number, and the seats of its games by theirs."""
    organiser = players[0]
    number = int(organiser.type("TOUR NEW step=1d")[0].split()[1])
    organiser.do(f"TOUR NAME {number} {name}")
    for player in players:
        player.do(f"TOUR JOIN {number}")
    organiser.do(f"TOUR START {number}")
    pairings = organiser.world.lobby.state.tournaments.get(number).pairings
    return number, {each.game_id: each.names for each in pairings}


def sixteen(world, players, games=120):
    number, seats = league([players[name] for name in SIXTEEN], "Winter <b>Cup</b>")
    dice = Random(3)
    for game_id in dice.sample(list(seats), games):
        win(*(players[name] for name in dice.sample(seats[game_id], 2)), game_id)
    return number


def solution(player):
    clues = [Clue(*line.split()[1:]) for line in player.do("PUZZLE") if line.startswith("CLUE")]
    return fitting(clues)[0]
