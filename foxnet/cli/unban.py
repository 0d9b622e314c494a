"""`foxnet unban`: let somebody in again."""

import click

from foxnet.cli import daemon, flags
from foxnet.lobby.limits.bans import parse_ban
from foxnet.server.settings import Settings
from foxnet.store import admin


@click.command()
@click.argument("wanted", metavar="WHO...", nargs=-1, required=True, type=parse_ban)
@flags.with_settings("db")
def unban(settings: Settings, wanted: tuple[str, ...]) -> None:
    """Lift a ban, as `foxnet ban` lists it."""
    with admin.connect(settings.database, write=True) as db:
        for each in dict.fromkeys(wanted):
            if not admin.unban(db, each):
                raise click.ClickException(
                    f"there is no ban on {each}, so nothing was changed; foxnet ban lists them"
                )
    daemon.enforce(settings.database)
    click.echo("\n".join(f"The ban on {each} is lifted" for each in dict.fromkeys(wanted)))
