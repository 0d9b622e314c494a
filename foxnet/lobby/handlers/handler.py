"""The base of all handlers."""

from dataclasses import dataclass

from foxnet.lobby.state.desks import ContactDesk, Desk
from foxnet.lobby.state.sessions import Session
from foxnet.lobby.state.state import LobbyState


@dataclass
class Handler:
    """Handlers share the state. The fields of a subclass are the other handlers that it uses."""

    state: LobbyState

    def __post_init__(self) -> None:
        state = self.state
        self.policy, self.limits, self.quotas = state.policy, state.policy.limits, state.quotas
        self.journal, self.effects, self.store = state.journal, state.effects, state.store
        self.sessions, self.directory = state.sessions, state.directory
        self.accounts, self.contacts = state.accounts, state.accounts.contacts
        self.tables, self.offers, self.tournaments = state.tables, state.offers, state.tournaments

    @property
    def now_s(self) -> float:
        """The uptime, by which games' clocks run."""
        return self.state.uptime.now_s

    def desk(self, session: Session) -> Desk:
        proof = session.origin.contact
        return (ContactDesk if proof else Desk)(self.state, session.me, proof)
