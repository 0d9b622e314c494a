"""The TOUR commands: who may enter a tournament, and what its organiser may do (section 23)."""

from collections.abc import Container
from dataclasses import dataclass
from typing import assert_never

from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.director import Director
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.jobs import Postponed, Reply
from foxnet.lobby.model.tournament import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    OPEN,
    OVER,
    RUNNING,
    Entry,
    Tournament,
)
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.commands import TourNew, TourOrder
from foxnet.protocol.names import FROM_INTERNET, NAMESAKE
from foxnet.protocol.prose import Note
from foxnet.refusal import Limit, Refusal, Rule, Turn, Unknown
from foxnet.units import DAY_S

OPEN_S = 7 * DAY_S  # a tournament that has not started ends after so long with no new entry
MOST_ORGANISED, MOST_ENTERED = 2, 4  # by one player at a time
PAST_LISTED = 3


@dataclass
class Organising(Handler):
    director: Director

    def show(self, session: Session, number: int | None) -> Reply:
        if self.journal.writable and (self.tournaments.stale or self.tournaments.rows.changed()):
            raise Postponed
        if not number:
            listed = [*self.tournaments, *self.store.past_tournaments(PAST_LISTED)]
            self.sessions.send(session, *(self._heading(each, session) for each in listed))
            return m.Ok(hint=Phrase(Remark.TOURS_LISTED if listed else Remark.NO_TOURS))
        tournament = self._find(session, number)
        self.sessions.send(session, self._heading(tournament, session), *standings.rows(tournament))
        if gone := [entry.label for entry in tournament.entries if not entry.is_in]:
            self.sessions.send(session, Note(Phrase(Remark.TOUR_LEAVERS, gone, len(gone))))
        may_enter = tournament.takes_entries and not tournament.entry_of(session.me)
        return m.Ok(hint=Phrase(Remark.HOW_TO_ENTER, number) if may_enter else None)

    def new(self, session: Session, command: TourNew) -> Reply:
        me, organisers = self._entry_for(session), [each.organiser for each in self.tournaments]
        if sum(map(me.is_like, organisers)) >= MOST_ORGANISED:
            raise Refusal(Limit.OWN_TOURS, MOST_ORGANISED)
        count = sum(each.player.home == me.player.home for each in organisers)
        if count >= self.quotas.own_limit(session, self.limits.tournaments):
            raise Refusal(Limit.TOURS)
        self.quotas.charge(session, Limit.GAME_RATE)
        number, terms = self.state.next_id(), command.terms._replace(maker_first=True)
        terms = terms if command.has_step else self.desk(session).default_terms(terms)
        self.tournaments.put(Tournament(number, terms, me, self.now_s + OPEN_S))
        return m.Ok(number, Phrase(Remark.TOUR_MADE, number))

    def order(self, session: Session, order: TourOrder) -> Reply:
        tournament, hint = self._find(session, order.id), None
        if tournament.phase == OVER:
            raise Refusal(Turn.TOUR_OVER)
        if order.verb not in ("JOIN", "LEAVE"):
            if tournament.organiser.player != session.me:
                raise Refusal(Rule.NOT_ORGANISER, tournament.organiser.label)
            _check_not_forged(session, tournament.organiser)
        match order.verb:
            case "JOIN":
                tournament = self._enter(session, tournament)
                hint = Phrase(Remark.ENTERED, tournament.terms.quick)
            case "LEAVE":
                me = self._entry_for(session)
                own = (each for each in tournament.entries if each.is_like(me))
                entry = _still_in(next(own, None) or tournament.entry_of(me.player), me.label)
                _check_not_forged(session, entry)
                tournament = self._without(tournament, entry)
                self._tell_organiser(session, tournament, entry.label, is_in=False)
            case "REMOVE":
                entry = _still_in(tournament.entry(name := order.name or ""), name)
                removed = (*tournament.removed, entry)[-MOST_PLAYERS:]
                tournament = self._without(tournament, entry)._replace(removed=removed)
                self.sessions.send(entry.player, m.Entry(tournament.id, name, is_in=False))
            case "START":
                tournament = self._start(session, tournament)
            case "LOCK" | "UNLOCK":
                tournament = tournament._replace(locked=order.verb == "LOCK")
            case "NAME":
                by_radio = session.origin.by_radio
                tournament = tournament._replace(name=order.name or "", named_on_air=by_radio)
            case "CLOSE":
                self.director.close(tournament)
                return m.Ok()
            case _:
                assert_never(order.verb)
        self.director.advance(tournament)
        return m.Ok(hint=hint)

    def enforce_bans(self, names: Container[str]) -> None:
        """Remove banned entrants. The earliest who is left takes over from a banned organiser."""
        for tournament in self.tournaments:
            for entry in tournament.entries:
                if entry.is_in and entry.player.name in names:
                    tournament = self._without(tournament, entry)
            heirs = (entry for entry in tournament.entries if entry.is_in)
            if tournament.organiser.player.name not in names:
                self.director.advance(tournament)
            elif heir := min(heirs, key=lambda entry: entry.forgeable, default=None):
                self.director.advance(tournament._replace(organiser=heir, name=""))
                self.sessions.send(heir.player, Note(Phrase(Remark.YOU_DIRECT, tournament.id)))
            else:
                self.director.close(tournament._replace(name=""))

    def _find(self, session: Session, number: int | None) -> Tournament:
        """Return the tournament with this number, else the player's only one, or the only one."""
        if number:
            if tournament := self.tournaments.get(number):
                return tournament
            raise Refusal(Unknown.TOUR, number)
        if len(meant := self.tournaments.of(session.me) or list(self.tournaments)) != 1:
            raise Refusal(Unknown.WHICH_TOUR)
        return meant[0]

    def _entry_for(self, session: Session) -> Entry:
        me, contact = session.me, session.origin.contact
        return Entry(me, self.directory.label(me, contact), contact)

    def _enter(self, session: Session, tournament: Tournament) -> Tournament:
        me = self._entry_for(session)
        own = next(filter(me.is_like, tournament.entries), None)
        if own and own.is_in:
            raise Refusal(Turn.ENTERED)
        if own or any(map(me.is_like, tournament.removed)):
            raise Refusal(Rule.OUT_OF_TOUR, me.label)
        tournament = self._displace(tournament, me)
        if tournament.locked:
            raise Refusal(Turn.TOUR_LOCKED, tournament.organiser.label)
        if not tournament.takes_entries:
            raise Refusal(Limit.TOUR_FULL, MOST_PLAYERS)
        entries = (entry for each in self.tournaments for entry in each.entries if entry.is_in)
        if sum(map(me.is_like, entries)) >= MOST_ENTERED:
            raise Refusal(Limit.OWN_TOURS, MOST_ENTERED)
        self.quotas.charge(session, Limit.GAME_RATE)
        if tournament.phase == OPEN:
            tournament = tournament._replace(lapses_s=self.now_s + OPEN_S)
        else:
            self._check_room(session, tournament, len(tournament.entries))
        self._tell_organiser(session, tournament, me.label, is_in=True)
        return tournament._replace(entries=(*tournament.entries, me))

    def _displace(self, tournament: Tournament, me: Entry) -> Tournament:
        """Remove an entry of the same name with a weaker proof, if play has not started (23.3)."""
        is_open = tournament.phase == OPEN
        for rival in (each for each in tournament.entries if each.player.name == me.player.name):
            if rival.label == me.label or (is_open and _rank(rival) < _rank(me)):
                raise Refusal(Rule.NAME_ENTERED, me.player.name)
            if is_open:
                tournament = self._without(tournament, rival)
                if rival.player != me.player:
                    self.sessions.send(rival.player, m.Entry(tournament.id, rival.label, False))
        return tournament

    def _start(self, session: Session, tournament: Tournament) -> Tournament:
        if tournament.phase != OPEN:
            raise Refusal(Turn.TOUR_RUNNING)
        if (count := len(tournament.entries)) < FEWEST_PLAYERS:
            raise Refusal(Turn.TOO_FEW, count, FEWEST_PLAYERS)
        self._check_room(session, tournament, count * (count - 1) // 2)
        tournament = tournament._replace(phase=RUNNING)
        for member in filter(None, map(self.sessions.online.get, tournament.members)):
            self.sessions.send(member, self._heading(tournament, member))
        return tournament

    def _heading(self, tournament: Tournament, session: Session) -> m.Tour:
        return standings.heading(tournament, session, self.policy)

    def _check_room(self, session: Session, tournament: Tournament, games: int) -> None:
        """Refuse if the station has no room for the games. A slow tournament begins all at once."""
        others = len(self.tables) + (0 if tournament.terms.quick else games - 1)
        if not self.quotas.has_room(session, others, self.limits.games):
            raise Refusal(Limit.GAMES)

    def _without(self, tournament: Tournament, entry: Entry) -> Tournament:
        """Return the tournament without an entry. After the start, its row stays in the table."""
        kept = [entry._replace(is_in=False)] if tournament.phase == RUNNING else []
        at, entries = tournament.entries.index(entry), tournament.entries
        return tournament._replace(entries=(*entries[:at], *kept, *entries[at + 1 :]))

    def _tell_organiser(
        self, session: Session, tournament: Tournament, label: str, is_in: bool
    ) -> None:
        listener = self.sessions.online.get(tournament.organiser.player)
        if listener and listener is not session and self.quotas.spend_notice(listener, session):
            self.sessions.send(listener, m.Entry(tournament.id, label, is_in))


def _still_in(entry: Entry | None, label: str) -> Entry:
    if not (entry and entry.is_in):
        raise Refusal(Unknown.ENTRY, label)
    return entry


def _rank(entry: Entry) -> int:
    """Rank entries of one name: the bare name first, then the namesake, then the internet."""
    return ("", NAMESAKE, FROM_INTERNET).index(entry.label.removeprefix(entry.player.name))


def _check_not_forged(session: Session, entry: Entry) -> None:
    if session.origin.trust.forgeable and not entry.forgeable:
        raise Refusal(Rule.TOUR_NEEDS_RADIO)
