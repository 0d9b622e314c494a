"""Finding a game: NEW, JOIN, CANCEL and AGAIN (section 5)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from foxnet.games.common import Terms
from foxnet.lobby.handlers.handover import Handover
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Reply
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import AIR, HOUSE, TCP, PlayerId
from foxnet.lobby.model.table import Entrant
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.offers import Offers, is_busy
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Challenge, Gone, Ok
from foxnet.refusal import Limit, Refusal, Rule, Turn, Unknown


@dataclass
class Matchmaker:
    sessions: Sessions
    accounts: Accounts
    tables: Tables
    tournaments: Tournaments
    offers: Offers
    quotas: Quotas
    referee: Referee
    handover: Handover
    notices: Notices

    def new(self, session: Session, terms: Terms, name: str | None) -> Reply:
        self._check_free(session)
        if name == session.me.name:
            raise Refusal(Rule.OWN_NAME)
        return self._propose(session, terms, self.find(name) if name else None)

    def again(self, session: Session) -> Reply:
        me = self._check_free(session)
        account = self.accounts[me]
        game_id = account.last_game if session.origin.datagram else account.latest_game
        if not (last := self.tables.results.get(game_id or 0)):
            raise Refusal(Turn.NO_REMATCH)
        first, second = last.players
        was_first = first.name == me.name
        terms = last.transcript.start.terms._replace(maker_first=not was_first)
        return self._propose(session, terms, second if was_first else first)

    def join(self, session: Session, offer_id: int | None) -> Reply:
        me = self._check_free(session)
        if offer_id is None:
            offers = chain(self.offers.for_bare_join(me), self.offers.for_bare_join(None))
            if session.origin.datagram:
                offers = chain(each for each in offers if not each.terms.quick)
            if not (offer := _first_of_another(me, offers)):
                raise Refusal(Unknown.ANY_OFFER)
        elif not (offer := self.offers.get(offer_id)) or offer.target not in (None, me):
            raise Refusal(Unknown.OFFER, offer_id)
        elif offer.maker.name == me.name:
            raise Refusal(Rule.OWN_OFFER)
        return self._accept(session, offer)

    def cancel(self, session: Session, offer_id: int | None) -> Reply:
        for offer in self.offers.concerning(session.me):
            is_protected = session.origin.forgeable and not offer.by_aprs
            if offer_id in (None, offer.id) and not (is_protected and offer.maker == session.me):
                self.withdraw(offer, by=session.me)
                return Ok()
        raise Refusal(Unknown.OWN_OFFER if offer_id else Turn.NO_OFFER)

    def withdraw(self, offer: Offer, by: PlayerId | None = None) -> None:
        self._remove(offer)
        for party in (offer.maker, offer.target):
            if party and party != by:
                self.sessions.send(party, Gone(offer.id))

    def lapse_challenges(self, *entrants: Entrant) -> None:
        """The quick ones, to those whose game begins (5.8)."""
        for player in (each.player for each in entrants if not each.by_aprs):
            for challenge in list(self.offers.to(player)):
                if not challenge.terms.by_correspondence:
                    self.withdraw(challenge, by=player)

    def find(self, name: str) -> PlayerId:
        """Where a name is on both sides, the air side is meant (16.5)."""
        if name == HOUSE.name:
            return HOUSE
        sides = PlayerId(name, AIR), PlayerId(name, TCP)
        known = chain(
            filter(self.is_active, sides), (each for each in sides if each in self.accounts)
        )
        return next(known, sides[-1])

    def is_active(self, player: PlayerId) -> bool:
        return bool(
            player in self.sessions.online or self.accounts[player].games or self.offers.by(player)
        )

    def send_challenge(self, offer: Offer, target: PlayerId) -> None:
        busy = is_busy(self.tables, self.offers, target)
        self.sessions.send(target, Challenge(offer.id, offer.maker.name, offer.terms, busy))

    def _check_free(self, session: Session) -> PlayerId:
        me, origin = session.me, session.origin
        if self.tables.is_seated(me) and not origin.datagram:
            raise Refusal(Turn.IN_GAME)
        if (mine := self.offers.held_by(me)) and not origin.datagram:
            raise Refusal(Turn.HAS_OFFER, mine.id)
        owned = self.tournaments.count_outside(self.tables.owned(me)) + len(self.offers.by(me))
        limit = self.quotas.limits.per_player
        if origin.forgeable:  # so that a forger leaves the station room
            limit = (limit + 1) // 2
        if owned >= limit:
            raise Refusal(Limit.OWN_GAMES, limit)
        return me

    def _propose(self, session: Session, terms: Terms, target: PlayerId | None) -> Reply:
        me, limits = session.me, self.quotas.limits
        if not self.quotas.spend(session, Limit.GAME_RATE):
            raise Refusal(Limit.GAME_RATE)
        if target == HOUSE:
            return self._begin(
                session, self.tables.next_id(), terms, _entrant(session), Entrant(HOUSE)
            )
        alike = self.offers.on_terms(terms, me if target else None)
        if offer := _first_of_another(me, (each for each in alike if target in (None, each.maker))):
            return self._accept(session, offer)

        if not self.quotas.has_room(session, len(self.offers), limits.offers):
            raise Refusal(Limit.OFFERS)
        if target:
            self._check_challenge(session, target, terms)
        if not (by_aprs := session.origin.datagram):
            self.handover.give_back(me)
        made_s = self.tables.timers.now_s
        offer = Offer(self.tables.next_id(), terms, me, target, made_s, by_aprs, by_aprs)
        self.offers.add(offer)
        if not target:
            self.notices.advertise(session, offer)
            return Ok(offer.id, Phrase(Remark.OFFER_MADE))
        self.send_challenge(offer, target)
        if target not in self.sessions.online:
            self.accounts.contacts.note(target, offer.id)
        return Ok(offer.id, Phrase(Remark.WAITING_FOR, target.name))

    def _check_challenge(self, session: Session, target: PlayerId, terms: Terms) -> None:
        seat = self.tables.sitting(target)
        if (
            seat
            and seat.owner == target
            and self.tables.at(seat).terms.quick
            and not terms.by_correspondence
        ):
            raise Refusal(Turn.OPPONENT_BUSY, target.name)
        waiting = sum(offer.maker.side == session.side for offer in self.offers.to(target))
        if waiting >= self.quotas.limits.challenges:  # all are sent at each arrival, perhaps on air
            raise Refusal(Limit.CHALLENGES, target.name)
        if listener := self.sessions.online.get(target):
            if not self.quotas.spend_notice(listener, session):
                raise Refusal(Limit.NOTICES, target.name)
        elif not (terms.by_correspondence and target in self.accounts):
            raise Refusal(Unknown.PLAYER, target.name)

    def _accept(self, session: Session, offer: Offer) -> Reply:
        self._remove(offer)
        maker = Entrant(offer.maker, not offer.parked, offer.by_aprs)
        return self._begin(session, offer.id, offer.terms, maker, _entrant(session))

    def _remove(self, offer: Offer) -> None:
        self.offers.remove(offer)
        if offer.target:
            self.accounts.contacts.withdraw(offer.target, offer.id)

    def _begin(
        self, session: Session, game_id: int, terms: Terms, maker: Entrant, taker: Entrant
    ) -> Reply:
        if not self.quotas.has_room(session, len(self.tables), self.quotas.limits.games):
            raise Refusal(Limit.GAMES)
        if not session.origin.datagram:
            self.handover.give_back(session.me)
        self.lapse_challenges(maker, taker)
        self.referee.start(game_id, terms, *(maker, taker) if terms.maker_first else (taker, maker))
        return Ok(game_id)


def _entrant(session: Session) -> Entrant:
    return Entrant(session.me, not session.origin.datagram, session.origin.datagram)


def _first_of_another(me: PlayerId, offers: Iterable[Offer]) -> Offer | None:
    return next((offer for offer in offers if offer.maker.name != me.name), None)
