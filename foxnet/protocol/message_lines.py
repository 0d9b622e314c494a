"""Writes messages as lines, and parses lines. Hints are added later, by the renderer."""

from collections.abc import Sequence
from typing import assert_never, cast

from foxnet.games.common import DrawOffered, Ended, Event, Move, Started
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command, parse_command
from foxnet.protocol.form import FormMessage
from foxnet.protocol.notation import NOTATIONS
from foxnet.protocol.terms import format_terms, parse_terms
from foxnet.refusal import Refusal

_WALL = "SYSOP: "
_BY_VERB = {kind.form.split()[0]: kind for kind in FormMessage.__subclasses__()}


def format_message(message: m.Line) -> str:
    match message:
        case m.Accepted():
            return "OK"
        case m.News():
            return format_event(message.event)
        case FormMessage():
            return message.line()
        case m.About(game_id, about) | m.Aside(game_id, about):
            return f"@{game_id} {format_message(about)}"
        case Event():
            return format_event(message)
        case m.Verdict((_, _, end)) | m.Result(_, end):
            return format_event(end)
        case m.State():
            return _format_state(message)
        case m.Suggestion(move, proved):
            return f"HINT {format_command(move)} {proved or ''}".rstrip()
        case m.Wall(text):
            return f"; {_WALL}{text}"
        case _:
            assert_never(message)


def format_event(event: Event) -> str:
    for notation in NOTATIONS.values():
        if line := notation.format_event(event):
            return line
    match event:
        case Started(game_id, (first, second), terms):
            return f"GAME {game_id} {terms.game} {first} {second} {format_terms(terms)}"
        case DrawOffered(name):
            return f"DRAW {name}"
        case Ended(winner, reason, secrets):
            return " ".join(["END", winner or "-", reason, *map("=".join, secrets)])
    raise TypeError(f"no notation has {type(event).__name__}")


def _format_state(state: m.State) -> str:
    view, steps = state.view, state.steps
    mine = None if view.seat is None else steps[view.seat]
    fields = {
        "first": view.names[0],
        "second": view.names[1],
        "me": None if view.seat is None else view.names[view.seat],
        "due": view.due,
        "seconds": mine and mine.seconds,
        **{f"step{n}": f"{go.verb}:{go.seconds}" for n, go in enumerate(steps, 1) if go},
        "away": ",".join(state.away),
        "called": ",".join(state.called),
        **{f"pause{n}": each for n, each in enumerate(state.pauses_s, 1) if each},
        "draw": state.draw_offered_by,
        **NOTATIONS[view.game].state_fields(view),
    }
    pairs = (f"{name}={value}" for name, value in fields.items() if value not in (None, ""))
    return " ".join(["STATE", str(state.id), view.game, *pairs])


def parse_message(words: Sequence[str], text: str = "") -> m.Line | None:
    """Parse a line's words, less any `@<id>`, and the text of a SAY, TOLD, CQ or LETTER.

    A line that is not understood gives None, since a program skips it (2.14).
    """
    try:
        return _parse(words, text)
    except (LookupError, ValueError, Refusal):
        return None


def _parse(words: Sequence[str], text: str) -> m.Line | None:
    fields = {name: value for name, _, value in (word.partition("=") for word in words) if value}
    match words:
        case verb, *_ if verb in _BY_VERB:
            return cast(m.Line, _BY_VERB[verb].parse(words, fields, text))
        case "HINT", *typed, last:
            proved = last if last in ("WIN", "LOSS") else None
            move = parse_command(" ".join(typed if proved else [*typed, last]))
            return m.Suggestion(move, proved) if isinstance(move, Move) else None
        case [] if text.startswith(_WALL):
            return m.Wall(text.removeprefix(_WALL))
        case "GAME", number, game, first, second, *_ if first != second:
            return Started(int(number), (first, second), parse_terms(game, fields))
        case "DRAW", name, *_:
            return DrawOffered(name)
        case "END", winner, reason, *_:
            return Ended(None if winner == "-" else winner, reason, tuple(fields.items()))
    events = (notation.parse_event(words, fields) for notation in NOTATIONS.values())
    return next(filter(None, events), None)
