"""`foxnet solve`: the coach, for games that are played without a daemon."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator
from typing import IO, Any

import click

from foxnet import setting
from foxnet.games.common import Move, Started
from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.games.foxy.board import COLOURS
from foxnet.games.foxy.position import Position
from foxnet.house import transcript
from foxnet.house.budget import Budget
from foxnet.house.foxhound import pencil
from foxnet.house.foxy import puzzle
from foxnet.phrase import Advice, Phrase
from foxnet.protocol.command_lines import format_command
from foxnet.refusal import Refusal, Solve
from foxnet.text.wording import word

PROGRESS_EVERY_S = 2.0
# The limits of the input, and of the one game in it. No game comes near these.
MAX_BYTES, MAX_LINES = 1_000_000, 50_000
MAX_EVENTS, MAX_GUESSES, PLAYERS = 5000, 500, 2


@click.command()
@click.argument("notes", metavar="[GUESS ANSWER... | FILE]", nargs=-1)
@click.option(
    "--foxy",
    "board",
    type=click.File("rb"),
    metavar="FILE",
    help="A Foxy board, or - to paste one.",
)
@click.option(
    "--turn",
    type=click.Choice(COLOURS, case_sensitive=False),
    help="Whose move it is in Foxy.  [default: each in turn]",
)
@click.option(
    "--seconds",
    type=setting.number(0.01),
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="The longest time to think about one position.",
)
@click.option("--json", "as_json", is_flag=True, help="An array: an object for each answer.")
def solve(
    notes: tuple[str, ...], board: IO[bytes] | None, turn: str | None, seconds: float, as_json: bool
) -> None:
    """Say what to guess in Fox and Hound, or who wins in Foxy.

    Give each guess with its answer, and - for an answer of nothing:

    \b
        foxnet solve 12345 FHH 34589 HH

    Or give a file, or stdin, with such notes or with a transcript of either game:

    \b
        foxnet games 7 | foxnet solve

    Draw a Foxy board as SHOW does, with o for an empty hole and . for a full one, the tubes Y
    and B, and the stones that each has left:

    \b
        + . . . B +
        o o . . . Y
        . o . . . .
        . . . . . .
        o . . . . .   Y 2
        + . . . . +   B 3
    """
    if board and notes:
        raise click.UsageError("give guesses or --foxy, not both")
    if turn and not board:
        raise click.UsageError("--turn goes with --foxy FILE")
    try:
        text = _read(board) if board else _notes(notes)
        reports = _reports(text, bool(board), turn, seconds)
        if as_json:
            click.echo(json.dumps([about | _fields(lines) for about, lines in reports], indent=2))
            return
        for about, lines in reports:
            if about.get("secret_of"):
                click.echo(f"The secret of {about['secret_of']}:")
            for line in lines:
                click.echo(word(line))
    except Refusal as refusal:
        raise click.UsageError(word(refusal.cause)) from None


def _notes(arguments: tuple[str, ...]) -> str:
    """The arguments, or what is in the file that they name."""
    if not arguments and sys.stdin.isatty():
        raise click.exceptions.NoArgsIsHelpError(click.get_current_context())
    name, *more = arguments or ["-"]
    if more or re.match(r"[0-9]{3}[^./]*$", name):
        return " ".join(arguments)
    return _read(click.File("rb").convert(name, None, None))


def _read(file: IO[bytes]) -> str:
    _limit(len(data := file.read(MAX_BYTES + 1)), MAX_BYTES, "bytes")
    text = data.decode(json.detect_encoding(data), "replace")  # a capture can hold any byte
    _limit(len(text.splitlines()), MAX_LINES, "lines")
    return text


def _limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise click.UsageError(f"that is over {most} {what}: give one game")


def _reports(
    text: str, is_board: bool, turn: str | None, seconds: float
) -> Iterator[tuple[dict[str, object], Iterable[Phrase]]]:
    """Yields the subject and the lines of each report: one for each secret, or colour on move."""
    positions: dict[str, Position] = {}
    secrets: dict[str | None, list[Clue]] = {}
    happenings = [] if is_board else transcript.read(text)
    _limit(len(happenings), MAX_EVENTS, "moves and events")
    match happenings:
        case _ if is_board:
            movers = [turn] if turn else COLOURS
            positions = {mover: puzzle.read(text, mover) for mover in movers}
        case [Started() as start, *_] if start.terms.game == "FOXY":
            board = transcript.board(start, happenings)
            if (at := board.position) and not (at.lost or at.drawn):
                positions = {board.colour(board.on_move): at}
        case []:
            secrets = {None: pencil.read(text)}
        case _:
            secrets.update(transcript.clues(happenings).items())
    if not (positions or secrets):
        raise Refusal(Solve.NO_POSITION)
    _limit(len(secrets), PLAYERS, "players")
    _limit(sum(map(len, secrets.values())), MAX_GUESSES, "guesses")
    for name, clues in secrets.items():
        about = {"game": "FH", "secret_of": name, "clues": clues, "fits": fitting(clues)}
        yield dict(about), pencil.report(clues, _with_progress(seconds))
    for mover, at in positions.items():
        yield {"game": "FOXY", "turn": mover}, puzzle.report(at, mover, _with_progress(seconds))


def _fields(lines: Iterable[Phrase]) -> dict[str, object]:
    """A report as `--json` prints it. Its keys are public: add to them, but never change one."""
    fields: dict[str, Any] = {}
    for line in lines:
        match line.key, *line.args:
            case Advice.NONE_FITS, list(clashing):
                fields = {"move": None, "clash": [ordinal for ordinal, _ in clashing]}
            case Advice.SOLVED | Advice.ONE_FITS | Advice.NEXT_GUESS, guess, *_:
                fields = {"move": f"G {guess}", "clash": []}
            case Advice.UNPROVED, _, Move() as move:
                fields = {"move": format_command(move), "winner": None, "line": []}
            case Advice.MOVER_WINS, winner, Move() as move:
                fields = {"move": format_command(move), "winner": winner, "line": []}
            case Advice.MOVER_LOSES, _, winner:
                fields = {"move": None, "winner": winner, "line": []}
            case Advice.PLAYED, _, Move() as move, *_:
                fields["line"].append(format_command(move))
    return fields


def _with_progress(seconds: float) -> Budget:
    """Make a budget that prints the time taken now and then, when the search reads its clock."""
    began = told = time.monotonic()

    def clock() -> float:
        nonlocal told
        if (now := time.monotonic()) - told >= PROGRESS_EVERY_S:
            told = now
            click.echo(f"Thinking: {now - began:.0f} of at most {seconds:g} s", err=True)
        return now

    return Budget(seconds, clock)
