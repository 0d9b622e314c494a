"""Messages and air time for a game against the house by APRS: `python -m benchmarks.aprs`.

The real lobby and codec, on a channel that loses nothing. Each packet has a key-up of its own, and
no digipeater repeats it. The player follows the house's hints, which are not counted.
"""

import re
from contextlib import closing
from statistics import mean

from benchmarks.crowd import folder
from foxnet.aprs.packets import TOCALL, format_ack, format_message
from foxnet.radio.frames import Frame, Kind, control
from tests.aprs.peers import ENDED
from tests.lobby.world import World

GAMES = 50
BIT_RATE, KEY_UP_S = 1200, 0.35  # a TXDELAY of 300 ms, and the tail
STATION, PLAYER = "N0CALL-1", "N1CALL-7"


def seconds(info):
    frame = Frame(STATION, TOCALL, control(Kind.UI), info=info, path=("WIDE1-1",))
    return KEY_UP_S + 8 * (len(bytes(frame)) + 3) / BIT_RATE  # with its checksum and a flag


def play(handheld, opening):
    """What each side has written."""
    written = [(opening, handheld.send(opening))]
    while not re.search(ENDED, written[-1][1]):
        move = handheld.send("HINT").removeprefix("Try ").partition(".")[0]
        if move == "S":
            move = "01234"  # a first guess deals the secret
        move = "0" if move.startswith("P ") else re.sub(r"^[GT] | (?=\d$)", "", move)
        written.append((move, handheld.send(move)))
    return written


def main():
    for opening in ("NEW BOT", "NEW FOXY BOT"):
        with folder() as path, closing(World(path / "db")) as world:
            handheld = world.aprs(PLAYER)
            games = [play(handheld, opening) for _ in range(GAMES)]
        exchanges = [each for game in games for each in game]
        theirs = sum(
            seconds(format_message(STATION, sent, "12")) + seconds(format_ack(STATION, "ABCDE"))
            for sent, reply in exchanges
        )
        ours = sum(
            seconds(format_message(PLAYER, reply, "ABCDE")) + seconds(format_ack(PLAYER, "12"))
            for sent, reply in exchanges
        )
        print(
            f"{opening}: {mean(map(len, games)):.1f} messages each way, and as many acks;"
            f" {ours / GAMES:.1f} s from the station, {theirs / GAMES:.1f} s from the player"
        )


if __name__ == "__main__":
    main()
