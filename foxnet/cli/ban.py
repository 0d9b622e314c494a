"""`foxnet ban`: keep somebody out."""

import sqlite3

import click

from foxnet.cli import daemon, flags
from foxnet.lobby.limits.bans import parse_ban
from foxnet.server.settings import Settings
from foxnet.store import admin


@click.command()
@click.argument("wanted", metavar="[WHO]...", nargs=-1, type=parse_ban)
@flags.with_settings("db")
def ban(settings: Settings, wanted: tuple[str, ...]) -> None:
    """Keep a name, callsign or address out, or list the bans.

    WHO is a name or callsign (on TCP and on the air, with every SSID), an IP address, or a
    network such as 203.0.113.0/24. A running daemon puts them out at once.
    """
    with admin.connect(settings.database, write=bool(wanted)) as db:
        admin.ban(db, wanted)
        lines = [f"{each} is banned{_caveat(db, each)}" for each in wanted] or admin.bans(db)
    if wanted:
        daemon.enforce(settings.database)
    click.echo("\n".join(lines) or "Nobody is banned.", err=not lines)


def _caveat(db: sqlite3.Connection, who: str) -> str:
    """A warning for a name that nobody has. It is banned all the same, but may be mistyped."""
    return "" if "/" in who or admin.is_known(db, who) else ", though nobody here has that name"
