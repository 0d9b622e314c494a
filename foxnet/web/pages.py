"""From a path to its HTML. All that is read here is committed, and any watcher may see it."""

import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from http import HTTPStatus
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from jinja2 import Environment, PackageLoader, StrictUndefined

from foxnet.games.catalog import GAMES, public_state
from foxnet.games.common import Ended, Event, Started
from foxnet.games.game import PublicState
from foxnet.lobby.lobby import Lobby
from foxnet.lobby.model.credentials import AIR, TCP
from foxnet.lobby.model.player import HOUSE, PlayerId
from foxnet.lobby.model.solver import DAY_S
from foxnet.lobby.model.table import Players, Table
from foxnet.lobby.state.store import Changes, Damaged
from foxnet.text import wording
from foxnet.text.catalog import TEXTS
from foxnet.web import filters
from foxnet.web.reviews import Reviews
from foxnet.web.source import Source, Station

ROWS = 25  # of a list; the ladder and a player's results have further pages
FRONT_ROWS = 8
LATEST_EVENTS = 6
PAST_TOURNAMENTS = 2

_PATH = re.compile(
    r"/(?:(?P<game>game|tour)/(?P<id>[0-9]{1,15})|(?P<player>player)/(?P<name>[A-Za-z0-9]{2,12})"
    r"|(?P<plain>ladder|rules)|)/?"
)

Topic = int | str | None  # what a page changes with: an id, a player's name, or anything
Context = dict[str, Any]


class Route(NamedTuple):
    page: str
    topic: Topic = None
    number: int | None = None  # the page of a list, or the step of a replay


def route(target: str) -> Route:
    path, _, query = target.partition("?")
    if not (found := _PATH.fullmatch(path)):
        return Route("missing")
    [digits, *_] = parse_qs(query).get("at" if found["game"] else "page", [""])
    return Route(
        found["game"] or found["player"] or found["plain"] or "front",
        int(found["id"]) if found["game"] else found["name"] and found["name"].upper(),
        int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None,
    )


class Step(NamedTuple):
    verb: str
    seconds: int  # 0 is no limit


class ShownGame(NamedTuple):
    """All that a template gets of a game. A `Table` holds the secrets, so none is passed on."""

    start: Started
    players: Players
    events: tuple[Event, ...]
    public: PublicState
    steps: tuple[Step | None, ...] = (None, None)
    away: tuple[bool, ...] = (False, False)
    is_held: bool = False  # its clocks wait for a tournament's players to sit


class Finished(NamedTuple):
    start: Started
    end: Ended
    ended: str


class Pages:
    def __init__(
        self,
        source: Source,
        reviews: Reviews,
        station: Callable[[], Station],
        root: str,
        static: str,
    ) -> None:
        self._source, self._reader, self._reviews = source, source.reader, reviews
        self._station, self.wall = station, ""
        self._templates = Environment(
            loader=PackageLoader("foxnet.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(root=root, static=root + static)
        for each in (
            filters.game_title, filters.terms_in_words, filters.way, filters.caption,
            filters.rounds, filters.squares, filters.cells, wording.result,
        ):  # fmt: skip
            self._templates.filters[each.__name__] = each
        for name in self._templates.list_templates():  # now, since compiling takes a while
            self._templates.get_template(name)
        self._active: dict[int, None] = {}  # the games that have changed last
        self._latest = deque(self._reader.newest_results(FRONT_ROWS)[::-1], FRONT_ROWS)

    def note(self, changes: Changes) -> None:
        self._latest += changes.results
        for game_id in changes.tables:
            self._active.pop(game_id, None)
            self._active[game_id] = None
        while len(self._active) > ROWS:
            del self._active[next(iter(self._active))]

    def render(self, lobby: Lobby, at: Route, whole: bool) -> tuple[HTTPStatus, str]:
        """A `whole` document, or the part that the feed replaces."""
        context = self._context(lobby, at)
        page = "missing" if context is None else at.page
        template = self._templates.get_template("document.html" if whole else "main.html")
        html = template.render(context or {}, page=page, station=self._station(), wall=self.wall)
        return HTTPStatus.NOT_FOUND if context is None else HTTPStatus.OK, html

    def _context(self, lobby: Lobby, at: Route) -> Context | None:
        match at:
            case "front", _, _:
                return self._front(lobby)
            case "game", int(game_id), step:
                return self._game(lobby, game_id, step)
            case "tour", int(number), _:
                return self._tournament(lobby, number)
            case "player", str(name), page:
                return self._player(lobby, name, page or 1)
            case "ladder", _, page:
                skip = ((page or 1) - 1) * ROWS
                ladders = {game: self._reader.ladder(game, skip, ROWS + 1) for game in GAMES}
                return {"ladders": ladders, "number": page or 1, "rows": ROWS}
            case "rules", _, _:
                return {}
        return None

    def _front(self, lobby: Lobby) -> Context:
        state = lobby.state
        recent = dict.fromkeys([*reversed(self._active), *list(state.tables)[: -ROWS - 1 : -1]])
        games = self._starts(lobby, recent)[:ROWS]
        games.sort(key=lambda start: bool(start.terms.level))  # those between people first
        pictured = sorted(start.id for start in games[:FRONT_ROWS])
        tables = filter(None, (self._table(lobby, game_id) for game_id in pictured))
        sessions = islice(
            (it for it in state.sessions.latest() if it.player not in state.sessions.unlisted),
            2 * ROWS,
        )
        return {
            "motd": self._source.policy.motd,
            "here": [(lobby.here(each), each.origin) for each in sessions],
            "here_count": state.sessions.count_listed(),
            "offers": list(islice(state.offers.to(None), ROWS)),
            "tournaments": [*state.tournaments, *self._reader.past_tournaments(PAST_TOURNAMENTS)],
            "solvers": self._reader.solved_by(int(time.time() // DAY_S), 0, FRONT_ROWS),
            "pictured": [self._shown(lobby, table) for table in tables],
            "other_games": games[FRONT_ROWS:],
            "game_count": len(state.tables),
            "ladders": {game: self._reader.ladder(game, 0, FRONT_ROWS) for game in GAMES},
            "results": self._finished(reversed(self._latest)),
        }

    def _game(self, lobby: Lobby, game_id: int, step: int | None) -> Context | None:
        if table := self._table(lobby, game_id):
            return {"game": self._shown(lobby, table), "end": None}
        if not (result := self._reader.result(game_id)):
            return None
        start, events, end = transcript = result.transcript
        shown = events[:step]
        return {
            "game": ShownGame(
                start, result.players, shown[-LATEST_EVENTS:], public_state(start, shown)
            ),
            "end": end,
            "ended": self._reader.ended(game_id),
            "step": len(shown),
            "steps": len(events),
            "ruling": " ".join(TEXTS[start.terms.game].ruling(transcript, "")),
            "review": self._reviews.get(transcript),
        }

    def _tournament(self, lobby: Lobby, number: int) -> Context | None:
        state = lobby.state
        if not (
            tournament := state.tournaments.live.get(number) or self._reader.tournament(number)
        ):
            return None
        game_ids = (each.game_id for each in tournament.pairings if each.game_id)
        tables = filter(
            None, (self._table(lobby, each) for each in game_ids if each in state.tables)
        )
        return {
            "tournament": tournament,
            "pictured": [self._shown(lobby, table) for table in islice(tables, FRONT_ROWS)],
        }

    def _player(self, lobby: Lobby, name: str, page: int) -> Context | None:
        sides = []
        for player in (PlayerId(name, AIR), PlayerId(name, TCP)):
            account = self._reader.account(player)
            played = self._reader.played(player, (page - 1) * ROWS, ROWS + 1)
            if (account and account.listed) or played or player == HOUSE:
                standings = {game: self._reader.standing((player, game)) for game in GAMES}
                games = self._starts(lobby, account.games[-ROWS:] if account else ())
                sides.append((player.home, standings, games, self._finished(played)))
        return {"name": name, "sides": sides, "number": page, "rows": ROWS} if sides else None

    def _table(self, lobby: Lobby, game_id: int) -> Table | None:
        """Without `Tables.get`, which may change the lobby."""
        tables = lobby.state.tables
        try:
            if game_id in tables:
                return tables.rows.peek(game_id) or self._reader.table(game_id)
        except Damaged:
            pass
        return None

    def _shown(self, lobby: Lobby, table: Table) -> ShownGame:
        game, (first, second), now_s = table.game, table.seats, self._source.uptime_s()
        steps = tuple(
            Step(due, seat.clock.seconds_left(now_s)) if (due := game.due(seat.number)) else None
            for seat in table.seats
        )
        online = lobby.state.sessions.online
        away = tuple(seat.is_away(online) for seat in table.seats)
        is_held = max(first.called_until_s, second.called_until_s) > now_s
        players, events = (first.player, second.player), game.events[-LATEST_EVENTS:]
        return ShownGame(table.start, players, events, game.public, steps, away, is_held)

    def _starts(self, lobby: Lobby, game_ids: Iterable[int]) -> list[Started]:
        tables = lobby.state.tables
        return list(filter(None, (tables.start_of(each) for each in game_ids if each in tables)))

    def _finished(self, game_ids: Iterable[int]) -> list[Finished]:
        transcripts = (each.transcript for each in map(self._reader.result, game_ids) if each)
        return [Finished(start, end, self._reader.ended(start.id)) for start, _, end in transcripts]
