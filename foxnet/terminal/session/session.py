"""Handles the lines from one server, over any number of links."""

from collections.abc import Callable

from foxnet.client.event import read_event
from foxnet.games.common import Move, Started
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.message_lines import parse_message
from foxnet.refusal import Refusal
from foxnet.terminal.model.lobby import Entry
from foxnet.terminal.model.profile import Profile
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.session.defender import Defender
from foxnet.terminal.session.follower import Follower
from foxnet.terminal.session.inbox import Inbox
from foxnet.terminal.session.input_handler import InputHandler, Seating
from foxnet.terminal.session.mover import Mover
from foxnet.terminal.session.outbox import Outbox, Play, Sent
from foxnet.terminal.session.record_keeper import RecordKeeper
from foxnet.terminal.styled import Styled
from foxnet.terminal.view.narration import introduce, list_row
from foxnet.text import sentences
from foxnet.text.captions import capitalised
from foxnet.text.wording import word

_ROW = m.Open | m.Playing | m.Here | m.Rank | m.Played | m.Solver | m.More
_DONE: dict[type, str] = {
    c.SetPassword: "Your name is now kept for you.",
    c.Cancel: "Cancelled.",
    c.Reply: "That goes to whoever wrote to you last.",
    c.Ping: "The server is there.",
}
_FOR_TERMINALS = {*word(Phrase(Remark.TYPE_NAME)).splitlines(), word(Phrase(Remark.TRY_PLAIN))}
_TOUR_DONE = {
    "JOIN": "You are in. Each of its games will come by itself: SIT takes it up.",
    "LEAVE": "You are out of it.",
    "REMOVE": "They are out of it.",
    "LOCK": "It takes no more entries.",
    "UNLOCK": "It takes entries again.",
    "NAME": "That is its name now.",
}
_LISTS: dict[type, tuple[str, str]] = {  # the heading, and what is said instead if no row comes
    c.List: ("Offers and games:", "No offers, and no games."),
    c.Who: ("Here:", "Nobody more is here."),
    c.Top: ("Rating, +wins -losses =draws:", "Nobody is on that ladder yet. ? TOP"),
    c.Games: ("Your games. SIT takes one up:", "You have no game in play."),
    c.Played: ("Your finished games:", "You have finished no game."),
    c.Mail: ("Your messages:", "You have no messages."),
    c.Solvers: ("Today's solvers:", "Nobody has solved today's PUZZLE yet."),
}


class Session:
    def __init__(
        self, state: SessionState, display: Display, profile: Profile, name: str | None
    ) -> None:
        self._state, self._display, self._profile = state, display, profile
        self._outbox = outbox = Outbox()
        keeper = RecordKeeper(state, profile, display.say)
        defender = Defender(state, keeper, display.say)
        self._mover = Mover(state, display, outbox, defender)
        self._follower = Follower(state, display, outbox, keeper)
        self.input = InputHandler(state, display, outbox, keeper, defender, self._mover)
        self.closing: str | None = None  # the reason that the server gave for ending this link
        self.link_count = 0
        self._login, self._inbox = self.input.login, Inbox(outbox)
        self._login.accepted = c.LogIn(name or "")
        self._answered = Sent()  # the command of the last status line
        self._empty_list: tuple[str, str] | None = None  # the list that has had no row yet
        self._meant: int | None = None  # the game that typed moves are for
        self._new: str | None = None  # the id that my NEW, JOIN or AGAIN was given on this link
        self._is_arriving = True  # the player has not yet been told who is here
        self.lobby_is_stale = False  # ask for LIST and WHO, if the lobby is on the screen

    def opened(self, write: Callable[[str], None]) -> None:
        self._answered = Sent(quiet=self.link_count > 0)  # show the greeting only once
        self._outbox.write, self.closing = write, None
        if self._state.me:
            self._state.me = self._state.proving = None
        self.link_count += 1
        self._outbox.quietly(c.Terse())
        if not (self._state.on_air or self._state.local):
            # A server that lacks the command would take UTF8 alone for a name.
            self._outbox.send(c.Utf8(), "UTF8 ON", quiet=True)
        name = self._login.accepted.name or self._profile.last_name()
        if name and not (self._state.on_air or self._state.proving):
            self._login.send(c.LogIn(name, self._login.accepted.proof))

    def lost(self) -> None:
        state, pending = self._state, self._outbox.pending
        for command, quiet in pending:
            if isinstance(command, Play) and command.moves[0].needs_step:
                self._mover.lost(command)
            elif command == c.Bye():
                self.input.leaving = True
            elif not (quiet or isinstance(command, c.LogIn)):
                self._display.say(Styled("Your last line may not have got through.", "error"))
                if isinstance(command, Seating) and state.game:
                    self.input.drop_moves()
        self._outbox.write = self._empty_list = self._new = state.offer = None
        self._follower.lost()
        self._inbox.lost()
        self._login.lost(self.closing)
        pending.clear()
        state.trouble = "Hanging up..."
        state.lobby.clear()
        if state.on_air and not self.input.leaving:  # there, hanging up takes a while
            self._display.refresh()

    def leave(self) -> None:
        """End the session, after sending any answer that waits for my guess."""
        self.input.leaving = True
        if self._state.game:
            self._mover.release(self._state.game)

    @property
    def awaits_reply(self) -> bool:
        return bool(self._outbox.pending)

    def probe(self) -> None:
        """Ask for a sign of life, if typed lines are waiting for the server's next word."""
        if self.input.waiting and self._outbox.write and not self._outbox.pending:
            self._outbox.quietly(c.Ping())

    def advance(self) -> None:
        """Send the next move or typed line. Call this after all received lines are handled."""
        state, outbox = self._state, self._outbox
        while self.link_count and not outbox.pending and not self.input.leaving:
            if outbox.write:
                state.trouble = None  # not sooner: logging in is part of connecting
            self._mover.attend()
            if outbox.write and state.me and not outbox.pending:
                self._inbox.acknowledge()
            if not (outbox.pending or self.input.handle_next()):
                if self.lobby_is_stale and outbox.write and state.me and not state.table:
                    outbox.quietly(c.List(), *([] if state.on_air else [c.Who()]))
                self.lobby_is_stale = False
                break
        state.sending = bool(outbox.pending)
        self._display.refresh()

    def hear(self, raw: bytes) -> None:
        """Handle a line from the server. An unknown one is skipped, and an impossible one shown."""
        line = read_event(raw)
        try:
            match message := parse_message(line.words, line.text):
                case None if line.words[:1] == ("GAME",):
                    raise ValueError("a game that is not known here")
                case None:
                    if not line.words:
                        self._hear_row(line.text)
                case _ if line.game is not None:
                    self._follower.hear_about(line.game, message, line.text)
                case m.Ok() | m.Error():
                    self._hear_status(message, line.text)
                case m.Mine() if self._state.me:
                    self._follower.hear_mine(message)
                    self._hear_row(list_row(message))
                case m.Letter():
                    self._hear_row(sentences.sentence(message, self._state.me))
                case m.More(page) if self._answered == Sent(c.Games(page - 1), quiet=True):
                    self._outbox.quietly(c.Games(page), c.Ping())
                case _ if isinstance(message, _ROW):
                    self._hear_row(list_row(message, self._state.me))
                case _:
                    self._hear_own(message, line.text)
            if isinstance(message, Entry):
                self._state.lobby.add(message)
        except (ValueError, LookupError, Refusal):
            self._display.say(Styled(f"I can't follow this: {' '.join(line.words)}", "error"))

    def _hear_row(self, row: str) -> None:
        if self._empty_list:
            self._display.say(Styled(self._empty_list[0], "page"))
            self._empty_list = None
        if not (self._answered.quiet or row in _FOR_TERMINALS):
            self._display.say(Styled(row, "page"))

    def _hear_status(self, status: m.Ok | m.Error, cause: str) -> None:
        if self._empty_list:
            self._display.say(Styled(self._empty_list[1]))
            self._empty_list = None
        state, pending = self._state, self._outbox.pending
        if self._is_arriving and self._answered == Sent(c.Who(), quiet=True):
            self._is_arriving = False
            for line in introduce(state):
                self._display.say(line)
        self._answered = command, quiet = pending.popleft() if pending else Sent()
        self._follower.hear_status(self._answered if isinstance(status, m.Ok) else None)
        match status, command:
            case m.Ok(value), _:
                self._accepted(command, str(value or ""))
                self._empty_list = None if quiet else _LISTS.get(type(command))
                if command == c.Tour():
                    self._empty_list = "Tournaments:", "No tournaments. ? TOUR"
                if not quiet and type(command) in _DONE:
                    self._display.say(Styled(_DONE[type(command)]))
            case m.Error(code), Play() as play if self._mover.retry_after_refusal(play, code):
                pass
            case m.Error() as error, c.LogIn() as login if self._login.refused(login, error):
                pass
            case m.Error(why="password"), c.SetPassword():
                advice = "To change it, first type PASS and the password that you have now."
                self._display.say(Styled(advice, "error"))
            case m.Error(code), _:
                if code == "LIMIT" and self._state.on_air:
                    self._outbox.quietly(c.Ping())  # else the next refusal may be silent (16.7)
                if not quiet:
                    self._display.say(Styled(capitalised(cause) or f"E {code}", "error"))
                if isinstance(command, Seating) and state.game:
                    self.input.drop_moves()

    def _accepted(self, command: c.Command | Play | None, value: str) -> None:
        state = self._state
        match command:
            case Play():
                self._mover.accepted(command)
                if command.then_sit and not state.scripted:  # I may stay, or go anywhere (18.9)
                    self.input.drop_moves()
            case Move() if state.game:  # a kind of move that this client does not know
                state.game.step = None
            case c.LogIn():
                self._login.accepted = command
            case c.Air():
                self._login.hear_air(command, value)
            case c.New() | c.Slow() | c.Again() | c.Join():
                self._new = state.offer = value  # until its GAME, which may be the next line
                self._meant = int(value)
            case c.Sit(number):
                state.table, state.offer, self._meant = None, value, number or self._meant
            case c.Park():
                self._park()
            case c.Tell(name):
                self._display.say(Styled(f"{name} gets that now, or on coming back.", "faint"))
            case c.Puzzle(str()):
                self._display.say(Styled("Solved!" if value == "SOLVED" else "Wrong.", "alert"))
            case c.TourNew():
                steps = f"All who play type TOUR JOIN {value}, you too. Then TOUR START {value}."
                self._display.say(Styled(f"Tournament {value} is open. {steps}"))
            case c.TourOrder(verb) if verb in _TOUR_DONE:
                self._display.say(Styled(_TOUR_DONE[verb]))
            case c.Cancel(number):
                challenge = next(iter(state.lobby.entries[m.Challenge]), "")
                self._forget_offer(str(number or state.offer or challenge))
            case c.List():
                state.lobby.clear(m.Open, m.Playing)
                if state.table and state.table.end:
                    state.table = None
            case c.Who():
                state.lobby.clear(m.Here)
            case c.Watch(None) if not state.game:
                state.table, self.lobby_is_stale = None, True
            case c.Bye():
                self.input.leaving = True

    def _park(self) -> None:
        state = self._state
        if game := state.game:
            self._display.say(Styled(f"Game {game.id} goes on. SIT {game.id} goes back to it."))
            state.table, self.lobby_is_stale = None, not state.on_air
        elif state.offer:
            self._display.say(Styled(f"Your offer {state.offer} stands."))
        state.offer = None

    def _hear_own(self, message: m.Line, hint: str) -> None:
        state, (command, quiet) = self._state, self._answered
        match message:
            case m.Hi():
                if isinstance(command, c.LogIn) or not state.me or self._login.expects(message):
                    self._welcome(message, isinstance(command, c.LogIn))
            case m.Key(key) if state.me and isinstance(command, c.Key | c.SetPassword):
                self._login.hear_key(key, None if quiet else command)
            case m.Ways():
                self._display.say(Styled(sentences.sentence(message, state.me)))
            case m.Told() if not self._inbox.take(message):
                return
            case m.Greeting(station) if state.on_air and station.replace("-", "").isalnum():
                self._profile.identify(station)
            case Started():
                self._sit_down(message)
                return
            case m.Challenge() | m.Told():
                self._display.ring()
            case m.Wanted(number, maker, terms):
                state.lobby.add(m.Open(number, maker, terms))
            case m.Tour():
                self._empty_list = None
            case m.Gone(number):
                self._forget_offer(str(number))
            case m.Closing(reason):
                self.closing = reason
        self._follower.hear_own(message, hint)

    def _welcome(self, hi: m.Hi, is_asked_for: bool) -> None:
        state, table, name = self._state, self._state.table, hi.name
        state.me, state.offer = name, None
        self._answered = Sent(quiet=True)  # on air, hints come ahead of our TERSE
        state.lobby.clear()
        state.tables.clear()
        if not state.local:
            self._display.say(Styled(f"You are {name} on {state.where}."))
        self._login.welcome(hi, is_asked_for)
        if not state.local:  # a local server has no games or players yet
            company: list[c.Command] = [c.List(), c.Who()] if self._is_arriving else []
            self._outbox.quietly(c.Games(), *company, c.Ping())
            self.lobby_is_stale = not company
        if table and not table.end:
            state.table = None  # if it is still mine, its GAME follows
            if not table.me:
                self._outbox.quietly(c.Watch(table.id), c.Ping())

    def _sit_down(self, start: Started) -> None:
        state, command = self._state, self._answered.command
        is_new = str(start.id) == self._new and start.id not in state.tables
        self._follower.sit_down(start, is_new)
        state.lobby.clear()
        # A script never sees a game first, so its moves are for whichever it has asked for.
        asked_for_any = command == c.Sit() or (isinstance(command, Play) and command.then_sit)
        if start.id != self._meant and not (state.scripted and (asked_for_any or not self._meant)):
            self.input.drop_moves()
        self._meant = start.id

    def _forget_offer(self, number: str) -> None:
        for each in (m.Challenge, m.Open):
            self._state.lobby.entries[each].pop(number, None)
        if self._state.offer == number:
            self._state.offer = None
