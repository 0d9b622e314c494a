"""A round robin: its entries, a pairing for each two of them, and the order of its table."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from foxnet.games.common import Ended, Terms
from foxnet.lobby.model.credentials import Proof, is_forgeable
from foxnet.lobby.model.player import PlayerId
from foxnet.protocol.names import name_in

OPEN, RUNNING, OVER = "OPEN", "RUNNING", "OVER"
FEWEST_PLAYERS, MOST_PLAYERS = 3, 16
WIN, DRAW = 2, 1


class Entry(NamedTuple):
    player: PlayerId
    label: str  # by which the table and the pairings know it
    contact: Proof | None = None  # if it was made by a short message
    is_in: bool = True  # until they leave or are removed

    @property
    def forgeable(self) -> bool:
        return is_forgeable(self.contact)

    def is_like(self, other: "Entry") -> bool:
        """Whether two entries are the same one. The internet's is not the station's own."""
        return (self.player, self.forgeable) == (other.player, other.forgeable)


class Pairing(NamedTuple):
    names: tuple[str, str]  # the entries' labels, by seat
    game_id: int | None = None  # once it has begun
    points: tuple[int, int] | None = None  # once it is decided
    forfeited: bool = False

    @property
    def in_play(self) -> bool:
        return bool(self.game_id and not self.points)

    @property
    def was_played(self) -> bool:
        return bool(self.points and not self.forfeited)

    def decided_by(self, end: Ended | None) -> "Pairing":
        """Return the pairing with its points. A void game, or a damaged one, scores nothing."""
        if not end or end.void:
            return self._replace(points=(0, 0))
        if not end.winner:
            return self._replace(points=(DRAW, DRAW))
        return self._replace(points=(WIN, 0) if end.winner == name_in(self.names[0]) else (0, WIN))


class Score(NamedTuple):
    name: str
    points: int
    played: int  # with forfeits
    place: int  # shared with the row above, if no tie-break tells them apart


class Tournament(NamedTuple):
    id: int
    terms: Terms
    organiser: Entry
    lapses_s: float  # the uptime at which it counts as abandoned, unless a game is in play
    phase: str = OPEN
    locked: bool = False
    entries: tuple[Entry, ...] = ()  # in the order of entry. The labels all differ
    removed: tuple[Entry, ...] = ()  # who may not enter again
    pairings: tuple[Pairing, ...] = ()
    name: str = ""  # its organiser's text
    named_on_air: bool = False

    @property
    def members(self) -> list[PlayerId]:
        """The organiser, and those who are still in it."""
        entries = self.organiser, *self.entries
        return list(dict.fromkeys(entry.player for entry in entries if entry.is_in))

    @property
    def takes_entries(self) -> bool:
        return self.phase != OVER and not self.locked and len(self.entries) < MOST_PLAYERS

    def entry(self, label: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.label == label), None)

    def entry_of(self, player: PlayerId) -> Entry | None:
        """The player's own entry, or else one that was made for them from the internet."""
        entries = (entry for entry in self.entries if entry.player == player)
        return min(entries, key=lambda entry: entry.forgeable, default=None)

    def with_each_entry(self, change: Callable[[Entry], Entry]) -> "Tournament":
        """Return it with the organiser and every entry changed. The pairings follow the labels."""
        labels = {entry.label: change(entry).label for entry in self.entries}
        pairings = (
            it._replace(names=(labels[it.names[0]], labels[it.names[1]])) for it in self.pairings
        )
        return self._replace(
            organiser=change(self.organiser),
            entries=tuple(map(change, self.entries)),
            removed=tuple(map(change, self.removed)),
            pairings=tuple(pairings),
        )

    def paired(self) -> "Tournament":
        """Return it with a pairing for every two entries that do not share a name.

        The first seat goes to the earlier entry if the two are an odd distance apart, and else to
        the later. So each player has it in half of their games, give or take one.
        """
        known, pairings = {frozenset(each.names) for each in self.pairings}, list(self.pairings)
        names = [entry.label for entry in self.entries]
        for at, later in enumerate(names):
            for distance, earlier in enumerate(reversed(names[:at]), 1):
                if {earlier, later} not in known and name_in(earlier) != name_in(later):
                    pairings.append(Pairing((earlier, later) if distance % 2 else (later, earlier)))
        return self._replace(pairings=tuple(pairings))

    def forfeit(self, pairing: Pairing) -> Pairing:
        """Return the pairing scored for whichever player is still in, or as it is if both are."""
        still_in = {entry.label for entry in self.entries if entry.is_in}
        first, second = (WIN if name in still_in else 0 for name in pairing.names)
        if pairing.points or (first and second):
            return pairing
        return Pairing(pairing.names, None, (first, second), forfeited=True)

    def table(self) -> list[Score]:
        """Return the scores in order.

        They are ordered by points; then by points against those with as many; then by the points of
        each opponent, times what was scored against them; then in the order of entry.
        """
        points, played, among_equals, weighted = (Counter[str]() for _ in range(4))
        for name, _, scored in self._results():
            points[name] += scored
            played[name] += 1
        for name, opponent, scored in self._results():
            if points[opponent] == points[name]:
                among_equals[name] += scored
            weighted[name] += scored * points[opponent]
        names = [entry.label for entry in self.entries]
        merit = {name: (points[name], among_equals[name], weighted[name]) for name in names}
        place = {name: 1 + sum(it > merit[name] for it in merit.values()) for name in names}
        names.sort(key=place.__getitem__)
        return [Score(name, points[name], played[name], place[name]) for name in names]

    def winners(self) -> list[str]:
        """Return those in first place, or nobody if all their points are from forfeits."""
        first = [score.name for score in self.table() if score.place == 1]
        played = self._replace(pairings=tuple(it for it in self.pairings if it.was_played))
        return first if any(it.points and it.name in first for it in played.table()) else []

    def _results(self) -> Iterator[tuple[str, str, int]]:
        """Yield the player, the opponent and the points for each seat of a decided pairing."""
        for (first, second), _, points, _ in self.pairings:
            if points:
                yield from ((first, second, points[0]), (second, first, points[1]))
