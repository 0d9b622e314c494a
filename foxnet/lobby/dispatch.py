"""From one input of a session to its handler, and back to a status line."""

from collections.abc import Callable, MutableMapping
from random import Random
from typing import Any, TypeVar, assert_never

from foxnet.games.common import Move
from foxnet.lobby.datagram import Acked, Datagram, Heard
from foxnet.lobby.handlers.admin import Admin
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.aprs import Aprs
from foxnet.lobby.handlers.chat import Chat
from foxnet.lobby.handlers.director import Director
from foxnet.lobby.handlers.handheld import Handheld
from foxnet.lobby.handlers.handover import Handover
from foxnet.lobby.handlers.house import House
from foxnet.lobby.handlers.login import Logins
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.organising import Organising
from foxnet.lobby.handlers.playing import Playing
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.puzzle import DailyPuzzle
from foxnet.lobby.handlers.queries import Queries
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Job, Reply
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.table import Seat
from foxnet.lobby.origin import Signal
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.journal import UndoDict
from foxnet.lobby.state.sessions import EndsSeen, Input, JobDone, Session
from foxnet.lobby.state.state import State
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.lines import MAX_LINE_BYTES, printable
from foxnet.protocol.messages import Error, Ok
from foxnet.refusal import Busy, Limit, Login, Refusal
from foxnet.text.help import TOPICS

_OPEN_TO_STRANGERS = (c.LogIn, c.Help, c.Ping, c.Terse, c.Bye)


T = TypeVar("T")
Pending = MutableMapping[Any, Any] | set[int]


class Dispatcher:
    def __init__(
        self, policy: Policy, state: State, dice: Random, utc_s: Callable[[], float]
    ) -> None:
        """Gives each handler the parts of the state, and the other handlers, that it needs."""
        self.limits = policy.limits
        self.journal = journal = state.journal
        self.sessions = sessions = state.sessions
        self.tables = tables = state.tables
        self.offers = offers = state.offers
        self.tournaments = tournaments = state.tournaments
        self.effects = effects = state.effects
        accounts, bans, quotas = state.accounts, state.bans, Quotas(policy, sessions.timers)
        contacts, core = accounts.contacts, (sessions, accounts, tables)

        self.referee = referee = Referee(journal, *core, tournaments, effects, dice)
        self.house = House(journal, sessions, tables, effects, referee, UndoDict(journal))
        self.handover = handover = Handover(sessions, tables, tournaments, offers, quotas, referee)
        notices = Notices(sessions, tables, tournaments, offers, quotas)
        self.matchmaker = matchmaker = Matchmaker(
            *core, tournaments, offers, quotas, referee, handover, notices
        )
        self.seating = seating = Seating(sessions, tables, offers, referee, matchmaker)
        self.mail = mail = Mail(policy, journal, *core, quotas, matchmaker, UndoDict(journal))
        self.presence = presence = Presence(
            journal, *core, tournaments, offers, effects, quotas, referee, handover, matchmaker,
            seating, notices, mail,
        )  # fmt: skip
        self.logins = logins = Logins(
            policy, journal, *core, tournaments, offers, effects, bans, dice, presence
        )
        self.playing = Playing(policy, journal, *core, offers, referee, handover, seating)
        self.queries = queries = Queries(*core, offers, seating)
        self.puzzle = DailyPuzzle(sessions, accounts.puzzles, queries, tables.timers, utc_s, dice)
        self.chat = Chat(*core, quotas, referee, mail)
        self.director = director = Director(journal, *core, tournaments, referee, matchmaker)
        self.organising = Organising(journal, sessions, tables, tournaments, quotas, director)
        self.admin = Admin(
            journal, state.store, sessions, offers, state.revoked, effects, bans, matchmaker,
            presence, self.organising,
        )  # fmt: skip
        alerts = Alerts(
            self.limits, journal, accounts, contacts, tables, tournaments, offers, effects, mail,
            presence,
        )  # fmt: skip
        handheld = Handheld(journal, sessions, contacts, tables, offers, seating, alerts, self._run)
        self.aprs = Aprs(
            state.store.run, journal, sessions, contacts, tables, tournaments, effects, logins,
            alerts, handheld,
        )  # fmt: skip
        # What waits for the end of a batch, when its games have come to rest, and who does it.
        self.follow_ups: list[tuple[Pending, Callable[[], None]]] = [
            (tournaments.stale, director.advance_stale),
            (sessions.audience_changed, mail.release),
            (contacts.fresh, alerts.send_fresh),
        ]

    def begin_batch(self) -> None:
        self.chat.batches_since_crowd += 1
        self.admin.enforce()

    def time_out(self, session_id: int) -> None:
        self.presence.time_out(self.sessions[session_id])

    def wake(self, number: int) -> None:
        """The timer of an offer, a game or a tournament has fired."""
        if offer := self.offers.get(number):
            self.matchmaker.withdraw(offer)
        elif table := self.tables.get(number):
            self.house.wake(table)
            self.referee.wake(table)
        elif tournament := self.tournaments.live.get(number):
            self.director.wake(tournament)

    def handle(self, session: Session, item: Input) -> None:
        match item:
            case str():
                if session.player:
                    if session.origin.on_air:
                        session.notices = session.adverts = 0
                    self.sessions.keep_alive(session)
                self._answer(session, self._run_line, item)
            case Signal():
                self._notice(session, item)
            case JobDone() if session.origin.datagram:
                self.aprs.finish(session, item)
            case Datagram() | Heard() | Acked():
                self.aprs.handle(session, item)
            case JobDone():
                self._end_wait(session)
                self._answer(session, self._run_result, item)
            case EndsSeen(game_ids) if session.player:
                self.presence.mark_seen(session.player, game_ids)

    def refuse(self, session: Session, refusal: Refusal, at: int | None = None) -> None:
        """On air, stop answering a run of errors: the other station may be a robot (16.7)."""
        self._end_wait(session)
        session.errors += 1
        to_spare = self.limits.air_errors - session.errors
        if to_spare > 0 or session.private:
            self.sessions.send(session, Error(refusal.code, refusal.cause), at=at)
            self.presence.recap(session)
        elif to_spare == 0:
            self.sessions.send(session, Error("LIMIT", Phrase(Limit.ERRORS)), at=at)

    def _answer(self, session: Session, run: Callable[[Session, T], Reply | None], item: T) -> None:
        """The status line goes ahead of all that the command has caused (2.6)."""
        savepoint, at = self.journal.savepoint(), len(self.sessions.outbox(session))
        try:
            reply = run(session, item)
        except Refusal as refusal:
            self.journal.undo(savepoint)
            reply = refusal
        if isinstance(reply, Refusal):
            self.refuse(session, reply, at)
        elif isinstance(reply, Job):
            session.wait_for(reply)
            self.effects.submit(reply)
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

    def _run_result(self, session: Session, done: JobDone) -> Reply | None:
        return Refusal(Busy.FAULT) if done.result is None else done.job.then(done.result)

    def _run_line(self, session: Session, line: str) -> Reply | None:
        seat = self.tables.playing(player := session.player)
        if session.claim and not seat and len(line) <= MAX_LINE_BYTES:
            return self._run_after_refused_name(session, line)

        def step_in(game_id: int) -> tuple[str | None, str | None]:
            return self.tables.step(player and self.tables.seat(player, game_id))

        return self._run(
            session, seat, parse_command(line, bool(player), *self.tables.step(seat), step_in)
        )

    def _run_after_refused_name(self, session: Session, line: str) -> Reply | None:
        """A line that is no command for this session is tried as the name's proof (4.12)."""
        proof = printable(line).partition(";")[0].strip()
        try:
            command = parse_command(line)
        except Refusal:
            return self.logins.prove(session, proof, None)
        if isinstance(command, c.LogIn):
            return self.logins.prove(session, proof, command)
        if session.player and not (isinstance(command, Move) and command.needs_step):
            session.claim = None  # even if the command is refused
            self._answer(session, self._run_line, line)
            return None
        if not isinstance(command, _OPEN_TO_STRANGERS):
            return self.logins.prove(session, proof, None)
        return self._run(session, None, command)

    def _run(self, session: Session, seat: Seat | None, command: c.Command) -> Reply | None:
        if not (session.player or isinstance(command, _OPEN_TO_STRANGERS)):
            raise Refusal(Login.NAME_FIRST)
        if (session.help_topics or session.recapped) and not isinstance(command, c.Help):
            session.help_topics, session.recapped = (), False
        match command:
            case Move():
                return self.playing.play(
                    session, self.playing.require(session, seat), ((command, None),)
                )
            case c.Moves(parts, then_sit):
                return self.playing.play(
                    session, self.playing.require(session, seat), parts, then_sit
                )
            case c.At(game_id, inner):
                return self._run(session, self.seating.seat_in(session, game_id), inner)
            case c.State():
                return self.playing.state(session, seat)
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
            case c.Cq(text):
                return self.chat.cq(session, text)
            case c.Puzzle(tried):
                return self.puzzle.run(session, tried)
            case c.Solvers():
                return self.puzzle.list_solvers(session, command)
            case c.Tour(number):
                return self.organising.show(session, number)
            case c.TourNew(terms):
                return self.organising.new(session, terms)
            case c.TourOrder():
                return self.organising.order(session, command)
            case c.Ping(token):
                return Ok(token)
            case c.LogIn(name, proof):
                return self.logins.log_in(session, name, proof)
            case c.SetPassword(password):
                return self.logins.set_password(session, password)
            case c.GoOnAir():
                return self.handover.go_on_air(session, self.playing.require(session, seat))
            case c.UseAprs():
                return self.handover.open_to_internet(session, self.playing.require(session, seat))
            case c.Terse():
                self.sessions.send(session, command)
                return Ok()
            case c.Bye():
                return self.presence.bye(session)
            case c.Help(topic):
                if not (session.private or self._count_help(session, topic)):
                    return None
                if not topic:
                    self.presence.recap(session)
                return self.playing.help(session, seat, topic)
            case c.New(terms, opponent):
                return self.matchmaker.new(session, terms, opponent)
            case c.Join(offer_id):
                return self.matchmaker.join(session, offer_id)
            case c.Cancel(offer_id):
                return self.matchmaker.cancel(session, offer_id)
            case c.Again():
                return self.matchmaker.again(session)
            case c.Show():
                return self.playing.show(session, seat)
            case c.Hint():
                return self.playing.hint(session, self.playing.require(session, seat))
            case c.Review(number):
                return self.playing.review(session, number)
            case c.Log(number):
                return self.queries.log(session, number)
            case c.Watch(number):
                return self.queries.watch(session, number)
            case c.List():
                return self.queries.list_games(session, command)
            case c.Who():
                return self.queries.who(session, command)
            case c.Top():
                return self.queries.top(session, command)
            case c.Say(text):
                return self.chat.say(session, seat, text)
            case _:
                assert_never(command)

    def _count_help(self, session: Session, topic: str) -> bool:
        """A robot's complaint may begin with ?. A person can still read each topic once."""
        asked, limit = (*session.help_topics, topic), self.limits.air_errors
        repeats = len(asked) - len(TOPICS.keys() & asked)
        if repeats <= limit:
            session.help_topics = asked
        if repeats == limit and asked.count(topic) > (topic in TOPICS):
            self.sessions.send(session, Error("LIMIT", Phrase(Limit.HELP)))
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
