"""Finds the sender of a short message, and screens out copies and robots (16.14, 16.17)."""

import hashlib
from dataclasses import dataclass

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
from foxnet.lobby.handlers.short_commands import Effect, Outcome, ShortCommands
from foxnet.lobby.jobs import JobDone
from foxnet.lobby.model.contact import MAIL, Contact, Handled
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.origin import Origin
from foxnet.lobby.state.desks import ContactDesk
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Brief, Note, TopicHelp
from foxnet.refusal import Limit, Refusal
from foxnet.units import HOUR_S

REMEMBERED_WITHOUT_ID_S = 300  # nobody retries these, but a slow digipeater or gateway copies them
ECHO_S = 30  # a copy that comes this soon is taken for the same transmission, by another path
MOST_REMEMBERED = 128
# The sender may be a robot that answers all that it gets. Past these, only a move is answered.
MOST_ERRORS, MOST_IDLE = 5, 15
FORGIVEN_S = HOUR_S


@dataclass
class ShortMessages(Handler):
    registry: Registry
    nodes: Nodes
    alerts: Alerts
    commands: ShortCommands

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
        """Answer a message whose job is done."""
        try:
            reply = done.reply()
        except Refusal as refusal:
            reply = m.Error.for_refusal(refusal)
        status: Shown = [reply] if isinstance(reply, m.Ok | m.Error) and reply != m.Ok() else []
        desk = ContactDesk(self.state, session.me, session.origin.contact)
        self.commands.note_puzzle(desk.key, self.sessions.outbox(session))
        self._close(session, [*status, *self.sessions.outbox(session)])

    def _sender(self, origin: Origin, admits: bool) -> PlayerId:
        if origin.trust.is_node:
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
        contact = self.contacts.recall(desk.key, contact)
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
        is_taken = outcome.effect in (Effect.CHANGE, Effect.PROGRESS)
        if profile.repeats_known_s and (is_repeat or is_taken):
            handled.append(Handled(of_text, now_s + profile.repeats_known_s, is_query=True))
        kept = (it for it in desk.contact.handled if it.until_s > now_s and not it.is_query)
        desk.contact = desk.contact._replace(handled=(*kept, *handled)[-MOST_REMEMBERED:])
        if job := outcome.job:
            session.wait_for(job)
            self.effects.submit(job)
        else:
            self._close(session, outcome.messages, outcome.receipt)

    def _first_copy(self, desk: ContactDesk, digest: str) -> tuple[Contact, Handled] | None:
        """Return the record of an earlier copy of a message, and the contact that it came from."""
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
        """Answer a copy, mostly with nothing: the first answer is still being tried.

        After a restart that answer is lost, so the game is shown. A late copy with no id may be the
        same move made again, so its sender is told that it did not count.
        """
        (first_contact, handled), shown = first, Shown()
        is_late = self.now_s > handled.until_s - REMEMBERED_WITHOUT_ID_S + ECHO_S
        if not contact.stopped and contact.idle < MOST_IDLE:
            if is_late and not (has_id or handled.is_query):
                desk.contact = contact._replace(idle=contact.idle + 1)
                shown = [m.Ok(hint=Phrase(Remark.TAKEN_FOR_COPY))]
            elif self.store.run not in (contact.run, first_contact.run):
                desk.contact = contact._replace(run=self.store.run)
                shown = [*self.alerts.brief(desk, desk.default_game() or contact.sitting)]
        self._close(session, shown)

    def _run_unless_robot(self, session: Session, desk: ContactDesk, text: str | None) -> Outcome:
        """Run a command, but undo it if its sender has been silenced as a robot.

        STOP stands even so, and so does a wrong try. The text is None if it repeats the last
        command, which is then not carried out again.
        """
        before, savepoint = desk.contact, self.journal.savepoint()
        if text is None:
            outcome = self._refuse_repeat(desk)
        else:
            outcome = self.commands.run(session, desk, text)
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
        """Refuse a repeated text. This answer replaces the first, so it shows the game too."""
        brief = self.alerts.brief(desk, desk.default_game() or desk.contact.sitting)
        return Outcome([*brief, Note(Phrase(Remark.TAKEN_FOR_COPY))], Effect.REFUSED)

    def _close(self, session: Session, messages: Shown, receipt: Receipt | None = None) -> None:
        if messages and (proof := session.origin.contact) and PROFILES[proof].follows_up:
            desk = ContactDesk(self.state, session.me, proof)
            if contact := self.contacts.rows.get(desk.key):
                greeting = self.alerts.greeting(desk.key, contact)
                messages = [*messages, *self._reminder(desk, messages), *greeting]
                receipt = receipt or (ANSWERED if greeting or contact.untold else None)
        self.effects.transmit(Answer(session.id, messages, receipt))
        self.sessions.close(session)

    def _reminder(self, desk: ContactDesk, answer: Shown) -> Shown:
        """Name the games in which a move is due, unless the answer shows a game already."""
        has_brief = any(isinstance(each, Brief) for each in answer)
        is_told = has_brief and not isinstance(answer[0], TopicHelp)
        due = [each.game_id for each in desk.seats() if each.clock.running]
        return [Note(Phrase(Remark.STILL_DUE, due))] if due and not is_told else []


def _digest(address: str, id: str | None, text: str) -> str:
    """Return a message's digest. The text is in it, as a radio that restarts reuses its ids."""
    parts = address, id, text, False  # as stored digests were made
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
