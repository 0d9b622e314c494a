"""Runs a table from GAME to END: tells of each move, and keeps the clocks."""

from collections.abc import Iterator

from foxnet.games.catalog import AnyGame
from foxnet.games.common import Ended, Move, Started, Terms, Timeout, Transcript, other_name
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.model.contact import ContactId
from foxnet.lobby.model.credentials import Proof, is_forgeable
from foxnet.lobby.model.player import HOUSE, PlayerId, Standing
from foxnet.lobby.model.table import Entrant, Rerating, Result, Seat, Table
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Note, Opening, Picture, Prose, Recap


class Referee(Handler):
    def start(
        self,
        game_id: int,
        terms: Terms,
        first: Entrant,
        second: Entrant,
        call: m.Called | None = None,
    ) -> None:
        seed = self.state.dice.getrandbits(62)
        table = Table.new(game_id, terms, (first.player, second.player), seed)
        for seat, entrant in zip(table.seats, (first, second), strict=True):
            if contact := entrant.contact:
                forgeable = is_forgeable(contact)
                seat = seat._replace(
                    contact=contact, open_to_internet=forgeable, forgeable=forgeable
                )
            if call and call.seconds:
                seat = seat._replace(called_until_s=self.now_s + call.seconds)
            table = table.with_seat(seat)
        self.tables.open(table)
        self.effects.log(Phrase(Logged.GAME_STARTS, table.start))
        for seat, entrant in zip(table.seats, (first, second), strict=True):
            if seat.player == HOUSE:
                continue
            self.tables.join(seat.player, game_id)
            if entrant.sits:
                self.tables.sit(seat.player, game_id)
            if session := self.sessions.online.get(seat.player):
                if entrant.sits:
                    self.sessions.watch(session, None)
                    session.claim = None
                opening = Opening(table.view(seat, session.private))
                self._send_start(session, table, seat, opening)
                if call:
                    self.send(session, table.start, call)
                if terms.rated and not table.rated:
                    self.send(session, table.start, Note(Phrase(Remark.UNRATED)))
        self.follow(table, before=None, mover=None)

    def take_up(self, seat: Seat, contact: Proof | None) -> Seat:
        """Send a seat's news the way that its player has just come: by this contact, or by link."""
        if seat.contact != contact:
            self.contacts.withdraw(seat.player, seat.game_id)
            self.tables.put_seat(seat := seat._replace(contact=contact))
        return self.answer_call(seat)

    def answer_call(self, seat: Seat) -> Seat:
        """Record that a called player has sat down. When both have, the clocks start (23.6)."""
        if not seat.called_until_s:
            return seat
        was_held = self.is_called(seat)
        self.tables.put_seat(seat := seat._replace(called_until_s=0.0))
        table = self.tables.table_of(seat)
        if was_held and not (other := table.opposite(seat)).called_until_s:
            for each in table.seats:
                self.tables.set_clock(each, each.clock.released(self.now_s))
            if other.clock.running and (session := self.sessions.online.get(other.player)):
                self.send(session, table.start, m.TimeLeft(other.clock.seconds_left(self.now_s)))
        return self.tables.table_of(seat).seats[seat.number]

    def is_called(self, seat: Seat) -> bool:
        return seat.called_until_s > self.now_s

    def call_off(self, table: Table) -> None:
        """End a game that has hardly begun as a draw, which is not rated (23.9)."""
        self._finish(table, Ended(None, "DRAW"))

    def play(self, seat: Seat, move: Move) -> None:
        """Make a move for a seat, and tell of it. Raises `Refusal`."""
        before = self.tables.table_of(seat)
        table = before.after(seat.number, before.game.roll(move, self.state.dice))
        self.follow(table, before.game, seat.number if move.needs_step else None)

    def send(self, session: Session, start: Started, *messages: m.Message) -> None:
        """Send to a player of a game. If they sit elsewhere, lines get `@<id>` and pictures go."""
        if self.accounts[me := session.me].sitting != start.id:
            opponent = other_name(start.names, me.name)
            lines = [each for each in messages if isinstance(each, m.Line)]
            messages = tuple(m.Aside(start.id, line, opponent) for line in lines)
        self.sessions.send(session, *messages)

    def send_verdict(self, session: Session, transcript: Transcript) -> None:
        self.send(session, transcript.start, m.Verdict(transcript, session.me.name))

    def wake(self, table: Table) -> None:
        """Give the warning or the ruling that is due, now that a game's timer has fired."""
        seat = min(table.seats, key=lambda seat: seat.clock.wake_s)
        clock, session = seat.clock, self.sessions.online.get(seat.player)
        if clock.wake_s > self.now_s:
            self.state.uptime.set(table.id, clock.wake_s)
        elif clock.warn_at_s:
            self.tables.set_clock(seat, clock._replace(warn_at_s=0))
            if session:
                self.send(session, table.start, m.TimeLeft(clock.seconds_left(self.now_s)))
        elif session and (checked := clock.under_check(session.link, self.now_s)):
            self.tables.set_clock(seat, checked)
            self.sessions.outbox(session)  # the driver starts the check
        else:
            self.play(seat, Timeout())

    # A player's link

    def is_away(self, seat: Seat) -> bool:
        return seat.is_away(self.sessions.online)

    def follow_link(self, player: PlayerId) -> None:
        """Bring a player's clocks in line with their link, and with any wait for a job."""
        link = self.sessions.link(player)
        with self.journal.deferring():
            for seat in self.tables.seats_of(player):
                self.tables.set_clock(seat, seat.clock.following(link, self.now_s))

    def confirm(self, player: PlayerId) -> None:
        """Start the steps whose GO the player's link has acknowledged."""
        with self.journal.deferring():
            for seat in self.tables.seats_of(player):
                self.tables.set_clock(seat, seat.clock.confirmed(self.now_s))

    def awaiting_check(self, player: PlayerId) -> list[Seat]:
        link = self.sessions.link(player)
        return [seat for seat in self.tables.seats_of(player) if seat.clock.awaits_check(link)]

    def conclude_check(self, player: PlayerId) -> None:
        """Rule a loss on time, now that the link is known to be well and to hold no move."""
        for seat in self.awaiting_check(player):
            self.play(seat, Timeout())

    def restart_clock(self, seat: Seat) -> Seat:
        """Set a seat's clock going for a player who has come back."""
        clock = seat.clock.on_return(self.sessions.link(seat.player), self.now_s)
        return self.tables.set_clock(seat, clock)

    def recap(self, session: Session, seat: Seat, in_full: bool = False) -> None:
        """Tell a seat's player where things stand (9.1)."""
        table = self.tables.table_of(seat)
        view = table.view(seat, session.private)
        note = Recap(view) if in_full else Note(Phrase(Remark.SHOW_TELLS))
        self._send_start(session, table, seat, note)
        if self.is_called(other := table.opposite(seat)):
            self.send(session, table.start, Note(Phrase(Remark.NOT_SAT, other.player.name)))
        self._send_news(session, table, seat, None, seat.clock.seconds_left(self.now_s))

    def resume(self) -> None:
        """Give time back, and repeat each GO, now that the disk works again (17.2)."""
        for player, session in self.sessions.online.items():
            for seat in self.tables.seats_of(player):
                if seat.clock.running:
                    table = self.tables.table_of(seat)
                    clock = seat.clock.after_stall(session.link, self.now_s)
                    with self.journal.deferring():
                        self.tables.set_clock(seat, clock)
                    left_s = clock.seconds_left(self.now_s)
                    self._send_news(session, table, seat, len(table.game.events), left_s)

    # What follows from a move

    def follow(self, table: Table, before: AnyGame | None, mover: int | None) -> None:
        """Tell what has happened since `before`, and begin the steps that follow from it."""
        game, since, seats = table.game, len(before.events) if before else 0, []
        start, (first, second) = table.start, table.seats
        from_s = max(self.now_s, first.called_until_s, second.called_until_s)
        for seat in table.seats:
            if (player := seat.player) != HOUSE:
                number, due, step_s = seat.number, game.due(seat.number), None
                if number == mover or due != (before and before.due(number)):
                    step_s = game.seconds_for(due, start.terms.step_s) if due else None
                    clock = seat.clock.next_step(step_s, from_s, self.sessions.link(player))
                    seat = seat.with_clock(clock)
                    if seat.contact and due:
                        self.contacts.note(ContactId(player, seat.contact), start.id)
                    elif seat.contact:
                        self.contacts.withdraw(player, start.id)
                if session := self.sessions.online.get(player):
                    self._send_news(session, table, seat, since, step_s)
            seats.append(seat)
        if self.sessions.count_watchers(start.id) and (events := game.events[since:]):
            lines = [m.About(start.id, each) for each in events]
            pictured = (*lines, Picture(game.view(None)))
            for watcher in self.sessions.watchers(start.id):
                self.sessions.send(watcher, *(pictured if watcher.private else lines))
        if game.end:
            self._finish(table, game.end)
        elif game is not before:
            self.tables.put(Table(start, table.seed, (seats[0], seats[1]), game, table.moves))

    def _send_start(self, session: Session, table: Table, seat: Seat, note: Prose) -> None:
        self.send(session, table.start, table.start, note)
        if self.is_away(table.opposite(seat)):
            self.send(session, table.start, Note(Phrase(Remark.OPPONENT_AWAY)))

    def _send_news(
        self, session: Session, table: Table, seat: Seat, since: int | None, step_s: int | None
    ) -> None:
        """Send the events from `since`, and then any GO that is due, unless `step_s` is None."""
        game = table.game
        if (events := game.news(seat.number, since)) or step_s is not None:
            view = table.view(seat, session.private)
            news: list[m.Message] = [m.News(event, view) for event in events]
            if view.due and step_s is not None:
                news.append(m.Go(view.due, step_s, view))
            self.send(session, table.start, *news)

    def _finish(self, table: Table, end: Ended) -> None:
        transcript = Transcript(table.start, table.game.events, end)
        self.conclude(table, transcript, tuple(self.rate(table, end)))

    def conclude(self, table: Table, transcript: Transcript, ratings: tuple[Rerating, ...]) -> None:
        """Store a game's result, tell of it, and free its players."""
        (first, second), end = table.seats, transcript.end
        players, forgeable = (first.player, second.player), (first.forgeable, second.forgeable)
        self.tables.close(Result(players, transcript, ratings, forgeable))
        self.effects.log(Phrase(Logged.GAME_ENDS, table.start, end))
        for watcher in self.sessions.watchers(table.id):
            self.sessions.send(watcher, m.About(table.id, m.Result(table.start.names, end)))
        self.sessions.audience_changed.add(table.id)
        for seat in table.seats:
            if seat.player != HOUSE:
                self._release(table, seat, transcript)

    def _release(self, table: Table, seat: Seat, transcript: Transcript) -> None:
        player, account = seat.player, self.accounts[seat.player]
        if seat.contact:
            self.contacts.note(ContactId(player, seat.contact), table.id)
        self.tournaments.note(player)
        # AGAIN and a last word go to the last game, so a forger's must not become the station's.
        is_forgers = seat.forgeable and self.directory.is_outranked(player, seat.contact)
        self.accounts[player] = account.yet_to_see(table.id)._replace(
            used=max(account.used, table.id),
            games=tuple(each for each in account.games if each != table.id),
            last_game=account.last_game if is_forgers else table.id,
        )
        if session := self.sessions.online.get(player):
            self.send(session, table.start, Picture(table.view(seat, session.private)))
            self.send_verdict(session, transcript)
            if account.sitting == table.id:
                self.sessions.watch(session, table.id)  # for a word after the game

    def rate(self, table: Table, end: Ended) -> Iterator[Rerating]:
        """Update both standings if the game counts, and yield each seat's change of rating."""
        if end.void or not (table.rated and table.game.both_have_played()):
            return
        keys = [(seat.player, table.terms.game) for seat in table.seats]
        before = [self.accounts.standings.get(key) or Standing() for key in keys]
        for number, key in enumerate(keys):
            score = float(end.winner == table.start.names[number]) if end.winner else 0.5
            after = before[number].after(score, before[1 - number], table.game.tally(number))
            self.accounts.standings.put(key, after)
            self.accounts.keep(key[0])
            yield Rerating(before[number].rating, after.rating)
