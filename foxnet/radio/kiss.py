"""KISS: how frames cross the serial line between a host and its TNC (Chepponis and Karn, 1987)."""

import re
from enum import IntEnum

FEND, FESC = b"\xc0", b"\xdb"
_ESCAPED = {FESC + b"\xdc": FEND, FESC + b"\xdd": FESC}
_ESCAPE = re.compile(FESC + b".?", re.DOTALL)

# Direwolf's longest frame, with every byte escaped, fits.
MAX_ESCAPED_BYTES = 4400


class Command(IntEnum):
    DATA = 0
    TXDELAY = 1
    PERSIST = 2
    SLOTTIME = 3
    TXTAIL = 4
    FULL_DUPLEX = 5


def wrap(port: int, command: Command, payload: bytes) -> bytes:
    # The type byte is escaped too: data for port 12 is C0.
    body = bytes([port << 4 | command]) + payload
    return FEND + body.replace(FESC, FESC + b"\xdd").replace(FEND, FESC + b"\xdc") + FEND


def escape_tc(wrapped: bytes) -> bytes:
    """Hide TC in a frame from a Kenwood radio, which would obey `TC 0` and stop being a TNC.

    The radio drops a FESC before an ordinary byte, so one goes before the C.
    """
    return re.sub(rb"(?i)(?<=T)(?=C)", FESC, wrapped)


class Deframer:
    """Finds the data frames of one port in a stream, however it is cut, and drops the rest."""

    def __init__(self, port: int) -> None:
        self._type = bytes([port << 4 | Command.DATA])
        self.unfinished = b""  # the bytes since the last FEND; of too many, only the last
        self._whole = False  # `unfinished` reaches back to a FEND

    def feed(self, data: bytes) -> list[bytes]:
        *bodies, rest = (self.unfinished + data).split(FEND)
        if bodies and not self._whole:
            del bodies[0]
            self._whole = True
        if len(rest) > MAX_ESCAPED_BYTES:
            self._whole = False
        self.unfinished = rest[-MAX_ESCAPED_BYTES:]
        frames = (_unescape(body) for body in bodies if len(body) <= MAX_ESCAPED_BYTES)
        return [frame[1:] for frame in frames if frame.startswith(self._type)]


def _unescape(body: bytes) -> bytes:
    """Undo a frame's escapes. A frame with a broken escape is corrupt, and gives nothing."""
    try:
        return _ESCAPE.sub(lambda found: _ESCAPED[found[0]], body)
    except KeyError:
        return b""
