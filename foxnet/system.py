"""What differs between operating systems: error messages, saved text, sockets and the log."""

import codecs
import io
import os
import re
import shlex
import socket
import sys
from contextlib import suppress
from typing import TextIO

_FIRST_WINSOCK_ERRNO = 10000
_RADIO_FAMILIES = (3, 6, 11)  # Linux's AF_AX25, AF_NETROM and AF_ROSE


def explain(error: OSError) -> str:
    """The system's words for an error, without its number, path or address."""
    if type(error).__module__ == "ssl":  # tested by name, since `ssl` is slow to import
        return _explain_tls(error)
    if isinstance(error, ConnectionResetError) and not error.args:  # from asyncio's TLS
        return "Connection reset by peer"
    number = error.errno or 0
    # asyncio joins the errors for a host's several addresses into one text.
    if not number and (first := re.match(r"Multiple exceptions: \[Errno (\d+)\]", str(error))):
        number = int(first[1])
    if number and isinstance(error, ConnectionRefusedError):  # on Windows its errno is EINVAL
        return "Connection refused"
    has_own_numbers = getattr(error, "winerror", None) or isinstance(error, socket.gaierror)
    if 0 < number < _FIRST_WINSOCK_ERRNO and not has_own_numbers:
        return os.strerror(number)  # asyncio's own text names the address, and not the cause
    return error.strerror or str(error) or "no answer in time"


def _explain_tls(error: OSError) -> str:
    if fault := getattr(error, "verify_message", None):
        return f"the certificate is refused: {fault.rstrip('.')}"
    reason = getattr(error, "reason", None) or "unknown fault"
    if reason in ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE"):
        return "that port does not speak TLS"
    return f"TLS failed: {reason.lower().replace('_', ' ')}"


def decode_text(data: bytes) -> str:
    """Decode a file that a person saved in UTF-8, or in UTF-16 with a BOM. Line ends become LF.

    Raises `ValueError` for any other encoding, with a message that says what to do.
    """
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    with suppress(UnicodeError):
        text = io.TextIOWrapper(io.BytesIO(data), "utf-16" if is_utf16 else "utf-8-sig").read()
        if "\0" not in text:
            return text
    raise ValueError("it is not UTF-8 text; save it as UTF-8")


def shell_word(text: str | os.PathLike[str]) -> str:
    """Quotes an argument of a command that the user is to paste into this system's shell."""
    text = os.fspath(text)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w:\\/.+-]+", text) else f'"{text}"'  # cmd knows no other quotes


def sync_folder(folder: os.PathLike[str]) -> None:
    """Write a folder's entries to disk, so that a rename in it outlasts a power cut."""
    with suppress(OSError):  # Windows can't open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def keep_alive(sock: socket.socket, dead_peer_s: int) -> None:
    """Have the system notice a dead TCP peer within this time, even on an idle connection.

    A host that loses power sends no FIN. Sockets inherit these options from their listener.
    """
    options = {
        "TCP_KEEPIDLE": dead_peer_s // 2,
        "TCP_KEEPALIVE": dead_peer_s // 2,  # macOS's name for the same
        "TCP_KEEPINTVL": max(1, dead_peer_s // 6),
        "TCP_KEEPCNT": 3,
        "TCP_USER_TIMEOUT": 1000 * dead_peer_s,
    }
    with suppress(OSError):
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)
    for name, value in options.items():
        with suppress(AttributeError, OSError):  # not every system has each
            sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def unsent_bytes(sock: socket.socket) -> int:
    """How many bytes that were written have not yet reached the peer. Always 0 outside Linux."""
    if sys.platform != "linux":
        return 0
    import fcntl
    import termios

    count = int.from_bytes(fcntl.ioctl(sock, termios.TIOCOUTQ, bytes(4)), sys.byteorder)
    if sock.family in _RADIO_FAMILIES:  # these give the room that is left instead
        return sock.getsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF) - count
    return count


def is_journal(stream: TextIO) -> bool:
    """Whether the stream goes into systemd's journal. See $JOURNAL_STREAM in systemd.exec(5)."""
    if not (journal := os.environ.get("JOURNAL_STREAM")):
        return False
    file = os.fstat(stream.fileno())
    return journal == f"{file.st_dev}:{file.st_ino}"
