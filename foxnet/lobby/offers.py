"""The offers that are open, oldest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from foxnet.lobby.agenda import Timer
from foxnet.lobby.records import OfferRecord, Who
from foxnet.lobby.session import Player
from foxnet.wire.terms import Terms


@dataclass(slots=True, eq=False)
class Offer:
    id: int
    terms: Terms
    maker: Player
    target: Who | None  # which makes it a challenge
    made_s: float
    timer: Timer

    def __str__(self) -> str:
        return f"{self.id} {self.terms.kind.code} {self.maker.name} {self.terms}"

    def record(self) -> OfferRecord:
        kind, terms = self.terms.kind.code, str(self.terms)
        return OfferRecord(self.id, kind, terms, self.maker.who, self.target, self.made_s)


class Offers:
    def __init__(self) -> None:
        self._by_id: dict[int, Offer] = {}
        self._by_target: dict[Who | None, dict[int, Offer]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[Offer]:
        return iter(self._by_id.values())

    def get(self, offer_id: int) -> Offer | None:
        return self._by_id.get(offer_id)

    def to(self, target: Who | None) -> Iterable[Offer]:
        """The challenges to a player; or, for None, what is open to all."""
        return self._by_target.get(target, {}).values()

    def add(self, offer: Offer) -> None:
        self._by_id[offer.id] = offer.maker.offer = offer
        self._by_target.setdefault(offer.target, {})[offer.id] = offer

    def remove(self, offer: Offer) -> None:
        offer.maker.offer = None
        del self._by_id[offer.id], self._by_target[offer.target][offer.id]
        if not self._by_target[offer.target]:
            del self._by_target[offer.target]
