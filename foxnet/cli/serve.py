import asyncio
import logging

import click

from foxnet.cli.config import with_settings
from foxnet.daemon import serve as daemon
from foxnet.daemon.errors import CannotStart
from foxnet.daemon.settings import Settings


@click.command()
@with_settings()
def serve(settings: Settings) -> None:
    """Run the daemon. Listeners combine, and share one lobby."""
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("foxnet").setLevel(logging.INFO)
    try:
        asyncio.run(daemon.serve(settings))
    except CannotStart as error:
        raise click.ClickException(str(error)) from error
