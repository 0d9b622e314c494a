"""Packets in monitor form, and the messages in them (APRS 1.2, chapters 14, 15 and 17)."""

import itertools
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

from foxnet.messaging.outbox import Due
from foxnet.messaging.profile import APRS
from foxnet.value import Value

TOCALL = "APZFOX"  # APZ is for software that has no registered destination
POSITION_S = 1800  # between position reports; a gateway forgets a station after an hour or more

_HEADER = re.compile(rb"([A-Za-z0-9-]{1,9})>([^,:]+)((?:,[^,:]+)*):(.*)", re.DOTALL)
_ADDRESSED = re.compile(r":([^:]{1,9}) *:(.*)", re.DOTALL)
_ID = r"([A-Za-z0-9]{1,5})(?:\}([A-Za-z0-9]{0,5}))?"
# Some programs number their acks. One in capitals must get no answer either, but REJOIN is a word.
_ACK = re.compile(rf"((?i:ack)|rej|REJ(?=\w*\d)){_ID}(?:\{{{_ID})?")
_ID_DIGITS, _ID_LENGTH = string.digits + string.ascii_uppercase, 5
_PADDING = " \t\r\n\0"
_NUMBERED = re.compile(rf"(.*)\{{{_ID}", re.DOTALL)
_UNSAFE = re.compile(r"[^ -z}]")  # all but printable ASCII, and { | ~
# An automatic reply, a description of telemetry, or a query other than ?APRSM.
_AUTOMATIC = re.compile(r"AA:|(PARM|UNIT|EQNS|BITS)\.|\?APRS(?!M)|\?PING\?", re.IGNORECASE)
_GROUP = re.compile(r"(BLN|NWS).*|ALL|QST|CQ")


class Packet(NamedTuple):
    source: str
    destination: str
    path: tuple[str, ...]
    info: bytes

    def __bytes__(self) -> bytes:
        return f"{self.source}>{','.join([self.destination, *self.path])}:".encode() + self.info

    def __str__(self) -> str:
        """One line of printable ASCII, for a monitor."""
        return "".join(chr(byte) if 32 <= byte < 127 else f"<0x{byte:02x}>" for byte in bytes(self))


class Message(Value):
    addressee: str
    text: str
    id: str | None = None
    reply_ack: str | None = None  # the AA of MM}AA: the id of a message of ours, or ""

    @property
    def whole_id(self) -> str | None:
        """The text that an ack of this message repeats: its id, with any reply-ack."""
        return self.id if self.reply_ack is None else f"{self.id}}}{self.reply_ack}"

    @property
    def is_automatic(self) -> bool:
        return bool(_AUTOMATIC.match(self.text))


class Ack(Value):
    addressee: str
    id: str
    rejected: bool = False


class Arrival(Value):
    sender: str
    relayed: bool  # it has crossed the internet or another network, where anybody can be the sender
    content: Message | Ack | None  # None for a position, or any other kind of packet


def parse_line(line: bytes) -> Packet | None:
    """Parse `SOURCE>DESTINATION,PATH:info`, as on APRS-IS and inside a third-party packet."""
    if not (found := _HEADER.fullmatch(line)):
        return None
    source, destination, path = (part.decode("latin-1") for part in found.groups()[:3])
    return Packet(source, destination, tuple(path.split(",")[1:]), found[4])


def read(packet: Packet) -> Arrival:
    """Find a packet's sender and content, inside any headers that gateways have added."""
    relayed = any(hop.startswith(("TCPIP", "TCPXX")) for hop in packet.path)
    while packet.info.startswith(b"}") and (inner := parse_line(packet.info[1:])):
        packet, relayed = inner, True
    return Arrival(packet.source.upper(), relayed, _content(packet.info))


def _content(info: bytes) -> Message | Ack | None:
    # Kenwood and Yaesu radios put a CR at the end.
    if not (found := _ADDRESSED.fullmatch(info.decode(errors="replace").rstrip(_PADDING))):
        return None
    addressee, text = _address(found[1]), found[2]
    if ack := _ACK.fullmatch(text):
        return Ack(addressee, ack[2], ack[1].lower() == "rej")
    if numbered := _NUMBERED.fullmatch(text):
        return Message(addressee, numbered[1].rstrip(_PADDING), numbered[2], numbered[3])
    return Message(addressee, text)


def _address(field: str) -> str:
    """Spells an addressee as AX.25 would. BTech radios write N0AAA-0, and people N0AAA-01."""
    call, _, ssid = field.strip(_PADDING).upper().partition("-")
    return f"{call}-{ssid.lstrip('0')}".rstrip("-")


def is_group(address: str) -> bool:
    """Whether a message to this address would be a bulletin, which every station shows."""
    return bool(_GROUP.fullmatch(address))


def message_ids(first: int) -> Iterator[str]:
    """Yields message ids that count up from `first`, and come round again after 60 million.

    Given the Unix time, they do not repeat after a restart, as long as fewer than one a second is
    used.
    """
    base = len(_ID_DIGITS)
    for number in itertools.count(first):
        yield "".join(_ID_DIGITS[number // base**at % base] for at in range(_ID_LENGTH))[::-1]


def format_due(due: Due) -> bytes:
    if due.text is None:
        return format_ack(due.address, due.id)
    return format_message(due.address, due.text, due.id)


def format_ack(addressee: str, whole_id: str) -> bytes:
    return f":{addressee:9}:ack{whole_id}".encode()


def format_message(addressee: str, text: str, id: str) -> bytes:
    return f":{addressee:9}:{_UNSAFE.sub('?', text)[: APRS.width]}{{{id}".encode()


def format_position(latitude: float, longitude: float) -> bytes:
    """A position report for a station that takes messages, with a BBS's symbol (chapter 8)."""
    place = f"{_degrees(latitude, 2, 'NS')}/{_degrees(longitude, 3, 'EW')}"
    return f"={place}BFox and Hound, Foxy: message me NEW BOT".encode()


def _degrees(angle: float, width: int, hemispheres: str) -> str:
    degrees, hundredths = divmod(round(abs(angle) * 6000), 6000)  # of a minute
    return f"{degrees:0{width}}{hundredths / 100:05.2f}{hemispheres[angle < 0]}"
