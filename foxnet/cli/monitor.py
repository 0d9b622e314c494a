"""`foxnet monitor`: watch the channel."""

import time
from contextlib import suppress

import click

from foxnet.cli import daemon, flags
from foxnet.server.settings import Settings


@click.command()
@flags.with_settings("db")
def monitor(settings: Settings) -> None:
    """Show the frames on the running daemon's radio ports, until Ctrl-C."""
    replies = daemon.replies(settings.database, "monitor")
    if not (ports := next(replies)):
        raise click.ClickException("the daemon has no radio port of its own to monitor")
    with suppress(KeyboardInterrupt):
        click.echo(f"Monitoring {', '.join(ports)}. Ctrl-C ends it.", err=True)
        for port, line, missed in replies:
            if missed:
                click.echo(f"({missed} frames were missed, as the output was held up)")
            where = f"[{port}] " if len(ports) > 1 else ""
            click.echo(f"{time.strftime('%H:%M:%S')} {where}{line}")
