"""Putting a backup in the database's place, without undoing what must stay done.

Players have seen the secrets of the games that ended since the backup, and bans, passwords and
keys were changed for a reason. So these are taken from the replaced database, as far as it can
be read.
"""

import itertools
import operator
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from foxnet.lobby.handlers.admin import Admin
from foxnet.lobby.lobby import Order
from foxnet.lobby.model.credentials import AIR, TCP, Credentials, Node
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Result
from foxnet.lobby.state.store import Damaged, StoreError
from foxnet.store import backup, file, offline, schema
from foxnet.store.file import CannotOpen, beside
from foxnet.store.reader import Reader
from foxnet.store.writer import OF_PLAYER

NOTICE = "Station restored from a backup. Moves may be lost."  # it fits one APRS message
NOTICES_PER_BATCH = 1000

_UNREADABLE = (CannotOpen, Damaged, StoreError, sqlite3.Error, ValueError)
_PROGRESS = "SELECT last_id, sysop_edits, max(uptime_s, carried_s) FROM counters"


class _Ending(NamedTuple):
    at: str  # in UTC, as it is stored
    game_id: int
    result: Result | None  # without one, the game is called off


class Restored(NamedTuple):
    former: Path | None  # where the database that was there has gone
    ended: list[int]  # the games in play in the backup that had ended there
    lost: int  # the number of games that were begun there after the backup
    unread: list[str]  # what could not be taken from there, in words


def restore(source: Path, database: Path) -> Restored:
    """Replace the database by a backup, once a whole copy is ready. Raises `CannotOpen`."""
    if not file.inspect(source):
        raise CannotOpen(f"{source} {'holds no backup' if source.exists() else 'does not exist'}")
    with file.explained(database, "restore"):
        if database.exists() and not database.is_file():
            raise CannotOpen(f"{database} is not an ordinary file; name the database with --db")
        if file.is_in_use(database):
            raise CannotOpen(f"a daemon is using {database}; stop it first")
        with closing(file.lock(database)), backup.copied(source, database) as copy:
            with closing(file.connect(copy, "rw")) as new:
                schema.migrate(new)
                ended, lost, unread = (
                    _carry_over(database, new) if database.exists() else ([], 0, [])
                )
                offline.carry_out(new, _orders(new, ended))
                if any(offline.is_in_play(new, each.game_id) for each in ended):
                    ended, unread = [], [*unread, "games"]
                with new:
                    times = [(each.at, each.game_id) for each in ended if each.result]
                    new.executemany("UPDATE results SET ended = ? WHERE id = ?", times)
            former = _move_aside(database)
            backup.install(copy, database)
    return Restored(former, sorted(each.game_id for each in ended), lost, unread)


def _orders(new: sqlite3.Connection, ended: list[_Ending]) -> Iterator[Order]:
    for _, game_id, result in sorted(ended):  # a rating depends on the games before it
        yield partial(Admin.end_game, game_id=game_id, result=result)
    players = [PlayerId(*row) for row in new.execute("SELECT name, side FROM accounts")]
    for at in range(0, len(players), NOTICES_PER_BATCH):
        yield partial(Admin.write_to, players=players[at : at + NOTICES_PER_BATCH], text=NOTICE)


def _move_aside(database: Path) -> Path | None:
    """Rename the database with its log, which SQLite would otherwise apply to the new file."""
    names = (beside(database, f"{backup.REPLACED}{number}") for number in itertools.count(1))
    former = next(name for name in names if not name.exists())
    for suffix in ("", *backup.COMPANIONS):
        with suppress(FileNotFoundError):
            beside(database, suffix).replace(beside(former, suffix))
    return former if former.exists() else None


def _carry_over(database: Path, new: sqlite3.Connection) -> tuple[list[_Ending], int, list[str]]:
    """Copy into `new` what must stay done. Returns the ended games, the lost, and the unread.

    Each part is tried by itself, since damage to one table leaves the others whole.
    """
    unread: list[str] = []
    with ExitStack() as stack:
        try:
            if not (version := file.inspect(database, thorough=False)):
                raise CannotOpen("it is empty")
            old = stack.enter_context(closing(file.connect_untouched(database)))
        except _UNREADABLE:
            return [], 0, ["games", "bans", "passwords"]
        if version < len(schema.STEPS):
            with suppress(*_UNREADABLE):  # some parts are alike in every format
                old = stack.enter_context(file.upgraded_copy(database))
        successor = _Successor(old, new)
        for words, carry in (
            ("game numbers", successor.take_numbers),
            ("games", successor.find_ended),
            ("bans", successor.take_bans),
            ("passwords", successor.take_credentials),
        ):
            try:
                with new:
                    carry()
            except _UNREADABLE:
                unread.append(words)
        with suppress(*_UNREADABLE), new:
            successor.take_counters()
        with suppress(*_UNREADABLE):
            successor.count_lost()
    return successor.ended, successor.lost, unread


def _has_changed_hands(player: PlayerId, old: Reader, new: Reader) -> bool:
    """Whether a name on TCP is in both databases, and has been given out afresh in between."""
    if not (player.home == TCP and (later := old.account(player)) and (it := new.account(player))):
        return False
    nodes = (new.credentials(player) or Credentials()).nodes
    is_back = any(old.node_owner(each.key) == player for each in nodes)  # from another name
    is_fresh = later.former_game > it.former_game or later.former_letter > it.former_letter
    return is_fresh and not is_back


class _Successor:
    """Carries each kind of thing from the replaced database, `old`, into the backup, `new`."""

    def __init__(self, old: sqlite3.Connection, new: sqlite3.Connection) -> None:
        self._old, self._new = old, new
        self.ended: list[_Ending] = []
        self.lost = 0
        # A daemon that has lost its database makes a new one, in which strangers take the names.
        # A database from before format 3 has no identity, but a key is never made twice.
        self._is_same_club = False
        for sql in ("SELECT identity FROM counters", "SELECT digest FROM keys"):
            with suppress(*_UNREADABLE):
                self._is_same_club |= not set(new.execute(sql)).isdisjoint(old.execute(sql))
        # The backup may be the later of the two, as on a spare machine, and then knows best.
        self._is_later = self._is_earlier = False  # said of `old`, if it is the same club's
        with suppress(*_UNREADABLE):
            [reached], [backed_up] = (db.execute(_PROGRESS).fetchall() for db in (old, new))
            self._is_later = self._is_same_club and all(map(operator.ge, reached, backed_up))
            self._is_earlier = self._is_same_club and not self._is_later

    def take_numbers(self) -> None:
        """Keep ids from being used twice, and drop the offers that have become games since."""
        used = self._old.execute("SELECT last_id FROM counters")
        self._new.executemany("UPDATE counters SET last_id = max(last_id, ?)", used)
        if self._is_same_club:
            taken = "SELECT id FROM tables WHERE id = ?1 UNION SELECT id FROM results WHERE id = ?1"
            for offer in self._new.execute("SELECT id FROM offers").fetchall():
                rows = self._old.execute(taken, offer)
                self._new.executemany("DELETE FROM offers WHERE id = ?", rows)

    def find_ended(self) -> None:
        """Find the games that are in play in the backup, and have ended since."""
        head = "SELECT id, kind, first, second FROM {} WHERE id = ?"
        for game in self._new.execute("SELECT id FROM tables WHERE NOT set_aside").fetchall():
            ended = self._old.execute(head.format("results"), game).fetchone()
            if ended != self._new.execute(head.format("tables"), game).fetchone():
                continue
            ending = _Ending("", game[0], None)
            with suppress(Exception):
                if self._is_same_club:
                    old = Reader(self._old)
                    ending = _Ending(old.ended(game[0]), game[0], old.result(game[0]))
            self.ended.append(ending)

    def count_lost(self) -> None:
        if self._is_same_club:
            games = "SELECT id FROM tables UNION ALL SELECT id FROM results"
            self.lost = len(set(self._old.execute(games)).difference(self._new.execute(games)))

    def take_bans(self) -> None:
        bans = self._old.execute("SELECT ban FROM bans").fetchall()
        if self._is_later:  # so a ban that was lifted stays lifted
            self._new.execute("DELETE FROM bans")
        elif self._is_earlier:
            return
        self._new.executemany("INSERT OR IGNORE INTO bans VALUES (?)", bans)

    def take_credentials(self) -> None:
        """Give each player the ways in that they had last, and keep the names made since."""
        old, new = Reader(self._old), Reader(self._new)
        names = self._old.execute("SELECT DISTINCT name FROM accounts").fetchall()
        if names and not self._is_same_club:
            raise CannotOpen("its names may be strangers'")
        renamed = list(self._renamed_nodes(old, new)) if self._is_later else []
        added = set()
        for (name,) in names if self._is_later else ():
            players = PlayerId(name, TCP), PlayerId(name, AIR)
            latest = {it: each for it in players if (each := old.credentials(it))}
            earlier = {it: each for it in players if (each := new.credentials(it))}
            if not earlier:
                for player, credentials in latest.items():
                    self._add_account(player, credentials)
                    added.add(player)
            for player, credentials in earlier.items():
                self._update_account(player, credentials, latest, has_namesake=len(earlier) > 1)
                if _has_changed_hands(player, old, new) and player not in dict(renamed):
                    self._hand_over(player)
        for player, key in renamed:  # its ratings are under its former name again, so it is too
            later = old.node_owner(key)
            self._set_credentials(player, Credentials(nodes=(Node(key),) if later else ()))
            if later in added and new.credentials(later) == Credentials():
                self._new.execute(f"DELETE FROM accounts WHERE {OF_PLAYER}", later)
        self._new.execute("DELETE FROM codes")  # any of them may have been used
        if self._is_later:
            last_letter = self._old.execute("SELECT last_letter FROM counters")
            self._new.executemany(
                "UPDATE counters SET last_letter = max(last_letter, ?)", last_letter
            )
            revoked = self._old.execute("SELECT name, radio FROM revoked WHERE radio")
            self._new.executemany("REPLACE INTO revoked VALUES (?, ?, 0)", revoked)

    def take_counters(self) -> None:
        """Record how recent the bans and keys are, for any further restore."""
        if self._is_later:
            self._new.executemany(
                "UPDATE counters SET sysop_edits = ?, carried_s = ?, identity = ?",
                self._old.execute(
                    "SELECT sysop_edits, max(uptime_s, carried_s), identity FROM counters"
                ),
            )

    def _renamed_nodes(self, old: Reader, new: Reader) -> Iterator[tuple[PlayerId, str]]:
        """Yield each player of the backup whose own node has given the name up, and that node."""
        sql = "SELECT key, name FROM nodes WHERE side = ? AND NOT joined"
        for key, name in self._new.execute(sql, [TCP]).fetchall():
            player, later = PlayerId(name, TCP), old.node_owner(key)
            is_given_up = not old.account(player) or _has_changed_hands(player, old, new)
            if is_given_up and not (later and later.name == name):
                yield player, key

    def _hand_over(self, player: PlayerId) -> None:
        """Keep a former holder's letters, and the answers to them, from a name's later holder."""
        sql = f"SELECT former_game, former_letter, name, side FROM accounts WHERE {OF_PLAYER}"
        self._new.executemany(
            f"UPDATE accounts SET former_game = ?, former_letter = ? WHERE {OF_PLAYER}",
            self._old.execute(sql, player),
        )
        self._new.execute(f"DELETE FROM mail WHERE {OF_PLAYER}", player)

    def _add_account(self, player: PlayerId, credentials: Credentials) -> None:
        row = self._old.execute(f"SELECT * FROM accounts WHERE {OF_PLAYER}", player).fetchone()
        self._new.execute(f"INSERT INTO accounts VALUES ({', '.join('?' * len(row))})", row)
        no_games = "games = '[]', unseen = '[]', moved_on = '[]', sitting = NULL, last_game = NULL"
        self._new.execute(f"UPDATE accounts SET {no_games} WHERE {OF_PLAYER}", player)
        self._set_credentials(player, credentials)

    def _update_account(
        self,
        player: PlayerId,
        earlier: Credentials,
        latest: dict[PlayerId, Credentials],
        has_namesake: bool,
    ) -> None:
        """Give a player their latest credentials.

        Those are under the other home if the player has since been joined with a callsign, or
        parted from it.
        """
        other = latest.get(PlayerId(player.name, AIR if player.home == TCP else TCP))
        if has_namesake and not earlier.typed:
            return  # any keys that the station has by now are those of the namesake
        own = latest.get(player)
        has_stayed = own and (own.typed or has_namesake)
        if other and other.typed and earlier.typed and not has_stayed:
            self._set_credentials(player, other)
            if player.home == AIR:
                self._new.execute("REPLACE INTO revoked VALUES (?, 1, 0)", [player.name])
        elif own:
            self._set_credentials(player, own)

    def _set_credentials(self, player: PlayerId, credentials: Credentials) -> None:
        sql = f"UPDATE accounts SET password = ? WHERE {OF_PLAYER}"
        self._new.execute(sql, (credentials.password, *player))
        self._new.execute(f"DELETE FROM keys WHERE {OF_PLAYER}", player)
        keys = [(*player, *key) for key in enumerate(credentials.keys)]
        self._new.executemany("INSERT INTO keys VALUES (?, ?, ?, ?)", keys)
        self._new.execute(f"DELETE FROM nodes WHERE {OF_PLAYER}", player)
        nodes = [(key, *player, joined) for key, joined in credentials.nodes]
        self._new.executemany("REPLACE INTO nodes VALUES (?, ?, ?, ?)", nodes)
