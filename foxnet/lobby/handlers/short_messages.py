"""A short message: who sent it, whether it is a copy, and how it is answered (16.12 to 16.17)."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from foxnet.games.common import HOUR_S, Move
from foxnet.games.game import View
from foxnet.lobby.datagram import (
    ANSWERED,
    PROFILES,
    Acked,
    Answer,
    Datagram,
    Heard,
    Incoming,
    Receipt,
    Shown,
)
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.nodes import Nodes
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.jobs import Job, JobDone, Reply
from foxnet.lobby.model.contact import MAIL, Contact, ContactId, Handled
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.desks import ContactDesk
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.keypad import Missed, Stop, parse_datagram
from foxnet.protocol.meant import Typist
from foxnet.refusal import Limit, Refusal, Rule, Syntax, Turn

REMEMBERED_WITHOUT_ID_S = 300  # nobody retries these, but a slow digipeater or gateway copies them
ECHO_S = 30  # a copy that comes this soon is taken for the same transmission, by another path
MOST_REMEMBERED = 128
# The sender may be a robot that answers all that it gets. Past these, only a move is answered.
MOST_ERRORS, MOST_IDLE = 5, 15
FORGIVEN_S = HOUR_S

_NEED_A_LINK = (c.Review, c.Log, c.Watch, c.State, c.Terse, c.Plain, c.Utf8)
_QUERIES = (
    c.Show, c.Hint, c.Help, c.Ping, c.Bye, c.List, c.Who, c.Top, c.Games, c.Played, c.Solvers,
    c.Tour, Missed,
)  # fmt: skip
_BEGIN = (c.New, c.Slow, c.Join, c.Again, c.Sit)
# All that is left to a sender on the internet once a better proof has its name (16.15).
_IF_OUTRANKED = (*_QUERIES, Stop, Move, c.Moves, c.Say, c.UseAprs, c.Park, c.Sit, c.TourOrder)

Command = c.Command | Stop | Missed


class Effect(Enum):
    NONE = auto()  # a query, which can be answered any number of times
    REFUSED = auto()
    CHANGE = auto()
    PROGRESS = auto()  # a move, a game begun or offered, or a joining: no robot's echo does these


_TAKEN = (Effect.CHANGE, Effect.PROGRESS)


class Outcome(NamedTuple):
    messages: Shown
    effect: Effect
    receipt: Receipt | None = None
    job: Job | None = None  # whose result is the answer


@dataclass
class ShortMessages(Handler):
    registry: Registry
    nodes: Nodes
    alerts: Alerts
    run_command: Callable[[Session, Seat | None, c.Command], Reply | None]

    def handle(self, session: Session, item: Incoming) -> None:
        self.sessions.open(session)
        origin = session.origin
        try:
            session.player = self._sender(origin, admits=isinstance(item, Datagram))
        except Refusal:  # with nowhere to count its errors, it is not told of one
            self._close(session, [])
            return
        desk = ContactDesk(self.state, session.me, origin.contact)
        contact = self.contacts.rows.get(desk.key)
        match item:
            case Datagram():
                contact = contact or Contact(origin.address, origin.via, untold=(MAIL,))
                self._receive(session, desk, contact, item)
                return
            case Heard() if contact:
                self.alerts.hear(desk)
            case Acked(receipt) if contact:
                self.alerts.acknowledge(desk, receipt)
        self._close(session, [])

    def finish(self, session: Session, done: JobDone) -> None:
        try:
            reply = done.reply()
        except Refusal as refusal:
            reply = m.Error.for_refusal(refusal)
        status: Shown = [reply] if isinstance(reply, m.Ok | m.Error) and reply != m.Ok() else []
        assert session.origin.contact
        self._note_puzzle(
            ContactId(session.me, session.origin.contact), self.sessions.outbox(session)
        )
        self._close(session, [*status, *self.sessions.outbox(session)])

    def _sender(self, origin: Origin, admits: bool) -> PlayerId:
        if origin.contact is Proof.MESH:
            return self.nodes.player(origin, admits)
        station = self.registry.station(origin)
        if admits:
            self.registry.admit(station, origin)
        return station

    def _receive(
        self, session: Session, desk: ContactDesk, contact: Contact, datagram: Datagram
    ) -> None:
        origin, now_s = session.origin, self.now_s
        profile = PROFILES[desk.key.proof]
        digest, of_text = (_digest(origin.address, id, datagram.text) for id in (datagram.id, ""))
        if now_s > contact.wrote_s + FORGIVEN_S:
            contact = contact._replace(errors=0, idle=0)
        if first := self._first_copy(desk, digest):
            self._answer_copy(session, desk, contact, first, bool(datagram.id))
            return
        is_repeat = self._first_copy(desk, of_text) is not None
        contact = self.alerts.recall(desk.key, contact)
        desk.contact = contact.after_message(origin.address, origin.via, self.store.run, now_s)
        if not desk.is_outranked:
            self.accounts.note_use(session.me, session.side, self.state.now.day)
        self.tournaments.note(session.me)

        outcome = self._run_unless_robot(session, desk, None if is_repeat else datagram.text)
        kept_s = profile.copies_known_s if datagram.id else REMEMBERED_WITHOUT_ID_S
        # What a forger was refused, or has done only to their own desk, a radio can still do.
        binds_all = not origin.trust.forgeable or outcome.effect is Effect.PROGRESS
        binds_all |= outcome.effect is Effect.CHANGE and not desk.is_outranked
        is_query = outcome.effect is Effect.NONE
        handled = [Handled(digest, now_s + (ECHO_S if is_query else kept_s), binds_all, is_query)]
        if profile.repeats_known_s and (is_repeat or outcome.effect in _TAKEN):
            handled.append(Handled(of_text, now_s + profile.repeats_known_s, is_query=True))
        kept = (it for it in desk.contact.handled if it.until_s > now_s and not it.is_query)
        desk.contact = desk.contact._replace(handled=(*kept, *handled)[-MOST_REMEMBERED:])
        if job := outcome.job:
            session.wait_for(job)
            self.effects.submit(job)
        else:
            self._close(session, outcome.messages, outcome.receipt)

    def _first_copy(self, desk: ContactDesk, digest: str) -> tuple[Contact, Handled] | None:
        """The record of the same message, by this path or another, with whose record it is."""
        for key, contact in self.contacts.of(desk.player).items():
            for each in contact.handled:
                is_known = each.digest == digest and each.until_s > self.now_s
                if is_known and (each.binds_all or key == desk.key):
                    return contact, each
        return None

    def _answer_copy(
        self,
        session: Session,
        desk: ContactDesk,
        contact: Contact,
        first: tuple[Contact, Handled],
        has_id: bool,
    ) -> None:
        """The first answer is still being tried, unless a restart has lost it.

        A late copy with no id may be the same move made again, so its sender is told.
        """
        (first_contact, handled), shown = first, Shown()
        is_late = self.now_s > handled.until_s - REMEMBERED_WITHOUT_ID_S + ECHO_S
        if not contact.stopped and contact.idle < MOST_IDLE:
            if is_late and not (has_id or handled.is_query):
                desk.contact = contact._replace(idle=contact.idle + 1)
                shown = [m.Ok(hint=Phrase(Remark.TAKEN_FOR_COPY))]
            elif self.store.run not in (contact.run, first_contact.run):
                desk.contact = contact._replace(run=self.store.run)
                shown = self._brief(desk, desk.default_game() or contact.sitting)
        self._close(session, shown)

    def _run_unless_robot(self, session: Session, desk: ContactDesk, text: str | None) -> Outcome:
        """A command that will get no answer is undone. STOP stands, and so does a wrong try.

        The text is None if it repeats the last command, which is then not carried out again.
        """
        before, savepoint = desk.contact, self.journal.savepoint()
        outcome = self._refuse_repeat(desk) if text is None else self._run_text(session, desk, text)
        is_error = bool(outcome.messages) and isinstance(outcome.messages[0], m.Error)
        errors = before.errors + 1 if is_error else 0
        idle = 0 if outcome.effect is Effect.PROGRESS else before.idle + 1
        if (to_spare := min(MOST_ERRORS - errors, MOST_IDLE - idle)) <= 0:
            last_words = Shown()
            if not desk.contact.stopped:
                if not is_error:
                    self.journal.undo(savepoint)
                    desk.player = session.me
                if to_spare == 0:
                    last_words = [m.Error.of(Limit.HELP if idle >= MOST_IDLE else Limit.ERRORS)]
            outcome = Outcome(last_words, Effect.REFUSED)
        desk.contact = desk.contact._replace(errors=errors, idle=idle)
        return outcome

    def _refuse_repeat(self, desk: ContactDesk) -> Outcome:
        """The answer takes the place of the first, so it too tells how the game stands."""
        brief = self._brief(desk, desk.default_game() or desk.contact.sitting)
        return Outcome([*brief, m.Note(Phrase(Remark.TAKEN_FOR_COPY))], Effect.REFUSED)

    def _run_text(self, session: Session, desk: ContactDesk, text: str) -> Outcome:
        savepoint, game_id = self.journal.savepoint(), desk.default_game()

        def step_in(game_id: int | None) -> tuple[str | None, str | None]:
            return self.tables.step(self.tables.seat_in(desk.player, game_id))

        def view() -> View | None:
            brief = self.alerts.brief(desk, game_id or 0)
            return brief.view if brief else None

        typist = Typist(True, *step_in(game_id), step_in, view, self.directory.find)
        try:
            command = parse_datagram(text, typist, desk.contact.has_seen_puzzle)
            if isinstance(command, c.At):
                game_id, command = command.id, command.command
            self._check_allowed(desk, game_id, command)
            outcome = self._run(session, desk, game_id, command)
        except Refusal as refusal:
            self.journal.undo(savepoint)
            # A refused move is remembered, or a retry of it could be played in a later step.
            effect = Effect.NONE if refusal.cause.key is Syntax.UNKNOWN else Effect.REFUSED
            error = m.Error.for_refusal(refusal)
            return Outcome([error, *self._brief(desk, game_id)], effect)
        if not isinstance(command, c.Help):
            self._note_puzzle(desk.key, outcome.messages)
        return outcome

    def _note_puzzle(self, key: ContactId, answer: Sequence[object]) -> None:
        """Remember whether this answer asks for a try at the puzzle."""
        asks = any(isinstance(it, m.Streak) and it.left and not it.solved for it in answer)
        if (contact := self.contacts.rows.get(key)) and contact.has_seen_puzzle != asks:
            self.contacts.rows.put(key, contact._replace(has_seen_puzzle=asks))

    def _check_allowed(self, desk: ContactDesk, game_id: int | None, command: Command) -> None:
        if isinstance(command, _NEED_A_LINK):
            raise Refusal(Rule.NEEDS_LINK)
        if not desk.is_outranked or isinstance(command, c.Air):  # which is for the radio anyway
            return
        if isinstance(command, c.AtTable) and not game_id and self.tables.seats_of(desk.player):
            raise Refusal(Rule.NOT_OPENED if not desk.seats() else Turn.ALL_PARKED)
        seat = self.tables.seat_in(desk.player, game_id)
        match command:
            case c.Sit(number):
                is_allowed = not self.offers.get(number or 0)
            case c.TourOrder(verb):
                is_allowed = verb != "JOIN"
            case c.Say():
                is_allowed = not (seat and seat.forgeable)
            case _:
                is_allowed = isinstance(command, _IF_OUTRANKED)
        if not is_allowed:
            raise Refusal(Rule.OUTRANKED, desk.player.name)

    def _run(
        self, session: Session, desk: ContactDesk, game_id: int | None, command: Command
    ) -> Outcome:
        is_query = isinstance(command, _QUERIES) or command == c.Puzzle()
        is_query |= isinstance(command, c.Mail)
        effect = Effect.NONE if is_query else Effect.CHANGE
        match command:
            case Stop():
                for key, contact in self.contacts.of(desk.player).items():
                    if key == desk.key or not session.origin.trust.forgeable:
                        contact = self.alerts.recall(key, contact)._replace(stopped=True)
                        self.contacts.rows.put(key, contact)
                return Outcome([m.Ok(hint=Phrase(Remark.APRS_STOPPED))], effect)
            case Missed():
                return self._catch_up(desk, game_id)
            case c.Help(topic):
                return Outcome([m.TopicHelp(topic), *self._brief(desk, game_id)], effect)
            case c.Bye():
                return Outcome([m.Ok(hint=Phrase(Remark.GOODBYE, 0, 0, 0, None, None))], effect)
            case c.Moves():
                command = replace(command, then_sit=False)
        seat = None
        if isinstance(command, c.AtTable) and game_id:
            if (
                game_id not in self.tables
                and (ending := self._tell(desk, game_id, effect)).messages
            ):
                return ending
            seat = desk.seat_in(game_id)
            if game_id == desk.default_game():
                desk.sit(game_id)
        reply = self.run_command(session, seat, command)
        desk.player = session.me  # a node may have taken another name
        if isinstance(reply, Job):
            return Outcome([], effect, job=reply)
        shown: Shown = [reply or m.Ok(), *self.sessions.outbox(session)]
        if isinstance(reply, m.Error):
            return Outcome(shown, Effect.REFUSED)
        if letter := next((each for each in shown if isinstance(each, m.Letter)), None):
            return Outcome(shown, effect, self.alerts.answer_with_letter(desk, letter.id))
        if seat and isinstance(command, c.Show):
            return self._tell(desk, seat.game_id, effect, shown[1:2])
        if seat and isinstance(command, Move | c.Moves):
            return self._tell(desk, seat.game_id, Effect.PROGRESS, shown)
        if isinstance(command, _BEGIN) and isinstance(reply, m.Ok) and isinstance(reply.value, int):
            is_new = not isinstance(command, c.Sit) or desk.contact.sitting != reply.value
            effect = Effect.PROGRESS if is_new else effect
            if reply.value in self.tables:
                desk.sit(reply.value)
                return self._tell(desk, reply.value, effect)
            if not desk.seats():  # or the taking of this offer would change the default game
                desk.sit(reply.value)
        is_joining = isinstance(command, c.Air) and command.code
        return Outcome(shown, Effect.PROGRESS if is_joining else effect)

    def _catch_up(self, desk: ContactDesk, game_id: int | None) -> Outcome:
        for subject in desk.contact.untold:
            if news := self.alerts.answer_with(desk, subject):
                return Outcome([news[0]], Effect.NONE, news[1])
        nothing = m.Ok(hint=Phrase(Remark.APRS_NO_NEWS))
        return Outcome(self._brief(desk, game_id) or [nothing], Effect.NONE)

    def _tell(
        self, desk: ContactDesk, game_id: int, effect: Effect, lead: Shown | None = None
    ) -> Outcome:
        """Answer with a game as it stands. If the house is to move, its alert is the answer."""
        table = self.tables.get(game_id)
        if table and (house := table.house_to_move) and not table.game.due(1 - house.number):
            return Outcome(lead or [] if effect is Effect.NONE else [], effect)
        if not (news := self.alerts.answer_with(desk, game_id)):
            return Outcome([], effect)
        return Outcome([*(lead or ()), news[0]], effect, news[1])

    def _brief(self, desk: ContactDesk, game_id: int | None) -> Shown:
        brief = self.alerts.brief(desk, game_id or 0)
        return [brief] if brief else []

    def _close(self, session: Session, messages: Shown, receipt: Receipt | None = None) -> None:
        if messages and session.origin.contact is Proof.MESH:
            desk = ContactDesk(self.state, session.me, Proof.MESH)
            if contact := self.contacts.rows.get(desk.key):
                greeting = self.alerts.greeting(desk.key, contact)
                messages = [*messages, *self._reminder(desk, messages), *greeting]
                receipt = receipt or (ANSWERED if greeting or contact.untold else None)
        self.effects.transmit(Answer(session.id, messages, receipt))
        self.sessions.close(session)

    def _reminder(self, desk: ContactDesk, answer: Shown) -> Shown:
        """Name the moves that are due: a mesh radio may acknowledge one and then lose it."""
        has_brief = any(isinstance(each, m.Brief) for each in answer)
        is_told = has_brief and not isinstance(answer[0], m.TopicHelp)
        due = [each.game_id for each in desk.seats() if each.clock.running]
        return [m.Note(Phrase(Remark.STILL_DUE, due))] if due and not is_told else []


def _digest(address: str, id: str | None, text: str) -> str:
    """It includes the text, since a radio that is switched off and on uses its ids again."""
    parts = address, id, text, False  # as stored digests were made
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
