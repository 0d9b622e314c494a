"""Work that is too slow for the lobby. The server's WorkerPool does it, and hands back a result."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from foxnet.house.requests import Request
from foxnet.lobby.limits import keys
from foxnet.protocol.messages import Accepted, Error, Ok
from foxnet.refusal import Busy, Refusal
from foxnet.value import Value


class Wait(Value):
    seconds: float


class HashPassword(Value):
    password: str = field(repr=False)
    salt: bytes

    def run(self) -> str:
        return keys.digest_password(self.password, self.salt)


class CheckPassword(Value):
    typed: str = field(repr=False)
    digest: str

    def run(self) -> bool:
        return keys.is_password(self.typed, self.digest)


@dataclass(slots=True, eq=False)
class Job:
    """Work for the pool, and the function that gets its result.

    Time has passed when `then` is called, so it must look the state up afresh.
    """

    work: Wait | HashPassword | CheckPassword | Request
    then: Callable[[Any], "Reply | None"]
    wanted: Callable[[], bool] = lambda: True  # the pool drops a job that is no longer wanted
    session: int | None = None  # whose command it is, and whose further lines wait for it


# What a handler returns. Its changes stand, even with an `Error`: to undo them, it raises a
# `Refusal` instead. With a `Job`, the reply comes from `then`.
Reply = Ok | Accepted | Error | Job


class JobDone(NamedTuple):
    job: Job
    result: object  # None if it failed

    def reply(self) -> Reply | None:
        if self.result is None:
            raise Refusal(Busy.FAULT)
        return self.job.then(self.result)


class Postponed(Exception):
    """Raised by a handler whose line must wait. The line is undone, and tried again later."""

    def __init__(self, until_output: bool = False) -> None:
        self.until_output = until_output  # it waits until its session is next sent something
