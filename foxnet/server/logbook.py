"""The daemon's log: who came and went and, in verbose mode, what passed on each link.

Any text on a link may hold a secret, key, password or code. So the log gets only words from
foxnet's own fixed lists: a command's verb, and the kinds of the messages that answer it. A name
may be a mistyped password, so it appears only once the lobby has logged its arrival.
"""

import logging
import re
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from foxnet.games.common import Event
from foxnet.lobby.origin import Origin
from foxnet.phrase import Logged, Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import PARSERS, parse_command
from foxnet.protocol.commands import Bye
from foxnet.protocol.form import FormMessage
from foxnet.protocol.notation import NOTATIONS
from foxnet.refusal import Login, Refusal
from foxnet.server.settings import Settings
from foxnet.system import is_journal
from foxnet.text.wording import WORDINGS, duration, word

SENDERS_PERIOD_S = 600  # a sender of short messages is logged once in this time
MAX_SENDERS = 200  # in that time, since senders on the internet can be made up

_VERBS = frozenset(PARSERS).union(*(each.MOVES for each in NOTATIONS.values()))
_CLOSINGS: dict[object, str] = {  # by CLOSING's remark, or else by its reason
    Remark.JOINED_ELSEWHERE: "joined with its callsign, which has another link",
    Remark.KEYS_ENDED: "its keys were ended by AIR OFF",
    Remark.REPLACED: "replaced by a newer login",
    Remark.REVOKED: "the sysop changed how it logs in",
    "BANNED": "banned",
    "IDLE": "silent for too long",
    "KICKED": "kicked by the sysop",
    "LIMIT": "sent more than can wait",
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


class LinkLog:
    """Logs the traffic of one link, and remembers how long it lasted and why it ended."""

    __slots__ = (
        "_began_s", "_ending", "_last_line", "_session", "is_named", "is_over", "name", "origin",
    )  # fmt: skip

    def __init__(self, session: int, origin: Origin) -> None:
        self.origin = origin
        self.name: str | None = None
        self.is_named = False  # whether the name is safe to log
        self.is_over = False
        self._session, self._began_s = session, time.monotonic()
        self._ending = self._last_line = ""
        self._note(f"opens by {origin.via}")

    def __str__(self) -> str:
        lasted = duration(int(time.monotonic() - self._began_s))
        return f"after {lasted}: {self._ending or 'said BYE'}"

    def received(self, line: str) -> None:
        self._last_line = line
        if log.isEnabledFor(logging.DEBUG):
            words = (each for each in line.upper().split() if not each.startswith("@"))
            verb = next(words, "")
            self._note(f"sends {verb if verb in _VERBS else 'a line'}")

    def ended(self, cause: str) -> None:
        """Note why the link ended at the caller's side. Only the first cause is kept."""
        self._ending = self._ending or ("said BYE" if _is_bye(self._last_line) else cause)

    def sent(self, messages: Sequence[m.Message], is_last: bool) -> None:
        for message in messages:
            if isinstance(message, m.Hi) and message.name != self.name:
                self.name, self.is_named = message.name, False
        if is_last:
            self.is_over = True
            match messages:
                case [*_, m.Closing(reason, hint)]:
                    general = _CLOSINGS.get(reason, f"CLOSING {reason}")
                    self._ending = _CLOSINGS.get(hint and hint.key, general)
                case [*_, m.Error() as error] if not self._ending:
                    self._ending = f"closed after {_kind(error)}"
        if log.isEnabledFor(logging.DEBUG):
            if kinds := [kind for kind, _ in groupby(filter(None, map(_kind, messages)))]:
                self._note(f"gets {', '.join(kinds)}")
            if is_last:
                self._note(f"closes {self}")

    def _note(self, event: str) -> None:
        who = f" ({self.name})" if self.is_named else ""
        log.debug("link %d from %s%s %s", self._session, self.origin.address, who, event)


def write_batch(phrases: Sequence[Phrase], link_logs: Sequence[LinkLog]) -> None:
    """Write a batch's lines to the log. A departure gets the link's duration and cause added.

    `link_logs` are those of the links to which the batch has sent something.
    """
    arrived = {each.args[0] for each in phrases if each.key is Logged.ARRIVES}
    for each in link_logs:
        each.is_named |= each.name in arrived
    ended: dict[object, LinkLog] = {(it.name, it.origin.via): it for it in link_logs if it.is_over}
    for phrase in phrases:
        if phrase.key is Logged.LEAVES and (link_log := ended.get(phrase.args[:2])):
            log.info("%s %s", word(phrase), link_log)
        else:
            log.info("%s", word(phrase))


class SenderLog:
    """Logs the senders of short messages, who have no link that opens or closes."""

    def __init__(self) -> None:
        self._logged: set[tuple[str, str]] = set()
        self._since_s = time.monotonic()

    def note(self, origin: Origin) -> None:
        if time.monotonic() > self._since_s + SENDERS_PERIOD_S:
            self._logged, self._since_s = set(), time.monotonic()
        way = f"APRS on {origin.via}" if origin.via.startswith("KISS") else origin.via
        sender = origin.address, way
        if is_news := sender not in self._logged and len(self._logged) < MAX_SENDERS:
            self._logged.add(sender)
        log.log(logging.INFO if is_news else logging.DEBUG, "%s writes by %s", *sender)


def _kind(message: m.Message) -> str:
    """Name a message for the log, by its first word and any cause. Empty if it is no line."""
    match message:
        case m.Error(code=code, cause=cause):
            return f"E {code} ({_cause(cause)})" if cause else f"E {code}"
        case m.About(message=inner) | m.Aside(message=inner):
            return _kind(inner)
        case FormMessage():
            return message.form.partition(" ")[0] or type(message).__name__.upper()
        case m.Accepted():
            return "OK"
        case m.Verdict() | m.Result():
            return "END"
        case m.News() | Event():
            return "news of a game"
        case m.Speak():
            return ""
    return "text"


def _cause(cause: Phrase) -> str:
    """The sentence for a cause, with dots in place of whatever the caller may have typed."""
    if cause.key is Login.BANNED:  # the sysop has typed that name too
        return word(cause)
    if isinstance(wording := WORDINGS[cause.key], str):
        return re.sub(r"\{.*?\}", "...", wording)
    return cause.key.name.lower().replace("_", " ")


def _is_bye(line: str) -> bool:
    with suppress(Refusal):
        return isinstance(parse_command(line), Bye)
    return False
