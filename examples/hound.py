"""Fox and Hound: of some guesses that fit, take the one whose worst answer leaves the fewest."""

import random
import sys
from collections import Counter

from foxnet.client import Refused, State, run_bot, score


def choose(state: State) -> str:
    if state.due != "G" or not state.fits:
        return state.moves[0]
    some = random.sample(state.fits, min(len(state.fits), 100))
    return "G " + min(some, key=lambda guess: max(Counter(score(n, guess) for n in some).values()))


try:
    run_bot(choose, *sys.argv[1:] or ["HOUND", "FH BOT"])
except (Refused, OSError) as error:
    sys.exit(str(error))
