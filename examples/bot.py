"""A whole Fox and Hound player on a bare socket. It guesses any number that still fits.

Usage: python bot.py HOST PORT NAME [OPPONENT] [term=value ...]
"""

import itertools
import random
import socket
import sys


def answer(secret: str, guess: str) -> str:
    foxes = sum(a == b for a, b in zip(secret, guess, strict=True))
    return "F" * foxes + "H" * (len(set(secret) & set(guess)) - foxes) or "-"


if len(sys.argv) < 4:
    sys.exit(__doc__)
host, port, name, *terms = sys.argv[1:]
fits = ["".join(digits) for digits in itertools.permutations("0123456789", 5)]
secret, guess, me = random.choice(fits), "", ""

with socket.create_connection((host, int(port))) as link:
    link.sendall(f"TERSE\r\nI {name}\r\nNEW FH {' '.join(terms)}\r\n".encode())
    for line in link.makefile(encoding="ascii"):
        print(line, end="", flush=True)
        match line.partition(";")[0].split():  # Any line that is not named here is skipped.
            case ["HI", player, *_]:
                me = player
            case ["GO", "S", *_]:
                link.sendall(f"S {secret} AUTO\r\n".encode())
            case ["GO", "G", *_]:
                guess = random.choice(fits or [guess])  # Nothing fits after a wrong answer.
                link.sendall(f"G {guess}\r\n".encode())
            case ["R", given, _, player, *_] if player != me:
                fits = [number for number in fits if answer(number, guess) == given]
            case ["END", *_]:
                sys.exit()
            case ["E", *_]:
                sys.exit("The server refused that.")
sys.exit("The server closed the link.")
