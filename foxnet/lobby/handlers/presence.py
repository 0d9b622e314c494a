"""Players come and go: what that brings about at their tables and for their offers."""

from dataclasses import dataclass

from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.handover import Handover
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Reply
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.player import TCP, PlayerId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.refusal import Limit


@dataclass
class Presence:
    journal: Journal
    sessions: Sessions
    accounts: Accounts
    tables: Tables
    tournaments: Tournaments
    offers: Offers
    effects: Effects
    quotas: Quotas
    referee: Referee
    handover: Handover
    matchmaker: Matchmaker
    seating: Seating
    notices: Notices
    mail: Mail

    def enter(self, session: Session, player: PlayerId, new_key: str | None = None) -> None:
        """The session has proved that it is this player. It replaces any older one."""
        with self.journal.deferring():
            older = self.sessions.online.get(player)
            if session.player != player:
                self._leave(session)
            if older and older is not session:
                self.sessions.send(older, m.Closing("REPLACED", Phrase(Remark.REPLACED)))
                self.effects.log(Phrase(Logged.LEAVES, player.name, older.origin.via))
                self.sessions.close(older)
            self.sessions.bind(session, player)
            self.sessions.keep_alive(session)
            origin = session.origin
            self.effects.log(Phrase(Logged.ARRIVES, player.name, origin.address, origin.via))
            self.sessions.send(session, m.Hi(player.name, new_key))
            self.handover.borrow(session)
            for seat in self.tables.held(player):
                seat = self.referee.restart_clock(seat)
                if not older:
                    self._announce(session, seat, m.Back(player.name))
            self._brief(session, is_new=bool(new_key))
            for offer in self.offers.to(player):
                self.matchmaker.send_challenge(offer, player)
            self.mail.deliver(player)
            self.tournaments.note(player.name)

    def recap(self, session: Session) -> None:
        """For a caller who may have restarted their terminal, and seen nothing since (16.9)."""
        if session.origin.unseen_resets and session.player and not session.recapped:
            session.recapped = True
            self.sessions.send(session, m.Note(Phrase(Remark.YOU_ARE, session.player.name)))
            with self.journal.deferring():
                self._brief(session)

    def mark_seen(self, player: PlayerId, game_ids: tuple[int, ...]) -> None:
        account = self.accounts[player]
        if (unseen := tuple(n for n in account.unseen if n not in game_ids)) != account.unseen:
            with self.journal.deferring():
                self.accounts[player] = account._replace(unseen=unseen)
            for game_id in game_ids:
                self.accounts.contacts.withdraw(player, game_id)

    def bye(self, session: Session) -> Reply:
        hint = Phrase(Remark.GOODBYE)
        if session.player and self.tables.held(session.player):
            name = session.me.name if session.side == TCP else None
            hint = Phrase(Remark.GAME_KEPT, name, session.key)
        self.close(session)
        return m.Ok(hint=hint)

    def close(self, session: Session) -> None:
        with self.journal.deferring():
            self._leave(session)
        self.sessions.close(session)

    def dismiss(self, session: Session, reason: str, why: Remark | None) -> None:
        self.sessions.send(session, m.Closing(reason, why and Phrase(why)))
        self.close(session)

    def time_out(self, session: Session) -> None:
        seat = self.tables.playing(session.player)
        table = self.tables.get(seat.game_id if seat else session.watching)
        parked = map(self.tables.at, self.tables.held(session.player)) if session.player else ()
        events = self.tournaments.of(session.player) if session.player else ()
        is_timed = (table and table.terms.step_s) or any(each.terms.quick for each in parked)
        if is_timed or any(each.terms.quick and each.pairings for each in events):
            self.sessions.keep_alive(session)  # silence is natural while waiting for others
        elif session.player:
            self.dismiss(session, "IDLE", Remark.IDLE)
        else:
            self.sessions.send(session, m.Error("LIMIT", Phrase(Limit.LOGIN_TIME)))
            self.dismiss(session, "IDLE", None)

    def _leave(self, session: Session) -> None:
        self.sessions.watch(session, None)
        if not (player := session.player) or session.origin.datagram:
            return
        self.sessions.bind(session, None)
        self.effects.log(Phrase(Logged.LEAVES, player.name, session.origin.via))
        for seat in self.tables.held(player):
            self._announce(session, seat, m.Away(player.name))
        self.referee.follow_link(player)
        for offer in self.offers.concerning(player):
            if not (offer.terms.by_correspondence or offer.by_aprs):
                self.matchmaker.withdraw(offer, by=player)

    def _brief(self, session: Session, is_new: bool = False) -> None:
        """Where things stand for somebody who has arrived (9.1, 9.2, 18.6)."""
        seat, account = self.tables.playing(session.me), self.accounts[session.me]
        if not (seat and self.tables.at(seat).terms.quick):
            self.notices.introduce(session)
        if seat:
            self.referee.recap(seat)
        for number in account.unseen:
            if result := self.tables.results.get(number):
                self.referee.send_verdict(session, result.transcript)
            elif tournament := self.tournaments.get(number):
                self.sessions.send(session, *standings.result(tournament, session))
        if is_new or not (self.seating.tell_of_others(session) or seat):
            self._advise(session)

    def _advise(self, session: Session) -> None:
        """What somebody who sits at no game can do next."""
        me, advice = session.me, []
        if self.tables.sitting(me):
            advice.append(Phrase(Remark.SEAT_ON_AIR))
        elif offers := self.offers.by(me):
            advice.append(Phrase(Remark.OFFER_STANDS, offers[0].id))
        elif not self.accounts[me].unseen:
            if self.tables.held(me) and not self.seating.waiting(session):
                advice.append(Phrase(Remark.SOME_PARKED))
            ways = [Remark.NEW_BOT, Remark.NEW_PUZZLE] if session.private else [Remark.NEW_ON_AIR]
            advice += map(Phrase, ways)
            if session.private and not self.offers.count_open():
                advice.append(Phrase(Remark.NEW_OFFER))
        self.sessions.send(session, *map(m.Note, advice))

    def _announce(self, session: Session, seat: Seat, news: m.Away | m.Back) -> None:
        """An opponent who has parked the game hears neither. One who was spared AWAY, no BACK."""
        if seat.by_aprs:
            return
        opponent = self.sessions.online.get(self.tables.at(seat).opposite(seat).player)
        if opponent and self.accounts[opponent.me].sitting != seat.game_id:
            opponent = None
        allowed, told = self.quotas.spend(session, type(news).__name__), seat.told_away
        if isinstance(news, m.Away):
            told = allowed and (not opponent or self.quotas.spend_notice(opponent, session))
            self.tables.put_seat(seat._replace(told_away=told))
        if opponent and told:
            self.sessions.send(opponent, news)
        for watcher in self.sessions.watchers(seat.game_id):
            if allowed and self.quotas.spend_notice(watcher, session):
                self.sessions.send(watcher, m.About(seat.game_id, news))
