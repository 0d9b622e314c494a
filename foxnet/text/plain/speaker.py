"""Turns messages into sentences, as a referee would speak them to one player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile
from typing import Any, Protocol

from foxnet.games.common import DrawOffered, Event, Move, Started, Transcript
from foxnet.games.foxhound.moves import Guessed
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Opening, Picture, Prose
from foxnet.protocol.spelling import printable
from foxnet.text import prose
from foxnet.text.captions import DOING, HOW, capitalised, roughly
from foxnet.text.catalog import TEXTS
from foxnet.text.plain import IsNew, foxhound, foxy
from foxnet.text.plain.filling import fill, quote
from foxnet.text.sentences import sentence
from foxnet.text.wording import word


class GameSpeech(Protocol):
    """What a game's module in this package provides."""

    def tell(self, view: Any, event: Event, is_new: IsNew) -> str: ...
    def ask(self, view: Any, is_new: IsNew) -> str: ...
    def accept(self, view: Any, move: Move) -> str: ...


SPEECH: dict[str, GameSpeech] = {"FH": foxhound, "FOXY": foxy}

Part = str | Sequence[str]  # sentences that run on from those before them, or whole lines
_STATUS = m.Ok | m.Error | m.Accepted
_BEHIND_ROWS = (Remark.LISTED, Remark.GAMES_LISTED, Remark.TOURS_LISTED)
_OWN_WORDS = m.Said | m.Told | m.Cq | m.Wall | m.Letter


class Speaker:
    """Speaks to one link: it gives each lesson once and is brief after that, above all on air."""

    __slots__ = ("_has_told", "_is_resumed", "_me", "_on_air", "_slow", "_taught", "_utf8")

    def __init__(self, me: str | None, on_air: bool, slow: bool) -> None:
        self._me, self._on_air, self._slow = me, on_air, slow
        self._utf8 = False
        self._taught: set[str] = set()
        self._has_told = False  # the message before this one told of a move
        self._is_resumed = False  # the next GO is that of a step which began earlier

    def lines(self, messages: Sequence[m.Line | Prose], utf8: bool) -> Iterator[str]:
        self._utf8 = utf8
        parts = filter(None, self._parts(messages))
        for runs_on, run in groupby(parts, lambda part: isinstance(part, str)):
            if runs_on:
                yield from fill(" ".join(map(str, run)))
            else:
                yield from (line for lines in run for line in lines)

    def _parts(self, messages: Sequence[m.Line | Prose]) -> Iterator[Part]:
        game_id = None  # of the last line from a parked game
        messages = _in_spoken_order(messages)
        for message, following in zip(messages, [*messages[1:], None], strict=True):
            if isinstance(message, m.Aside):
                yield from self._aside(message, is_first=message.id != game_id)
            elif isinstance(message, m.Ok) and not message.hint:
                if isinstance(message.value, str) and message.value:
                    yield quote(message.value)  # of a PING
                elif following is None or isinstance(following, _STATUS):
                    yield ["Done."]
            elif isinstance(message, Picture) and isinstance(following, m.Verdict):
                end = following.transcript.end
                if end.winner and end.reason not in HOW:  # it was won by a move
                    yield from self._prose(message)
            elif isinstance(message, Prose):
                yield from self._prose(message)
            else:
                yield from self._line(message)
            self._has_told = isinstance(message, m.News) and following is not None
            game_id = message.id if isinstance(message, m.Aside) else None

    def _line(self, message: m.Line) -> Iterator[Part]:
        match message:
            case m.Accepted(move, view, waits_for, remarks):
                yield SPEECH[view.game].accept(view, move)
                if waits_for:
                    is_brief = not self._is_new("wait") and self._on_air and not self._has_told
                    yield "Wait." if is_brief else f"Over to {waits_for}."
                yield from (f"{_spoken(each).rstrip('.')}." for each in remarks)
            case m.News(DrawOffered(name) as event, view) if name != view.me:
                yield f"{sentence(event, view.me)} DRAW accepts; a move declines."
            case m.News(event, view):
                yield SPEECH[view.game].tell(view, event, self._is_new)
            case m.Go(_, seconds, view) if view:
                yield prose.picture(view, False, self._slow)
                if self._is_resumed and seconds:
                    yield f"You have {roughly(seconds)}."
                self._is_resumed = False
                yield SPEECH[view.game].ask(view, self._is_new)
            case m.Verdict(transcript):
                yield self._verdict(transcript)
                if self._is_new("END"):
                    yield "AGAIN, REVIEW or BYE?"
            case m.State(_, view, steps):
                yield prose.picture(view, True, self._slow)
                for name, go in zip(view.names, steps, strict=True):
                    yield f"{name} {DOING[go.verb]} now." if go else ""
            case m.Ok("WRONG" | "SOLVED" as result, phrase):
                yield fill(f"{result.capitalize()}: {word(phrase)}.")
            case m.Ok(_, phrase) | m.Error(_, phrase) | m.Closing(_, phrase) if phrase:
                yield fill(_spoken(phrase))
            case m.Suggestion(move, _, Phrase() as reason):  # which says what is proved
                yield fill(f"{sentence(m.Suggestion(move, None), self._me)} {_spoken(reason)}")
            case m.Wanted(busy=True):  # under PLAIN, JOIN parks what must be parked
                yield from self._line(replace(message, busy=False))
            case m.About(_, inner):
                yield from self._line(inner)
            case m.Result(_, end):
                yield fill(sentence(end, self._me))
            case _ if isinstance(message, _OWN_WORDS):
                yield self._quote(sentence(message, self._me))
            case _:
                self._is_resumed |= isinstance(message, Started)
                yield fill(sentence(message, self._me))

    def _aside(self, aside: m.Aside, is_first: bool) -> Iterator[Part]:
        """Word a line from a parked game. It names that game, and asks for nothing but a SIT."""
        number, message = aside.id, aside.message
        if isinstance(message, Started):
            yield fill(f"{sentence(message, self._me)} SIT {number} goes there.")
            return
        if is_first:
            yield [f"In game {number} with {aside.opponent}:"]
        match message:
            case m.Go():
                yield f"It is your move: SIT {number}."
            case m.News(DrawOffered(name) as event, view) if name != view.me:
                yield f"{sentence(event, view.me)} @{number} DRAW accepts."
            case m.Verdict(transcript):
                yield self._verdict(transcript)
            case _:
                yield from self._line(message)

    def _prose(self, message: Prose) -> Iterator[Part]:
        lines = prose.lines(message, self._slow)
        if isinstance(message, Opening):
            self._is_resumed = False
            yield lines if self._is_new(message.view.game) and not self._on_air else ""
        else:
            yield [each for line in lines for each in fill(line)]

    def _verdict(self, transcript: Transcript) -> str:
        ruling = TEXTS[transcript.start.terms.game].ruling(transcript, self._me or "")
        guessed = {each.number for each in transcript.events[-4:] if isinstance(each, Guessed)}
        untold = tuple(each for each in transcript.end.secrets if each[1] not in guessed)
        return " ".join([*ruling, sentence(replace(transcript.end, secrets=untold), self._me)])

    def _quote(self, text: str) -> list[str]:
        return quote(text if self._utf8 else printable(text))

    def _is_new(self, lesson: str) -> bool:
        is_new = lesson not in self._taught
        self._taught.add(lesson)
        return is_new


def _in_spoken_order(messages: Sequence[m.Line | Prose]) -> Sequence[m.Line | Prose]:
    """Put "Over to BOB" behind what my move has caused, and what to do with a list behind it."""
    match first := messages[0]:
        case m.Accepted(waits_for=waits_for, remarks=remarks) if waits_for or remarks:
            caused = list(takewhile(lambda each: isinstance(each, m.News), messages[1:]))
        case m.Ok(_, Phrase(key=key)) if key in _BEHIND_ROWS:
            caused = list(takewhile(lambda each: not isinstance(each, _STATUS), messages[1:]))
        case _:
            return messages
    return [*caused, first, *messages[1 + len(caused) :]]


def _spoken(phrase: Phrase | None) -> str:
    """Word a hint as a sentence. One that ends in a line to type gets no full stop."""
    text = word(phrase).replace("\n", " ")
    return capitalised(text) + ("." if text[-1:].islower() else "")
