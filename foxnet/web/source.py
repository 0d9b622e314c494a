"""What the pages are drawn from."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from foxnet.lobby.jobs import Job
from foxnet.lobby.lobby import Lobby
from foxnet.lobby.policy import Policy
from foxnet.store.reader import Reader


class Source(Protocol):
    """The running server."""

    policy: Policy
    reader: Reader

    async def committed(self) -> Lobby: ...
    def uptime_s(self) -> float: ...


Submit = Callable[[Job, Callable[[Job, object], None]], None]  # to the worker pool


class Station(NamedTuple):
    """What the pages say of this station, and of the ways to reach it."""

    title: str
    calls: list[str]  # that a packet terminal can connect to
    on_air: str
    telnet_port: int | None
    has_mesh: bool
