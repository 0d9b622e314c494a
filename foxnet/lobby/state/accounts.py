"""The players who are known here, with all that each of them owns but games."""

from collections.abc import Callable

from foxnet.games.catalog import GAMES
from foxnet.lobby.model.contact import ContactId
from foxnet.lobby.model.credentials import AIR, TCP, Code, Credentials, Proof, for_mesh
from foxnet.lobby.model.letter import Mailbox
from foxnet.lobby.model.player import Account, PlayerId, Standing
from foxnet.lobby.model.solver import Daily, Moment, Solver
from foxnet.lobby.state.contacts import Contacts
from foxnet.lobby.state.effects import Effects
from foxnet.lobby.state.journal import Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.store import Store
from foxnet.lobby.state.timers import Timers
from foxnet.units import DAY_S

YEAR_S = 366 * DAY_S
LONG_SEARCH = 64  # a search that passes over more names than this is resumed, not repeated

_FIRST = (-1.0, -1, "")


class Accounts:
    def __init__(self, journal: Journal, store: Store, uptime: Timers, effects: Effects) -> None:
        self._store, self._uptime = store, uptime
        self.rows: Rows[PlayerId, Account] = Rows(journal, store.account)
        # These stay uncached, since the sysop's commands change them too.
        self.credentials: Rows[PlayerId, Credentials] = Rows(journal, store.credentials)
        self.codes: Rows[str, tuple[Code, ...]] = Rows(journal, store.codes)  # by callsign
        self.standings: Rows[tuple[PlayerId, str], Standing] = Rows(journal, store.standing)
        self.mail: Rows[PlayerId, Mailbox] = Rows(journal, store.mailbox)
        self.solvers: Rows[PlayerId, Solver] = Rows(journal, store.solver)
        self.puzzles: Rows[int, Daily] = Rows(journal, store.daily, cached=2)  # by day
        self.contacts = Contacts(journal, store, effects)
        self.counts = UndoDict(journal, {home: store.count_accounts(home) for home in (TCP, AIR)})
        self._search_from = dict.fromkeys((TCP, AIR), _FIRST)

    def __contains__(self, player: PlayerId) -> bool:
        return self.rows.get(player) is not None

    def __getitem__(self, player: PlayerId) -> Account:
        return self.rows.get(player) or Account()

    def __setitem__(self, player: PlayerId, account: Account) -> None:
        if (before := self.rows.get(player)) is None:
            self.counts[player.home] += 1
        if account != before:
            self.rows.put(player, account)

    def credentials_of(self, player: PlayerId) -> Credentials:
        return self.credentials.get(player) or Credentials()

    def owner_of(self, node: str) -> PlayerId | None:
        """Return the player to whom a mesh node leads."""
        players = filter(None, (*self.credentials.unsaved(), self._store.node_owner(node)))
        return next((each for each in players if self.credentials_of(each).has_node(node)), None)

    def end_keys(self, player: PlayerId) -> None:
        """End a player's keys, and the nodes that they have let in or are about to (16.22)."""
        own = tuple(each for each in self.credentials_of(player).nodes if not each.joined)
        self.credentials.put(player, self.credentials_of(player)._replace(keys=(), nodes=own))
        self.codes.put(for_mesh(player.name), None)
        self.readdress(player)

    def readdress(self, player: PlayerId) -> None:
        """Turn a player's news from a node that has been taken away, to the newest that is left."""
        contact = self.contacts.rows.get(key := ContactId(player, Proof.MESH))
        if not contact or (mine := self.credentials_of(player)).has_node(contact.address):
            return
        contact = self.contacts.recall(key, contact)
        if mine.nodes:
            contact = contact._replace(address=mine.nodes[-1].key, repeats=0, notices=0)
            self.contacts.fresh[key] = next(iter(contact.untold), None)
        self.contacts.rows.put(key, contact)

    def codes_for(self, callsign: str) -> list[Code]:
        return [it for it in self.codes.get(callsign) or () if it.until_s > self._uptime.now_s]

    def letters(self, player: PlayerId) -> Mailbox:
        return tuple(it for it in self.mail.get(player) or () if it.until_s > self._uptime.now_s)

    def unread(self, player: PlayerId) -> Mailbox:
        """Return the letters that are not known to have arrived."""
        return tuple(each for each in self.letters(player) if not each.is_read)

    def solver(self, player: PlayerId) -> Solver:
        return self.solvers.get(player) or Solver()

    def has_played(self, player: PlayerId, game_id: int) -> bool:
        """Whether a finished game under a player's name is its present holder's (4.8)."""
        account = self.rows.get(player)
        return bool(account and (game_id > account.former_game or game_id == account.last_game))

    def side_of(self, player: PlayerId) -> str:
        return self[player].side or player.home

    def keep(self, player: PlayerId, for_s: float = YEAR_S) -> None:
        """Keep a player from being dropped when names run out. An extra day spares daily writes."""
        if (account := self[player]).kept_s < (until_s := self._uptime.now_s + for_s):
            self[player] = account._replace(kept_s=until_s + DAY_S)

    def note_use(self, player: PlayerId, side: str, day: int) -> None:
        if self[player].kept_s:
            self.keep(player)
        away_side = None if side == player.home else side
        self[player] = self[player]._replace(side=away_side, called_day=day)

    def merge(self, source: PlayerId, target: PlayerId, now: Moment) -> None:
        """Add all that `source` has here to `target`, and forget `source`."""
        self[target] = self[target].merged(self[source])
        self.keep(target)
        given, kept = self.credentials_of(source), self.credentials_of(target)
        password = given.password or kept.password
        keys, nodes = kept.keys + given.keys, kept.nodes + given.nodes
        self.credentials.put(target, kept._replace(keys=keys, password=password, nodes=nodes))
        if contact := self.contacts.rows.get(moved := ContactId(source, Proof.MESH)):
            self.contacts.rows.put(moved, None)  # so that its alert is not recalled
            self.contacts.rows.put(ContactId(target, Proof.MESH), contact)
        self.mail.put(target, tuple(sorted(self.letters(target) + self.letters(source))) or None)
        self.solvers.put(target, self.solver(source).merged(self.solver(target), now))
        for game in GAMES:
            if standing := self.standings.get((source, game)):
                own = self.standings.get((target, game)) or Standing()
                self.standings.put((target, game), own.merged(standing))
        self.forget(source)

    def forget(self, player: PlayerId) -> None:
        if player in self:
            self.counts[player.home] -= 1
            for rows in (self.rows, self.credentials, self.mail, self.solvers):
                rows.put(player, None)
            self.contacts.forget(player)
            for game in GAMES:
                self.standings.put((player, game), None)

    def longest_unused(self, home: str, in_use: Callable[[PlayerId], bool]) -> PlayerId | None:
        """Return the player to drop first, of those with no password or game who are not kept."""
        for after in dict.fromkeys((self._search_from[home], _FIRST)):
            self._search_from[home] = after
            for passed, row in enumerate(self._store.forgettable(home, after, self._uptime.now_s)):
                player = PlayerId(row[-1], home)
                unsaved = self.rows.is_unsaved(player) or self.credentials.is_unsaved(player)
                if not (unsaved or in_use(player)):
                    return player
                if passed >= LONG_SEARCH:
                    self._search_from[home] = row
        return None
