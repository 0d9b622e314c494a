"""The stations that have written by APRS, and which of them have news in this batch."""

from functools import partial

from foxnet.lobby.model.contact import Contact
from foxnet.lobby.model.player import AIR, PlayerId
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store

MOST_UNTOLD = 64


class Contacts:
    def __init__(self, journal: Journal, store: Store) -> None:
        self._journal = journal
        self.rows: Rows[PlayerId, Contact] = Rows(journal, partial(_load, store))
        self.fresh: UndoDict[PlayerId, int | None] = UndoDict(journal)  # the newest subject

    def note(self, player: PlayerId, subject: int) -> bool:
        """There is news of it. Says whether the player takes alerts."""
        if contact := self.rows.get(player):
            untold = (subject, *contact.without(subject).untold)[:MOST_UNTOLD]
            self.rows.put(player, contact._replace(untold=untold))
            self.fresh[player] = subject
        return bool(contact and not contact.stopped)

    def withdraw(self, player: PlayerId, subject: int) -> None:
        """Its news is out of date, or has come by another way."""
        if (contact := self.rows.get(player)) and subject in contact.untold:
            with self._journal.deferring():
                self.rows.put(player, contact.without(subject))
            self.fresh.setdefault(player, None)


def _load(store: Store, player: PlayerId) -> Contact | None:
    return store.contact(player) if player.side == AIR else None
