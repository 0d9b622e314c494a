"""Who is connected. A session is one link's stay, or one short message."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from foxnet.lobby.datagram import Incoming
from foxnet.lobby.jobs import Job, JobDone
from foxnet.lobby.model.clock import ABSENT, WELL, LinkState
from foxnet.lobby.model.credentials import AIR, TCP
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.origin import Origin, Signal
from foxnet.lobby.policy import Limits
from foxnet.lobby.state.journal import Index, Journal, Undoable, UndoDict
from foxnet.lobby.state.timers import Timers
from foxnet.protocol.messages import Cq, Message
from foxnet.refusal import Login, Refusal

CONFIRM_WAIT_S = 120  # the longest that a step waits for its GO to be acknowledged
CALLS_PER_BATCH = 1000  # links that are sent nothing but a CQ


class Seen(NamedTuple):
    """The endings and letters that a link is known to have received (9.2)."""

    ends: tuple[int, ...]  # of games and tournaments
    letters: tuple[int, ...]


class Style(Enum):
    """Whether a session gets protocol lines or sentences, and who chose that (19.11)."""

    LINES = auto()  # by default
    REMEMBERED_PLAIN = auto()  # by its player's account
    PLAIN = auto()  # by PLAIN, which a login writes into the account
    PLAIN_OFF = auto()  # likewise
    TERSE = auto()  # by TERSE, for this link alone


Input = str | Signal | JobDone | Seen | Incoming


@dataclass(slots=True, eq=False)
class Session(Undoable):
    id: int
    origin: Origin
    inbox: list[Input] = field(default_factory=list)
    player: PlayerId | None = None
    watching: int | None = None  # or the player's own last game, for a word after it
    job: Job | None = None
    closed: bool = False
    retrying: bool = False
    errors: int = 0  # in a row
    help_topics: tuple[str, ...] = ()  # asked for since any other good command
    recapped: bool = False  # since any good command
    claim: str | None = None  # the name whose key or password the next line may be
    key: str | None = None  # if it has passed over this link
    password: str | None = None  # its digest, if this link has given or set it
    told: tuple[int, ...] = ()  # letters that it was sent, and has not acknowledged
    style: Style = Style.LINES
    has_seen_puzzle: bool = False  # and has given no other command since
    has_moved: bool = False
    notices: int = 0  # lines that TCP players have caused since its own last line
    adverts: int = 0  # likewise

    @property
    def side(self) -> str:
        return self.origin.trust.side

    @property
    def me(self) -> PlayerId:
        if not self.player:
            raise Refusal(Login.NAME_FIRST)
        return self.player

    @property
    def private(self) -> bool:
        return not self.origin.on_air

    @property
    def plain(self) -> bool:
        """Whether it gets sentences in place of protocol lines."""
        return self.style in (Style.PLAIN, Style.REMEMBERED_PLAIN) and self.origin.takes_plain

    @property
    def link(self) -> LinkState:
        origin = self.origin
        if not (origin.callsign or self.job):
            return WELL
        grace_s = CONFIRM_WAIT_S if origin.confirms else origin.allowance_s
        return LinkState(True, origin.confirms, grace_s, self.retrying, bool(self.job))

    def wait_for(self, job: Job) -> None:
        """Hold further lines until a job is done. The job is dropped if the link goes first."""
        self.job = job
        job.session, job.wanted = self.id, lambda: not self.closed


class Sessions:
    def __init__(self, journal: Journal, limits: Limits) -> None:
        self._journal, self._limits = journal, limits
        self.timers = Timers(journal)  # for logging in, then for idling
        self._open: UndoDict[int, Session] = UndoDict(journal)
        self._online: UndoDict[PlayerId, Session] = UndoDict(journal)
        self.unlisted: UndoDict[PlayerId, None] = UndoDict(journal)  # of those online (4.14)
        self._watchers = Index(journal)
        self.audience_changed: set[int] = set()  # games that have ended or lost a watcher
        self.came_or_went: set[PlayerId] = set()  # in this batch
        self.online: Mapping[PlayerId, Session] = self._online
        self.outboxes = defaultdict[Session, list[Message]](list)  # until the batch is on disk
        self.waiting_cqs: dict[Session, list[Message]] = {}  # CQs that wait for a later batch

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._open.values()))

    def __len__(self) -> int:
        return len(self._open)

    def __getitem__(self, session_id: int) -> Session:
        return self._open[session_id]

    def get(self, session_id: int) -> Session | None:
        return self._open.get(session_id)

    def open(self, session: Session) -> None:
        object.__setattr__(session, "_journal", self._journal)
        self._open[session.id] = session

    def close(self, session: Session) -> None:
        if self.is_link(session):
            self.bind(session, None)
        self.watch(session, None)
        self.outbox(session)
        session.closed, session.job = True, None
        self._open.pop(session.id, None)
        self.timers.set(session.id, math.inf)

    def bind(self, session: Session, player: PlayerId | None) -> None:
        """Make a session the player's link, or nobody's."""
        if session.player != player:
            if session.player:
                del self._online[session.player]
                self.unlisted.pop(session.player, None)
            if player:
                self._online[player] = session
            self.came_or_went.update(filter(None, (session.player, player)))
            session.player = player

    def is_link(self, session: Session) -> bool:
        return bool(session.player) and self._online.get(session.me) is session

    def listed(self) -> Iterator[Session]:
        """Yield the links that may be shown to others, in the order of arrival."""
        return (each for each in self._online.values() if each.player not in self.unlisted)

    def count_listed(self) -> int:
        return len(self._online) - len(self.unlisted)

    def latest(self) -> Iterator[Session]:
        """Yield the links that are logged in, the latest first."""
        return map(self._online.__getitem__, reversed(self._online))

    def keep_alive(self, session: Session, for_s: float | None = None) -> None:
        wait_s = for_s or (self._limits.idle_s if session.player else self._limits.login_s)
        self.timers.set(session.id, self.timers.now_s + wait_s)

    def links_of(self, name: str) -> list[Session]:
        """Return the links of a station and of its namesake."""
        return [it for home in (TCP, AIR) if (it := self.online.get(PlayerId(name, home)))]

    def link(self, player: PlayerId) -> LinkState:
        return session.link if (session := self._online.get(player)) else ABSENT

    def watch(self, session: Session, game_id: int | None) -> None:
        if session.watching:
            self._watchers.remove(session.watching, session.id)
            self.audience_changed.add(session.watching)
        if game_id:
            self._watchers.add(game_id, session.id)
        session.watching = game_id

    def count_watchers(self, game_id: int) -> int:
        return len(self._watchers[game_id])

    def watchers(self, game_id: int) -> list[Session]:
        return [self._open[each] for each in self._watchers[game_id]]

    def outbox(self, session: Session) -> list[Message]:
        """Return a session's outbox. The session then gets an `Output`, even if that is empty."""
        return self.outboxes[session]

    def send(self, to: Session | PlayerId, *messages: Message, at: int | None = None) -> None:
        """Queue messages, at the end or at the place `at`. A player with no link gets nothing."""
        if session := to if isinstance(to, Session) else self._online.get(to):
            outbox = self.outboxes[session]
            at = len(outbox) if at is None else at
            outbox[at:at] = messages
            self._journal.record((outbox.__delitem__, slice(at, at + len(messages))))

    def take_outboxes(self) -> dict[Session, list[Message]]:
        """Return what is to be sent at the end of this batch.

        A CQ to thousands is spread over batches, so that no move waits for all of it. It still
        comes ahead of any later line to the same link (2.11).
        """
        outboxes, self.outboxes = self.outboxes, defaultdict(list)
        if self.waiting_cqs or len(outboxes) > CALLS_PER_BATCH:
            for session, messages in list(outboxes.items()):
                if messages and not session.closed and all(type(it) is Cq for it in messages):
                    self.waiting_cqs.setdefault(session, []).extend(outboxes.pop(session))
                else:
                    messages[:0] = self.waiting_cqs.pop(session, ())
            for session in list(islice(self.waiting_cqs, CALLS_PER_BATCH)):
                outboxes[session] = self.waiting_cqs.pop(session)
        return outboxes
