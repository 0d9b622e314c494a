"""Reads a game from its lines: those of LOG, or all that was on a player's screen."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from foxnet.games.common import Event, Move, Started
from foxnet.games.foxhound.moves import Answered, FoulFixed, Guess, Guessed
from foxnet.games.foxhound.numbers import Clue
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.moves import CornerChosen, Slid, Slide, Swapped
from foxnet.games.foxy.rules import check_slide
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.commands import Moves
from foxnet.protocol.lines import MAX_LINE_BYTES
from foxnet.protocol.message_lines import parse_message
from foxnet.protocol.messages import Go, Ok
from foxnet.refusal import Refusal, Solve

_LINE = re.compile(r"[\s>]*+(?:@([0-9]{1,18})\s++)?([^;]*)")

Happening = Event | Move  # a player's own moves are on their screen only as they typed them


def read(text: str) -> list[Happening]:
    """Return what has happened in the last game of the text. Empty if it is no transcript."""
    games: dict[int | None, list[Happening]] = defaultdict(list)
    last = None
    for game_id, each in _happenings(text):
        if isinstance(each, Started):
            last = game_id
            if games[game_id][:1] != [each]:  # the same GAME comes again on coming back
                games[game_id].clear()
        games[game_id].append(each)
    found = games[last] or next(reversed([*filter(None, games.values())]), [])
    return found if any(isinstance(each, Event) for each in found) else []


def clues(happenings: list[Happening]) -> dict[str, list[Clue]]:
    """Return the answers that stand, by who gave them. Raises `Refusal` if a guess is missing."""
    answers: dict[str, dict[int, Clue]] = defaultdict(dict)
    heard: Guessed | None = None
    typed = None
    for each in happenings:
        match each:
            case Guessed():
                heard = each
            case Guess(number):
                typed = number
            case FoulFixed(name, ordinal, int()):
                answers[name] = {n: clue for n, clue in answers[name].items() if n <= ordinal}
            case Answered(name, marks, ordinal):
                if earlier := answers[name].get(ordinal):
                    guess = earlier.guess
                elif heard and heard.ordinal == ordinal and heard.name != name:
                    guess = heard.number
                elif typed:
                    guess, typed = typed, None
                else:
                    raise Refusal(Solve.MISSING, ordinal)
                answers[name][ordinal] = Clue(guess, marks)
    return {name: list(given.values()) for name, given in answers.items() if given}


def board(start: Started, happenings: list[Happening]) -> Board:
    """Replay a game of Foxy. Raises `Refusal` if a move is missing."""
    board = Board(start.names)
    for each in happenings:
        if isinstance(each, Slid) and each.ordinal <= board.slides:
            continue  # told again, on coming back
        if isinstance(each, Swapped) and board.yellow:
            continue
        if isinstance(each, CornerChosen) and board.position:
            continue
        try:
            if isinstance(each, Slid | Slide) and board.position:
                check_slide(board.position, Slide(each.direction, each.distance))
            event = board.event_of(board.on_move, each) if isinstance(each, Move) else each
            after = board.after(event) if event else board
        except (Refusal, ValueError):
            raise Refusal(Solve.MISSING, board.slides + 1) from None
        if (after.position and not after.grey) or (
            isinstance(each, Slid) and after.slides != each.ordinal
        ):
            raise Refusal(Solve.MISSING, board.slides + 1)
        board = after
    return board


def _happenings(text: str) -> Iterator[tuple[int | None, Happening]]:
    """Each happening with its game: the one that its line names, or else the one on the screen."""
    kinds: dict[int | None, str] = {}
    steps: dict[int | None, str] = {}
    typed: list[tuple[int | None, Move]] = []
    on_screen = None
    for parts in filter(None, map(_LINE.match, text.splitlines())):
        prefix, line = parts.groups()
        if not line.strip() or len(line) > MAX_LINE_BYTES:
            continue
        game_id = int(prefix) if prefix else on_screen
        match message := parse_message(line.split()):
            case Started():
                on_screen = on_screen if prefix and on_screen else message.id
                kinds[message.id] = message.terms.game
                yield message.id, message
            case Event():
                yield game_id, message
            case Go(verb):
                steps[game_id] = verb
            case Ok():
                yield from typed
        if not isinstance(message, Event | Go):
            typed = [
                (game_id, each) for each in _moves(line, kinds.get(game_id), steps.get(game_id))
            ]


def _moves(line: str, game: str | None, due: str | None) -> list[Move]:
    with suppress(Refusal):
        match parse_command(line.strip(), True, game, due):
            case Move() as move:
                return [move]
            case Moves(parts):
                return [move for move, _ in parts]
    return []
