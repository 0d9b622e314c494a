"""The frames between a host and a MeshCore companion radio, as in firmware 1.17."""

import re
import struct
from enum import IntEnum
from typing import NamedTuple

from foxnet.mesh.lora import Modem

MAX_FRAME = 176
FLUSH = bytes(MAX_FRAME + 4)  # ends any half frame that the radio holds, and is otherwise ignored
PREFIX = 6  # bytes of a public key, by which a message names a node
CHAT = 1  # the kind of node that a person carries

_HEADER = re.compile(rb">([^\0])\0")  # no line of console text holds a zero byte
_CONTACT = struct.Struct("<32sBB65s32s12s")  # key, kind, flags, route, name, advert
_SELF = struct.Struct("<4x32s12xIIBB")  # key, kHz, bandwidth, spreading factor, coding rate
_MESSAGE = struct.Struct(f"<{PREFIX}sxBI")  # sender, kind of text, timestamp
_FAVOURITE, _NO_ROUTE, _PLAIN_TEXT = 1, b"\xff", 0


class Command(IntEnum):
    START = 1
    SEND = 2
    LIST_CONTACTS = 4
    GET_TIME = 5
    SET_TIME = 6
    ADVERTISE = 7
    PUT_CONTACT = 9
    FETCH = 10
    FORGET_ROUTE = 13
    QUERY = 22
    GET_CONTACT = 30
    SET_MANUAL_ADD = 38
    SET_AUTO_ADD = 58


class Code(IntEnum):
    """The first byte of a frame from the radio. Frames from 0x80 up come unasked."""

    OK = 0
    ERROR = 1
    CONTACT = 3
    END_OF_CONTACTS = 4
    SELF = 5
    SENT = 6
    OLD_MESSAGE = 7  # until the host has said its version, as after a reboot
    OLD_CHANNEL_MESSAGE = 8
    TIME = 9
    NO_MESSAGE = 10
    DEVICE = 13
    MESSAGE = 16
    CHANNEL_MESSAGE = 17
    CHANNEL_DATA = 27
    ADVERT = 0x80
    ACKED = 0x82
    MESSAGE_WAITS = 0x83
    CONTACT_DROPPED = 0x8F
    CONTACTS_FULL = 0x90


FETCHED = (
    Code.NO_MESSAGE, Code.MESSAGE, Code.OLD_MESSAGE, Code.CHANNEL_MESSAGE,
    Code.OLD_CHANNEL_MESSAGE, Code.CHANNEL_DATA,
)  # fmt: skip
# The least length of each frame whose fields are read.
_LENGTHS: dict[int, int] = {
    Code.CONTACT: 1 + _CONTACT.size, Code.SELF: _SELF.size, Code.SENT: 10, Code.TIME: 5,
    Code.MESSAGE: 4 + _MESSAGE.size, Code.OLD_MESSAGE: 1 + _MESSAGE.size, Code.DEVICE: 3,
}  # fmt: skip


def wrap(command: Command, body: bytes = b"") -> bytes:
    return struct.pack("<cHB", b"<", 1 + len(body), command) + body


class Deframer:
    """Finds the frames in a stream that also holds a board's console text."""

    def __init__(self) -> None:
        self.noise = 0  # bytes that were in no frame
        self._buffer = b""

    def feed(self, data: bytes) -> list[bytes]:
        frames, buffer = [], self._buffer + data
        while (found := _HEADER.search(buffer)) and len(buffer) >= found.end() + ord(found[1]):
            frame = buffer[found.end() : (end := found.end() + ord(found[1]))]
            if len(frame) >= _LENGTHS.get(frame[0], 1):
                frames.append(frame)
            self.noise, buffer = self.noise + found.start(), buffer[end:]
        start = found.start() if found else max(0, len(buffer) - 2)
        self.noise, self._buffer = self.noise + start, buffer[start:]
        return frames


class Identity(NamedTuple):
    key: bytes
    name: str
    modem: Modem


def read_self(frame: bytes) -> Identity:
    key, *modem = _SELF.unpack_from(frame)
    return Identity(key, _text(frame[_SELF.size :]), Modem(*modem))


class Contact(NamedTuple):
    """A node in the radio's table. The radio can't read from or write to any other node."""

    key: bytes
    kind: int = CHAT
    flags: int = 0
    route: bytes = _NO_ROUTE
    raw_name: bytes = b""
    advert: bytes = b""

    @property
    def name(self) -> str:
        return _text(self.raw_name)

    @property
    def is_favourite(self) -> bool:
        """Whether it is a favourite, which the radio never drops to make room."""
        return bool(self.flags & _FAVOURITE)

    def as_favourite(self, is_favourite: bool) -> "Contact":
        return self._replace(flags=self.flags & ~_FAVOURITE | is_favourite)

    def __bytes__(self) -> bytes:
        return _CONTACT.pack(*self)


def read_contact(frame: bytes) -> Contact:
    return Contact._make(_CONTACT.unpack_from(frame, 1))


class Message(NamedTuple):
    prefix: bytes
    timestamp: int  # by the sender's clock, which may be wrong
    text: str


def read_message(frame: bytes) -> Message | None:
    """Read a direct message in plain text. Those of channels, rooms and repeaters give None."""
    if frame[0] not in (Code.MESSAGE, Code.OLD_MESSAGE):
        return None
    body = frame[4 if frame[0] == Code.MESSAGE else 1 :]
    prefix, kind, timestamp = _MESSAGE.unpack_from(body)
    return Message(prefix, timestamp, _text(body[_MESSAGE.size :])) if kind == _PLAIN_TEXT else None


def format_message(message: Message, attempt: int) -> bytes:
    head = struct.pack("<BBI", _PLAIN_TEXT, attempt, message.timestamp)
    return head + message.prefix + message.text.encode()


def read_sent(frame: bytes) -> tuple[bytes, float]:
    """Read the reply to SEND: the ack to expect, and the seconds in which it should come."""
    ack, timeout_ms = struct.unpack_from("<2x4sI", frame)
    return ack, timeout_ms / 1000


def _text(data: bytes) -> str:
    return data.partition(b"\0")[0].decode(errors="replace")
