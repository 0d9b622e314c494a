"""A whole Fox and Hound player on a bare socket. It guesses any number that still fits.

Usage: python bot.py HOST PORT NAME [OPPONENT] [term=value ...]
It keeps its key in your home folder, since a name that has a rating takes its key.
"""

import itertools
import random
import socket
import sys
from pathlib import Path


def answer(secret: str, guess: str) -> str:
    foxes = sum(a == b for a, b in zip(secret, guess, strict=True))
    return "F" * foxes + "H" * (len(set(secret) & set(guess)) - foxes) or "-"


if len(sys.argv) < 4:
    sys.exit(__doc__)
host, port, name, *terms = sys.argv[1:]
fits = ["".join(digits) for digits in itertools.permutations("0123456789", 5)]
secret, guess, me, is_playing = random.choice(fits), "", "", False
key_file = Path.home() / f".foxnet-{name.upper()}@{host}_{port}.key"
key_file.touch(mode=0o600)

with socket.create_connection((host, int(port))) as link:
    link.sendall(f"TERSE\r\nI {name} {key_file.read_text()}\r\nPING ready\r\n".encode())
    for line in link.makefile(encoding="ascii"):
        print(line.partition(" key=")[0].rstrip(), flush=True)
        match line.partition(";")[0].split():  # Any line that is not named here is skipped.
            case ["HI", me, key, *_] if key.startswith("key="):
                key_file.write_text(key.removeprefix("key="))
            case ["HI", player, *_]:
                me = player
            case ["GAME", *_]:  # It may be one that an earlier run has left.
                is_playing = True
            case ["OK", "ready", *_] if not is_playing:
                link.sendall(f"NEW FH {' '.join(terms)}\r\n".encode())
            case ["GO", "S", *_]:
                link.sendall(f"S {secret} AUTO\r\n".encode())
            case ["GO", "G", *_]:
                guess = random.choice(fits or [guess])  # Nothing fits after a wrong answer.
                link.sendall(f"G {guess}\r\n".encode())
            case ["R", given, _, player, *_] if guess and player != me:
                fits = [number for number in fits if answer(number, guess) == given]
            case ["END", *_] if is_playing:  # The last game's END can come again.
                sys.exit()
            case ["E", "LOGIN", "why=taken" | "why=wrong", *_]:
                sys.exit(f"{name} is taken, and its key is not in {key_file}.")
            case ["E", *_]:
                sys.exit("The server refused that.")
sys.exit("The server closed the link.")
