"""The messages of the AGWPE TCP interface, as Direwolf and UZ7HO SoundModem speak it."""

import struct
from typing import NamedTuple

REGISTER = b"X"  # answered with one byte: 1 for yes
CONNECTED = b"C"
DATA = b"D"
DISCONNECT = b"d"  # asked for, it throws away what the engine has yet to send
OUTSTANDING = b"Y"  # answered with the number of frames that a link has yet to deliver

MAX_DATA_BYTES = 4096  # twice the longest frame that Direwolf takes

_PID_TEXT = 0xF0
# Port, kind, PID, two callsigns padded with NUL, and the length of the data that follows.
_HEADER = struct.Struct("<B3xcxBx10s10sI4x")


class NotAgw(ValueError):
    """The stream is not AGWPE, or has lost step. Nothing marks where it could be taken up."""


class Message(NamedTuple):
    kind: bytes
    port: int
    source: str
    destination: str = ""
    data: bytes = b""

    def __bytes__(self) -> bytes:
        pid = _PID_TEXT if self.kind == DATA else 0
        calls = self.source.encode("ascii"), self.destination.encode("ascii")
        return _HEADER.pack(self.port, self.kind, pid, *calls, len(self.data)) + self.data


class Parser:
    """Holds less than one message between calls."""

    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, data: bytes) -> list[Message]:
        """The messages that are now whole. Raises `NotAgw`."""
        self._buffer += data
        messages = []
        while len(self._buffer) >= _HEADER.size:
            port, kind, _, source, destination, size = _HEADER.unpack_from(self._buffer)
            if size > MAX_DATA_BYTES or not kind.isalpha():
                raise NotAgw("what it sends is not AGWPE")
            if len(self._buffer) < (end := _HEADER.size + size):
                break
            body = bytes(self._buffer[_HEADER.size : end])
            messages.append(Message(kind, port, _call(source), _call(destination), body))
            del self._buffer[:end]
        return messages


def _call(field: bytes) -> str:
    """An engine may leave anything behind the NUL. Nothing but a callsign's letters is kept."""
    text = field.partition(b"\0")[0].upper().decode("ascii", "ignore")
    return "".join(letter for letter in text if letter.isalnum() or letter == "-")
