"""From one input of a session to its handler, and back to a status line."""

from collections.abc import Callable, MutableMapping
from typing import Any, TypeVar, assert_never

from foxnet.games.common import Move
from foxnet.games.game import View
from foxnet.lobby.datagram import Acked, Datagram, Heard
from foxnet.lobby.handlers.admin import Admin
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.chat import Chat
from foxnet.lobby.handlers.director import Director
from foxnet.lobby.handlers.house import House
from foxnet.lobby.handlers.joining import Joining
from foxnet.lobby.handlers.login import Attempt, Logins
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.nodes import Nodes
from foxnet.lobby.handlers.notices import NAMES_SHOWN, Notices
from foxnet.lobby.handlers.organising import Organising
from foxnet.lobby.handlers.playing import Playing
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.puzzle import DailyPuzzle
from foxnet.lobby.handlers.queries import Queries
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.handlers.short_messages import ShortMessages
from foxnet.lobby.jobs import Job, JobDone, Reply
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.table import Seat
from foxnet.lobby.origin import Signal
from foxnet.lobby.state.sessions import Input, Seen, Session
from foxnet.lobby.state.state import LobbyState
from foxnet.phrase import Remark
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.lines import MAX_LINE_BYTES
from foxnet.protocol.meant import Typist, is_greeting, understand
from foxnet.protocol.messages import Error, Ok
from foxnet.protocol.spelling import printable
from foxnet.refusal import Limit, Login, Refusal, Rule, Turn
from foxnet.text.help import TOPICS

_OPEN_TO_STRANGERS = (c.LogIn, c.Help, c.Ping, c.Terse, c.Plain, c.Utf8, c.Bye, Attempt)
_OF_NAMES = (c.LogIn, c.SetPassword, c.Key, c.Ways, c.Air)

T = TypeVar("T")
Pending = MutableMapping[Any, Any] | set[int]


class Dispatcher:
    def __init__(self, state: LobbyState) -> None:
        self.state, self.limits, self.journal = state, state.policy.limits, state.journal
        self.sessions, self.tables = state.sessions, state.tables
        self.referee = referee = Referee(state)
        self.mail = mail = Mail(state)
        notices = Notices(state)
        self.house = House(state, referee)
        self.chat = Chat(state, referee, mail)
        self.matchmaker = matchmaker = Matchmaker(state, referee, notices)
        self.seating = seating = Seating(state, referee, matchmaker)
        self.playing = Playing(state, referee, seating)
        self.queries = Queries(state, seating)
        self.puzzle = DailyPuzzle(state, self.queries)
        self.director = director = Director(state, referee, matchmaker)
        self.organising = Organising(state, director)
        self.presence = presence = Presence(state, referee, matchmaker, seating, notices, mail)
        registry = Registry(state, referee, matchmaker)
        self.joining = Joining(state, registry, presence)
        self.logins = Logins(state, registry, presence, self.joining)
        self.admin = Admin(state, registry, matchmaker, presence, self.organising)
        self.nodes = Nodes(state, registry, self.joining)
        alerts = Alerts(state, mail, presence)
        self.short_messages = ShortMessages(state, registry, self.nodes, alerts, self._run)
        # What waits for the end of a batch, when its games have come to rest, and who does it.
        self.follow_ups: list[tuple[Pending, Callable[[], None]]] = [
            (state.tournaments.stale, director.advance_stale),
            (state.sessions.audience_changed, mail.release),
            (state.accounts.contacts.fresh, alerts.send_fresh),
        ]

    def begin_batch(self) -> None:
        self.chat.batches_since_crowd += 1
        self.admin.enforce()

    def time_out(self, session_id: int) -> None:
        self.presence.time_out(self.sessions[session_id])

    def wake(self, number: int) -> None:
        """The timer of an offer, a game or a tournament has fired."""
        if offer := self.state.offers.get(number):
            self.matchmaker.withdraw(offer)
        elif table := self.tables.get(number):
            self.house.wake(table)
            self.referee.wake(table)
        elif tournament := self.state.tournaments.live.get(number):
            self.director.wake(tournament)

    def handle(self, session: Session, item: Input) -> None:
        match item:
            case str():
                self._take_line(session, item)
            case Signal():
                self._notice(session, item)
            case JobDone() if session.origin.contact:
                self.short_messages.finish(session, item)
            case Datagram() | Heard() | Acked():
                self.short_messages.handle(session, item)
            case JobDone():
                self._end_wait(session)
                self._answer(session, lambda *_: item.reply(), None, None)
            case Seen(ends, letters) if session.player:
                self.presence.mark_seen(session.player, ends)
                self.mail.mark_read(session.player, letters)

    def refuse(self, session: Session, error: Error, at: int | None = None) -> None:
        """Send an error. On air, a run of them ends in silence: it may be a robot's (16.7)."""
        self._end_wait(session)
        session.errors += 1
        to_spare = self.limits.air_errors - session.errors
        if to_spare > 0 or session.private:
            self.sessions.send(session, error, at=at)
            self.presence.recap(session)
        elif to_spare == 0:
            self.sessions.send(session, Error.of(Limit.ERRORS), at=at)

    def _take_line(self, session: Session, line: str) -> None:
        if session.player:
            if session.origin.on_air:
                session.notices = session.adverts = 0
            self.sessions.keep_alive(session)
        seat = self.tables.seated(session.player)
        try:
            command = self._parse(session, seat, line)
        except Refusal as refusal:
            self.refuse(session, Error.for_refusal(refusal))
            return
        if self.sessions.unlisted and not isinstance(command, _OPEN_TO_STRANGERS):
            self.presence.reveal(session)
        self._answer(session, self._run, seat, command)
        if isinstance(command, c.Say) and is_greeting(line):  # as in "hello?" to a silent link
            self.presence.recap(session)

    def _parse(self, session: Session, seat: Seat | None, line: str) -> c.Command | Attempt:
        """After a name was refused, a line that is no command may be its proof (4.12)."""
        player = session.player
        if session.claim and not seat and len(line) <= MAX_LINE_BYTES:
            proof = printable(line).partition(";")[0].strip()
            try:
                command = parse_command(line)
            except Refusal:
                return Attempt(proof)
            if isinstance(command, c.LogIn):
                return Attempt(proof, command)
            if not player or (isinstance(command, Move) and command.needs_step):
                return command if isinstance(command, _OPEN_TO_STRANGERS) else Attempt(proof)
            session.claim = None

        def step_in(game_id: int) -> tuple[str | None, str | None]:
            return self.tables.step(player and self.tables.seat_in(player, game_id))

        def view() -> View | None:
            return seat and self.tables.table_of(seat).view(seat, session.private)

        knows, (game, due) = self.state.directory.find, self.tables.step(seat)
        command = understand(
            line, Typist(bool(player), game, due, step_in, view, knows, session.plain)
        )
        if (
            session.has_seen_puzzle
            and line.replace(" ", "").isdigit()
            and isinstance(command, Move)
        ):
            if seat and session.plain:
                raise Refusal(Turn.GUESS_OR_TRY)
            return command if seat else parse_command(f"PUZZLE {line}")
        return command

    def _answer(
        self,
        session: Session,
        run: Callable[[Session, Seat | None, T], Reply | None],
        seat: Seat | None,
        item: T,
    ) -> None:
        """Run a command. Its status line goes ahead of all that it has caused (2.6)."""
        savepoint, at = self.journal.savepoint(), len(self.sessions.outbox(session))
        try:
            reply = run(session, seat, item)
        except Refusal as refusal:
            self.journal.undo(savepoint)
            reply = Error.for_refusal(refusal)
        if isinstance(reply, Error):
            self.refuse(session, reply, at)
        elif isinstance(reply, Job):
            session.wait_for(reply)
            self.state.effects.submit(reply)
            if session.player:
                self.referee.follow_link(session.player)
        elif reply:
            session.errors = 0
            self.sessions.send(session, reply, at=at)

    def _end_wait(self, session: Session) -> None:
        if session.job:
            session.job = None
            if session.player:
                self.referee.follow_link(session.player)

    def _run(
        self, session: Session, seat: Seat | None, command: c.Command | Attempt
    ) -> Reply | None:
        if not (session.player or isinstance(command, _OPEN_TO_STRANGERS)):
            raise Refusal(Login.NAME_FIRST)
        if (session.help_topics or session.recapped) and not isinstance(command, c.Help):
            session.help_topics, session.recapped = (), False
        if session.has_seen_puzzle and not isinstance(command, c.Help):
            session.has_seen_puzzle = False
        match command:
            case Move():
                return self.playing.play(session, seat, ((command, None),))
            case c.Moves(parts, then_sit):
                return self.playing.play_line(session, seat, parts, then_sit)
            case c.At(game_id, inner):
                seat = self.seating.desk(session).seat_in(game_id)
                if isinstance(inner, c.Moves):
                    return self.playing.play(session, seat, inner.parts, inner.then_sit)
                return self._run(session, seat, inner)
            case c.State():
                return self.playing.report(session, seat)
            case c.Park():
                return self.seating.park(session)
            case c.Sit(number):
                return self.seating.sit(session, number)
            case c.Games():
                return self.queries.games(session, command)
            case c.Played():
                return self.queries.played(session, command)
            case c.Tell(name, text):
                return self.mail.tell(session, name, text)
            case c.Reply(text):
                return self.mail.reply(session, text)
            case c.Cq(text):
                return self.chat.cq(session, text)
            case c.Puzzle(tried):
                session.has_seen_puzzle = True
                return self.puzzle.run(session, tried)
            case c.Solvers():
                return self.puzzle.list_solvers(session, command)
            case c.Tour(number):
                return self.organising.show(session, number)
            case c.TourNew():
                return self.organising.new(session, command)
            case c.TourOrder():
                return self.organising.order(session, command)
            case c.Ping(token):
                return Ok(token)
            case _ if session.origin.contact is Proof.MESH and isinstance(command, _OF_NAMES):
                return self.nodes.run(session, command)
            case c.Air(str(word)) if word == "MESH" or " " in word:
                return self.nodes.give_code(session, word)
            case c.LogIn():
                return self.logins.log_in(session, command)
            case Attempt():
                return self.logins.prove(session, command)
            case c.SetPassword(password):
                return self.logins.set_password(session, password)
            case c.Key(anew):
                return self.logins.give_key(session, bool(anew))
            case c.Ways():
                return self.joining.list_ways(session)
            case c.Air(word):
                return self.joining.run(session, word)
            case c.UseAprs():
                return self.playing.open_to_internet(session, seat)
            case c.Terse():
                return self.presence.set_terse(session, command)
            case c.Plain(on):
                return self.presence.set_plain(session, on)
            case c.Utf8():
                if session.origin.on_air or session.origin.callsign:
                    raise Refusal(Rule.UTF8_ON_AIR)
                self.sessions.send(session, command)
                return Ok()
            case c.Mail():
                return self.queries.mail(session, command, self.mail.readable(session))
            case c.Slow():
                return self.matchmaker.slow(session, command)
            case c.Bye():
                return self.presence.bye(session)
            case c.Help(topic):
                if not (session.private or self._count_help(session, topic)):
                    return None
                if not topic:
                    self.presence.recap(session)
                return self.playing.help(session, seat, topic)
            case c.New():
                return self.matchmaker.new(session, command)
            case c.Join(offer_id):
                return self.matchmaker.join(session, offer_id, command.maker)
            case c.Cancel(offer_id):
                return self.matchmaker.cancel(session, offer_id)
            case c.Again(game_id):
                return self.matchmaker.again(session, game_id)
            case c.Show():
                return self.playing.show(session, seat)
            case c.Hint():
                return self.playing.hint(session, seat)
            case c.Review(number):
                return self.playing.review(session, number)
            case c.Log(number):
                return self.queries.log(session, number)
            case c.Watch(number):
                return self.queries.watch(session, number)
            case c.List():
                return self.queries.list_games(session, command)
            case c.Who():
                reply = self.queries.who(session, command)
                if len(self.sessions.online) <= NAMES_SHOWN and self.sessions.is_link(session):
                    self.presence.notices.name_callers(session)
                return reply
            case c.Top():
                return self.queries.top(session, command)
            case c.Say(text):
                return self.chat.say(session, seat, text)
            case _:
                assert_never(command)

    def _count_help(self, session: Session, topic: str) -> bool:
        """Say whether to answer: a robot's complaint may begin with ?. Each topic is free once."""
        asked, limit = (*session.help_topics, topic), self.limits.air_errors
        repeats = len(asked) - len(TOPICS.keys() & asked)
        if repeats <= limit:
            session.help_topics = asked
        if repeats == limit and asked.count(topic) > (topic in TOPICS):
            self.sessions.send(session, Error.of(Limit.HELP))
        return repeats < limit

    def _notice(self, session: Session, signal: Signal) -> None:
        player = session.player
        match signal:
            case Signal.OPENED:
                self.logins.greet(session)
            case Signal.ENDED | Signal.LOST:
                self.presence.close(session)
            case Signal.OVERRUN:
                self.presence.dismiss(session, "LIMIT", Remark.OVERRUN)
            case Signal.BLANK_LINE:
                self.presence.recap(session)
            case Signal.RETRYING | Signal.THROUGH if player:
                session.retrying = signal is Signal.RETRYING
                self.referee.follow_link(player)
            case Signal.DELIVERED if player and not self.sessions.outbox(session):
                self.referee.confirm(player)
            case Signal.CHECKED if player:
                self.referee.conclude_check(player)
