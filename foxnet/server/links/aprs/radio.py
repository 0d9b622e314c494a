"""APRS packets as UI frames on a KISS port."""

from foxnet.aprs.packets import POSITION_S, TOCALL, Packet, format_position
from foxnet.radio.channel import Beacon
from foxnet.radio.frames import PID_TEXT, Frame, Kind, control
from foxnet.server.links.aprs.way import Way


class Radio:
    """Joins a way to a radio channel, as that channel's `Datagrams`."""

    def __init__(self, way: Way) -> None:
        self._way = way
        self.start, self.ready_at = way.start, way.ready_at

    def position_beacon(self, position: tuple[float, float]) -> Beacon:
        return Beacon(POSITION_S, self._way.path, format_position(*position).decode, TOCALL)

    def receive(self, frame: Frame) -> None:
        # An APRS packet counts even if its path has digipeaters left, unlike a link's frames.
        if frame.pid == PID_TEXT:
            self._way.hear(Packet(frame.source, frame.destination, frame.path, frame.info))

    def take_frame(self, now: float) -> Frame | None:
        if not (packet := self._way.take(now)):
            return None
        source, destination, path, info = packet
        return Frame(source, destination, control(Kind.UI), info=info, path=path)
