"""The `foxnet` command. Each subcommand is a module here, imported only when it is used."""

import importlib

import click

# The summaries stand here so that `foxnet --help` need import none of the commands.
_COMMANDS = {
    "play": "Play against the house, on a server, or by radio.",
    "seal": "Seal a secret, so that it need not go on the air.",
    "init": "Write settings and a systemd unit; print lines for BPQ.",
    "serve": "Run the daemon, for players on TCP and on the air.",
    "check": "Try the settings, database, ports and TNC.",
    "status": "Show the running daemon's ports, players, games and disk.",
    "reload": "Have the running daemon read its settings again.",
    "wall": "Tell everybody who is connected.",
    "monitor": "Show the frames on the running daemon's radio ports.",
    "attach": "Join a caller from ax25d or URONode to the daemon.",
    "games": "List the games, or print the transcript of one.",
    "backup": "Copy the database, even while the daemon runs.",
    "restore": "Put a backup in place of the database.",
    "kick": "Disconnect a player, who may come back.",
    "call-off": "End a game with no winner and no rating.",
    "ban": "Keep a name, callsign or address out, or list the bans.",
    "unban": "Lift a ban.",
    "player": "Show a player's ways in, or take one away.",
    "reset-password": "Give a new password for a lost key or password.",
    "conform": "Test any server against the protocol's specification.",
    "match": "Play games between two bots, or a bot and the house.",
    "solve": "Say what to guess in Fox and Hound, or who wins in Foxy.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{name}"), name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        command = next((each for each in args if each in _COMMANDS), None)
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if not command:
                raise
            example = f"foxnet {command} {error.option_name} ..."
            raise click.UsageError(f"options go after the command, as in: {example}", ctx) from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="foxnet", message="foxnet %(version)s (protocol 1)")
def main() -> None:
    """A referee for Fox and Hound and Foxy, over amateur packet radio and TCP.

    To try it, run `foxnet play`. Or run `foxnet serve`, and telnet to 127.0.0.1 7373.
    Each command has a --help of its own.
    """
