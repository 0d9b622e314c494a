"""Helps people to find each other: who is here, and what is on offer (21.5, 21.6)."""

from dataclasses import dataclass
from itertools import islice

from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.offers import Offers, is_busy
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Note, Wanted

NAMES_SHOWN = 4
CONSIDERED = 100  # of the latest arrivals, for each new offer
TOLD = 20  # and so many of them at most


@dataclass
class Notices:
    sessions: Sessions
    tables: Tables
    tournaments: Tournaments
    offers: Offers
    quotas: Quotas

    def introduce(self, session: Session) -> None:
        others = (each.me.name for each in self.sessions.latest() if each is not session)
        if names := list(islice(others, NAMES_SHOWN)):
            here = Phrase(Remark.HERE, names, len(self.sessions.online) - 1)
            self.sessions.send(session, Note(here))
        offers = (each for each in self.offers.to(None) if each.maker.name != session.me.name)
        if offer := next(offers, None):
            verb = "SIT" if is_busy(self.tables, self.offers, session.me) else "JOIN"
            phrase = Phrase(Remark.ON_OFFER, offer, verb, self.offers.count_open() > 1)
            self.sessions.send(session, Note(phrase))
        unentered = (each for each in self.tournaments if not each.entry(session.me.name))
        if tournament := next((each for each in unentered if each.takes_entries), None):
            self.sessions.send(session, Note(Phrase(Remark.TOUR_OPEN, tournament.id)))

    def advertise(self, session: Session, offer: Offer) -> None:
        """A new open offer, which has taken no other."""
        same_game = self.offers.of_game(offer.terms.game)
        if other := next((each for each in same_game if each.maker.name != offer.maker.name), None):
            self.sessions.send(session, Wanted(other.id, other.maker.name, other.terms, busy=True))
            if listener := self.sessions.online.get(other.maker):
                self._tell(listener, session, offer)
        if self.quotas.spend_broadcast():
            latest = islice(self.sessions.latest(), CONSIDERED)
            free = (each for each in latest if self._is_free(each.me, offer))
            for listener in islice(free, TOLD):
                self._tell(listener, session, offer)

    def _is_free(self, player: PlayerId, offer: Offer) -> bool:
        """Idle, or playing the house."""
        if player.name == offer.maker.name or self.offers.by(player):
            return False
        return not (seat := self.tables.sitting(player)) or bool(self.tables.at(seat).terms.level)

    def _tell(self, listener: Session, source: Session, offer: Offer) -> None:
        if self.quotas.spend_advert(listener, source):
            busy = is_busy(self.tables, self.offers, listener.me)
            self.sessions.send(listener, Wanted(offer.id, offer.maker.name, offer.terms, busy))
