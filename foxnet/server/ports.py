"""What each port tells the sysop: whether it is up, and what passes on its channel.

A link adds its `Port` to `server.ports`. `foxnet status` and `foxnet monitor` need no more.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from foxnet.radio.airtime import Airtime
from foxnet.tnc.redial import Session, Unreachable

MAX_HEARD = 100  # stations, on each port


class Heard(NamedTuple):
    last_s: float  # by `time.monotonic`
    frames: int


@dataclass(eq=False)
class Port:
    kind: str  # such as "KISS"
    address: str
    has_channel: bool = False  # its link calls `show`, so there is something to monitor
    airtime: Airtime | None = None  # only if we key the transmitter ourselves
    trouble: str | None = None  # why it is down
    heard_s: float | None = None  # when a station was last heard, or a node last brought a caller
    heard: dict[str, Heard] = field(default_factory=dict)  # by callsign, the latest last
    monitors: set[Callable[["Port", str], None]] = field(default_factory=set)

    def __str__(self) -> str:
        return f"{self.kind} {self.address}"

    def show(self, frame: object, heard_from: str | None = None) -> None:
        """Pass a frame to the monitors, and note the station from which it was heard, if any.

        The frame's `str` must be one line of printable ASCII.
        """
        if heard_from:
            _, frames = self.heard.pop(heard_from, (0, 0))
            self.heard_s = time.monotonic()
            self.heard[heard_from] = Heard(self.heard_s, frames + 1)
            if len(self.heard) > MAX_HEARD:
                del self.heard[next(iter(self.heard))]
        for monitor in self.monitors:
            monitor(self, str(frame))


def reporting(session: Session, ports: Sequence[Port]) -> Session:
    """Wrap a session for `redialling`, so that these ports count as up only while it is ready."""

    def report(trouble: str | None) -> None:
        for port in ports:
            port.trouble = trouble

    async def run(ready: Callable[[], None]) -> None:
        def on_ready() -> None:
            report(None)
            ready()

        try:
            await session(on_ready)
        except Exception as error:
            report(str(error) if isinstance(error, Unreachable) else "a fault; see the log")
            raise

    report("connecting")
    return run
