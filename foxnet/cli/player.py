"""`foxnet player`: show a player's ways in, or take one away."""

import sqlite3

import click

from foxnet.cli import daemon, flags
from foxnet.lobby.model.credentials import TCP, Credentials
from foxnet.lobby.model.player import PlayerId
from foxnet.protocol.names import is_callsign
from foxnet.server.settings import Settings
from foxnet.store import admin, offline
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

    A name that is left with no way in, and has nothing to lose, goes to whoever asks for it next.
    For a lost key or a stolen name, use `foxnet reset-password`.
    """
    # The keys go last, since they take joined nodes with them.
    kinds = sorted(dict.fromkeys(revoke), key=lambda kind: kind == "keys")
    with admin.connect(settings.database, write=bool(revoke)) as db:
        if not admin.ways_in(db, name):
            raise click.ClickException(f"nobody is called {name}")
        taken = ", ".join(kind for kind in kinds if admin.revoke(db, name, kind))
    if revoke:
        if not taken:
            raise click.ClickException(f"{name} has no {' or '.join(kinds)} to take away")
        daemon.enforce(settings.database, f"has revoked from {name}: {taken}")
        click.echo(f"Taken from {name}: {taken}")
    with admin.connect(settings.database) as db:
        for each, credentials in (players := admin.ways_in(db, name)).items():
            suffix = "/TCP" if each.home == TCP and len(players) > 1 else ""
            if not revoke and (ways := _describe(each, credentials)):
                click.echo(f"{name}{suffix}: {ways}")
            if each.home == TCP and not (credentials.typed or credentials.nodes):
                click.echo(f"{name}{suffix} has no key or password. {_who_may_claim(db, each)}")
    if not revoke:
        click.echo(f"For a lost key or password: foxnet reset-password {name}", err=True)


def _who_may_claim(db: sqlite3.Connection, player: PlayerId) -> str:
    """Say who can claim a name that has no key or password (SPEC 4.8)."""
    name = player.name
    reset = f"foxnet reset-password {name}"
    if name in admin.bans(db):
        return f"The name is banned. Before you lift that, keep it for its owner with {reset}"
    if offline.tie(db, player):
        return f"While the name has something to lose, it stays shut until you run {reset}"
    if is_callsign(name) and any(each.heard for each in admin.ways_in(db, name).values()):
        return "Only the station of that callsign can claim the name, by radio"
    return (
        "The name has nothing to lose, so it goes to whoever asks for it next.\n"
        f"To keep it, run {reset} or foxnet ban {name}"
    )


def _describe(player: PlayerId, credentials: Credentials) -> str:
    ways = (
        credentials.heard and "radio",
        credentials.keys and counted(len(credentials.keys), "key"),
        credentials.password and "a password",
        *(f"mesh node {node.key[:12]}" for node in credentials.nodes),
    )
    none = "" if player.home == TCP else "APRS from the internet only"
    return ", ".join(str(way) for way in ways if way) or none
