"""The messages of the AGWPE TCP interface, as Direwolf and UZ7HO SoundModem speak it."""

import re
import struct
from typing import NamedTuple

REGISTER = b"X"  # answered with one byte: 1 for yes
CONNECTED = b"C"
DATA = b"D"
DISCONNECT = b"d"  # when we send it, the engine throws away what it has yet to send
OUTSTANDING = b"Y"  # answered with the number of frames that a link has yet to deliver
VERSION = b"R"  # answered with two numbers
PORTS = b"G"  # answered with their count, then "Port1 description" for each, with ; between
MONITOR_RAW = b"k"  # asks for a RAW_FRAME of each frame that is heard
RAW_FRAME = b"K"  # a byte for the port, then the frame

LINBPQ_VERSION = struct.pack("<II", 2003, 999)

MAX_DATA_BYTES = 4096  # twice the longest frame that Direwolf takes

_PID_TEXT = 0xF0
# Port, kind, PID, two callsigns padded with NUL, and the length of the data that follows.
_HEADER = struct.Struct("<B3xcxBx10s10sI4x")


class NotAgw(ValueError):
    """The stream is not AGWPE, or has lost step. It has no marker at which to resume."""


class Message(NamedTuple):
    kind: bytes
    port: int
    source: str
    destination: str = ""
    data: bytes = b""
    pid: int = _PID_TEXT  # of DATA

    @property
    def is_text(self) -> bool:
        """Whether it is data with text, and not NET/ROM or IP. Some engines leave the PID at 0."""
        return self.kind == DATA and self.pid in (_PID_TEXT, 0)

    def __bytes__(self) -> bytes:
        pid = self.pid if self.kind == DATA else 0
        calls = self.source.encode("ascii"), self.destination.encode("ascii")
        return _HEADER.pack(self.port, self.kind, pid, *calls, len(self.data)) + self.data


class Parser:
    """Cuts a stream into messages, and keeps an unfinished one for the next call."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[Message]:
        """The messages that are now whole. Raises `NotAgw`."""
        self._buffer += data
        messages = []
        while len(self._buffer) >= _HEADER.size:
            port, kind, pid, source, destination, size = _HEADER.unpack_from(self._buffer)
            if size > MAX_DATA_BYTES or not kind.isalpha():
                raise NotAgw("what it sends is not AGWPE")
            if len(self._buffer) < (end := _HEADER.size + size):
                break
            body = bytes(self._buffer[_HEADER.size : end])
            message = Message(kind, port, _call(source), _call(destination), body)
            messages.append(message._replace(pid=pid) if kind == DATA else message)
            del self._buffer[:end]
        return messages


def radio_ports(description: bytes) -> list[int]:
    """The ports that an answer to `PORTS` names, counted from 0. The answer counts from 1."""
    # Direwolf lists the gaps in its numbering too.
    numbers = {int(each) - 1 for each in re.findall(rb";Port(\d{1,2})\b(?! INVALID)", description)}
    return sorted(numbers - {-1})


def _call(field: bytes) -> str:
    """Read a callsign's field. An engine may leave anything in it, so only a callsign is kept."""
    text = field.partition(b"\0")[0].upper().decode("ascii", "ignore")
    return "".join(letter for letter in text if letter.isalnum() or letter == "-")
