"""A player's commands at the table: moves, SHOW, help, HINT and REVIEW."""

from dataclasses import dataclass

from foxnet.games.catalog import GAMES, final_view
from foxnet.games.common import Move, OfferDraw
from foxnet.games.foxhound.moves import ChooseSecret, SetAuto
from foxnet.house.advice import Hint
from foxnet.house.requests import HintRequest, ReviewRequest
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Job, Postponed, Reply
from foxnet.lobby.model.credentials import Proof, is_forgeable
from foxnet.lobby.model.player import HOUSE, MovedOn
from foxnet.lobby.model.table import Seat, Table
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.prose import Note, Picture, StepHelp, TopicHelp
from foxnet.refusal import Refusal, Rule, Turn, Unknown

MOST_MOVED_ON = 16  # as many moves as a link's lines that wait can hold

Parts = tuple[tuple[Move, int | None], ...]


@dataclass
class Playing(Handler):
    referee: Referee
    seating: Seating

    def play_line(self, session: Session, seat: Seat | None, parts: Parts, then_sit: bool) -> Reply:
        """Play a line that names no game, unless it repeats a move that led to this game (19.8)."""
        moved_on, line = self.accounts[session.me].moved_on, _numbered(parts)
        may_be_resent = session.origin.unseen_resets or not session.has_moved
        if may_be_resent and line and self.desk(session).is_live:
            for game_id, move in moved_on:
                if move == line[0] and (not seat or game_id != seat.game_id):
                    here = seat and seat.game_id
                    return m.Ok(hint=Phrase(Remark.REPEATED_IN, game_id, here))
        return self.play(session, seat, parts, then_sit)

    def play(
        self, session: Session, seat: Seat | None, parts: Parts, then_sit: bool = False
    ) -> Reply:
        """Play the moves of one line. With `then_sit`, go on to the game that waits longest."""
        seat = self.referee.take_up(self._require(session, seat), session.origin.contact)
        before, first = self.tables.table_of(seat), parts[0][0]
        if first.needs_step:
            self._wait_for_house(session, before, seat)
        if parts[1:] and isinstance(first, ChooseSecret) and before.house_to_move:
            self._wait_for_output()  # a first guess needs the house's secret too
        if seat.inherited and first == SetAuto(False):
            raise Refusal(Rule.AUTO_NEEDS_TYPED)
        is_seal = isinstance(first, ChooseSecret) and first.seal
        if is_seal and not self.policy.seals and before.game.is_due(seat.number, first):
            raise Refusal(Rule.SEALS_OFF)
        table, remarks = self._make_moves(before, seat.number, parts)
        mover = seat.number if first.needs_step and table is not before else None
        if (link := self.sessions.online.get(seat.player)) is not session:
            if link:
                self._tell_link(link, seat, table, len(before.game.events))
        elif not session.has_moved and table is not before:
            session.has_moved = True  # so no line of an earlier link is still to be sent again
            self.accounts[seat.player] = self.accounts[seat.player]._replace(moved_on=())
        self.referee.follow(table, before.game, mover)

        game, opponent = table.game, table.opposite(seat).player
        view = table.view(seat, session.private)
        if not view.due and then_sit:
            remarks += self._move_on(session, seat, parts)
        elif not view.due and mover is not None:
            remarks += self._lead_on(session)
        if isinstance(first, OfferDraw) and game.draw_offered_by == seat.number and not game.end:
            remark = Remark.HOUSE_PLAYS_ON if opponent == HOUSE else Remark.DRAW_OFFERED
            return m.Ok(hint=Phrase(remark))
        waits = not (view.due or game.end or opponent == HOUSE or then_sit or remarks)
        return m.Accepted(first, view, opponent.name if waits else None, remarks)

    def open_to_internet(self, session: Session, seat: Seat | None) -> Reply:
        """APRS: let senders on the internet play this seat. Only a radio can allow that (16.15)."""
        seat = self._require(session, seat)
        if not (session.origin.by_radio or is_forgeable(session.origin.contact)):
            raise Refusal(Rule.APRS_NEEDS_RADIO)
        contact = session.origin.contact or Proof.RADIO
        self.tables.put_seat(seat._replace(contact=contact, open_to_internet=True))
        return m.Ok(hint=Phrase(Remark.APRS_OPENED))

    def report(self, session: Session, seat: Seat | None) -> Reply:
        """STATE: send all that a program needs to know of a game, in one message."""
        if not (table := self.tables.get(seat.game_id if seat else session.watching)):
            raise self._no_seat(session)
        view = table.view(seat, session.private) if seat else table.game.view(None, session.private)
        steps = tuple(
            m.Go(due, each.clock.seconds_left(self.now_s))
            if (due := table.game.due(each.number))
            else None
            for each in table.seats
        )
        offerer = table.game.draw_offered_by
        name = None if offerer is None else table.start.names[offerer]
        away = tuple(each.player.name for each in table.seats if self.referee.is_away(each))
        called = tuple(each.player.name for each in table.seats if self.referee.is_called(each))
        pauses_s = tuple(each.clock.seconds_paused(self.now_s) for each in table.seats)
        self.sessions.send(session, m.State(table.id, view, steps, name, away, called, pauses_s))
        return m.Ok()

    def show(self, session: Session, seat: Seat | None) -> Reply:
        if not (seat or session.watching):
            raise self._no_seat(session)
        if not (table := self.tables.get(seat.game_id if seat else session.watching)):
            if not (result := self.tables.result(session.watching)):
                raise Refusal(Turn.NO_GAME)
            self.sessions.send(session, Picture(final_view(result.transcript), asked=True))
            return m.Ok()
        view = table.view(seat, session.private) if seat else table.game.view(None, session.private)
        self.sessions.send(session, Picture(view, asked=True))
        for each in table.seats:
            name = each.player.name
            if due := table.game.due(each.number):
                left_s = each.clock.seconds_left(self.now_s)
                whose = None if each == seat else name
                self._tell(session, Phrase(Remark.STEP, whose, due, left_s))
            if self.referee.is_away(each):
                self._tell(session, Phrase(Remark.AWAY_NOW, name))
        return m.Ok()

    def help(self, session: Session, seat: Seat | None, topic: str) -> Reply:
        game_id = seat.game_id if seat else session.watching
        if topic == "RULES":
            result = self.tables.result(game_id)
            start = result.transcript.start if result else self.tables.start_of(game_id or 0)
            topic = start.terms.game if start else next(iter(GAMES))
        if topic:
            self.sessions.send(session, TopicHelp(topic))
        elif seat and (table := self.tables.table_of(seat)).game.due(seat.number):
            view = table.view(seat, session.private)
            self.sessions.send(session, StepHelp(view, table.terms.hints))
        elif not session.player:
            self._tell(session, Phrase(Remark.HELP_STRANGER))
        elif game_id in self.tables:
            self._tell(session, Phrase(Remark.HELP_WAITING if seat else Remark.HELP_WATCHING))
        else:
            offering = self.desk(session).offer()
            self._tell(session, Phrase(Remark.HELP_OFFERING if offering else Remark.HELP_LOBBY))
        return m.Ok()

    def hint(self, session: Session, seat: Seat | None) -> Reply:
        seat = self._require(session, seat)
        table, place = self.tables.table_of(seat), (seat.game_id, seat.number)
        self._wait_for_house(session, table, seat)
        if not table.game.due(seat.number):
            raise Refusal(Turn.WAIT, table.opposite(seat).player.name)
        if not table.terms.hints:
            raise Refusal(Rule.HINTS_OFF)
        table.game.check_hint(seat.number)

        def then(hint: Hint) -> Reply:
            if table.id in self.tables:
                self.tables.proved[place] = hint.proof
            suggestion = m.Suggestion(hint.move, hint.proved, hint.reason)
            self.referee.send(session, table.start, suggestion)
            return m.Ok()

        return Job(HintRequest(table.game.view(seat.number), self.tables.proved.get(place)), then)

    def review(self, session: Session, game_id: int | None) -> Reply:
        if not (game_id := game_id or self.accounts[session.me].latest_game):
            raise Refusal(Turn.NO_LAST_GAME)
        if game_id in self.tables:
            raise Refusal(Turn.STILL_IN_PLAY)
        if not (result := self.tables.result(game_id)):
            raise Refusal(Unknown.GAME, game_id)

        def then(lines: list[Phrase]) -> Reply:
            self._tell(session, *lines)
            return m.Ok()

        return Job(ReviewRequest(result.transcript, session.me.name), then)

    def _make_moves(
        self, table: Table, number: int, parts: Parts
    ) -> tuple[Table, tuple[Phrase, ...]]:
        """Return the table after these moves, with remarks on them.

        A numbered move that was made before counts once (19.1 to 19.4).
        """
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
            table = table.after(number, game.roll(move, self.state.dice))
            doubt = table.terms.hints and game.doubt(number, move)
            remarks = (doubt,) if doubt else ()
        return table, remarks

    def _require(self, session: Session, seat: Seat | None) -> Seat:
        if not seat:
            raise self._no_seat(session)
        return seat

    def _no_seat(self, session: Session) -> Refusal:
        return Refusal(Turn.ALL_PARKED if self.desk(session).seats() else Turn.NO_GAME)

    def _tell_link(self, link: Session, seat: Seat, table: Table, since: int) -> None:
        """Tell a player's link of a move that they have made by a short message."""
        news = table.game.news(seat.number, since)
        typed = (event for event in table.game.events[since:] if event not in news)
        self.referee.send(link, table.start, *typed)

    def _lead_on(self, session: Session) -> tuple[Phrase, ...]:
        """Name the game that has waited longest."""
        if len(self.accounts[session.me].games) > 1 and (waiting := self.seating.waiting(session)):
            mine = self.seating.describe(waiting[0])
            return (Phrase(Remark.NEXT_GAME, mine.id, mine.opponent),)
        return ()

    def _move_on(self, session: Session, seat: Seat, parts: Parts) -> tuple[Phrase, ...]:
        """Sit at the game that has waited longest, and remember the move that led there."""
        if not (waiting := self.seating.waiting(session)):
            if offer := next(self.offers.to(session.me), None):
                return (Phrase(Remark.NEXT_CHALLENGE, offer.maker.name, offer.id),)
            return (Phrase(Remark.NO_NEXT_GAME),)
        earlier = self.accounts[session.me].moved_on
        self.seating.take_seat(session, waiting[0])
        moved_on = (*earlier, *(MovedOn(seat.game_id, move) for move in _numbered(parts)))
        account = self.accounts[session.me]
        self.accounts[session.me] = account._replace(moved_on=moved_on[-MOST_MOVED_ON:])
        return ()

    def _wait_for_house(self, session: Session, table: Table, seat: Seat) -> None:
        """Postpone a line that a link has sent ahead, until the house has moved (2.6)."""
        is_early = table.house_to_move and not table.game.due(seat.number)
        if is_early and self.desk(session).is_live:
            self._wait_for_output()

    def _wait_for_output(self) -> None:
        if self.journal.writable:  # or else the house can't move
            raise Postponed(until_output=True)

    def _tell(self, session: Session, *phrases: Phrase) -> None:
        self.sessions.send(session, *(Note(phrase, asked=True) for phrase in phrases))


def _numbered(parts: Parts) -> list[str]:
    return [f"{format_command(move)} #{ordinal}" for move, ordinal in parts if ordinal]
