"""Runs a bot that is one function from a state to a move.

An event only tells which game to look at. The move is chosen from a fresh STATE, and the result
is read from LOG, so it does not matter which lines a drop has lost or a recap has repeated.
"""

import asyncio
import logging
import os
import ssl
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field

from foxnet.client.bot_file import BotFile, path_for
from foxnet.client.client import Client, Refused, value_of
from foxnet.client.event import Event
from foxnet.client.link import Link, open_server, open_stdio, read_server
from foxnet.client.state import State
from foxnet.dialing import backoff
from foxnet.setting import Endpoint
from foxnet.system import explain

STDIO_VARIABLE = "FOXNET_STDIO"
PAUSES_S = (0.1, 15.0)  # before calling again: the first, and the longest
RETRY_S = 5.0  # after E BUSY, or an offer that came to nothing
OLD_LINK_S = 300.0  # for a server to notice that a link is dead
MOST_LINES = 10_000  # kept of one reply; far more than any game has
# The profiles that a server must have, each with a command that shows whether it does.
PROFILES = {"games": "GAMES", "shortcuts": "STATE"}

log = logging.getLogger("foxnet.client")


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """A game that has ended."""

    id: int
    me: str
    opponent: str
    winner: str | None
    reason: str
    """As in END, such as SOLVED."""
    events: tuple[Event, ...] = field(repr=False)
    """The whole game, from GAME to END."""

    def __str__(self) -> str:
        outcome = {self.me: "won", self.opponent: "lost"}.get(self.winner or "", "no winner")
        return f"Game {self.id} against {self.opponent}: {outcome} ({self.reason})"


def run_bot(
    choose: Callable[[State], str],
    name: str,
    new: str = "FH",
    server: str = "127.0.0.1",
    *,
    tls: ssl.SSLContext | bool = False,
    password: str | None = None,
    games: int | None = 1,
    at_once: int = 1,
    on_end: Callable[[Result], object] | None = None,
) -> None:
    """Play `games` games, or for ever if None, with the moves that `choose` returns.

    `new` is what follows NEW, and `server` is [tls://]HOST[:PORT]. Each result goes to
    `on_end`, or else is printed. Raises `OSError` if the first call fails, or the server lacks
    a command or sends the bot away; and `Refused` for a name, an offer or a move that it rejects.
    """
    if at_once < 1:
        raise ValueError("at_once is 1 or more")
    if os.environ.get(STDIO_VARIABLE):
        bot = _Bot(choose, name, None, new, None, 1, on_end or (lambda _: None), BotFile())
        asyncio.run(bot.run_on_stdio())
    else:
        address, is_tls = read_server(server, bool(tls))
        saved = BotFile(path_for(name, *address))
        bot = _Bot(choose, name, password, new, games, at_once, on_end or print, saved)
        asyncio.run(bot.run(address, tls or is_tls))


class _Dropped(Exception):
    """The link has ended. Unlike an `OSError`, this can't come from the bot's own code."""


@dataclass
class _Bot:
    choose: Callable[[State], str]
    name: str
    password: str | None
    new: str
    games: int | None
    at_once: int
    on_end: Callable[[Result], object]
    saved: BotFile

    client: Client = field(init=False)
    finished: int = 0
    has_played: bool = False  # until then, a game that has ended does not count towards `games`
    pauses: Iterator[float] = field(default_factory=lambda: backoff(*PAUSES_S))
    name_ours_until_s: float = 0.0  # a link that dropped before its HI may hold our name so long
    offer_at_s: float = 0.0  # no offer is made before this time

    must_find_games: bool = False  # after each HI
    offer: int | None = None
    seat: int | None = None  # the game of the lines that have no @
    news: dict[int, None] = field(default_factory=dict)  # games to look at, the oldest first
    challenges: list[str] = field(default_factory=list)

    async def run(self, address: Endpoint, tls: ssl.SSLContext | bool) -> None:
        has_connected = False
        while True:
            async with AsyncExitStack() as stack:
                try:
                    link = await stack.enter_async_context(open_server(*address, tls))
                except OSError as error:
                    if not has_connected:
                        raise ConnectionError(f"can't reach {address}: {explain(error)}") from None
                    log.warning("Can't reach %s: %s. Calling again.", address, explain(error))
                else:
                    has_connected = True
                    with suppress(_Dropped):
                        return await self._play(link)
                    log.warning("The link to %s has dropped. Calling again.", address)
            await asyncio.sleep(next(self.pauses))

    async def run_on_stdio(self) -> None:
        async with open_stdio() as link:
            with suppress(_Dropped):
                await self._play(link)

    async def _play(self, link: Link) -> None:
        self.client = Client(link, lambda _: self.saved)
        await self._log_in()
        await self._check_profiles()
        await self._find_games()
        self.pauses = backoff(*PAUSES_S)
        while True:
            in_play = len(self.saved.games)
            wants_more = self.games is None or self.finished + in_play < self.games
            if self.must_find_games:
                await self._find_games()
            elif self.news:
                del self.news[game_id := next(iter(self.news))]
                await self._attend(game_id)
            elif self.challenges:
                with suppress(Refused):
                    await self._ask(f"CANCEL {self.challenges.pop()}")
            elif not (wants_more or in_play):
                return
            elif self.offer or not wants_more or in_play >= self.at_once:
                await self._next_event()
            elif (wait_s := self.offer_at_s - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._next_event(), wait_s)
            else:
                await self._make_offer()

    async def _log_in(self) -> None:
        try:
            await self._ask("TERSE")
        except Refused as refusal:
            if refusal.code not in ("BUSY", "LIMIT"):  # with which a full server turns a link away
                raise
            log.warning("Calling: %s", refusal.cause)
            raise _Dropped from None
        try:
            await self.client.log_in(self.name, self.password)
        except ConnectionError:
            self.name_ours_until_s = time.monotonic() + OLD_LINK_S
            await self._read_to()  # an unread CLOSING may forbid another call
        except Refused as refusal:
            is_held_by_us = time.monotonic() < self.name_ours_until_s
            if "code" in refusal.fields:
                await self._await_radio(refusal)
            elif refusal.code in ("BUSY", "LIMIT") or (refusal.code == "LOGIN" and is_held_by_us):
                log.warning("Logging in: %s", refusal.cause)
                raise _Dropped from None
            else:
                raise
        self.name_ours_until_s = 0.0

    async def _await_radio(self, refusal: Refused) -> None:
        """Wait on this link for the code to come by radio: a code ends with its link (16.18)."""
        log.warning("%s. Waiting for that.", refusal.cause)
        try:
            await self._read_to("HI")
        except _Dropped:
            refusal.cause = f"{self.name} is a station, and its code did not come by radio"
            raise refusal from None

    async def _check_profiles(self) -> None:
        lacking = []
        for profile, command in PROFILES.items():
            try:
                await self._ask(command)
            except Refused as refusal:
                if refusal.code == "SYNTAX":
                    lacking.append(f"{command} (of the profile {profile})")
        if lacking:
            raise ConnectionError(f"the server lacks {' and '.join(lacking)}, which run_bot needs")

    async def _find_games(self) -> None:
        """Queue every game of ours to be looked at, since a drop may have lost its GAME line."""
        self.must_find_games, self.offer = False, None
        with suppress(Refused):
            while True:
                await self._ask("CANCEL")  # an offer of the last link's can still stand
        page: str | None = "1"
        while page:
            await self._ask(f"GAMES {page}")
            self.client.send("PING")
            rows = await self._read_to("OK")
            page = next((row.words[1] for row in rows if row.words[:1] == ("MORE",)), None)
        with suppress(Refused):
            await self._ask("LOG")  # the game that the last NEW began, even if it has ended
        await self._ask("PING")
        self.news |= dict.fromkeys(sorted(self.saved.games))

    async def _make_offer(self) -> None:
        self.has_played = True
        try:
            if self.saved.games:
                await self._ask("PARK")
            self.offer = int(await self._ask(f"NEW {self.new}"))
        except Refused as refusal:
            if refusal.code in ("SYNTAX", "RULE"):
                refusal.add_note(f"The bot sent: NEW {self.new}")
                raise
            log.warning("NEW %s: %s. Trying again in %g s.", self.new, refusal.cause, RETRY_S)
            self.offer_at_s = time.monotonic() + RETRY_S

    async def _attend(self, game_id: int) -> None:
        """Make the move that is due in a game, or report the game if it has ended."""
        if not (state := await self._state(game_id)):
            await self._report(game_id)
            return
        self.has_played = True
        self.saved.begin(game_id)
        if not state.due:
            return
        move: object = self.choose(state)
        if not isinstance(move, str):
            raise TypeError(f"the bot gave {move!r} for GO {state.due}; see State.moves")
        try:
            await self._ask(f"@{game_id} {move}")
        except Refused as refusal:
            if refusal.code == "BUSY":
                await asyncio.sleep(RETRY_S)
            elif await self._state(game_id):  # or else the game has ended meanwhile
                refusal.add_note(f"The bot gave {move!r} for GO {state.due} in game {game_id}.")
                raise
        self.news[game_id] = None  # DRAW, for one, leaves the step due and brings no new GO

    async def _state(self, game_id: int) -> State | None:
        """Fetch a game's state. Returns None once the game has ended."""
        try:
            await self._ask(f"@{game_id} STATE")
        except Refused as refusal:
            if refusal.code in ("TURN", "UNKNOWN"):
                return None
            raise _Dropped from None
        return State.from_event((await self._read_to("STATE"))[-1])

    async def _report(self, game_id: int) -> None:
        """Pass a finished game to `on_end`, unless that has been done."""
        if game_id not in self.saved.games:
            return
        try:
            await self._ask(f"LOG {game_id}")
        except Refused as refusal:
            if refusal.code != "UNKNOWN":
                raise _Dropped from None
            log.warning("The server no longer has game %d.", game_id)
        else:
            events = await self._read_to("END")
            names, (winner, reason) = events[0].words[3:5], events[-1].words[1:3]
            result = Result(
                id=game_id,
                me=self.name,
                opponent=names[1] if names[0] == self.name else names[0],
                winner=None if winner == "-" else winner,
                reason=reason,
                events=tuple(events),
            )
            self.on_end(result)
            self.finished += self.has_played
        self.saved.finish(game_id)

    async def _ask(self, command: str) -> str:
        """Do as `Client.ask`, and also handle each event that comes ahead of the status line."""
        self.client.send(command)
        return value_of((await self._read_to("OK", "E"))[-1])

    async def _read_to(self, *first_words: str) -> list[Event]:
        """Read events up to one with any of these first words. With none, read until a drop."""
        events: deque[Event] = deque(maxlen=MOST_LINES)
        while not (events and events[-1].words[0] in first_words):
            if (event := await self._next_event()).words:
                events.append(event)
        return list(events)

    async def _next_event(self) -> Event:
        """Read one event, and note what it says of our games and offers."""
        try:
            event = await anext(self.client)
        except (StopAsyncIteration, ConnectionError):
            raise _Dropped from None
        match event.words:
            case "HI", name, *_:  # it comes again when the name joins its callsign (16.6)
                self.name, self.seat, self.must_find_games = name, None, True
            case "GAME" | "MINE" as word, number, *_:
                game_id = int(number)
                if word == "GAME" and event.game is None:
                    self.seat = game_id
                if game_id == self.offer:
                    self.offer = None
                if word == "MINE" or game_id not in self.saved.reported:
                    self.saved.begin(game_id)
            case "GO" | "END", *_ if about := event.game or self.seat:
                self.news[about] = None
            case "GONE", number, *_ if int(number) == self.offer:
                self.offer, self.offer_at_s = None, time.monotonic() + RETRY_S
            case "OFFER", number, *_ if self.offer:  # on other terms, or a game would have begun
                self.challenges.append(number)
            case "CLOSING", "REPLACED" | "BANNED" | "KICKED" as reason, *_:
                raise ConnectionError(f"the server has sent {self.name} away: {reason}")
        return event
