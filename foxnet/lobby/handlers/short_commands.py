"""Runs the command in a short message, and makes its answer (16.12, 16.13, 16.15)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from foxnet.games.common import Move
from foxnet.games.game import View
from foxnet.lobby.datagram import (
    Receipt,
    Shown,
)
from foxnet.lobby.handlers.alerts import Alerts
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.jobs import Job, Reply
from foxnet.lobby.model.contact import ContactId
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.desks import ContactDesk
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.keypad import Missed, Stop, parse_datagram
from foxnet.protocol.meant import Typist
from foxnet.protocol.prose import TopicHelp
from foxnet.refusal import Refusal, Rule, Turn

_NEED_A_LINK = (c.Review, c.Log, c.Watch, c.State, c.Terse, c.Plain, c.Utf8)
# These change nothing and show nothing private. MAIL and PUZZLE are not among them.
_OPEN_QUERIES = (
    c.Show, c.Hint, c.Help, c.Ping, c.Bye, c.List, c.Who, c.Top, c.Games, c.Played, c.Solvers,
    c.Tour, Missed,
)  # fmt: skip
_BEGIN = (c.New, c.Slow, c.Join, c.Again, c.Sit)
# All that is left to a sender on the internet once a better proof has its name (16.15).
_IF_OUTRANKED = (*_OPEN_QUERIES, Stop, Move, c.Moves, c.Say, c.UseAprs, c.Park, c.Sit, c.TourOrder)

Command = c.Command | Stop | Missed


class Effect(Enum):
    NONE = auto()  # a query, which can be answered any number of times
    REFUSED = auto()  # it changed nothing, but in a later step a copy might be a move
    CHANGE = auto()
    PROGRESS = auto()  # a move, a game begun or offered, or a joining: no robot's echo does these


class Outcome(NamedTuple):
    messages: Shown
    effect: Effect
    receipt: Receipt | None = None
    job: Job | None = None  # whose result is the answer


@dataclass
class ShortCommands(Handler):
    alerts: Alerts
    run_command: Callable[[Session, Seat | None, c.Command], Reply | None]

    def run(self, session: Session, desk: ContactDesk, text: str) -> Outcome:
        """Parse a text and carry it out. A refusal is undone, and its answer shows the game."""
        savepoint, game_id = self.journal.savepoint(), desk.default_game()
        step_in = partial(self.tables.step_in, desk.player)

        def view() -> View | None:
            return next((brief.view for brief in self.alerts.brief(desk, game_id)), None)

        typist = Typist(True, *step_in(game_id), step_in, view, self.directory.find)
        try:
            command = parse_datagram(text, typist, desk.contact.has_seen_puzzle)
            if isinstance(command, c.At):
                game_id, command = command.id, command.command
            self._check_allowed(desk, game_id, command)
            outcome = self._run(session, desk, game_id, command)
        except Refusal as refusal:
            self.journal.undo(savepoint)
            error = m.Error.for_refusal(refusal)
            return Outcome([error, *self.alerts.brief(desk, game_id)], Effect.REFUSED)
        if not isinstance(command, c.Help):
            self.note_puzzle(desk.key, outcome.messages)
        return outcome

    def note_puzzle(self, key: ContactId, answer: Sequence[object]) -> None:
        """Remember whether this answer asks for a try at the puzzle."""
        asks = any(isinstance(it, m.Streak) and it.left and not it.solved for it in answer)
        if (contact := self.contacts.rows.get(key)) and contact.has_seen_puzzle != asks:
            self.contacts.rows.put(key, contact._replace(has_seen_puzzle=asks))

    def _check_allowed(self, desk: ContactDesk, game_id: int | None, command: Command) -> None:
        if isinstance(command, _NEED_A_LINK):
            raise Refusal(Rule.NEEDS_LINK)
        if not desk.is_outranked or isinstance(command, c.Air):  # which is for the radio anyway
            return
        if isinstance(command, c.AtTable) and not game_id and self.tables.seats_of(desk.player):
            raise Refusal(Rule.NOT_OPENED if not desk.seats() else Turn.ALL_PARKED)
        seat = self.tables.seat_in(desk.player, game_id)
        match command:
            case c.Sit(number):
                is_allowed = not self.offers.get(number or 0)
            case c.TourOrder(verb):
                is_allowed = verb != "JOIN"
            case c.Say():
                is_allowed = not (seat and seat.forgeable)
            case _:
                is_allowed = isinstance(command, _IF_OUTRANKED)
        if not is_allowed:
            raise Refusal(Rule.OUTRANKED, desk.player.name)

    def _run(
        self, session: Session, desk: ContactDesk, game_id: int | None, command: Command
    ) -> Outcome:
        is_query = isinstance(command, (*_OPEN_QUERIES, c.Mail)) or command == c.Puzzle()
        effect = Effect.NONE if is_query else Effect.CHANGE
        match command:
            case Stop():
                for key, contact in self.contacts.of(desk.player).items():
                    if key == desk.key or not session.origin.trust.forgeable:
                        contact = self.contacts.recall(key, contact)._replace(stopped=True)
                        self.contacts.rows.put(key, contact)
                return Outcome([m.Ok(hint=Phrase(Remark.APRS_STOPPED))], effect)
            case Missed():
                return self._catch_up(desk, game_id)
            case c.Help(topic):
                return Outcome([TopicHelp(topic), *self.alerts.brief(desk, game_id)], effect)
            case c.Bye():  # in Foxy, 73 is also a move
                goodbye = m.Ok(hint=Phrase(Remark.GOODBYE, 0, 0, 0, None, None))
                return Outcome([goodbye], Effect.REFUSED)
            case c.Moves():
                command = replace(command, then_sit=False)
        seat = None
        if isinstance(command, c.AtTable) and game_id:
            has_ended = game_id not in self.tables
            if has_ended and (ending := self._answer_with_game(desk, game_id, effect)).messages:
                return ending
            seat = desk.seat_in(game_id)
            if game_id == desk.default_game():
                desk.sit(game_id)
        reply = self.run_command(session, seat, command)
        desk.player = session.me  # a node may have taken another name
        if isinstance(reply, Job):
            return Outcome([], effect, job=reply)
        shown: Shown = [reply or m.Ok(), *self.sessions.outbox(session)]
        if isinstance(reply, m.Error):
            return Outcome(shown, Effect.REFUSED)
        if letter := next((each for each in shown if isinstance(each, m.Letter)), None):
            return Outcome(shown, effect, self.alerts.answer_with_letter(desk, letter.id))
        if seat and isinstance(command, c.Show):
            return self._answer_with_game(desk, seat.game_id, effect, shown[1:2])
        if seat and isinstance(command, Move | c.Moves):
            return self._answer_with_game(desk, seat.game_id, Effect.PROGRESS, shown)
        if isinstance(command, _BEGIN) and isinstance(reply, m.Ok) and isinstance(reply.value, int):
            is_new = not isinstance(command, c.Sit) or desk.contact.sitting != reply.value
            effect = Effect.PROGRESS if is_new else effect
            if reply.value in self.tables:
                desk.sit(reply.value)
                return self._answer_with_game(desk, reply.value, effect)
            if not desk.seats():  # or the taking of this offer would change the default game
                desk.sit(reply.value)
        is_joining = isinstance(command, c.Air) and command.code
        return Outcome(shown, Effect.PROGRESS if is_joining else effect)

    def _catch_up(self, desk: ContactDesk, game_id: int | None) -> Outcome:
        """NEWS: answer with the newest news that waits, or else with the default game."""
        for subject in desk.contact.untold:
            if news := self.alerts.answer_with(desk, subject):
                return Outcome([news[0]], Effect.NONE, news[1])
        nothing = m.Ok(hint=Phrase(Remark.APRS_NO_NEWS))
        return Outcome([*self.alerts.brief(desk, game_id)] or [nothing], Effect.NONE)

    def _answer_with_game(
        self, desk: ContactDesk, game_id: int, effect: Effect, lead: Shown | None = None
    ) -> Outcome:
        """Answer with a game as it stands. If the house is to move, its alert is the answer."""
        table = self.tables.get(game_id)
        if table and (house := table.house_to_move) and not table.game.due(1 - house.number):
            return Outcome(lead or [] if effect is Effect.NONE else [], effect)
        if not (news := self.alerts.answer_with(desk, game_id)):
            return Outcome([], effect)
        return Outcome([*(lead or ()), news[0]], effect, news[1])
