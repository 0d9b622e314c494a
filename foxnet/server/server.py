"""Drives the lobby: runs a batch, writes its changes to disk, and then sends its messages.

Input that comes during the write forms the next batch. So the busier the daemon, the more moves
share one wait for the disk.
"""

import asyncio
import logging
import math
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING

from foxnet.lobby.datagram import Datagram, Incoming
from foxnet.lobby.jobs import Job
from foxnet.lobby.lobby import Batch, Lobby, Order
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.origin import Origin
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.store import Changes, StoreError, StoreLocked
from foxnet.phrase import Phrase
from foxnet.protocol.messages import Closing, Error, Greeting, Message
from foxnet.refusal import Limit
from foxnet.server import logbook
from foxnet.server.admission import Admission
from foxnet.server.certificate import Certificate
from foxnet.server.connection import Connection, Link
from foxnet.server.errors import contain, log_fault
from foxnet.server.exchange import Exchange
from foxnet.server.pool import WorkerPool
from foxnet.server.ports import Port
from foxnet.server.settings import Settings
from foxnet.store.database import Database
from foxnet.store.reader import Reader
from foxnet.text.renderer import Renderer

if TYPE_CHECKING:  # a station without APRS does not load it
    from foxnet.server.links.aprs.radio import Radio

PROBE_EVERY_S = 1.0  # while the disk is failing
SLOW_BATCH_S = 0.5  # the most that a game's clock is charged for one batch and its write
# Only waking late shows that the process was frozen. So while a clock runs we wake now and then,
# and a freeze costs at most this share of the time that was left on the nearest clock.
TICK_SHARE = 0.02
SHORTEST_TICK_S = 0.25

log = logging.getLogger("foxnet")


def load_lobby(policy: Policy, reader: Reader) -> Lobby:
    """Load the lobby from the database, and write nothing. Raises `Damaged`."""
    return Lobby(policy, reader, SystemRandom(), time.thread_time, time.time)


class Server:
    def __init__(self, settings: Settings, database: Database, pool: WorkerPool) -> None:
        self.settings, self.policy = settings, settings.policy()  # as they are in force
        self.settings_notes: list[str] = []  # what the last reload could not do
        self.on_reload: list[Callable[[Settings], None]] = []
        self.on_announce: list[Callable[[Sequence[Message]], None]] = []
        # These are called when a batch is on disk, with what it changed.
        self.on_commit: list[Callable[[Lobby, Changes | None], None]] = []
        self.certificate: Certificate | None = None
        self.sockets: dict[str, list[socket.socket]] = {}  # listening, by their kind of port
        self.ports: list[Port] = []
        self.aprs_radios: dict[str, Radio] = {}  # by the name of their KISS port
        self.exchange = Exchange(self._post)
        self.started_s = time.monotonic()
        self.admission = Admission(self.policy.limits)
        self.reader, self._writer, self.pool = database.reader, database.writer, pool
        self._lobby = load_lobby(self.policy, database.reader)
        self.bans = self._lobby.state.bans
        self._connections: dict[int, Connection] = {}
        self._senders = logbook.SenderLog()
        self._loop = asyncio.get_running_loop()
        self._disk = ThreadPoolExecutor(1, "disk")
        self._prober: asyncio.Task[None] | None = None
        self._awake = asyncio.Event()
        self._between_batches = asyncio.Event()
        self._between_batches.set()
        self._alarm: asyncio.TimerHandle | None = None
        self._ran_s = self._loop.time()
        self._planned_s = 0.0  # the length of the sleep that is under way
        self._stopping = False

    def open(self, link: Link, origin: Origin, renderer: Renderer) -> Connection:
        limits = self.policy.limits
        connection = Connection(link, origin, renderer, self._lobby, self._awake, limits)
        self._connections[connection.session] = connection
        self._awake.set()
        return connection

    def refusal_messages(self, over_limit: Limit) -> list[Message]:
        """The messages for a caller who is turned away by a limit on connections."""
        return [Greeting(self.policy.station), Error("LIMIT", Phrase(over_limit)), Closing("LIMIT")]

    async def committed(self) -> Lobby:
        """Wait until all the lobby's state is on disk, and return the lobby.

        Read it before the next `await`, at which another batch may begin.
        """
        while not self._between_batches.is_set():
            await self._between_batches.wait()
        return self._lobby

    def uptime_s(self) -> float:
        """The time by which the games' clocks run."""
        since_batch_s = self._loop.time() - self._ran_s if self._lobby.writable else 0.0
        return self._lobby.state.uptime.now_s + since_batch_s

    def _post(self, origin: Origin, item: Incoming) -> int:
        """Queue a short message's input. Returns the session number that its answer will bear."""
        self._awake.set()
        if isinstance(item, Datagram):
            self._senders.note(origin)
        return self._lobby.open(origin, item)

    def open_offers(self) -> Iterator[Offer]:
        return self._lobby.state.offers.to(None)

    async def announce(self, messages: Sequence[Message]) -> int:
        """Send messages on every link. Returns the number of links."""
        lobby = await self.committed()
        sessions = [each for each in lobby.state.sessions if not each.origin.contact]
        for session in sessions:
            if connection := self._connections.get(session.id):
                contain(connection.announce, messages)
        for show in self.on_announce:
            contain(show, messages)
        return len(sessions)

    async def enforce(self) -> None:
        """Run a batch, which begins by acting on what the sysop has written to the database."""
        await self.committed()
        self._awake.set()
        await asyncio.sleep(0)  # for the batch to begin
        await self.committed()

    async def carry_out(self, order: Order) -> Lobby:
        """Have a batch try the sysop's order. Then return the lobby, as `committed` does."""
        self._lobby.order(order)
        while order in self._lobby.orders and not self._stopping:
            await self.enforce()
        return await self.committed()

    def reconfigure(self, settings: Settings) -> None:
        self.settings = settings
        self.policy.update(settings.policy())
        self.admission.raise_file_limit()
        logbook.set_verbosity(settings)
        for apply in self.on_reload:
            apply(settings)

    def stop(self) -> None:
        self._stopping = True
        self._awake.set()

    async def run(self) -> None:
        """Run batches until `stop` is called, and then tell everybody that the daemon stops."""
        with self._disk:
            while not self._stopping:
                await self._run_batch()
                await self._sleep()
            self._lobby.stop()
            while not await self._run_batch():
                pass  # the disk has failed, so the next batch writes nothing
            if self._prober:
                self._prober.cancel()

    async def _run_batch(self) -> bool:
        """Run one batch and deliver its output. Returns False if the write failed."""
        before_s, self._ran_s = self._ran_s, self._loop.time()
        elapsed_s = self._ran_s - before_s
        if elapsed_s > self._planned_s + SLOW_BATCH_S:  # we were frozen, which is downtime
            elapsed_s = self._planned_s
        if elapsed_s >= self._lobby.clock_wait_s():
            await _read_links()
        self._planned_s = 0.0
        with self.reader.snapshot():
            changes = self._lobby.run(elapsed_s)
        if changes:
            self._between_batches.clear()
            try:
                await self._loop.run_in_executor(self._disk, self._writer.write, changes)
            except StoreError as error:
                self._lobby.rollback(error)
                self._prober = asyncio.create_task(self._probe(error))
                return False
            finally:
                self._between_batches.set()
        self._ran_s = max(self._ran_s, self._loop.time() - SLOW_BATCH_S)
        for follow in self.on_commit:
            contain(follow, self._lobby, changes)
        self._deliver(self._lobby.commit())
        return True

    def _deliver(self, batch: Batch) -> None:
        """Hand out a batch's output. A fault in one part of it does not hold up the others."""
        link_logs = []
        for output in batch.outputs:
            if connection := self._connections.get(output.session):
                try:
                    connection.flush(output)
                except Exception as fault:  # it has missed lines, which a new link makes good
                    log_fault(fault)
                    contain(self._connections.pop(output.session).abandon)
                    continue
                link_logs.append(connection.log)
                if output.closed:
                    del self._connections[output.session]
        self.exchange.deliver(batch)
        for job in batch.jobs:
            if not contain(self.pool.submit, job, self._finish):
                self._finish(job, None)
        if batch.log:
            contain(logbook.write_batch, batch.log, link_logs)
        for each in batch.faults:
            log_fault(each)

    async def _probe(self, error: StoreError) -> None:
        """Try the database until it can be written. Batches go on meanwhile, and write nothing."""
        probe = partial(self._loop.run_in_executor, self._disk, self._writer.probe)
        if not (isinstance(error, StoreLocked) and await probe()):
            log.error("the database failed (%s): moves get E BUSY, and clocks stop", error)
            self._lobby.stall()
            self._awake.set()
            while True:
                await asyncio.sleep(PROBE_EVERY_S)
                if await probe():
                    break
            log.info("the database can be written again")
        self._lobby.resume()
        self._awake.set()

    async def _sleep(self) -> None:
        """Wait until there is input, or until the lobby's next timer is due."""
        tick_s = max(SHORTEST_TICK_S, self._lobby.clock_wait_s() * TICK_SHARE)
        self._planned_s = wait_s = max(0.0, min(self._lobby.wait_s(), tick_s))
        if not wait_s or self._stopping:
            await _read_links()
            return
        at_s = self._ran_s + wait_s
        if at_s < (self._alarm.when() - 0.001 if self._alarm else math.inf):
            if self._alarm:
                self._alarm.cancel()
            self._alarm = self._loop.call_at(at_s, self._on_alarm)
        self._awake.clear()
        await self._awake.wait()

    def _on_alarm(self) -> None:
        self._alarm = None
        self._awake.set()

    def _finish(self, job: Job, result: object) -> None:
        self._lobby.finish(job, result)
        self._awake.set()


async def _read_links() -> None:
    """Let the event loop pass on whatever input has already arrived."""
    for _ in range(2):  # once to poll them, and once to read them
        await asyncio.sleep(0)
