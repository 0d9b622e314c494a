"""Runs a table from GAME to END: tells of each move, and keeps the clocks."""

from dataclasses import dataclass
from random import Random

from foxnet.games.catalog import AnyGame
from foxnet.games.common import Ended, Move, Started, Terms, Timeout, Transcript, other_name
from foxnet.lobby.model.player import HOUSE, TCP, PlayerId, Standing
from foxnet.lobby.model.table import Entrant, Result, Seat, Table
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m


@dataclass
class Referee:
    journal: Journal
    sessions: Sessions
    accounts: Accounts
    tables: Tables
    tournaments: Tournaments
    effects: Effects
    dice: Random

    @property
    def now_s(self) -> float:
        return self.tables.timers.now_s

    def start(
        self,
        game_id: int,
        terms: Terms,
        first: Entrant,
        second: Entrant,
        call: m.Called | None = None,
    ) -> None:
        table = Table.new(game_id, terms, (first.player, second.player), self.dice.getrandbits(62))
        for seat, entrant in zip(table.seats, (first, second), strict=True):
            if entrant.by_aprs:
                seat = seat._replace(by_aprs=True, open_to_internet=True)
            if call and call.seconds:
                seat = seat._replace(called_until_s=self.now_s + call.seconds)
            table = table.with_seat(seat)
        self.tables.open(table)
        self.effects.log(Phrase(Logged.GAME_STARTS, table.start))
        for seat, entrant in zip(table.seats, (first, second), strict=True):
            if seat.owner == HOUSE:
                continue
            self.tables.join(seat.owner, game_id)
            if entrant.sits:
                self.tables.sit(seat.owner, game_id)
            if session := self.sessions.online.get(seat.owner):
                if entrant.sits:
                    self.sessions.watch(session, None)
                    session.claim = None
                opening = m.Opening(table.game.view(seat.number, session.private))
                self._send_start(session, table, seat, opening)
                if call:
                    self.send(session, table.start, call)
        self.follow(table, before=None, mover=None)

    def sit_down(self, seat: Seat) -> Seat:
        """Its player answers a tournament's call. When both have, the clocks start (23.6)."""
        if not seat.called_until_s:
            return seat
        was_held = self.is_called(seat)
        self.tables.put_seat(seat := seat._replace(called_until_s=0.0))
        table = self.tables.at(seat)
        if was_held and not (other := table.opposite(seat)).called_until_s:
            for each in table.seats:
                self.tables.put_seat(each._replace(clock=each.clock.released(self.now_s)))
            if other.clock.running and (session := self.sessions.online.get(other.player)):
                self.send(session, table.start, m.TimeLeft(other.clock.seconds_left(self.now_s)))
        return self.tables.at(seat).seats[seat.number]

    def is_called(self, seat: Seat) -> bool:
        return seat.called_until_s > self.now_s

    def call_off(self, table: Table) -> None:
        """A game that has hardly begun, and so is not rated (23.9)."""
        self._finish(table, Ended(None, "DRAW"))

    def play(self, seat: Seat, move: Move) -> None:
        """Raises `Refusal`."""
        before = self.tables.at(seat)
        table = before.after(seat.number, before.game.roll(move, self.dice))
        self.follow(table, before.game, seat.number if move.needs_step else None)

    def send(self, session: Session, start: Started, *messages: m.Message) -> None:
        """To a player of a game. If they do not sit at it, behind `@<id>` and with no pictures."""
        if self.accounts[me := session.me].sitting != start.id:
            opponent = other_name(start.names, me.name)
            lines = [each for each in messages if isinstance(each, m.Line)]
            messages = tuple(m.Aside(start.id, line, opponent) for line in lines)
        self.sessions.send(session, *messages)

    def send_verdict(self, session: Session, transcript: Transcript) -> None:
        me, start = session.me, transcript.start
        self.send(session, start, m.Verdict(transcript, me.name))
        account = self.accounts[me]
        if (
            me.side == TCP
            and not account.told_of_ladder
            and self.accounts.standings.get((me, start.terms.game))
            and not self.accounts.credentials_of(me).password
        ):
            self.accounts[me] = account._replace(told_of_ladder=True)
            self.sessions.send(session, m.Note(Phrase(Remark.OFF_THE_LADDER)))

    def wake(self, table: Table) -> None:
        """Its timer has fired: give the warning, or the ruling, that is due."""
        seat = min(table.seats, key=lambda seat: seat.clock.wake_s)
        clock, session = seat.clock, self.sessions.online.get(seat.player)
        if clock.wake_s > self.now_s:
            self.tables.timers.set(table.id, clock.wake_s)
        elif clock.warn_at_s:
            self.tables.put_seat(seat._replace(clock=clock._replace(warn_at_s=0)))
            if session:
                self.send(session, table.start, m.TimeLeft(clock.seconds_left(self.now_s)))
        elif session and (checked := clock.under_check(session.link, self.now_s)):
            self.tables.put_seat(seat._replace(clock=checked))
            self.sessions.outbox(session)  # the driver starts the check
        else:
            self.play(seat, Timeout())

    # A player's link

    def is_away(self, seat: Seat) -> bool:
        return seat.is_away(self.sessions.online)

    def follow_link(self, player: PlayerId) -> None:
        """It has gone down or come up, or a wait for a job has begun or ended."""
        link = self.sessions.link(player)
        with self.journal.deferring():
            for seat in self.tables.held(player):
                self.tables.put_seat(seat._replace(clock=seat.clock.following(link, self.now_s)))

    def confirm(self, player: PlayerId) -> None:
        with self.journal.deferring():
            for seat in self.tables.held(player):
                self.tables.put_seat(seat._replace(clock=seat.clock.confirmed(self.now_s)))

    def awaiting_check(self, player: PlayerId) -> list[Seat]:
        link = self.sessions.link(player)
        return [seat for seat in self.tables.held(player) if seat.clock.awaits_check(link)]

    def conclude_check(self, player: PlayerId) -> None:
        """The link is well, and had no move on its way."""
        for seat in self.awaiting_check(player):
            self.play(seat, Timeout())

    def restart_clock(self, seat: Seat) -> Seat:
        """Its player has come back."""
        clock = seat.clock.on_return(self.sessions.link(seat.player), self.now_s)
        self.tables.put_seat(seat := seat._replace(clock=clock))
        return seat

    def recap(self, seat: Seat, in_full: bool = False) -> None:
        """Tell a seat's player where things stand (9.1)."""
        if session := self.sessions.online.get(seat.player):
            table = self.tables.at(seat)
            view = table.game.view(seat.number, session.private)
            note = m.Recap(view) if in_full else m.Note(Phrase(Remark.SHOW_TELLS))
            self._send_start(session, table, seat, note)
            if self.is_called(other := table.opposite(seat)):
                self.send(session, table.start, m.Note(Phrase(Remark.NOT_SAT, other.owner.name)))
            self._send_news(session, table, seat, None, seat.clock.seconds_left(self.now_s))

    def resume(self) -> None:
        """The disk works again (17.2)."""
        for player, session in self.sessions.online.items():
            for seat in self.tables.held(player):
                if seat.clock.running:
                    table = self.tables.at(seat)
                    clock = seat.clock.after_stall(session.link, self.now_s)
                    with self.journal.deferring():
                        self.tables.put_seat(seat._replace(clock=clock))
                    left_s = clock.seconds_left(self.now_s)
                    self._send_news(session, table, seat, len(table.game.events), left_s)

    # What follows from a move

    def follow(self, table: Table, before: AnyGame | None, mover: int | None) -> None:
        """Tell what has happened since `before`, and begin the steps that follow from it."""
        game, since, seats = table.game, len(before.events) if before else 0, []
        start, (first, second) = table.start, table.seats
        from_s = max(self.now_s, first.called_until_s, second.called_until_s)
        for seat in table.seats:
            game_id, number, owner, clock = seat[:4]
            if owner != HOUSE:
                player, due, step_s = seat.player, game.due(number), None
                if number == mover or due != (before and before.due(number)):
                    step_s = game.seconds_for(due, start.terms.step_s) if due else None
                    clock = clock.next_step(step_s, from_s, self.sessions.link(player))
                    seat = Seat(game_id, number, owner, clock, *seat[4:])
                    if seat.by_aprs:
                        contacts = self.accounts.contacts
                        (contacts.note if due else contacts.withdraw)(player, game_id)
                if session := self.sessions.online.get(player):
                    self._send_news(session, table, seat, since, step_s)
            seats.append(seat)
        if self.sessions.count_watchers(start.id) and (events := game.events[since:]):
            lines = [m.About(start.id, each) for each in events]
            pictured = (*lines, m.Picture(game.view(None)))
            for watcher in self.sessions.watchers(start.id):
                self.sessions.send(watcher, *(pictured if watcher.private else lines))
        if game.end:
            self._finish(table, game.end)
        elif game is not before:
            self.tables.put(Table(start, table.seed, (seats[0], seats[1]), game, table.moves))

    def _send_start(self, session: Session, table: Table, seat: Seat, note: m.Prose) -> None:
        self.send(session, table.start, table.start, note)
        if self.is_away(table.opposite(seat)):
            self.send(session, table.start, m.Note(Phrase(Remark.OPPONENT_AWAY)))

    def _send_news(
        self, session: Session, table: Table, seat: Seat, since: int | None, step_s: int | None
    ) -> None:
        """The events from `since`, then any GO that is due, unless `step_s` is None."""
        game = table.game
        if (events := game.news(seat.number, since)) or step_s is not None:
            view = game.view(seat.number, session.private)
            news: list[m.Message] = [m.News(event, view) for event in events]
            if view.due and step_s is not None:
                news.append(m.Go(view.due, step_s, view))
            self.send(session, table.start, *news)

    def _finish(self, table: Table, end: Ended) -> None:
        transcript = Transcript(table.start, table.game.events, end)
        self.tables.close(Result((table.seats[0].owner, table.seats[1].owner), transcript))
        self.effects.log(Phrase(Logged.GAME_ENDS, table.start, end))
        for watcher in self.sessions.watchers(table.id):
            self.sessions.send(watcher, m.About(table.id, m.Result(table.start.names, end)))
        self.sessions.audience_changed.add(table.id)
        if table.terms.rated and table.game.both_have_played() and not end.void:
            self._rate(table, end)
        for seat in table.seats:
            for player in dict.fromkeys((seat.player, seat.owner)):
                if player != HOUSE:
                    self._release(table, player, transcript)
            if seat.by_aprs:
                self.accounts.contacts.note(seat.player, table.id)
            self.tournaments.note(seat.owner.name)

    def _release(self, table: Table, player: PlayerId, transcript: Transcript) -> None:
        account = self.accounts[player]
        self.accounts[player] = account.yet_to_see(table.id)._replace(
            used=max(account.used, table.id),
            games=tuple(each for each in account.games if each != table.id),
            last_game=table.id,
        )
        if session := self.sessions.online.get(player):
            view = table.game.view(table.seat_of(player.name).number, session.private)
            self.send(session, table.start, m.Picture(view))
            self.send_verdict(session, transcript)
            if account.sitting == table.id:
                self.sessions.watch(session, table.id)  # for a word after the game

    def _rate(self, table: Table, end: Ended) -> None:
        keys = [(seat.owner, table.terms.game) for seat in table.seats]
        before = [self.accounts.standings.get(key) or Standing() for key in keys]
        for number, key in enumerate(keys):
            score = float(end.winner == table.start.names[number]) if end.winner else 0.5
            after = before[number].after(score, before[1 - number], table.game.tally(number))
            self.accounts.standings.put(key, after)
