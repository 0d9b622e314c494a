"""Draws the HTML of a route, from what has been committed and any watcher may see."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from http import HTTPStatus
from itertools import islice
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from foxnet.games.catalog import GAMES, public_state
from foxnet.games.common import Event, Started
from foxnet.games.foxhound.moves import Guessed
from foxnet.games.game import PublicState
from foxnet.lobby.lobby import Lobby
from foxnet.lobby.model.credentials import is_forgeable
from foxnet.lobby.model.table import Result, Table
from foxnet.lobby.model.tournament import FEWEST_PLAYERS
from foxnet.lobby.state.store import Changes, Damaged
from foxnet.protocol.names import NAMESAKE
from foxnet.text import captions
from foxnet.text.catalog import TEXTS
from foxnet.units import DAY_S
from foxnet.web import answers, filters, plots
from foxnet.web.players import Players, Who
from foxnet.web.reviews import Reviews, opening_step
from foxnet.web.routes import Route
from foxnet.web.source import Source, Station
from foxnet.web.wording import TITLES

ROWS = 25  # of a list, or of one of its pages
FRONT_ROWS = 8
LATEST_EVENTS = 6
PAST_TOURNAMENTS = 2  # on the front page

Context = dict[str, Any]


class Step(NamedTuple):
    verb: str
    seconds: int  # 0 is no limit


class ShownGame(NamedTuple):
    """All that a template gets of a game. A `Table` holds the secrets, so none is passed on."""

    start: Started
    players: tuple[Who, ...]
    events: tuple[Event, ...]
    public: PublicState
    steps: tuple[Step | None, ...] = (None, None)
    away: tuple[bool, ...] = (False, False)
    is_held: bool = False  # its clocks wait for a tournament's players to sit

    def label(self, name: str) -> str:
        return self.players[self.start.names.index(name)].label

    def caption(self, event: Any) -> str:
        return captions.caption(replace(event, name=self.label(event.name)))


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
        self._players, self._station, self.wall = Players(source.reader), station, ""
        self._templates = Environment(
            loader=PackageLoader("foxnet.web"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals.update(
            root=root, static=root + static, rows=ROWS, plots=plots, who=self._players.who
        )
        self._templates.filters.update(filters.FILTERS)
        catalog: dict[str, object] = {}  # each game's macros, by its code
        self._templates.globals.update(catalog=catalog, game_titles=TITLES)
        catalog |= {it: self._templates.get_template(f"games/{it}.html").module for it in GAMES}
        for name in self._templates.list_templates():  # now, since compiling takes a while
            self._templates.get_template(name)
        self._active: dict[int, None] = {}  # the games that have changed last
        self._latest = deque(self._reader.newest_results(FRONT_ROWS)[::-1], FRONT_ROWS)

    def note(self, changes: Changes) -> None:
        """Remember the latest results, and which games moved last, for the front page."""
        self._latest += changes.results
        for game_id in changes.tables:
            self._active.pop(game_id, None)
            self._active[game_id] = None
        while len(self._active) > ROWS:
            del self._active[next(iter(self._active))]

    def render(self, lobby: Lobby, at: Route, whole: bool) -> tuple[HTTPStatus, str]:
        """Draw the `whole` document, or else only the part that the feed replaces."""
        context = self._context(lobby, at)
        page = "missing" if context is None else at.page
        template = self._templates.get_template("document.html" if whole else "main.html")
        frame = {"page": page, "number": at.number or 1, "station": self._station()}
        html = template.render(frame | (context or {}), wall=self.wall)
        return HTTPStatus.NOT_FOUND if context is None else HTTPStatus.OK, html

    def _context(self, lobby: Lobby, at: Route) -> Context | None:
        """Return what a route's template needs, or None if there is no such page.

        A list is read with one row too many, which shows whether there is a further page.
        """
        skip = ((at.number or 1) - 1) * ROWS
        match at:
            case "front", _, _, _:
                return self._front(lobby)
            case "game", int(game_id), step, name:
                return self._game(lobby, game_id, step, name)
            case "tour" | "screen", int(number), _, _:
                return self._tournament(lobby, number)
            case "tours", _, _, _:
                past = self._reader.past_tournaments(ROWS + 1, skip)
                return {"live": list(lobby.state.tournaments), "past": past}
            case "player", str(name), _, suffix:
                return self._player(lobby, name, suffix, skip)
            case "ladder", _, _, "":
                ladders = {game: self._reader.ladder(game, skip, ROWS + 1) for game in GAMES}
                return {"ladders": ladders, "query": ""}
            case "ladder", _, _, query:
                found = self._players.search(query, skip, ROWS + 1)
                return {"found": {it: self._players.standings(it) for it in found}, "query": query}
            case "puzzle", _, _, _:
                solvers = self._reader.solved_by(_today(), skip, ROWS + 1)
                return {"solvers": solvers, "earlier_days": self._reader.puzzle_days(_today(), 1)}
            case "answer", _, number, name:
                player = lobby.state.directory.holder(name) if name else None
                return answers.context(self._reader, _today(), number or 1, player)
            case "rules", _, _, _:
                return {}
        return None

    def _front(self, lobby: Lobby) -> Context:
        state = lobby.state
        recent = dict.fromkeys([*reversed(self._active), *list(state.tables)[: -ROWS - 1 : -1]])
        games = self._in_play(lobby, recent, ROWS)
        games.sort(key=lambda game: bool(game.start.terms.level))  # those between people first
        listed = (it for it in state.sessions.latest() if it.player not in state.sessions.unlisted)
        offers = islice(state.offers.to(None), ROWS)
        return {
            "motd": self._source.policy.motd,
            "here": [
                (self._players.who(each.me), lobby.here(each), each.origin)
                for each in islice(listed, 2 * ROWS)
            ],
            "here_count": state.sessions.count_listed(),
            "offers": [
                (it, self._players.who(it.maker, is_forgeable(it.contact))) for it in offers
            ],
            "tournaments": [*state.tournaments, *self._reader.past_tournaments(PAST_TOURNAMENTS)],
            "solvers": self._reader.solved_by(_today(), 0, FRONT_ROWS),
            "solver_count": daily.solvers if (daily := self._reader.daily(_today())) else 0,
            "pictured": sorted(games[:FRONT_ROWS], key=lambda game: game.start.id),
            "other_games": games[FRONT_ROWS:],
            "game_count": len(state.tables),
            "ladders": {game: self._reader.ladder(game, 0, FRONT_ROWS) for game in GAMES},
            "results": self._players.results(reversed(self._latest)),
        }

    def _game(self, lobby: Lobby, game_id: int, step: int | None, name: str) -> Context | None:
        tournament = {"tournament": self._reader.tournament_of(game_id)}
        for game in self._in_play(lobby, [game_id], 1):
            return {"game": game, "result": None} | tournament
        result = self._reader.result(game_id)
        return self._replay(result, step, name) | tournament if result else None

    def _replay(self, result: Result, step: int | None, name: str) -> Context:
        """Return a finished game after `step` events, or else where the review opens for `name`.

        The replay does not stop between a guess and its answer.
        """
        start, events, _ = transcript = result.transcript
        stops = [0, *(n for n, it in enumerate(events, 1) if not isinstance(it, Guessed))]
        stops = sorted({*stops, len(events)})
        review = self._reviews.get(transcript)
        if step is None and review:
            step = opening_step(review, name)
        step = next((n for n in stops if step is not None and n >= step), len(events))
        finished, shown = self._players.finished(result), events[:step]
        state = public_state(start, shown)
        return {
            "game": ShownGame(start, finished.players, shown[-LATEST_EVENTS:], state),
            "final": public_state(start, events),
            "result": finished,
            "step": step,
            "stops": stops,
            "ruling": " ".join(TEXTS[start.terms.game].ruling(transcript, "")),
            "review": review,
        }

    def _tournament(self, lobby: Lobby, number: int) -> Context | None:
        tournament = lobby.state.tournaments.live.get(number) or self._reader.tournament(number)
        if not tournament:
            return None
        game_ids = (each.game_id for each in tournament.pairings if each.game_id)
        return {
            "tournament": tournament,
            "fewest_players": FEWEST_PLAYERS,
            "entrants": {
                it.label: self._players.who(it.player, it.forgeable) for it in tournament.entries
            },
            "pictured": self._in_play(lobby, game_ids, FRONT_ROWS),
        }

    def _player(self, lobby: Lobby, name: str, suffix: str, skip: int) -> Context | None:
        """Return a player's page. `NAME/TCP` finds whoever signs in as NAME, namesake or not."""
        named = self._players.named(name)
        if suffix not in named and suffix in ("", NAMESAKE):
            suffix = "" if suffix else next(iter(named), "")
        if not (player := named.pop(suffix, None)):
            return None
        account, standings = self._reader.account(player), self._players.standings(player)
        return {
            "subject": self._players.who(player),
            "namesakes": list(map(self._players.who, named.values())),
            "standings": standings,
            "ratings": {
                game: self._players.ratings(player, game, standing.rating)
                for game, standing in standings.items()
                if standing
            },
            "games": self._in_play(lobby, reversed(account.games if account else ()), ROWS),
            "results": self._players.results(self._reader.played(player, skip, ROWS + 1)),
        }

    def _in_play(self, lobby: Lobby, game_ids: Iterable[int], count: int) -> list[ShownGame]:
        tables = filter(None, (self._table(lobby, game_id) for game_id in game_ids))
        return [self._shown(lobby, table) for table in islice(tables, count)]

    def _table(self, lobby: Lobby, game_id: int) -> Table | None:
        """Read a game in play without `Tables.get`, which may change the lobby."""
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
        players = tuple(self._players.who(seat.player, seat.forgeable) for seat in table.seats)
        events = game.events[-LATEST_EVENTS:]
        return ShownGame(table.start, players, events, game.public, steps, away, is_held)


def _today() -> int:
    return int(time.time() // DAY_S)
