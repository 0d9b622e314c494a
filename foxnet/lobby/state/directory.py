"""Whom a name means, where a station, a namesake and a sender on the internet may share it."""

from dataclasses import dataclass

from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import AIR, TCP, TRUST, Proof, is_forgeable
from foxnet.lobby.model.player import HOUSE, PlayerId
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.sessions import Sessions
from foxnet.protocol.names import FROM_INTERNET, NAMESAKE, is_callsign


@dataclass
class Directory:
    accounts: Accounts
    sessions: Sessions

    def find(self, label: str) -> PlayerId | None:
        """Return the player whom a name means in a challenge or a letter (16.5)."""
        if (name := label.removesuffix(NAMESAKE)) == HOUSE.name:
            return HOUSE
        station, holder = PlayerId(name, AIR), self.holder(name)
        listed = holder if holder in self.accounts and self.accounts[holder].listed else None
        if name != label or station not in self.accounts:
            return listed
        is_on_air = station in self.sessions.online or self.accounts[station].games
        if self.is_heard(name) and (is_on_air or is_callsign(name)):
            return station
        return listed or station

    def holder(self, name: str) -> PlayerId:
        """Return the player to whom a key or password for this name leads, or would lead."""
        station = PlayerId(name, AIR)
        is_joined = station in self.accounts and self.accounts.credentials_of(station).typed
        return station if is_joined else PlayerId(name, TCP)

    def is_heard(self, name: str) -> bool:
        station = PlayerId(name, AIR)
        return station in self.accounts and self.accounts.credentials_of(station).heard

    def is_namesake(self, player: PlayerId) -> bool:
        return player.home == TCP and is_callsign(player.name) and self.is_heard(player.name)

    def is_outranked(self, player: PlayerId, proof: Proof | None) -> bool:
        """Whether a proof can be forged, and a better one has taken up its name (16.15)."""
        return is_forgeable(proof) and (
            self.is_heard(player.name) or self.holder(player.name) in self.accounts
        )

    def label(self, player: PlayerId, proof: Proof | None = None) -> str:
        """Return the player's name, with a suffix if the bare name means somebody else."""
        if self.is_outranked(player, proof):
            return player.name + FROM_INTERNET
        return player.name + NAMESAKE if self.is_namesake(player) else player.name

    def reaches(self, key: ContactId, contact: Contact) -> bool:
        """Whether a contact still leads to its player. A node may have been taken away."""
        return not TRUST[key.proof].is_node or self.accounts.owner_of(contact.address) == key.player

    def addressee(self, player: PlayerId, off_air: bool = False) -> ContactId | None:
        """Return the contact that gets a player's letters and challenges: the last to write."""
        wrote_s = {
            key: contact.wrote_s
            for key, contact in self.accounts.contacts.of(player).items()
            if self.reaches(key, contact) and not self.is_outranked(*key)
            if not off_air or TRUST[key.proof].side == TCP
        }
        return max(wrote_s, key=wrote_s.__getitem__, default=None)
