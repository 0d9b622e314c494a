"""`foxnet player`: show a player's ways in, or take one away."""

import click

from foxnet.cli import daemon, flags
from foxnet.lobby.model.credentials import TCP, Credentials
from foxnet.lobby.model.player import PlayerId
from foxnet.server.settings import Settings
from foxnet.store import admin
from foxnet.text.captions import counted


@click.command()
@click.argument("name", type=flags.player_name)
@click.option(
    "--revoke",
    type=click.Choice(admin.REVOCABLE, case_sensitive=False),
    multiple=True,
    help="Take this away. It can be given more than once.",
)
@flags.with_settings("db")
def player(settings: Settings, name: str, revoke: tuple[str, ...]) -> None:
    """Show NAME's ways in, or take one away.

    To undo a wrong joining, revoke what the wrong person holds: `keys` and `password`, or
    `radio`. The player keeps their games, rating and messages. Without `radio` a joined player is
    a name on TCP, and the callsign starts afresh. `mesh` ends every node, and `keys` those that
    joined by a code.
    """
    with admin.connect(settings.database, write=bool(revoke)) as db:
        if not (players := admin.ways_in(db, name)):
            raise click.ClickException(f"nobody is called {name}")
        if lacking := [what for what in revoke if not admin.revoke(db, name, what)]:
            raise click.ClickException(f"{name} has no {lacking[0]} to take away")
    if revoke:
        daemon.enforce(settings.database)
        click.echo(f"Taken from {name}: {', '.join(dict.fromkeys(revoke))}")
    for each, credentials in () if revoke else players.items():
        suffix = "/TCP" if each.home == TCP and len(players) > 1 else ""
        click.echo(f"{name}{suffix}: {_describe(each, credentials)}")


def _describe(player: PlayerId, credentials: Credentials) -> str:
    ways = (
        credentials.heard and "radio",
        credentials.keys and counted(len(credentials.keys), "key"),
        credentials.password and "a password",
        *(f"mesh node {node.key[:12]}" for node in credentials.nodes),
    )
    none = "no way in" if player.home == TCP else "APRS from the internet only"
    return ", ".join(str(way) for way in ways if way) or none
