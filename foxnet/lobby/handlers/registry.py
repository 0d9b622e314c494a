"""Makes, drops and merges players, and says why a name is not free (4.6, 4.8, 16.4)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count

from foxnet.games.catalog import GAMES
from foxnet.games.common import Resign
from foxnet.games.foxhound.moves import SetAuto
from foxnet.lobby.handlers.handler import Handler
from foxnet.lobby.handlers.matchmaker import Matchmaker
from foxnet.lobby.handlers.referee import Referee
from foxnet.lobby.model.credentials import AIR, TCP, Proof, for_mesh, is_forgeable
from foxnet.lobby.model.player import Account, PlayerId
from foxnet.lobby.model.tournament import Entry
from foxnet.lobby.origin import Origin
from foxnet.protocol.names import SYSOP, parse_name
from foxnet.refusal import Limit, Login, Refusal, Rule, Turn


@dataclass
class Registry(Handler):
    referee: Referee
    matchmaker: Matchmaker

    def station(self, origin: Origin) -> PlayerId:
        """Return the player whose callsign a link or a message gives. Raises `Refusal`."""
        self.check_unbanned(origin.address.partition("-")[0])  # with all its SSIDs
        player = PlayerId(parse_name(origin.callsign or ""), AIR)
        self.check_unbanned(player.name)
        return player

    def admit(self, station: PlayerId, origin: Origin) -> None:
        """Record that a callsign is using the station. Raises `Refusal` if names have run out."""
        trust = origin.trust
        with self.journal.deferring():
            if station not in self.accounts:
                # Forged callsigns must not push real ones out.
                if trust.forgeable and 2 * self.accounts.counts[AIR] >= self.limits.names:
                    raise Refusal(Limit.NAMES)
                self._open_account(station)
            if trust.holds_callsign and not self.directory.is_heard(station.name):
                credentials = self.accounts.credentials_of(station)
                self.accounts.credentials.put(station, credentials._replace(heard=True))
                if solver := self.accounts.solvers.get(station):  # a forger may have used its tries
                    attempts = tuple(each._replace(tries=0) for each in solver.attempts)
                    self.accounts.solvers.put(station, solver._replace(attempts=attempts))
                self._outrank(station.name)

    def check_unbanned(self, name: str) -> None:
        if name in self.state.bans.names:
            raise Refusal(Login.BANNED, name)

    def is_unused(self, name: str) -> bool:
        is_known = any(PlayerId(name, home) in self.accounts for home in (TCP, AIR))
        return not (is_known or name in self.state.bans.names or name == SYSOP)

    def free_name(self, like: str) -> str:
        """Return an unused name with a number at its end. The numbers grow, so few are tried."""
        numbers = (self.state.dice.randrange(2, 10 ** min(n, 6)) for n in count(1))
        return next(filter(self.is_unused, (f"{like[: 12 - len(str(n))]}{n}" for n in numbers)))

    def tie(self, player: PlayerId) -> str | None:
        """Return what keeps a player's name from being given out afresh, if anything does."""
        ties = self._ties(player) if player in self.accounts else ()
        return next((tie for tie, holds in ties if holds), None)

    def vacate(self, player: PlayerId) -> None:
        """Make a name ready for a new holder. It keeps its games with the house, and its tries."""
        for seat in self.tables.seats_of(player):
            try:
                self.referee.play(seat, SetAuto(True))
            except Refusal as refusal:
                if refusal.cause.key not in (Rule.AUTO_NEEDS_TYPED, Rule.OTHER_GAME):
                    self.referee.play(seat, Resign())  # nobody could answer for its secret
            else:
                if kept := self.tables.seat_in(player, seat.game_id):
                    self.tables.put_seat(kept._replace(inherited=True))
        games, solver = self.accounts[player].games, self.accounts.solvers.get(player)
        self.accounts.forget(player)
        self._open_account(player)
        self.accounts[player] = self.accounts[player]._replace(games=games)
        self.accounts.solvers.put(player, solver and solver._replace(streak=0))
        self._outrank(player.name)

    def merge(self, source: PlayerId, target: PlayerId) -> None:
        """Give `target` all that `source` has, and forget `source`. The two have the same name."""

        def moved(entry: Entry) -> Entry:
            return entry._replace(player=target) if entry.player == source else entry

        for tournament in self.tournaments:
            self.tournaments.put(tournament.with_each_entry(moved))
        self.tables.merged.put(source, target)
        self._hand_over(source, target)

    def displace(self, namesake: PlayerId, station: PlayerId) -> None:
        """Forget a namesake who has no tie. The station gets its games, but none of its past."""
        self.vacate(namesake)
        self.accounts.solvers.put(namesake, None)
        self._hand_over(namesake, station)

    def retire(self, source: PlayerId, target: PlayerId) -> None:
        """Give `target` the ratings, streak and letters of a player with another name.

        `source` is forgotten. Games know their players by name, so its finished ones stay under
        that name, and it is refused while it has any in play.
        """
        if self.accounts[source].games or self.is_in_use(source):
            raise Refusal(Turn.NODE_IN_PLAY, source.name)
        for challenge in self.offers.concerning(source):
            self.matchmaker.withdraw(challenge)
        self.accounts[source] = Account(called_day=self.accounts[source].called_day)
        self.accounts.merge(source, target, self.state.now)

    def _hand_over(self, source: PlayerId, target: PlayerId) -> None:
        """Move one player's seats, offers and account to another of the same name."""

        def moved(player: PlayerId) -> PlayerId:
            return target if player == source else player

        for seat in self.tables.seats_of(source):
            contact = seat.contact if seat.contact is Proof.MESH else None  # which moves too
            self.tables.put_seat(seat._replace(player=target, contact=contact))
        for offer in self.offers.concerning(source):
            self.offers.remove(offer)
            to = offer.target and moved(offer.target)
            self.offers.add(offer := offer._replace(maker=moved(offer.maker), target=to))
            self.offers.set_grace(offer, is_running=self.matchmaker.lacks_link(offer))
        former_letter = self.accounts[source].former_letter
        self.accounts.merge(source, target, self.state.now)
        self.accounts[target] = self.accounts[target]._replace(former_letter=former_letter)
        self._outrank(target.name)

    def _ties(self, player: PlayerId) -> Iterator[tuple[str, object]]:
        """Yield each kind of tie, and whether it holds. Each is read only if it is reached."""
        accounts, now = self.accounts, self.state.now
        credentials = accounts.credentials_of(player)
        tables = map(self.tables.get, accounts[player].games)
        yield "PASSWORD", credentials.password
        yield "NODE", credentials.nodes and not credentials.typed
        yield "GAME", any(table and not table.terms.level for table in tables)
        yield "LINK", player in self.sessions.online
        yield "OFFER", self.offers.by(player)
        yield "TOUR", self.tournaments.of(player)
        yield "KEYS", len(credentials.keys) + len(credentials.nodes) + credentials.heard > 1
        yield "RATING", any(accounts.standings.get((player, game)) for game in GAMES)
        yield "STREAK", accounts.solver(player).streak_on(now.day, now)
        yield "MAIL", accounts.unread(player)
        yield "CODE", any(code.joins for code in accounts.codes_for(player.name))
        yield "KEYS", accounts.codes_for(for_mesh(player.name))

    def _open_account(self, player: PlayerId) -> None:
        if self.accounts.counts[player.home] >= self.limits.names:
            if not (unused := self.accounts.longest_unused(player.home, self.is_in_use)):
                raise Refusal(Limit.NAMES)
            self.accounts.forget(unused)
        # A callsign is always the same person.
        game = self.tables.last_played(player) if player.home == TCP else 0
        self.accounts[player] = Account(
            used=self.state.last_id, former_game=game, former_letter=self.state.last_letter
        )

    def is_in_use(self, player: PlayerId) -> bool:
        is_online = player in self.sessions.online
        return is_online or bool(self.offers.by(player) or self.tournaments.of(player))

    def _outrank(self, name: str) -> None:
        """Withdraw a name's offers from the internet, now that a better proof has the name."""
        for offer in self.offers.by(PlayerId(name, AIR)):
            if is_forgeable(offer.contact):
                self.matchmaker.withdraw(offer)
        self.relabel(name)

    def relabel(self, name: str | None = None) -> None:
        """Give the entries of a name, or of all names, the labels that they have now."""

        def relabelled(others: tuple[Entry, ...], entry: Entry) -> Entry:
            if name not in (None, entry.player.name):
                return entry
            label = self.directory.label(entry.player, entry.contact)
            return entry if label in (it.label for it in others) else entry._replace(label=label)

        for each in self.tournaments:
            self.tournaments.put(each.with_each_entry(partial(relabelled, each.entries)))
