"""`foxnet serve`: the daemon."""

import asyncio
import logging
import os
import sys

import click

from foxnet.cli import flags
from foxnet.daemon import serve as daemon
from foxnet.daemon.errors import CannotStart
from foxnet.daemon.settings import Settings


@click.command(cls=flags.Command)
@flags.with_settings()
def serve(settings: Settings) -> None:
    """Run the daemon, for players on TCP and on the air.

    Listeners combine, and share one lobby. Ctrl-C stops it; games are kept.

    \b
      foxnet serve                        then: telnet 127.0.0.1 7373
      foxnet serve --tcp 0.0.0.0:7373     open to the network
      foxnet serve --call N0CALL-1 --kiss /dev/ttyUSB0
      foxnet serve --config /etc/foxnet.toml

    Each flag is also a key in the file: --kiss-baud is baud under [kiss].
    """
    stamp = "" if _logs_to_journal() else "%(asctime)s "
    logging.basicConfig(format=f"{stamp}%(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("foxnet").setLevel(logging.INFO)
    try:
        asyncio.run(daemon.serve(settings))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error


def _logs_to_journal() -> bool:
    """systemd's journal stamps each line itself. See $JOURNAL_STREAM in systemd.exec(5)."""
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    log = os.fstat(sys.stderr.fileno())
    return journal == f"{log.st_dev}:{log.st_ino}"
