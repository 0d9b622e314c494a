"""Carries out the sysop's orders, and enforces the bans and revocations that they have written."""

from collections.abc import Iterable
from dataclasses import dataclass

from foxnet.games.common import Ended, Transcript
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.organising import Organising
from foxnet.lobby.handlers.presence import Presence
from foxnet.lobby.handlers.registry import Registry
from foxnet.lobby.model.contact import MAIL
from foxnet.lobby.model.credentials import AIR, TCP, for_mesh
from foxnet.lobby.model.letter import Letter
from foxnet.lobby.model.player import HOUSE, PlayerId
from foxnet.lobby.model.table import Rerating, Result
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol.names import SYSOP


@dataclass
class Admin(Handler):
    registry: Registry
    matchmaker: Matchmaker
    presence: Presence
    organising: Organising
    edits_seen: int | None = None

    def kick(self, name: str) -> None:
        """Close the links of a name, on either side. Its games stay, and it may come back."""
        for session in self.sessions.links_of(name):
            self.presence.dismiss(session, "KICKED", Remark.KICKED)

    def end_game(self, game_id: int, result: Result | None = None) -> None:
        """Call a game off (17.7), or end it as it ended in another database.

        If it was rated there it is rated here, from the ratings here.
        """
        if not (self.journal.writable and (table := self.tables.get(game_id))):
            return
        referee = self.presence.referee
        called_off = Transcript(table.start, table.game.events, Ended(None, "SYSOP"))
        _, events, end = transcript = result.transcript if result else called_off
        ratings: tuple[Rerating, ...] = ()
        if result and result.ratings != ():
            game = type(table.game)(table.terms, table.start.names)
            game.read_back(events, end)
            ratings = tuple(referee.rate(table._replace(game=game), end))
        referee.conclude(table, transcript, ratings)

    def write_to(self, players: Iterable[PlayerId], text: str) -> None:
        """Leave each player a letter from the sysop. No alert is sent, but NEWS brings it."""
        for player in players:
            number, utc_s = self.state.next_id("letter"), self.state.now.utc_s
            letter = Letter(number, HOUSE, SYSOP, text, self.now_s, True, utc_s)
            others = (each for each in self.accounts.letters(player) if each.text != text)
            self.accounts.mail.put(player, (*others, letter))
            self.accounts.readdress(player)  # a restore may have taken a node away
            if (key := self.directory.addressee(player)) and (it := self.contacts.rows.get(key)):
                self.contacts.rows.put(key, it._replace(untold=(MAIL, *it.without(MAIL).untold)))

    def enforce(self) -> None:
        """Apply the bans and revocations that the sysop has written since the last batch."""
        if (edits := self.store.sysop_edits()) != self.edits_seen:
            with self.journal.deferring():
                if self.edits_seen is None:  # starting, perhaps from a format with no labels
                    self.registry.relabel()
                self._read_bans()
                self._enforce_bans()
                if not self._enforce_revocations():
                    return
            self.journal.record((setattr, self, "edits_seen", self.edits_seen))
            self.edits_seen = edits

    def _read_bans(self) -> None:
        self.journal.record((self.state.bans.replace, before := self.state.bans.names))
        self.state.bans.replace(self.store.bans())
        if self.edits_seen is None:  # the daemon is starting
            if self.state.bans.names:
                self.effects.log(Phrase(Logged.BANS, len(self.state.bans.names)))
            return
        for ban in sorted(before ^ self.state.bans.names):
            self.effects.log(Phrase(Logged.UNBANNED if ban in before else Logged.BANNED, ban))

    def _enforce_bans(self) -> None:
        bans = self.state.bans
        for player in (PlayerId(name, home) for name in bans.names for home in (TCP, AIR)):
            for offer in self.offers.by(player):
                self.matchmaker.withdraw(offer)
        for session in self.sessions:
            name = session.player and session.player.name
            if name in bans.names or bans.covers(session.origin.address):
                self.presence.dismiss(session, "BANNED", Remark.BANNED)
        self.organising.enforce_bans(bans.names)

    def _enforce_revocations(self) -> bool:
        """Close the links that came in by what was revoked. Says whether all is done."""
        is_done = True
        for name, is_radio, only_nodes in self.store.revoked():
            station, typed = PlayerId(name, AIR), PlayerId(name, TCP)
            for player in (station, typed):
                self.accounts.readdress(player)
                if only_nodes or not (session := self.sessions.online.get(player)):
                    continue
                if player == station if is_radio else session.side == TCP:
                    self.presence.dismiss(session, "REPLACED", Remark.REVOKED)
            if is_radio and not self.journal.writable:  # it must reach the disk in one piece
                is_done = False
                continue
            if is_radio:
                self._take_radio_from(station)
            self.accounts.codes.put(for_mesh(name), None)
            self.state.revoked.put(name, None)
            self.effects.log(Phrase(Logged.REVOKED, name, is_radio))
        return is_done

    def _take_radio_from(self, station: PlayerId) -> None:
        """Make a callsign unheard. A joined player becomes a name on TCP, out of its reach."""
        credentials = self.accounts.credentials_of(station)
        self.accounts.credentials.put(station, credentials._replace(heard=False, joined_s=None))
        if credentials.typed:
            self.registry.merge(station, PlayerId(station.name, TCP))
