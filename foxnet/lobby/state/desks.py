"""Where a session sits. A player's links share one desk, and each contact has its own."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from foxnet.games.common import Terms
from foxnet.lobby.model.contact import Contact, ContactId
from foxnet.lobby.model.credentials import TCP, TRUST, Proof, is_forgeable
from foxnet.lobby.model.offer import Offer
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.table import Entrant, Seat
from foxnet.refusal import Refusal, Rule, Turn, Unknown
from foxnet.units import DAY_S

if TYPE_CHECKING:
    from foxnet.lobby.state.state import LobbyState

SLOW_STEP_S = 3 * DAY_S


@dataclass(slots=True)
class Desk:
    """A link's desk. It only reads and writes the state, so it is made afresh for each use."""

    state: "LobbyState"
    player: PlayerId
    proof: Proof | None = None  # of the contact whose desk it is

    is_live: ClassVar[bool] = True  # somebody is there, and can wait or play a quick game

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.player, self.is_live, self.proof)

    def seats(self) -> list[Seat]:
        """Return the seats in which this desk may act."""
        return list(filter(self._may_act, self.state.tables.seats_of(self.player)))

    def seat_in(self, game_id: int) -> Seat:
        """Return the player's seat in a game. Raises `Refusal` unless this desk may act there."""
        if seat := self.state.tables.seat_in(self.player, game_id):
            if not self._may_act(seat):
                raise Refusal(Rule.NOT_OPENED)
            return seat
        if (result := self.state.tables.result(game_id)) and self.player in result.players:
            raise Refusal(Turn.ENDED, game_id)
        raise Refusal(Unknown.OWN_GAME, game_id)

    def seat(self) -> Seat | None:
        """Return the seat that bare moves mean."""
        return self.state.tables.seated(self.player)

    def offer(self) -> Offer | None:
        """Return the player's own offer for which this desk waits."""
        return next((each for each in self.state.offers.by(self.player) if not each.parked), None)

    def challenges(self) -> list[Offer]:
        """Return the challenges by or to the player. An outranked sender sees none (16.15)."""
        if self.state.directory.is_outranked(self.player, self.proof):
            return []
        return [offer for offer in self.state.offers.concerning(self.player) if offer.target]

    def is_busy(self) -> bool:
        """Whether it has a game or an offer, which must be parked before another is begun."""
        return bool(self.seat() or self.offer())

    def last_game(self) -> int | None:
        return self.state.accounts[self.player].latest_game

    def default_terms(self, terms: Terms) -> Terms:
        """Return the terms of an offer that has named no step."""
        return terms

    def sit(self, number: int | None) -> None:
        """Sit at a game, at an own offer, or at neither. What the desk had before is parked."""
        offers = self.state.offers
        if before := self.offer():
            offers.replace(before._replace(parked=True))
        if offer := offers.get(number or 0):
            offers.replace(offer._replace(parked=False))
        self.state.tables.sit(self.player, None if offer else number)

    def _may_act(self, seat: Seat) -> bool:
        return seat.open_to_internet or not is_forgeable(self.proof)


class ContactDesk(Desk):
    """The desk of a sender of short messages. It is apart from that of the player's link."""

    is_live = False

    @property
    def key(self) -> ContactId:
        assert self.proof
        return ContactId(self.player, self.proof)

    @property
    def contact(self) -> Contact:
        contact = self.state.accounts.contacts.rows.get(self.key)
        assert contact
        return contact

    @contact.setter
    def contact(self, contact: Contact) -> None:
        self.state.accounts.contacts.rows.put(self.key, contact)

    @property
    def is_off_air(self) -> bool:
        return TRUST[self.key.proof].side == TCP

    @property
    def is_outranked(self) -> bool:
        return self.state.directory.is_outranked(*self.key)

    def default_game(self) -> int | None:
        """Return the game that a move with no `@<id>` means. No opponent's move changes which."""
        games, contact = [seat.game_id for seat in self.seats()], self.contact
        if contact.sitting in games or contact.sitting in contact.untold:
            return contact.sitting
        if self.offer():  # it becomes the default when it is taken
            return None
        if (sitting := self.state.accounts[self.player].sitting) in games:
            return sitting
        return games[0] if len(games) == 1 else None

    def seat(self) -> Seat | None:
        return next((each for each in self.seats() if each.game_id == self.contact.sitting), None)

    def offer(self) -> Offer | None:
        return self.state.offers.get(self.contact.sitting or 0)

    def last_game(self) -> int | None:
        return self.state.accounts[self.player].last_game

    def default_terms(self, terms: Terms) -> Terms:
        return terms if terms.level else terms._replace(step_s=SLOW_STEP_S)

    def sit(self, number: int | None) -> None:
        """Sit at a game or an offer. The player's link follows into a game, if it is not in use."""
        self.contact = self.contact._replace(sitting=number)
        link = Desk(self.state, self.player)
        is_in_use = self.player in self.state.sessions.online or link.is_busy()
        if number in self.state.tables and not (is_in_use or self.is_outranked):
            link.sit(number)
