"""A bot's process, joined to the daemon by its stdin and stdout.

The bot's lines reach the daemon unchanged, except that the match picks its name and the terms of
its games. What it prints before logging in goes to stderr, unless that is a command.
"""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from foxnet.client.bot import STDIO_VARIABLE
from foxnet.client.event import Event, read_event
from foxnet.client.link import Link, open_server
from foxnet.protocol import commands
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.lines import LineReader
from foxnet.protocol.spelling import printable
from foxnet.refusal import Refusal
from foxnet.setting import Endpoint
from foxnet.system import explain

EXIT_WAIT_S = 2.0  # from the end of its input until it is killed
MAX_UNREAD_BYTES = 1 << 20
MAX_UNANSWERED_LINES = 10_000
NO_SUCH_OFFER = 999_999_999


class BotFailed(Exception):
    """A bot has ended the match. The message says which bot, and what it did."""


class Organiser(Protocol):
    """What a program needs of its match."""

    address: Endpoint
    patience_s: float | None  # how long a bot may take to ask for its next game

    def name_for(self, program: "Program", wanted: str) -> str: ...

    async def offer_for(self, program: "Program", game: str | None) -> str:
        """The NEW line for a program's next game. Never returns if it has played them all."""

    def began(self, game: Event) -> None: ...

    def ended(self, program: "Program", winner: str | None, reason: str) -> None: ...


@dataclass(eq=False)
class Program:
    label: str
    command: list[str]
    trace: Callable[[str], None]

    name: str = ""
    key: str = field(default="", repr=False)  # for a bot that is started again
    games: int = 0  # how many it has finished
    playing: bool = False  # from its NEW to its END
    last_heard: str = ""  # its latest GO, or a refusal since
    _unanswered: deque[str] = field(default_factory=deque)

    async def run(self, organiser: Organiser) -> None:
        """Run the bot until cancelled, and again if it exits between games. Raises `BotFailed`."""
        while True:
            games_before = self.games
            starting = asyncio.create_task(self._start())
            try:
                process = await asyncio.shield(starting)  # else a cancel would miss its children
                async with open_server(*organiser.address) as link:
                    await self._relay(process, link, organiser)
            finally:
                status = await _stop(await starting)
            if self.playing or self.games == games_before or status:
                how = f"was ended by signal {-status}" if status < 0 else f"exited with {status}"
                when = f"{'in' if self.playing else 'before'} game {self.games + 1}"
                raise self.failure(f"{how} {when}")

    def failure(self, what: str) -> BotFailed:
        heard = f". It last heard: {self.last_heard}" if self.last_heard else ""
        return BotFailed(f"{self.label} {what}{heard}")

    async def _start(self) -> Process:
        try:
            return await asyncio.create_subprocess_exec(
                *self.command,
                stdin=PIPE,
                stdout=PIPE,
                env={**os.environ, STDIO_VARIABLE: "1", "PYTHONUNBUFFERED": "1"},
                start_new_session=True,  # so that its children can be killed with it
            )
        except OSError as error:
            raise BotFailed(f"can't run {self.command[0]}: {explain(error)}") from None

    async def _relay(self, process: Process, link: Link, organiser: Organiser) -> None:
        """Pass lines both ways until the daemon closes the link, which frees the bot's name."""
        self._unanswered.clear()
        self.last_heard = ""
        try:
            async with asyncio.timeout(organiser.patience_s) as wait, asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(self._send(process, link, organiser, wait))
                await self._receive(process, link, organiser, wait)
                sending.cancel()
        except TimeoutError:
            raise self.failure(
                f"hangs: it has not sent NEW for game {self.games + 1} in"
                f" {organiser.patience_s:g} s (does it flush its output?)"
            ) from None

    async def _send(
        self, process: Process, link: Link, organiser: Organiser, wait: asyncio.Timeout
    ) -> None:
        assert process.stdout
        lines, is_logged_in = LineReader(), False
        while data := await process.stdout.read(4096):
            for said in map(printable, lines.feed(data)):
                command = _parse(said)
                if not is_logged_in and _is_stray_output(said, command):
                    print(said, file=sys.stderr)
                    continue
                self.trace(f"{self.label}> {said}")
                match command:
                    case commands.LogIn(name):
                        self.name = self.name or organiser.name_for(self, name)
                        line, is_logged_in = f"I {self.name} {self.key}", True
                    case commands.New() | commands.Join() | commands.Again() if is_logged_in:
                        line = f"JOIN {NO_SUCH_OFFER}"  # one game at a time: this is refused
                        if not self.playing:
                            wait.reschedule(None)  # the daemon's clocks take over
                            game = command.terms.game if isinstance(command, commands.New) else None
                            line = await organiser.offer_for(self, game)
                            self.playing = True
                    case _:
                        line = said
                self._unanswered.append(said)
                link.send(line)
            if len(self._unanswered) > MAX_UNANSWERED_LINES:
                raise self.failure(f"floods the daemon with lines such as {self._unanswered[0]!r}")
            await asyncio.sleep(0)
        link.send("BYE")

    async def _receive(
        self, process: Process, link: Link, organiser: Organiser, wait: asyncio.Timeout
    ) -> None:
        assert process.stdin
        game_id = None
        while raw := await link.next_line():
            event, line = read_event(raw), raw.decode()
            self.trace(f"{self.label}< {line}")
            is_status = event.words[:1] in (("OK",), ("E",))
            said = self._unanswered.popleft() if is_status and self._unanswered else ""
            match event.words:
                case "E", "SYNTAX" | "LOGIN", *_:
                    raise BotFailed(
                        f"{self.label} sent {said[:80]!r}, and got: {line}\n"
                        "Its stdout is for the protocol. Anything else goes to stderr."
                    )
                case "E", *_:
                    self.last_heard = f"{line} (to {said[:80]!r})"
                case "HI", *_:
                    self.key = event.fields.get("key", self.key)
                case "KEY", key, *_:
                    self.key = key
                case "GO", *_:
                    self.last_heard = " ".join(event.words)
                case "GAME", number, *_ if event.game is None:
                    game_id = int(number)
                    organiser.began(event)
                case "END", winner, reason, *_ if game_id and event.game in (None, game_id):
                    self.playing, self.games, game_id = False, self.games + 1, None
                    organiser.ended(self, None if winner == "-" else winner, reason)
                    if organiser.patience_s:
                        wait.reschedule(asyncio.get_running_loop().time() + organiser.patience_s)
            if not process.stdin.is_closing():
                process.stdin.write(raw + b"\n")
                if process.stdin.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                    raise self.failure("does not read its input")


def _parse(line: str) -> commands.Command | None:
    with suppress(Refusal):
        return parse_command(line)
    return None


def _is_stray_output(line: str, command: commands.Command | None) -> bool:
    """Whether a line is stray output such as "Loading", which the daemon would take for a name."""
    return isinstance(command, commands.LogIn | None) and not line.upper().startswith("I ")


async def _stop(process: Process) -> int:
    """Close the bot's input, wait a moment, and kill its process group. Returns its status."""
    assert process.stdin and process.stdout
    process.stdin.close()
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(EXIT_WAIT_S):
                await _drain(process)
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    with suppress(TimeoutError):  # a child that has left the group may hold the pipe
        await asyncio.wait_for(_drain(process), EXIT_WAIT_S)
    return process.returncode or 0


async def _drain(process: Process) -> None:
    assert process.stdout
    while await process.stdout.read(65536):
        pass
    await process.wait()
