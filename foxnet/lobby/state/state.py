"""The parts of the state, loaded together and committed together."""

from collections.abc import Callable
from random import Random
from typing import Any

from foxnet.lobby.limits.bans import Bans
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.solver import Moment
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.directory import Directory
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.sessions import Sessions
from foxnet.lobby.state.store import Changes, Store
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.timers import Timers
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Logged, Phrase

SPARE_CACHE = 256  # games and accounts that stay in memory, beyond one for each session


class LobbyState:
    def __init__(
        self, policy: Policy, store: Store, dice: Random, utc_s: Callable[[], float]
    ) -> None:
        self.policy, self.store, self.dice, self._utc_s = policy, store, dice, utc_s
        self.journal = journal = Journal()
        uptime_s, last_id, last_letter = store.counters()
        self.uptime = uptime = Timers(journal, uptime_s)  # stands still while nothing is written
        self._counters = UndoDict(journal, {"id": last_id, "letter": last_letter})
        self.effects = Effects(journal)
        self.sessions = sessions = Sessions(journal, policy.limits)
        self.accounts = accounts = Accounts(journal, store, uptime, self.effects)
        self.directory = Directory(accounts, sessions)
        self.tables = tables = Tables(journal, store, uptime, accounts, self.effects)
        self.offers = offers = Offers(journal, uptime)
        self.tournaments = Tournaments(journal, store, uptime)
        self.quotas = Quotas(journal, policy, sessions.timers)
        self.revoked: Rows[str, bool] = Rows(journal)
        self.bans = Bans()
        self._rows: dict[str, Rows[Any, Any]] = {  # by their names in `Changes`
            "accounts": accounts.rows,
            "credentials": accounts.credentials,
            "codes": accounts.codes,
            "standings": accounts.standings,
            "mail": accounts.mail,
            "contacts": accounts.contacts.rows,
            "puzzles": accounts.puzzles,
            "solvers": accounts.solvers,
            "revoked": self.revoked,
            "offers": offers.rows,
            "tables": tables.rows,
            "set_aside": tables.set_aside,
            "results": tables.results,
            "merged": tables.merged,
            "tournaments": self.tournaments.rows,
        }
        journal.commit()
        for offer_id, offer in store.offers():
            if offer and (offer.terms.by_correspondence or offer.has_grace):
                offers.restore(offer)
                offers.set_grace(offer, is_running=not offer.terms.by_correspondence)
            else:  # its maker's link has gone
                offers.rows.put(offer_id, None)
            if not offer:
                self.effects.log(Phrase(Logged.OFFER_UNREADABLE, offer_id))
            journal.commit()

    @property
    def now(self) -> Moment:
        return Moment(self._utc_s(), self.uptime.now_s)

    @property
    def last_id(self) -> int:
        return self._counters["id"]

    @property
    def last_letter(self) -> int:
        return self._counters["letter"]

    def next_id(self, counter: str = "id") -> int:
        """Take a new id. Offers, games and tournaments share a counter; letters have their own."""
        self._counters[counter] += 1
        return self._counters[counter]

    def has_changes(self) -> bool:
        return self.journal.writable and any(map(Rows.unsaved, self._rows.values()))

    def changes(self) -> Changes:
        unsaved = {name: rows.unsaved() for name, rows in self._rows.items()}
        return Changes((self.uptime.now_s, self.last_id, self.last_letter), **unsaved)

    def commit(self) -> None:
        self.journal.commit()
        self.sessions.came_or_went.clear()
        self.accounts.rows.cached = self.tables.rows.cached = len(self.sessions) + SPARE_CACHE
        self.tables.results.cached = 0 if self.tables.merged.unsaved() else 16
        for rows in self._rows.values():
            rows.commit()
