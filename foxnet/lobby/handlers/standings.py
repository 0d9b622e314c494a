"""Tells how a tournament stands."""

from collections import Counter

from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.tournament import OVER, Tournament
from foxnet.lobby.policy import Policy
from foxnet.lobby.state.sessions import Session
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.prose import Note

PLACES_ON_AIR = 3  # of a table that nobody has asked for


def heading(tournament: Tournament, session: Session, policy: Policy) -> m.Tour:
    """Return a tournament's TOUR line. Its name is left out where it may not go on air (16.10)."""
    may_tell = not session.origin.on_air or tournament.named_on_air or policy.chat_to_air
    name = tournament.name.replace(" ", "_") if may_tell else ""
    organiser = tournament.organiser.label
    return m.Tour(tournament.id, organiser, tournament.phase, tournament.terms, name or None)


def rows(tournament: Tournament) -> list[m.Stand]:
    table = tournament.table()
    is_final = tournament.phase == OVER and any(score.played for score in table)
    sharing = Counter(score.place for score in table if is_final)
    return [
        m.Stand(row, name, points, played, place if sharing[place] > 1 else None)
        for row, (name, points, played, place) in enumerate(table, 1)
    ]


def outcome(tournament: Tournament, player: PlayerId) -> Note:
    """Return the sentence that tells a player how a tournament has ended."""
    assert tournament.phase == OVER
    if not any(pairing.points for pairing in tournament.pairings):
        return Note(Phrase(Remark.TOUR_OFF, tournament.id))
    places = {score.name: score.place for score in tournament.table()}
    place = places[entry.label] if (entry := tournament.entry_of(player)) else None
    return Note(Phrase(Remark.TOUR_OVER, tournament.id, tournament.winners(), place, len(places)))


def result(tournament: Tournament, session: Session, policy: Policy) -> list[m.Message]:
    name = (entry := tournament.entry_of(session.me)) and entry.label
    shown = (
        row
        for row in rows(tournament)
        if tournament.pairings
        and (session.private or row.place <= PLACES_ON_AIR or row.name == name)
    )
    return [heading(tournament, session, policy), *shown, outcome(tournament, session.me)]
