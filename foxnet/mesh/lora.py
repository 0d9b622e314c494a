"""How long a MeshCore packet keeps a LoRa transmitter on, and how much of that is lawful."""

from math import ceil
from typing import NamedTuple

ROUTE_BYTES = 10  # a packet's header, and a route of a few hops
ACK_BYTES = ROUTE_BYTES + 20  # an ack that returns a route, which is the longer kind
ADVERT_BYTES = ROUTE_BYTES + 132

USUAL_DUTY = 0.1
# Europe's shares of an hour, by kHz. The first band that holds a frequency counts.
_BANDS = (
    (869_400, 869_650, 0.1),
    (865_000, 868_600, 0.01),
    (869_700, 870_000, 0.01),
    (863_000, 870_000, 0.001),
)


class Modem(NamedTuple):
    frequency_khz: int
    bandwidth_hz: int
    spreading_factor: int
    coding_rate: int  # 5 to 8, for 4/5 to 4/8

    def __str__(self) -> str:
        return (
            f"{self.frequency_khz / 1000:g} MHz, {self.bandwidth_hz / 1000:g} kHz wide,"
            f" SF{self.spreading_factor}"
        )

    @property
    def duty(self) -> float:
        """The share of an hour for which we may transmit on this frequency."""
        shares = (share for low, high, share in _BANDS if low <= self.frequency_khz <= high)
        return next(shares, USUAL_DUTY)

    def air_s(self, size: int) -> float:
        """The air time of a packet of `size` bytes, by Semtech's formula.

        It counts a header, a checksum, and the firmware's preamble.
        """
        factor = self.spreading_factor
        symbol_s = (1 << factor) / self.bandwidth_hz
        bits_in_block = 4 * (factor - 2 * (symbol_s >= 0.016))
        blocks = ceil((8 * size - 4 * factor + 44) / bits_in_block)
        return ((32 if factor <= 8 else 16) + 4.25 + 8 + blocks * self.coding_rate) * symbol_s


def message_bytes(text: str) -> int:
    """The size of a direct message's packet.

    After the route come two addresses and a MAC, then the timestamp, flags and text in whole cipher
    blocks.
    """
    return ROUTE_BYTES + 4 + 16 * ceil((7 + len(text.encode())) / 16)
