"""`foxnet serve`: the daemon."""

import asyncio

import click

from foxnet.cli import flags
from foxnet.server import serve as daemon
from foxnet.server.errors import CannotStart
from foxnet.server.logbook import open_log
from foxnet.server.settings import Settings


@click.command(cls=flags.Command)
@flags.with_settings()
def serve(settings: Settings) -> None:
    """Run the daemon, for players on TCP and on the air.

    Listeners combine, and share one lobby. Ctrl-C stops it; games are kept.
    SIGHUP reads the --config file again.

    \b
      foxnet serve                        then: telnet 127.0.0.1 7373
      foxnet serve --tcp 0.0.0.0:7373     open to the network
      foxnet serve --web 127.0.0.1:8073   with the club's page
      foxnet serve --call N0CALL-1 --kiss /dev/ttyUSB0
      foxnet serve --config /etc/foxnet.toml

    Every flag is in --help-all, and is a key in the file: --kiss-baud is baud under [kiss].
    For several radios, repeat --kiss. Give another --kiss-... flag once for all, or once for each.
    """
    open_log(settings)
    try:
        asyncio.run(daemon.serve(settings, _read_again))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error


def _read_again() -> Settings:
    try:
        return flags.read_again()
    except click.ClickException as error:
        raise CannotStart(error.message) from error
