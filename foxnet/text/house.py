"""The words for the house's hints and reviews, and for `foxnet solve`."""

import re
from collections.abc import Sequence
from enum import Enum
from textwrap import fill, shorten

from foxnet.games.foxhound.numbers import NOTHING, SECRETS, SOLVED, Clue
from foxnet.games.foxy.position import NAMES, SIDE, STONES
from foxnet.phrase import Advice
from foxnet.protocol.command_lines import format_command
from foxnet.refusal import Solve
from foxnet.text.causes import Wording

REVIEW_WIDTH = 38  # behind "; " a line still fits a screen of 40 columns
_MOST_LISTED = 30


def _row(ordinal: int, clue: Clue, fit: int, against: int, better: str | None) -> str:
    """Word a guess, its answer and what still fits. A second line says what was wrong with it."""
    outcome = {0: "no number fits", 1: "1 number fits"}.get(fit, f"{fit} numbers fit")
    outcome = {"": "not answered", SOLVED: "solved"}.get(clue.answer, outcome)
    faults = [against and f"#{against} ruled it out", better and f"{better} was better"]
    note = "; ".join(fault for fault in faults if fault)
    return f"#{ordinal} {clue.guess} {clue.answer:5} {outcome}" + (note and f"\n   {note}")


def _none_fits(clashing: Sequence[tuple[int, Clue]]) -> str:
    why = "These answers can't all be right:" if clashing[1:] else "This answer can't occur:"
    return f"No number fits. {why}" + "".join(f"\n  #{n} {' '.join(clue)}" for n, clue in clashing)


def _fitting(fits: Sequence[str]) -> str:
    if len(fits) > _MOST_LISTED:
        return f"{len(fits)} numbers fit."
    listed = fill(" ".join(fits), 62, initial_indent="  ", subsequent_indent="  ")
    return f"{len(fits)} numbers fit:\n{listed}"


ADVICE: dict[Enum, Wording] = {
    # Hints
    **dict.fromkeys([Advice.DEAL, Advice.DEAL_AND_GUESS], "deals a secret and answers for you"),
    Advice.ANY_GUESS: f"{SECRETS} fit; any guess will do",
    Advice.FITS: lambda n: "only this number fits" if n == 1 else f"{n} numbers still fit",
    Advice.PROBE: "{} numbers still fit; not this, but it sorts them",
    Advice.CLASH: lambda ordinals: "no number fits " + " ".join(f"#{n}" for n in ordinals),
    Advice.TRUE_ANSWER: "the true answer to {}",
    Advice.WRONG_ANSWER: "your answer #{} was wrong",
    Advice.ALL_RIGHT: "all your answers were right",
    Advice.COULD_BE_RIGHT: "their answers could all be right",
    Advice.EVEN: "keeps it even, as they pick a colour",
    Advice.WINS: "wins, whatever they do",
    Advice.SWAP_WINS: "yellow wins, whatever blue does",
    Advice.LOST: "lost if they play well; this fights on",
    Advice.SWAP_LOOKS_BEST: "yellow looks better; not proved",
    Advice.LOOKS_BEST: "looks best; not proved",
    # A review of Fox and Hound
    Advice.GUESSED: "{} guessed:",
    Advice.NO_GUESS: "{} made no guess.",
    Advice.ROW: _row,
    Advice.ROWS_CUT: "({} more guesses)",
    Advice.CALLED: "{} called foul after #{}",
    Advice.FIXED: "Foul: {} fixed #{}",
    Advice.DENIED: "{} denied it",
    Advice.CONCEDED: "{} conceded",
    Advice.UNFIXED: "Foul: {} #{} should be {}",
    # A review of Foxy
    Advice.NO_COLOURS: "It ended before colours were picked.",
    Advice.COLOUR_UNJUDGED: "{} took {}.\nI can't tell which colour was better.",
    Advice.COLOUR_WINS: "{} took {}, which wins.",
    Advice.COLOUR_LOSES: lambda name, colour, better: (
        f"{name} took {colour}, which loses;\n {format_command(better)} would have won."
    ),
    Advice.SLIPS_CUT: "The last {} of {} wins thrown away:",
    Advice.SLIP: lambda n, name, played, kept: (
        f"#{n} {name} {format_command(played)} lost the win;\n {format_command(kept)} kept it."
    ),
    Advice.UNJUDGED: lambda ordinals: shorten(
        f"Too hard to judge: move {' '.join(map(str, ordinals))}", REVIEW_WIDTH, placeholder=" ..."
    ),
    Advice.NO_SLIP: lambda unjudged: f"No {'other ' * unjudged}move threw a win away.",
    Advice.WIN_LEFT: lambda name, move: f"{name} still had a win: {format_command(move)}",
    Advice.NO_WIN_SEEN: "I saw no sure win when it ended.",
    # A pencil game
    Advice.NONE_FITS: _none_fits,
    Advice.SOLVED: "Solved: {}",
    Advice.ONE_FITS: "Only one number fits. Guess {}",
    Advice.FITTING: _fitting,
    Advice.NEXT_GUESS: lambda guess, fits: (
        f"Guess {guess}" + ("" if fits else " (it can't be right, but it tells the most)")
    ),
    Solve.NO_GUESS: "begin with a guess and its answer, like 12345 FHH",
    Solve.NO_ANSWER: f"{{}} has no answer. For nothing, write {NOTHING}",
    Solve.BAD_CLUE: lambda guess, marks, cause: (
        f"{guess} {marks}: " + re.sub(r"\b[GR] ", "", cause)  # here nobody types the verbs
    ),
    # A drawn board
    Advice.UNPROVED: lambda mover, best: (
        f"{mover.title()} to move: nothing was proved in the time."
        f" {format_command(best)} looks best."
    ),
    Advice.MOVER_WINS: lambda mover, move: (
        f"{mover.title()} to move: {mover} wins with {format_command(move)}. For example:"
    ),
    Advice.MOVER_LOSES: lambda mover, other: (
        f"{mover.title()} to move: {other} wins, whatever {mover} does. For example:"
    ),
    Advice.PLAYED: lambda colour, move, at, left: (
        f"  {colour:6} {format_command(move):6} to {NAMES[at]}, {left} left"
    ),
    Solve.FILES: "line {}: the files run a to f from the left",
    Solve.ROW: f"line {{}} is not {SIDE} squares of o . + Y B",
    Solve.RANK: f"line {{}} should be rank {{}}: they run {SIDE} to 1 from the top",
    Solve.ROW_COUNT: f"a board is {SIDE} rows of o . + Y B, not {{}}",
    Solve.CORNER: "{} is a corner: draw it as +",
    Solve.NO_CORNER: "{} is no corner",
    Solve.NO_HOLE: "no hole is empty: draw empty ones as o, and full ones as .",
    Solve.TUBE: "draw {}'s tube once, as {}",
    Solve.STONES: f"say once how many stones {{}} has left, 1 to {STONES}, like {{}} 5",
    Solve.STONE_SUM: "with {} empty holes the tubes hold {} stones, not {}",
    # A transcript
    Solve.MISSING: "a line is missing at or before move #{}. LOG gives the whole game",
    Solve.NO_POSITION: "that game has not begun, or is over. Cut it at the move in question",
}
