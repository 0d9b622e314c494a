"""Sends the sysop's requests to the running daemon, through the socket beside its database."""

import json
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from foxnet.server.sysop.address import FAILURE, short_address, socket_path
from foxnet.store import file
from foxnet.system import explain

ANSWER_WAIT_S = 10.0


class NotRunning(click.ClickException):
    exit_code = 3  # as from `systemctl status`


def ask(database: Path, *request: str) -> Any:
    return next(replies(database, *request))


def replies(database: Path, *request: str) -> Iterator[Any]:
    """Send a request, and yield the daemon's replies. Only the first has a time limit.

    Raises `ClickException` if the daemon can't be reached or can't answer, and when it stops.
    """
    if sys.platform == "win32":
        raise click.ClickException("this command needs Unix sockets, so it can't work on Windows")
    path = socket_path(database)
    try:
        with socket.socket(socket.AF_UNIX) as sock, sock.makefile("rb") as lines:
            sock.settimeout(ANSWER_WAIT_S)
            with short_address(path) as address:
                sock.connect(address)
            sock.sendall(json.dumps(request).encode() + b"\n")
            while (line := lines.readline()).endswith(b"\n"):
                sock.settimeout(None)
                if isinstance(reply := json.loads(line), dict) and FAILURE in reply:
                    raise click.ClickException(reply[FAILURE])
                yield reply
    except ConnectionResetError:
        pass
    except (FileNotFoundError, ConnectionRefusedError):
        raise _absent(database) from None
    except PermissionError:
        raise click.ClickException(f"only root and the owner of {database} can do this") from None
    except TimeoutError:
        raise click.ClickException(f"the daemon did not answer in {ANSWER_WAIT_S:g} s") from None
    except OSError as error:
        raise click.ClickException(f"can't reach the daemon at {path}: {explain(error)}") from None
    raise NotRunning("the daemon has stopped")


def enforce(database: Path, *actions: str) -> None:
    """Have a running daemon act on a ban or a reset now, without waiting for a player's line.

    It logs "the sysop" and each of `actions`, which say what it can't tell from the database.
    """
    try:
        with suppress(NotRunning):
            ask(database, "enforce", *actions)
    except click.ClickException as error:
        if sys.platform != "win32":
            click.echo(f"This holds from anybody's next line, as {error.message}", err=True)


def _absent(database: Path) -> click.ClickException:
    if not database.exists():
        return NotRunning(f"no daemon is running: {file.missing(database)}")
    with suppress(file.CannotOpen):
        if file.is_in_use(database):
            return click.ClickException(
                "the daemon has no socket: it is starting, or older, or its log says why"
            )
    return NotRunning(f"no daemon is running on {database}")
