"""Turns messages into bytes. Each link chooses its renderer."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from foxnet.games.common import DrawOffered, Started
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.commands import Terse, Utf8
from foxnet.protocol.message_lines import format_message
from foxnet.protocol.prose import Prose
from foxnet.protocol.spelling import printable
from foxnet.text import prose
from foxnet.text.captions import terms_in_words
from foxnet.text.catalog import TEXTS
from foxnet.text.plain.speaker import Speaker
from foxnet.text.wording import duration, result, short_verdict, word


class Renderer(Protocol):
    def render(self, messages: Iterable[m.Message]) -> bytes: ...


class LineRenderer:
    """Writes the protocol's lines, with hints and pictures unless TERSE is on.

    Under PLAIN it writes sentences instead. On a `slow` link, pictures that nobody asked for are
    small.
    """

    __slots__ = ("_newline", "_slow", "_speaker", "_terse", "_utf8")

    def __init__(self, newline: str = "\r\n", slow: bool = False) -> None:
        self._newline, self._slow = newline, slow
        self._terse = self._utf8 = False
        self._speaker: Speaker | None = None

    def render(self, messages: Iterable[m.Message]) -> bytes:
        lines: list[str] = []
        unspoken: list[m.Line | Prose] = []  # which the speaker takes together
        for message in messages:
            if isinstance(message, m.Switch):
                lines += self._speak(unspoken, before_switch=True)
                self._switch(message)
            elif self._speaker and not isinstance(message, m.Hi):
                unspoken.append(message)
            elif isinstance(message, Prose):
                if not self._terse or message.asked:
                    lines += map(_comment, prose.lines(message, self._slow))
            elif self._terse and not isinstance(message, m.Error):
                lines.append(format_message(message))
            else:
                if unspoken:
                    lines += self._speak(unspoken, before_switch=True)
                line, (before, hint, after) = format_message(message), _explain(message, self._slow)
                if before:
                    lines += map(_comment, before)
                lines.append(f"{line} ; {hint}" if hint else line)
                if after:
                    lines += map(_comment, after)
        if unspoken:
            lines += self._speak(unspoken)
        text = self._newline.join([*lines, ""])
        if not (text.isascii() or self._utf8):
            text = self._newline.join([*map(printable, lines), ""])
        return text.encode()

    def _speak(self, unspoken: list[m.Line | Prose], before_switch: bool = False) -> list[str]:
        """Turn the waiting messages into sentences, and empty the list.

        The OK of a login or of a change of style stays an OK, since a program may wait for it.
        """
        is_ok = before_switch and unspoken[-1:] == [m.Ok()]
        spoken, unspoken[:] = unspoken[:-1] if is_ok else unspoken[:], []
        lines = self._speaker.lines(spoken, self._utf8) if self._speaker and spoken else ()
        return [*lines, *["OK"] * is_ok]

    def _switch(self, switch: m.Switch) -> None:
        match switch:
            case m.Speak(on, me, on_air):
                self._speaker = Speaker(me, on_air, self._slow) if on else None
                self._terse &= not on
            case Terse(on):
                self._terse = on
            case Utf8(on):
                self._utf8 = on


_comment = "; {}".format


def _explain(message: m.Line, slow: bool) -> tuple[Sequence[str], str, Sequence[str]]:
    """Return the lines for people that go before a line, its hint, and those that go after it."""
    match message:
        case m.Go() if view := message.view:
            return prose.picture(view, False, slow), TEXTS[view.game].prompt(view), ()
        case m.Verdict(transcript, me):
            ruling = TEXTS[transcript.start.terms.game].ruling(transcript, me)
            return ruling, f"{short_verdict(transcript.end, me)}. AGAIN, REVIEW or BYE", ()
        case m.Aside(_, m.Verdict(transcript, me), opponent):
            ruling = TEXTS[transcript.start.terms.game].ruling(transcript, me)
            return ruling, f"game with {opponent}: {short_verdict(transcript.end, me)}", ()
        case m.Hi(name, key) if key:
            return (), f"I {name} {key}", [f"Next time type I {name} {key}"]
        case m.Key(key, name):
            return (), f"I {name} {key}", ()
    return (), _hint(message), ()


def _hint(message: m.Line) -> str:
    match message:
        case m.Accepted():
            accepted = TEXTS[message.view.game].accepted(message.view, message.move)
            waiting = message.waits_for and f"wait for {message.waits_for}"
            return "; ".join(filter(None, (accepted, waiting, *map(word, message.remarks))))
        case m.News() if isinstance(message.event, DrawOffered):
            return "offered. DRAW accepts; a move declines"
        case m.News():
            return TEXTS[message.view.game].annotation(message.view, message.event)
        case m.Ok(_, phrase) | m.Error(_, phrase) | m.Closing(_, phrase):
            return word(phrase)
        case m.Suggestion(reason=reason):
            return word(reason)
        case m.About(_, m.Result(names, end)):
            return result(names, end)
        case m.Aside(game_id, Started(), opponent):
            return f"new game with {opponent}. SIT {game_id} to play"
        case m.Aside(game_id, m.Called(_, seconds)) if seconds:
            return f"SIT {game_id}: clocks start when both sit, or in {duration(seconds)}"
        case m.Entry(_, name, is_in):
            return f"{name} {'has entered' if is_in else 'is out of'} that tournament"
        case m.Aside(game_id, m.Go() | m.TimeLeft(), opponent):
            return f"your step with {opponent}: SIT {game_id}"
        case m.Aside(_, m.Suggestion() as inner):
            return _hint(inner)
        case m.Challenge(offer_id, _, terms, busy):
            ways = f"{'SIT' if busy else 'JOIN'} {offer_id} accepts; CANCEL {offer_id} declines"
            return f"{terms_in_words(terms)[0]}. {ways}"
        case m.Wanted(offer_id, _, terms, busy):
            return f"{terms_in_words(terms)[0]}. {'SIT' if busy else 'JOIN'} {offer_id} takes it"
        case m.Mine(_, _, _, due, seconds) if due:
            return f"your step, {duration(seconds)} left" if seconds else "your step"
        case m.Gone():
            return "that offer is off"
        case m.More(_, command) if command:
            return format_command(command)
        case m.TimeLeft(seconds):
            return f"{duration(seconds)} left for your step"
        case m.Away():
            return "their link is down; the game waits"
        case m.Unsent():
            return "not delivered: text from the internet is kept off the air"
    return ""
