"""SAY and CQ (14.3, 14.4, 16.10, 21.4)."""

from dataclasses import dataclass

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.mail import Mail, sent_to
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Postponed, Reply
from foxnet.lobby.model.player import HOUSE
from foxnet.lobby.model.table import Seat
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import About, Cq, Ok, Said, Unsent
from foxnet.refusal import Limit, Refusal, Turn, Unknown

# A line to so many listeners is taken only in every other batch, so a move waits for one at most.
CROWD = 100


@dataclass
class Chat(Handler):
    referee: Referee
    mail: Mail
    batches_since_crowd: int = 2

    def say(self, session: Session, seat: Seat | None, text: str) -> Reply:
        if not (game_id := seat.game_id if seat else session.watching):
            return self._say_after_game(session, text)
        self._take_turn(self.sessions.count_watchers(game_id))
        self.quotas.charge(session, Limit.CHAT_RATE)
        result = None if game_id in self.tables else self.tables.result(game_id)
        players = result.players if result else ()
        is_player = seat or session.me in players  # a game knows its players by bare names
        said = Said(session.me.name if is_player else self.directory.label(session.me), text)
        reply: Reply = Ok()
        if seat:
            opposite = self.tables.table_of(seat).opposite(seat)
            if listener := self.sessions.online.get(opponent := opposite.player):
                if self._may_hear(listener, session):
                    self.referee.send(listener, self.tables.table_of(seat).start, said)
                    reply = sent_to(opponent.name, session)
            elif opponent != HOUSE:
                reply = self.mail.post(session, opponent, text)
        elif game_id in self.tables:
            reply = Ok(hint=Phrase(Remark.UNHEARD))
        about = About(game_id, said)
        for opponent in players if session.me in players else ():  # a word after the game
            is_known = self.accounts.has_played(opponent, game_id)
            if is_known and opponent != session.me and opponent not in self.sessions.online:
                reply = self.mail.post(session, opponent, text)
        for listener in self.sessions.watchers(game_id):
            if listener is not session and self._may_hear(listener, session):
                self.sessions.send(listener, said if listener.player in players else about)
        return reply

    def _say_after_game(self, session: Session, text: str) -> Reply:
        """Send a contact's SAY to their last opponent as a letter, since they watch no game."""
        me, proof = session.me, session.origin.contact
        is_own = proof and not self.directory.is_outranked(me, proof)
        last = self.tables.result(self.accounts[me].last_game) if is_own else None
        if not last or HOUSE in last.players:
            raise Refusal(Turn.NO_TABLE)
        [opponent] = (each for each in last.players if each.name != me.name)
        if not self.accounts.has_played(opponent, last.transcript.start.id):
            raise Refusal(Unknown.FORMER_HOLDER, opponent.name)
        return self.mail.tell(session, self.directory.label(opponent), text)

    def cq(self, session: Session, text: str) -> Reply:
        self._take_turn(len(self.sessions.online))
        if not self.quotas.spend_cq(session, len(self.sessions.online)):
            raise Refusal(Limit.CQ)
        call, heard = Cq(self.directory.label(session.me), text), False
        for player, listener in self.sessions.online.items():
            game_id = self.accounts[player].sitting
            start = self.tables.start_of(game_id) if game_id and game_id in self.tables else None
            is_busy = start and start.terms.quick
            if listener is not session and not is_busy and self._may_hear(listener, session):
                self.sessions.send(listener, call)
                heard = True
        return Ok(hint=None if heard else Phrase(Remark.NOBODY_HEARD))

    def _take_turn(self, listeners: int) -> None:
        """Postpone a line to a crowd if this batch or the last has had one."""
        if listeners >= CROWD:
            if self.batches_since_crowd < 2:
                raise Postponed
            self.batches_since_crowd = 0

    def _may_hear(self, listener: Session, speaker: Session) -> bool:
        """Say whether a listener may get a speaker's text. If not, the speaker gets UNSENT."""
        if not (allowed := self.quotas.spend_chat(listener, speaker)):
            self.sessions.send(speaker, Unsent(listener.me.name))
        return allowed
