"""What is remembered of somebody who has sent short messages."""

from typing import NamedTuple

from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.player import PlayerId

MAIL = 0  # a subject of news. The others are the ids of games, challenges and tournaments
MOST_REPEATS = 3  # of an alert that is not acknowledged. Then news waits until it is asked for


class ContactId(NamedTuple):
    """A contact's key. Each proof has its own contact, so a forger can't disturb a radio's."""

    player: PlayerId
    proof: Proof


class Handled(NamedTuple):
    """The record of a message that was handled, by which its copies are known."""

    digest: str
    until_s: float
    binds_all: bool = True  # a copy with another proof is not acted on either
    is_query: bool = False  # it is forgotten at the next message


class Contact(NamedTuple):
    address: str  # of its latest message, with the SSID
    via: str
    run: int = 0  # of the daemon, in which that message came
    wrote_s: float = 0.0
    handled: tuple[Handled, ...] = ()  # the first are dropped when there are too many
    errors: int = 0  # in a row
    idle: int = 0  # messages in a row that were no move, and began no game
    sitting: int | None = None  # the game or offer that bare moves mean. A live link has its own
    stopped: bool = False  # by STOP, until it writes again
    untold: tuple[int, ...] = ()  # subjects with news, the newest first
    alerted: int | None = None  # the subject of the news that is on its way
    serial: int = 0  # of that news
    repeats: int = 0  # alerts sent again, since the contact last wrote or acknowledged one
    notices: int = 0  # alerts of letters and challenges, since it last wrote
    has_seen_puzzle: bool = False  # its last command showed the puzzle, with a try left
    knows_name: bool = True  # False for a new node, until it has acknowledged a message

    @property
    def awaited(self) -> bool:
        """Whether news goes out when the contact is next heard."""
        return bool(self.untold) and not self.stopped and self.repeats < MOST_REPEATS

    def after_message(self, address: str, via: str, run: int, now_s: float) -> "Contact":
        """Return the contact as it is when it has just written: it takes alerts again."""
        contact = self._replace(address=address, via=via, run=run, wrote_s=now_s)
        return contact._replace(stopped=False, repeats=0, notices=0)

    def without(self, subject: int | None) -> "Contact":
        return self._replace(untold=tuple(each for each in self.untold if each != subject))
