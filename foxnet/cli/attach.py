"""`foxnet attach`: one caller's stdin and stdout, joined to the daemon's node port.

A host starts it afresh for each caller, so it imports little: not even asyncio.
"""

import os
import select
import socket
import stat
import sys
from contextlib import suppress

import click

from foxnet.radio.node import DEFAULT_PORT, caller, split_unfinished
from foxnet.setting import Endpoint, endpoint
from foxnet.system import explain, keep_alive

STDIN, STDOUT = 0, 1
CONNECT_TIMEOUT_S = 10
DEAD_PEER_S = 120
READ_BYTES = 65536  # a packet socket discards the part of a packet that does not fit
MAX_WRITE_BYTES = 256  # the kernel's AX.25 refuses more than a frame holds

_NEWLINES = {"cr": b"\r", "lf": b"\n", "crlf": b"\r\n"}


@click.command()
@click.argument("call", metavar="CALLSIGN", type=caller)
@click.option(
    "--node",
    type=endpoint,
    default=f"127.0.0.1:{DEFAULT_PORT}",
    metavar="HOST:PORT",
    help=f"The daemon's --node address. [127.0.0.1:{DEFAULT_PORT}]",
)
@click.option(
    "--newline",
    type=click.Choice(list(_NEWLINES), case_sensitive=False),
    help="How lines to the caller end. [cr on a packet socket, crlf on TCP, else lf]",
)
def attach(call: str, node: Endpoint, newline: str | None) -> None:
    """Join one caller to the daemon, for ax25d, axwrapper and URONode.

    The caller is on stdin and stdout, and plays as CALLSIGN. The daemon must be running with
    --node. A line for ax25d.conf:

    \b
      default * * * * * * - nobody /opt/foxnet/bin/foxnet foxnet attach %S
    """
    if sys.platform == "win32":
        raise click.ClickException("attach is for Linux and other Unix systems")
    ending = _NEWLINES[newline or _host_newline()]
    try:
        daemon = socket.create_connection(node, CONNECT_TIMEOUT_S)
    except OSError as error:
        with suppress(OSError):
            _write(b"E BUSY ; the game is not running; try later" + ending)
        raise click.ClickException(
            f"can't reach {node}: {explain(error)}. Is foxnet serve running with --node?"
        ) from error
    with daemon, suppress(OSError):  # an error on either side is a hang-up
        daemon.settimeout(None)
        keep_alive(daemon, DEAD_PEER_S)
        daemon.sendall(f"{call}\r\n".encode())
        _relay(daemon, ending)


def _host_newline() -> str:
    """A host that hands us the caller's own socket does not translate line ends."""
    if not stat.S_ISSOCK(os.fstat(STDOUT).st_mode):
        return "lf"
    with socket.socket(fileno=os.dup(STDOUT)) as link:
        return "crlf" if link.type == socket.SOCK_STREAM else "cr"


def _relay(daemon: socket.socket, ending: bytes) -> None:
    """Until the daemon closes. A line that a hang-up has cut short is never passed on."""
    sources, unfinished = [STDIN, daemon.fileno()], b""
    while True:
        if daemon.fileno() in select.select(sources, [], [])[0]:
            if not (text := daemon.recv(READ_BYTES)):
                return
            _write(text.replace(b"\r", b"").replace(b"\n", ending))
        elif typed := os.read(STDIN, READ_BYTES):
            lines, unfinished = split_unfinished(unfinished + typed)
            daemon.sendall(lines)
        else:
            sources.remove(STDIN)
            daemon.shutdown(socket.SHUT_WR)


def _write(data: bytes) -> None:
    while data:
        select.select([], [STDOUT], [])  # the host may have left it non-blocking
        data = data[os.write(STDOUT, data[:MAX_WRITE_BYTES]) :]
