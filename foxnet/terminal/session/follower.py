"""Follows my games, parked ones too, and the one that I watch."""

import time

from foxnet.games.common import LONGEST_S, Ended, Event, Started
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.terms import make_terms
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.model.table import Step, Table
from foxnet.terminal.session.outbox import Outbox, Sent
from foxnet.terminal.session.record_keeper import RecordKeeper
from foxnet.terminal.styled import Styled, clock
from foxnet.terminal.view.narration import about, announce, explain_ending, narrate

MAX_GAMES = 1000  # far more than a server allows one player


class Follower:
    def __init__(
        self, state: SessionState, display: Display, outbox: Outbox, keeper: RecordKeeper
    ) -> None:
        self._state, self._display, self._outbox, self._keeper = state, display, outbox, keeper
        self._asked: Sent | None = None  # the LOG or WATCH that had the last status line
        self._logged: int | None = None  # its game, once the first line has come

    def hear_status(self, accepted: Sent | None) -> None:
        """Finish any log that came before this status line, and note whether another begins."""
        if table := self._state.tables.get(self._logged or 0):
            self._keeper.recall(table)
        self._asked = self._logged = None
        match accepted:
            case Sent(c.Log() | c.Watch(int())):
                self._asked = accepted

    def lost(self) -> None:
        self._asked = self._logged = None
        for table in self._state.tables.values():
            table.step = None

    def hear_mine(self, mine: m.Mine) -> None:
        """Note a game from GAMES. Its terms and the order of its seats come later, with its log."""
        if not (table := self._state.tables.get(mine.id)):
            names = self._state.me or "", mine.opponent
            table = self._add(Started(mine.id, names, make_terms(mine.game, {})))
        if mine.due and not table.step:
            self._follow(table, m.Go(mine.due, mine.seconds))

    def sit_down(self, start: Started, is_new: bool) -> None:
        """Put a game on the screen.

        Unless it is new, the server repeats only what has happened since my last move (9.1).
        """
        state = self._state
        table = state.table = state.tables.get(start.id) or self._add(start, has_gaps=not is_new)
        if is_new:
            self._keeper.forget(start.id)  # an older database may have used this number
        elif table.step:
            table.is_repeating = True
        else:
            table.has_gaps = True
        state.offer, state.waiting_since_s = None, time.monotonic()
        self._say(narrate(start, state.me))
        self._fill_gaps(table)

    def hear_own(self, message: m.Line, hint: str) -> None:
        """Handle a line with no `@`."""
        state, table = self._state, self._state.game
        if table:
            self._follow(table, message)
        elif isinstance(message, Ended):
            if state.table and state.table.end == message:
                return  # it may come twice (9.2)
            self._display.say(Styled("Your last game is over."))
            if not state.on_air or message.reason == "FOUL":  # worth its air time
                self._outbox.quietly(c.Log(), c.Ping())
        self._say(narrate(message, state.me, hint, busy=state.is_busy))
        if table and isinstance(message, Ended):
            self._conclude(table, message)

    def hear_about(self, number: int, message: m.Line, hint: str) -> None:
        """Handle a line with `@`: one of LOG or WATCH, or from a game that I have parked."""
        state, asked = self._state, self._asked
        if isinstance(message, Started) and asked and not self._logged:
            self._logged, is_watch = number, isinstance(asked.command, c.Watch)
            if is_watch or (asked == Sent(c.Log(), quiet=True) and not state.game):
                state.table = Table(message, None if is_watch else state.me)
        elif isinstance(message, Started) and number not in state.tables:
            self._say(about(state, self._add(message), announce(message)))
            return
        shown = state.table if state.table and state.table.id == number else None
        if table := shown or state.tables.get(number):
            self._follow(table, message)
        elif isinstance(message, m.Go):
            self._outbox.quietly(c.Games(), c.Ping())  # the last GAMES missed this game
        is_catching_up = asked and asked.quiet and number == self._logged
        if not is_catching_up and (line := narrate(message, state.me, hint, is_mine=False)):
            if table:
                line = about(state, table, line)
            elif isinstance(message, Ended):
                line = Styled(f"Game {number}: {line.text}", line.style)
            self._say(line)
        if isinstance(message, Ended):
            self._keeper.forget(number)
            if table:
                self._conclude(table, message)

    def _add(self, start: Started, has_gaps: bool = True) -> Table:
        if len(self._state.tables) >= MAX_GAMES:
            raise ValueError("too many games")
        table = self._state.tables[start.id] = Table(start, self._state.me)
        table.has_gaps = has_gaps
        return table

    def _follow(self, table: Table, message: m.Line) -> None:
        match message:
            case m.Go(verb, seconds) if table.me:
                table.step, table.is_repeating = Step(verb, _deadline_s(seconds)), False
            case m.TimeLeft(seconds) if table.step:
                table.step.deadline_s = _deadline_s(seconds)
                self._display.ring()
            case m.Called(number, seconds) if seconds:
                wait = f"The clocks start when both sit, or in {clock(seconds)}."
                self._say(Styled(f"Tournament {number} calls you: SIT {table.id}. {wait}", "alert"))
                self._display.ring()
            case m.Away(table.opponent) | m.Back(table.opponent):
                table.opponent_is_away = isinstance(message, m.Away)
            case Event():
                table.apply(message)
        self._fill_gaps(table)

    def _fill_gaps(self, table: Table) -> None:
        """Ask for LOG if events were missed. To save air time, a parked game waits for my step."""
        log, is_needed = c.Log(table.id), table.step or table is self._state.table
        if table.has_gaps and is_needed and Sent(log, quiet=True) not in self._outbox.pending:
            self._outbox.quietly(log, c.Ping())

    def _conclude(self, table: Table, end: Ended) -> None:
        state = self._state
        state.tables.pop(table.id, None)
        self._keeper.forget(table.id)
        if table.has_gaps:
            return
        for text in explain_ending(table, end):
            self._say(about(state, table, Styled(text, "alert")))
        if table is state.table:
            self._display.show_position()

    def _say(self, line: Styled | None) -> None:
        if line:
            self._display.say(line)


def _deadline_s(seconds: int) -> float | None:
    return time.monotonic() + max(0, min(seconds, LONGEST_S)) if seconds else None
