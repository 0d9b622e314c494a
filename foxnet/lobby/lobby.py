"""The lobby as its driver sees it. It works in batches:

    open(), put(), finish()   at any time: queue what links and jobs have brought
    order()                   likewise, for the sysop
    run(elapsed_s)            handle all that, holding every message back; returns the changes
    (the driver writes the changes, if there are any)
    commit()                  they are on disk: here are the messages
    rollback(error)           they are not: undo the batch, and queue its input again

So no message tells of a change that is not on disk. Each input has a savepoint too, so a fault in
handling it undoes that input alone.
"""

import itertools
import math
from collections import deque
from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeVarTuple

from foxnet.lobby.datagram import Outgoing
from foxnet.lobby.dispatch import Dispatcher
from foxnet.lobby.handlers.admin import Admin
from foxnet.lobby.jobs import Job, JobDone, Postponed
from foxnet.lobby.origin import Origin, Signal
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.journal import Unwritable
from foxnet.lobby.state.sessions import Input, Seen, Session
from foxnet.lobby.state.state import LobbyState
from foxnet.lobby.state.store import Changes, Damaged, Store, StoreError, StoreLocked
from foxnet.lobby.state.timers import Timers
from foxnet.phrase import Phrase, Remark
from foxnet.protocol.messages import Closing, Error, Here, Message
from foxnet.refusal import Busy

SESSIONS_PER_BATCH = 200  # until it is written, a batch holds several KiB for each
TIMERS_PER_BATCH = 200
# The CPU time that a batch gives to one session's lines, and to timers: each may load a game.
TURN_S, TIMERS_S = 0.003, 0.02
RETRY_S = 60  # for a timer whose action has failed
HEARTBEAT_S = 300  # between writes of the uptime: the most that a crash gives back to a clock

Args = TypeVarTuple("Args")
Order = Callable[[Admin], None]  # something that the sysop wants done


class Output(NamedTuple):
    """What a batch has for one session's link."""

    session: int
    messages: list[Message]
    closed: bool
    expects_more: bool  # on air, the house is about to move
    check: bool  # a step has run out: the link should send `Signal.CHECKED` when it is well


class Batch(NamedTuple):
    """What the driver is to send, start and log, now that the changes are on disk."""

    outputs: list[Output]
    jobs: list[Job]
    log: list[Phrase]
    datagrams: list[Outgoing]
    faults: list[Exception]  # each has been undone


class Lobby:
    def __init__(
        self,
        policy: Policy,
        store: Store,
        dice: Random,
        cpu_s: Callable[[], float] = lambda: 0.0,
        utc_s: Callable[[], float] = lambda: 0.0,
    ) -> None:
        """Load the state from the store. Any fault raises `Damaged`, as there is no other input.

        `cpu_s` tells the CPU time, by which a batch is kept short. `utc_s` tells the date, which no
        game's clock heeds.
        """
        try:
            self.state = LobbyState(policy, store, dice, utc_s)
            self._dispatcher = Dispatcher(self.state)
            self._dispatcher.begin_batch()
        except Exception as error:
            cause = error if isinstance(error, StoreError) else type(error).__name__
            raise Damaged(cause) from error
        self._journal, self._cpu_s = self.state.journal, cpu_s
        self._ids = itertools.count(1)
        self._linked: dict[int, Session] = {}  # each stays until the driver is told of its close
        self._ready: dict[Session, None] = {}  # those that have input, in their order of turn
        self._held: set[Session] = set()  # those that wait for a job, the house or the disk
        self._house_moves: deque[JobDone] = deque()
        self._unconfirmed: dict[int, Seen] = {}  # for each session, what it has been given
        self.orders: deque[Order] = deque()
        self._faults: list[Exception] = []
        self._heartbeat_s = HEARTBEAT_S if self.state.tables.any_timed() else math.inf
        self._stalled = False  # changes are refused. Until then, they wait for the disk
        self._resuming = self._stopping = False

    # Input

    def open(self, origin: Origin, first: Input = Signal.OPENED) -> int:
        session = Session(next(self._ids), origin)
        self._linked[session.id] = session
        self.put(session.id, first)
        return session.id

    def put(self, session_id: int, item: Input) -> None:
        session = self._linked.get(session_id)
        if session and not (item is Signal.DELIVERED and self.state.sessions.outboxes.get(session)):
            session.inbox.append(item)
            self._ready[session] = None

    def queued(self, session_id: int) -> int:
        return len(session.inbox) if (session := self._linked.get(session_id)) else 0

    def acknowledge(self, session_id: int) -> None:
        """Note that a link has received all that `commit` has given it (9.2)."""
        if seen := self._unconfirmed.pop(session_id, None):
            self.put(session_id, seen)

    def finish(self, job: Job, result: object) -> None:
        """Queue the result of a job, which is None if the job has failed."""
        if job.session is None:
            self._house_moves.append(JobDone(job, result))
        elif session := self._linked.get(job.session):
            session.inbox.insert(0, JobDone(job, result))
            self._ready[session] = None

    def order(self, order: Order) -> None:
        """Have the next batch carry out an order. A rollback of that batch loses the order."""
        self.orders.append(order)

    def stop(self) -> None:
        """Have the next batch tell everybody that the daemon stops, and close their sessions."""
        self._stopping, self._resuming = True, False

    def games_visited(self) -> list[int]:
        """Return the ids of the games whose players have come or gone in this batch."""
        players = self.state.sessions.came_or_went
        return [game_id for player in players for game_id in self.state.accounts[player].games]

    def here(self, session: Session) -> Here:
        """Return the line that WHO shows for a session."""
        return self._dispatcher.router.queries.here(session)

    # The disk

    @property
    def writable(self) -> bool:
        return self._journal.writable

    def stall(self) -> None:
        """Refuse changes from now on: they have waited long enough for another's lock (17.2)."""
        self._stalled = True
        self._retry_held()

    def resume(self) -> None:
        """Take changes again after the next batch, since the disk can be written."""
        self._resuming = not (self.writable or self._stopping)

    # Batches

    def wait_s(self) -> float:
        """Return the time until a batch is due."""
        if self._ready or self._house_moves or self.orders or self._resuming:
            return 0.0
        if self.state.sessions.waiting_cqs or self.state.has_changes():
            return 0.0
        timers = self.state.sessions.timers
        heartbeat_s = self._heartbeat_s - timers.now_s if self.writable else math.inf
        return min(self.clock_wait_s(), timers.wait_s(), heartbeat_s)

    def clock_wait_s(self) -> float:
        """Return the time until a game's clock must be looked at."""
        return self.state.uptime.wait_s() if self.writable else math.inf

    def run(self, elapsed_s: float) -> Changes | None:
        """Handle the queued input and the timers that are due. Returns what is to be written."""
        sessions, tables = self.state.sessions, self.state.tables
        sessions.timers.now_s += elapsed_s
        if self.writable:
            self.state.uptime.now_s += elapsed_s
        self._contain(self._dispatcher.begin_batch)
        if self._resuming:
            # This batch does nothing else, so its changes are deferred and can't fail it.
            if self._stalled:
                self._contain(self._dispatcher.referee.resume)
            return None
        while self.orders:
            self._contain(self.orders.popleft(), self._dispatcher.router.admin)
        while self._house_moves:
            job, result = done = self._house_moves.popleft()
            self._journal.record((self._house_moves.appendleft, done))
            if not self._contain(job.then, result):
                self._contain(job.then, None)
            self._retry_held(only_contacts=True)  # nothing is sent to them, to wake them
        self._take_ready_sessions()
        self._fire(sessions.timers, self._dispatcher.time_out)
        if self.writable:
            self._fire(self.state.uptime, self._dispatcher.wake)
        for pending, follow_up in self._dispatcher.follow_ups:
            if pending and not self._contain(follow_up):
                pending.clear()
        if self._stopping:  # no AWAY is sent or stored: the next start finds all players away
            for session in sessions:
                sessions.send(session, Closing("STOP", Phrase(Remark.STOPPING)))
                if sessions.is_link(session):
                    self._dispatcher.presence.log_leaving(session)
                sessions.close(session)

        is_due = self._stopping or self._heartbeat_s <= sessions.timers.now_s
        saves_time = is_due and self.writable and tables.any_timed()
        changes = self.state.changes() if saves_time or self.state.has_changes() else None
        if changes or is_due:
            self._heartbeat_s = sessions.timers.now_s + HEARTBEAT_S if changes else math.inf
        return changes

    def commit(self) -> Batch:
        """End a batch whose changes are on disk, and hand out its messages and jobs."""
        self.state.commit()
        if self._resuming:
            self._journal.writable, self._stalled, self._resuming = True, False, False
            self._retry_held()
        outboxes = self.state.sessions.take_outboxes()
        outputs = [self._output(session, messages) for session, messages in outboxes.items()]
        faults, self._faults = self._faults, []
        return Batch(outputs, *self.state.effects.take(), faults)

    def rollback(self, error: StoreError) -> None:
        """Undo a batch that could not be written. Changes and clocks wait until `resume`."""
        self._journal.undo()
        self._journal.writable, self._stalled = False, not isinstance(error, StoreLocked)
        self._ready |= dict.fromkeys(each for each in self._linked.values() if each.inbox)

    def _take_ready_sessions(self) -> None:
        # Before a timer fires, all input is taken, so that no step is lost while its move waits.
        timers = self.state.sessions.timers, self.state.uptime
        takes_all = self._stopping or any(each.is_due() for each in timers)
        ready = list(itertools.islice(self._ready, None if takes_all else SESSIONS_PER_BATCH))
        self._ready = dict.fromkeys(itertools.islice(self._ready, len(ready), None))
        had_turn = {session: self._take_input(session) for session in ready}
        for session in sorted(ready, key=had_turn.__getitem__):  # who had no turn goes first next
            if session.inbox and not (session.closed or session in self._held):
                self._ready[session] = None

    def _take_input(self, session: Session) -> bool:
        """Handle a session's input until it must wait. Says whether any was handled."""
        self._held.discard(session)
        self.state.sessions.outbox(session)  # so that the driver passes on more
        inbox, count = session.inbox, len(session.inbox)
        is_paced = count > 1 and not session.origin.on_air  # on air, that would cost key-ups
        until_s = self._cpu_s() + TURN_S if is_paced else math.inf
        while inbox and not session.closed:
            if is_paced and len(inbox) < count and self._cpu_s() > until_s:
                break
            try:
                self._take_next(session)
            except Postponed as postponed:
                if Signal.LOST in inbox[1:]:  # or lost links could pile up behind their jobs
                    self._journal.record((inbox.__setitem__, slice(None), inbox.copy()))
                    inbox[:] = [Signal.LOST]
                    continue
                if postponed.until_output:
                    self._held.add(session)
                break
        return len(inbox) < count

    def _take_next(self, session: Session) -> None:
        item, savepoint = session.inbox[0], self._journal.savepoint()
        if session.job and not (isinstance(item, JobDone) or item is Signal.LOST):
            raise Postponed(until_output=True)
        try:
            self._dispatcher.handle(session, item)
        except Exception as error:
            self._journal.undo(savepoint)
            self._recover(session, item, error)
        self._journal.record((self._requeue, session, session.inbox.pop(0)))

    def _recover(self, session: Session, item: Input, error: Exception) -> None:
        """Deal with an input whose handling was undone. Raises `Postponed` if it is to wait."""
        is_command = isinstance(item, str | JobDone)
        match error:
            case Postponed():
                raise error
            case Unwritable() if not self._stalled:
                raise Postponed(until_output=True)
            case _ if session.origin.contact:  # with no answer there is no ack, so it comes again
                if not isinstance(error, Unwritable):
                    self._faults.append(error)
                self.state.sessions.open(session)
                self.state.sessions.close(session)
            case Unwritable():
                if is_command:
                    self._contain(self._dispatcher.refuse, session, Error.of(Busy.DISK))
            case _ if is_command:
                self._faults.append(error)
                self._contain(self._dispatcher.refuse, session, Error.of(Busy.FAULT))
            case _:  # no reply could put the session right, so it is closed
                self._faults.append(error)
                self._contain(self._dispatcher.presence.close, session)
                self.state.sessions.close(session)

    def _requeue(self, session: Session, item: Input) -> None:
        session.inbox.insert(0, item)
        self._ready[session] = None

    def _retry_held(self, only_contacts: bool = False) -> None:
        held = (each for each in self._held if each.origin.contact or not only_contacts)
        self._ready |= dict.fromkeys(sorted(held, key=lambda session: session.id))

    def _fire(self, timers: Timers, action: Callable[[int], None]) -> None:
        until_s = self._cpu_s() + TIMERS_S
        for key in itertools.islice(iter(timers.pop_due, None), TIMERS_PER_BATCH):
            if not self._contain(action, key):
                timers.set(key, timers.now_s + RETRY_S)
            if self._cpu_s() > until_s:
                break

    def _contain(self, action: Callable[[*Args], object], *args: *Args) -> bool:
        """Run an action, and undo it if it has a fault. Says whether it succeeded."""
        savepoint = self._journal.savepoint()
        try:
            action(*args)
        except Exception as error:
            self._journal.undo(savepoint)
            self._faults.append(error)
            return False
        return True

    def _output(self, session: Session, messages: list[Message]) -> Output:
        expects_more = check = False
        if session.closed:
            self._linked.pop(session.id, None)
            self._unconfirmed.pop(session.id, None)
            self._held.discard(session)
        elif (player := session.player) and not session.origin.contact:
            if (unseen := self.state.accounts[player].unseen) or session.told:
                self._unconfirmed[session.id] = Seen(unseen, session.told)
            if messages and session in self._held:
                self._ready[session] = None
            if session.origin.on_air and (seat := self.state.tables.seated(player)):
                expects_more = bool(self.state.tables.table_of(seat).house_to_move)
            if session.origin.confirms:
                check = bool(self._dispatcher.referee.awaiting_check(player))
        return Output(session.id, messages, session.closed, expects_more, check)
