"""What a bot must still know after it is restarted."""

import json
from pathlib import Path
from urllib.parse import quote

import platformdirs

from foxnet.client.files import save_json
from foxnet.reading import TooLarge, read_limited

MOST_REPORTED = 200  # a server repeats no more ENDs than this


class BotFile:
    """A bot's key and games on one server, saved at each change. With no path, nothing is saved."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.key = ""
        self.games: set[int] = set()  # begun, and not yet reported
        self.reported: list[int] = []
        if path and path.exists():
            try:
                stored = json.loads(read_limited(path))
                self.key, self.games = str(stored["key"]), set(map(int, stored["games"]))
                self.reported = list(map(int, stored["reported"]))
            except TooLarge as error:
                raise ValueError(f"can't read {path}: {error.strerror}") from None
            except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
                raise ValueError(f"{path} is damaged; fix it, or move it away") from None

    def start_afresh(self, key: str) -> None:
        """Keep the key of a name that was given out afresh, and forget the old holder's games."""
        self.key, self.games, self.reported = key, set(), []
        self._save()

    def keep_key(self, key: str) -> None:
        self.key = key
        self._save()

    def begin(self, game_id: int) -> None:
        if game_id not in self.games:
            self.games.add(game_id)
            self._save()

    def finish(self, game_id: int) -> None:
        self.games.discard(game_id)
        self.reported = [*self.reported, game_id][-MOST_REPORTED:]
        self._save()

    def _save(self) -> None:
        if self.path:
            stored = {"key": self.key, "games": sorted(self.games), "reported": self.reported}
            save_json(self.path, stored)


def path_for(name: str, host: str, port: int) -> Path:
    file = quote(f"{name.upper()}@{host.lower()}_{port}.json", safe="@")
    return platformdirs.user_data_path("foxnet", appauthor=False) / "bots" / file
