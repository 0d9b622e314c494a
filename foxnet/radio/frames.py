"""AX.25 frames as plain values: the one module that uses ax253, and works around its faults.

ax253 gives callsigns, SSIDs, frame types and sequence numbers. It misreads the poll/final bit,
keeps the C and H bits on the last address only, leaves the end of the address field to its
caller and validates little, so those are done here. Sections are those of AX.25 2.0.
"""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache

import ax253

MODULUS = 8
MAX_DIGIPEATERS = 8  # the most that an address field holds (2.2.13.3)
MAX_INFO_BYTES = 256  # N1, the longest text of a frame (2.4.7.3)
PID_TEXT = 0xF0  # the protocol identifier for "no layer 3" (2.2.4)

_ADDRESS = re.compile(r"[A-Z0-9]{1,6}(-([1-9]|1[0-5]))?")
_ADDRESS_BYTES = 7
_C_OR_H, _LAST, _POLL = 0x80, 0x01, 0x10


class Malformed(ValueError):
    """Not an AX.25 frame."""


class Kind(Enum):
    """The control field without its poll/final bit and sequence numbers (2.3.4)."""

    I = 0x00  # noqa: E741
    RR = 0x01
    RNR = 0x05
    REJ = 0x09
    SABM = 0x2F
    DISC = 0x43
    DM = 0x0F
    UA = 0x63
    FRMR = 0x87
    UI = 0x03
    # These came with version 2.2, and are known only to be turned down.
    SREJ = 0x0D
    SABME = 0x6F
    XID = 0xAF
    TEST = 0xE3
    UNKNOWN = 0xFF


_WITH_PID = (Kind.I, Kind.UI)
_ONLY_COMMANDS = (Kind.I, Kind.UI, Kind.SABM, Kind.SABME, Kind.DISC)


def control(kind: Kind, poll: bool = False, nr: int = 0, ns: int = 0) -> int:
    return kind.value | nr << 5 | poll * _POLL | ns << 1


@dataclass(frozen=True, slots=True)
class Frame:
    source: str
    destination: str
    control: int
    command: bool = True  # else a response
    info: bytes = b""
    path: tuple[str, ...] = ()
    repeated: int = 0  # how many digipeaters of the path have sent it on
    pid: int = PID_TEXT  # of I and UI frames

    @property
    def kind(self) -> Kind:
        return _kind(self.control)

    @property
    def poll(self) -> bool:
        """The poll bit of a command, which is the final bit of a response."""
        return bool(self.control & _POLL)

    @property
    def nr(self) -> int:
        return int(ax253.Control(self.control).n_r)

    @property
    def ns(self) -> int:
        return int(ax253.Control(self.control).n_s)

    @property
    def arrived(self) -> bool:
        """Whether every digipeater has repeated the frame. Until then it is only overheard."""
        return self.repeated == len(self.path)

    @property
    def size(self) -> int:
        header = (2 + len(self.path)) * _ADDRESS_BYTES + 1 + (self.kind in _WITH_PID)
        return header + len(self.info)

    def __bytes__(self) -> bytes:
        if len(self.path) > MAX_DIGIPEATERS:
            raise Malformed(f"more than {MAX_DIGIPEATERS} digipeaters")
        field = _pack(self.destination, self.command) + _pack(self.source, not self.command)
        for hop, digipeater in enumerate(self.path):
            field += _pack(digipeater, hop < self.repeated)
        field[-1] |= _LAST
        pid = [self.pid] if self.kind in _WITH_PID else []
        return bytes([*field, self.control, *pid]) + self.info

    def __str__(self) -> str:
        """One line for a monitor, such as `N0BBB>N0AAA,N0DIG* <I C S0 R1>:G 12345<0x0d>`."""
        hops = (f",{call}{'*' * (hop == self.repeated)}" for hop, call in enumerate(self.path, 1))
        words = [self.kind.name, "C" if self.command else "R"]
        if self.poll:
            words.append("P" if self.command else "F")
        if self.kind is Kind.I:
            words.append(f"S{self.ns}")
        if self.control & 0b11 != 0b11:
            words.append(f"R{self.nr}")
        text = "".join(chr(byte) if 32 <= byte < 127 else f"<0x{byte:02x}>" for byte in self.info)
        head = f"{self.source}>{self.destination}{''.join(hops)} <{' '.join(words)}>"
        return f"{head}:{text}" if text else head


def decode(data: bytes) -> Frame:
    """Read a frame as KISS carries it, without flags or checksum. Raises `Malformed`."""
    end = next((at for at, byte in enumerate(data, 1) if byte & _LAST), 0)
    count, ragged = divmod(end, _ADDRESS_BYTES)
    if ragged or not 2 <= count <= 2 + MAX_DIGIPEATERS or end == len(data):
        raise Malformed("no address field and control field")
    fields = [data[at : at + _ADDRESS_BYTES] for at in range(0, end, _ADDRESS_BYTES)]
    destination, source, *path = map(_unpack, fields)
    to_bit, from_bit, *h_bits = (bool(field[-1] & _C_OR_H) for field in fields)
    kind, info, pid = _kind(data[end]), data[end + 1 :], PID_TEXT
    if kind in _WITH_PID:
        if not info:
            raise Malformed("no protocol identifier")
        pid, info = info[0], info[1:]
    # Equal C bits are the older protocol's (2.4.1.2), and Direwolf's on UI frames.
    command = to_bit if to_bit != from_bit else kind in _ONLY_COMMANDS
    repeated = [*h_bits, False].index(False)
    return Frame(source, destination, data[end], command, info, tuple(path), repeated, pid)


@cache
def _kind(control: int) -> Kind:
    kind = Kind(ax253.Control(control).ftype.value)
    # ax253 takes any unnumbered frame for the first type whose bits it includes.
    unnumbered = control & 0b11 == 0b11
    return Kind.UNKNOWN if unnumbered and control & ~_POLL != kind.value else kind


def _pack(address: str, c_or_h: bool) -> bytearray:
    if not _ADDRESS.fullmatch(address):
        raise Malformed(f"{address!r} is not an AX.25 address")
    field = bytearray(bytes(ax253.Address.from_str(address)))
    field[-1] |= c_or_h * _C_OR_H
    return field


def _unpack(field: bytes) -> str:
    try:
        return str(ax253.Address.from_bytes(field, digi=False))
    except ValueError as error:
        raise Malformed(str(error)) from None
