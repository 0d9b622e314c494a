"""The templates' filters, which turn the lobby's values into words, rows and squares."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from foxnet.games.common import SEATS, Terms
from foxnet.games.foxhound.notes import Notes
from foxnet.games.foxhound.numbers import Clue, score
from foxnet.games.foxy.board import Board
from foxnet.games.foxy.position import CORNERS, NAMES, SIDE
from foxnet.lobby.model.table import Rerating
from foxnet.lobby.model.tournament import Pairing, Tournament
from foxnet.lobby.origin import Origin
from foxnet.text import captions
from foxnet.web.wording import TITLES, as_moves


def terms_in_words(terms: Terms) -> str:
    return as_moves(" · ".join(captions.terms_in_words(terms)))


def doing(verb: str) -> str:
    return captions.DOING[verb]


def change(rating: Rerating) -> str:
    """Return the signed change between the rounded ratings, so that a list of them adds up."""
    points = round(rating.after) - round(rating.before)
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "±0"


def fitting(count: int) -> str:
    return {0: "No number fits", 1: "1 number fits"}.get(count, f"{count:,} numbers fit")


def way(origin: Origin) -> str:
    """Name the kind of link that somebody uses. A radio's device is not named in public."""
    if origin.via.isalpha():
        return {"TCP": "telnet", "TLS": "telnet"}.get(origin.via, origin.via)
    return "radio"


def rounds(notes: Notes) -> list[tuple[Clue | None, ...]]:
    """Return both seats' guesses, a round to a row. An unanswered guess has an empty answer."""
    columns = [list(notes.defences[1 - seat].clues) for seat in SEATS]
    if notes.asked:
        columns[notes.guesser].append(Clue(notes.asked, ""))
    return list(zip_longest(*columns))


def cells(tournament: Tournament, name: str) -> dict[str, tuple[Pairing, int]]:
    """Return a player's row of the cross-table: by opponent, the pairing and their own seat."""
    own = ((each, each.names.index(name)) for each in tournament.pairings if name in each.names)
    return {pairing.names[1 - seat]: (pairing, seat) for pairing, seat in own}


def squares(board: Board) -> Iterator[tuple[str, str, int | None]]:
    """Yield each square from a6 to f1: its name, its CSS classes, and a tube's stones on it."""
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


_ALL: tuple[Callable[..., object], ...] = (
    terms_in_words, doing, change, fitting, way, rounds, cells, squares, score,
    captions.counted, captions.listing,
)  # fmt: skip
FILTERS = {each.__name__: each for each in _ALL} | {"game_title": TITLES.__getitem__}
