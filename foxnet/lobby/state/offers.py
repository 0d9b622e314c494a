"""The offers that are open. Every list is oldest first."""

import math
from collections.abc import Hashable, Iterator

from foxnet.games.catalog import GAMES
from foxnet.games.common import Terms
from foxnet.lobby.model.offer import GRACE_S, Offer
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.state.journal import Index, Journal, UndoDict
from foxnet.lobby.state.rows import Rows
from foxnet.lobby.state.timers import Timers

BLITZ_S = 30  # a bare JOIN takes no offer with a shorter step (5.6)


class Offers:
    def __init__(self, journal: Journal, timers: Timers) -> None:
        self._timers = timers
        self._by_id: UndoDict[int, Offer] = UndoDict(journal)
        self._index = Index(journal)
        self.rows: Rows[int, Offer] = Rows(journal)

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, offer_id: int) -> Offer | None:
        return self._by_id.get(offer_id)

    def by(self, maker: PlayerId) -> list[Offer]:
        return list(self._under(("by", maker)))

    def of_game(self, game: str) -> Iterator[Offer]:
        return self._under(("game", game, None))

    def to(self, target: PlayerId | None) -> Iterator[Offer]:
        """Yield the challenges to a player, or for None the offers that are open to all."""
        return self._under(("to", target))

    def count_open(self) -> int:
        return len(self._index["to", None])

    def concerning(self, player: PlayerId) -> list[Offer]:
        """Return the offer that a player waits for, challenges to them, then their parked ones."""
        mine = self.by(player)
        held, parked = [o for o in mine if not o.parked], [o for o in mine if o.parked]
        return [*held, *self.to(player), *parked]

    def on_terms(self, terms: Terms, target: PlayerId | None) -> Iterator[Offer]:
        """Yield the offers with these terms and this target, whoever has the first seat."""
        return self._under((terms._replace(maker_first=True), target))

    def for_bare_join(self, target: PlayerId | None) -> Iterator[Offer]:
        return self._under(("join", target))

    def add(self, offer: Offer) -> None:
        self.rows.put(offer.id, offer)
        self.restore(offer)

    def restore(self, offer: Offer) -> None:
        """Take in an offer that is on disk already."""
        self._by_id[offer.id] = offer
        for key in _keys(offer):
            self._index.add(key, offer.id)
        self._timers.set(offer.id, offer.lapses_s)

    def set_grace(self, offer: Offer, is_running: bool) -> None:
        """Start or stop the short time after which an offer lapses because a party has gone."""
        self._timers.set(offer.id, self._timers.now_s + GRACE_S if is_running else offer.lapses_s)

    def replace(self, offer: Offer) -> None:
        """Store a changed offer. Its terms and parties must be as they were."""
        self.rows.put(offer.id, offer)
        self._by_id[offer.id] = offer

    def remove(self, offer: Offer) -> None:
        self.rows.put(offer.id, None)
        del self._by_id[offer.id]
        for key in _keys(offer):
            self._index.remove(key, offer.id)
        self._timers.set(offer.id, math.inf)

    def _under(self, key: Hashable) -> Iterator[Offer]:
        return map(self._by_id.__getitem__, self._index[key])


def _keys(offer: Offer) -> Iterator[Hashable]:
    yield "by", offer.maker
    yield "to", offer.target
    yield offer.terms._replace(maker_first=True), offer.target
    yield "game", offer.terms.game, offer.target
    has_options = GAMES[offer.terms.game].options.keys() & dict(offer.terms.own)
    if not (has_options or 0 < offer.terms.step_s < BLITZ_S):
        yield "join", offer.target
