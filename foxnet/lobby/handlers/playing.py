"""A player's commands at the table: moves, SHOW, help, HINT and REVIEW."""

from dataclasses import dataclass

from foxnet.games.catalog import GAMES, final_view
from foxnet.games.common import Move, OfferDraw
from foxnet.games.foxhound.moves import ChooseSecret
from foxnet.house.advice import Hint
from foxnet.house.requests import HintRequest, ReviewRequest
from foxnet.lobby.handlers.handover import Handover
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Job, Postponed, Reply
from foxnet.lobby.model.player import HOUSE
from foxnet.lobby.model.table import Seat, Table
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.refusal import Refusal, Rule, Turn, Unknown

Parts = tuple[tuple[Move, int | None], ...]


@dataclass
class Playing:
    policy: Policy
    journal: Journal
    sessions: Sessions
    accounts: Accounts
    tables: Tables
    offers: Offers
    referee: Referee
    handover: Handover
    seating: Seating

    def require(self, session: Session, seat: Seat | None) -> Seat:
        if seat:
            return seat
        if self.tables.sitting(session.me):
            raise Refusal(Turn.SEAT_ON_AIR)
        raise Refusal(Turn.ALL_PARKED if self.tables.held(session.me) else Turn.NO_GAME)

    def play(self, session: Session, seat: Seat, parts: Parts, then_sit: bool = False) -> Reply:
        if seat.lent:
            seat = self.handover.keep(seat)
        if seat.called_until_s:
            seat = self.referee.sit_down(seat)
        if seat.by_aprs and not session.origin.datagram:
            self.tables.put_seat(seat._replace(by_aprs=False))
            self.accounts.contacts.withdraw(seat.player, seat.game_id)
        before, first = self.tables.at(seat), parts[0][0]
        if first.needs_step:
            self._wait_for_house(session, before, seat)
        if parts[1:] and before.house_to_move and session.origin.datagram and self.journal.writable:
            raise Postponed(until_output=True)  # a first guess needs the house's secret too
        is_seal = isinstance(first, ChooseSecret) and first.seal
        if is_seal and not self.policy.seals and before.game.is_due(seat.number, first):
            raise Refusal(Rule.SEALS_OFF)
        table, remarks = self._make_moves(before, seat.number, parts)
        mover = seat.number if first.needs_step and table is not before else None
        if session.origin.datagram:
            self._tell_link(seat, table, len(before.game.events))
        self.referee.follow(table, before.game, mover)

        game, opponent = table.game, table.opposite(seat).owner
        view = game.view(seat.number, session.private)
        if not view.due and (then_sit or (mover is not None and self._has_other_games(session))):
            remarks += self._lead_on(session, then_sit)
        if isinstance(first, OfferDraw) and game.draw_offered_by == seat.number and not game.end:
            remark = Remark.HOUSE_PLAYS_ON if opponent == HOUSE else Remark.DRAW_OFFERED
            return m.Ok(hint=Phrase(remark))
        waits = not (view.due or game.end or opponent == HOUSE or then_sit or remarks)
        return m.Accepted(first, view, opponent.name if waits else None, remarks)

    def state(self, session: Session, seat: Seat | None) -> Reply:
        if not (table := self.tables.get(seat.game_id if seat else session.watching)):
            self.require(session, None)
        assert table
        view = table.game.view(seat.number if seat else None, session.private)
        steps = tuple(
            m.Go(due, each.clock.seconds_left(self.referee.now_s))
            if (due := table.game.due(each.number))
            else None
            for each in table.seats
        )
        offerer = table.game.draw_offered_by
        name = None if offerer is None else table.start.names[offerer]
        away = tuple(each.owner.name for each in table.seats if self.referee.is_away(each))
        called = tuple(each.owner.name for each in table.seats if self.referee.is_called(each))
        self.sessions.send(session, m.State(table.id, view, steps, name, away, called))
        return m.Ok()

    def show(self, session: Session, seat: Seat | None) -> Reply:
        if not (seat or session.watching):
            self.require(session, seat)
        if not (table := self.tables.get(seat.game_id if seat else session.watching)):
            if not (result := self.tables.results.get(session.watching or 0)):
                raise Refusal(Turn.NO_GAME)
            self.sessions.send(session, m.Picture(final_view(result.transcript), asked=True))
            return m.Ok()
        view = table.game.view(seat.number if seat else None, session.private)
        self.sessions.send(session, m.Picture(view, asked=True))
        for each in table.seats:
            name = each.owner.name
            if due := table.game.due(each.number):
                left_s = each.clock.seconds_left(self.referee.now_s)
                self._tell(
                    session, Phrase(Remark.STEP, None if each == seat else name, due, left_s)
                )
            if self.referee.is_away(each):
                self._tell(session, Phrase(Remark.AWAY_NOW, name))
        return m.Ok()

    def help(self, session: Session, seat: Seat | None, topic: str) -> Reply:
        game_id = seat.game_id if seat else session.watching
        if topic == "RULES":
            result = self.tables.results.get(game_id or 0)
            start = result.transcript.start if result else self.tables.start_of(game_id or 0)
            topic = start.terms.game if start else next(iter(GAMES))
        if topic:
            self.sessions.send(session, m.TopicHelp(topic))
        elif seat and (table := self.tables.at(seat)).game.due(seat.number):
            view = table.game.view(seat.number, session.private)
            self.sessions.send(session, m.StepHelp(view, table.terms.hints))
        elif not session.player:
            self._tell(session, Phrase(Remark.HELP_STRANGER))
        elif game_id in self.tables:
            self._tell(session, Phrase(Remark.HELP_WAITING if seat else Remark.HELP_WATCHING))
        else:
            offering = self.offers.held_by(session.player)
            self._tell(session, Phrase(Remark.HELP_OFFERING if offering else Remark.HELP_LOBBY))
        return m.Ok()

    def hint(self, session: Session, seat: Seat) -> Reply:
        table, place = self.tables.at(seat), (seat.game_id, seat.number)
        self._wait_for_house(session, table, seat)
        if not table.game.due(seat.number):
            raise Refusal(Turn.WAIT, table.opposite(seat).owner.name)
        if not table.terms.hints:
            raise Refusal(Rule.HINTS_OFF)
        table.game.check_hint(seat.number)

        def then(hint: Hint) -> Reply:
            if seat.game_id in self.tables:
                self.tables.proofs[place] = hint.proof
            self.referee.send(
                session, table.start, m.Suggestion(hint.move, hint.proved, hint.reason)
            )
            return m.Ok()

        return Job(HintRequest(table.game.view(seat.number), self.tables.proofs.get(place)), then)

    def review(self, session: Session, game_id: int | None) -> Reply:
        if not (game_id := game_id or self.accounts[session.me].latest_game):
            raise Refusal(Turn.NO_LAST_GAME)
        if game_id in self.tables:
            raise Refusal(Turn.STILL_IN_PLAY)
        if not (result := self.tables.results.get(game_id)):
            raise Refusal(Unknown.GAME, game_id)

        def then(lines: list[Phrase]) -> Reply:
            self._tell(session, *lines)
            return m.Ok()

        return Job(ReviewRequest(result.transcript, session.me.name), then)

    def _make_moves(
        self, table: Table, number: int, parts: Parts
    ) -> tuple[Table, tuple[Phrase, ...]]:
        """A numbered move that was made before counts once (19.1 to 19.4)."""
        remarks: tuple[Phrase, ...] = ()
        for index, (move, ordinal) in enumerate(parts):
            game = table.game
            is_surplus = index > 0 and not game.is_due(number, move)
            if ordinal is not None:
                expected = game.next_ordinal(number, move)
                if ordinal < expected and table.has_made(number, move, ordinal):
                    remarks = (Phrase(Remark.REPEATED),)
                    continue
                if ordinal != expected and not (is_surplus and ordinal > expected):
                    raise Refusal(Turn.ORDINAL, ordinal)
            if is_surplus:
                game.check(number, move)
                return table, (Phrase(Remark.GUESS_DROPPED),)
            table = table.after(number, game.roll(move, self.referee.dice))
            doubt = table.terms.hints and game.doubt(number, move)
            remarks = (doubt,) if doubt else ()
        return table, remarks

    def _tell_link(self, seat: Seat, table: Table, since: int) -> None:
        """A move by APRS is news to its maker's live link."""
        if link := self.sessions.online.get(seat.player):
            news = table.game.news(seat.number, since)
            typed = (event for event in table.game.events[since:] if event not in news)
            self.referee.send(link, table.start, *typed)

    def _has_other_games(self, session: Session) -> bool:
        return len(self.accounts[session.me].games) > 1

    def _lead_on(self, session: Session, sit: bool) -> tuple[Phrase, ...]:
        """To the game that has waited longest."""
        if not (waiting := self.seating.waiting(session)):
            return (Phrase(Remark.NO_NEXT_GAME),) if sit else ()
        if sit:
            self.seating.take_seat(session, waiting[0])
            return ()
        mine = self.seating.describe(waiting[0])
        return (Phrase(Remark.NEXT_GAME, mine.id, mine.opponent),)

    def _wait_for_house(self, session: Session, table: Table, seat: Seat) -> None:
        """A line that was sent ahead on a link waits for the house's move (2.6)."""
        is_early = table.house_to_move and not table.game.due(seat.number)
        if is_early and self.journal.writable and not session.origin.datagram:
            raise Postponed(until_output=True)

    def _tell(self, session: Session, *phrases: Phrase) -> None:
        self.sessions.send(session, *(m.Note(phrase, asked=True) for phrase in phrases))
