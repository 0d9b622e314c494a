"""Turns keystrokes into lines. However the bytes are cut into reads, the lines are the same."""

import re

MAX_LINE_BYTES = 256

_TAB, _LF, _CR, _ESC = b"\t\n\r\x1b"
_CTRL_C, _CTRL_D, _CTRL_U, _BACKSPACE, _DELETE = b"\x03\x04\x15\x08\x7f"
_ONE_PLAIN_LINE = re.compile(rb"([!-~][ -~]{0,255})[\r\n]+")
_LAST_CHARACTER = re.compile(
    rb"(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|.)\Z", re.S
)


class LineReader:
    """Edits and collects the lines of one link.

    Blank lines are dropped, so CR LF and CR NUL need no memory of the CR. A line that is too long
    is cut to one character over the limit, so that the parser refuses it.
    """

    __slots__ = ("_escape", "_excess", "_line")

    def __init__(self) -> None:
        self._line = b""
        self._excess = 0  # bytes typed past the limit
        self._escape = 0  # ESC, or the [ or O that followed it

    def feed(self, data: bytes) -> list[str]:
        if not (self._line or self._escape) and (plain := _ONE_PLAIN_LINE.fullmatch(data)):
            return [plain[1].decode().rstrip()]
        lines = []
        for byte in data:
            if self._escape and self._is_in_escape(byte):
                continue
            if byte in (_CR, _LF):
                lines += self.finish()
            elif byte == _CTRL_D:
                self._line, self._excess = b"", 0
                lines.append("BYE")
            else:
                self._edit(byte)
        return lines

    def finish(self) -> list[str]:
        """End the line that is being typed, and return it unless it is blank."""
        line, excess = self._line, self._excess
        self._line, self._excess = b"", 0
        text = line.decode(errors="replace").strip("\ufeff").strip()
        if excess:
            return [text.ljust(MAX_LINE_BYTES + 1)]
        return [text] if text else []

    def _edit(self, byte: int) -> None:
        if byte in (_BACKSPACE, _DELETE):
            if self._excess:
                self._excess -= 1
            else:
                self._line = self._line[:-4] + _LAST_CHARACTER.sub(b"", self._line[-4:], 1)
        elif byte in (_CTRL_C, _CTRL_U):
            self._line, self._excess = b"", 0
        elif byte == _ESC:
            self._escape = _ESC
        elif byte >= ord(" ") or byte == _TAB:
            if len(self._line) < MAX_LINE_BYTES:
                self._line += b" " if byte == _TAB else bytes([byte])
            else:
                self._excess += 1

    def _is_in_escape(self, byte: int) -> bool:
        """Follow a cursor or function key's sequence (ECMA-48, 5.4)."""
        opener, self._escape = self._escape, 0
        if opener == _ESC:
            self._escape = byte if byte in b"[O" else 0
            return bool(self._escape)
        if ord(" ") <= byte < ord("@"):
            self._escape = opener
        return ord(" ") <= byte <= ord("~")
