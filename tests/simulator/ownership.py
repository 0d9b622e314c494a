"""Whatever an intruder sends, what an honest player owns changes only by an opponent's moves.

Who is honest, and which games are open to the internet, is recorded here from what was sent. It is
not taken from the lobby, whose mistake it might be.
"""

from typing import NamedTuple

from foxnet.games.catalog import GAMES
from foxnet.lobby.model.credentials import AIR, TCP, Proof
from foxnet.lobby.model.player import PlayerId
from foxnet.protocol.names import is_callsign


class Holdings(NamedTuple):
    games: dict  # for each id: the moves, and where its alerts go
    rating: list
    puzzle: object
    credentials: object
    messages: set
    ends: set
    offers: set  # slow ones, which outlast what others do
    entries: dict  # for each tournament
    contact: object


class Ownership:
    def __init__(self, world):
        self.world = world
        self.holders = {}  # of each name on TCP: a client or an intruder
        self.heard = set()  # callsigns
        self._opened = set()  # games and offers, each with the name of the seat
        self._entered = set()  # names under which a forger may have entered a tournament

    def note_opening(self, name):
        """Its radio has sent APRS, in one of these games or in one that is about to begin."""
        newest = self.world.state.last_id
        games = self.world.state.accounts[PlayerId(name, AIR)].games
        self._opened |= {(each, name) for each in (*games, *range(newest - 8, newest + 8))}

    def note_forgery(self, name, text):
        if text == "TOUR JOIN" and name not in self.heard:
            self._entered.add(name)
        for table in self.world.invariants.tables():
            if name in table.start.names and table.seat_of(name).open_to_internet:
                self.world.invariants.verdicts.pad(table.id, name).honest = False

    def check_readable(self, name):
        assert not self._honest(name), f"a forger reads the messages of {name}"

    def watch(self, names):
        """Returns a check, to be made once the intruder's turn is over."""
        state, names = self.world.state, set(filter(None, names))
        players = [player for name in sorted(names) for player in self._honest(name)]
        before = {player: self._holdings(player) for player in players}
        tables = {table.id: table for table in self.world.invariants.tables()}
        boxes = {PlayerId(it.own_name, home) for it in self.world.clients for home in (TCP, AIR)}
        last_id, last_letter = state.last_id, self.world.store.counters()[2]
        unheard = {name: state.accounts[PlayerId(name, AIR)].games for name in names - self.heard}

        def check():
            for name, games in unheard.items():
                begun = {*state.accounts[PlayerId(name, AIR)].games} - {*games}
                self._opened |= {
                    (n, name) for n in (*begun, *range(last_id + 1, state.last_id + 1))
                }
            tables.update((table.id, table) for table in self.world.invariants.tables())
            for player, holdings in before.items():
                self.world.tally["intrusions on an honest player"] += 1
                self._compare(player, holdings, self._holdings(player), tables)
            if self.world.store.counters()[2] > last_letter:
                letters = (it for box in boxes for it in state.accounts.letters(box))
                signed = {letter.signed for letter in letters if letter.id > last_letter}
                forged = signed & {each.name for each in players if is_callsign(each.name)}
                assert not forged, f"an intruder writes in the name of {forged}"

        return check

    def _honest(self, name):
        """The players of a name who have something to lose. If names run short, any may go."""
        if not self.world.remembers_names:
            return []
        players, state = [PlayerId(name, AIR)] * (name in self.heard), self.world.state
        if self.holders.get(name) in self.world.clients:
            holdings, now = self._holdings(typed := PlayerId(name, TCP)), state.now
            games = map(state.tables.get, holdings.games)
            if (
                any(holdings.rating)
                or holdings.messages
                or holdings.puzzle.streak_on(now.day, now)
                or any(not table.terms.level for table in games)
            ):
                players.append(typed)
        return players

    def _holdings(self, player):
        state = self.world.state
        accounts, seats = state.accounts, state.tables.seats_of(player)
        offers = (it for it in state.offers.by(player) if it.terms.by_correspondence)
        return Holdings(
            {it.game_id: (state.tables.table_of(it).moves, it.contact) for it in seats},
            [accounts.standings.get((player, game)) for game in GAMES],
            accounts.solver(player),
            accounts.credentials.get(player),
            {letter.id for letter in accounts.unread(player)},
            set(accounts[player].unseen),
            {offer.id for offer in offers if not offer.target},
            {
                tournament.id: [it for it in tournament.entries if it.player == player]
                for tournament in state.tournaments
            },
            accounts.contacts.of(player).get((player, Proof.RADIO)),
        )

    def _compare(self, player, before, after, tables):
        def fail(what):
            return f"an intruder has changed the {what} of {player}"

        ids = before.games.keys() | after.games.keys()
        shared = {each for each in ids if self._is_shared(tables[each])}
        for each in ids - shared:
            is_called = each not in before.games and self.world.state.tournaments.with_games([each])
            assert is_called or before.games.get(each) == after.games.get(each), fail("games")
        assert before.rating == after.rating or shared - after.games.keys(), fail("rating")
        assert before.puzzle == after.puzzle, fail("streak or tries")
        assert before.credentials == after.credentials, fail("credentials")
        assert before.messages <= after.messages and before.ends <= after.ends, fail("messages")
        assert before.offers <= after.offers | shared, fail("offers")
        for number in before.entries.keys() & after.entries.keys():
            own = [
                [it for it in each.entries[number] if not it.forgeable] for each in (before, after)
            ]
            assert own[0] == own[1], fail("place in a tournament")
        if old := before.contact:
            kept = ("address", "via", "handled", "errors", "idle", "sitting", "stopped")
            assert all(getattr(old, it) == getattr(after.contact, it) for it in kept), fail(
                "alerts"
            )
            assert {*old.untold} & ids - shared <= {*after.contact.untold}, fail("alerts")

    def _is_shared(self, table):
        """Whether an intruder has a seat in it by right."""
        uses_internet = {each.name for each in self.world.handhelds if each.share_by_internet}
        is_called = table.id in self.world.invariants.verdicts.of_tournaments
        for seat in table.seats:
            name, home = seat.player
            if home == TCP and self.holders.get(name) in self.world.intruders:
                return True
            if home == AIR and (
                (table.id, name) in self._opened
                or (is_called and name in self._entered)
                or (seat.open_to_internet and name in uses_internet)
                or (seat.open_to_internet and name not in self.heard)
            ):
                return True
        return False
