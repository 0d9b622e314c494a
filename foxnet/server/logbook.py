"""The daemon's log: who came and went and, in verbose mode, what passed on each link.

Any text on a link may hold a secret, key, password or code. So none is logged, and only words
from foxnet's own fixed lists are: a command's verb, and the kinds of the messages that it got.
"""

import logging
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby

from foxnet.lobby.origin import Origin
from foxnet.phrase import Logged, Phrase
from foxnet.protocol.command_lines import PARSERS, parse_command
from foxnet.protocol.commands import Bye
from foxnet.protocol.messages import Closing, Error, Hi, Message
from foxnet.protocol.notation import NOTATIONS
from foxnet.refusal import Refusal
from foxnet.server.settings import Settings
from foxnet.system import is_journal
from foxnet.text.wording import duration, word

WRITERS_PERIOD_S = 600  # a sender of short messages is logged once in this time
MAX_WRITERS = 200  # in that time, since senders on the internet can be made up

_VERBS = frozenset(PARSERS).union(*(each.MOVES for each in NOTATIONS.values()))
_CLOSINGS = {
    "BANNED": "banned",
    "IDLE": "silent for too long",
    "KICKED": "kicked by the sysop",
    "LIMIT": "sent more than can wait",
    "REPLACED": "replaced by a newer login, or its key was ended",
    "STOP": "the daemon is stopping",
}

log = logging.getLogger("foxnet")


def open_log(settings: Settings) -> None:
    """Send the log to standard error."""
    stamp = "" if is_journal(sys.stderr) else "%(asctime)s "  # the journal stamps each line
    logging.basicConfig(format=f"{stamp}%(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    set_verbosity(settings)


def set_verbosity(settings: Settings) -> None:
    """Only foxnet's own logger is made verbose: a library's would print what callers send."""
    log.setLevel(logging.DEBUG if settings.verbose else logging.INFO)


class Stay:
    """What the log needs to know of one link, from its opening to its end."""

    __slots__ = ("_began_s", "_ending", "_last_line", "_session", "name", "origin")

    def __init__(self, session: int, origin: Origin) -> None:
        self.origin = origin
        self.name: str | None = None  # never logged from here: it may be a mistyped password
        self._session, self._began_s = session, time.monotonic()
        self._ending = self._last_line = ""
        self._note(f"opens by {origin.via}")

    def __str__(self) -> str:
        stayed = duration(int(time.monotonic() - self._began_s))
        return f"after {stayed}: {self._ending or 'said BYE'}"

    def received(self, line: str) -> None:
        self._last_line = line
        if log.isEnabledFor(logging.DEBUG):
            words = (each for each in line.upper().split() if not each.startswith("@"))
            verb = next(words, "")
            self._note(f"sends {verb if verb in _VERBS else 'a line'}")

    def ended(self, cause: str) -> None:
        """The link has ended at the caller's side. The first cause stands."""
        self._ending = self._ending or ("said BYE" if _is_bye(self._last_line) else cause)

    def sent(self, messages: Sequence[Message], is_last: bool) -> None:
        for message in messages:
            if isinstance(message, Hi):
                self.name = message.name
        if is_last:
            match messages:
                case [*_, Closing(reason)]:
                    self._ending = _CLOSINGS.get(reason, f"CLOSING {reason}")
                case [*_, Error() as error] if not self._ending:
                    self._ending = f"closed after {_kind(error)}"
        if log.isEnabledFor(logging.DEBUG):
            if messages:
                self._note(f"gets {', '.join(kind for kind, _ in groupby(map(_kind, messages)))}")
            if is_last:
                self._note(f"closes {self}")

    def _note(self, event: str) -> None:
        log.debug("link %d from %s %s", self._session, self.origin.address, event)


def write_batch(phrases: Iterable[Phrase], ended: Iterable[Stay]) -> None:
    """Log what the lobby has said. To each departure, add how long the link lasted, and why."""
    stays: dict[object, Stay] = {(stay.name, stay.origin.via): stay for stay in ended}
    for phrase in phrases:
        if phrase.key is Logged.LEAVES and (stay := stays.get(phrase.args[:2])):
            log.info("%s %s", word(phrase), stay)
        else:
            log.info("%s", word(phrase))


class Writers:
    """Logs who sends short messages, as by APRS. They have no link that opens or closes."""

    def __init__(self) -> None:
        self._logged: set[tuple[str, str]] = set()
        self._since_s = time.monotonic()

    def note(self, origin: Origin) -> None:
        if time.monotonic() > self._since_s + WRITERS_PERIOD_S:
            self._logged, self._since_s = set(), time.monotonic()
        way = f"APRS on {origin.via}" if origin.via.startswith("KISS") else origin.via
        writer = origin.address, way
        if is_news := writer not in self._logged and len(self._logged) < MAX_WRITERS:
            self._logged.add(writer)
        log.log(logging.INFO if is_news else logging.DEBUG, "%s writes by %s", *writer)


def _kind(message: Message) -> str:
    if isinstance(message, Error):
        cause = f" ({message.cause.key.name.lower()})" if message.cause else ""
        return f"E {message.code}{cause}"
    return type(message).__name__.upper()


def _is_bye(line: str) -> bool:
    with suppress(Refusal):
        return isinstance(parse_command(line), Bye)
    return False
