"""What the templates need in words or in squares."""

from collections.abc import Iterator
from itertools import zip_longest

from foxnet.games.common import SEATS, DrawOffered, Event, Terms
from foxnet.games.foxhound import moves as foxhound
from foxnet.games.foxhound.notes import Notes
from foxnet.games.foxhound.numbers import NOTHING, Clue
from foxnet.games.foxy import moves as foxy
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.position import CORNERS, NAMES, SIDE
from foxnet.lobby.model.tournament import Pairing, Tournament
from foxnet.lobby.origin import Origin
from foxnet.text.captions import counted
from foxnet.text.catalog import TEXTS

_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_OWN_TERMS = {("fouls", "classic"): "classic fouls", ("proof", "on"): "proof required"}


def game_title(code: str) -> str:
    return TEXTS[code].TITLE


def terms_in_words(terms: Terms) -> str:
    unit, count = next((u, terms.step_s // s) for u, s in _UNITS if terms.step_s % s == 0)
    words = [
        f"{counted(count, unit)} a step" if count else "no clock",
        *map(_OWN_TERMS.get, terms.own),
        f"level {terms.level}" if terms.level else "",
        "hints" if terms.hints and not terms.level else "",
    ]
    return " · ".join(filter(None, words))


def way(origin: Origin) -> str:
    """By which somebody has come. The name of a radio's device is not for the public."""
    if origin.via.isalpha():
        return {"TCP": "telnet", "TLS": "telnet"}.get(origin.via, origin.via)
    return "radio"


def caption(event: Event) -> str:
    match event:
        case foxhound.Guessed(name, number):
            return f"{name} guesses {number}"
        case foxhound.Answered(name, marks):
            return f"{name} answers {'nothing' if marks == NOTHING else marks}"
        case foxhound.SecretKept(name, seal):
            return f"{name} keeps the secret {'under a seal' if seal else 'on paper'}"
        case foxhound.FoulCalled(name):
            return f"{name} calls a foul"
        case foxhound.FoulFixed(name, ordinal):
            return f"{name}'s answer {ordinal} was wrong, and is corrected"
        case foxhound.FoulDenied(name):
            return f"{name} denies the foul"
        case foxhound.FoulConceded(name):
            return f"{name} concedes, which gives the other free guesses"
        case foxhound.SecretShown(name, number):
            return f"{name} shows the secret {number}"
        case foxy.Placed(name):
            return f"{name} lays the grey stones"
        case foxy.CornerChosen(name, square):
            return f"{name} stands yellow on {NAMES[square]}"
        case foxy.Slid(name, direction, distance, _, at, left):
            return f"{name} moves {direction} {distance} to {NAMES[at]}, with {left} left"
        case foxy.Swapped(name):
            return f"{name} swaps, and takes yellow"
        case foxy.Undone(name):
            return f"{name} takes a move back"
        case DrawOffered(name):
            return f"{name} offers a draw"
    return ""


def rounds(notes: Notes) -> list[tuple[Clue | None, ...]]:
    """Both seats' guesses, side by side. One that waits has an empty answer."""
    columns = [list(notes.defences[1 - seat].clues) for seat in SEATS]
    if notes.asked:
        columns[notes.guesser].append(Clue(notes.asked, ""))
    return list(zip_longest(*columns))


def cells(tournament: Tournament, name: str) -> dict[str, tuple[Pairing, int]]:
    """One row of the cross-table: for each opponent, their pairing and this player's seat in it."""
    own = ((each, each.names.index(name)) for each in tournament.pairings if name in each.names)
    return {pairing.names[1 - seat]: (pairing, seat) for pairing, seat in own}


def squares(board: Board) -> Iterator[tuple[str, str, int | None]]:
    """From a6 to f1: each square's name, its classes in the style sheet, and a tube's stones."""
    classes = dict.fromkeys(board.free, "hole") | dict.fromkeys(board.grey, "stone grey")
    classes |= dict.fromkeys(CORNERS, "corner")
    stones = {}
    for seat in SEATS:
        classes |= dict.fromkeys(board.filled_by(seat), f"stone {board.colour(seat)}")
    for square in board.trail:
        classes[square] += " trail"
    for seat in SEATS:
        if tube := board.tube(seat):
            classes[tube[0]], stones[tube[0]] = f"tube {board.colour(seat)}", tube[1]
    for square in sorted(classes, key=lambda square: (-(square // SIDE), square)):
        yield NAMES[square], classes[square], stones.get(square)
