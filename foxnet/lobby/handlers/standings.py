"""Tells how a tournament stands."""

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.tournament import OVER, Tournament
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m

PLACES_ON_AIR = 3  # of a table that nobody has asked for


def heading(tournament: Tournament) -> m.Tour:
    return m.Tour(tournament.id, tournament.organiser.label, tournament.phase, tournament.terms)


def rows(tournament: Tournament) -> list[m.Stand]:
    return [m.Stand(place, *score) for place, score in enumerate(tournament.table(), 1)]


def outcome(tournament: Tournament, player: PlayerId) -> m.Note:
    """In one sentence for this player."""
    assert tournament.phase == OVER
    if not any(pairing.points for pairing in tournament.pairings):
        return m.Note(Phrase(Remark.TOUR_OFF, tournament.id))
    names = [score.name for score in tournament.table()]
    place = names.index(entry.label) + 1 if (entry := tournament.entry_of(player)) else None
    return m.Note(Phrase(Remark.TOUR_OVER, tournament.id, names[0], place, len(names)))


def result(tournament: Tournament, session: Session) -> list[m.Message]:
    name = (entry := tournament.entry_of(session.me)) and entry.label
    shown = (
        row
        for row in rows(tournament)
        if tournament.pairings
        and (session.private or row.place <= PLACES_ON_AIR or row.name == name)
    )
    return [heading(tournament), *shown, outcome(tournament, session.me)]
