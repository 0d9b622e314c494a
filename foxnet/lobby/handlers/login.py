"""Logging in: the greeting, I, PASS and KEY (section 4).

A wrong proof is answered with an `Error`, not a `Refusal`, so that the claim on the name, a code
and the line in the log are not undone.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.joining import Joining
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.jobs import CheckPassword, HashPassword, Job, Reply, Wait
from foxnet.lobby.limits import keys
from foxnet.lobby.limits.throttle import Throttle, source_of
from foxnet.lobby.model.credentials import AIR, TCP
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.commands import LogIn
from foxnet.protocol.names import SENTENCE_WORDS, SYSOP, is_callsign
from foxnet.protocol.prose import Note
from foxnet.refusal import WHY, Login, Refusal, Rule, Syntax, Turn
from foxnet.value import Value


class Attempt(Value):
    """A whole line, to be tried as the key or password of the name that was just refused."""

    line: str = field(repr=False)
    login: LogIn | None = None  # if it also reads as `I <name> [proof]`


@dataclass
class Logins(Handler):
    registry: Registry
    presence: Presence
    joining: Joining
    throttle: Throttle = field(default_factory=Throttle)

    def greet(self, session: Session) -> None:
        origin = session.origin
        self.sessions.open(session)
        self.sessions.send(session, m.Greeting(origin.station or self.policy.station))
        if self.state.bans.covers(origin.address):
            self.presence.dismiss(session, "BANNED", Remark.ADDRESS_BANNED)
            return
        self.sessions.send(session, Note(Phrase(Remark.VERBATIM, self.policy.motd)))
        if not origin.callsign:
            if origin.takes_plain:
                self.sessions.send(session, Note(Phrase(Remark.TRY_PLAIN)))
            self.sessions.send(session, Note(Phrase(Remark.TYPE_NAME)))
            self.sessions.keep_alive(session)
            return
        try:
            self.registry.admit(station := self.registry.station(origin), origin)
        except Refusal as refusal:
            code = refusal.code.replace("SYNTAX", "LOGIN")
            self.sessions.send(session, m.Error(code, refusal.cause))
            self.presence.close(session)
        else:
            if AIR not in self.accounts[station].plain:
                self.sessions.send(session, Note(Phrase(Remark.TRY_PLAIN)))
            self.presence.enter(session, station)

    def log_in(self, session: Session, login: LogIn) -> Reply:
        if session.origin.callsign:
            raise Refusal(Rule.NAME_ON_AIR, session.me.name)
        self._check_unseated(session)
        player, proof = self.directory.holder(login.name), login.proof
        credentials = self.accounts.credentials_of(player)
        if credentials.typed:
            session.claim = player.name
        if player.name in self.state.bans.names:
            return m.Error.of(Login.BANNED, player.name)
        if session.player == player:
            return self._welcome(session, player, session.key, session.password)
        if proof and keys.is_key(proof, credentials.keys):
            return self._welcome(session, player, key=proof)
        objection = self._objection(session, player)
        if proof and (objection or self.tables.seats_of(player)):
            return self._try_login(session, player, proof, partial(self._wrong, session, player))
        return objection or self._give_afresh(session, player, login)

    def prove(self, session: Session, attempt: Attempt) -> Reply:
        """Try a line as the key or password of the name that was just refused (4.12)."""
        player = self.directory.holder(session.claim or "")
        line, login = attempt.line, attempt.login
        self.registry.check_unbanned(player.name)
        credentials = self.accounts.credentials_of(player)

        def otherwise() -> Reply:
            # A slip in the password "i love you" must not make a name of LOVE.
            if login and (
                not login.proof
                or keys.looks_like_key(login.proof)
                or self.directory.holder(login.name) in self.accounts
            ):
                return self.log_in(session, login)
            return self._wrong(session, player)

        if keys.is_key(key := line.upper().removeprefix(f"{player.name} "), credentials.keys):
            return self._welcome(session, player, key=key)
        if login and (login.name == player.name or not credentials.password):
            return self.log_in(session, login)
        return self._try_login(session, player, line, otherwise)

    def set_password(self, session: Session, password: str) -> Reply:
        """PASS. Only a link that knows the password can change it, which ends every key (4.10)."""
        if session.origin.callsign:
            raise Refusal(Rule.PASSWORD_ON_AIR)
        me, before = session.me, self.accounts.credentials_of(session.me).password

        def keep(digest: str) -> Reply:
            session.password = digest
            return m.Ok(hint=Phrase(Remark.PASSWORD_SET, me.name))

        def store(digest: str) -> Reply:
            if session.me.name != me.name:  # a code has let the link in as a station meanwhile
                raise Refusal(Login.NAME_FIRST)
            credentials = self.accounts.credentials_of(session.me)
            self.accounts.credentials.put(session.me, credentials._replace(password=digest))
            if before:
                self.give_key(session, anew=True)
            return keep(digest)

        def change() -> Reply:
            if session.password != before:
                return m.Error.of(Login.PASSWORD_NEEDED, me.name)
            return Job(HashPassword(password, self.state.dice.randbytes(16)), store)

        return self._check_password(session, me, password, keep, change) if before else change()

    def give_key(self, session: Session, anew: bool) -> Reply:
        if session.origin.callsign:
            raise Refusal(Rule.KEY_ON_AIR)
        me = session.me
        if anew:
            self.accounts.end_keys(me)
        key = session.key if session.key and not anew else self.presence.add_key(session, me)
        self.sessions.send(session, m.Key(key, me.name))
        return m.Ok(hint=Phrase(Remark.OLD_KEYS_ENDED) if anew else None)

    def _check_unseated(self, session: Session) -> None:
        if self.tables.seated(session.player):
            raise Refusal(Turn.RENAME_IN_GAME)

    def _objection(self, session: Session, player: PlayerId) -> m.Error | None:
        """Return the error that says why a name is not free, and what to do instead (4.6, 16.4)."""
        name, station, tie = player.name, PlayerId(player.name, AIR), self.registry.tie(player)
        if tie == "PASSWORD":
            return self._suggest(Login.HAS_PASSWORD, name)
        if not (tie and player.home == TCP) and self.directory.is_heard(name):
            if is_callsign(name):
                if code := self.joining.issue(session, name, joins=False):
                    return replace(m.Error.of(Login.HEARD, name, code), air_code=code)
                tie = "AIR"
            elif self.accounts[station].games or self.registry.is_in_use(station):
                tie = "AIR"
        return self._suggest(Login.TAKEN, name, tie) if tie else None

    def _suggest(self, cause: Login, name: str, *args: str) -> m.Error:
        free = self.registry.free_name(name)
        return replace(m.Error.of(cause, name, free, *args), free=free)

    def _try_login(
        self, session: Session, player: PlayerId, password: str, otherwise: Callable[[], Reply]
    ) -> Reply:
        def welcome(digest: str) -> Reply:
            self._check_unseated(session)
            self.registry.check_unbanned(player.name)
            return self._welcome(session, self.directory.holder(player.name), password=digest)

        return self._check_password(session, player, password, welcome, otherwise)

    def _check_password(
        self,
        session: Session,
        player: PlayerId,
        typed: str,
        if_right: Callable[[str], Reply],
        if_wrong: Callable[[], Reply],
    ) -> Reply:
        """Check a password, as soon as the earlier wrong tries from its address allow (4.11)."""
        source, now_s = source_of(session.origin.address), self.sessions.timers.now_s
        if wait_s := self.throttle.wait_s(source, session, now_s):
            again = partial(self._check_password, session, player, typed, if_right, if_wrong)
            return Job(Wait(wait_s), lambda _: again())
        self.throttle.charge(source, now_s)

        def current() -> str | None:
            return self.accounts.credentials_of(self.directory.holder(player.name)).password

        if not (digest := current()):
            return if_wrong()

        def then(right: bool) -> Reply:
            if not right or current() != digest:
                return if_wrong()
            self.throttle.refund(source)
            return if_right(digest)

        return Job(CheckPassword(typed, digest), then)

    def _wrong(self, session: Session, player: PlayerId) -> Reply:
        if self.accounts[player].listed:
            self.effects.log(Phrase(Logged.WRONG_PROOF, player.name, session.origin.address))
        if objection := self._objection(session, self.directory.holder(player.name)):
            cause = Phrase(Login.WRONG, objection.cause)
            return replace(objection, cause=cause, why=WHY[Login.WRONG])
        return m.Error.of(Login.WRONG_KEY, player.name)

    def _give_afresh(self, session: Session, player: PlayerId, login: LogIn) -> Reply:
        name, is_known = player.name, player in self.accounts and self.accounts[player].listed
        if keys.looks_like_key(name) and self.store.has_key(keys.digest_key(name)):
            raise Refusal(Login.IS_KEY)
        if name in SENTENCE_WORDS:
            raise Refusal(Login.SENTENCE)
        if name == SYSOP:
            raise Refusal(Syntax.NAME_RESERVED, name)
        self.registry.vacate(player)
        account = self.accounts[player]._replace(listed=is_known or not login.alone)
        self.accounts[player] = account
        session.claim = session.password = None
        self.presence.enter(session, player, self.presence.add_key(session, player))
        if account.games:
            self.sessions.send(session, Note(Phrase(Remark.HOUSE_GAME_KEPT, account.games[-1])))
        return m.Ok(hint=Phrase(Remark.PROOF_UNUSED) if login.proof else None)

    def _welcome(
        self,
        session: Session,
        player: PlayerId,
        key: str | None = None,
        password: str | None = None,
    ) -> Reply:
        session.claim, session.key, session.password = None, key and keys.tidy_key(key), password
        with self.journal.deferring():
            self.accounts[player] = self.accounts[player]._replace(listed=True)
        self.presence.enter(session, player)
        return m.Ok()
