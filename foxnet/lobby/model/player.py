"""A player owns games, ratings, a streak and letters, and outlasts any link."""

from operator import add
from typing import NamedTuple

from foxnet.games.game import Tally
from foxnet.lobby.model.credentials import TCP
from foxnet.protocol.names import BOT

ELO_K = 32
MOST_UNSEEN = 300  # more than the games that a player can have


class PlayerId(NamedTuple):
    """A player's name and home. The home is AIR for a callsign, on any link, and else TCP.

    Only a station and its namesake share a name.
    """

    name: str
    home: str


HOUSE = PlayerId(BOT, TCP)


class MovedOn(NamedTuple):
    """A numbered move that ended in SIT, and took its player to another game (19.8)."""

    game_id: int  # in which it was made
    move: str  # in its plain form, with its number


class Account(NamedTuple):
    used: int = 0  # the newest game's id when the account was last used
    kept_s: float = 0.0  # the uptime before which it is not dropped, as it has something to lose
    listed: bool = True  # False while the name may be a password that was typed by mistake (4.14)
    side: str | None = None  # on which the player last was, if not at home
    games: tuple[int, ...] = ()  # in play
    sitting: int | None = None  # the game that bare commands mean on a link, even after its end
    last_game: int | None = None  # that has ended
    unseen: tuple[int, ...] = ()  # games and tournaments whose end may not have arrived
    moved_on: tuple[MovedOn, ...] = ()  # the latest last
    plain: tuple[str, ...] = ()  # the sides on which the player has asked for PLAIN
    called_day: int = 0  # the day of its last use, counted from 1970
    # Games and letters under this name, up to these ids, are those of its former holders.
    former_game: int = 0
    former_letter: int = 0

    @property
    def latest_game(self) -> int | None:
        """The game that a bare LOG or REVIEW means."""
        return self.sitting or self.last_game

    def yet_to_see(self, *numbers: int) -> "Account":
        return self._replace(unseen=(*self.unseen, *numbers)[-MOST_UNSEEN:])

    def merged(self, other: "Account") -> "Account":
        return self.yet_to_see(*other.unseen)._replace(
            used=max(self.used, other.used),
            games=tuple(sorted(self.games + other.games)),
            sitting=self.sitting or other.sitting,
            last_game=max(self.last_game or 0, other.last_game or 0) or None,
            moved_on=self.moved_on + other.moved_on,
            plain=tuple(sorted({*self.plain, *other.plain})),
            called_day=max(self.called_day, other.called_day),
        )


class Standing(NamedTuple):
    rating: float = 1500.0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    fouls: int = 0
    solved: int = 0  # games
    guesses: int = 0  # in those games

    def after(self, score: float, opponent: "Standing", tally: Tally) -> "Standing":
        """Return the standing after a game. A win scores 1, and a draw 0.5."""
        expected = 1 / (1 + 10 ** ((opponent.rating - self.rating) / 400))
        return Standing(
            rating=self.rating + ELO_K * (score - expected),
            wins=self.wins + (score == 1),
            losses=self.losses + (score == 0),
            draws=self.draws + (score == 0.5),
            fouls=self.fouls + tally.fouls,
            solved=self.solved + bool(tally.guesses),
            guesses=self.guesses + tally.guesses,
        )

    def merged(self, other: "Standing") -> "Standing":
        """Return the sum of two standings, with the rating of the one that has more games."""
        rating = max(self, other, key=lambda each: each.wins + each.losses + each.draws).rating
        return Standing._make(map(add, self, other))._replace(rating=rating)
