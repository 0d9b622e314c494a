"""All that the lobby knows of a link: where it comes from, and what it can tell."""

from dataclasses import dataclass
from enum import Enum, auto

from foxnet.lobby.model.credentials import TRUST, Proof, Trust


@dataclass(frozen=True, slots=True)
class Origin:
    address: str  # for the log, for bans, and for slowing wrong passwords
    callsign: str | None = None  # where the link vouches for one, there is no login
    on_air: bool = False  # anybody may be listening
    allowance_s: float = 0.0  # added to each step, for a GO that is slow to arrive
    confirms: bool = False  # the link tells when its output has arrived; a step starts then
    unseen_resets: bool = False  # the caller can restart their terminal without our being told
    reloads: bool = False  # it is a page, whose link goes and comes back when it is reloaded
    station: str | None = None  # the callsign that it called, where radios have their own
    via: str = "TCP"  # the way by which it came, for the log
    contact: Proof | None = None  # the sender's proof, if this is a short message and no link
    nickname: str = ""  # what a mesh node calls itself, which proves nothing

    @property
    def trust(self) -> Trust:
        return TRUST[self.contact or (Proof.RADIO if self.callsign else Proof.TYPED)]

    @property
    def takes_plain(self) -> bool:
        """Whether PLAIN applies to the link. It does not to a page or a short message."""
        return not (self.reloads or self.contact)

    @property
    def by_radio(self) -> bool:
        """Whether its text came by amateur radio, and so may go on air again (16.10, 16.11)."""
        return self.on_air and self.trust.holds_callsign


class Signal(Enum):
    OPENED = auto()
    ENDED = auto()  # the peer has sent all that it will, and closed in good order
    LOST = auto()
    OVERRUN = auto()  # the peer sends more than can wait
    BLANK_LINE = auto()
    RETRYING = auto()
    THROUGH = auto()  # no longer retrying
    DELIVERED = auto()  # all that was sent has arrived
    CHECKED = auto()  # the answer to `Output.check`: the link is well, and nothing is on its way
