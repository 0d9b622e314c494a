"""A seat's way from TCP to the air (16.6), and from there to APRS.

Anybody can take a callsign as a name on TCP and type AIR. So the seat is only lent until the
station makes a move in it, and goes back if the station would rather play something else.
"""

from dataclasses import dataclass

from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Reply
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.player import AIR, PlayerId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.offers import Offers, is_busy
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Note, Ok
from foxnet.refusal import Limit, Refusal, Rule, Turn


@dataclass
class Handover:
    sessions: Sessions
    tables: Tables
    tournaments: Tournaments
    offers: Offers
    quotas: Quotas
    referee: Referee

    def go_on_air(self, session: Session, seat: Seat) -> Reply:
        if session.side == AIR:
            return Ok(hint=Phrase(Remark.ON_AIR_ALREADY))
        station = session.me.namesake
        if is_busy(self.tables, self.offers, station):
            raise Refusal(Turn.STATION_BUSY, station.name)
        if not self._has_room(station):
            raise Refusal(Limit.OWN_GAMES, self.quotas.limits.per_player)
        listener = self.sessions.online.get(station)
        if listener and not self.quotas.spend_notice(listener, session):
            raise Refusal(Limit.NOTICES, station.name)
        self.tables.put_seat(seat._replace(may_go_on_air=True))
        if listener:
            for borrowed in self.borrow(listener):
                self.referee.recap(borrowed)
        return Ok(hint=Phrase(Remark.CALL_ON_AIR, station.name))

    def open_to_internet(self, session: Session, seat: Seat) -> Reply:
        """APRS: only a station's own radio can take that risk (16.15)."""
        if not (session.origin.by_radio or seat.open_to_internet):
            raise Refusal(Rule.APRS_NEEDS_RADIO)
        if seat.lent:
            seat = self.keep(seat)
        self.tables.put_seat(seat._replace(by_aprs=True, open_to_internet=True))
        return Ok(hint=Phrase(Remark.APRS_OPENED))

    def borrow(self, station: Session) -> list[Seat]:
        """Take over the seats that wait for this station, and sit at the first if at none."""
        me = station.me
        if me.side != AIR or is_busy(self.tables, self.offers, me):
            return []
        borrowed = []
        for seat in self.tables.held(me.namesake):
            if seat.may_go_on_air and self._has_room(me):
                borrowed.append(self.referee.restart_clock(seat._replace(lent=True)))
                self.tables.join(me, seat.game_id)
                self.sessions.send(seat.owner, Note(Phrase(Remark.SEAT_ON_AIR)))
                if station.watching == seat.game_id:
                    self.sessions.watch(station, None)
        if borrowed and not self.tables.sitting(me):
            self.sessions.watch(station, None)
            self.tables.sit(me, borrowed[0].game_id)
        return borrowed

    def keep(self, seat: Seat) -> Seat:
        self.tables.leave(seat.owner, seat.game_id)
        self.tournaments.note(seat.owner.name)
        seat = seat._replace(owner=seat.player, lent=False, may_go_on_air=False)
        self.tables.put_seat(seat)
        return seat

    def give_back(self, station: PlayerId) -> None:
        if (seat := self.tables.playing(station)) and seat.lent:
            self.tables.leave(station, seat.game_id)
            seat = self.referee.restart_clock(seat._replace(lent=False, may_go_on_air=False))
            owner = self.sessions.online.get(seat.owner)
            if owner and (
                owner.watching == seat.game_id or self.tables.playing(seat.owner) == seat
            ):
                self.sessions.watch(owner, None)
            self.referee.recap(seat)

    def _has_room(self, station: PlayerId) -> bool:
        games = self.tournaments.count_outside(self.tables.seats(station))
        return games + len(self.offers.by(station)) < self.quotas.limits.per_player
