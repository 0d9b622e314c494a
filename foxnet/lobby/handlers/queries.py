"""Lists and records: LIST, WHO, TOP, GAMES, PLAYED, LOG and WATCH."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from foxnet.games.catalog import GAMES
from foxnet.games.common import other_name
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Postponed, Reply
from foxnet.lobby.model.player import PlayerId, Standing
from foxnet.lobby.state.accounts import Accounts
from foxnet.lobby.state.offers import Offers
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands
from foxnet.protocol import messages as m
from foxnet.refusal import Refusal, Turn, Unknown

PAGE_ROWS = 10

Paged = (
    commands.List
    | commands.Who
    | commands.Top
    | commands.Games
    | commands.Played
    | commands.Solvers
)


@dataclass
class Queries:
    sessions: Sessions
    accounts: Accounts
    tables: Tables
    offers: Offers
    seating: Seating

    def list_games(self, session: Session, command: commands.List) -> Reply:
        start, stop = page_span(command)
        challenges = [offer for offer in self.offers.concerning(session.me) if offer.target]
        offers = sorted([*islice(self.offers.to(None), stop), *challenges])
        rows: list[m.Line] = [
            m.Open(offer.id, offer.maker.name, offer.terms, offer.target and offer.target.name)
            for offer in offers[start:stop]
        ]
        game_ids = islice(self.tables, max(0, start - len(offers)), max(0, stop - len(offers)))
        games = filter(None, map(self.tables.start_of, game_ids))
        rows += [m.Playing(game.id, game.terms.game, game.names) for game in games]
        self.send_page(session, command, rows)
        return m.Ok(hint=Phrase(Remark.LISTED if rows else Remark.NOTHING_LISTED))

    def who(self, session: Session, command: commands.Who) -> Reply:
        players = islice(self.sessions.online, *page_span(command))
        self.send_page(session, command, [self.here(player) for player in players])
        return m.Ok(hint=None if self.sessions.online else Phrase(Remark.NOBODY_HERE))

    def top(self, session: Session, command: commands.Top) -> Reply:
        if self.accounts.ladder_is_stale():
            raise Postponed
        (start, stop), ladders = page_span(command), []
        for game in [command.game] if command.game else GAMES:
            rows = enumerate(self.accounts.ladder(game, start, stop - start), start + 1)
            ladders.append([_rank(place, game, *row) for place, row in rows])
        self.send_page(session, command, *ladders)
        return m.Ok(hint=None if any(ladders) else Phrase(Remark.NO_LADDER))

    def games(self, session: Session, command: commands.Games) -> Reply:
        seats = self.seating.by_urgency(session)[slice(*page_span(command))]
        self.send_page(session, command, list(map(self.seating.describe, seats)))
        return m.Ok(hint=Phrase(Remark.GAMES_LISTED if seats else Remark.NO_GAMES))

    def played(self, session: Session, command: commands.Played) -> Reply:
        if self.tables.results.changed():
            raise Postponed
        (skip, stop), rows = page_span(command), []
        for _, (start, _, end) in self.tables.played(session.me, skip, stop - skip):
            opponent = other_name(start.names, session.me.name)
            rows.append(m.Played(start.id, start.terms.game, opponent, end.winner, end.reason))
        self.send_page(session, command, rows)
        return m.Ok(hint=None if rows else Phrase(Remark.NONE_PLAYED))

    def log(self, session: Session, game_id: int | None) -> Reply:
        if not (game_id := game_id or self.accounts[session.me].latest_game):
            raise Refusal(Turn.NO_LAST_GAME)
        lines: Sequence[m.Line]
        if table := self.tables.get(game_id):
            lines = [table.start, *table.game.events]
        elif result := self.tables.results.get(game_id):
            start, events, end = result.transcript
            lines = [start, *events, m.Result(start.names, end)]
        else:
            raise Refusal(Unknown.GAME, game_id)
        self.sessions.send(session, *(m.About(game_id, line) for line in lines))
        return m.Ok()

    def watch(self, session: Session, game_id: int | None) -> Reply:
        if game_id is None:
            hint = None if session.watching else Phrase(Remark.HOW_TO_WATCH)
            self.sessions.watch(session, None)
            return m.Ok(hint=hint)
        if self.tables.playing(session.me):
            raise Refusal(Turn.WATCH_IN_GAME)
        if (seat := self.tables.seat(session.me, game_id)) and seat.player == session.me:
            raise Refusal(Turn.WATCH_OWN, game_id)
        reply = self.log(session, game_id)
        if table := self.tables.get(game_id):
            self.sessions.watch(session, game_id)
            self.sessions.send(session, m.Picture(table.game.view(None)))
        return reply

    def here(self, player: PlayerId) -> m.Here:
        if (sitting := self.accounts[player].sitting) in self.tables:
            return m.Here(*player, "PLAYING", sitting)
        if offer := self.offers.held_by(player) or next(iter(self.offers.by(player)), None):
            return m.Here(*player, "OFFERING", offer.id)
        if (watching := self.sessions.online[player].watching) in self.tables:
            return m.Here(*player, "WATCHING", watching)
        return m.Here(*player, "IDLE")

    def send_page(self, session: Session, command: Paged, *lists: Sequence[m.Line]) -> None:
        for rows in lists:
            self.sessions.send(session, *rows[:PAGE_ROWS])
        if any(len(rows) > PAGE_ROWS for rows in lists):
            page = command.page + 1
            self.sessions.send(session, m.More(page, replace(command, page=page)))


def _rank(place: int, game: str, player: PlayerId, standing: Standing) -> m.Rank:
    rating, wins, losses, draws, fouls, solved, guesses = standing
    mean = guesses / (solved or 1)
    return m.Rank(place, game, player.name, rating, wins, losses, draws, fouls, mean, player.side)


def page_span(command: Paged) -> tuple[int, int]:
    """The rows of a page, and one more to tell whether there is another page."""
    return (command.page - 1) * PAGE_ROWS, command.page * PAGE_ROWS + 1
