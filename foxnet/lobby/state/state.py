"""The parts of the state, loaded together and committed together."""

from typing import Any

from foxnet.lobby.limits.bans import Bans
from foxnet.lobby.policy import Limits
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.sessions import Sessions
from foxnet.lobby.state.store import Changes, Store
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Logged, Phrase

SPARE_CACHE = 256  # games and accounts that stay in memory, beyond one for each session


class State:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.journal = journal = Journal()
        self.effects = Effects(journal)
        self.sessions = Sessions(journal, limits)
        self.accounts = accounts = Accounts(journal, store)
        self.tables = tables = Tables(journal, store, accounts, self.effects)
        self.offers = offers = Offers(journal, tables.timers)
        self.tournaments = Tournaments(journal, store, tables.timers)
        self.revoked: Rows[str, bool] = Rows(journal)
        self.bans = Bans()
        self._rows: dict[str, Rows[Any, Any]] = {  # by their names in `Changes`
            "accounts": accounts.rows,
            "credentials": accounts.credentials,
            "standings": accounts.standings,
            "mail": accounts.mail,
            "contacts": accounts.contacts.rows,
            "revoked": self.revoked,
            "offers": offers.rows,
            "tables": tables.rows,
            "set_aside": tables.set_aside,
            "results": tables.results,
            "puzzles": accounts.puzzles.days,
            "solvers": accounts.puzzles.solvers,
            "tournaments": self.tournaments.rows,
        }
        journal.commit()
        for offer_id, offer in store.offers():
            if offer and offer.terms.by_correspondence:
                offers.restore(offer)
            else:  # its maker's link has gone
                offers.rows.put(offer_id, None)
            if not offer:
                self.effects.log(Phrase(Logged.OFFER_UNREADABLE, offer_id))
            journal.commit()

    def has_changes(self) -> bool:
        return self.journal.writable and any(map(Rows.unsaved, self._rows.values()))

    def changes(self) -> Changes:
        unsaved = {name: rows.unsaved() for name, rows in self._rows.items()}
        return Changes(self.tables.timers.now_s, self.tables.last_id, **unsaved)

    def commit(self) -> None:
        self.journal.commit()
        self.sessions.came_or_went.clear()
        self.accounts.rows.cached = self.tables.rows.cached = len(self.sessions) + SPARE_CACHE
        for rows in self._rows.values():
            rows.commit()
