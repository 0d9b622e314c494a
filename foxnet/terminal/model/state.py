"""Everything that the player is shown, and the interface of whatever shows it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from foxnet.terminal.model.lobby import Lobby
from foxnet.terminal.model.table import Step, Table
from foxnet.terminal.styled import Styled


@dataclass(slots=True, kw_only=True)
class SessionState:
    where: str = ""  # the server, as the player called it
    on_air: bool = False
    local: bool = False  # the server runs in this process, for games against the house
    seals: bool = False  # secrets are sealed by default
    scripted: bool = False  # lines come from a file or a pipe, and wait for their step

    trouble: str | None = "Connecting..."  # why there is no link
    sending: bool = False  # a command has had no status line yet
    me: str | None = None
    proving: str | None = None  # the name whose key or password the next line may be
    air_code: str | None = None  # a code that proves that name too, if it is sent by radio
    free_name: str | None = None  # a name that the server suggests in place of that one
    offer: str | None = None  # the id of my own offer
    table: Table | None = None  # on the screen
    tables: dict[int, Table] = field(default_factory=dict)  # all my games in play, by id
    lobby: Lobby = field(default_factory=Lobby)
    waiting_since_s: float = 0.0  # for the other player

    @property
    def game(self) -> Table | None:
        """The table, while I am playing at it."""
        table = self.table
        return table if table and table.me and not table.end else None

    @property
    def step(self) -> Step | None:
        return self.table.step if self.table else None

    @property
    def due(self) -> str | None:
        return self.table.due if self.table else None

    @property
    def waiting(self) -> list[Table]:
        """My parked games in which it is my step."""
        return [table for table in self.tables.values() if table.step and table is not self.table]

    @property
    def is_busy(self) -> bool:
        """Whether I have a game or an offer. Then JOIN is refused, and SIT accepts an offer."""
        return bool(self.game or self.offer)


class Display(Protocol):
    """The whole screen, or plain lines."""

    async def run(self, typed: Callable[[str], None]) -> None:
        """Pass on what is typed, until the player leaves."""

    def say(self, line: Styled) -> None: ...

    def remember(self, typed: str) -> None:
        """Add a line to the history that the player can recall. It holds no key or password."""

    def show_position(self) -> None:
        """Show the game, because it is the player's step or the game is over."""

    def ring(self) -> None: ...

    def refresh(self) -> None:
        """Draw again, because the state may have changed."""
