"""`foxnet call-off`: end a game that can't or shouldn't go on."""

import click

from foxnet.cli import daemon, flags
from foxnet.cli.numbers import game_number
from foxnet.server.settings import Settings
from foxnet.store import file, offline


@click.command("call-off")
@click.argument("game_id", metavar="GAME", type=game_number)
@flags.with_settings("db")
def call_off(settings: Settings, game_id: int) -> None:
    """End the game with this number, whether or not the daemon is running.

    Nobody wins, no secret is shown, and it is not rated. In a tournament it scores nothing.
    `foxnet games --unfinished` lists the numbers.
    """
    try:
        offline.call_off(settings.database, game_id)
    except file.InUse:
        if refusal := daemon.ask(settings.database, "call-off", str(game_id)):
            raise click.ClickException(refusal) from None
    click.echo(f"Game {game_id} is called off")
