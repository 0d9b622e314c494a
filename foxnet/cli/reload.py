"""`foxnet reload`: have the running daemon read its settings again."""

import click

from foxnet.cli import daemon, flags
from foxnet.server.settings import Settings


@click.command()
@flags.with_settings("db", notes_late=True)
def reload(settings: Settings) -> None:
    """Have the running daemon read its settings and its certificate again.

    It prints what has changed, and what needs a restart. Nobody is disconnected. A file with a
    mistake changes nothing: the command names the mistake, and fails.
    """
    report, faults = daemon.ask(settings.database, "reload")
    flags.note_mistake(faults)
    for line in report:
        click.echo(line)
    if faults:
        raise click.ClickException("; ".join(faults))
