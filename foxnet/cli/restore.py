"""`foxnet restore`: a backup in the database's place."""

from pathlib import Path

import click

from foxnet.cli import flags
from foxnet.server.settings import Settings
from foxnet.store import restore as store
from foxnet.text.captions import counted


@click.command()
@click.argument("source", metavar="FILE", type=click.Path(path_type=Path, readable=False))
@flags.with_settings("db")
def restore(settings: Settings, source: Path) -> None:
    """Put the backup in FILE in the database's place.

    Stop the daemon first. The database that was there is kept under another name. As far as it
    can be read, its bans, passwords and keys stay, and a game that ended in it keeps its result.
    Games begun after the backup are lost. Every player gets a message about the restore.
    """
    former, ended, lost, unread = store.restore(source, settings.database)
    click.echo(click.format_filename(f"Restored {settings.database} from {source}"))
    if former:
        click.echo(click.format_filename(f"What was there is kept as {former}"))
    if ended:
        games = ", ".join(f"game {each}" for each in ended)
        click.echo(f"Ended after the backup, and not resumed: {games}")
    if lost:
        click.echo(f"Begun after the backup, and lost: {counted(lost, 'game')}")
    if unread:
        click.echo(
            f"These could not be taken from it, and are as in the backup: {', '.join(unread)}"
        )
    if not former or "games" in unread:
        click.echo("If a game has ended since, its secrets are known: use foxnet call-off.")
