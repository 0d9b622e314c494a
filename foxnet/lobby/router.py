"""Builds the handlers, and takes each command to the one that carries it out."""

from typing import assert_never

from foxnet.games.common import Move
from foxnet.lobby.handlers.admin import Admin
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.chat import Chat
from foxnet.lobby.handlers.director import Director
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.house import House
from foxnet.lobby.handlers.joining import Joining
from foxnet.lobby.handlers.login import Attempt, Logins
from foxnet.lobby.handlers.mail import Mail
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.nodes import Nodes
from foxnet.lobby.handlers.notices import Notices
from foxnet.lobby.handlers.organising import Organising
from foxnet.lobby.handlers.playing import Playing
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.puzzle import DailyPuzzle
from foxnet.lobby.handlers.queries import Queries
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.handlers.short_commands import ShortCommands
from foxnet.lobby.handlers.short_messages import ShortMessages
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.sessions import Session
from foxnet.protocol import commands as c
from foxnet.protocol.messages import Error, Ok
from foxnet.refusal import Limit, Login, Refusal
from foxnet.text.help import TOPICS

OPEN_TO_STRANGERS = (c.LogIn, c.Help, c.Ping, c.Terse, c.Plain, c.Utf8, c.Bye, Attempt)
_ABOUT_NAMES = (c.LogIn, c.SetPassword, c.Key, c.Ways, c.Air)


class Router(Handler):
    def __post_init__(self) -> None:
        super().__post_init__()
        state = self.state
        self.referee = referee = Referee(state)
        self.mail = mail = Mail(state)
        notices = Notices(state)
        self.house = House(state, referee)
        self.chat = Chat(state, referee, mail)
        self.matchmaker = matchmaker = Matchmaker(state, referee, notices)
        self.seating = seating = Seating(state, referee, matchmaker)
        self.playing = Playing(state, referee, seating)
        self.queries = Queries(state, seating, notices)
        self.puzzle = DailyPuzzle(state, self.queries)
        self.director = Director(state, referee, matchmaker)
        self.organising = Organising(state, self.director)
        self.presence = presence = Presence(state, referee, matchmaker, seating, notices, mail)
        registry = Registry(state, referee, matchmaker)
        self.joining = Joining(state, registry, presence)
        self.logins = Logins(state, registry, presence, self.joining)
        self.admin = Admin(state, registry, matchmaker, presence, self.organising)
        self.nodes = Nodes(state, registry, self.joining)
        self.alerts = alerts = Alerts(state, mail, presence)
        short_commands = ShortCommands(state, alerts, self.run)
        self.short_messages = ShortMessages(state, registry, self.nodes, alerts, short_commands)

    def run(
        self, session: Session, seat: Seat | None, command: c.Command | Attempt
    ) -> Reply | None:
        if not (session.player or isinstance(command, OPEN_TO_STRANGERS)):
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
                seat = self.desk(session).seat_in(game_id)
                if isinstance(inner, c.Moves):
                    return self.playing.play(session, seat, inner.parts, inner.then_sit)
                return self.run(session, seat, inner)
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
            case _ if session.origin.trust.is_node and isinstance(command, _ABOUT_NAMES):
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
                return self.presence.set_utf8(session, command)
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
                return self.queries.who(session, command)
            case c.Top():
                return self.queries.top(session, command)
            case c.Say(text):
                return self.chat.say(session, seat, text)
            case _:
                assert_never(command)

    def _count_help(self, session: Session, topic: str) -> bool:
        """Count a request for help on air, and say whether to answer it.

        A robot's complaint may begin with ?, so repeated requests end in silence (16.7). The first
        request for each topic does not count.
        """
        asked, limit = (*session.help_topics, topic), self.limits.air_errors
        repeats = len(asked) - len(TOPICS.keys() & asked)
        if repeats <= limit:
            session.help_topics = asked
        if repeats == limit and asked.count(topic) > (topic in TOPICS):
            self.sessions.send(session, Error.of(Limit.HELP))
        return repeats < limit
