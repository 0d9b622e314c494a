"""One way by which APRS messages come and go: a radio, or APRS-IS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from foxnet.aprs.packets import TOCALL, Packet, format_due
from foxnet.messaging.outbox import Outbox


@dataclass
class Way:
    name: str
    names: tuple[str, ...]  # ours: the callsign, and then any alias
    path: tuple[str, ...]
    outbox: Outbox[Any]
    on_packet: Callable[["Way", Packet], None]

    def start(self, wake: Callable[[], None]) -> None:
        """Begin to send, at first or after an outage. `wake` is called when `ready_at` changes."""
        self.outbox.start(self.name, wake)

    def hear(self, packet: Packet) -> None:
        self.on_packet(self, packet)

    def ready_at(self) -> float:
        return self.outbox.ready_at(self.name)

    def take(self, now: float) -> Packet | None:
        due = self.outbox.take(self.name, now)
        return due and Packet(due.source, TOCALL, self.path, format_due(due))
