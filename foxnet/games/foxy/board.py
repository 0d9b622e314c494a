"""The public state of Foxy. Nothing in this game is secret."""

from typing import NamedTuple

from foxnet.games.common import Event, Move, Names
from foxnet.games.foxy import moves
from foxnet.games.foxy.position import DEPRESSIONS, RAYS, Position, Vector, squares_in
from foxnet.games.game import View

COLOURS = ("yellow", "blue")
MOST_UNDOS = 20  # so that every game ends


class Board(NamedTuple):
    names: Names
    grey: tuple[int, ...] = ()  # once they are placed
    position: Position | None = None  # once the corner is chosen
    on_move: int = 0  # a seat
    yellow: int = 0  # the seat that has the yellow tube
    slides: int = 0
    by_yellow: int = 0  # the depressions that the yellow tube has filled, as bits
    earlier: tuple["Board", ...] = ()  # as it was before each of the latest slides and swaps

    def after(self, event: Event) -> "Board":
        match event:
            case moves.Slid(_, direction, distance) if self.position:
                position = self.position.play(Vector(direction, distance))
                filled = self.position.free ^ position.free if self.on_move == self.yellow else 0
                return self._moved()._replace(
                    position=position, slides=self.slides + 1, by_yellow=self.by_yellow | filled
                )
            case moves.Placed(_, squares):
                return self._replace(grey=squares)
            case moves.CornerChosen(_, square):
                return self._replace(position=Position.start(self.grey, square))
            case moves.Swapped():
                return self._moved()._replace(yellow=self.on_move)
            case moves.Undone(name):
                return self.before_move_of(self.names.index(name))
        return self

    @property
    def free(self) -> list[int]:
        if self.position:
            return squares_in(self.position.free)
        return [square for square in DEPRESSIONS if square not in self.grey]

    def colour(self, seat: int) -> str:
        return COLOURS[0] if seat == self.yellow else COLOURS[1]

    def filled_by(self, seat: int) -> list[int]:
        """The depressions that hold stones from this seat's tube."""
        yellow = squares_in(self.by_yellow)
        blue = sorted(set(DEPRESSIONS).difference(self.free, self.grey, yellow))
        return yellow if seat == self.yellow else blue

    def tube(self, seat: int) -> tuple[int, int] | None:
        """Return the square of a seat's tube and the stones in it, once the corner is chosen."""
        if not (at := self.position):
            return None
        return (at.mover, at.mover_stones) if seat == self.on_move else (at.other, at.other_stones)

    @property
    def trail(self) -> list[int]:
        """The squares that the latest slide has left behind, from its start."""
        before = next((each for each in reversed(self.earlier) if each.slides < self.slides), None)
        if not (before and before.position and self.position):
            return []
        start, stop = before.position.mover, self.position.other
        ray = next(ray for ray in RAYS[start].values() if stop in ray)
        return [start, *ray[: ray.index(stop)]]

    def before_move_of(self, seat: int) -> "Board":
        """Return the board as it was before this seat's latest slide or swap."""
        *earlier, board = self.earlier
        board = board._replace(earlier=tuple(earlier))
        return board if board.on_move == seat else board.before_move_of(seat)

    def _moved(self) -> "Board":
        earlier = (*self.earlier, self._replace(earlier=()))[-2 * MOST_UNDOS :]
        return self._replace(on_move=1 - self.on_move, earlier=earlier)

    def event_of(self, seat: int, move: Move) -> Event | None:
        name = self.names[seat]
        match move:
            case moves.Slide(direction, distance) if self.position:
                after = self.position.play(Vector(direction, distance))
                at, left = after.other, after.other_stones
                return moves.Slid(name, direction, distance, self.slides + 1, at, left)
            case moves.Place(squares) if squares:
                return moves.Placed(name, squares)
            case moves.ChooseCorner(square):
                return moves.CornerChosen(name, square)
            case moves.Swap():
                return moves.Swapped(name)
        return None


class FoxyView(View):
    game = "FOXY"
    board: Board
