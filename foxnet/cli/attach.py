"""`foxnet attach`: one caller's stdin and stdout, joined to the daemon's node port.

A host starts it afresh for each caller, so it imports little: not even asyncio.
"""

import errno
import os
import select
import socket
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from foxnet.radio.node import DEFAULT_PORT, caller, split_unfinished
from foxnet.setting import Endpoint, endpoint
from foxnet.system import explain, keep_alive, unsent_bytes

STDIN, STDOUT = 0, 1
CONNECT_TIMEOUT_S = 10
DEAD_PEER_S = 120
READ_BYTES = 65536  # a packet socket discards the part of a packet that does not fit
MAX_WRITE_BYTES = 256  # the longest text of an AX.25 frame
DRAIN_POLL_MS = 100  # no event says that a socket's queue is empty
STALLED_S = 600  # a caller who takes none of the last text for this long is not waited for

_NEWLINES = {"cr": b"\r", "lf": b"\n", "crlf": b"\r\n"}
# A caller who has gone shows as one of these, according to the kind of link.
_HANG_UPS = {errno.EPIPE, errno.ECONNRESET, errno.ENOTCONN, errno.ETIMEDOUT, errno.EIO}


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
    link = CallerLink(newline)
    try:
        with suppress(HungUp):
            _join(link, call, node)
    except click.ClickException as error:
        import syslog  # as ax25d discards standard error

        syslog.openlog("foxnet", syslog.LOG_PID, syslog.LOG_DAEMON)
        syslog.syslog(syslog.LOG_ERR, f"attach {call}: {error.message}")
        raise
    finally:
        link.drain()


class HungUp(Exception):
    """The caller has gone."""


class CallerLink:
    """The caller's stdin and stdout, which may be a socket, a terminal or two pipes."""

    def __init__(self, newline: str | None) -> None:
        self._socket, usual = None, "lf"
        if stat.S_ISSOCK(os.fstat(STDOUT).st_mode):
            # A host that hands us the caller's own socket does not translate line ends.
            self._socket = socket.socket(fileno=os.dup(STDOUT))
            usual = "crlf" if self._socket.type == socket.SOCK_STREAM else "cr"
        self._newline = _NEWLINES[newline or usual]
        self._write_bytes = MAX_WRITE_BYTES

    def read(self) -> bytes:
        with _caller_errors("read from"):
            return os.read(STDIN, READ_BYTES)

    def write(self, text: bytes) -> None:
        """Sends text with the caller's line ends, in pieces that the link accepts.

        The kernel refuses a write that is longer than the port's `paclen` in axports, and the
        socket does not tell that figure. So the pieces shrink until one is accepted.
        """
        text = text.replace(b"\r", b"").replace(b"\n", self._newline)
        with _caller_errors("write to"):
            while piece := text[: self._write_bytes]:
                select.select([], [STDOUT], [])  # the host may have left it non-blocking
                try:
                    text = text[os.write(STDOUT, piece) :]
                except OSError as error:
                    if error.errno != errno.EMSGSIZE or len(piece) == 1:
                        raise
                    self._write_bytes = len(piece) - 1

    def drain(self) -> None:
        """Waits until the caller has all the text. Closing an AX.25 socket drops its queue."""
        if not self._socket:
            return
        hang_up = select.poll()
        hang_up.register(self._socket, select.POLLHUP)
        before, deadline_s = 0, 0.0
        while (unsent := unsent_bytes(self._socket)) and not hang_up.poll(DRAIN_POLL_MS):
            if unsent != before:
                before, deadline_s = unsent, time.monotonic() + STALLED_S
            elif time.monotonic() > deadline_s:
                return


@contextmanager
def _caller_errors(action: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in _HANG_UPS:
            raise HungUp from error
        raise click.ClickException(f"can't {action} the caller: {explain(error)}") from error


def _join(link: CallerLink, call: str, node: Endpoint) -> None:
    try:
        daemon = socket.create_connection(node, CONNECT_TIMEOUT_S)
    except OSError as error:
        with suppress(HungUp):
            link.write(b"E BUSY ; the game is not running; try later\n")
        raise click.ClickException(
            f"can't reach {node}: {explain(error)}. Is foxnet serve running with --node?"
        ) from error
    try:
        with daemon:
            daemon.settimeout(None)
            keep_alive(daemon, DEAD_PEER_S)
            daemon.sendall(f"{call}\r\n".encode())
            _relay(link, daemon)
    except OSError as error:
        with suppress(HungUp):
            link.write(b"; The link to the game has failed. Call again.\n")
        raise click.ClickException(f"lost the daemon at {node}: {explain(error)}") from error


def _relay(link: CallerLink, daemon: socket.socket) -> None:
    """Copies both ways until the daemon closes. A line that a hang-up cuts short is dropped."""
    sources, unfinished = [STDIN, daemon.fileno()], b""
    while True:
        if daemon.fileno() in select.select(sources, [], [])[0]:
            if not (text := daemon.recv(READ_BYTES)):
                return
            link.write(text)
        elif typed := link.read():
            lines, unfinished = split_unfinished(unfinished + typed)
            daemon.sendall(lines)
        else:
            sources.remove(STDIN)
            daemon.shutdown(socket.SHUT_WR)
