"""Messages and air time for a game against the house on a mesh: `python -m benchmarks.mesh`.

The real lobby and texts, over one hop that loses nothing. The player follows the house's hints,
which are not counted.
"""

from contextlib import closing
from statistics import mean

from benchmarks.aprs import play
from benchmarks.crowd import folder
from foxnet.mesh.lora import ACK_BYTES, Modem, message_bytes
from tests.lobby.world import World

GAMES = 10
MODEM = Modem(869_618, 62_500, 8, 8)


def seconds(text):
    """A message, and the ack of one that went the other way."""
    return MODEM.air_s(message_bytes(text)) + MODEM.air_s(ACK_BYTES)


def main():
    print(MODEM)
    for opening in ("NEW BOT", "NEW FOXY BOT"):
        with folder() as path, closing(World(path / "db")) as world:
            node = world.node()
            games = [play(node, opening) for _ in range(GAMES)]
        theirs, ours = (sum(seconds(it[side]) for game in games for it in game) for side in (0, 1))
        print(
            f"{opening}: {mean(map(len, games)):.1f} messages each way, and as many acks;"
            f" {ours / GAMES:.1f} s from the station, {theirs / GAMES:.1f} s from the player"
        )


if __name__ == "__main__":
    main()
