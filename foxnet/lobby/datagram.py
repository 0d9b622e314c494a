"""Short messages as the lobby sees them. Each input is a session, which ends with its `Answer`."""

from typing import NamedTuple

from foxnet.lobby.model.credentials import Proof
from foxnet.messaging.profile import APRS, MESH
from foxnet.protocol.messages import Error, Message
from foxnet.protocol.prose import Brief, TopicHelp
from foxnet.value import Value

Shown = list[Message | Brief]

PROFILES = {Proof.RADIO: APRS, Proof.INTERNET: APRS, Proof.MESH: MESH}


class Receipt(NamedTuple):
    """Goes out with a message, and comes back with its ack to say what has arrived."""

    serial: int  # the message's number, among those to its contact
    letter: int | None = None  # the id of the letter that it carried
    game: int | None = None  # the id of the game that it told of


ANSWERED = Receipt(0)  # for an answer that holds no news. Its ack lets waiting news follow


class Datagram(Value):
    """A short message from a contact."""

    text: str
    id: str | None = None


class Heard(Value):
    """A packet that was not for us has shown that its sender can be reached."""


class Acked(Value):
    """A contact has acknowledged a message of ours."""

    receipt: Receipt


Incoming = Datagram | Heard | Acked


class Answer(NamedTuple):
    """The lobby's reply to one input. The input is dealt with, so its link may ack it."""

    session: int
    messages: Shown
    receipt: Receipt | None = None

    def is_outdated_by(self, news: Receipt) -> bool:
        """Whether it only shows a game, of which that later news has told."""
        games = [each.id for each in self.messages if isinstance(each, Brief)]
        return news.game in games and not isinstance(self.messages[0], Error | TopicHelp)


class Alert(NamedTuple):
    """News for a contact. It replaces whatever waits for them, so an empty one recalls that."""

    address: str
    proof: Proof
    via: str
    messages: Shown
    receipt: Receipt


Outgoing = Answer | Alert
