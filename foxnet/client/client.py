"""A link to a server: commands out, events in."""

import asyncio
import re
import ssl
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Self

from foxnet.client.bot_file import BotFile, path_for
from foxnet.client.event import Event, read_event
from foxnet.client.link import PORT, TLS_PORT, Link, open_server

MAX_UNREAD_EVENTS = 100_000

_COMMAND = re.compile(r" *[!-~][ -~]*")


class Refused(Exception):
    """The server has answered `E <code>`, and nothing has changed."""

    def __init__(self, code: str, cause: str, fields: dict[str, str] | None = None) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause
        self.fields = fields or {}
        self.why = self.fields.get("why")

    def __str__(self) -> str:
        return f"{self.code}: {self.cause}"


def value_of(status: Event) -> str:
    """Return the value behind `OK`, or "". Raises `Refused` for an `E`."""
    word, value, *_ = *status.words, ""
    if word == "E":
        raise Refused(value, status.text, status.fields)
    return value


class Client:
    """One link to a foxnet server. Get it from `Client.connect`.

    async with Client.connect("localhost") as client:
        await client.log_in("ADA")
        await client.ask("NEW BOT")
        async for event in client:
            ...
    """

    def __init__(self, link: Link, open_file: Callable[[str], BotFile]) -> None:
        self._link, self._open_file = link, open_file
        self._files: dict[str, BotFile] = {}  # by the name that was given to `log_in`
        self._me = ""
        self._reading = asyncio.Lock()
        self._ended = False
        self._events: deque[Event] = deque()
        self._replies: deque[list[Event] | deque[Event]] = deque()  # where each status line goes

    @classmethod
    @asynccontextmanager
    async def connect(
        cls, host: str, port: int | None = None, *, tls: ssl.SSLContext | bool = False
    ) -> AsyncIterator[Self]:
        """Connect, for an `async with` block. Raises `OSError` if that fails.

        With `tls`, the certificate is verified by the system's authorities, or by that context.
        The port is 7373, or 7375 with TLS, unless given.
        """
        if port is None:
            port = TLS_PORT if tls else PORT
        async with open_server(host, port, tls) as link:
            yield cls(link, lambda name: BotFile(path_for(name, host, port)))

    async def log_in(self, name: str, password: str | None = None) -> str:
        """Log in with the key that is stored for this name and server, and store any new one.

        A password is set if the name has none, and lets it in if the key is lost. It is not stored.
        Returns the name as the server spells it. Raises as `ask` does.
        """
        saved = self._files[name.upper().partition("-")[0]] = self._open_file(name)
        try:
            try:
                await self.ask(f"I {name} {saved.key}")
            except Refused as refusal:
                if refusal.code != "LOGIN" or not password:
                    raise
                await self.ask(f"I {name} {password}")
                with suppress(Refused):  # a server need not have KEY
                    await self.ask("KEY")
            if password:
                await self.ask(f"PASS {password}")
        except Refused as refusal:
            refusal.cause = _explain(refusal, name.upper(), saved, bool(password)) or refusal.cause
            raise
        await self.ask("PING")  # HI and any key come ahead of its OK
        return self._me

    async def ask(self, command: str) -> str:
        """Send a command and wait for its status line. Events wait their turn meanwhile.

        Returns the value behind `OK`, or "". Raises `Refused`, or `ConnectionError` if the
        link ends first, in which case the command may or may not have been carried out.
        """
        reply: list[Event] = []
        self._send(command, reply)
        if not await self._read_until(lambda: bool(reply)):
            raise ConnectionError("the link has closed")
        return value_of(reply[0])

    def send(self, command: str) -> None:
        """Send a command without waiting. Its status line comes in its place among the events."""
        self._send(command, self._events)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        """The next event, from the greeting on, until the link ends."""
        if not await self._read_until(lambda: bool(self._events)):
            raise StopAsyncIteration
        return self._events.popleft()

    def _send(self, command: str, reply: list[Event] | deque[Event]) -> None:
        if not _COMMAND.fullmatch(command):  # else it would not get exactly one status line (2.6)
            raise ValueError("a command is one line of printable ASCII, and not blank")
        if not self._ended:
            self._replies.append(reply)
            self._link.send(command)

    async def _read_until(self, is_ready: Callable[[], bool]) -> bool:
        """Read until `is_ready`, or return False if the link ends first.

        Several tasks may wait here. One at a time reads, for all of them.
        """
        while not (is_ready() or self._ended):
            async with self._reading:
                if not (is_ready() or self._ended):
                    try:
                        self._take(await self._link.next_line())
                    except ConnectionError:
                        self._ended = True
                        raise
        return is_ready()

    def _take(self, line: bytes | None) -> None:
        """Hand a status line to the command that waits for it, and queue any other line."""
        if not line:
            self._ended = True
            return
        event = read_event(line)
        self._keep_key(event)
        is_status = event.game is None and event.words[:1] in (("OK",), ("E",))
        queue = self._replies.popleft() if is_status and self._replies else self._events
        queue.append(event)
        if len(self._events) > MAX_UNREAD_EVENTS:
            raise ConnectionError(f"over {MAX_UNREAD_EVENTS} events were left unread")

    def _keep_key(self, event: Event) -> None:
        match event.words:
            case "HI", name, *_:
                self._me = name
                if "key" in event.fields and name in self._files:
                    self._files[name].start_afresh(event.fields["key"])
            case "KEY", key, *_ if self._me in self._files:
                self._files[self._me].keep_key(key)


def _explain(refusal: Refused, name: str, saved: BotFile, has_password: bool) -> str | None:
    """Say what a bot's owner can do about a refused login. The server's hint is for telnet."""
    if code := refusal.fields.get("code"):
        return f"{name} is a station. If it is yours, send AIR {code} by radio as {name}"
    if refusal.why not in ("taken", "wrong", "password"):
        return None
    if has_password:
        lack, remedy = "that is not its password", "give the right one"
    else:
        lack = f"the key in {saved.path} does not fit" if saved.key else "no key is stored for it"
        remedy = f"give its password, restore {saved.path}"
    other = f" {free} is free" if (free := refusal.fields.get("free")) else ""
    return (
        f"{name} is taken, and {lack}. If the name is yours, {remedy},"
        f" or ask the sysop for a new password.{other}"
    )
