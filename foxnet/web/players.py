"""Players as the pages name them, and what the pages tell of their results and ratings."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from foxnet.games.catalog import GAMES
from foxnet.games.common import Ended, Started
from foxnet.lobby.model.credentials import AIR, TCP
from foxnet.lobby.model.player import HOUSE, PlayerId, Standing
from foxnet.lobby.model.table import Rerating, Result
from foxnet.protocol.names import FROM_INTERNET, NAMESAKE
from foxnet.store.reader import Reader
from foxnet.text import captions

RATINGS_SHOWN = 100  # games in a graph


class Who(NamedTuple):
    """A player as the pages name them. Their page is at /player/ and their label."""

    name: str
    suffix: str = ""
    is_station: bool = False
    has_page: bool = True

    @property
    def label(self) -> str:
        return self.name + self.suffix


class Finished(NamedTuple):
    """A finished game, as lists of results and its replay show it."""

    start: Started
    players: tuple[Who, ...]
    end: Ended
    ended: str
    ratings: tuple[Rerating, ...]  # by seat
    remark: str  # why it has no ratings

    @property
    def is_unrated(self) -> bool:
        return self.remark.startswith("Unrated")

    @property
    def ending(self) -> str:
        return captions.ending(self._labelled_end)

    @property
    def why_won(self) -> str:
        first, second = self.players
        return captions.why_won(self._labelled_end, (first.label, second.label))

    @property
    def _labelled_end(self) -> Ended:
        winners = (it.label for it in self.players if it.name == self.end.winner)
        return Ended(next(winners, None), self.end.reason)


class Players:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def who(self, player: PlayerId, forgeable: bool = False) -> Who:
        """Name a player. What came by APRS from the internet is always marked `/APRS`."""
        name, station = player.name, self._reader.credentials(PlayerId(player.name, AIR))
        if player.home == TCP and not (station and station.typed):
            return Who(name, NAMESAKE if station and station.heard else "")
        if station and not station.heard:
            return Who(name, FROM_INTERNET)
        if forgeable:
            return Who(name, FROM_INTERNET, has_page=False)
        return Who(name, is_station=True, has_page=bool(station))

    def named(self, name: str) -> dict[str, PlayerId]:
        """Return the players of this name who have a page, by suffix, the shortest first."""
        known = filter(self._is_public, (PlayerId(name, AIR), PlayerId(name, TCP)))
        by_suffix = {self.who(player).suffix: player for player in reversed(list(known))}
        return dict(sorted(by_suffix.items()))

    def _is_public(self, player: PlayerId) -> bool:
        """Whether a player has a page. One whose name was dropped keeps it for their results."""
        account = self._reader.account(player)
        return bool((account and account.listed) or player == HOUSE or self._has_played(player))

    def _has_played(self, player: PlayerId) -> bool:
        return bool(self._reader.played(player, 0, 1))

    def search(self, text: str, skip: int, count: int) -> list[PlayerId]:
        """Find players by the start of their name. An SSID or a suffix is ignored."""
        found = re.fullmatch(r"([A-Z0-9]+)(?:[-/].*)?", text.upper().replace(" ", ""))
        return self._reader.players_named(found[1], skip, count) if found else []

    def standings(self, player: PlayerId) -> dict[str, Standing | None]:
        return {game: self._reader.standing((player, game)) for game in GAMES}

    def ratings(self, player: PlayerId, game: str, rating: float) -> list[float]:
        """Return the ratings that led up to `rating`, the oldest first.

        The history of a name may hold those of two joined players, or of an earlier holder. So a
        game counts only if it ended at the rating with which the next began.
        """
        line = [rating]
        for before, after in self._reader.rating_history(player, game, RATINGS_SHOWN):
            if after == line[-1]:
                line.append(before)
        return line[::-1]

    def results(self, game_ids: Iterable[int]) -> list[Finished]:
        return [self.finished(each) for each in map(self._reader.result, game_ids) if each]

    def finished(self, result: Result) -> Finished:
        start, _, end = result.transcript
        players = tuple(map(self.who, result.players, result.forgeable))
        ended, ratings = self._reader.ended(start.id), result.ratings or ()
        return Finished(
            start, players, end, ended, ratings, "" if ratings else _why_unrated(result)
        )


def _why_unrated(result: Result) -> str:
    start, _, end = result.transcript
    if not start.terms.rated:
        return f"Unrated: {'against the house' if start.terms.level else 'hints were on'}"
    if result.ratings is None:
        return "Played before changes of rating were recorded"
    if any(result.forgeable):
        return "Unrated: begun by APRS from the internet"
    return f"Unrated: {'nobody won' if end.void else 'it ended before both had played'}"
