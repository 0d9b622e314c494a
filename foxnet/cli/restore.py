"""`foxnet restore`: a backup in the database's place."""

from pathlib import Path

import click

from foxnet.cli import flags
from foxnet.server.settings import Settings
from foxnet.store import restore as store


@click.command()
@click.argument("source", metavar="FILE", type=click.Path(path_type=Path, readable=False))
@flags.with_settings("db")
def restore(settings: Settings, source: Path) -> None:
    """Put the backup in FILE in the database's place.

    Stop the daemon first. The database that was there is kept under another name. As far as it
    can be read, its bans, passwords and keys stay, and a game that ended in it is not resumed.
    Every player gets a message about the restore.
    """
    former, ended, unread = store.restore(source, settings.database)
    click.echo(click.format_filename(f"Restored {settings.database} from {source}"))
    if former:
        click.echo(click.format_filename(f"What was there is kept as {former}"))
    if ended:
        click.echo(
            f"These games ended after the backup, and stay over: {' '.join(map(str, ended))}"
        )
    if unread:
        click.echo(
            f"These could not be taken from it, and are as in the backup: {', '.join(unread)}"
        )
    if not former or "games" in unread:
        click.echo("If a game has ended since, its secrets are known: use foxnet call-off.")
