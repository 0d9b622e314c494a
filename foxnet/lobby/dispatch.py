"""Takes one input of a session: parses it, has it carried out, and sends its status line."""

from collections.abc import Callable, MutableMapping
from functools import partial
from typing import Any

from foxnet.games.common import Move
from foxnet.lobby.datagram import Acked, Datagram, Heard
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.login import Attempt
from foxnet.lobby.jobs import Job, JobDone, Reply
from foxnet.lobby.model.table import Seat
from foxnet.lobby.origin import Signal
from foxnet.lobby.router import OPEN_TO_STRANGERS, Router
from foxnet.lobby.state.sessions import Input, Seen, Session
from foxnet.phrase import Remark
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.lines import MAX_LINE_BYTES
from foxnet.protocol.meant import Typist, is_greeting, understand
from foxnet.protocol.messages import Error
from foxnet.protocol.spelling import printable
from foxnet.refusal import Limit, Refusal, Turn


class Dispatcher(Handler):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.router = router = Router(self.state)
        self.referee, self.presence = router.referee, router.presence
        # Work that waits for the end of a batch, when its games have come to rest, and who does it.
        self.follow_ups: list[tuple[MutableMapping[Any, Any] | set[int], Callable[[], None]]] = [
            (self.tournaments.stale, router.director.advance_stale),
            (self.sessions.audience_changed, router.mail.release),
            (self.contacts.fresh, router.alerts.send_fresh),
        ]

    def begin_batch(self) -> None:
        self.router.chat.batches_since_crowd += 1
        self.router.admin.enforce()

    def time_out(self, session_id: int) -> None:
        self.presence.time_out(self.sessions[session_id])

    def wake(self, number: int) -> None:
        """Act on the offer, the game or the tournament whose timer has fired."""
        if offer := self.offers.get(number):
            self.router.matchmaker.withdraw(offer)
        elif table := self.tables.get(number):
            self.router.house.wake(table)
            self.referee.wake(table)
        elif tournament := self.tournaments.live.get(number):
            self.router.director.wake(tournament)

    def handle(self, session: Session, item: Input) -> None:
        match item:
            case str():
                self._take_line(session, item)
            case Signal():
                self._take_signal(session, item)
            case JobDone() if session.origin.contact:
                self.router.short_messages.finish(session, item)
            case Datagram() | Heard() | Acked():
                self.router.short_messages.handle(session, item)
            case JobDone():
                self._end_wait(session)
                self._answer(session, item.reply)
            case Seen(ends, letters) if session.player:
                self.presence.mark_seen(session.player, ends)
                self.router.mail.mark_read(session.player, letters)

    def refuse(self, session: Session, error: Error, at: int | None = None) -> None:
        """Send an error. On air, a run of them ends in silence, as a robot may cause it (16.7)."""
        self._end_wait(session)
        session.errors += 1
        to_spare = self.limits.air_errors - session.errors
        if to_spare > 0 or session.private:
            self.sessions.send(session, error, at=at)
            self.presence.recap(session)
        elif to_spare == 0:
            self.sessions.send(session, Error.of(Limit.ERRORS), at=at)

    def _take_line(self, session: Session, line: str) -> None:
        if session.player:
            if session.origin.on_air:
                session.notices = session.adverts = 0
            self.sessions.keep_alive(session)
        seat = self.tables.seated(session.player)
        try:
            command = self._parse(session, seat, line)
        except Refusal as refusal:
            self.refuse(session, Error.for_refusal(refusal))
            return
        if self.sessions.unlisted and not isinstance(command, OPEN_TO_STRANGERS):
            self.presence.reveal(session)
        self._answer(session, partial(self.router.run, session, seat, command))
        if isinstance(command, c.Say) and is_greeting(line):  # as in "hello?" to a silent link
            self.presence.recap(session)

    def _parse(self, session: Session, seat: Seat | None, line: str) -> c.Command | Attempt:
        """Parse a line. After a name was refused, the line may be its key or password (4.12)."""
        player = session.player
        if session.claim and not seat and len(line) <= MAX_LINE_BYTES:
            proof = printable(line).partition(";")[0].strip()
            try:
                command = parse_command(line)
            except Refusal:
                return Attempt(proof)
            if isinstance(command, c.LogIn):
                return Attempt(proof, command)
            if not player or (isinstance(command, Move) and command.needs_step):
                return command if isinstance(command, OPEN_TO_STRANGERS) else Attempt(proof)
            session.claim = None
        knows, (game, due) = self.directory.find, self.tables.step(seat)
        step_in = partial(self.tables.step_in, player)
        view = partial(self.tables.view, seat, session.private)
        typist = Typist(bool(player), game, due, step_in, view, knows, session.plain)
        command = understand(line, typist)
        may_be_try = session.has_seen_puzzle and line.replace(" ", "").isdigit()
        if may_be_try and isinstance(command, Move):
            if seat and session.plain:
                raise Refusal(Turn.GUESS_OR_TRY)
            return command if seat else parse_command(f"PUZZLE {line}")
        return command

    def _answer(self, session: Session, run: Callable[[], Reply | None]) -> None:
        """Run a command. Its status line goes ahead of all that it has caused (2.6)."""
        savepoint, at = self.journal.savepoint(), len(self.sessions.outbox(session))
        try:
            reply = run()
        except Refusal as refusal:
            self.journal.undo(savepoint)
            reply = Error.for_refusal(refusal)
        if isinstance(reply, Error):
            self.refuse(session, reply, at)
        elif isinstance(reply, Job):
            session.wait_for(reply)
            self.effects.submit(reply)
            if session.player:
                self.referee.follow_link(session.player)
        elif reply:
            session.errors = 0
            self.sessions.send(session, reply, at=at)

    def _end_wait(self, session: Session) -> None:
        if session.job:
            session.job = None
            if session.player:
                self.referee.follow_link(session.player)

    def _take_signal(self, session: Session, signal: Signal) -> None:
        player = session.player
        match signal:
            case Signal.OPENED:
                self.router.logins.greet(session)
            case Signal.ENDED | Signal.LOST:
                self.presence.close(session)
            case Signal.OVERRUN:
                self.presence.dismiss(session, "LIMIT", Remark.OVERRUN)
            case Signal.BLANK_LINE:
                self.presence.recap(session)
            case Signal.RETRYING | Signal.THROUGH if player:
                session.retrying = signal is Signal.RETRYING
                self.referee.follow_link(player)
            case Signal.DELIVERED if player and not self.sessions.outbox(session):
                self.referee.confirm(player)
            case Signal.CHECKED if player:
                self.referee.conclude_check(player)
