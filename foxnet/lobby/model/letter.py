"""A message to one player. It is kept until their link or radio shows that it has arrived."""

from typing import NamedTuple

from foxnet.games.common import LONGEST_S
from foxnet.lobby.model.player import PlayerId

KEPT_S = LONGEST_S


class Letter(NamedTuple):
    id: int
    sender: PlayerId
    signed: str  # the sender's label when it was written
    text: str
    sent_s: float
    from_air: bool

    @property
    def until_s(self) -> float:
        return self.sent_s + KEPT_S


Mailbox = tuple[Letter, ...]  # oldest first
