"""Runs a tournament: scores its games, begins the next ones, and ends it (23.5 to 23.10)."""

from collections import Counter
from dataclasses import dataclass

from foxnet.games.common import Resign
from foxnet.lobby.handlers import standings
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.model.contact import ContactId
from foxnet.lobby.model.offer import LINKLESS_S
from foxnet.lobby.model.table import Entrant, Table
from foxnet.lobby.model.tournament import OVER, RUNNING, Entry, Pairing, Tournament
from foxnet.protocol.messages import Called
from foxnet.units import HOUR_S

SIT_DOWN_S = 300  # for which the clocks of a quick game wait for its players to sit
IDLE_S = 2 * HOUR_S  # a running tournament ends after so long with no game in play


@dataclass
class Director(Handler):
    referee: Referee
    matchmaker: Matchmaker

    def advance_stale(self) -> None:
        while self.tournaments.stale and self.journal.writable:
            if tournament := self.tournaments.live.get(self.tournaments.stale.popitem()[0]):
                self.advance(tournament)

    def advance(self, tournament: Tournament) -> None:
        """Score a tournament's finished games, begin those that can begin, and store it."""
        if tournament.phase == RUNNING:
            before, tournament = tournament.pairings, self._score(tournament.paired())
            if all(pairing.points for pairing in tournament.pairings):
                self.close(tournament)
                return
            if (tournament := self._begin_games(tournament)).pairings != before:
                tournament = tournament._replace(lapses_s=self.now_s + IDLE_S)
        self.tournaments.put(tournament)

    def wake(self, tournament: Tournament) -> None:
        """Close a tournament in which nothing has happened for long, unless a game is in play."""
        if any(pairing.game_id in self.tables for pairing in tournament.pairings):
            self.advance(tournament._replace(lapses_s=self.now_s + IDLE_S))
        else:
            self.close(tournament)

    def close(self, tournament: Tournament) -> None:
        """End a tournament, and tell its members.

        A game in which both have played goes on by itself, so that no organiser can decide it.
        """
        tournament = self._score(tournament)._replace(phase=OVER)
        self.tournaments.put(tournament)
        for pairing in tournament.pairings:
            if table := self._unplayed(pairing):
                self.referee.call_off(table)
        for player in tournament.members:
            self.accounts[player] = self.accounts[player].yet_to_see(tournament.id)
            if session := self.sessions.online.get(player):
                self.sessions.send(session, *standings.result(tournament, session, self.policy))
        for player, _, contact, is_in in (tournament.organiser, *tournament.entries):
            if contact and is_in and player not in self.sessions.online:
                self.contacts.note(ContactId(player, contact), tournament.id)

    def _score(self, tournament: Tournament) -> Tournament:
        pairings = [self._scored(tournament, each) for each in tournament.pairings]
        return tournament._replace(pairings=tuple(pairings))

    def _scored(self, tournament: Tournament, pairing: Pairing) -> Pairing:
        if pairing.points:
            return pairing
        if pairing.game_id and pairing.game_id not in self.tables:
            result = self.tables.result(pairing.game_id)
            return pairing.decided_by(result.transcript.end if result else None)
        if not (forfeit := tournament.forfeit(pairing)).points:
            return pairing
        if table := self._unplayed(pairing):
            self.referee.play(table.seats[forfeit.points.index(0)], Resign())
        return pairing if pairing.game_id and not table else forfeit

    def _unplayed(self, pairing: Pairing) -> Table | None:
        table = self.tables.get(pairing.game_id)
        return table if table and not table.game.both_have_played() else None

    def _begin_games(self, tournament: Tournament) -> Tournament:
        """Begin each game that can begin. If they are quick, who has played least goes first."""
        is_quick, pairings = tournament.terms.quick, list(tournament.pairings)
        entries = {entry.label: entry for entry in tournament.entries}
        free = {name for name, entry in entries.items() if not is_quick or self._is_free(entry)}
        if is_quick:
            free -= {name for each in pairings if each.in_play for name in each.names}
        played = Counter(name for each in pairings if each.game_id for name in each.names)
        waiting = [at for at, each in enumerate(pairings) if not (each.game_id or each.points)]
        for at in sorted(waiting, key=lambda at: sum(played[n] for n in pairings[at].names)):
            if free.issuperset(names := pairings[at].names):
                game_id = self._begin(tournament, *(entries[name] for name in names))
                pairings[at] = Pairing(names, game_id)
                if is_quick:
                    free -= set(names)
        return tournament._replace(pairings=tuple(pairings))

    def _begin(self, tournament: Tournament, *entries: Entry) -> int:
        first, second = map(self._entrant, entries)
        game_id = self.state.next_id()
        call = Called(tournament.id, SIT_DOWN_S if tournament.terms.quick else 0)
        self.matchmaker.lapse_challenges(first, second)
        self.referee.start(game_id, tournament.terms, first, second, call)
        return game_id

    def _entrant(self, entry: Entry) -> Entrant:
        """Return how an entry comes into its game: on the player's link, or else by alert."""
        is_on_link = entry.player in self.sessions.online and not entry.forgeable
        return Entrant(entry.player, False, None if is_on_link else entry.contact)

    def _is_free(self, entry: Entry) -> bool:
        """Whether a player is here, and in no game with a short clock.

        A sender of short messages is here if they have just written.
        """
        player = entry.player
        contact = entry.contact and self.contacts.rows.get(ContactId(player, entry.contact))
        has_written = contact and not contact.stopped and self.now_s < contact.wrote_s + LINKLESS_S
        if not (has_written or (player in self.sessions.online and not entry.forgeable)):
            return False
        steps_s = (self.tables.table_of(seat).terms.step_s for seat in self.tables.seats_of(player))
        return not any(0 < step_s < HOUR_S for step_s in steps_s)
