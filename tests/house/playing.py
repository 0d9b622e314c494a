"""Games under the real rules, with no daemon. The tests and the benchmark share these."""

import functools
import itertools
import pickle
import time
from collections import Counter
from random import Random

from foxnet.games.catalog import GAMES
from foxnet.games.common import Started, Transcript
from foxnet.games.foxhound.notes import Defence, FoxhoundView, Notes
from foxnet.games.foxhound.numbers import DIGITS, SOLVED, Clue, score
from foxnet.games.foxy.board import Board, FoxyView
from foxnet.games.foxy.moves import Slide
from foxnet.games.foxy.position import CORNERS, DEPRESSIONS, STONES, Position
from foxnet.house.budget import Budget
from foxnet.house.foxhound.tree import finisher
from foxnet.house.requests import HintRequest, MoveRequest, ReviewRequest
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.terms import make_terms
from foxnet.text.wording import word

AMPLE_S = 600
NAMES = ("ANN", "BOB")
SETUP = "P e1,a2,e2,e3,c4,e4,a5,b5,e5,c6,d6, D a6"  # of Foxy; after T E 5, blue wins


def new_game(code, names=NAMES, **terms):
    return GAMES[code](make_terms(code, terms, against_house="level" in terms), names)


def foxhound_view(due, clues=(), given=(), asked=None, secret=None, may_foul=False):
    notes = Notes(NAMES, tuple(Defence(*zip(*each, strict=True)) for each in (given, clues)), asked)
    return FoxhoundView(NAMES, 0, due, notes, secret=secret, may_foul=may_foul)


def foxy_view(due, position=None, slides=1):
    return FoxyView(NAMES, 0, due, Board(NAMES, (), position, slides=slides if position else 0))


def steps(count):
    """A budget that is the same on any machine: so many looks at the clock."""
    return Budget(count, itertools.count().__next__)


def ask_move(view, level, seed, budget_s):
    return MoveRequest(view, level, seed).run(Budget(budget_s, time.monotonic)).move


def ask_hint(view, budget_s):
    return HintRequest(view).run(Budget(budget_s, time.monotonic))


def ask_review(game, budget_s, me=None):
    start = Started(1, game.names, make_terms(game.code, {}))
    request = ReviewRequest(Transcript(start, game.events, game.end), me)
    phrases = pickle.loads(pickle.dumps(request.run(Budget(budget_s, time.monotonic))))
    return "\n".join(map(word, phrases)).splitlines()


def step(game, move):
    """The game after a move, or a typed line, of whoever is due."""
    seat = 0 if game.due(0) else 1
    if isinstance(move, str):
        move = parse_command(move, game=game.code)
    return game.play(seat, game.roll(move, Random(seat)))


def typed(game, script):
    return functools.reduce(step, script.split(", "), game)


def play(game, *players):
    """To the end. A player is a function from a view to a move."""
    while not game.end:
        seat = 0 if game.due(0) else 1
        game = step(game, players[seat](game.view(seat)))
    return game


def hunt(secret, level, seed):
    """The house's guesses at one secret, with their answers."""
    clues = ()
    while not clues or clues[-1].answer != SOLVED:
        guess = ask_move(foxhound_view("G", clues), level, seed, AMPLE_S).number
        clues += (Clue(guess, score(secret, guess)),)
    return clues


def walk(next_guess, secrets, clues=()):
    """How many of these secrets a strategy finds at each guess."""
    guess, parts = next_guess(clues, secrets), {}
    for secret in secrets:
        parts.setdefault(score(secret, guess), []).append(secret)
    found = Counter({len(clues) + 1: len(parts.pop("F" * len(guess), []))})
    for answer, part in parts.items():
        found += walk(next_guess, part, (*clues, Clue(guess, answer)))
    return found


def walk_tree(tree):
    def next_guess(clues, secrets):
        return tree.get(tuple(clue.answer for clue in clues)) or finisher(secrets)

    return walk(next_guess, ["".join(n) for n in itertools.permutations(DIGITS, len(tree[()]))])


def total(found):
    return sum(guesses * secrets for guesses, secrets in found.items())


def random_start(seed):
    dice = Random(seed)
    return Position.start(dice.sample(DEPRESSIONS, STONES), dice.choice(CORNERS))


def newcomer(view):
    """Foxy as first played: scatter, never swap, and drop as many stones as can be dropped."""
    position = view.board.position
    if position is None:
        return "P" if view.due == "P" else "D a1"
    moves = position.moves()
    Random(str(position)).shuffle(moves)
    return Slide(*min(moves, key=lambda move: position.play(move).other_stones))


def match(one, two, games):
    """Foxy wins of `one`, of `two`, and draws. Each makes a player from a seed; seats alternate."""
    results = Counter()
    for seed in range(games):
        seat = seed % 2
        players = [one(seed), two(seed)]
        game = play(new_game("FOXY"), players[seat], players[1 - seat])
        results[{NAMES[seat]: 0, NAMES[1 - seat]: 1, None: 2}[game.end.winner]] += 1
    return results[0], results[1], results[2]


def at_level(level, budget_s=AMPLE_S):
    return lambda seed: lambda view: ask_move(view, level, seed, budget_s)
