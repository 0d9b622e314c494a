"""Sends commands, and queues them until their status lines come."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from foxnet.games.common import Move
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.commands import Command
from foxnet.protocol.spelling import tidy
from foxnet.terminal.model.table import Table


class NotSent(Exception):
    """The client itself refuses a typed line. The message is for the player."""


class Play(NamedTuple):
    """A line of one move or two."""

    table: Table
    moves: tuple[Move, ...]
    then_sit: bool
    position: object  # in which it was sent


class Sent(NamedTuple):
    command: Command | Play | None = None
    quiet: bool = False  # sent by the client itself, so its answer is not shown


class Outbox:
    def __init__(self) -> None:
        self.write: Callable[[str], None] | None = None  # while there is a link
        self.pending: deque[Sent] = deque()

    def send(self, command: Command | Play, line: str, quiet: bool = False) -> None:
        if not self.write:
            raise NotSent("not sent: there is no link")
        self.pending.append(Sent(command, quiet))
        self.write(tidy(line))

    def quietly(self, *commands: Command) -> None:
        """Send the client's own commands. A last `Ping` shows when all is answered (2.11)."""
        for command in commands:
            self.send(command, format_command(command), quiet=True)
