"""The one wording of events, endings, terms and lengths of time, for every way of playing.

The tables are plain data, keyed by the protocol's words, so that the page can be given them too.
No caption ends in a full stop.
"""

from collections.abc import Sequence

from foxnet.games.common import DrawOffered, Ended, Event, Names, Terms, other_name
from foxnet.games.foxhound import moves as foxhound
from foxnet.games.foxhound.numbers import NOTHING, SOLVED
from foxnet.games.foxy import moves as foxy
from foxnet.games.foxy.position import NAMES
from foxnet.protocol.terms import make_terms, term_values
from foxnet.units import DAY_S, HOUR_S

# Each event, as said of somebody else and as said of me.
EVENTS = {
    "DRAW": ("{name} offers a draw", "You offer a draw"),
    "G": ("{name} guesses {number}", "You guess {number}"),
    "R": ("{name} answers {marks}", "You answer {marks}"),
    "R -": ("{name} answers nothing", "You answer nothing"),
    "SECRET PAPER": ("{name} keeps the secret on paper", "You keep the secret on paper"),
    "SECRET SEAL": ("{name} keeps the secret under a seal", "You keep the secret under a seal"),
    "SHOWN": ("{name} shows the secret: {number}", "You show the secret: {number}"),
    "FOUL CALLED": ("{name} calls a foul", "You call a foul"),
    "FOUL DENIED": ("{name} denies the foul", "You deny the foul"),
    "FOUL CONCEDED": (
        "{name} concedes. Free guesses for the other: {free}",
        "You concede. Free guesses for them: {free}",
    ),
    "FOUL FIXED": (
        "{name}'s answer {ordinal} was wrong, and is corrected",
        "Your answer {ordinal} was wrong, and is corrected",
    ),
    "P": ("{name} lays the grey stones", "You lay the grey stones"),
    "D": ("{name} stands yellow on {at}", "You stand yellow on {at}"),
    "T": (
        "{name} moves {direction} {distance} to {at}: {left} left",
        "You move {direction} {distance} to {at}: {left} left",
    ),
    "SWAP": ("{name} swaps, and takes yellow", "You swap, and take yellow"),
    "UNDO": ("{name} takes a move back", "You take a move back"),
}
REPLAY = "Guesses to replay: {replay}"  # follows FOUL FIXED, if there are any

# What a player does in each step, by the verb of its GO.
DOING = {
    "S": "picks a secret",
    "G": "guesses",
    "R": "answers",
    "ADMIT": "admits or denies",
    "INSIST": "insists or concedes",
    "PROVE": "names the wrong answer",
    "REVEAL": "shows the secret",
    "P": "lays the stones",
    "D": "picks a corner",
    "T": "moves",
    "SWAP": "picks a colour",
}

# An END with a winner is one of WINS, with its HOW. WHY tells more. The keys are its reasons.
WINS = ("{winner} wins{how}", "You win{how}")
HOW = {"TIME": " on time", "FOUL": " by a foul", "RESIGN": " by resignation"}
WHY = {
    "SOLVED": "{winner} found the number first",
    "EMPTY": "{winner} emptied the tube first",
    "TIME": "{loser} ran out of time",
    "RESIGN": "{loser} resigned",
    "FOUL": "{loser} lost by a foul",
}
NO_WINNER = {
    "SOLVED": "A draw: both solved it",
    "DRAW": "A draw by agreement",
    "SYSOP": "Called off by the sysop",
    "LIMIT": "A draw at the move limit",
    "TIME": "Nobody wins: time ran out",
    "FOUL": "Nobody wins: both fouled",
}

# The terms that are worth a word. With a level, `hints=on` is usual, and is not said.
TERMS = {
    "step=0": "no clock",
    "step": "{time} a step",
    "away": "{time} away",
    "first=them": "the taker starts",
    "fouls=classic": "classic fouls",
    "proof=on": "proof required",
    **{f"level={level}": f"level {level}" for level in (1, 2, 3)},
    "hints=on": "hints",
}
UNITS_S = {"day": DAY_S, "hour": HOUR_S, "minute": 60, "second": 1}


def caption(event: Event, me: str | None = None) -> str:
    """Say what happened in a move. For the start or the end of a game it is empty."""
    fields = dict(zip(event.__match_args__, event.astuple(), strict=True))
    if not (key := _key(event)):
        return ""
    if isinstance(event, foxy.CornerChosen | foxy.Slid):
        fields["at"] = NAMES[event.at if isinstance(event, foxy.Slid) else event.square]
    text = EVENTS[key][fields["name"] == me]
    return (f"{text}. {REPLAY}" if fields.get("replay") else text).format_map(fields)


_KEYS: dict[type[Event], str] = {
    DrawOffered: "DRAW",
    foxhound.Guessed: "G",
    foxhound.SecretShown: "SHOWN",
    foxhound.FoulCalled: "FOUL CALLED",
    foxhound.FoulDenied: "FOUL DENIED",
    foxhound.FoulConceded: "FOUL CONCEDED",
    foxhound.FoulFixed: "FOUL FIXED",
    foxy.Placed: "P",
    foxy.CornerChosen: "D",
    foxy.Slid: "T",
    foxy.Swapped: "SWAP",
    foxy.Undone: "UNDO",
}


def _key(event: Event) -> str | None:
    if isinstance(event, foxhound.Answered):
        return "R -" if event.marks == NOTHING else "R"
    if isinstance(event, foxhound.SecretKept):
        return "SECRET SEAL" if event.seal else "SECRET PAPER"
    return _KEYS.get(type(event))


def meaning(marks: str) -> str:
    """An answer of Fox and Hound, spelled out."""
    if marks in (NOTHING, SOLVED):
        return "solved" if marks == SOLVED else "none of those digits"
    counts = (marks.count("F"), "in place"), (marks.count("H"), "elsewhere")
    return ", ".join(f"{count} {where}" for count, where in counts if count)


def ending(end: Ended, me: str | None = None) -> str:
    """Who won, in words that can't be read backwards."""
    if not end.winner:
        return NO_WINNER.get(end.reason, "Nobody wins")
    return WINS[end.winner == me].format(winner=end.winner, how=HOW.get(end.reason, ""))


def why_won(end: Ended, names: Names, me: str | None = None) -> str:
    """How the winner came to win. It is empty if nobody did."""
    if not end.winner:
        return ""
    winner, loser = (
        "You" if it == me else it for it in (end.winner, other_name(names, end.winner))
    )
    return WHY.get(end.reason, "").format(winner=winner, loser=loser)


def terms_in_words(terms: Terms, is_offer: bool = False) -> list[str]:
    """The time for a step, and then the terms that are not the usual ones."""
    usual = term_values(make_terms(terms.game, {}))
    words = [TERMS["step"].format(time=span(terms.step_s)) if terms.step_s else TERMS["step=0"]]
    if terms.away_s != usual["away"] and terms.away_s and not terms.by_correspondence:
        words.append(TERMS["away"].format(time=span(terms.away_s)))
    unsaid = {"hints=on" if terms.level else "", "" if is_offer else "first=them"}
    pairs = (f"{name}={value}" for name, value in term_values(terms).items() if name != "step")
    return words + [TERMS[pair] for pair in pairs if pair in TERMS and pair not in unsaid]


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}{'es' if noun[-1] == 's' else 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(words: Sequence[str]) -> str:
    """Join words as in `1, 2 and 3`."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def span(seconds: int) -> str:
    """A length of time, in the largest unit that measures it exactly, or else in several."""
    unit = next(unit for unit, length_s in UNITS_S.items() if seconds % length_s == 0)
    if seconds // UNITS_S[unit] >= 300:
        rest_s = seconds % next(length_s for length_s in UNITS_S.values() if length_s <= seconds)
        return f"{span(seconds - rest_s)} {span(rest_s)}"
    return counted(seconds // UNITS_S[unit], unit)


def roughly(seconds: int) -> str:
    """A length of time, rounded down in the largest unit of which it has two.

    A step of three days that has just begun has "71 hours", since "2 days" would look like a fault.
    """
    if 2 * UNITS_S["day"] < seconds < 3 * UNITS_S["day"]:
        return counted(seconds // HOUR_S, "hour")
    unit = next((unit for unit, length_s in UNITS_S.items() if seconds >= 2 * length_s), "second")
    return counted(seconds // UNITS_S[unit], unit)
