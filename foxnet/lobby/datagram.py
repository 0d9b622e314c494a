"""Short messages as the lobby sees them. Each input is a session, which ends with its `Answer`."""

from typing import NamedTuple

from foxnet.lobby.model.credentials import Proof
from foxnet.messaging.profile import APRS, MESH
from foxnet.protocol.messages import Brief, Error, Message, TopicHelp
from foxnet.value import Value

Shown = list[Message | Brief]

PROFILES = {Proof.RADIO: APRS, Proof.INTERNET: APRS, Proof.MESH: MESH}


class Receipt(NamedTuple):
    """What the acknowledgement of a message of ours shows to have arrived."""

    serial: int  # of that message, among those to its contact
    letter: int | None = None  # the id of the letter that it carried
    game: int | None = None  # the id of the game that it told of


ANSWERED = Receipt(0)  # of an answer that is no news. Any news that waits then follows it


class Datagram(Value):
    text: str
    id: str | None = None


class Heard(Value):
    """A packet that was not for us shows that its sender can be reached."""


class Acked(Value):
    receipt: Receipt


Incoming = Datagram | Heard | Acked


class Answer(NamedTuple):
    """The input has been dealt with, so it may be acknowledged."""

    session: int
    messages: Shown
    receipt: Receipt | None = None

    def is_outdated_by(self, news: Receipt) -> bool:
        """Whether it only shows a game, of which that later news has told."""
        games = [each.id for each in self.messages if isinstance(each, Brief)]
        return news.game in games and not isinstance(self.messages[0], Error | TopicHelp)


class Alert(NamedTuple):
    """It replaces whatever waits for that contact, even if it has no message."""

    address: str
    proof: Proof
    via: str
    messages: Shown
    receipt: Receipt


Outgoing = Answer | Alert
