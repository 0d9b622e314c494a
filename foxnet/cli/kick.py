"""`foxnet kick`: disconnect a player."""

import click

from foxnet.cli import daemon, flags
from foxnet.server.settings import Settings


@click.command()
@click.argument("name", type=flags.player_name)
@flags.with_settings("db")
def kick(settings: Settings, name: str) -> None:
    """Disconnect NAME, on TCP and on the air.

    Their games are kept, and they may come back at once. To keep them out, use `foxnet ban`.
    """
    if refusal := daemon.ask(settings.database, "kick", name):
        raise click.ClickException(refusal)
    click.echo(f"{name} is disconnected")
