"""Runs the lobby's jobs off the event loop: the house in processes, passwords in a thread."""

import asyncio
import logging
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

from foxnet.house.requests import Priority, Request
from foxnet.lobby.jobs import CheckPassword, HashPassword, Job, Wait
from foxnet.server.errors import describe_fault
from foxnet.server.schedule import Schedule
from foxnet.server.settings import HouseSettings

IDLE_S = 600  # a worker that is idle for this long ends, to give its memory back
OVERTIME_S = 60  # a worker that is this late has hung. It is long enough to start on a Pi Zero

log = logging.getLogger("foxnet")


class WorkerPool:
    def __init__(self, settings: HouseSettings) -> None:
        self._loop = asyncio.get_running_loop()
        self._workers = [Worker() for _ in range(settings.workers)]
        self._free = self._workers.copy()  # the one that was used last is used first
        self._schedule: Schedule[asyncio.Future[tuple[Worker, float]]] = Schedule(settings)
        self._reviews = asyncio.Semaphore(max(1, settings.workers - 1))  # one is left for moves
        self._hashing = asyncio.Lock()
        self._hasher = ThreadPoolExecutor(1, "hash")  # each thread that hashes keeps 16 MiB
        self._running: set[asyncio.Task[None]] = set()

    def submit(self, job: Job, finish: Callable[[Job, object], None]) -> None:
        task = asyncio.create_task(self._run(job, finish))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def configure(self, settings: HouseSettings) -> None:
        """Apply reloaded settings. They can't change the number of workers."""
        self._schedule.settings = settings

    async def aclose(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        self._hasher.shutdown(wait=False)
        for worker in self._workers:
            await worker.end()

    async def _run(self, job: Job, finish: Callable[[Job, object], None]) -> None:
        result: object = None
        try:
            match job.work:
                case Wait(seconds):
                    result = await asyncio.sleep(seconds, result=True)
                case HashPassword() | CheckPassword() as work:
                    result = await self._hash(work.run, job.wanted)
                case request:
                    is_review = request.priority is Priority.REVIEW
                    async with self._reviews if is_review else nullcontext():
                        result = await self._think(request, job.wanted)
        except Exception as error:
            log.error("%s failed: %s", type(job.work).__name__, describe_fault(error))
        finish(job, result)

    async def _hash(self, run: Callable[[], object], wanted: Callable[[], bool]) -> object:
        async with self._hashing:
            return await asyncio.wrap_future(self._hasher.submit(run)) if wanted() else None

    async def _think(self, request: Request, wanted: Callable[[], bool]) -> object:
        turn: asyncio.Future[tuple[Worker, float]] = self._loop.create_future()
        self._schedule.add(request, turn, self._loop.time())
        self._loop.call_soon(self._assign_workers)  # once all the jobs of this batch are added
        worker, budget_s = await turn
        try:
            if not wanted():
                return None
            if worker.is_started:
                with suppress(OSError, EOFError):
                    return await worker.ask(request, budget_s)
                log.warning("a worker of the house has died, and is replaced")
            return await worker.ask(request, budget_s)
        finally:
            self._free.append(worker)
            self._assign_workers()

    def _assign_workers(self) -> None:
        while self._free and self._schedule:
            turn, budget_s = self._schedule.pop(self._loop.time(), len(self._free))
            if not turn.cancelled():
                turn.set_result((self._free.pop(), budget_s))


class Worker:
    """A process that thinks for the house. It starts when needed, and ends when it is idle."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._idle: asyncio.TimerHandle | None = None

    @property
    def is_started(self) -> bool:
        return self._process is not None

    async def ask(self, request: Request, budget_s: float) -> object:
        import pickle  # late, to keep an idle daemon small

        from foxnet.server.worker import LENGTH_BYTES

        if self._idle:
            self._idle.cancel()
        process = self._process = self._process or await _start()
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(budget_s + OVERTIME_S):
                process.stdin.write(pickle.dumps((request, budget_s)))
                length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
                result, fault = pickle.loads(await process.stdout.readexactly(length))
        except (OSError, EOFError):
            await self.end()
            raise
        self._idle = asyncio.get_running_loop().call_later(IDLE_S, self._dismiss)
        if fault:
            log.error("the house failed at a %s: %s", type(request).__name__, fault)
        return result

    async def end(self) -> None:
        if process := self._process:
            self._dismiss()
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    def _dismiss(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
        self._process = None


async def _start() -> Process:
    command = (sys.executable, "-P", "-m", "foxnet.server.worker")
    return await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=PIPE,
        # In a group of its own, it gets no Ctrl-C or hang-up from the daemon's terminal.
        process_group=0,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
    )
