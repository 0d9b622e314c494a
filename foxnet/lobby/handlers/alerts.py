"""Unasked news for APRS stations.

Only its subject is kept. The message is made from the state as it is when it is sent, so news is
never out of date, and a station has one alert on its way at most.
"""

from dataclasses import dataclass, replace

from foxnet.games.catalog import final_view
from foxnet.lobby.datagram import Alert, Receipt
from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.model.contact import MAIL, Contact
from foxnet.lobby.model.letter import Letter
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.policy import Limits
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.contacts import Contacts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.protocol import messages as m

MOST_NOTICES = 3  # each is tried several times, so fewer than on a link


@dataclass
class Alerts:
    limits: Limits
    journal: Journal
    accounts: Accounts
    contacts: Contacts
    tables: Tables
    tournaments: Tournaments
    offers: Offers
    effects: Effects
    mail: Mail
    presence: Presence

    def send_fresh(self) -> None:
        while self.contacts.fresh:
            player, subject = self.contacts.fresh.popitem()
            if not (contact := self.contacts.rows.get(player)):
                continue
            if contact.alerted is not None and contact.alerted not in contact.untold:
                contact = self.recall(contact)
            self._send(player, contact, subject in contact.untold)

    def recall(self, contact: Contact) -> Contact:
        self.effects.transmit(Alert(contact.address, contact.via, [], Receipt(contact.serial)))
        return contact._replace(alerted=None)

    def hear(self, player: PlayerId, contact: Contact) -> None:
        if contact.awaited:
            self._send(player, contact._replace(repeats=contact.repeats + 1))

    def acknowledge(self, player: PlayerId, contact: Contact, receipt: Receipt) -> None:
        if contact.alerted is not None and contact.serial == receipt.serial:
            contact = self.settle(player, contact, contact.alerted, receipt.letter)
            self._send(player, contact._replace(alerted=None, repeats=0))

    def settle(
        self, player: PlayerId, contact: Contact, subject: int, letter: Letter | None = None
    ) -> Contact:
        """The station has been told of it."""
        if letter:
            self.mail.remove(player, letter)
            return contact if self.mail.next_on_air(player) else contact.without(MAIL)
        if subject not in self.tables:
            self.presence.mark_seen(player, (subject,))
        return contact.without(subject)

    def news(
        self, player: PlayerId, contact: Contact, subject: int
    ) -> tuple[m.Message | m.Brief | None, Letter | None]:
        if subject == MAIL:
            letter = self.mail.next_on_air(player)
            return letter and m.Told(letter.sender.name, letter.text), letter
        if offer := self.offers.get(subject):
            return m.Challenge(offer.id, offer.maker.name, offer.terms), None
        if subject not in self.tables and (tournament := self.tournaments.get(subject)):
            return standings.outcome(tournament, player.name), None
        return self.brief(player, contact, subject), None

    def brief(self, player: PlayerId, contact: Contact, game_id: int) -> m.Brief | None:
        """Where a game of theirs stands."""
        held = self.tables.held(player)
        others = sum(seat.clock.running and seat.game_id != game_id for seat in held)
        if seat := next((each for each in held if each.game_id == game_id), None):
            game, number = self.tables.at(seat).game, seat.number
            return m.Brief(
                game_id,
                game.view(number, private=False),
                others,
                is_default=self.default_game(player, contact) == game_id,
                news=tuple(game.news(number)),
                seconds=seat.clock.seconds_left(self.tables.timers.now_s),
                opponent_due=bool(game.due(1 - number)),
                draw_offered=game.draw_offered_by == 1 - number,
            )
        if (result := self.tables.results.get(game_id)) and player in result.players:
            view = replace(final_view(result.transcript), seat=result.players.index(player))
            return m.Brief(game_id, view, others, contact.sitting == game_id, result.transcript.end)
        return None

    def default_game(self, player: PlayerId, contact: Contact) -> int | None:
        """The one that a move with no `@<id>` means. No move of an opponent's changes it."""
        games = [seat.game_id for seat in self.tables.held(player)]
        if contact.sitting in games or contact.sitting in contact.untold:
            return contact.sitting
        if self.offers.get(contact.sitting or 0):  # it becomes the default when it is taken
            return None
        if (sitting := self.accounts[player].sitting) in games:
            return sitting
        return games[0] if len(games) == 1 else None

    def _send(self, player: PlayerId, contact: Contact, is_due: bool = True) -> None:
        """Store the contact, with an alert of its newest subject if one is due."""
        notices = min(MOST_NOTICES, self.limits.air_notices)
        for subject in contact.untold if is_due and not contact.stopped else ():
            message, letter = self.news(player, contact, subject)
            is_notice = not isinstance(message, m.Brief)
            if not message:
                contact = contact.without(subject)
            elif not is_notice or contact.notices < notices:
                contact = contact._replace(
                    alerted=subject, serial=contact.serial + 1, notices=contact.notices + is_notice
                )
                receipt = Receipt(contact.serial, letter)
                self.effects.transmit(Alert(contact.address, contact.via, [message], receipt))
                break
        with self.journal.deferring():
            self.contacts.rows.put(player, contact)
