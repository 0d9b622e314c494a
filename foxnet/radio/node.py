"""What a node sends to an application: the caller's name, their lines, and a notice of hang-up."""

import re

DEFAULT_PORT = 63000
MAX_HELD_BYTES = 512

# Telnet users of a node need not have a callsign (GUEST), and BPQ has suffixes such as -T.
_CALLER = re.compile(r"[A-Z0-9]{2,12}(-(0?[0-9]|1[0-5]|[A-Z]))?")
_NOTICE = re.compile(rb"\*\*\* Disconnected from Stream \d+ *(\r\n?|\n)\Z")


def caller(text: str) -> str:
    """Read the name of a node's caller. Returns it in upper case, with any suffix."""
    if not (text.isascii() and _CALLER.fullmatch(name := text.strip().upper())):
        raise ValueError("expected a callsign or a name, such as N1CALL-7 or GUEST")
    return name


def split_unfinished(data: bytes) -> tuple[bytes, bytes]:
    """Split off an unfinished last line. One that is too long to hold stays with the rest."""
    end = max(data.rfind(b"\r"), data.rfind(b"\n")) + 1
    return (data, b"") if len(data) - end > MAX_HELD_BYTES else (data[:end], data[end:])


class HangUpFilter:
    """Separates the caller's lines from the notice with which BPQ ends the stream.

    On a line of its own, the notice means that the caller has gone. At the end of a longer line
    it is `in_doubt`: it may follow a half-typed command, or the caller may be quoting it. That
    line is held until more text shows it to be the caller's, or the node closes.
    """

    def __init__(self) -> None:
        self.hung_up = False
        self._held = b""

    @property
    def in_doubt(self) -> bool:
        return bool(_NOTICE.search(self._held))

    def feed(self, data: bytes) -> bytes:
        """Returns the lines that are known to be the caller's."""
        data = self._held + data
        if notice := _NOTICE.search(data):
            lines, half_typed = split_unfinished(data[: notice.start()])
            self.hung_up = not half_typed
            self._held = half_typed + notice[0]
        else:
            lines, self._held = split_unfinished(data)
        return lines

    def release(self) -> bytes:
        """Return what is held, now that it is taken to be the caller's own text."""
        held, self._held = self._held, b""
        return held
