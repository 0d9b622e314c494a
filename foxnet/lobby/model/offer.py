"""A game that waits for its second player."""

from typing import NamedTuple

from foxnet.games.common import LONGEST_S, Terms
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.player import PlayerId

LINKLESS_S = 600  # for which the sender of a short message counts as being here
GRACE_S = 30  # for which an offer waits for a page that is being reloaded (5.12)


class Offer(NamedTuple):
    id: int
    terms: Terms
    maker: PlayerId
    target: PlayerId | None  # if it has one, it is a challenge
    made_s: float
    parked: bool = False  # its maker is not seated when it is taken
    contact: Proof | None = None  # if it was made by a short message
    has_grace: bool = False  # it was made on a page

    @property
    def needs_links(self) -> bool:
        """Whether it lapses when one of its parties leaves (5.8)."""
        return not (self.terms.by_correspondence or self.contact)

    @property
    def lapses_s(self) -> float:
        """The uptime at which it lapses. That is soon for a quick offer by short message."""
        is_fleeting = self.contact and not self.terms.by_correspondence
        return self.made_s + (LINKLESS_S if is_fleeting else LONGEST_S)
