"""The best guess: from the tree while the game is in it, and else by weighing guesses."""

from collections.abc import Sequence
from random import Random

from foxnet.games.foxhound.numbers import Clue, count_fitting, fitting
from foxnet.house.budget import Budget
from foxnet.house.foxhound import estimate, tree


def best_guess(clues: Sequence[Clue], budget: Budget, dice: Random) -> str:
    if guess := tree.next_guess(clues, dice):
        return guess
    if 0 < count_fitting(clues) <= tree.FEW and (guess := tree.finisher(fitting(clues))):
        return guess
    return estimate.most_promising(clues, budget)
