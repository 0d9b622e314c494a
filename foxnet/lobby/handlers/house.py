"""Asks the house for its moves, and plays them."""

from dataclasses import dataclass
from functools import partial

from foxnet.games.common import Resign
from foxnet.house.advice import HouseMove
from foxnet.house.requests import MoveRequest
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.jobs import Job
from foxnet.lobby.model.table import Table
from foxnet.lobby.state.journal import UndoDict
from foxnet.phrase import Logged, Phrase
from foxnet.refusal import Refusal

RETRY_S = 5


@dataclass
class House(Handler):
    referee: Referee

    def __post_init__(self) -> None:
        super().__post_init__()
        self.thinking: UndoDict[int, None] = UndoDict(self.journal)  # games with a request out

    def wake(self, table: Table) -> None:
        if (seat := table.house_to_move) and table.id not in self.thinking:
            opponent = self.sessions.online.get(table.opposite(seat).player)
            request = MoveRequest(
                table.game.view(seat.number),
                table.terms.level or 0,
                table.seed,
                self.tables.proved.get((table.id, seat.number)),
                on_air=bool(opponent and opponent.origin.on_air),
            )
            self.thinking[table.id] = None
            wanted = partial(self.tables.__contains__, table.id)
            self.effects.submit(Job(request, partial(self._play, table.id), wanted))

    def _play(self, game_id: int, answer: HouseMove | None) -> None:
        """Play the house's move. It still fits: only a game's end takes a step from the house."""
        del self.thinking[game_id]
        if not ((table := self.tables.get(game_id)) and (seat := table.house_to_move)):
            return
        if not (answer and self.journal.writable):
            self.state.uptime.set(game_id, self.now_s + (0 if answer else RETRY_S))
            return
        self.tables.proved[game_id, seat.number] = answer.proof
        try:
            self.referee.play(seat, answer.move)
        except Refusal as refusal:
            self.effects.log(Phrase(Logged.HOUSE_REFUSED, game_id, refusal.cause))
            self.referee.play(seat, Resign())
