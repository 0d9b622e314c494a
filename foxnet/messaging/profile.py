"""How the kinds of short-message link differ."""

from collections.abc import Mapping
from typing import NamedTuple

from foxnet.units import DAY_S, HOUR_S


class Profile(NamedTuple):
    width: int  # bytes of text in one message
    utf8: bool  # otherwise all text is spelled in ASCII
    stand_ins: Mapping[str, str]  # for the characters that no message may hold
    retry_gaps_s: tuple[float, ...]  # between the tries of a text that is not acknowledged
    ack_gap_s: float | None  # the least between acks of one message. None: the radio acks by itself
    copies_known_s: float  # for so long, a message with the same id and text is a copy
    repeats_known_s: float = 0  # and for so long, the same text straight after it, with any id
    fixed_pitch: bool = True  # otherwise letters differ in width, and a picture needs others
    follows_up: bool = False  # an answer names the moves that are due, and waiting news follows it


APRS = Profile(
    width=67,
    utf8=False,
    stand_ins={"{": "(", "|": "/", "~": "-"},
    retry_gaps_s=(45, 120, 300),  # digipeaters and servers drop a repeat within 30 s
    ack_gap_s=30,
    copies_known_s=2 * HOUR_S,  # senders retry for half an hour, and a gateway may be as late again
)
MESH = Profile(
    width=158,  # the firmware takes 160, but two fewer from the fifth try
    utf8=True,
    stand_ins={"\0": ""},
    # A node that is switched on says nothing, so news is tried for as long as a slow step lasts.
    retry_gaps_s=(15, 30, 60, 300, HOUR_S / 2, 2 * HOUR_S, 6 * HOUR_S, *[12 * HOUR_S] * 5),
    ack_gap_s=None,
    copies_known_s=30 * DAY_S,  # a client has been known to repeat a message for days
    repeats_known_s=600,  # some clients give each try a new timestamp
    fixed_pitch=False,
    follows_up=True,  # a radio may acknowledge a move and then lose it
)
