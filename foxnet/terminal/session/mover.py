"""Sends my moves in all my games: those that I type, and those that follow from my secret."""

import time

from foxnet.games.common import Move
from foxnet.games.foxhound import checks
from foxnet.games.foxhound.moves import Admit, Answer, ChooseSecret, Guess, SetAuto
from foxnet.games.foxy.board import Board
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.commands import At, Moves, Ping
from foxnet.terminal.model.state import Display, SessionState
from foxnet.terminal.model.table import Step, Table
from foxnet.terminal.session.defender import Defender
from foxnet.terminal.session.outbox import Outbox, Play
from foxnet.terminal.styled import Styled, clock
from foxnet.terminal.view.narration import about

HOLD_UNTIL_S = 30  # with less time left, an answer does not wait for the guess


class Mover:
    def __init__(
        self, state: SessionState, display: Display, outbox: Outbox, defender: Defender
    ) -> None:
        self._state, self._display, self._outbox = state, display, outbox
        self._defender = defender
        self._unconfirmed: dict[str, Play] = {}  # moves that a lost link never answered, by game

    def play(self, table: Table, step: Step, *moves: Move, then_sit: bool = False) -> None:
        """Send moves. On air an answer waits for my guess, so that one exchange carries both."""
        if isinstance(guess := moves[-1], Guess):
            checks.number(guess.number)
        match moves[0]:
            case Answer(marks) as answer if step.verb == "R":
                checks.marks(marks)
                if not table.guess_follows(answer):
                    if moves[1:]:
                        self._say(table, Styled("No guess is due after that, so yours is dropped."))
                    moves = (answer,)
                elif not moves[1:] and answer != step.held and self._may_hold(table, step):
                    step.held = answer
                    self._display.show_position()
                    return
            case Guess() if step.held:
                moves = (step.held, *moves)
            case move if not isinstance(move, Admit):  # ADMIT takes the place of a held answer
                self.release(table)
        step.held = None
        self.send(table, *moves, then_sit=then_sit)

    def release(self, table: Table) -> None:
        """Send the answer that waits for my guess, if one does."""
        if (step := table.step) and (answer := step.held):
            step.held = None
            self.send(table, answer)

    def send(self, table: Table, *moves: Move, then_sit: bool = False) -> None:
        """Send moves with their game's id and their numbers, so they can count nowhere else."""
        play = Play(table, moves, then_sit, table.position)
        parts = tuple((move, table.ordinal(move)) for move in moves)
        self._outbox.send(play, format_command(At(table.id, Moves(parts, then_sit))))
        if then_sit:
            self._outbox.quietly(Ping())  # nothing more is sent until I know where I sit

    def attend(self) -> None:
        """At each new step, make the move that needs no asking, or else tell the player."""
        for table in self._state.tables.values():
            if not (step := table.step):
                continue
            if not self._may_hold(table, step):
                self.release(table)
            if not step.announced:
                step.announced = True
                self._begin(table, step)

    def accepted(self, play: Play) -> None:
        table, last = play.table, play.moves[-1]
        if isinstance(last, SetAuto):
            self._defender.server_answers(table, last.on)
        elif last.needs_step:
            self._state.waiting_since_s = time.monotonic()
            table.play(*play.moves)
        elif last.verb == "DRAW":
            self._say(table, Styled("You offer a draw."))
        else:
            table.step = None
        if isinstance(last, Guess) and table.start.terms.hints:
            for ordinal, _ in table.notes.defences[1 - table.seat].corrections(last.number)[:1]:
                self._say(table, Styled(f"Answer {ordinal} had ruled {last.number} out.", "alert"))

    def retry_after_refusal(self, play: Play, code: str) -> bool:
        """Act on a refused move. Returns True if another has been sent in its place."""
        match play.moves:
            case [ChooseSecret("SEAL")] if code == "RULE":
                if move := self._defender.unseal(play.table):
                    self.send(play.table, move, then_sit=play.then_sit)
                    return True
            case [Answer(), Guess()] if play.table.step:
                play.table.step.announced = False  # the answer is due again
        return False

    def lost(self, play: Play) -> None:
        self._unconfirmed.setdefault(play.table.identity, play)

    def _begin(self, table: Table, step: Step) -> None:
        play = self._unconfirmed.pop(table.identity, None)
        if play and (play.table.me, play.position) == (table.me, table.position):
            self._say(table, Styled("Your move had not got through, so I send it again."))
            self.send(table, *play.moves, then_sit=play.then_sit)
        elif move := self._defender.own_move(table):
            self.play(table, step, move)
            if step.held:
                self._display.ring()
        elif table is self._state.table:
            if step.verb == "T" and isinstance(table.public, Board) and not table.public.slides:
                warning = f"After your first move {table.opponent} may SWAP, and take yellow."
                self._say(table, Styled(warning, "alert"))
            self._display.show_position()
            self._display.ring()
        else:
            left = f", {clock(left_s)} left" if (left_s := step.left_s()) else ""
            self._say(table, Styled(f"Your step{left}. SIT {table.id}", "alert"))
            self._display.ring()

    def _may_hold(self, table: Table, step: Step) -> bool:
        has_time = (left_s := step.left_s()) is None or left_s > HOLD_UNTIL_S
        return self._state.on_air and table is self._state.table and has_time

    def _say(self, table: Table, line: Styled) -> None:
        self._display.say(about(self._state, table, line))
