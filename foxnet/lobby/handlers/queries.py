"""Lists and records: LIST, WHO, TOP, GAMES, PLAYED, LOG and WATCH."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from foxnet.games.catalog import GAMES
from foxnet.games.common import other_name
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.notices import NAMES_SHOWN, Notices
from foxnet.lobby.handlers.seating import Seating
from foxnet.lobby.jobs import Postponed, Reply
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import PlayerId, Standing
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import commands
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Picture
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
class Queries(Handler):
    seating: Seating
    notices: Notices

    def list_games(self, session: Session, command: commands.List) -> Reply:
        start, stop = page_span(command)
        challenges = self.desk(session).challenges()
        offers = sorted([*islice(self.offers.to(None), stop), *challenges])
        rows: list[m.Line] = [self._open(offer) for offer in offers[start:stop]]
        game_ids = islice(self.tables, max(0, start - len(offers)), max(0, stop - len(offers)))
        games = filter(None, map(self.tables.start_of, game_ids))
        rows += [m.Playing(game.id, game.terms.game, game.names) for game in games]
        self.send_page(session, command, rows)
        return m.Ok(hint=Phrase(Remark.LISTED if rows else Remark.NOTHING_LISTED))

    def who(self, session: Session, command: commands.Who) -> Reply:
        listed = islice(self.sessions.listed(), *page_span(command))
        self.send_page(session, command, list(map(self.here, listed)))
        if len(self.sessions.online) <= NAMES_SHOWN and self.sessions.is_link(session):
            self.notices.name_callers(session)
        return m.Ok(hint=None if self.sessions.count_listed() else Phrase(Remark.NOBODY_HERE))

    def top(self, session: Session, command: commands.Top) -> Reply:
        if self.accounts.standings.changed():
            raise Postponed
        (start, stop), ladders = page_span(command), []
        for game in [command.game] if command.game else GAMES:
            rows = enumerate(self.store.ladder(game, start, stop - start), start + 1)
            ladders.append([self._rank(place, game, *row) for place, row in rows])
        self.send_page(session, command, *ladders)
        return m.Ok(hint=None if any(ladders) else Phrase(Remark.NO_LADDER))

    def games(self, session: Session, command: commands.Games) -> Reply:
        seats = self.seating.by_urgency(session)[slice(*page_span(command))]
        self.send_page(session, command, list(map(self.seating.describe, seats)))
        return m.Ok(hint=Phrase(Remark.GAMES_LISTED if seats else Remark.NO_GAMES))

    def played(self, session: Session, command: commands.Played) -> Reply:
        if self.tables.results.changed() or self.tables.merged.changed():
            raise Postponed
        (skip, stop), rows = page_span(command), []
        results = map(self.tables.result, self.store.played(session.me, skip, stop - skip))
        for start, _, end in (result.transcript for result in results if result):
            opponent = other_name(start.names, session.me.name)
            rows.append(m.Played(start.id, start.terms.game, opponent, end.winner, end.reason))
        self.send_page(session, command, rows)
        return m.Ok(hint=None if rows else Phrase(Remark.NONE_PLAYED))

    def mail(self, session: Session, command: commands.Mail, letters: list[m.Letter]) -> Reply:
        """MAIL. For a short message a page is one letter, since no more would fit."""
        size = 1 if session.origin.contact else PAGE_ROWS
        shown, more = letters[(command.page - 1) * size :][:size], letters[command.page * size :]
        page = command.page + 1
        self.sessions.send(session, *shown, *[m.More(page, commands.Mail(page))] * bool(more))
        return m.Ok(hint=None if shown else Phrase(Remark.NO_MAIL))

    def log(self, session: Session, game_id: int | None) -> Reply:
        if not (game_id := game_id or self.accounts[session.me].latest_game):
            raise Refusal(Turn.NO_LAST_GAME)
        lines: Sequence[m.Line]
        if table := self.tables.get(game_id):
            lines = [table.start, *table.game.events]
        elif result := self.tables.result(game_id):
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
        if self.tables.seated(session.me):
            raise Refusal(Turn.WATCH_IN_GAME)
        if self.tables.seat_in(session.me, game_id):
            raise Refusal(Turn.WATCH_OWN, game_id)
        reply = self.log(session, game_id)
        if table := self.tables.get(game_id):
            self.sessions.watch(session, game_id)
            self.sessions.send(session, Picture(table.game.view(None)))
        return reply

    def here(self, session: Session) -> m.Here:
        player = session.me
        here = partial(m.Here, player.name, session.side)
        if (sitting := self.accounts[player].sitting) in self.tables:
            return here("PLAYING", sitting)
        if offer := self.desk(session).offer() or next(iter(self.offers.by(player)), None):
            return here("OFFERING", offer.id)
        if session.watching in self.tables:
            return here("WATCHING", session.watching)
        return here("IDLE")

    def send_page(self, session: Session, command: Paged, *lists: Sequence[m.Line]) -> None:
        for rows in lists:
            self.sessions.send(session, *rows[:PAGE_ROWS])
        if any(len(rows) > PAGE_ROWS for rows in lists):
            page = command.page + 1
            self.sessions.send(session, m.More(page, replace(command, page=page)))

    def _open(self, offer: Offer) -> m.Open:
        if not offer.target:
            return m.Open(offer.id, offer.maker.name, offer.terms)
        label = self.directory.label
        return m.Open(offer.id, label(offer.maker), offer.terms, label(offer.target))

    def _rank(self, place: int, game: str, player: PlayerId, standing: Standing) -> m.Rank:
        rating, wins, losses, draws, fouls, solved, guesses = standing
        mean, side = guesses / (solved or 1), self.accounts.side_of(player)
        return m.Rank(place, game, player.name, rating, wins, losses, draws, fouls, mean, side)


def page_span(command: Paged) -> tuple[int, int]:
    """Return the range of a page's rows, with one more to tell whether another page follows."""
    return (command.page - 1) * PAGE_ROWS, command.page * PAGE_ROWS + 1
