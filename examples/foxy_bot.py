"""A Foxy player on `foxnet.client`. It takes whichever move drops the most stones.

Usage: python foxy_bot.py HOST PORT NAME [OPPONENT] [term=value ...]
"""

import asyncio
import random
import sys
from contextlib import suppress

from foxnet.client import Client, Refused

COMPASS = {
    "N": (0, 1), "NE": (1, 1), "E": (1, 0), "SE": (1, -1),
    "S": (0, -1), "SW": (-1, -1), "W": (-1, 0), "NW": (-1, 1),
}  # fmt: skip
SQUARES = {file + rank for file in "abcdef" for rank in "123456"}
OPPOSITE = {"a1": "f6", "f6": "a1", "a6": "f1", "f1": "a6"}


def path(square: str, direction: str, distance: int) -> list[str]:
    east, north = COMPASS[direction]
    steps = range(1, distance + 1)
    return [f"{chr(ord(square[0]) + east * n)}{int(square[1]) + north * n}" for n in steps]


class Board:
    def __init__(self) -> None:
        self.free = SQUARES - set(OPPOSITE)
        self.stand("a1")

    def stand(self, corner: str) -> None:
        self.on_move, self.other = corner, OPPOSITE[corner]

    def slide(self, direction: str, distance: int) -> None:
        squares = path(self.on_move, direction, distance)
        self.free -= set(squares)
        self.on_move, self.other = self.other, squares[-1]

    def best(self) -> tuple[str, int]:
        drops = {}
        for direction in COMPASS:
            for distance in range(1, 6):
                squares = set(path(self.on_move, direction, distance))
                if squares <= SQUARES - {self.other}:
                    drops[direction, distance] = len(squares & self.free)
        return max(drops, key=lambda move: (drops[move], random.random()))


async def play(host: str, port: str, name: str, *terms: str) -> None:
    board = Board()
    async with Client.connect(host, int(port)) as client:
        await client.ask("TERSE")
        await client.log_in(name)
        with suppress(Refused):
            await client.ask("RESIGN")  # A game that an earlier run has left.
        game = await client.ask(f"NEW FOXY {' '.join(terms)}")
        async for event in client:
            if event.words[:2] == ("GAME", game):
                break  # What came before is about earlier games.
        async for event in client:
            match event.words:  # Any line that is not named here is skipped.
                case "P", stones, *_:
                    board.free -= set(stones.split(","))
                case "D", corner, *_:
                    board.stand(corner)
                case "T", direction, squares, *_:
                    board.slide(direction, int(squares))
                case "GO", "P", *_:
                    await client.ask("P")
                case "GO", "D", *_:
                    await client.ask(f"D {board.on_move}")
                case "GO", "T" | "SWAP", *_:
                    direction, distance = board.best()
                    await client.ask(f"T {direction} {distance}")
                    board.slide(direction, distance)  # My own move does not come back as an event.
                case "END", *_ if event.game is None:
                    print(*event.words)
                    return
    raise ConnectionError("the server closed the link")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    try:
        asyncio.run(play(*sys.argv[1:]))
    except (Refused, OSError) as error:
        sys.exit(str(error))
