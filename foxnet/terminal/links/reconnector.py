"""Runs a session: connects, connects again when the link is lost, and passes on typed lines."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from foxnet.dialing import HUNG_UP, backoff
from foxnet.protocol.spelling import printable
from foxnet.setting import Endpoint
from foxnet.system import explain
from foxnet.terminal.links.node import Dial, server_lines
from foxnet.terminal.links.telnet import LoginRefused
from foxnet.terminal.model.profile import Profile
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.session.session import Session
from foxnet.terminal.styled import Styled

TCP_PAUSES_S = tuple(islice(backoff(0.5, 30, 1.5), 130))  # for an hour
AIR_PAUSES_S = tuple(islice(backoff(3, 120, 4), 4))  # few: nobody may be watching the transmitter
STEADY_S = 60  # after a link has lasted this long, the pauses start again from the first
FIRST_REPLY_WAIT_S = 15
REPLY_WAIT_S = 90  # a REVIEW may wait its turn on a busy server
AIR_REPLY_WAIT_S = 600  # one retry between two nodes can take two minutes
POLL_EVERY_S = 3  # the lobby is polled on TCP, never on air
POLL_FOR_S = 900  # after the last line typed, so that the server can tell an idle link
# The reasons in CLOSING after which we don't call again
_FINAL = ("REPLACED", "BANNED", "KICKED", "IDLE")


class Silent(ConnectionError):
    """The link is up, but a command gets no reply."""


class NoLink(Exception):
    """The server can't be reached. The message is for the player."""


class Reconnector:
    def __init__(
        self, dial: Dial, state: SessionState, display: Display, profile: Profile, name: str | None
    ):
        self._dial, self._state, self._display = dial, state, display
        self.session = Session(state, display, profile, name)
        self._profile = profile
        self._silence: asyncio.Timeout | None = None  # while there is a link
        self._has_replied = False  # with an OK, on the latest link
        self._enter_pressed = asyncio.Event()
        self._has_work = asyncio.Event()
        self._typed_s = time.monotonic()

    async def run(self) -> None:
        """Run until the player leaves.

        Raises `NoLink` if the first call fails, and `Unreadable` for a damaged file.
        """
        jobs = self._display.run(self._typed), self._keep_connected(), self._advance(), self._poll()
        tasks = [asyncio.ensure_future(job) for job in jobs]
        with _leaving_on_signals(self._leave), _logging_to(self._display):
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                self.session.leave()
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
        for task in done:
            task.result()

    def _leave(self) -> None:
        self.session.input.leaving = True
        self._has_work.set()

    def _typed(self, line: str) -> None:
        self._typed_s = time.monotonic()
        if not self._state.scripted:
            self._enter_pressed.set()
        self.session.input.add(line)
        self._has_work.set()

    async def _advance(self) -> None:
        """Send what is due, in a task of its own so that all received lines are handled first."""
        while not self.session.input.leaving:
            await self._has_work.wait()
            self._has_work.clear()
            self.session.advance()
            self._await_reply()

    def _await_reply(self) -> None:
        """Set a limit on the server's silence, if it owes a status line."""
        limit = self._silence
        if limit and limit.when() is None and not limit.expired() and self.session.awaits_reply:
            tcp_wait_s = REPLY_WAIT_S if self._has_replied else FIRST_REPLY_WAIT_S
            wait_s = AIR_REPLY_WAIT_S if self._state.on_air else tcp_wait_s
            limit.reschedule(asyncio.get_running_loop().time() + wait_s)

    async def _keep_connected(self) -> None:
        state, tries, has_got_in = self._state, 0, False
        pauses_s = AIR_PAUSES_S if state.on_air else TCP_PAUSES_S
        while True:
            state.trouble = f"Calling {state.where}..."
            self._display.refresh()
            began_s, links = time.monotonic(), self.session.link_count
            try:
                await self._run_link()
                error: OSError = ConnectionError("it was closed")
            except OSError as failure:
                error = failure
            why = explain(error)
            if self.session.input.leaving:
                return
            if not self.session.link_count:
                raise NoLink(f"can't reach {state.where}: {why}")
            has_got_in |= self._has_replied
            may_be_full = self.session.closing in (None, "LIMIT") and not isinstance(error, Silent)
            if state.scripted and may_be_full and not (has_got_in or state.on_air):
                raise NoLink(f"can't reach {state.where}: {HUNG_UP}")
            if self.session.link_count > links:
                self._display.say(Styled("The link is lost.", "error"))
                if time.monotonic() - began_s >= STEADY_S:
                    tries = 0
            is_final = self.session.closing in _FINAL or isinstance(error, LoginRefused)
            given_up = is_final or tries >= len(pauses_s)
            if (given_up or isinstance(error, Silent)) and state.scripted:
                raise NoLink(f"lost {state.where}: {why}")
            again = "Enter calls again" if given_up else "I will call again"
            state.trouble = f"No link: {why}. {again}."
            self._has_work.set()
            self._enter_pressed.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._enter_pressed.wait(), None if given_up else pauses_s[tries]
                )
            tries = 0 if given_up else tries + 1

    async def _run_link(self) -> None:
        """Call the server, and handle its lines until the link ends. Raises `OSError`."""
        async with self._dial() as link:
            if link.peer:
                self._profile.identify(str(Endpoint(*link.peer)))
            self._has_replied = False
            self.session.opened(link.send)
            try:
                async with asyncio.timeout(None) as self._silence:
                    async for line in server_lines(link):
                        if not self._silence.expired():
                            self._silence.reschedule(None)
                        self._has_replied |= line.startswith(b"OK")
                        self.session.hear(line)
                        self._has_work.set()
            except TimeoutError:
                raise Silent("it does not reply") from None
            finally:
                self._silence = None
                self.session.lost()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_EVERY_S)
            if not self._state.on_air and time.monotonic() - self._typed_s < POLL_FOR_S:
                self.session.lobby_is_stale = True
                self.session.probe()
                self._has_work.set()
            elif self._state.step and self._state.step.held:  # its time may be running out
                self._has_work.set()


@contextmanager
def _leaving_on_signals(leave: Callable[[], None]) -> Iterator[None]:
    """Leave in good order when the window is closed: hang up, and take the TNC out of KISS mode."""
    loop = asyncio.get_running_loop()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = [signal.signal(n, lambda *_: loop.call_soon_threadsafe(leave)) for n in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)


@contextmanager
def _logging_to(display: Display) -> Iterator[None]:
    """Show logged warnings in the commentary. They would otherwise be written across the screen."""

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            display.say(Styled(printable(record.getMessage()), "error"))

    logging.getLogger().addHandler(handler := Handler(logging.WARNING))
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
