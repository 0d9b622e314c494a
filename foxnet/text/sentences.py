"""A sentence for each line that can be told without the state of a game.

PLAIN and `foxnet play` both speak in these.
"""

from foxnet.games.common import Ended, Event, Started, Terms, other_name
from foxnet.games.foxhound.numbers import NOTHING
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.text.captions import caption, counted, ending, roughly, terms_in_words
from foxnet.text.catalog import TEXTS

_CLOSINGS = {
    "STOP": "The server is shutting down.",
    "REPLACED": "You have logged in somewhere else.",
    "IDLE": "The server has closed the idle link.",
    "KICKED": "The sysop has disconnected you.",
    "BANNED": "The sysop keeps you out.",
    "LIMIT": "The server is at one of its limits.",
}
_PHASES = {"OPEN": "open for entries", "RUNNING": "under way", "OVER": "over"}
_DOING = {
    "OFFERING": " offers game {}",
    "PLAYING": " plays game {}",
    "WATCHING": " watches game {}",
}
_PROVED = {None: "", "WIN": ", which wins", "LOSS": ". Best play beats you"}


def sentence(message: m.Line, me: str | None) -> str:
    """Word a line. The result is empty for one that means nothing by itself, such as OK or GO."""
    return _of_a_game(message, me) or _of_company(message, me) or _row(message, me)


def _of_a_game(message: m.Line, me: str | None) -> str:
    match message:
        case Started(number, names, terms):
            who = f"with {other_name(names, me)}" if me and me in names else " v ".join(names)
            return f"Game {number} {who}: {_game_on(terms, is_offer=False)}."
        case Ended(secrets=secrets):
            had = (f"{'You' if name == me else name} had {number}." for name, number in secrets)
            return " ".join([verdict(message, me), *had])
        case Event():
            return f"{caption(message, me)}."
        case m.Away(name):
            return f"{name} has left. The game waits."
        case m.Back(name):
            return f"{name} is back."
        case m.TimeLeft(seconds):
            return f"{roughly(seconds)} left for your move."
        case m.Suggestion(move, proved):
            return f"Try {format_command(move)}{_PROVED[proved]}."
        case m.Called(number, seconds):
            wait = f" Clocks start when both sit, or in {roughly(seconds)}." if seconds else ""
            return f"It is a game of tournament {number}.{wait}"
    return ""


def _of_company(message: m.Line, me: str | None) -> str:
    match message:
        case m.Challenge(number, maker, terms, busy):
            ways = f"{'SIT' if busy else 'JOIN'} {number} accepts; CANCEL {number} declines."
            return f"{maker} challenges you to {_game_on(terms)}. {ways}"
        case m.Wanted(number, maker, terms, busy):
            return (
                f"{maker} offers {_game_on(terms)}. {'SIT' if busy else 'JOIN'} {number} accepts."
            )
        case m.Gone(number):
            return f"Offer {number} is off."
        case m.Tour(number, organiser, phase, terms, title):
            called = f', "{title}",'.replace("_", " ") if title else ""
            state, game = _PHASES.get(phase, phase.lower()), _game_on(terms, is_offer=False)
            return f"{organiser}'s tournament {number}{called} is {state}: {game}."
        case m.Entry(number, name, is_in):
            mine, theirs = ("enter", "enters") if is_in else ("are out of", "is out of")
            return f"{f'You {mine}' if name == me else f'{name} {theirs}'} tournament {number}."
        case m.Streak(days, left, solved, solvers):
            tries = "" if solved else f"Tries left: {left}. "
            return f"{tries}Your streak: {counted(days, 'day')}. Solvers today: {solvers}."
        case m.Said(name, text):
            return f"{name} says: {text}"
        case m.Told(name, text):
            return f"{name} writes: {text}"
        case m.Letter(_, name, age_s, text):
            return f"{name}, {roughly(age_s)} ago: {text}"
        case m.Cq(name, text):
            return f"{name} calls all: {text}"
        case m.Wall(text):
            return f"The sysop says: {text}"
        case m.Unsent(name):
            return (
                f"{name} did not get that: text from the internet is kept off the air."
                " With a callsign you can write by radio: ? AIR"
            )
        case m.Key(key, name):
            return f"To come back, type: I {name or me} {key}"
        case m.Ways(keys, password, air, mesh):
            own = [counted(keys, "key"), *["a password"] * password, *["your callsign"] * air]
            own += [counted(mesh, "mesh node")] if mesh else []
            return f"Your ways in: {', '.join(own)}."
        case m.Closing(reason):
            return _CLOSINGS.get(reason, "The server is closing the link.")
    return ""


def _row(message: m.Line, me: str | None) -> str:
    match message:
        case m.Open(number, maker, terms, target):
            whom = "" if not target else " you" if target == me else f" {target}"
            offers = "You offer" if maker == me else f"{maker} offers"
            return f"{number}: {offers}{whom} {_game_on(terms)}."
        case m.Playing(number, game, (first, second)):
            return f"{number}: {first} v {second}, {TEXTS[game].TITLE}."
        case m.Mine(number, _, opponent, due, seconds):
            left = f", {roughly(seconds)} left" if seconds else ""
            return f"{number} with {opponent}: {f'your move{left}' if due else 'their move'}."
        case m.Played(number, game, opponent, winner, reason):
            result = verdict(Ended(winner, reason), me)
            return f"{number}: {TEXTS[game].TITLE} with {opponent}. {result}"
        case m.Here(name, side, doing, number):
            where = " (on air)" if side == "AIR" else ""
            return f"{name}{where}{_DOING.get(doing, ' is free').format(number)}."
        case m.Rank(place, game, name, rating, wins, losses, draws):
            games = f"Won {wins}, lost {losses}, drawn {draws}."
            return f"{place}. {name}: {rating:.0f} at {TEXTS[game].TITLE}. {games}"
        case m.Stand(place, name, points, played, tied):
            score = f"{counted(points, 'point')}, {counted(played, 'game')}"
            return f"{tied or place}. {name}: {score}."
        case m.Solver(place, name, streak):
            return f"{place}. {name}: {counted(streak, 'day')} in a row."
        case m.Clue(number, answer):
            return f"{number} gets {'nothing' if answer == NOTHING else answer}."
        case m.More(page, command):
            return f"{format_command(command) if command else f'Page {page}'} has more."
    return ""


def verdict(end: Ended, me: str | None) -> str:
    return f"{ending(end, me)}{'!' if me and end.winner == me else '.'}"


def _game_on(terms: Terms, is_offer: bool = True) -> str:
    return ", ".join([TEXTS[terms.game].TITLE, *terms_in_words(terms, is_offer)])
