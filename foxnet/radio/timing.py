"""The parameters of a channel and its links (AX.25 2.0, 2.4.7)."""

from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from foxnet.radio.frames import MAX_INFO_BYTES, Frame

_FRAMING_BYTES = 4  # the checksum and two flags
_BITS_A_BYTE = 8.2  # with stuffed bits
_CHANNEL_ACCESS_S = 2.0  # how long a peer's TNC may wait before it keys up


class Recovery(NamedTuple):
    """How a link makes up for lost frames."""

    retries: int
    max_t1: float  # as a multiple of `t1_s`
    max_poll_bytes: int  # a lone frame up to this size is its own poll, which saves two key-ups
    probe_after_s: float  # after so much traffic, a silent peer is asked for any lost text


USUAL_RECOVERY = Recovery(retries=10, max_t1=5, max_poll_bytes=128, probe_after_s=inf)
# T1 runs only while the channel is free, and a slow one seldom is. So the called station keeps its
# own T1 short, makes more tries to outlast a fade, and does not wait for its callers' T1.
SLOW_RECOVERY = Recovery(retries=20, max_t1=1, max_poll_bytes=32, probe_after_s=20)


@dataclass(frozen=True, slots=True)
class Tuning:
    bit_rate: int
    keyup_s: float  # what a transmission costs besides its frames
    paclen: int
    window: int  # k: at most 7, or the peer can't tell a new frame from a repeated one
    retries: int | None  # N2. None leaves it to the `Recovery`
    t1_s: float
    t2_s: float
    t3_s: float
    max_links: int
    queue_bytes: int
    duty: float
    slow: bool = False

    def air_s(self, *frames: Frame) -> float:
        size = sum(frame.size + _FRAMING_BYTES for frame in frames)
        return size * _BITS_A_BYTE / self.bit_rate

    def passage_s(self, frames: list[Frame], digipeaters: int) -> float:
        """How long frames take to reach the peer.

        Each digipeater may key up for each frame, and once more for the answer (2.4.7.1.1).
        """
        air_s = self.air_s(*frames)
        return air_s + digipeaters * (air_s + (len(frames) + 1) * self.keyup_s)

    def answer_s(self, digipeaters: int) -> float:
        """A generous time for a peer's frame to reach us, once it has been asked for."""
        hop_s = _CHANNEL_ACCESS_S + self.keyup_s + MAX_INFO_BYTES * _BITS_A_BYTE / self.bit_rate
        return hop_s * (1 + 2 * digipeaters)
