"""Foxy: slide so that my tube is emptiest, against theirs, after their best reply."""

import random
import sys

from foxnet.client import Refused, State, run_bot


def value(state: State, depth: int) -> int:
    if not (depth and state.moves):
        return state.their_left - state.left if state.their_left else -100
    return max(-value(state.after(move), depth - 1) for move in state.moves)


def choose(state: State) -> str:
    if state.due in ("P", "D"):
        return random.choice(state.moves)
    return min(state.moves, key=lambda move: (value(state.after(move), 1), random.random()))


try:
    run_bot(choose, *sys.argv[1:] or ["TUBE", "FOXY BOT"])
except (Refused, OSError) as error:
    sys.exit(str(error))
