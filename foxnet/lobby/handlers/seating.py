"""Which of a player's games they sit at: PARK, SIT and GAMES (section 18)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Mine, Note, Ok
from foxnet.refusal import Refusal, Turn, Unknown


@dataclass
class Seating:
    sessions: Sessions
    tables: Tables
    offers: Offers
    referee: Referee
    matchmaker: Matchmaker

    def park(self, session: Session) -> Reply:
        seat, offer = self.tables.sitting(session.me), self.offers.held_by(session.me)
        self._get_up(session)
        if seat:
            return Ok(hint=Phrase(Remark.PARKED, seat.game_id))
        return Ok(hint=Phrase(Remark.OFFER_PARKED if offer else Remark.NOTHING_PARKED))

    def sit(self, session: Session, number: int | None) -> Reply:
        me = session.me
        if number is None:
            if not (waiting := self.waiting(session)):
                raise Refusal(Unknown.WAITING_GAME)
            number = waiting[0].game_id
        if offer := self.offers.get(number):
            self._get_up(session)
            if offer.maker != me:
                return self.matchmaker.join(session, number)
            self.offers.replace(offer._replace(parked=False))
            return Ok(number, Phrase(Remark.OFFER_MADE))
        self.take_seat(session, seat := self.seat_in(session, number))
        if seat.clock.running and len(self.waiting(session)) > 1:
            self.sessions.send(session, Note(Phrase(Remark.MOVE_AND_SIT)))
        return Ok(number)

    def take_seat(self, session: Session, seat: Seat) -> None:
        self._get_up(session)
        self.sessions.watch(session, None)
        self.tables.sit(session.me, seat.game_id)
        self.referee.recap(seat := self.referee.sit_down(seat), in_full=True)
        if count := len(self.waiting(session)) - (1 if seat.clock.running else 0):
            self.sessions.send(session, Note(Phrase(Remark.MORE_WAIT, count)))

    def tell_of_others(self, session: Session) -> bool:
        """Of the games that wait, apart from the one that they sit at. Says if there are any."""
        seat = self.tables.playing(session.me)
        if others := [self.describe(each) for each in self.waiting(session) if each != seat]:
            way_on = Remark.MOVE_AND_SIT if seat and seat.clock.running else Remark.SIT_FOR_NEXT
            self.sessions.send(session, *others, Note(Phrase(way_on)))
        return bool(others)

    def seat_in(self, session: Session, game_id: int) -> Seat:
        """Raises `Refusal` unless the player can move in that game."""
        if seat := self.tables.seat(session.me, game_id):
            if seat.player != session.me:
                raise Refusal(Turn.SEAT_ON_AIR)
            return seat
        if (result := self.tables.results.get(game_id)) and session.me in result.players:
            raise Refusal(Turn.ENDED, game_id)
        raise Refusal(Unknown.OWN_GAME, game_id)

    def waiting(self, session: Session) -> list[Seat]:
        """The seats that a tournament has called, then those whose step it is, longest first."""
        is_called = self.referee.is_called
        return [seat for seat in self.by_urgency(session) if seat.clock.running or is_called(seat)]

    def by_urgency(self, session: Session) -> list[Seat]:
        seats = self.tables.held(session.me)
        seats.sort(key=lambda seat: (not seat.clock.running, seat.clock.began_s))
        return sorted(seats, key=self.referee.is_called, reverse=True)

    def describe(self, seat: Seat) -> Mine:
        table, left_s = self.tables.at(seat), seat.clock.seconds_left(self.referee.now_s)
        opponent, due = table.opposite(seat).owner.name, table.game.due(seat.number)
        return Mine(table.id, table.terms.game, opponent, due, left_s)

    def _get_up(self, session: Session) -> None:
        self.tables.sit(session.me, None)
        if offer := self.offers.held_by(session.me):
            self.offers.replace(offer._replace(parked=True))
