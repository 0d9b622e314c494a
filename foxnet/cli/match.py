"""`foxnet match`: games between two bots, or a bot and the house."""

import asyncio
import shlex
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from foxnet.cli.numbers import WholeNumber
from foxnet.games.catalog import GAMES
from foxnet.match.program import BotFailed, Program
from foxnet.match.series import Series
from foxnet.match.table import Outcome, table
from foxnet.refusal import Refusal
from foxnet.text.wording import word

HOUSE_NAMES = ("house", "bot")
DEFAULT_TERMS = {"step": "10", "away": "0", "hints": "off"}
PROGRESS_LINES = 10  # where stderr is no terminal

_tell = partial(click.echo, err=True)


@click.command(no_args_is_help=True)
@click.argument("one", metavar="BOT")
@click.argument("other", metavar="OPPONENT")
@click.argument("terms", metavar="[TERM=VALUE]...", nargs=-1)
@click.option("-n", "--games", type=WholeNumber(1), default=100, show_default=True, metavar="N")
@click.option(
    "--game",
    type=click.Choice(list(GAMES), case_sensitive=False),
    help="[default: what the bots ask for]",
)
@click.option("-v", "--verbose", is_flag=True, help="Show every line to and from the bots.")
def match(
    one: str, other: str, terms: tuple[str, ...], games: int, game: str | None, verbose: bool
) -> None:
    """Play games between two bots, or a bot and the house.

    A bot is a command that speaks the protocol on stdin and stdout, or a .py file that calls
    foxnet.client.run_bot. The seats change after each game. No daemon need be running.

    \b
      foxnet match new.py old.py -n 400
      foxnet match "node bot.js" house level=3

    The terms are those of NEW. Unless given, step=10 and hints=off.
    """
    if sys.platform == "win32":
        raise click.ClickException("this takes Linux, macOS or WSL")
    bots = [each for each in (one, other) if each.lower() not in HOUSE_NAMES]
    if not bots:
        raise click.UsageError("the house can't play itself: give a bot")
    labels = (f"{one} (1)", f"{one} (2)") if one == other else (bots[0], [*bots, "house"][1])
    trace: Callable[[str], None] = _tell if verbose else lambda _: None
    programs = [Program(labels[n], _command(each), trace) for n, each in enumerate(bots)]
    in_place = sys.stderr.isatty() and not verbose
    erase = "\r\x1b[K" * in_place

    def show_progress(_: Outcome) -> None:
        points = [each.points for each in series.outcomes]
        if in_place or len(points) % max(1, games // PROGRESS_LINES) == 0:
            won, drawn, lost = map(points.count, (1, 0.5, 0))
            line = f"{len(points)} of {games}: {won} won, {drawn} drawn, {lost} lost"
            _tell(erase + line, nl=not in_place)

    try:
        series = Series(
            programs, games, game, _terms(terms), show_progress, lambda text: _tell(erase + text)
        )
    except Refusal as refusal:
        raise click.UsageError(word(refusal.cause)) from None
    try:
        asyncio.run(_run(series))
    except BotFailed as failure:
        raise click.ClickException(str(failure)) from None
    except asyncio.CancelledError:
        raise click.Abort from None
    finally:
        _tell(erase, nl=False)
        if series.outcomes:
            click.echo(f"Terms: {series.terms_played}")
            click.echo("\n".join(table(labels, series.outcomes)))


async def _run(series: Series) -> None:
    running = asyncio.create_task(series.run())
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, running.cancel)
    await running


def _command(text: str) -> list[str]:
    """The command that runs a bot. `text` is a file's name, even with spaces, or a command line."""
    words = []
    with suppress(ValueError):
        words = shlex.split(text)
    with suppress(OSError):
        words = [str(Path(text).absolute())] if Path(text).is_file() else words
    if not words:
        raise click.UsageError(f"{text!r} is no command")
    if not words[0].endswith(".py"):
        return words
    if not Path(words[0]).is_file():
        raise click.UsageError(f"there is no file {words[0]}")
    return [sys.executable, *words]


def _terms(words: tuple[str, ...]) -> dict[str, str]:
    terms = dict(DEFAULT_TERMS)
    for each in words:
        name, _, value = each.lower().partition("=")
        if not value:
            raise click.UsageError(f"{each} is no TERM=VALUE. Put a bot's whole command in quotes")
        if name == "first":
            raise click.UsageError("first can't be given: the seats change after each game")
        terms[name] = value
    return terms
