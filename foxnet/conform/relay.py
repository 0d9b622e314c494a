"""Stands between players and a server, and notes what passes, for a recording."""

import asyncio
import contextlib
import itertools
import time
from collections import deque
from ssl import SSLContext
from typing import NamedTuple

from foxnet.conform.pattern import STATUSES, ServerLine
from foxnet.conform.script import MAX_STEPS
from foxnet.protocol.lines import LineReader
from foxnet.protocol.telnet import TelnetFilter
from foxnet.setting import Endpoint

READ_BYTES = 4096


class Note(NamedTuple):
    """A line from the server or, with no text, the end of a link."""

    link: int
    at_s: float
    text: str = ""
    command: str | None = None  # the line that this status answers
    hung_up: bool = False  # the player ended the link, and not the server


class Relay:
    def __init__(self, server: Endpoint, tls: SSLContext | None = None) -> None:
        self._server, self._tls = server, tls
        self._numbers = itertools.count()
        self.notes: list[Note] = []

    async def carry(self, player: asyncio.StreamReader, back: asyncio.StreamWriter) -> None:
        """Serve one player's connection. Bytes pass both ways as they are."""
        number, unanswered = next(self._numbers), deque[str]()
        telnet, unread = TelnetFilter(), b""
        with contextlib.closing(back), contextlib.suppress(OSError, asyncio.CancelledError):
            server, forth = await asyncio.open_connection(*self._server, ssl=self._tls)
            sending = asyncio.create_task(_send(player, forth, unanswered))
            with contextlib.closing(forth):
                while data := await server.read(READ_BYTES):
                    if not back.is_closing():
                        back.write(data)
                    *lines, unread = (unread[-READ_BYTES:] + telnet.feed(data)[0]).split(b"\n")
                    for text in (line.decode(errors="replace").strip() for line in lines):
                        is_reply = unanswered and ServerLine.read(text).word in STATUSES
                        command = unanswered.popleft() if is_reply else None
                        if text and len(self.notes) < MAX_STEPS:
                            self.notes.append(Note(number, time.monotonic(), text, command))
                self.notes.append(Note(number, time.monotonic(), hung_up=sending.done()))


async def _send(
    player: asyncio.StreamReader, forth: asyncio.StreamWriter, unanswered: deque[str]
) -> None:
    """Pass on a player's bytes, and queue each command until its status line comes."""
    telnet, lines = TelnetFilter(), LineReader()
    with contextlib.suppress(OSError):
        while len(unanswered) < MAX_STEPS and (data := await player.read(READ_BYTES)):
            unanswered += lines.feed(telnet.feed(data)[0])
            forth.write(data)
    unanswered += lines.finish()
    with contextlib.suppress(OSError):
        forth.write_eof() if forth.can_write_eof() else forth.close()
