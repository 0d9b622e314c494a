"""Takes telnet's commands (RFC 854) out of a stream.

This side never proposes an option, since netcat would show the bytes.
"""

SE, IP, EC, EL, SB, WILL, WONT, DO, DONT, IAC = 240, 244, 247, 248, 250, 251, 252, 253, 254, 255
EOF = 236  # RFC 1184
TIMING_MARK = 6  # RFC 860
MAX_SUBNEGOTIATION_BYTES = 16 * 1024  # so that one with no end does not swallow the link

_KEYS = {IP: b"\x03", EOF: b"\x04", EC: b"\x08", EL: b"\x15", IAC: b"\xff"}
_REFUSALS = {WILL: DONT, DO: WONT}


class TelnetFilter:
    __slots__ = ("_command", "_refused", "_skipping")

    def __init__(self) -> None:
        self._command = 0  # IAC, or the verb that waits for its option
        self._skipping = 0  # how much more a subnegotiation may take
        self._refused = 0  # a bit for each verb and option

    def feed(self, data: bytes) -> tuple[bytes, bytes]:
        """Return what was typed, with telnet's editing commands as keys, and what to send back."""
        if not (self._command or self._skipping or IAC in data):
            return data, b""
        typed, reply = bytearray(), bytearray()
        for byte in data:
            command, self._command = self._command, 0
            if self._skipping:
                self._skipping = 0 if (command, byte) == (IAC, SE) else self._skipping - 1
                self._command = IAC if byte == IAC and not command else 0
            elif command == IAC:
                typed += self._obey(byte)
            elif command:
                reply += self._refuse(command, byte)
            elif byte == IAC:
                self._command = IAC
            else:
                typed.append(byte)
        return bytes(typed), bytes(reply)

    def _obey(self, command: int) -> bytes:
        if command < EOF:  # no command, so the IAC was an 8-bit terminal's letter
            return bytes([IAC, command])
        if command == SB:
            self._skipping = MAX_SUBNEGOTIATION_BYTES
        elif WILL <= command <= DONT:
            self._command = command
        return _KEYS.get(command, b"")

    def _refuse(self, verb: int, option: int) -> bytes:
        """Refuse an option, but only once, so that no peer can start a loop.

        A timing mark is answered every time: after Ctrl-C, telnet shows nothing until then.
        """
        bit = 1 << (2 * option + (verb == DO))
        if verb not in _REFUSALS or (self._refused & bit and (verb, option) != (DO, TIMING_MARK)):
            return b""
        self._refused |= bit
        return bytes([IAC, _REFUSALS[verb], option])
