"""The games of a match: who has which seat, on what terms, and how each ended."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from foxnet.client.event import Event
from foxnet.games.catalog import GAMES
from foxnet.lobby.policy import Limits
from foxnet.match.program import BotFailed, Program
from foxnet.match.table import Outcome
from foxnet.protocol.names import BOT
from foxnet.protocol.terms import make_terms
from foxnet.refusal import Refusal
from foxnet.server.serve import private_server
from foxnet.setting import Endpoint
from foxnet.text.wording import word

LEAST_PATIENCE_S = 10.0  # a program may be slow to start
_LIMITS = Limits(lines_per_s=1_000_000, idle_s=1e9, login_s=1e9)


@dataclass
class Series:
    programs: list[Program]  # with one, the other side is the house
    games: int
    game: str | None  # with none, the game that the bots ask for
    terms: dict[str, str]
    on_outcome: Callable[[Outcome], None]
    warn: Callable[[str], None]

    outcomes: list[Outcome] = field(default_factory=list)
    terms_played: str = ""  # as the daemon has completed them
    address: Endpoint = field(init=False)
    patience_s: float | None = field(init=False)

    def __post_init__(self) -> None:
        """Raises `Refusal` for terms that no game has."""
        self._is_game_given = bool(self.game)
        self._is_over = asyncio.Event()
        step_s = make_terms(self.game or next(iter(GAMES)), self.terms, self._has_house).step_s
        self.patience_s = max(step_s, LEAST_PATIENCE_S) if step_s else None

    @property
    def _has_house(self) -> bool:
        return len(self.programs) == 1

    async def run(self) -> None:
        """Play all the games, or raise `BotFailed`. Either way, the bots' processes end too."""
        async with private_server(_LIMITS) as (self.address, _):
            await self._play()

    async def _play(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                running = [tasks.create_task(each.run(self)) for each in self.programs]
                await self._is_over.wait()
                for task in running:
                    task.cancel()
        except* BotFailed as failures:
            first: BaseException = failures
            while isinstance(first, BaseExceptionGroup):
                first = first.exceptions[0]
        else:
            return
        raise first

    # What the programs ask of their organiser

    def name_for(self, program: Program, wanted: str) -> str:
        if any(each.name == wanted for each in self.programs):
            return wanted[:11] + ("3" if wanted[11:] == "2" else "2")
        return wanted

    async def offer_for(self, program: Program, game: str | None) -> str:
        if program.games >= self.games:
            await asyncio.Future()
        self.game = self.game or game or next(iter(GAMES))
        if game not in (None, self.game) and not self._is_game_given:
            raise BotFailed(f"the bots ask for {self.game} and {game}: choose with --game")
        try:
            make_terms(self.game, self.terms, self._has_house)
        except Refusal as refusal:
            raise BotFailed(f"{program.label} plays {self.game}: {word(refusal.cause)}") from None
        is_first = program.games % 2 == self.programs.index(program)
        terms = {**self.terms, "first": "me" if is_first else "them"}
        opponent = [BOT] if self._has_house else []
        return " ".join(["NEW", self.game, *opponent, *map("=".join, terms.items())])

    def began(self, game: Event) -> None:
        terms = (f"{name}={value}" for name, value in game.fields.items() if name != "first")
        self.terms_played = " ".join([game.words[2], *terms])

    def ended(self, program: Program, winner: str | None, reason: str) -> None:
        if reason == "TIME" and winner != program.name:
            self.warn(str(program.failure(f"ran out of time in game {program.games}")))
        if program.games > len(self.outcomes):  # the first of the two to hear of it
            points = 0.5 if winner is None else float(winner == self.programs[0].name)
            self.outcomes.append(Outcome(program.games % 2 == 1, points, reason))
            self.on_outcome(self.outcomes[-1])
        if all(each.games >= self.games for each in self.programs):
            self._is_over.set()
