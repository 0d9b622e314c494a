"""Which of a player's games they sit at: PARK, SIT and GAMES (section 18)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Mine, Ok
from foxnet.protocol.prose import Note
from foxnet.refusal import Refusal, Unknown


@dataclass
class Seating(Handler):
    referee: Referee
    matchmaker: Matchmaker

    def park(self, session: Session) -> Reply:
        desk = self.desk(session)
        seat, offer = desk.seat(), desk.offer()
        desk.sit(None)
        if seat:
            return Ok(hint=Phrase(Remark.PARKED, seat.game_id))
        return Ok(hint=Phrase(Remark.OFFER_PARKED if offer else Remark.NOTHING_PARKED))

    def sit(self, session: Session, number: int | None) -> Reply:
        desk = self.desk(session)
        if number is None:
            if not (waiting := self.waiting(session)):
                if offer := next((it for it in desk.challenges() if it.maker != session.me), None):
                    raise Refusal(Unknown.ONLY_CHALLENGE, offer.maker.name, offer.id)
                raise Refusal(Unknown.WAITING_GAME)
            number = waiting[0].game_id
        if offer := self.offers.get(number):
            if offer.maker != session.me:
                desk.sit(None)
                return self.matchmaker.join(session, number)
            desk.sit(number)
            return Ok(number, self.matchmaker.prospects(session, offer))
        self.take_seat(session, seat := desk.seat_in(number))
        if seat.clock.running and len(self.waiting(session)) > 1:
            self.sessions.send(session, Note(Phrase(Remark.MOVE_AND_SIT)))
        return Ok(number)

    def take_seat(self, session: Session, seat: Seat) -> None:
        self.desk(session).sit(seat.game_id)
        self.sessions.watch(session, None)
        # A link that only looks at a game leaves its alerts as they are.
        seat = self.referee.take_up(seat, session.origin.contact or seat.contact)
        self.referee.recap(session, seat, in_full=True)
        if count := len(self.waiting(session)) - (1 if seat.clock.running else 0):
            self.sessions.send(session, Note(Phrase(Remark.MORE_WAIT, count)))

    def tell_of_others(self, session: Session) -> bool:
        """List the games that wait, but for the one that the player sits at. Says if any do."""
        seat = self.tables.seated(session.me)
        if others := [self.describe(each) for each in self.waiting(session) if each != seat]:
            way_on = Remark.MOVE_AND_SIT if seat and seat.clock.running else Remark.SIT_FOR_NEXT
            self.sessions.send(session, *others, Note(Phrase(way_on)))
        return bool(others)

    def waiting(self, session: Session) -> list[Seat]:
        """Return the seats that a tournament has called, then those that are due, oldest first."""
        is_called = self.referee.is_called
        return [seat for seat in self.by_urgency(session) if seat.clock.running or is_called(seat)]

    def by_urgency(self, session: Session) -> list[Seat]:
        seats = self.desk(session).seats()
        seats.sort(key=lambda seat: (not seat.clock.running, seat.clock.began_s))
        return sorted(seats, key=self.referee.is_called, reverse=True)

    def describe(self, seat: Seat) -> Mine:
        table, left_s = self.tables.table_of(seat), seat.clock.seconds_left(self.now_s)
        opponent, due = table.opposite(seat).player.name, table.game.due(seat.number)
        return Mine(table.id, table.terms.game, opponent, due, left_s)
