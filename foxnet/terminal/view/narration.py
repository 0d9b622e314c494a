"""Tells the server's messages in English."""

from dataclasses import replace

from foxnet.games.common import DrawOffered, Ended, Event, Started, Terms, Transcript
from foxnet.games.foxhound import moves as foxhound
from foxnet.games.foxhound.numbers import NOTHING, PLACES, SOLVED
from foxnet.games.foxy import moves as foxy
from foxnet.phrase import Phrase, Remark
from foxnet.protocol import messages as m
from foxnet.protocol.names import name_in
from foxnet.terminal.model.state import SessionState
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Styled, clock
from foxnet.text import sentences
from foxnet.text.captions import caption, meaning, terms_in_words, why_won
from foxnet.text.catalog import TEXTS
from foxnet.text.sentences import verdict
from foxnet.text.wording import word

_ALARMING = (
    Ended | DrawOffered | foxhound.FoulCalled | foxhound.FoulFixed | foxhound.FoulDenied
    | foxhound.FoulConceded | foxhound.SecretShown | foxy.Swapped | m.Wall | m.TimeLeft
    | m.Challenge
)  # fmt: skip
_STYLES = {
    "alert": _ALARMING,
    "title": Started | m.Tour,
    "faint": m.Away | m.Back,
    "error": m.Unsent | m.Closing,
    "page": m.Clue | m.Stand,
    "": Event | m.Wanted | m.Entry | m.Gone,
}
_HOW_TO_TRY = "One number fits all the clues: PUZZLE 01234 tries it."
_NAMES_SHOWN = 6


def narrate(
    message: m.Line, me: str | None, hint: str = "", is_mine: bool = True, busy: bool = False
) -> Styled | None:
    """Word a message for the commentary. Returns None if it is shown in some other way.

    `is_mine` is False for a line that came with `@<id>`.
    """
    if isinstance(message, m.Challenge | m.Wanted):
        message = replace(message, busy=busy)
    told = sentences.sentence(message, me)
    match message:
        case DrawOffered() if is_mine:
            return Styled(f"{told} DRAW accepts; a move declines.", "alert")
        case foxhound.Answered(name) if name == me:
            return Styled(told, "faint")
        case foxhound.Answered(_, marks) if marks != NOTHING:
            return Styled(f"{caption(message)}: {meaning(marks)}{'!' if marks == SOLVED else '.'}")
        case m.Said(name, text):
            return Styled(f"<{name}> {text}", "chat")
        case m.Told(name, text) | m.Cq(name, text):
            whom = "all" if isinstance(message, m.Cq) else "you"
            return Styled(f"<{name} to {whom}> {text}", "chat")
        case m.Tour(number, phase="OPEN"):
            return Styled(f"{told} TOUR JOIN {number} enters.", "title")
        case m.Streak(left=left, solved=solved):
            advice = word(Phrase(Remark.NEXT_PUZZLE)) if solved or not left else _HOW_TO_TRY
            return Styled(f"{advice} {told}", "page")
        case m.Suggestion():
            return Styled(f"{told} {hint}".rstrip())
    return next(
        (Styled(told, it) for it, kinds in _STYLES.items() if isinstance(message, kinds)), None
    )


def about(state: SessionState, table: Table, line: Styled) -> Styled:
    """Name the game that a line is from, unless it is on the screen."""
    if table is state.table:
        return line
    return Styled(f"Game {table.id} with {table.opponent}: {line.text}", line.style)


def announce(start: Started) -> Styled:
    """Tell of a game of mine that has begun while I sit elsewhere."""
    terms = start.terms
    return Styled(f"{TEXTS[terms.game].TITLE} begins, {_terms(terms)}. SIT {start.id}", "title")


def introduce(state: SessionState) -> list[Styled]:
    """Tell somebody who has arrived who else is here, and of the oldest offer (21.5)."""
    if state.game and state.game.start.terms.quick:
        return []
    names = [name for name in state.lobby.entries[m.Here] if name != state.me]
    more = " and more: WHO" if names[_NAMES_SHOWN:] else "."
    lines = [Styled(f"Here: {', '.join(names[:_NAMES_SHOWN])}{more}")] if names else []
    for offer in state.lobby.entries[m.Open].values():
        if isinstance(offer, m.Open) and not offer.target and name_in(offer.maker) != state.me:
            wanted = m.Wanted(offer.id, offer.maker, offer.terms)
            return [*lines, *filter(None, [narrate(wanted, state.me, busy=state.is_busy)])]
    return lines


def list_row(message: m.Line, me: str | None = None) -> str:
    """A row of a list, or of the lobby."""
    match message:
        case m.Open() | m.Challenge():
            terms, target = message.terms, isinstance(message, m.Open) and message.target
            row = f"{message.id:>3} {terms.game} {message.maker} {_terms(terms, is_offer=True)}"
            return f"{row}, vs={target}" if target else row
        case m.Playing(number, game, (first, second)):
            return f"{number:>3} {game} {first} v {second}"
        case m.Mine(number, game, opponent, due, seconds):
            left = f", {clock(seconds)} left" if seconds else ""
            return f"{number:>3} {game} {opponent}: {f'your step{left}' if due else 'their step'}"
        case m.Played(number, game, opponent, winner, reason):
            return f"{number:>3} {game} {opponent}: {verdict(Ended(winner, reason), me)}"
        case m.Here(name, side, doing, at):
            doing = "" if doing == "IDLE" else f"{doing.lower()} {at or ''}"
            return f"  {name} {'(on air) ' if side == 'AIR' else ''}{doing}".rstrip()
        case m.Rank(place, game, name, rating, wins, losses, draws, fouls, guesses):
            row = f"{place:>2} {game} {name} {rating:.0f} +{wins} -{losses} ={draws}"
            row += f", {guesses:.1f} guesses" if guesses else ""
            return f"{row}, fouls {fouls}" if fouls else row
        case m.Solver(place, name, streak):
            return f"{place:>2} {name}, streak {streak}"
        case m.More(page):
            return f"There is more on page {page}."
    return ""


def explain_ending(table: Table, end: Ended) -> list[str]:
    if end.reason != "FOUL":
        why = why_won(end, table.names, table.me) if end.winner in table.names else ""
        return [f"{why}."] if why else []
    secrets = tuple((name, number) for name, number in end.secrets if len(number) == PLACES)
    transcript = Transcript(table.start, tuple(table.events), replace(end, secrets=secrets))
    ruling = " ".join(TEXTS[table.code].ruling(transcript, table.me or ""))
    return [ruling] if ruling else []


def tell_of_kept(game_ids: list[int]) -> str:
    *others, last = map(str, game_ids)
    kept = f"Games {', '.join(others)} and {last} are" if others else f"Game {last} is"
    return f"{kept} kept. The same command brings you back to {'them' if others else 'it'}."


def _terms(terms: Terms, is_offer: bool = False) -> str:
    return ", ".join(terms_in_words(terms, is_offer))
