"""How the kinds of short-message link differ."""

from collections.abc import Mapping
from typing import NamedTuple


class Profile(NamedTuple):
    width: int  # bytes of text in one message
    utf8: bool  # otherwise all text is spelled in ASCII
    stand_ins: Mapping[str, str]  # for the characters that no message may hold
    retry_gaps_s: tuple[float, ...]  # between the tries of a text that is not acknowledged
    ack_gap_s: float | None  # the least between acks of one message. None: the radio acks by itself
    copies_known_s: float  # for so long, a message with the same id and text is a copy


APRS = Profile(
    width=67,
    utf8=False,
    stand_ins={"{": "(", "|": "/", "~": "-"},
    retry_gaps_s=(45, 120, 300),  # digipeaters and servers drop a repeat within 30 s
    ack_gap_s=30,
    copies_known_s=2 * 3600,  # senders retry for half an hour, and a gateway may be as late again
)
