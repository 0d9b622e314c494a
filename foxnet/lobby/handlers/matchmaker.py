"""Finding a game: NEW, JOIN, CANCEL and AGAIN (section 5)."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from foxnet.games.catalog import GAMES
from foxnet.games.common import Terms
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.credentials import is_forgeable
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import HOUSE, PlayerId
from foxnet.lobby.model.table import Entrant
from foxnet.lobby.state.desks import SLOW_STEP_S, Desk
from foxnet.lobby.state.offers import BLITZ_S
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.commands import New, Slow
from foxnet.protocol.messages import Challenge, Gone, Ok
from foxnet.protocol.names import name_in
from foxnet.protocol.prose import Note
from foxnet.protocol.terms import make_terms
from foxnet.refusal import Limit, Refusal, Rule, Turn, Unknown


@dataclass
class Matchmaker(Handler):
    referee: Referee
    notices: Notices

    def new(self, session: Session, command: New) -> Reply:
        name, target = command.opponent, None
        desk = self._free_desk(session, makes_open_offer=not name)
        if name and name_in(name) == desk.player.name:
            raise Refusal(Rule.OWN_NAME)
        if name and not (target := self.directory.find(name)):
            raise Refusal(Unknown.NAME, name)
        terms = command.terms
        if not command.has_step:
            is_away = target and target != HOUSE and target not in self.sessions.online
            may_wait = is_away and (command.may_wait or session.plain)
            terms = terms._replace(step_s=SLOW_STEP_S) if may_wait else desk.default_terms(terms)
        return self._propose(session, terms, target)

    def slow(self, session: Session, command: Slow) -> Reply:
        """SLOW. It replaces the player's open offer, or the quick challenge that they wait for."""
        desk, (game, name, given) = self.desk(session), command.astuple()
        held, forged = desk.offer(), is_forgeable(desk.proof)
        mine = (it for it in self.offers.by(desk.player) if is_forgeable(it.contact) or not forged)
        replaceable = [it for it in mine if not it.target or (it == held and it.terms.quick)]
        if old := held if held in replaceable else next(reversed(replaceable), None):
            self.withdraw(old, by=session.me)
            self.sessions.send(session, Note(Phrase(Remark.OFFER_REPLACED, old.id)))
        if desk.offer():
            desk.sit(None)
        game = game or (old.terms.game if old else next(iter(GAMES)))
        terms = make_terms(game, {"step": str(SLOW_STEP_S), **dict(given)}, name == HOUSE.name)
        return self.new(session, New(terms, name))

    def again(self, session: Session, game_id: int | None) -> Reply:
        desk = self._free_desk(session)
        last = self.tables.result(game_id or desk.last_game())
        if game_id and not (last and session.me in last.players):
            raise Refusal(Unknown.OWN_RESULT, game_id)
        if not last:
            raise Refusal(Turn.NO_REMATCH)
        first, second = last.players
        was_first = first.name == session.me.name
        start, opponent = last.transcript.start, second if was_first else first
        if opponent in self.accounts and not self.accounts.has_played(opponent, start.id):
            raise Refusal(Unknown.FORMER_HOLDER, opponent.name)
        return self._propose(session, start.terms._replace(maker_first=not was_first), opponent)

    def join(self, session: Session, offer_id: int | None, maker: str | None = None) -> Reply:
        desk, me = self._free_desk(session), session.me
        if maker:
            theirs = self.offers.by(self.directory.find(maker) or HOUSE)
            for_me = (each for each in theirs if each.target in (None, me))
            if not (offer := self._first_to_take(me, for_me)):
                raise Refusal(Unknown.OFFER_BY, maker)
        elif offer_id is None:
            offers = chain(self.offers.for_bare_join(me), self.offers.for_bare_join(None))
            fitting = (each for each in offers if desk.is_live or not each.terms.quick)
            if not (offer := self._first_to_take(me, fitting)):
                other = self._first_to_take(me, chain(self.offers.to(me), self.offers.to(None)))
                if other and desk.is_live:
                    raise Refusal(Unknown.PASSED_OVER, other.id, other.terms)
                raise Refusal(Unknown.ANY_OFFER)
        elif not (offer := self.offers.get(offer_id)) or offer.target not in (None, me):
            raise Refusal(Unknown.OFFER, offer_id)
        elif offer.maker.name == me.name:
            raise Refusal(Rule.OWN_OFFER)
        elif self._is_gone(offer.maker, offer):
            raise Refusal(Turn.MAKER_GONE, offer.maker.name)
        return self._accept(session, offer)

    def cancel(self, session: Session, offer_id: int | None) -> Reply:
        for offer in self.offers.concerning(session.me):
            if offer_id in (None, offer.id):
                self.withdraw(offer, by=session.me)
                remark = Remark.WITHDRAWN if offer.maker == session.me else Remark.DECLINED
                return Ok(hint=Phrase(remark, offer.id))
        raise Refusal(Unknown.OWN_OFFER if offer_id else Turn.NO_OFFER)

    def withdraw(self, offer: Offer, by: PlayerId | None = None) -> None:
        self._remove(offer)
        for party in (offer.maker, offer.target):
            if party and party != by:
                self.sessions.send(party, Gone(offer.id))

    def note_leaving(self, player: PlayerId, reloads: bool) -> None:
        """Withdraw what lapses with a player's link, or give a page time to come back (5.12)."""
        for offer in (each for each in self.offers.concerning(player) if each.needs_links):
            other = offer.target if offer.maker == player else offer.maker
            if not (reloads or (offer.has_grace and offer.maker == player)):
                self.withdraw(offer, by=player)
            elif not self._is_gone(other, offer):  # or else their time is running already
                self.offers.set_grace(offer, is_running=True)

    def note_return(self, player: PlayerId) -> None:
        for offer in (each for each in self.offers.concerning(player) if each.needs_links):
            if not self.lacks_link(offer):
                self.offers.set_grace(offer, is_running=False)

    def lacks_link(self, offer: Offer) -> bool:
        return self._is_gone(offer.maker, offer) or self._is_gone(offer.target, offer)

    def lapse_challenges(self, *entrants: Entrant) -> None:
        """Withdraw the quick challenges to players whose game begins (5.8)."""
        for player in (each.player for each in entrants if not each.contact):
            for challenge in list(self.offers.to(player)):
                if not challenge.terms.by_correspondence:
                    self.withdraw(challenge, by=player)

    def send_challenge(self, offer: Offer, target: PlayerId) -> None:
        maker, busy = self.directory.label(offer.maker), Desk(self.state, target).is_busy()
        self.sessions.send(target, Challenge(offer.id, maker, offer.terms, busy))

    def _free_desk(self, session: Session, makes_open_offer: bool = False) -> Desk:
        """Return the session's desk, or refuse if no further game can be begun there.

        Under PLAIN, what can wait is parked unasked (19.12).
        """
        desk, me = self.desk(session), session.me
        seat, offer = desk.seat(), desk.offer()
        is_bound = self.tables.table_of(seat).terms.quick if seat else offer and makes_open_offer
        if session.plain and not is_bound and (seat or offer):
            desk.sit(None)
        if desk.seat():
            raise Refusal(Turn.IN_GAME)
        if mine := desk.offer():
            raise Refusal(Turn.HAS_OFFER, mine.id)
        owned = self.tournaments.count_outside(self.tables.seats_of(me)) + len(self.offers.by(me))
        if owned >= (limit := self.quotas.own_limit(session, self.limits.per_player)):
            raise Refusal(Limit.OWN_GAMES, limit)
        return desk

    def _propose(self, session: Session, terms: Terms, target: PlayerId | None) -> Reply:
        """Begin a game with the house, take a matching offer, or else make an offer."""
        me, entrant = session.me, self.desk(session).entrant
        self.quotas.charge(session, Limit.GAME_RATE)
        if target == HOUSE:
            return self._begin(session, self.state.next_id(), terms, entrant, Entrant(HOUSE))
        alike = self.offers.on_terms(terms, me if target else None)
        if offer := self._first_to_take(me, (it for it in alike if target in (None, it.maker))):
            return self._accept(session, offer)

        if not self.quotas.has_room(session, len(self.offers), self.limits.offers):
            raise Refusal(Limit.OFFERS)
        if target:
            self._check_challenge(session, target, terms)
        manner = not entrant.sits, entrant.contact, session.origin.reloads
        offer = Offer(self.state.next_id(), terms, me, target, self.now_s, *manner)
        self.offers.add(offer)
        if not target:
            self.notices.advertise(session, offer)
        elif target in self.sessions.online:
            self.send_challenge(offer, target)
        else:
            self.contacts.note(self.directory.addressee(target), offer.id)
        return Ok(offer.id, self.prospects(session, offer))

    def prospects(self, session: Session, offer: Offer) -> Phrase:
        """Return the hint that says what the maker of an offer can expect, and do meanwhile."""
        is_slow = offer.terms.by_correspondence
        if offer.target:
            remark = Remark.SLOW_CHALLENGE if is_slow else Remark.WAITING_FOR
            return Phrase(remark, self.directory.label(offer.target), offer.terms)
        remark = Remark.OFFER_MADE if len(self.sessions.online) > 1 else Remark.NOBODY_TO_JOIN
        return Phrase(Remark.SLOW_OFFER if is_slow else remark, offer.terms, session.plain)

    def _check_challenge(self, session: Session, target: PlayerId, terms: Terms) -> None:
        seat = self.tables.seated(target)
        if seat and self.tables.table_of(seat).terms.quick and not terms.by_correspondence:
            raise Refusal(Turn.OPPONENT_BUSY, target.name)
        kind = session.me.home, session.origin.trust.forgeable
        kinds = [(each.maker.home, is_forgeable(each.contact)) for each in self.offers.to(target)]
        waiting = kinds.count(kind)
        if waiting >= self.limits.challenges:  # all are sent at each arrival, perhaps on air
            raise Refusal(Limit.CHALLENGES, target.name)
        if listener := self.sessions.online.get(target):
            if not self.quotas.spend_notice(listener, session):
                raise Refusal(Limit.NOTICES, target.name)
        elif not (terms.by_correspondence and target in self.accounts):
            raise Refusal(Unknown.PLAYER, self.directory.label(target))

    def _accept(self, session: Session, offer: Offer) -> Reply:
        self._remove(offer)
        maker = Entrant(offer.maker, not offer.parked, offer.contact)
        return self._begin(session, offer.id, offer.terms, maker, self.desk(session).entrant)

    def _remove(self, offer: Offer) -> None:
        self.offers.remove(offer)
        if offer.target:
            self.contacts.withdraw(offer.target, offer.id)

    def _begin(
        self, session: Session, game_id: int, terms: Terms, maker: Entrant, taker: Entrant
    ) -> Reply:
        if not self.quotas.has_room(session, len(self.tables), self.limits.games):
            raise Refusal(Limit.GAMES)
        self.lapse_challenges(maker, taker)
        self.referee.start(game_id, terms, *(maker, taker) if terms.maker_first else (taker, maker))
        is_blitz = 0 < terms.step_s < BLITZ_S and not session.plain
        return Ok(game_id, Phrase(Remark.QUICK_CLOCK, terms) if is_blitz else None)

    def _first_to_take(self, me: PlayerId, offers: Iterable[Offer]) -> Offer | None:
        others = (offer for offer in offers if offer.maker.name != me.name)
        return next((offer for offer in others if not self._is_gone(offer.maker, offer)), None)

    def _is_gone(self, party: PlayerId | None, offer: Offer) -> bool:
        return bool(party and offer.needs_links and party not in self.sessions.online)
