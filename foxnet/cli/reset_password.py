"""`foxnet reset-password`: give a name back to its owner."""

import click

from foxnet.cli import daemon, flags
from foxnet.server.settings import Settings
from foxnet.store import admin


@click.command("reset-password")
@click.argument("name", type=flags.player_name)
@flags.with_settings("db")
def reset_password(settings: Settings, name: str) -> None:
    """Give NAME a new password, and print it: for a lost key or password, or a stolen name.

    The old password and keys stop working, and whoever is logged in over TCP with them is put
    out. The name keeps its games and its rating. For a callsign that has only been on the air,
    this opens a way in by TCP.
    """
    with admin.connect(settings.database, write=True) as db:
        password = admin.reset_password(db, name)
    if not password:
        raise click.ClickException(f"nobody is called {name}, so the name is free")
    daemon.enforce(settings.database, f"has reset the password of {name}")
    click.echo(f"{name} comes back with this line, and can then type PASS <password>:")
    click.echo(f"I {name} {password}")
