"""The display for pipes, files, dumb terminals and screen readers: lines and nothing else."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from foxnet.protocol.spelling import printable
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.styled import Styled, clock, plain
from foxnet.terminal.view import guide
from foxnet.terminal.view.board import STONE
from foxnet.terminal.view.picture import legend, picture

PICTURE_ROWS = 14
MAX_LINE_BYTES = 65536  # of the input, which may be any file


class Plain:
    def __init__(self, state: SessionState, bell: bool) -> None:
        self._state, self._bell = state, bell and sys.stdout.isatty()
        self._prompt = ""
        self._hiding = False

    async def run(self, typed: Callable[[str], None]) -> None:
        lines: asyncio.Queue[str] = asyncio.Queue()
        args = asyncio.get_running_loop(), lines
        threading.Thread(target=_read_input, args=args, daemon=True).start()
        try:
            while True:
                typed(await lines.get())
        finally:
            self._hide_typing(False)

    def say(self, line: Styled) -> None:
        if line.style != "typed" or self._state.scripted:  # else the terminal has echoed it
            _print(line.text)

    def remember(self, typed: str) -> None:
        """Plain lines have no history."""

    def show_position(self) -> None:
        state = self._state
        rows = picture(state, PICTURE_ROWS)
        for row in [*rows, *legend(state)] if state.due in ("S", "P", "SWAP") else rows:
            _print(plain(row).rstrip())
        self._prompt, left_s = guide.prompt(state), state.step and state.step.left_s()
        _print(f"{self._prompt} [{clock(left_s)}]" if left_s else self._prompt)

    def ring(self) -> None:
        if self._bell:
            print(end="\a", flush=True)

    def refresh(self) -> None:
        state = self._state
        self._hide_typing(bool(state.proving))
        if not (state.step or state.local) and (prompt := guide.prompt(state)) != self._prompt:
            _print(prompt)
            self._prompt = prompt

    def _hide_typing(self, hide: bool) -> None:
        if sys.platform != "win32" and hide != self._hiding and not self._state.scripted:
            import termios

            self._hiding = hide
            with suppress(termios.error):  # the terminal has gone
                modes = termios.tcgetattr(0)
                modes[3] = modes[3] & ~termios.ECHO if hide else modes[3] | termios.ECHO
                termios.tcsetattr(0, termios.TCSANOW, modes)


def _print(text: str) -> None:
    text, is_utf8 = text.replace(STONE, "."), sys.stdout.encoding.lower() == "utf-8"
    print(text if is_utf8 else "\n".join(map(printable, text.split("\n"))), flush=True)


def _read_input(loop: asyncio.AbstractEventLoop, lines: asyncio.Queue[str]) -> None:
    """Queue each line of stdin. This runs in a thread: Windows has no other way to await a pipe.

    It reads unbuffered, since Python can't exit cleanly while a thread holds the lock of
    `sys.stdin`.
    """

    def put(line: str) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, line)

    with suppress(RuntimeError):  # the loop has closed
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stdin:
            while raw := stdin.readline(MAX_LINE_BYTES + 1):
                if len(raw) > MAX_LINE_BYTES:
                    _print(f"The input ends here: a line of it is over {MAX_LINE_BYTES:,} bytes.")
                    break
                put(raw.decode("utf-8-sig", "replace"))
        put("BYE")
