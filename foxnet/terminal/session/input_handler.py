"""Parses what the player types, and answers it locally or sends it.

A line waits until the one before has its status line, because its meaning depends on the state.
"""

import re
from collections import deque

from foxnet.games.common import Move, Resign
from foxnet.games.foxhound.moves import Answer, ChooseSecret, Guess, Reveal, SetAuto
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.names import BOT
from foxnet.protocol.spelling import printable, tidy
from foxnet.refusal import Refusal, Turn
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.session.defender import Defender
from foxnet.terminal.session.login import Login, takes_step
from foxnet.terminal.session.mover import Mover
from foxnet.terminal.session.outbox import NotSent, Outbox
from foxnet.terminal.session.record_keeper import RecordKeeper
from foxnet.terminal.session.typed_lines import Mark, Unparsed, against_house, parse
from foxnet.terminal.styled import Styled, plain
from foxnet.terminal.view import guide
from foxnet.terminal.view.narration import about
from foxnet.terminal.view.notes import draw_pencil
from foxnet.terminal.view.picture import draw_table
from foxnet.text.captions import capitalised
from foxnet.text.wording import word

Seating = c.New | c.Slow | c.Join | c.Again | c.Sit

_WHOLE_PICTURE_ROWS = 1000
_PRIVATE = re.compile(r"\s*(PASS|I\s+\S+)\s+\S.*", re.I | re.S)


class InputHandler:
    def __init__(
        self,
        state: SessionState,
        display: Display,
        outbox: Outbox,
        keeper: RecordKeeper,
        defender: Defender,
        mover: Mover,
    ) -> None:
        self._state, self._display, self._outbox = state, display, outbox
        self._keeper, self._defender, self._mover = keeper, defender, mover
        self.login = Login(state, outbox, keeper, display.say)
        self.waiting: deque[str] = deque()
        self.leaving = False

    def add(self, line: str) -> None:
        """Queue a typed line. Help and BYE do not wait behind other lines."""
        if not (line := line.replace("\t", " ").strip()):
            return
        held_up = self.waiting or self._outbox.pending or not self._outbox.write
        may_be_answer = line.upper() == "H" and self._state.game
        may_be_proof = " " in line and line[0] != "?" and not self._state.me
        urgent = isinstance(self._try_parse(line), c.Help | c.Bye)
        if held_up and urgent and not (may_be_answer or may_be_proof or self._state.scripted):
            self._handle(line, at_once=True)
        else:
            self.waiting.append(line)

    def handle_next(self) -> bool:
        """Handle the oldest typed line. Returns False if there is none, or it must wait."""
        if not self.waiting or self._is_early(self._try_parse(self.waiting[0])):
            return False
        self._handle(self.waiting.popleft())
        return True

    def drop_moves(self) -> None:
        """Drop the moves that were typed ahead for another game, up to a line that seats me."""
        kept, count = deque[str](), len(self.waiting)
        while self.waiting and not isinstance(command := self._try_parse(self.waiting[0]), Seating):
            line = self.waiting.popleft()
            # What is no command may be a move of the other kind of game.
            if command and not isinstance(command, Move | c.Moves) and line.upper() != "H":
                kept.append(line)
        self.waiting.extendleft(reversed(kept))
        if len(self.waiting) < count:
            self._display.say(Styled("Not sent: what you typed ahead for another game.", "error"))

    def _is_early(self, command: c.Command | None) -> bool:
        """Whether a line must wait for the link, or for my step.

        A typed move waits while the house thinks. A script's move waits for any opponent.
        """
        state = self._state
        if not self._outbox.write:
            is_logging_in = not (state.me or state.on_air) or bool(state.proving)
            return (state.scripted or is_logging_in) and command != c.Bye()
        if isinstance(command, c.At):
            table = state.tables.get(command.id)
            return bool(table and not table.step and state.scripted and takes_step(command))
        if state.step or not state.me or not (state.game or state.offer):
            return False
        with_house = state.game.opponent == BOT if state.game else state.local
        if takes_step(command) or command == c.Hint():
            return with_house or state.scripted
        return with_house and state.scripted

    def _try_parse(self, line: str) -> c.Command | None:
        try:
            return parse(self._state, line)
        except (Refusal, NotSent):
            return None

    def _handle(self, line: str, at_once: bool = False) -> None:
        parsed = self._try_parse(line)
        is_proof = self.login.is_proof(parsed)
        shown = f"{found[1]} ..." if (found := _PRIVATE.fullmatch(line)) else line
        # A stranger's line that can't be parsed may be a login in another program's form.
        shown = "..." if is_proof or not (parsed or self._state.me) else shown
        self._display.say(Styled(f"> {tidy(shown)}", "typed"))
        if shown == line:
            self._display.remember(line)
        try:
            if is_proof:
                self.login.prove(line, parsed)
                return
            command = parse(self._state, line)
            if self._state.me and not isinstance(command, c.Help):
                self._state.proving = None
            if command == c.Bye() and (at_once or not self._outbox.write):
                self.leaving = True
            else:
                self._carry_out(printable(line) if self._state.on_air else tidy(line), command)
        except (Refusal, NotSent) as error:
            cause = word(error.cause) if isinstance(error, Refusal) else str(error)
            self._display.say(Styled(capitalised(cause), "error"))

    def _carry_out(self, line: str, command: c.Command) -> None:
        """Answer a command here, or send it.

        All but moves are sent as typed, since a NEW with every term would cost air time.
        """
        state = self._state
        match command:
            case c.Help(topic):
                self._page(guide.help_on(state, topic).splitlines())
            case c.At(game_id, inner) if game_id in state.tables:
                self._at_table(state.tables[game_id], line, inner)
            case c.At(game_id, Move() | c.Moves()):
                raise NotSent(f"game {game_id} is not one of yours in play. GAMES lists them")
            case c.Show() if state.table:
                self._at_table(state.table, line, command)
            case Move() | c.Moves() | c.Hint():
                if not state.game:
                    way_in = "SIT or GAMES" if state.tables else "? for help"
                    raise NotSent(f"you are in no game. {way_in}")
                self._at_table(state.game, line, command)
            case c.LogIn() | c.SetPassword() | c.Key() | c.Ways() if state.on_air:
                raise NotSent("not sent: on the air, your callsign is all you need")
            case c.Plain() | c.Utf8():
                raise NotSent("not sent: this program chooses that itself")
            case c.LogIn():
                self.login.send(command)
            case c.New(_, opponent) if state.local:
                if opponent not in (None, BOT):
                    raise NotSent("only the house is here. NEW or NEW FOXY plays it")
                if state.game:
                    self._outbox.quietly(Resign())
                is_new = line.upper().startswith("NEW")  # and not `play`, which means the house
                self._outbox.send(command, against_house(line) if is_new else line)
            case (
                c.List() | c.Who() | c.Top() | c.Games() | c.Played() | c.Log() | c.Sit()
                | c.Solvers() | c.Tour() | c.Mail()
            ):  # fmt: skip
                self._outbox.send(command, line)
                self._outbox.quietly(c.Ping())  # which tells when the answer is whole
            case c.Bye():
                if state.game:
                    self._mover.release(state.game)
                self._outbox.send(command, "B")
            case _:
                self._outbox.send(command, line)

    def _at_table(self, table: Table, line: str, command: c.AtTable) -> None:
        secret = table.secret
        match command:
            case c.Show() if not table.has_gaps:
                self._page([plain(row) for row in draw_table(table, _WHOLE_PICTURE_ROWS)])
                if secret and secret.salt and not table.end:
                    self._page([f" At the end: {format_command(secret.reveal)}"])
            case Mark() | SetAuto() if table.has_gaps:
                raise NotSent(f"that game has not been fetched. SIT {table.id} does it")
            case Mark(signs):
                if table.code != "FH":
                    raise NotSent("pencil marks are for Fox and Hound")
                self._keeper.mark(table, signs)
                marks = plain(draw_pencil(table.pencil)).strip() or "No marks."
                self._display.say(about(self._state, table, Styled(marks, "faint")))
            case SetAuto(on) if secret and table.defence.kept:
                self._defender.set_auto(table, on)
            case Move(needs_step=False):
                self._mover.send(table, command)
            case Move():
                self._play(table, line, c.Moves(((command, None),)))
            case c.Moves():
                self._play(table, line, command)
            case _:
                if command == c.Hint():
                    self._mover.release(table)
                self._outbox.send(command, line)

    def _play(self, table: Table, line: str, typed: c.Moves) -> None:
        """Check a move and pass it on. One out of turn is stopped: it could give a secret away."""
        state, step, words = self._state, table.step, line.upper().split()
        move, *rest = (each for each, _ in typed.parts)
        if not step and state.trouble:
            raise NotSent("not sent: there is no link")
        if not step:
            raise Refusal(Turn.WAIT, table.opponent)
        if move.verb != step.verb and (move.verb in ("S", "REVEAL") or step.verb == "S"):
            raise NotSent(f"not now. {guide.step_prompt(state, table)}")
        for each, ordinal in typed.parts:
            if ordinal not in (None, table.ordinal(each)):
                raise Refusal(Turn.ORDINAL, ordinal)
        match move:
            case Unparsed(text):
                self._outbox.send(move, line if line[0] == "@" else text)
                return
            case Guess(guess) if table.secret and guess == table.secret.number == words[0]:
                raise NotSent(f"that is your own secret. To guess it, type G {guess}")
            case ChooseSecret():
                move = self._defender.choose(table, move, state.seals or "SEAL" in words)
            case Reveal(number, None):
                self._defender.check_reveal(table, number)
            case Answer(marks) if step.verb == "R":
                self._defender.check_answer(table, marks)
        self._mover.play(table, step, move, *rest, then_sit=typed.then_sit)

    def _page(self, lines: list[str]) -> None:
        for text in lines:
            self._display.say(Styled(text.rstrip(), "page"))
