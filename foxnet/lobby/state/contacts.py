"""The senders of short messages, and which of them have news in this batch."""

from foxnet.lobby.datagram import Alert, Receipt
from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import AIR, Proof
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store

MOST_UNTOLD = 64


class Contacts:
    def __init__(self, journal: Journal, store: Store, effects: Effects) -> None:
        self._journal, self._effects = journal, effects
        self.rows: Rows[ContactId, Contact] = Rows(journal, store.contact, cached=64)
        self.fresh: UndoDict[ContactId, int | None] = UndoDict(journal)  # the newest subject

    def of(self, player: PlayerId) -> dict[ContactId, Contact]:
        proofs = (Proof.RADIO, Proof.INTERNET) if player.home == AIR else ()
        keys = (ContactId(player, proof) for proof in (*proofs, Proof.MESH))
        return {key: contact for key in keys if (contact := self.rows.get(key))}

    def note(self, key: ContactId | None, subject: int) -> bool:
        """Record that there is news of a subject. Says whether the contact takes alerts."""
        if key and (contact := self.rows.get(key)):
            untold = (subject, *contact.without(subject).untold)[:MOST_UNTOLD]
            self.rows.put(key, contact._replace(untold=untold))
            self.fresh[key] = subject
            return not contact.stopped
        return False

    def withdraw(self, player: PlayerId, subject: int) -> None:
        """Drop the news of a subject: it is out of date, or has come by another way."""
        for key, contact in self.of(player).items():
            if subject in contact.untold:
                with self._journal.deferring():
                    self.rows.put(key, contact.without(subject))
                self.fresh.setdefault(key, None)

    def recall(self, key: ContactId, contact: Contact) -> Contact:
        """Stop trying the alert that is on its way, if one is."""
        if contact.alerted is not None:
            receipt = Receipt(contact.serial)
            self._effects.transmit(Alert(contact.address, key.proof, contact.via, [], receipt))
        return contact._replace(alerted=None)

    def forget(self, player: PlayerId) -> None:
        for key, contact in self.of(player).items():
            self.recall(key, contact)
            self.rows.put(key, None)
