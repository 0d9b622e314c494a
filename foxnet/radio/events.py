"""What a link tells its user. `Closed` comes once, last, and without `Opened` if a call fails."""

from enum import StrEnum

from foxnet.value import Value


class Ending(StrEnum):
    CLOSED = "the link was closed"
    HUNG_UP = "the other station hung up"
    REFUSED = "the station is busy or refused the call"
    NO_ANSWER = "the station did not answer"
    RESET = "the other station reset the link"
    FRAME_ERROR = "the two stations lost step"
    OVERFLOW = "too much was waiting to be sent"
    TNC_LOST = "the TNC was lost"


class Opened(Value): ...


class Received(Value):
    data: bytes


class Delivered(Value):
    """All that was sent has been acknowledged."""


class Retrying(Value):
    """Text has stopped getting through, in either direction, or is getting through again."""

    stalled: bool


class Checked(Value):
    """The result of `Link.check`: the peer answers, and has no text on its way."""


class Closed(Value):
    ending: Ending


Event = Opened | Received | Delivered | Retrying | Checked | Closed
