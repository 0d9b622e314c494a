"""The `foxnet` command. Each subcommand is a module here, imported only when it is used."""

import importlib

import click

_COMMANDS = (
    "play",
    "seal",
    "serve",
    "check",
    "games",
    "backup",
    "restore",
    "ban",
    "unban",
    "reset-password",
    "conform",
    "solve",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{name}"), name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Each with its first sentence whole, which click would cut to fit one line."""
        commands = {name: self.get_command(ctx, name) for name in _COMMANDS}
        rows = [(name, each.get_short_help_str(200)) for name, each in commands.items() if each]
        with formatter.section("Commands"):
            formatter.write_dl(rows)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="foxnet", message="foxnet %(version)s (protocol 1)")
def main() -> None:
    """A referee for Fox and Hound and Foxy, over amateur packet radio and TCP.

    To try it, run `foxnet play`. Or run `foxnet serve`, and telnet to 127.0.0.1 7373.
    Each command has a --help of its own.
    """
