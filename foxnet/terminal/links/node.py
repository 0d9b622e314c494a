"""Reaches a server's greeting from a link on the air, through any nodes on the way.

Nodes speak only to people, so their words are matched. These are LinBPQ's, with the usual
variants. Each pattern fits only the start of a line, where no player's chat can stand.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from foxnet.client.link import Link, is_greeting
from foxnet.protocol.spelling import printable

Dial = Callable[[], AbstractAsyncContextManager[Link]]

STEP_WAIT_S = 300  # for each line of a script. One retry between two nodes can take two minutes
NUDGE_AFTER_S = 10

_NUDGE, _NUDGED = "PING ~0", b"OK ~0"  # a token that no player would type
_CONNECT = re.compile(r"(C|NC|CONN?|CONNECT) ", re.I)
_CONNECTED = re.compile(rb"(\S+\}|\*\*\*) *connected to|###link made", re.I)
_FAILED = re.compile(
    rb"(\S+\}|\*\*\*|###) *(fail|busy|invalid|bad|unknown|error|sorry|downlink|retried)", re.I
)
_RETURNED = re.compile(
    rb"(\*\*\* *|###)?(returned to node|reconnected to|disconnected( from|$))", re.I
)
_NODE_REPLY = re.compile(rb"[\w#:-]+\}( |$)")


class _OldSession(Exception):
    """The server has not noticed our call, and goes on with an earlier link's session."""


@asynccontextmanager
async def open_on_air(dial: Dial, script: Sequence[str]) -> AsyncIterator[Link]:
    """Dial, and type the script at the nodes. Raises `OSError`.

    The link's next line is the greeting.
    """
    for _ in range(2):
        with suppress(_OldSession):  # hanging up ends that session
            async with dial() as link:
                await _reach_server(link, script)
                yield link
                return
    raise ConnectionError("the server sends no greeting")


async def server_lines(link: Link) -> AsyncIterator[bytes]:
    """Yield the lines of one session. Raises `ConnectionError` if it ends before the link does.

    A node keeps the link up when the server goes, and would take our moves as its own commands.
    """
    is_first = True
    while line := await link.next_line():
        if _RETURNED.match(line) or _NODE_REPLY.match(line):
            raise ConnectionError("the node has lost the server")
        if is_greeting(line) and not is_first:
            raise ConnectionError("the link was reset")
        is_first = False
        if line != _NUDGED:
            yield line


async def _reach_server(link: Link, script: Sequence[str]) -> None:
    for command in script[:-1]:
        link.send(command)
        await _skip_to(link, _CONNECTED.match if _CONNECT.match(command) else bool, command)
    if script:
        link.send(script[-1])
        greeting = await _skip_to(link, is_greeting, script[-1])
    else:
        # If the station's engine still holds our last link, it tells the server of no new call.
        nudge = asyncio.get_running_loop().call_later(NUDGE_AFTER_S, link.send, _NUDGE)
        try:
            greeting = await _skip_to(link, is_greeting, None)
        finally:
            nudge.cancel()
    link.lines.appendleft(greeting)


async def _skip_to(link: Link, is_wanted: Callable[[bytes], object], sent: str | None) -> bytes:
    """Skip the node's chatter, up to a line that is wanted. `sent` is the script's last line."""
    cause, last = "the link was closed", b""
    try:
        async with asyncio.timeout(STEP_WAIT_S):
            while line := await link.next_line():
                if line == _NUDGED:
                    raise _OldSession
                if not sent and _NODE_REPLY.match(line):
                    cause, last = "that is a node. Say what to type there: --script FOX", b""
                    break
                last = line
                if _FAILED.match(line) or _RETURNED.match(line):
                    cause = "the node can't connect"
                    break
                if is_wanted(line):
                    return line
    except TimeoutError:
        cause = "no foxnet server answers"
    except ConnectionError as error:
        cause = str(error)
    after = f" after {sent}" if sent else ""
    said = f' ("{printable(last.decode("latin-1")).strip()[:80]}")' if last else ""
    raise ConnectionError(f"{cause}{after}{said}")
