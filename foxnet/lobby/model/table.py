"""A game in play with its two seats, and what is left when it has ended."""

from collections.abc import Container
from typing import NamedTuple

from foxnet.games.catalog import GAMES, AnyGame
from foxnet.games.common import Move, Started, Terms, Transcript
from foxnet.games.game import View, replaced
from foxnet.lobby.model import codec
from foxnet.lobby.model.clock import Clock
from foxnet.lobby.model.credentials import Proof
from foxnet.lobby.model.player import HOUSE, PlayerId

Players = tuple[PlayerId, PlayerId]


class Seat(NamedTuple):
    game_id: int
    number: int  # 0 is the first seat
    player: PlayerId
    clock: Clock  # the house's never runs
    told_away: bool = True  # the opponent knows that this seat's player is away
    contact: Proof | None = None  # the contact that gets its news. Its player is then never away
    open_to_internet: bool = False  # a forgeable sender may play it
    forgeable: bool = False  # such a sender began it
    inherited: bool = False  # its name has been given out afresh, so its secret is not told (4.8)
    called_until_s: float = 0.0  # in a tournament, both clocks are held for its player to sit

    def with_clock(self, clock: Clock) -> "Seat":
        return Seat(self.game_id, self.number, self.player, clock, *self[4:])

    def is_away(self, online: Container[PlayerId]) -> bool:
        return not (self.player == HOUSE or self.contact or self.player in online)


class Entrant(NamedTuple):
    """How a player comes into a game that begins."""

    player: PlayerId
    sits: bool = True
    contact: Proof | None = None


class Table(NamedTuple):
    start: Started
    seed: int  # of the house's dice
    seats: tuple[Seat, Seat]
    game: AnyGame
    moves: str = ""  # as `codec` writes them. They are all that is stored of `game`

    @classmethod
    def new(cls, game_id: int, terms: Terms, players: Players, seed: int) -> "Table":
        first, second = (
            Seat(game_id, n, each, Clock(terms.away_s)) for n, each in enumerate(players)
        )
        start = Started(game_id, (players[0].name, players[1].name), terms)
        return cls(start, seed, (first, second), GAMES[terms.game](terms, start.names))

    @property
    def id(self) -> int:
        return self.start.id

    @property
    def terms(self) -> Terms:
        return self.start.terms

    @property
    def rated(self) -> bool:
        return self.terms.rated and not any(seat.forgeable for seat in self.seats)

    @property
    def house_to_move(self) -> Seat | None:
        house = self.start.terms.level and self.seat_of(HOUSE.name)
        return house if house and self.game.due(house.number) else None

    @property
    def wake_s(self) -> float:
        """The uptime at which the lobby must next look at the game."""
        first, second = self.seats
        return 0.0 if self.house_to_move else min(first.clock.wake_s, second.clock.wake_s)

    def seat_of(self, name: str) -> Seat:
        return self.seats[1 if name == self.start.names[1] else 0]

    def view(self, seat: Seat, private: bool) -> View:
        return self.game.view(seat.number, private and not seat.inherited)

    def opposite(self, seat: Seat) -> Seat:
        return self.seats[1 - seat.number]

    def with_seat(self, seat: Seat) -> "Table":
        return self._replace(seats=replaced(self.seats, seat.number, seat))

    def after(self, number: int, move: Move) -> "Table":
        """Return the table after a seat's move. Raises `Refusal`."""
        if (game := self.game.play(number, move)) is self.game:
            return self
        moves = self.moves + codec.encode([move], number)
        return Table(self.start, self.seed, self.seats, game, moves)

    def has_made(self, number: int, move: Move, ordinal: int) -> bool:
        """Whether a seat has made this very move with this ordinal, and it has not been struck."""
        game, made = GAMES[self.terms.game](self.terms, self.start.names), dict[int, Move]()
        for mover, played in codec.decode(self.moves, Move):
            if mover == number and type(played) is type(move):
                made[game.next_ordinal(number, move)] = played
            game = game.play(mover, played, checked=True)
            if ordinal >= game.next_ordinal(number, move):
                made.pop(ordinal, None)
        return made.get(ordinal) == move

    def replayed(self, moves: str) -> "Table":
        game = self.game
        for number, move in codec.decode(moves, Move):
            game = game.play(number, move, checked=True)
        if game.end:
            raise ValueError("its moves end the game")
        return self._replace(game=game, moves=moves)


class Rerating(NamedTuple):
    """A player's rating before and after one game."""

    before: float
    after: float


class Result(NamedTuple):
    """A finished game."""

    players: Players
    transcript: Transcript
    ratings: tuple[Rerating, ...] | None  # by seat, if it was rated. None: before format 3
    forgeable: tuple[bool, bool]  # as in each `Seat`
