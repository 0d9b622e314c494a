"""TELL and MAIL: letters from one player to another (21.1 to 21.3, 21.8)."""

from collections.abc import Container

from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.jobs import Reply
from foxnet.lobby.model.contact import MAIL
from foxnet.lobby.model.credentials import TCP
from foxnet.lobby.model.letter import KEPT_S, READ_KEPT, Letter
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.journal import UndoDict
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.names import FROM_INTERNET, is_callsign, name_in
from foxnet.refusal import Limit, Refusal, Syntax, Unknown

LETTERS_PER_SENDER = 3  # in one mailbox, so that nobody fills it alone
ROOM_IF_PRESENT = 10  # times the usual limits, for a link that gets letters and does not ack them


def sent_to(name: str, sender: Session, names_recipient: bool = False) -> m.Ok:
    """Return the OK for text that was passed on. A short message always says to whom it went."""
    is_named = names_recipient or sender.origin.contact
    return m.Ok(hint=Phrase(Remark.SENT_TO, name) if is_named else None)


class Mail(Handler):
    def __post_init__(self) -> None:
        super().__post_init__()
        # For each game, whose letters wait until their senders stop watching it.
        self._withheld: UndoDict[int, frozenset[PlayerId]] = UndoDict(self.journal)

    def tell(self, session: Session, name: str, text: str, names_recipient: bool = False) -> Reply:
        if not (recipient := self.directory.find(name)):
            raise Refusal(Unknown.NAME, name)
        self.quotas.charge(session, Limit.CHAT_RATE)
        return self.post(session, recipient, text, names_recipient)

    def reply(self, session: Session, text: str) -> Reply:
        """REPLY. The OK names the recipient, since another's letter may just have come."""
        if not (letters := self.readable(session)):
            raise Refusal(Unknown.WRITER)
        writer, (word, _, rest) = letters[0].name, text.partition(" ")
        named = word.upper().rstrip(",:").partition("-")[0]
        # A callsign is an address. Another name may be a word too, as in "Will do".
        if rest.strip() and is_callsign(name_in(named)):
            if named in (writer, name_in(writer)):
                text = rest.strip()
            elif any(named == each.name for each in letters):
                raise Refusal(Syntax.REPLY_TO_WHOM, writer, named)
        if self._has_changed_hands(writer, letters[0].id, session.me):
            raise Refusal(Unknown.FORMER_HOLDER, writer)
        return self.tell(session, writer, text, names_recipient=True)

    def _has_changed_hands(self, label: str, letter_id: int, reader: PlayerId) -> bool:
        """Whether a letter's label now means somebody who has come by the name since (4.8)."""
        [sender] = (each.sender for each in self.accounts.letters(reader) if each.id == letter_id)
        if not (holder := self.directory.find(label)) or (holder == sender and sender.home != TCP):
            return False
        return letter_id <= self.accounts[holder].former_letter

    def post(
        self, session: Session, recipient: PlayerId, text: str, names_recipient: bool = False
    ) -> Reply:
        """Store a letter, and pass it on now if the recipient can and may have it."""
        name, by_radio = self.directory.label(recipient), session.origin.by_radio
        signed = self.directory.label(session.me, session.origin.contact)
        number, utc_s = self.state.next_id("letter"), self.state.now.utc_s
        letter = Letter(number, session.me, signed, text, self.now_s, by_radio, utc_s)
        listener = self.sessions.online.get(recipient)
        may_go = self.quotas.spend_chat(listener, session) if listener else self._may_air(letter)
        is_private = recipient.home == TCP or self.accounts.credentials_of(recipient).typed
        if not (may_go or is_private):
            self.sessions.send(session, m.Unsent(name))
            return m.Ok()
        is_withheld = self._withhold(letter, recipient)
        goes_now = bool(listener and may_go and not is_withheld)
        self._check_room(letter, recipient, listener.told if listener else (), goes_now)
        self.accounts.mail.put(recipient, (*self.accounts.letters(recipient), letter))
        self.accounts.keep(recipient, KEPT_S)
        if listener and goes_now:
            self._send(listener, letter)
        elif listener:
            remark = Remark.KEPT_WHILE_WATCHING if is_withheld else Remark.KEPT_OFF_AIR
            return m.Ok(hint=Phrase(remark, name))
        elif not self.contacts.note(self.directory.addressee(recipient, not may_go), MAIL):
            return m.Ok(hint=Phrase(Remark.KEPT_FOR, name))
        return sent_to(name, session, names_recipient)

    def deliver(self, recipient: PlayerId) -> None:
        """Send the player's link each letter that it has not had, and may have."""
        if session := self.sessions.online.get(recipient):
            for letter in self.undelivered(session):
                self._send(session, letter)

    def undelivered(self, session: Session) -> list[Letter]:
        unsent = (it for it in self.accounts.unread(session.me) if it.id not in session.told)
        allowed = (each for each in unsent if session.private or self._may_air(each))
        return [each for each in allowed if not self._withhold(each, session.me)]

    def readable(self, session: Session) -> list[m.Letter]:
        """Return the letters that MAIL may show to this session, the newest first."""
        me, now = session.me, self.state.now
        return [
            m.Letter(each.id, self.sender_label(each), each.age_s(now), each.text)
            for each in reversed(self.accounts.letters(me))
            if (session.private or self._may_air(each))
            and (each.is_read or not self._withhold(each, me))
        ]

    def next_for(self, recipient: PlayerId, off_air: bool) -> Letter | None:
        allowed = (it for it in self.accounts.unread(recipient) if off_air or self._may_air(it))
        return next((each for each in allowed if not self._withhold(each, recipient)), None)

    def mark_read(self, recipient: PlayerId, ids: tuple[int, ...]) -> None:
        if not ids:
            return
        letters = [
            each._replace(is_read=True) if each.id in ids else each
            for each in self.accounts.letters(recipient)
        ]
        dropped = [each for each in letters if each.is_read][:-READ_KEPT]
        kept = tuple(each for each in letters if each not in dropped)
        with self.journal.deferring():
            self.accounts.mail.put(recipient, kept or None)
        if session := self.sessions.online.get(recipient):
            session.told = tuple(each for each in session.told if each not in ids)
        if all(each.is_read for each in letters):
            self.contacts.withdraw(recipient, MAIL)

    def release(self) -> None:
        """Deliver the letters that waited for a game to end, or for its watcher to leave."""
        while self.sessions.audience_changed:
            for recipient in sorted(self._withheld.pop(self.sessions.audience_changed.pop(), ())):
                self.deliver(recipient)
                if recipient not in self.sessions.online:
                    with self.journal.deferring():
                        self.contacts.note(self.directory.addressee(recipient), MAIL)

    def _send(self, session: Session, letter: Letter) -> None:
        session.told += (letter.id,)
        self.sessions.send(session, m.Told(self.sender_label(letter), letter.text))

    def sender_label(self, letter: Letter) -> str:
        """Return the sender's label as it is now: a station may have taken the bare name since."""
        is_known = letter.sender in self.accounts and not letter.signed.endswith(FROM_INTERNET)
        return self.directory.label(letter.sender) if is_known else letter.signed

    def _may_air(self, letter: Letter) -> bool:
        return letter.from_air or self.policy.chat_to_air

    def _check_room(
        self, letter: Letter, recipient: PlayerId, told: Container[int], goes_now: bool
    ) -> None:
        """Refuse a letter if its mailbox is full.

        Letters that were sent and only lack an ack leave room for one that must wait.
        """
        senders = [
            each.sender
            for each in self.accounts.unread(recipient)
            if each.from_air == letter.from_air and (goes_now or each.id not in told)
        ]
        times = ROOM_IF_PRESENT if goes_now else 1
        if (
            len(senders) >= times * self.limits.letters
            or senders.count(letter.sender) >= times * LETTERS_PER_SENDER
        ):
            raise Refusal(Limit.LETTERS, self.directory.label(recipient))

    def _withhold(self, letter: Letter, recipient: PlayerId) -> bool:
        """Hold a letter back if its sender watches a game of the recipient's (14.4, 21.2)."""
        sender = self.sessions.online.get(letter.sender)
        game_id = sender and sender.watching
        if not (game_id and game_id in self.accounts[recipient].games):
            return False
        self._withheld[game_id] = self._withheld.get(game_id, frozenset()) | {recipient}
        return True
