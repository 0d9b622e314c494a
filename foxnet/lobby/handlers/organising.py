"""The TOUR commands: who may enter a tournament, and what its organiser may do (section 23)."""

from collections.abc import Container
from dataclasses import dataclass
from typing import assert_never

from foxnet.games.common import HOUR_S, Terms
from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.director import Director
from foxnet.lobby.jobs import Postponed, Reply
from foxnet.lobby.limits.quotas import Quotas
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.tournament import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    OPEN,
    OVER,
    RUNNING,
    Entry,
    Tournament,
)
from foxnet.lobby.state.journal import Journal
from foxnet.lobby.state.sessions import Session, Sessions
from foxnet.lobby.state.tables import Tables
from foxnet.lobby.state.tournaments import Tournaments
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.commands import TourOrder
from foxnet.refusal import Limit, Refusal, Rule, Turn, Unknown

OPEN_S = 7 * 24 * HOUR_S  # with no new entry, after which one that has not started ends
MOST_ORGANISED, MOST_ENTERED = 2, 4  # by one player at a time
PAST_LISTED = 3


@dataclass
class Organising:
    journal: Journal
    sessions: Sessions
    tables: Tables
    tournaments: Tournaments
    quotas: Quotas
    director: Director

    def show(self, session: Session, number: int | None) -> Reply:
        if self.journal.writable and (self.tournaments.stale or self.tournaments.rows.changed()):
            raise Postponed
        if not number:
            listed = [*self.tournaments, *self.tournaments.latest_over(PAST_LISTED)]
            self.sessions.send(session, *map(standings.heading, listed))
            return m.Ok(hint=Phrase(Remark.TOURS_LISTED if listed else Remark.NO_TOURS))
        tournament = self._find(session, number)
        self.sessions.send(session, standings.heading(tournament), *standings.rows(tournament))
        if gone := [entry.player.name for entry in tournament.entries if not entry.is_in]:
            self.sessions.send(session, m.Note(Phrase(Remark.TOUR_LEAVERS, gone, len(gone))))
        may_enter = tournament.takes_entries and not tournament.entry(session.me.name)
        return m.Ok(hint=Phrase(Remark.HOW_TO_ENTER, number) if may_enter else None)

    def new(self, session: Session, terms: Terms) -> Reply:
        organisers = [each.organiser for each in self.tournaments]
        if sum(each.player == session.me for each in organisers) >= MOST_ORGANISED:
            raise Refusal(Limit.OWN_TOURS, MOST_ORGANISED)
        count = sum(each.player.side == session.side for each in organisers)
        limit = self.quotas.limits.tournaments
        if count >= ((limit + 1) // 2 if session.origin.forgeable else limit):
            raise Refusal(Limit.TOURS)
        if not self.quotas.spend(session, Limit.GAME_RATE):
            raise Refusal(Limit.GAME_RATE)
        number, organiser = self.tables.next_id(), Entry(session.me, session.origin.datagram)
        terms = terms._replace(maker_first=True)
        self.tournaments.put(Tournament(number, terms, organiser, self._open_until_s()))
        return m.Ok(number, Phrase(Remark.TOUR_MADE, number))

    def order(self, session: Session, order: TourOrder) -> Reply:
        tournament, hint = self._find(session, order.id), None
        if tournament.phase == OVER:
            raise Refusal(Turn.TOUR_OVER)
        if order.verb not in ("JOIN", "LEAVE"):
            if tournament.organiser.player != session.me:
                raise Refusal(Rule.NOT_ORGANISER, tournament.organiser.player.name)
            _check_not_forged(session, tournament.organiser)
        match order.verb:
            case "JOIN":
                tournament = self._enter(session, tournament)
                hint = Phrase(Remark.ENTERED, tournament.terms.quick)
            case "LEAVE":
                entry = self._entry_in(tournament, session.me.name, session.me)
                _check_not_forged(session, entry)
                tournament = self._without(tournament, entry)
                self._tell_organiser(session, tournament, is_in=False)
            case "REMOVE":
                entry = self._entry_in(tournament, name := order.name or "")
                removed = (*tournament.removed, name)[-MOST_PLAYERS:]
                tournament = self._without(tournament, entry)._replace(removed=removed)
                self.sessions.send(entry.player, m.Entry(tournament.id, name, is_in=False))
            case "START":
                tournament = self._start(session, tournament)
            case "LOCK" | "UNLOCK":
                tournament = tournament._replace(locked=order.verb == "LOCK")
            case "CLOSE":
                self.director.close(tournament)
                return m.Ok()
            case _:
                assert_never(order.verb)
        self.director.advance(tournament)
        return m.Ok(hint=hint)

    def enforce_bans(self, names: Container[str]) -> None:
        for tournament in self.tournaments:
            for entry in tournament.entries:
                if entry.is_in and entry.player.name in names:
                    tournament = self._without(tournament, entry)
            if tournament.organiser.player.name in names:
                self.director.close(tournament)
            else:
                self.director.advance(tournament)

    def _find(self, session: Session, number: int | None) -> Tournament:
        """With no number: the only one that the player is in, or else the only one."""
        if number:
            if tournament := self.tournaments.get(number):
                return tournament
            raise Refusal(Unknown.TOUR, number)
        if len(meant := self.tournaments.of(session.me) or list(self.tournaments)) != 1:
            raise Refusal(Unknown.WHICH_TOUR)
        return meant[0]

    def _enter(self, session: Session, tournament: Tournament) -> Tournament:
        me = session.me
        if tournament.has_entered(me):
            raise Refusal(Turn.ENTERED)
        if (entry := tournament.entry(me.name)) or me.name in tournament.removed:
            raise Refusal(Rule.NAME_ENTERED if entry and entry.is_in else Rule.OUT_OF_TOUR, me.name)
        if tournament.locked:
            raise Refusal(Turn.TOUR_LOCKED, tournament.organiser.player.name)
        if not tournament.takes_entries:
            raise Refusal(Limit.TOUR_FULL, MOST_PLAYERS)
        if sum(each.has_entered(me) for each in self.tournaments) >= MOST_ENTERED:
            raise Refusal(Limit.OWN_TOURS, MOST_ENTERED)
        if not self.quotas.spend(session, Limit.GAME_RATE):
            raise Refusal(Limit.GAME_RATE)
        if tournament.phase == OPEN:
            tournament = tournament._replace(lapses_s=self._open_until_s())
        else:
            self._check_room(session, tournament, len(tournament.entries))
        self._tell_organiser(session, tournament, is_in=True)
        entry = Entry(me, session.origin.datagram)
        return tournament._replace(entries=(*tournament.entries, entry))

    def _start(self, session: Session, tournament: Tournament) -> Tournament:
        if tournament.phase != OPEN:
            raise Refusal(Turn.TOUR_RUNNING)
        if (count := len(tournament.entries)) < FEWEST_PLAYERS:
            raise Refusal(Turn.TOO_FEW, count, FEWEST_PLAYERS)
        self._check_room(session, tournament, count * (count - 1) // 2)
        tournament = tournament._replace(phase=RUNNING)
        for player in tournament.members:
            self.sessions.send(player, standings.heading(tournament))
        return tournament

    def _check_room(self, session: Session, tournament: Tournament, games: int) -> None:
        """For a league, whose games all begin at once."""
        others = len(self.tables) + (0 if tournament.terms.quick else games - 1)
        if not self.quotas.has_room(session, others, self.quotas.limits.games):
            raise Refusal(Limit.GAMES)

    def _entry_in(self, tournament: Tournament, name: str, player: PlayerId | None = None) -> Entry:
        entry = tournament.entry(name)
        if not (entry and entry.is_in and player in (None, entry.player)):
            raise Refusal(Unknown.ENTRY, name)
        return entry

    def _without(self, tournament: Tournament, entry: Entry) -> Tournament:
        """Once it has started, their row stays in the table."""
        kept = [entry._replace(is_in=False)] if tournament.phase == RUNNING else []
        at, entries = tournament.entries.index(entry), tournament.entries
        return tournament._replace(entries=(*entries[:at], *kept, *entries[at + 1 :]))

    def _tell_organiser(self, session: Session, tournament: Tournament, is_in: bool) -> None:
        listener = self.sessions.online.get(tournament.organiser.player)
        if listener and listener is not session and self.quotas.spend_notice(listener, session):
            self.sessions.send(listener, m.Entry(tournament.id, session.me.name, is_in))

    def _open_until_s(self) -> float:
        return self.tables.timers.now_s + OPEN_S


def _check_not_forged(session: Session, entry: Entry) -> None:
    if session.origin.forgeable and not entry.by_aprs:
        raise Refusal(Rule.TOUR_NEEDS_RADIO)
