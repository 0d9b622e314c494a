"""A message by APRS: who sent it, whether it is a copy, and whether to answer (16.12 to 16.17)."""

import hashlib
from dataclasses import dataclass

from foxnet.games.common import HOUR_S
from foxnet.lobby.datagram import Acked, Answer, Datagram, Heard, Incoming
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.handheld import Handheld, Outcome, Shown
from foxnet.lobby.handlers.login import Logins
from foxnet.lobby.model.contact import Contact
from foxnet.lobby.state.contacts import Contacts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.sessions import JobDone, Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Phrase
from foxnet.protocol import messages as m
from foxnet.refusal import Busy, Limit, Refusal, Rule

REMEMBERED_S = 2 * HOUR_S  # senders retry for half an hour, and a gateway may be as late again
REMEMBERED_WITHOUT_ID_S = 30  # any longer, and the same move could not be made twice
MOST_REMEMBERED = 128
# The sender may be a robot that answers all that it gets. Past these, only a move is answered.
MOST_ERRORS, MOST_IDLE = 5, 15
FORGIVEN_S = HOUR_S


@dataclass
class Aprs:
    run: int  # of the daemon
    journal: Journal
    sessions: Sessions
    contacts: Contacts
    tables: Tables
    tournaments: Tournaments
    effects: Effects
    logins: Logins
    alerts: Alerts
    handheld: Handheld

    def handle(self, session: Session, item: Incoming) -> None:
        self.sessions.open(session)
        try:
            player = self.logins.station(session.origin, create=isinstance(item, Datagram))
        except Refusal:  # with nowhere to count its errors, it is not told of one
            self._close(session, [])
            return
        session.player, contact = player, self.contacts.rows.get(player)
        match item:
            case Datagram():
                origin = session.origin
                self._receive(session, contact or Contact(origin.address, origin.via), item)
                return
            case Heard() if contact:
                self.alerts.hear(player, contact)
            case Acked(receipt) if contact:
                self.alerts.acknowledge(player, contact, receipt)
        self._close(session, [])

    def finish(self, session: Session, done: JobDone) -> None:
        try:
            reply = Refusal(Busy.FAULT) if done.result is None else done.job.then(done.result)
        except Refusal as refusal:
            reply = refusal
        status: Shown = [reply] if isinstance(reply, m.Ok) and reply.value else []
        if isinstance(reply, Refusal):
            status = [m.Error(reply.code, reply.cause)]
        self._close(session, [*status, *self.sessions.outbox(session)])

    def _receive(self, session: Session, contact: Contact, datagram: Datagram) -> None:
        origin, now_s = session.origin, self.tables.timers.now_s
        handled = {digest: until_s for digest, until_s in contact.handled if until_s > now_s}
        # A copy by radio may do what the copy from the internet was refused.
        digest, digest_if_refused = (_digest(session, datagram, each) for each in (False, True))
        if digest in handled or (origin.forgeable and digest_if_refused in handled):
            self._answer_copy(session, contact)
            return
        if now_s > contact.wrote_s + FORGIVEN_S:
            contact = contact._replace(errors=0, idle=0)
        if contact.alerted is not None:  # the answer takes its place
            contact = self.alerts.recall(contact)
        contact = contact._replace(
            address=origin.address, via=origin.via, run=self.run, wrote_s=now_s,
            stopped=False, repeats=0, notices=0,
        )  # fmt: skip
        self.contacts.rows.put(session.me, contact)
        self.tournaments.note(session.me.name)

        outcome = self._run(session, contact, datagram.text)
        kept_s = REMEMBERED_S if datagram.id else REMEMBERED_WITHOUT_ID_S
        handled[digest_if_refused if outcome.refusal is Rule.NOT_OPENED else digest] = (
            now_s + kept_s
        )
        latest = tuple(handled.items())[-MOST_REMEMBERED:]
        self.contacts.rows.put(session.me, self.handheld.contact(session)._replace(handled=latest))
        if job := outcome.job:
            session.wait_for(job)
            self.effects.submit(job)
        else:
            self._close(session, outcome.messages)

    def _run(self, session: Session, contact: Contact, text: str) -> Outcome:
        """A command that will get no answer is undone, so that it uses up no news. STOP stands."""
        savepoint, outcome = self.journal.savepoint(), self.handheld.run(session, text)
        errors = contact.errors + 1 if outcome.refusal else 0
        idle = 0 if outcome.is_progress else contact.idle + 1
        if (to_spare := min(MOST_ERRORS - errors, MOST_IDLE - idle)) <= 0:
            last_words: Shown = []
            if not self.handheld.contact(session).stopped:
                self.journal.undo(savepoint)
                if to_spare == 0:
                    cause = Limit.HELP if idle >= MOST_IDLE else Limit.ERRORS
                    last_words.append(m.Error("LIMIT", Phrase(cause)))
            outcome = Outcome(last_words, refusal=outcome.refusal)
        contact = self.handheld.contact(session)._replace(errors=errors, idle=idle)
        self.contacts.rows.put(session.me, contact)
        return outcome

    def _answer_copy(self, session: Session, contact: Contact) -> None:
        """The link is still trying the first answer, unless a restart has lost it."""
        brief = None
        if contact.run != self.run and not contact.stopped:
            self.contacts.rows.put(session.me, contact._replace(run=self.run))
            game_id = self.alerts.default_game(session.me, contact) or contact.sitting
            brief = self.alerts.brief(session.me, contact, game_id or 0)
        self._close(session, [brief] if brief else [])

    def _close(self, session: Session, messages: Shown) -> None:
        self.effects.transmit(Answer(session.id, messages))
        self.sessions.close(session)


def _digest(session: Session, datagram: Datagram, refused: bool) -> str:
    """With the text, since a radio that is switched off and on uses its ids again."""
    parts = session.origin.address, datagram.id, datagram.text, refused
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
