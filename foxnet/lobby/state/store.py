"""What the lobby reads from the disk, and the changes that it hands out to be written."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from foxnet.games.common import Started
from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import Code, Credentials
from foxnet.lobby.model.letter import Mailbox
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import Account, PlayerId, Standing
from foxnet.lobby.model.solver import Daily, Solver
from foxnet.lobby.model.table import Result, Table
from foxnet.lobby.model.tournament import Tournament

Counters = tuple[float, int, int]  # the uptime, the last game's id, and the last letter's
Unused = tuple[float, int, str]  # an account's `kept_s`, `used` and name


class StoreError(Exception):
    """The disk failed. Nothing of the changes was written."""


class StoreLocked(StoreError):
    """Another program is writing to the database."""


class Damaged(Exception):
    """Something that is stored can't be read. The text quotes none of it: it may be a secret."""


class Changes(NamedTuple):
    """The rows of one batch, to be written together or not at all. None removes a row."""

    counters: Counters
    accounts: Mapping[PlayerId, Account | None]
    credentials: Mapping[PlayerId, Credentials | None]
    codes: Mapping[str, tuple[Code, ...] | None]
    standings: Mapping[tuple[PlayerId, str], Standing | None]
    mail: Mapping[PlayerId, Mailbox | None]
    contacts: Mapping[ContactId, Contact | None]
    revoked: Mapping[str, bool | None]
    offers: Mapping[int, Offer | None]
    tables: Mapping[int, Table | None]
    set_aside: Mapping[int, bool | None]
    results: Mapping[int, Result | None]
    merged: Mapping[PlayerId, PlayerId | None]
    puzzles: Mapping[int, Daily | None]
    solvers: Mapping[PlayerId, Solver | None]
    tournaments: Mapping[int, Tournament | None]


class Store(Protocol):
    """The lobby's reads. Each is short, waits for no writer, and sees only what is committed."""

    run: int  # counts the starts of the daemon

    def counters(self) -> Counters: ...
    def sysop_edits(self) -> int:
        """Return a number that changes when the sysop changes a ban or a credential."""

    def bans(self) -> list[str]: ...
    def revoked(self) -> list[tuple[str, bool, bool]]:
        """Return each name that has lost a credential to the sysop.

        With it go whether that is the radio, and whether it is only mesh nodes, which have no link.
        """

    def account(self, player: PlayerId) -> Account | None: ...
    def credentials(self, player: PlayerId) -> Credentials | None: ...
    def mailbox(self, player: PlayerId) -> Mailbox | None: ...
    def codes(self, callsign: str) -> tuple[Code, ...] | None: ...
    def contact(self, key: ContactId) -> Contact | None: ...
    def callers(self, since_day: int, count: int) -> list[PlayerId]:
        """Return the players who have called since that day, the latest first."""

    def node_owner(self, key: str) -> PlayerId | None: ...
    def has_key(self, digest: str) -> bool: ...
    def count_accounts(self, home: str) -> int: ...
    def forgettable(self, home: str, after: Unused, now_s: float) -> Iterator[Unused]:
        """Yield the accounts with no password or game that are no longer kept, in order."""

    def standing(self, key: tuple[PlayerId, str]) -> Standing | None: ...
    def ladder(self, game: str, skip: int, count: int) -> list[tuple[PlayerId, Standing]]: ...

    def daily(self, day: int) -> Daily | None: ...
    def solver(self, player: PlayerId) -> Solver | None: ...
    def solved_by(self, day: int, skip: int, count: int) -> list[tuple[PlayerId, Solver]]: ...

    def tournament(self, number: int) -> Tournament | None: ...
    def live_tournaments(self) -> list[Tournament]: ...
    def past_tournaments(self, count: int) -> list[Tournament]:
        """Return tournaments that are over, the newest first."""

    def offers(self) -> Iterable[tuple[int, Offer | None]]:
        """Yield each offer with its id. One that can't be read is None."""

    def in_play(self) -> Iterable[tuple[int, float, bool]]:
        """Yield each game's id, its `wake_s`, and whether its steps have a limit."""

    def table(self, game_id: int) -> Table | None: ...
    def start(self, game_id: int) -> Started | None: ...
    def result(self, game_id: int) -> Result | None: ...
    def played(self, player: PlayerId, skip: int, count: int) -> list[int]:
        """Return the ids of a player's finished games, the newest first."""
