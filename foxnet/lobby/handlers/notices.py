"""Helps people to find each other: who is here, and what is on offer (21.5, 21.6)."""

from itertools import islice

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Wanted
from foxnet.protocol.prose import Note

NAMES_SHOWN = 4
LATELY_DAYS = 30
CONSIDERED = 100  # a new offer is told only to free players among so many latest arrivals
TOLD = 20  # and to so many at most


class Notices(Handler):
    def introduce(self, session: Session, is_idle: bool) -> None:
        """Tell somebody who has arrived who is here, and of an open offer and tournament."""
        latest = (each.me for each in self.sessions.latest() if each.me.name != session.me.name)
        others = (each for each in latest if each not in self.sessions.unlisted)
        if names := [each.name for each in islice(others, NAMES_SHOWN)]:
            count = self.sessions.count_listed() - (session.me not in self.sessions.unlisted)
            count = count if len(names) == NAMES_SHOWN else len(names)
            self.sessions.send(session, Note(Phrase(Remark.HERE, names, count)))
        elif is_idle:
            self.name_callers(session)
        offers = (each for each in self.offers.to(None) if each.maker.name != session.me.name)
        if offer := next(offers, None):
            verb = "SIT" if self.desk(session).is_busy() and not session.plain else "JOIN"
            more = self.offers.count_open() > 1
            phrase = Phrase(Remark.ON_OFFER, offer.id, offer.maker.name, offer.terms, verb, more)
            self.sessions.send(session, Note(phrase))
        unentered = (each for each in self.tournaments if not each.entry_of(session.me))
        if tournament := next((each for each in unentered if each.takes_entries), None):
            self.sessions.send(session, Note(Phrase(Remark.TOUR_OPEN, tournament.id)))

    def name_callers(self, session: Session) -> None:
        """Say who else has been here lately, so that there is somebody to challenge (21.10)."""
        callers = self.store.callers(self.state.now.day - LATELY_DAYS, NAMES_SHOWN + 1)
        absent = (each for each in callers if each not in self.sessions.online)
        others = (each for each in absent if each.name != session.me.name)
        banned = self.state.bans.names
        if names := [self.directory.label(each) for each in others if each.name not in banned]:
            self.sessions.send(session, Note(Phrase(Remark.LATELY, names[:NAMES_SHOWN])))

    def advertise(self, session: Session, offer: Offer) -> None:
        """Tell free players of a new open offer. Tell its maker and a rival of each other's."""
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
        """Whether a player has no offer, and is idle or playing the house."""
        if player.name == offer.maker.name or self.offers.by(player):
            return False
        seat = self.tables.seated(player)
        return not seat or bool(self.tables.table_of(seat).terms.level)

    def _tell(self, listener: Session, source: Session, offer: Offer) -> None:
        if self.quotas.spend_advert(listener, source):
            busy = self.desk(listener).is_busy()
            self.sessions.send(listener, Wanted(offer.id, offer.maker.name, offer.terms, busy))
