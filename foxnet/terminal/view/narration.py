"""Tells the server's messages in English."""

from dataclasses import replace

from foxnet.games.common import DrawOffered, Ended, Event, Started, Terms, Transcript
from foxnet.games.foxhound import moves as foxhound
from foxnet.games.foxhound.numbers import NOTHING, PLACES, SOLVED
from foxnet.games.foxy import moves as foxy
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.terminal.model.state import State
from foxnet.terminal.model.table import Table
from foxnet.terminal.styled import Line, clock
from foxnet.text.captions import caption, ending, meaning, terms_in_words, why_won
from foxnet.text.catalog import TEXTS

_CLOSINGS = {
    "STOP": "The server is shutting down.",
    "REPLACED": "You have logged in somewhere else.",
    "IDLE": "The server has closed the idle link.",
    "BANNED": "The sysop keeps you out.",
    "LIMIT": "The server is at one of its limits.",
}
_PHASES = {"OPEN": "TOUR JOIN {} enters.", "RUNNING": "under way.", "OVER": "over."}
_ALARMING = (
    foxhound.FoulCalled | foxhound.FoulFixed | foxhound.FoulDenied | foxhound.FoulConceded
    | foxhound.SecretShown | foxy.Swapped
)  # fmt: skip
_NAMES_SHOWN = 6
_PROVED = {None: "", "WIN": ", which wins", "LOSS": ". Best play beats you"}


def narrate(
    message: m.Line, me: str | None, hint: str = "", is_mine: bool = True, busy: bool = False
) -> Line | None:
    """Nothing for a message that shows in some other way. What comes behind `@` is not mine."""
    take = "SIT" if busy else "JOIN"

    def does(name: str, verb: str, verbs: str = "") -> str:
        return f"You {verb}" if name == me else f"{name} {verbs or verb + 's'}"

    match message:
        case Started(number, (first, second), terms):
            title = TEXTS[terms.game].TITLE
            return Line(f"Game {number}, {title}: {first} v {second}, {_terms(terms)}.", "title")
        case Ended(secrets=secrets):
            shown = (f"{does(name, 'had', 'had')} {number}." for name, number in secrets)
            return Line(" ".join([verdict(message, me), *shown]), "alert")
        case DrawOffered():
            accept = " DRAW accepts; a move declines." if is_mine else ""
            return Line(f"{caption(message, me)}.{accept}", "alert")
        case foxhound.Answered(name) if name == me:
            return Line(f"{caption(message, me)}.", "faint")
        case foxhound.Answered(_, marks) if marks != NOTHING:
            return Line(f"{caption(message)}: {meaning(marks)}{'!' if marks == SOLVED else '.'}")
        case _ if isinstance(message, _ALARMING):
            return Line(f"{caption(message, me)}.", "alert")
        case Event():
            return Line(f"{caption(message, me)}.")
        case m.Said(name, text):
            return Line(f"<{name}> {text}", "chat")
        case m.Told(name, text):
            return Line(f"<{name} to you> {text}", "chat")
        case m.Cq(name, text):
            return Line(f"<{name} to all> {text}", "chat")
        case m.Wanted(number, maker, terms):
            offer = f"{maker} offers {terms.game}, {_terms(terms, True)}."
            return Line(f"{offer} {take} {number} accepts.")
        case m.Tour(number, organiser, phase, terms):
            held = f"{organiser}'s tournament {number}, {terms.game}, {_terms(terms)}"
            return Line(f"{held}: {_PHASES.get(phase, '').format(number)}", "title")
        case m.Stand(place, name, points, played):
            row = f"{place:>2} {name:12} {points:>2} points from {played}"
            return Line(row, "alert" if name == me else "page")
        case m.Entry(number, name, is_in):
            verb = does(name, "enter") if is_in else f"{does(name, 'are', 'is')} out of"
            return Line(f"{verb} tournament {number}.")
        case m.Clue(number, answer):
            return Line(f"  {number}  {answer}", "page")
        case m.Streak(days, left, solved, solvers):
            advice = f"One number fits all the clues: PUZZLE 01234 tries it. Tries left: {left}."
            if solved or not left:
                advice = "The next puzzle comes at 0:00 UTC."
            return Line(f"{advice} Streak: {days}. Solvers: {solvers}.", "page")
        case m.Wall(text):
            return Line(f"The sysop says: {text}", "alert")
        case m.Away(name):
            return Line(f"{name}'s link is down. The game waits.", "faint")
        case m.Back(name):
            return Line(f"{name} is back.", "faint")
        case m.TimeLeft(seconds):
            return Line(f"{clock(seconds)} left for your step.", "alert")
        case m.Suggestion(move, proved):
            return Line(f"Try {format_command(move)}{_PROVED[proved]}. {hint}".rstrip())
        case m.Challenge(number, maker, terms):
            offer = f"{maker} challenges you to {terms.game}, {_terms(terms, True)}."
            return Line(f"{offer} {take} {number} accepts; CANCEL {number} declines.", "alert")
        case m.Gone(number):
            return Line(f"Offer {number} is off.")
        case m.Unsent(name):
            return Line(f"{name} did not get that: it was kept off the air.", "error")
        case m.Closing(reason):
            return Line(_CLOSINGS.get(reason, "The server is closing the link."), "error")
    return None


def about(state: State, table: Table, line: Line) -> Line:
    """Name the game that a line is from, unless it is on the screen."""
    if table is state.table:
        return line
    return Line(f"Game {table.id} with {table.opponent}: {line.text}", line.style)


def announce(start: Started) -> Line:
    """A game of mine has begun, at which I do not sit."""
    terms = start.terms
    return Line(f"{TEXTS[terms.game].TITLE} begins, {_terms(terms)}. SIT {start.id}", "title")


def introduce(state: State) -> list[Line]:
    """For somebody who has arrived: who else is here, and the oldest offer (21.5)."""
    if state.game and state.game.start.terms.quick:
        return []
    names = [name for name in state.lobby.entries[m.Here] if name != state.me]
    more = " and more: WHO" if names[_NAMES_SHOWN:] else "."
    lines = [Line(f"Here: {', '.join(names[:_NAMES_SHOWN])}{more}")] if names else []
    for offer in state.lobby.entries[m.Open].values():
        if isinstance(offer, m.Open) and not offer.target and offer.maker != state.me:
            wanted = m.Wanted(offer.id, offer.maker, offer.terms)
            return [*lines, *filter(None, [narrate(wanted, state.me, busy=state.is_busy)])]
    return lines


def list_row(message: m.Line, me: str | None = None) -> str:
    """A row of a list, or of the lobby."""
    match message:
        case m.Open() | m.Challenge():
            target = (
                f", vs={message.target}" if isinstance(message, m.Open) and message.target else ""
            )
            terms = message.terms
            return f"{message.id:>3} {terms.game} {message.maker} {_terms(terms, True)}{target}"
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


def verdict(end: Ended, me: str | None) -> str:
    return f"{ending(end, me)}{'!' if me and end.winner == me else '.'}"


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


def sentence(cause: str) -> str:
    return cause[:1].upper() + cause[1:]


def _terms(terms: Terms, is_offer: bool = False) -> str:
    return ", ".join(terms_in_words(terms, is_offer))
