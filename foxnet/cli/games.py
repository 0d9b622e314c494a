"""`foxnet games`: what is and was played here."""

import json
from collections.abc import Iterable
from itertools import islice

import click

from foxnet.cli import flags
from foxnet.cli.numbers import WholeNumber, game_number
from foxnet.protocol.message_lines import format_event
from foxnet.protocol.terms import term_values
from foxnet.server.settings import Settings
from foxnet.store import admin, history
from foxnet.store.history import StoredGame
from foxnet.text.wording import result

_ROW = "{:>6}  {:4}  {:12}  {:12}  {:16}  {}"


@click.command()
@click.argument("game_id", metavar="[ID]", required=False, type=game_number)
@click.option("--json", "as_json", is_flag=True, help="An object for one game, else an array.")
@click.option("--player", type=flags.player_name, metavar="NAME", help="Only this player's games.")
@click.option("--unfinished", is_flag=True, help="Only games that have not ended.")
@click.option(
    "--limit",
    type=WholeNumber(0, 10**9),
    default=20,
    metavar="N",
    help="Most games to list, or 0 for all. [20]",
)
@flags.with_settings("db")
def games(
    settings: Settings,
    game_id: int | None,
    as_json: bool,
    player: str | None,
    unfinished: bool,
    limit: int,
) -> None:
    """List the games, or print the transcript of one.

    The newest come first. It is safe while the daemon runs, and shows no secret of an
    unfinished game.
    """
    with admin.connect(settings.database) as db:
        found = history.games(db, game_id, player, unfinished)
        if game_id:
            _print_one(game_id, next(found, None), as_json)
            return
        shown = islice(found, limit or None)
        if as_json:
            _print_array(shown)
        elif not _print_table(shown):
            is_unknown = player and not admin.is_known(db, player)
            click.echo(f"No games{f': nobody is called {player}' if is_unknown else ''}.", err=True)
        if next(found, None):
            click.echo("There are older games: --limit 0 lists all.", err=True)


def _print_one(game_id: int, game: StoredGame | None, as_json: bool) -> None:
    if not game:
        raise click.ClickException(f"there is no game {game_id}; foxnet games lists them")
    if not (as_json or game.events):
        raise click.ClickException(f"game {game_id} is set aside: its moves can't be replayed")
    click.echo(
        json.dumps(_fields(game), indent=2)
        if as_json
        else "\n".join(map(format_event, game.events))
    )


def _print_table(found: Iterable[StoredGame]) -> int:
    """Print a row for each game, and return how many there were."""
    count = 0
    for count, game in enumerate(found, 1):
        if count == 1:
            click.echo(_ROW.format("ID", "GAME", "FIRST", "SECOND", "ENDED (UTC)", "RESULT"))
        names = game.players[0].name, game.players[1].name
        ended = game.ended[:16].replace("T", " ") if game.ended else "-"
        outcome = result(names, game.end) if game.end else game.state.replace("_", " ")
        click.echo(_ROW.format(game.id, game.game, *names, ended, outcome))
    return count


def _print_array(found: Iterable[StoredGame]) -> None:
    """Print a JSON array one game at a time, so that years of games need no memory."""
    click.echo("[", nl=False)
    for index, game in enumerate(found):
        click.echo(f"{',' if index else ''}\n{json.dumps(_fields(game))}", nl=False)
    click.echo("\n]")


def _fields(game: StoredGame) -> dict[str, object]:
    """A game as `--json` prints it. Its keys are public: add to them, but never change one."""
    return {
        "id": game.id,
        "game": game.game,
        "players": [{"name": who.name, "side": who.home} for who in game.players],
        "terms": term_values(game.terms) if game.terms else {},
        "state": game.state,
        "winner": game.end and game.end.winner,
        "reason": game.end and game.end.reason,
        "ended": game.ended,
        "transcript": list(map(format_event, game.events)),
    }
