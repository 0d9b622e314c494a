"""Hands out pages, on request and over the feed, at a pace that leaves the loop to the players.

A browser on the feed names the page that it shows. When a commit changes that page, it is drawn
once, and sent to all who show it.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Protocol

from foxnet.lobby.lobby import Lobby
from foxnet.lobby.state.store import Changes
from foxnet.protocol.messages import Message, Wall
from foxnet.web.assets import load_assets
from foxnet.web.pages import Pages
from foxnet.web.reviews import Reviews
from foxnet.web.routes import Route, Topic
from foxnet.web.source import Source, Station, Submit

# Changes that come within this time are shown together.
GAME_DELAY_S, LIST_DELAY_S = 0.1, 1.0
SENDS_AT_ONCE = 25
WALL_S = 600


class Viewer(Protocol):
    def show(self, html: bytes) -> None: ...


class Site:
    def __init__(
        self, source: Source, submit: Submit, station: Callable[[], Station], path: str
    ) -> None:
        self._source = source
        self.root = path.rstrip("/")  # what stands before every path: nothing, or such as /fox
        static, self.assets = load_assets(station().title)
        reviews = Reviews(submit, on_ready=lambda game_id: self._note_change([game_id]))
        self._pages = Pages(source, reviews, station, self.root, static)
        self._drawing = asyncio.Lock()
        self._routes: dict[Viewer, Route] = {}
        self._viewers: defaultdict[Topic, set[Viewer]] = defaultdict(set)
        self._sent: dict[Viewer, int] = {}  # the hash of the page that each was last sent
        self._changed: set[Topic] = set()  # those whose delay is running
        self._due: dict[Route, set[Viewer]] = {}  # drawn in this order
        self._has_work = asyncio.Event()
        self._wall_timer: asyncio.TimerHandle | None = None

    async def draw(self, route: Route, whole: bool) -> tuple[HTTPStatus, bytes]:
        """Draw one page at a time, then rest as long as it took: pages get half the CPU at most."""
        async with self._drawing:
            lobby, began_s = await self._source.committed(), time.thread_time()
            status, html = self._pages.render(lobby, route, whole)
            await asyncio.sleep(time.thread_time() - began_s)
        return status, html.encode()

    def subscribe(self, viewer: Viewer, route: Route) -> None:
        self.unsubscribe(viewer)
        self._routes[viewer] = route
        self._viewers[route.topic].add(viewer)
        self._make_due([viewer])

    def unsubscribe(self, viewer: Viewer) -> None:
        self._sent.pop(viewer, None)
        if route := self._routes.pop(viewer, None):
            self._viewers[route.topic].remove(viewer)
            if not self._viewers[route.topic]:
                del self._viewers[route.topic]
            self._due.get(route, set()).discard(viewer)
            if not self._due.get(route):
                self._due.pop(route, None)

    def follow(self, lobby: Lobby, changes: Changes | None) -> None:
        """Note which pages a committed batch changes. One with no writes may change who is here."""
        if changes:
            self._pages.note(changes)
        if self._viewers:
            self._note_change([None, *lobby.games_visited()])
            if changes:
                names = (player.name for player in changes.accounts)
                self._note_change([*changes.tables, *changes.tournaments, *names])
                self._note_change(lobby.state.tournaments.with_games(changes.tables))

    def announce(self, messages: Iterable[Message]) -> None:
        """Show the sysop's announcement on every page, for `WALL_S`."""
        self._pages.wall = " ".join(each.text for each in messages if isinstance(each, Wall))
        self.redraw()
        if self._wall_timer:
            self._wall_timer.cancel()
        if self._pages.wall:
            self._wall_timer = asyncio.get_running_loop().call_later(WALL_S, self.announce, ())

    def redraw(self) -> None:
        self._make_due(self._routes)

    async def feed(self) -> None:
        """Draw the pages that are due and send them to their viewers, until cancelled."""
        while await self._has_work.wait():
            self._has_work.clear()
            while self._due:
                viewers = self._due.pop(route := next(iter(self._due)))
                try:
                    await self._send(route, viewers)
                except Exception as error:  # one page that fails must not stop the others
                    context = {"message": "a page failed", "exception": error}
                    asyncio.get_running_loop().call_exception_handler(context)

    async def _send(self, route: Route, viewers: Iterable[Viewer]) -> None:
        _, html = await self.draw(route, whole=False)
        for count, viewer in enumerate(viewers, 1):
            if self._routes.get(viewer) == route and self._sent.get(viewer) != hash(html):
                self._sent[viewer] = hash(html)
                viewer.show(html)
            if count % SENDS_AT_ONCE == 0:
                await asyncio.sleep(0)

    def _note_change(self, topics: Iterable[Topic]) -> None:
        for topic in topics:
            if topic in self._viewers and topic not in self._changed:
                self._changed.add(topic)
                delay_s = GAME_DELAY_S if isinstance(topic, int) else LIST_DELAY_S
                asyncio.get_running_loop().call_later(delay_s, self._release, topic)

    def _release(self, topic: Topic) -> None:
        self._changed.remove(topic)
        self._make_due(self._viewers.get(topic, ()))

    def _make_due(self, viewers: Iterable[Viewer]) -> None:
        for viewer in viewers:
            self._due.setdefault(self._routes[viewer], set()).add(viewer)
        self._has_work.set()
