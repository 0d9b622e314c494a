"""Logs in on TCP, keeps the key, and leads the player through joining a callsign.

A key or password is never taken for a name, and a password is never stored.
"""

from collections.abc import Callable

from foxnet.games.common import Move
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.names import is_callsign
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.session.outbox import NotSent, Outbox
from foxnet.terminal.session.record_keeper import RecordKeeper
from foxnet.terminal.styled import Styled
from foxnet.text.help import TOPICS

_NO_PROOF_HELPS = ("banned", "sentence")  # causes of E LOGIN, as `why` names them (2.15)
_SEND_CODE = (
    "To prove that {name} is yours, send AIR {code} by radio as {name} within an hour:"
    " connected, through a node, or by APRS."
)
_HOW_TO_JOIN = (
    "To play over the internet too, log in there as {name}, and type AIR if you get no code."
    " Then type AIR and that code here. Never send a code for somebody else."
)


class Login:
    def __init__(
        self,
        state: SessionState,
        outbox: Outbox,
        keeper: RecordKeeper,
        say: Callable[[Styled], None],
    ) -> None:
        self._state, self._outbox, self._keeper, self._say = state, outbox, keeper, say
        self.accepted = c.LogIn("")  # what the next link logs in with
        self._next_try: c.LogIn | None = None  # what the typed line says, if it fails as a proof
        self._may_be_a_slip = False  # the name just sent may be a word of a mistyped password
        self._void_keys: set[str] = set()  # saved, but refused by the server
        self._awaits_radio: str | None = None  # the callsign for which this link has a code

    def send(self, login: c.LogIn) -> None:
        key = self._keeper.key_of(login.name)
        login = c.LogIn(login.name, login.proof or (None if key in self._void_keys else key))
        self._outbox.send(login, format_command(login))
        self._outbox.quietly(c.Ping())
        self._next_try, self._may_be_a_slip = None, False

    def is_proof(self, command: c.Command | None) -> bool:
        """Whether to try a line as a proof. `command` is how it parses, if it does."""
        state = self._state
        match command:
            case _ if not state.proving:
                return False
            case c.Help(topic):
                return topic not in ("", "RULES", *TOPICS)
            case c.LogIn(state.proving) | c.Bye():
                return False
        return not (command and state.me) or isinstance(command, c.LogIn) or takes_step(command)

    def prove(self, line: str, command: c.Command | None) -> None:
        """Send a line as the key or password.

        If that fails, a line such as `i love you` or `pass word` is then tried as a command.
        """
        name = self._state.proving or ""
        if ";" in line or not line.isascii():  # the rest would be cut off or changed (4.10)
            raise NotSent("not sent: a password is plain ASCII, with no ;")
        self.send(c.LogIn(name, line))
        if isinstance(command, c.LogIn) and " " in line:
            self._next_try = command
        elif isinstance(command, c.SetPassword):
            self._next_try = c.LogIn(name, command.password)

    def refused(self, login: c.LogIn, error: m.Error) -> bool:
        """Act on a refused login. Returns True if the server's hint need not be shown."""
        state, name = self._state, login.name
        if not self._may_be_a_slip:
            state.proving = None if state.game or error.why in _NO_PROOF_HELPS else name
            state.air_code, state.free_name = error.air_code, error.free
        if error.air_code:
            self._awaits_radio = name
        if next_try := self._next_try:
            self.send(next_try)
            self._may_be_a_slip = next_try.proof is not None
            return True
        if error.why == "wrong" and login.proof and login.proof == self._keeper.key_of(name):
            self._void_keys.add(login.proof)
            self.accepted = c.LogIn(self.accepted.name)
            self._say(Styled(f"The key that is saved for {name} no longer works.", "error"))
        elif error.why == "wrong" and error.air_code:
            self._say(Styled("Wrong.", "error"))
        if error.air_code:
            self._say(Styled(_SEND_CODE.format(name=name, code=error.air_code), "alert"))
        return bool(error.air_code)

    def expects(self, hi: m.Hi) -> bool:
        """Whether this HI may come unasked, because a name has joined its callsign (16.6)."""
        return hi.name in (self._state.me, self._awaits_radio)

    def welcome(self, hi: m.Hi, is_asked_for: bool) -> None:
        """Save the key. After a login with anything else, ask for one."""
        state, name = self._state, hi.name
        proof = self.accepted.proof if self.accepted.name == name else None
        was_saved = proof == self._keeper.key_of(name)
        is_joined = self._awaits_radio == name and not is_asked_for
        state.proving = state.air_code = self._awaits_radio = None
        self._keeper.welcome(name, hi.key, proof or "")
        if hi.key:
            self.accepted = c.LogIn(name, hi.key)
        if is_joined:
            self._say(
                Styled(f"Your code has come. {name} is one player, here and on air.", "alert")
            )
        elif is_asked_for and proof and not was_saved:
            if hi.key:
                self._say(Styled("This is a new name, with no password. PASS <password> sets one."))
            else:
                self._outbox.quietly(c.Key())
        may_join = is_callsign(name) and not (state.on_air or state.local)
        if may_join and self._keeper.note_told_of_joining() and not is_joined:
            self._say(Styled(f"If {name} is your callsign, AIR joins it with your radio."))

    def hear_key(self, key: str, asked_by: c.Command | None) -> None:
        """Save a new key. `asked_by` is the player's command, or None if the client asked."""
        name = self._state.me or ""
        self.accepted = c.LogIn(name, key)
        self._keeper.keep_key(key)
        if asked_by and asked_by != c.Key():
            self._say(Styled("Your earlier keys have ended, so other devices must log in again."))
        if isinstance(asked_by, c.Key):
            self._say(Styled(f"On another device, type: I {name} {key}", "alert"))

    def hear_air(self, command: c.Air, code: str) -> None:
        """Tell the player what follows from an accepted AIR."""
        name = self._state.me
        if command.code == "MESH":
            text = f"Within an hour, send the station this from your mesh node: AIR {name} {code}"
        elif code:
            self._awaits_radio, text = name, _SEND_CODE.format(name=name, code=code)
        elif command.code == "OFF":
            text = f"{name} is on the air alone. Its keys and password have ended."
        elif command.code:
            text = f"Whoever showed that code is now {name}, with your games. AIR OFF undoes it."
        elif self._state.on_air:
            text = _HOW_TO_JOIN.format(name=name)
        else:
            text = f"{name} is already one player, here and on air."
        self._say(Styled(text, "alert"))

    def lost(self, closing: str | None) -> None:
        """Forget the code of a lost link, since it ends with it. The next link asks for another."""
        state = self._state
        if closing == "REPLACED" and state.me and state.me == self._awaits_radio:
            self._say(
                Styled("If that was your radio, you are now one player. Your key still works.")
            )
        if state.air_code and state.proving and not state.me:
            self.accepted, state.proving = c.LogIn(state.proving), None
        state.air_code = self._awaits_radio = None


def takes_step(command: c.Command | None) -> bool:
    if isinstance(command, c.At):
        return takes_step(command.command)
    return isinstance(command, c.Moves) or (isinstance(command, Move) and command.needs_step)
