"""The display for a terminal: the whole screen, on prompt_toolkit."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import Float, FloatContainer, HSplit, Layout, VSplit, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import ConditionalProcessor, PasswordProcessor
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from foxnet.terminal.model.state import SessionState
from foxnet.terminal.styled import Styled
from foxnet.terminal.view import guide, layout

REDRAW_S = 0.5  # for the clock

_WELCOME = ("Tab completes. Up recalls a line.", "PgUp scrolls back. Ctrl-D leaves.", "")

# The terminal's own 16 colours, which its owner has chosen to suit its background.
_STYLES = {
    "header": "reverse",
    "prompt": "reverse",
    "step": "reverse bold ansigreen",
    "trouble": "reverse bold ansired",
    "title": "bold",
    "last": "bold",
    "faint": "ansibrightblack",
    "typed": "bold",
    "alert": "bold ansiyellow",
    "error": "bold ansired",
    "chat": "ansicyan",
    "fox": "bold ansigreen",
    "hound": "bold ansiyellow",
    "hole": "bold",
    "grey": "ansibrightblack",
    "yellow": "ansiyellow",
    "blue": "ansibrightblue",
    "yellow-tube": "reverse bold ansiyellow",
    "blue-tube": "reverse bold ansibrightblue",
    "completion-menu.completion.current": "reverse",
}


class Screen:
    def __init__(self, state: SessionState, bell: bool) -> None:
        self._state, self._bell = state, bell
        self._scrollback = layout.Scrollback()
        for text in _WELCOME:
            self._scrollback.add(Styled(text, "faint"))
        self._line = Buffer(
            multiline=False,
            completer=_Words(state),
            complete_while_typing=False,
        )
        stars = ConditionalProcessor(PasswordProcessor(), Condition(lambda: bool(state.proving)))
        entry = Window(BufferControl(self._line, input_processors=[stars]), height=1)
        mark = Window(FormattedTextControl("> "), dont_extend_width=True)
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        body = HSplit([Window(FormattedTextControl(self._draw)), VSplit([mark, entry])])
        self._app: Application[None] = Application(
            Layout(FloatContainer(body, [menu]), focused_element=entry),
            style=Style.from_dict(_STYLES),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
            enable_page_navigation_bindings=False,
        )

    async def run(self, typed: Callable[[str], None]) -> None:
        def accept(line: Buffer) -> bool:
            self._scrollback.to_end()
            for text in line.text.splitlines() or [""]:  # a paste may hold several
                typed(text)
            line.text = ""  # or the buffer would put it in its history, password or not
            return False

        self._line.accept_handler = accept
        with suppress(EOFError):  # the terminal has gone
            await self._app.run_async(self._start_clock, set_exception_handler=False)

    def say(self, line: Styled) -> None:
        self._scrollback.add(line)
        self.refresh()

    def remember(self, typed: str) -> None:
        history = self._line.history  # never on disk, for it holds secret numbers
        if history.get_strings()[-1:] != [typed]:
            history.append_string(typed)
            self._line.reset(self._line.document)  # which reads the history anew

    def show_position(self) -> None:
        self.refresh()

    def ring(self) -> None:
        if self._bell:
            self._app.output.bell()

    def refresh(self) -> None:
        self._app.invalidate()

    def _start_clock(self) -> None:
        async def tick() -> None:
            while True:
                await asyncio.sleep(REDRAW_S)
                if self._state.game and not self._state.trouble:
                    self.refresh()

        self._app.create_background_task(tick())

    def _draw(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        spans: StyleAndTextTuples = []
        for row in layout.draw(self._state, self._scrollback, size.columns, max(1, size.rows - 1)):
            spans += [*((f"class:{style}", text) for style, text in row), ("", "\n")]
        return spans[:-1]

    def _keys(self) -> KeyBindings:
        keys, scrollback = KeyBindings(), self._scrollback

        @keys.add("c-c")
        @keys.add("<sigint>")
        def clear_or_leave(event: KeyPressEvent) -> None:
            if self._line.text:
                self._line.reset()
            elif not event.app.is_done:
                event.app.exit()

        @keys.add("c-d")
        def delete_or_leave(event: KeyPressEvent) -> None:
            if self._line.text:
                self._line.delete()
            else:
                clear_or_leave(event)

        @keys.add("pageup")
        def scroll_back(_: KeyPressEvent) -> None:
            scrollback.scroll(1)

        @keys.add("pagedown")
        def scroll_on(_: KeyPressEvent) -> None:
            scrollback.scroll(-1)

        return keys


class _Words(Completer):
    def __init__(self, state: SessionState) -> None:
        self._state = state

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for word in guide.completions(self._state, typed):
            yield Completion(word, -len(typed.rpartition(" ")[2]))
