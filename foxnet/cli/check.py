"""`foxnet check`: will the daemon work as it is set up?"""

import asyncio

import click

from foxnet import setting
from foxnet.cli import flags
from foxnet.server.checkup import Verdict, check_up
from foxnet.server.settings import Settings

_COLOURS = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.FIX: "red"}


@click.command(cls=flags.Command)
@flags.with_settings()
@click.option(
    "--seconds",
    type=setting.number(0.01, 86400),
    default=15,
    metavar="SECONDS",
    help="How long to listen to the channel. [15]",
)
def check(settings: Settings, seconds: float) -> None:
    """Try the settings, database, ports and TNC; say what to fix.

    Nothing is transmitted, and the database is not changed. Run it as the user that runs the
    daemon. It takes every flag of `foxnet serve`, and exits with 1 if there is something to fix.
    """
    if faults := asyncio.run(_report(settings, seconds)):
        click.echo(f"{faults} to fix.")
        raise click.exceptions.Exit(1)
    click.echo("Nothing to fix.")


async def _report(settings: Settings, seconds: float) -> int:
    faults = 0
    async for verdict, subject, text in check_up(settings, seconds, flags.config_path()):
        label = click.style(f"{verdict.value:5}", fg=_COLOURS.get(verdict))
        click.echo(f"{label} {subject:9} {click.format_filename(text)}")
        faults += verdict is Verdict.FIX
    return faults
