"""`--ca`, for the commands that call a server over TLS."""

import ssl
from pathlib import Path

import click

from foxnet.reading import read_limited
from foxnet.system import explain

MAX_BUNDLE_KIB = 4096  # all of a system's authorities take under 1024

option = click.option(
    "--ca",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="With TLS, trust this PEM certificate in place of the system's authorities.",
)


def context(ca: Path | None) -> ssl.SSLContext:
    try:
        # A bundle's comments may be in any encoding. The space keeps an empty file from
        # counting as none, which would trust the system's authorities.
        pem = read_limited(ca, MAX_BUNDLE_KIB).decode("ascii", "ignore") + " " if ca else None
        trusting = ssl.create_default_context(cadata=pem)
    except ssl.SSLError:
        raise click.UsageError(f"--ca: {ca} holds no certificate in PEM form") from None
    except OSError as error:
        raise click.UsageError(f"--ca: can't read {ca}: {explain(error)}") from None
    trusting.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # the server's own will do
    return trusting
