"""Chooses my secret in Fox and Hound, and finds or checks the moves that follow from it."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from foxnet.games.common import Move
from foxnet.games.foxhound import checks
from foxnet.games.foxhound.moves import KEPT, Answer, ChooseSecret, Deny
from foxnet.games.foxhound.numbers import deal, score
from foxnet.games.foxhound.seals import make_salt, seal
from foxnet.terminal.model.profile import Secret
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.session.outbox import NotSent
from foxnet.terminal.session.record_keeper import RecordKeeper
from foxnet.terminal.styled import Styled
from foxnet.terminal.view.narration import about

_BY_HAND = "You answer by hand."


class Defender:
    def __init__(
        self, state: SessionState, keeper: RecordKeeper, say: Callable[[Styled], None]
    ) -> None:
        self._state, self._keeper, self._say = state, keeper, say
        self._doubted: tuple[str, str] | None = None  # the game and number of a reveal held back

    def choose(self, table: Table, move: ChooseSecret, sealed: bool) -> Move:
        """Save the secret that was typed, and return the S to send for it."""
        if move.mode in KEPT or not (move.number or sealed):
            self._keeper.keep(table, None)
            return move
        number, auto = move.number or deal(SystemRandom()), move.mode != "TYPED"
        checks.number(number)
        if not sealed:
            self._keeper.keep(table, Secret(table.identity, number, "AUTO" if auto else "OPEN"))
            return move
        salt = make_salt(SystemRandom())
        self._tell(table, f"Your secret is {number}. Only its seal is sent.")
        self._keeper.keep(table, Secret(table.identity, number, "SEAL", salt, auto))
        return ChooseSecret("SEAL", seal=seal(number, salt))

    def unseal(self, table: Table) -> Move | None:
        """Put my sealed secret on paper instead, for a server that takes no seals (12.11)."""
        if not (secret := table.secret) or secret.way != "SEAL":
            return None
        self._say(
            Styled("Seals are off here, so your secret is on paper. It still stays with you.")
        )
        self._keeper.keep(table, replace(secret, way="PAPER", salt=""))
        return ChooseSecret("PAPER")

    def set_auto(self, table: Table, auto: bool) -> None:
        """Turn the client's own answering on or off, for a secret that the server does not have."""
        if not (secret := table.secret):
            raise NotSent("AUTO answers for a secret that you have chosen here")
        if secret.way == "AUTO":
            raise NotSent("the server answers for you in this game")
        self._keeper.keep(table, replace(secret, auto=auto))
        self._tell(table, "I answer for you. AUTO OFF stops that." if auto else _BY_HAND)
        if table.step:
            table.step.announced, table.step.held = False, None

    def server_answers(self, table: Table, auto: bool) -> None:
        """Note that the server has accepted AUTO or AUTO OFF."""
        if table.secret:
            way = "AUTO" if auto else "OPEN"
            self._keeper.keep(table, replace(table.secret, way=way, auto=False))
        self._tell(table, "The server answers for you. AUTO OFF stops that." if auto else _BY_HAND)
        if auto and table.step and table.step.verb == "R":
            table.step = None

    def own_move(self, table: Table) -> Move | None:
        """Return the move to make without asking the player, if the step that is due has one."""
        if not (secret := table.secret):
            return None
        match table.due:
            case "REVEAL":
                self._tell(table, f"You reveal {secret.number}.")
                return secret.reveal
            case "R" if secret.auto and table.notes.asked:
                marks = score(secret.number, table.notes.asked)
                self._tell(table, f"You answer {marks}.", "faint")
                return Answer(marks)
            case "ADMIT" if secret.auto and not table.defence.corrections(secret.number):
                return Deny()
        return None

    def check_answer(self, table: Table, marks: str) -> None:
        """Stop a wrong answer for a kept secret.

        With fouls=auto a slip should cost nothing, but the server can't correct this one.
        """
        secret, guess = table.secret, table.notes.asked
        is_checked = table.defence.kept and ("fouls", "auto") in table.start.terms.own
        if is_checked and secret and guess and (truth := score(secret.number, guess)) != marks:
            raise NotSent(f"not sent: {guess} on {secret.number} is R {truth}")

    def check_reveal(self, table: Table, number: str) -> None:
        """Stop, once, a number that contradicts my answers. A slip would lose the game (12.8)."""
        checks.number(number)
        wrong = table.defence.corrections(number)
        if wrong and self._doubted != (table.identity, number):
            self._doubted, (ordinal, truth) = (table.identity, number), wrong[0]
            guess, marks = table.defence.clues[ordinal - 1]
            raise NotSent(
                f"not sent: you answered {marks} to #{ordinal} {guess}, but {number} gives {truth}."
                " That would lose by a foul. Type it again if it is right"
            )

    def _tell(self, table: Table, text: str, style: str = "") -> None:
        self._say(about(self._state, table, Styled(text, style)))
