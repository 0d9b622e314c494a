"""A game that waits for its second player."""

from typing import NamedTuple

from foxnet.games.common import LONGEST_S, Terms
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.player import PlayerId

LINKLESS_S = 600
GRACE_S = 30  # for which an offer waits for a page that is being reloaded (5.12)


class Offer(NamedTuple):
    id: int
    terms: Terms
    maker: PlayerId
    target: PlayerId | None  # which makes it a challenge
    made_s: float
    parked: bool = False  # its taking does not seat its maker
    contact: Proof | None = None  # if it was made by a short message
    has_grace: bool = False  # it was made on a page

    @property
    def needs_links(self) -> bool:
        """Whether it lapses when one of its parties leaves (5.8)."""
        return not (self.terms.by_correspondence or self.contact)

    @property
    def lapses_s(self) -> float:
        """Only a slow offer outlasts its link, and a short message has none."""
        is_fleeting = self.contact and not self.terms.by_correspondence
        return self.made_s + (LINKLESS_S if is_fleeting else LONGEST_S)
