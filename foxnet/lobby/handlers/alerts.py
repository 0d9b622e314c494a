"""News for those who play by short messages.

Only its subject is kept. The message is made from the state as it is when it is sent, so news is
never out of date, and a contact has one alert on its way at most.
"""

from dataclasses import dataclass, replace

from foxnet.games.catalog import final_view
from foxnet.lobby.datagram import ANSWERED, Alert, Receipt, Shown
from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.model.contact import MAIL, Contact, ContactId
from foxnet.lobby.state.desks import ContactDesk
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Brief, Note

MOST_NOTICES = 3  # letters and challenges sent to a silent contact. Each is tried several times

News = tuple[m.Message | Brief, Receipt]


@dataclass
class Alerts(Handler):
    mail: Mail
    presence: Presence

    def send_fresh(self) -> None:
        """Alert each contact whose news has changed in this batch."""
        while self.contacts.fresh:
            key, subject = self.contacts.fresh.popitem()
            if contact := self.contacts.rows.get(key):
                if contact.alerted not in contact.untold:
                    contact = self.contacts.recall(key, contact)
                self._send(ContactDesk(self.state, *key), contact, subject in contact.untold)

    def hear(self, desk: ContactDesk) -> None:
        """Send waiting news again to a contact that has just been heard."""
        if (contact := desk.contact).awaited:
            self._send(desk, contact._replace(repeats=contact.repeats + 1))

    def acknowledge(self, desk: ContactDesk, receipt: Receipt) -> None:
        """Record that a message has arrived, and send the contact's next news."""
        if not desk.contact.knows_name:
            desk.contact = desk.contact._replace(knows_name=True)
        if receipt == ANSWERED and desk.contact.alerted is None:
            self._send(desk, desk.contact)
        if (subject := desk.contact.alerted) is None or desk.contact.serial != receipt.serial:
            return
        if receipt.letter:
            self.mail.mark_read(desk.player, (receipt.letter,))
        elif subject not in self.tables and not desk.is_outranked:
            self.presence.mark_seen(desk.player, (subject,))
        contact = desk.contact if receipt.letter else desk.contact.without(subject)
        self._send(desk, contact._replace(alerted=None, repeats=0))

    def answer_with(
        self, desk: ContactDesk, subject: int
    ) -> tuple[m.Message | Brief, Receipt | None] | None:
        """Make the news of a subject the answer to a message.

        A game in play or a challenge can be asked for again. Any other subject is kept until the
        answer is acknowledged, and goes to the back so that NEWS moves on.
        """
        news, contact = self._news(desk, subject), desk.contact.without(subject)
        if not news or subject in self.tables or self.offers.get(subject):
            desk.contact = contact
            return news and (news[0], None)
        if self.contacts.fresh.get(desk.key) == subject:  # no alert need repeat it
            del self.contacts.fresh[desk.key]
        untold = (*contact.untold, subject)
        desk.contact = contact._replace(untold=untold, alerted=subject, serial=news[1].serial)
        return news

    def answer_with_letter(self, desk: ContactDesk, letter_id: int) -> Receipt | None:
        """Return the receipt for an answer that shows a letter, if that letter is unread."""
        if all(each.id != letter_id for each in self.accounts.unread(desk.player)):
            return None
        desk.contact = desk.contact._replace(alerted=MAIL, serial=desk.contact.serial + 1)
        return Receipt(desk.contact.serial, letter_id)

    def brief(self, desk: ContactDesk, game_id: int | None) -> list[Brief]:
        """Return the message that says how one of the player's games stands, or none."""
        seats = desk.seats()
        others = sum(seat.clock.running and seat.game_id != game_id for seat in seats)
        if seat := next((each for each in seats if each.game_id == game_id), None):
            game, number = self.tables.table_of(seat).game, seat.number
            brief = Brief(
                seat.game_id,
                game.view(number, private=False),
                others,
                is_default=desk.default_game() == game_id,
                news=tuple(game.news(number)),
                seconds=seat.clock.seconds_left(self.now_s),
                opponent_due=bool(game.due(1 - number)),
                draw_offered=game.draw_offered_by == 1 - number,
            )
            return [brief]
        if game_id and (result := self.tables.result(game_id)) and desk.player in result.players:
            view = replace(final_view(result.transcript), seat=result.players.index(desk.player))
            is_default = desk.contact.sitting == game_id
            return [Brief(game_id, view, others, is_default, result.transcript.end)]
        return []

    def greeting(self, key: ContactId, contact: Contact) -> Shown:
        """Return the note of a new node's name. It goes with every message until one arrives."""
        return [] if contact.knows_name else [Note(Phrase(Remark.WELCOME, key.player.name))]

    def _news(self, desk: ContactDesk, subject: int) -> News | None:
        """Return the message for a subject, and the receipt that it would go out with."""
        serial = desk.contact.serial + 1
        if subject == MAIL:
            letter = None if desk.is_outranked else self.mail.next_for(desk.player, desk.is_off_air)
            if not letter:
                return None
            return m.Told(self.mail.sender_label(letter), letter.text), Receipt(serial, letter.id)
        message: m.Message | None
        if offer := self.offers.get(subject):
            maker = self.directory.label(offer.maker)
            message = None if desk.is_outranked else m.Challenge(offer.id, maker, offer.terms)
        elif subject not in self.tables and (tournament := self.tournaments.get(subject)):
            message = standings.outcome(tournament, desk.player)
        else:
            brief = next(iter(self.brief(desk, subject)), None)
            return (brief, Receipt(serial, game=subject)) if brief else None
        return (message, Receipt(serial)) if message else None

    def _send(self, desk: ContactDesk, contact: Contact, is_due: bool = True) -> None:
        """Store the contact, with an alert of its newest subject if one is due."""
        notices = MOST_NOTICES if desk.is_off_air else min(MOST_NOTICES, self.limits.air_notices)
        is_due = is_due and not contact.stopped and self.directory.reaches(desk.key, contact)
        for subject in contact.untold if is_due else ():
            if not (news := self._news(desk, subject)):
                contact = contact.without(subject)
                continue
            message, receipt = news
            is_notice = not isinstance(message, Brief)
            if not is_notice or contact.notices < notices:
                contact = contact._replace(
                    alerted=subject, serial=receipt.serial, notices=contact.notices + is_notice
                )
                shown = [message, *self.greeting(desk.key, contact)]
                self.effects.transmit(
                    Alert(contact.address, desk.key.proof, contact.via, shown, receipt)
                )
                break
        with self.journal.deferring():
            desk.contact = contact
