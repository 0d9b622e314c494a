"""Tends the radio's table of contacts, so that it has room for newcomers and loses no player.

A full radio drops its oldest contact that is not a favourite when it hears a new node. So players
are made favourites, up to a share of the table.
"""

from contextlib import suppress

from foxnet.lobby.state.store import StoreError
from foxnet.mesh.frames import CHAT, Command, Contact
from foxnet.store.reader import Reader
from foxnet.tnc.companion import Companion

PLAYERS_SHARE = 0.9
_DROP_OLDEST, _ADD_CHAT = 1, 1 << CHAT


class ContactTable:
    def __init__(self, radio: Companion, reader: Reader) -> None:
        self.known: dict[bytes, Contact] = {}  # a copy, by key
        self._radio, self._reader = radio, reader
        self._ours: set[bytes] = set()  # made favourites by us, though a player may have lost one

    async def load(self) -> None:
        self.known = {each.key: each for each in await self._radio.contacts()}

    async def take_newcomers(self) -> bool:
        """Have the radio add people's nodes by itself, but no repeaters.

        Returns False if its firmware is too old to drop a contact when the table is full.
        """
        can = bool(await self._radio.ask(Command.SET_AUTO_ADD, bytes([_DROP_OLDEST | _ADD_CHAT])))
        # Only in its "manual" mode does the radio heed the kinds of node that it is to add.
        await self._radio.ask(Command.SET_MANUAL_ADD, bytes([can]))
        return can

    async def refresh(self, key: bytes) -> Contact | None:
        if contact := await self._radio.contact(key):
            self.known[key] = contact
        else:
            self.known.pop(key, None)
        return contact

    def matching(self, prefix: bytes) -> list[Contact]:
        return [each for key, each in self.known.items() if key.startswith(prefix)]

    async def put(self, contact: Contact) -> None:
        if await self._radio.ask(Command.PUT_CONTACT, bytes(contact)):
            self.known[contact.key] = contact

    async def keep_players(self) -> None:
        """Make favourites of the players who matter most. The sysop's own are left as they are."""
        with suppress(StoreError):
            favourites = {key for key, each in self.known.items() if each.is_favourite}
            ours = {
                key for key in favourites if key in self._ours or self._reader.node_owner(key.hex())
            }
            room = max(0, int(PLAYERS_SHARE * self._radio.capacity) - len(favourites - ours))
            names = {bytes.fromhex(key): it for key, it in self._reader.nodes_to_keep(room).items()}
            for key in (*(ours - names.keys()), *(names.keys() - ours)):
                # The radio's own entry has the latest route, which writing it must not undo.
                name = names.get(key, "").encode()
                contact = await self.refresh(key) or Contact(key, raw_name=name)
                await self.put(contact.as_favourite(key in names))
            self._ours = set(names)
