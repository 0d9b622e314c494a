"""Elo ratings, and the other figures behind TOP."""

from foxnet.lobby.records import Standing, Store
from foxnet.lobby.table import Table

ELO_K = 32


def rate(store: Store, table: Table) -> None:
    outcome, kind = table.game.outcome, table.terms.kind.code
    if not outcome or outcome.void or not table.terms.rated:
        return
    before = [store.standing(seat.owner.who, kind) for seat in table.seats]
    for seat, mine, theirs in zip(table.seats, before, reversed(before), strict=True):
        won, drew = outcome.winner == seat.index, outcome.winner is None
        expected = 1 / (1 + 10 ** ((theirs.rating - mine.rating) / 400))
        tally = table.game.tally(seat.index)
        after = Standing(
            rating=mine.rating + ELO_K * (won + drew / 2 - expected),
            wins=mine.wins + won,
            losses=mine.losses + (not won and not drew),
            draws=mine.draws + drew,
            fouls=mine.fouls + tally.fouls,
            solved=mine.solved + bool(tally.guesses),
            guesses=mine.guesses + tally.guesses,
        )
        store.save_standing(seat.owner.who, kind, after)


def figures(standing: Standing) -> str:
    rating, wins, losses, draws, fouls, solved, guesses = standing
    return (
        f"rating={rating:.0f} wins={wins} losses={losses} draws={draws} fouls={fouls}"
        f" guesses={guesses / (solved or 1):.1f}"
    )
