"""What a link has to send: frames that wait, and frames that are not yet acknowledged."""

from collections import deque

from foxnet.radio.frames import MODULUS


class Window:
    """Cuts text into numbered frames, and keeps each until it is acknowledged.

    Short replies that wait share a frame, but one that fits a frame is never cut in two. Once sent,
    a frame never changes: the peer may hold it though we have heard nothing.
    """

    def __init__(self, size: int, paclen: int) -> None:
        self._size = size
        self._paclen = paclen
        self._waiting: deque[bytes] = deque()
        self.unacknowledged: list[bytes] = []
        self.oldest = 0  # the number of the first of those
        self.in_flight = 0  # how many of them have been sent since the last rewind

    @property
    def empty(self) -> bool:
        return not self._waiting and not self.unacknowledged

    @property
    def can_send(self) -> bool:
        more = bool(self._waiting) or self.in_flight < len(self.unacknowledged)
        return more and self.in_flight < self._size

    @property
    def vs(self) -> int:
        """V(S), the number of the next frame to be sent (2.3.2.4.1)."""
        return (self.oldest + self.in_flight) % MODULUS

    def covered_by(self, nr: int) -> int:
        """How many frames an N(R) acknowledges. It is invalid if that is more than were sent."""
        return (nr - self.oldest) % MODULUS

    @property
    def waiting_bytes(self) -> int:
        return sum(map(len, self._waiting))

    def add(self, data: bytes) -> None:
        if self._waiting and len(self._waiting[-1]) + len(data) <= self._paclen:
            data = self._waiting.pop() + data
        self._waiting += (data[at : at + self._paclen] for at in range(0, len(data), self._paclen))

    def take(self) -> tuple[int, bytes]:
        """The number and text of the next frame, if `can_send`."""
        if self.in_flight == len(self.unacknowledged):
            self.unacknowledged.append(self._waiting.popleft())
        frame = self.vs, self.unacknowledged[self.in_flight]
        self.in_flight += 1
        return frame

    def acknowledge(self, nr: int) -> bool:
        """Drop the frames before a valid N(R), and say whether there were any."""
        count = self.covered_by(nr)
        del self.unacknowledged[:count]
        self.oldest = nr
        self.in_flight = max(self.in_flight - count, 0)
        return count > 0

    def rewind(self) -> None:
        self.in_flight = 0
