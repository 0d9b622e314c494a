"""AIR: a code that is shown on a private link and sent by radio makes the two one player (16.6)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.jobs import Reply
from foxnet.lobby.limits import keys
from foxnet.lobby.model.credentials import TCP, Code, Credentials
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.desks import Desk
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.names import is_callsign
from foxnet.refusal import Limit, Login, Refusal, Rule, Turn
from foxnet.units import DAY_S, HOUR_S

CODE_S = HOUR_S
WRONG_TRIES = 5  # by radio, after which a code is void
CODES_PER_HOUR = 6  # for one address
MOST_CODES = 100  # of each of the two kinds, pending for one callsign
UNDO_S = DAY_S  # after a joining, in which AIR OFF ends even a password


@dataclass
class Joining(Handler):
    registry: Registry
    presence: Presence

    def run(self, session: Session, word: str | None) -> Reply:
        me = session.me
        if not is_callsign(me.name):
            raise Refusal(Rule.NO_CALLSIGN, me.name)
        if not word:
            if me.home != TCP:
                remark = Remark.JOINED_ALREADY if session.side == TCP else Remark.HOW_TO_JOIN
                return m.Ok(hint=Phrase(remark, me.name))
            if not (code := self.issue(session, me.name, joins=True)):
                raise Refusal(Limit.CODES)
            self.accounts.keep(me, CODE_S)
            return m.Ok(code, Phrase(Remark.SEND_CODE, me.name, code))
        if not session.origin.trust.holds_callsign:
            raise Refusal(Rule.AIR_NEEDS_RADIO, me.name)
        return self._leave_tcp(me) if word == "OFF" else self._redeem(session, word)

    def list_ways(self, session: Session) -> Reply:
        if session.origin.callsign:
            raise Refusal(Rule.KEY_ON_AIR)
        mine = self.accounts.credentials_of(session.me)
        ways = m.Ways(len(mine.keys), bool(mine.password), mine.heard, len(mine.nodes))
        self.sessions.send(session, ways)
        return m.Ok()

    def issue(self, session: Session, callsign: str, joins: bool) -> str | None:
        """Return the session's code for a callsign, or None if too many have been asked for."""
        codes = [it for it in self.accounts.codes_for(callsign) if it.joins or self._asker(it)]
        alike = [code for code in codes if code.joins == joins]
        if own := next((code for code in alike if self._asker(code) is session), None):
            return own.digits
        if len(alike) >= MOST_CODES or not self.quotas.spend(session, Limit.CODES, CODES_PER_HOUR):
            return None
        while (digits := keys.make_code(self.state.dice)) in (code.digits for code in codes):
            pass
        code = Code(digits, self.now_s + CODE_S, self.store.run, session.id, joins)
        self.accounts.codes.put(callsign, (*codes, code))
        if not session.player:
            self.sessions.keep_alive(session, CODE_S)
        return digits

    def _asker(self, code: Code) -> Session | None:
        return self.sessions.get(code.session) if code.run == self.store.run else None

    def take_code(self, owner: str, digits: str) -> Code | None:
        """Use up the code with these digits. If there is none, count a wrong try against all."""
        codes = self.accounts.codes_for(owner)
        code = next((each for each in codes if each.digits == digits), None)
        tried = (each._replace(wrong_tries=each.wrong_tries + 1) for each in codes)
        left = tuple(each for each in tried if each.wrong_tries < WRONG_TRIES)
        # Other links' codes go too: they were given when the name had another holder, or none.
        self.accounts.codes.put(owner, None if code else left or None)
        return code

    def _redeem(self, session: Session, digits: str) -> Reply:
        station = session.me
        if not (code := self.take_code(station.name, digits)):
            return m.Error.of(Login.WRONG_CODE)
        if code.joins:
            self._join(session, PlayerId(station.name, TCP))
        else:
            self._let_in(self._asker(code), station)
        credentials = self.accounts.credentials_of(station)
        self.accounts.credentials.put(station, credentials._replace(joined_s=self.now_s))
        self.effects.log(Phrase(Logged.JOINED, station.name))
        return m.Ok(hint=Phrase(Remark.JOINED, station.name))

    def _join(self, session: Session, namesake: PlayerId) -> None:
        """Make one player of the two. If both are connected, the link that sent the code stays."""
        station, online = session.me, self.sessions.online
        for tournament in self.tournaments:
            entrants = {entry.player for entry in tournament.entries if not entry.forgeable}
            if {station, namesake} <= entrants:
                raise Refusal(Turn.BOTH_ENTERED, tournament.id)
        is_radio_kept = self.sessions.is_link(session) or namesake not in online
        first, second = (station, namesake) if is_radio_kept else (namesake, station)
        absent = [seat.game_id for seat in self.tables.seats_of(second) if second not in online]
        Desk(self.state, second if Desk(self.state, first).is_busy() else first).sit(None)
        if second in online:
            self.presence.replace(online[second], Remark.JOINED_ELSEWHERE)
        if link := online.get(first):
            self.sessions.watch(link, None)  # the game may now be its own
            self.sessions.bind(link, station)
        self.registry.merge(namesake, station)
        if link:
            self.presence.enter(link, station, back_in=absent)

    def _let_in(self, link: Session | None, station: PlayerId) -> None:
        """Log in the link that asked for the callsign, unless things have changed since."""
        holder = self.directory.holder(station.name)
        if not link or self.tables.seated(link.player):
            raise Refusal(Login.ASKER_GONE)
        if self.accounts.credentials_of(holder).password or (
            holder != station and self.registry.tie(holder)
        ):
            raise Refusal(Login.CODE_OVERTAKEN, station.name)
        if holder != station and holder in self.accounts:
            self.registry.displace(holder, station)
        self.accounts.keep(station)
        link.claim = link.password = None
        self.presence.enter(link, station, self.presence.add_key(link, station))

    def _leave_tcp(self, station: PlayerId) -> Reply:
        """AIR OFF: end a station's other ways in (16.19).

        Anybody can transmit under any callsign, so this is refused once a password has stood for a
        day after the joining.
        """
        _, password, _, joined_s, _ = self.accounts.credentials_of(station)
        if password and (joined_s is None or self.now_s > joined_s + UNDO_S):
            raise Refusal(Rule.PASSWORD_STAYS)
        self.accounts.end_keys(station)
        self.accounts.credentials.put(station, Credentials(heard=True))
        self.accounts.readdress(station)
        if (link := self.sessions.online.get(station)) and link.side == TCP:
            self.presence.dismiss(link, "REPLACED", Remark.KEYS_ENDED)
        self.effects.log(Phrase(Logged.AIR_OFF, station.name))
        return m.Ok(hint=Phrase(Remark.AIR_OFF, station.name))
