"""The names that are known here, with their credentials and standings."""

from collections.abc import Callable

from foxnet.games.catalog import GAMES
from foxnet.lobby.model.letter import Mailbox
from foxnet.lobby.model.player import AIR, TCP, Account, Credentials, PlayerId, Standing
from foxnet.lobby.state.contacts import Contacts
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.puzzles import Puzzles
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store

LONG_SEARCH = 64  # names in use that are passed over, after which the next search starts later

_FIRST = (-1, "")


class Accounts:
    def __init__(self, journal: Journal, store: Store) -> None:
        self._store = store
        self.rows: Rows[PlayerId, Account] = Rows(journal, store.account)
        # These stay uncached, since the sysop's commands change them too.
        self.credentials: Rows[PlayerId, Credentials] = Rows(journal, store.credentials)
        self.standings: Rows[tuple[PlayerId, str], Standing] = Rows(journal, store.standing)
        self.mail: Rows[PlayerId, Mailbox] = Rows(journal, store.mailbox)
        self.contacts = Contacts(journal, store)
        self.puzzles = Puzzles(journal, store)
        self.counts = UndoDict(journal, {side: store.count_accounts(side) for side in (TCP, AIR)})
        self._search_from = dict.fromkeys((TCP, AIR), _FIRST)

    def __contains__(self, player: PlayerId) -> bool:
        return self.rows.get(player) is not None

    def __getitem__(self, player: PlayerId) -> Account:
        return self.rows.get(player) or Account()

    def __setitem__(self, player: PlayerId, account: Account) -> None:
        if player not in self:
            self.counts[player.side] += 1
        self.rows.put(player, account)

    def credentials_of(self, player: PlayerId) -> Credentials:
        return self.credentials.get(player) or Credentials()

    def is_key(self, digest: str) -> bool:
        return self._store.has_key(digest)

    def ladder(self, game: str, skip: int, count: int) -> list[tuple[PlayerId, Standing]]:
        """As of the last commit."""
        return self._store.ladder(game, skip, count)

    def ladder_is_stale(self) -> bool:
        """Whether this batch has changed who is on it, or where."""
        passwords = (each and each.password for each in self.credentials.changed())
        return bool(self.standings.changed()) or any(passwords)

    def forget(self, player: PlayerId) -> None:
        if player in self:
            self.counts[player.side] -= 1
            self.rows.put(player, None)
            self.credentials.put(player, None)
            self.mail.put(player, None)
            self.puzzles.solvers.put(player, None)
            self.contacts.rows.put(player, None)
            for game in GAMES:
                self.standings.put((player, game), None)

    def longest_unused(self, side: str, in_use: Callable[[PlayerId], bool]) -> PlayerId | None:
        """Of those with no password and no game."""
        for after in dict.fromkeys((self._search_from[side], _FIRST)):
            self._search_from[side] = after
            for passed, (used, name) in enumerate(self._store.forgettable(side, after)):
                player = PlayerId(name, side)
                unsaved = self.rows.is_unsaved(player) or self.credentials.is_unsaved(player)
                if not (unsaved or in_use(player)):
                    return player
                if passed >= LONG_SEARCH:
                    self._search_from[side] = used, name
        return None
