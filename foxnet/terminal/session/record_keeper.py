"""Saves my key, and the secret and pencil marks of each game, and finds them again."""

import re
from collections.abc import Callable
from dataclasses import replace

from foxnet.games.foxhound.seals import seal
from foxnet.protocol.command_lines import format_command
from foxnet.system import explain
from foxnet.terminal.model import pencil
from foxnet.terminal.model.profile import Profile, Record, Secret
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Styled
from foxnet.terminal.view.narration import about

MOST_SAVED = 1000  # games. If the client misses a game's end, only this limit removes it

_KEY = re.compile(r"[A-Z0-9]{8}")


class RecordKeeper:
    def __init__(
        self, state: SessionState, profile: Profile, say: Callable[[Styled], None]
    ) -> None:
        self._state, self._profile, self._say = state, profile, say
        self._name, self._record = "", Record()
        self._proof = ""  # what this link has logged in with

    def key_of(self, name: str) -> str:
        return self._profile.load(name).key

    def welcome(self, name: str, new_key: str | None, proof: str) -> None:
        """Load a name's record, and save it even if nothing is new, to mark the name last used."""
        self._name, self._proof, self._record = name, new_key or proof, self._profile.load(name)
        if new_key:
            self.keep_key(new_key)
        else:
            self._save(self._record)

    def keep_key(self, key: str) -> None:
        if not self._save(replace(self._record, key=key)):
            self._say(Styled(f"To come back, note this line: I {self._name} {key}", "alert"))

    def note_told_of_joining(self) -> bool:
        """Note that the player is told of AIR. Returns True the first time."""
        is_first = not self._record.knows_of_joining
        return is_first and self._save(replace(self._record, knows_of_joining=True))

    @property
    def _has_password(self) -> bool:
        return bool(self._proof) and not _KEY.fullmatch(self._proof.upper())

    def recall(self, table: Table) -> None:
        """Find my saved secret and pencil marks for a game. Call this once its log is whole."""
        table.pencil = self._record.pencils.get(table.identity, pencil.BLANK)
        sent_seal = table.defence.seal
        for record in (self._record, *self._profile.on_any_server(self._name)):
            for secret in (each for each in record.secrets if each.game == table.identity):
                if sent_seal:
                    fits = seal(secret.number, secret.salt) == sent_seal
                    is_mine = fits and self._may_use(record)
                else:
                    is_mine = record is self._record or self._profile.is_from_here(record)
                if is_mine:
                    table.secret = secret
                    if record is not self._record:
                        self.keep(table, secret)
                    return
        if sent_seal:
            missing = Styled("The secret behind your seal is not saved for this server.", "error")
            self._say(about(self._state, table, missing))

    def _may_use(self, record: Record) -> bool:
        """Whether a record's secret may be used on this server.

        A seal is public, so a server that merely repeats one must not get its secret.
        """
        if record is self._record or self._state.on_air or self._profile.is_from_here(record):
            return True
        return self._has_password or (bool(self._proof) and self._proof.upper() == record.key)

    def forget(self, game_id: int) -> None:
        record, prefix = self._record, f"{game_id} "
        secrets = tuple(each for each in record.secrets if not each.game.startswith(prefix))
        pencils = {game: it for game, it in record.pencils.items() if not game.startswith(prefix)}
        if (rest := replace(record, secrets=secrets, pencils=pencils)) != record:
            self._save(rest)

    def mark(self, table: Table, signs: dict[str, str]) -> None:
        table.pencil = pencil.marked(table.pencil, signs)
        # With no link, another window may have taken over the name, and saved a secret.
        record = self._profile.load(self._name) if self._state.trouble else self._record
        pencils = [*record.pencils.items(), (table.identity, table.pencil)][-MOST_SAVED:]
        self._save(replace(record, pencils=dict(pencils)))

    def keep(self, table: Table, secret: Secret | None) -> None:
        table.secret = secret
        others = [each for each in self._record.secrets if each.game != table.identity]
        secrets = tuple([*others, secret] if secret else others)[-MOST_SAVED:]
        if not self._save(replace(self._record, secrets=secrets)) and secret:
            self._say(
                Styled(f"Note this line for the end: {format_command(secret.reveal)}", "alert")
            )

    def _save(self, record: Record) -> bool:
        self._record = record
        try:
            self._profile.save(self._name, record)
        except OSError as error:
            self._say(Styled(f"Can't write in {self._profile.folder}: {explain(error)}.", "error"))
            return False
        return True
