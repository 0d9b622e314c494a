"""The games that are played here, by code. The first is the default."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from foxnet.games.common import Event, Started, Transcript
from foxnet.games.foxhound.rules import FoxAndHound
from foxnet.games.foxy.rules import Foxy
from foxnet.games.game import Game, PublicState, View

AnyGame = Game[Any]
GAMES: dict[str, type[AnyGame]] = {FoxAndHound.code: FoxAndHound, Foxy.code: Foxy}


def public_state(start: Started, events: Sequence[Event] = ()) -> PublicState:
    """Return what anybody knows who has heard these events."""
    state: PublicState = GAMES[start.terms.game](start.terms, start.names).public
    return reduce(lambda state, event: state.after(event), events, state)


def final_view(transcript: Transcript) -> View:
    """Return a finished game as a watcher saw it."""
    start, events, _ = transcript
    game = GAMES[start.terms.game](start.terms, start.names)
    game.public = public_state(start, events)
    return game.view(None)
