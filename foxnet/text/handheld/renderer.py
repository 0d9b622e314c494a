"""Words the whole answer to a short message as one text. Only SHOW and chat may take more."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Protocol

from foxnet.games.common import Ended, Terms
from foxnet.games.foxhound.moves import ChooseSecret
from foxnet.messaging.profile import APRS, Profile
from foxnet.phrase import Advice, Phrase, Remark
from foxnet.protocol import commands
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command
from foxnet.protocol.prose import Brief, Note, Picture, TopicHelp
from foxnet.protocol.terms import format_duration
from foxnet.refusal import Limit, Rule, Syntax, Turn, Unknown
from foxnet.text import catalog
from foxnet.text.captions import capitalised, ending, span, terms_in_words
from foxnet.text.handheld import foxhound, foxy, puzzle
from foxnet.text.handheld.fitting import Screen, opponent, sentences
from foxnet.text.wording import duration, word


class GameText(Protocol):
    """What a game's module in this package provides."""

    @property
    def TOPICS(self) -> Mapping[str, str]:
        """Help for the game's code, and for the verb of each step."""

    def news(self, view: Any, brief: Brief) -> list[str]: ...
    def prompt(self, view: Any, brief: Brief) -> list[str]: ...
    def legend(self, view: Any, text: str) -> Sequence[str]:
        """Wordings of a last remark on a turn's text. The first that fits is added."""

    def board(self, view: Any, screen: Screen) -> str: ...
    def picture(self, view: Any, screen: Screen) -> Sequence[str]: ...


TEXTS: dict[str, GameText] = {"FH": foxhound, "FOXY": foxy}

START = "I referee games. NEW BOT: guess my 5 digits. NEW: a person. ? helps"
_OFFERED = (Remark.OFFER_MADE, Remark.NOBODY_TO_JOIN, Remark.SLOW_OFFER)
_FREE_TEXT = (Syntax.UNKNOWN_IN_STEP, Syntax.UNKNOWN_IN_GAME, Syntax.UNKNOWN_YES)
_PARKED = "Parked. NEW starts another game"
_COMMANDS = "Send NEW BOT or NEW FOXY BOT. Also PUZZLE JOIN GAMES RESIGN STOP"
TOPICS = {
    **{topic: text for game in TEXTS.values() for topic, text in game.TOPICS.items()},
    "HELLO": START,
    "NEW": "NEW offers a slow game. NEW W1AW challenges. NEW FOXY: a board game",
    **dict.fromkeys(
        ["GAMES", "SIT", "PARK"],
        "SIT 7 takes up game 7. #7 01234 moves in it. PARK frees you for NEW",
    ),
    "PUZZLE": puzzle.HELP,
    "TOUR": "TOUR lists tournaments. TOUR 7: its table. TOUR JOIN 7 enters you",
    "ORGANISE": "TOUR NEW makes a league. Then TOUR START, REMOVE W1AW, LOCK, CLOSE",
    "AIR": "To play by TCP too, give your call there. Send its code: AIR 123456",
    "MESH": "On TCP, under another name: AIR MESH. From the node: AIR name code",
    "STOP": "STOP ends my messages until you write again. NEWS: what you missed",
}
# These stand alone, in place of the words for a terminal.
_WORDINGS: dict[Enum, str] = {
    **dict.fromkeys([Syntax.UNKNOWN, Syntax.MEANT, Turn.NO_GAME], START),
    Syntax.ADDRESS: "#7 goes before a move, SHOW, HINT, SAY, DRAW or RESIGN",
    Syntax.LETTER_FOR_DIGIT: "Digits only: 0 is not O, and 1 is not l",
    Syntax.DIGIT_COUNT: "5 digits, not {}",
    Syntax.MARKS: "Count F then H: 12 is 1F 2H, and 00 is none",
    Syntax.SLIDE: "A way and how far, like NE3",
    Syntax.TERM: "Terms: step=3d first=them hints=on level=3 fouls=classic",
    **dict.fromkeys(_FREE_TEXT, "What?"),
    **dict.fromkeys([Turn.NOT_NOW, Turn.WAIT], "Not now"),
    **dict.fromkeys([Rule.CLASH, Rule.CLASH_ON_ANSWER], "No number fits all your answers"),
    Rule.REPEATED_DIGIT: "No digit twice",
    Turn.ALL_PARKED: "Which game? SIT takes the next. GAMES lists them",
    Unknown.ANY_OFFER: "No slow game on offer. NEW makes one. NEW BOT plays me",
    Limit.ERRORS: "Too many errors. I am silent until a good command, like ?",
    Limit.HELP: "Enough for now. I am silent for an hour, or until you play",
    Remark.SLOW_CHALLENGE: "{} is challenged. I will write when you play",
    **dict.fromkeys([Remark.PARKED, Remark.OFFER_PARKED, Remark.NOTHING_PARKED], _PARKED),
    Remark.WAITING_FOR: "{} is challenged. I will write when you play",
    Remark.LISTED: "JOIN takes an offer",
    Remark.TOURS_LISTED: "? TOUR",
    Remark.HOW_TO_ENTER: "TOUR JOIN {}",
    Remark.ENTERED: "You are in. I will write when you have a game",
    Remark.GAMES_LISTED: "SIT and its number shows one",
}  # fmt: skip
# These follow whatever else is said, in a further message if need be.
_ADDED = (Remark.WELCOME, Remark.STILL_DUE, Remark.TAKEN_FOR_COPY)


def render(messages: Sequence[m.Message | Brief], profile: Profile = APRS) -> list[str]:
    screen, texts = Screen(profile), list[str]()
    added = [it.phrase for it in messages if isinstance(it, Note) and it.phrase.key in _ADDED]
    if rest := [it for it in messages if not (isinstance(it, Note) and it.phrase in added)]:
        texts += _texts(rest, screen)
    for text in (_word(phrase, screen) for phrase in added):
        if texts and screen.holds(longer := sentences(texts[-1], text)):
            texts[-1] = longer
        else:
            texts.append(text)
    stand_ins = str.maketrans(dict(profile.stand_ins))
    return [text.replace("\n ", "\n").translate(stand_ins) for text in texts]


def _texts(messages: Sequence[m.Message | Brief], screen: Screen) -> Sequence[str]:
    brief = next((each for each in messages if isinstance(each, Brief)), None)
    if streak := next((each for each in messages if isinstance(each, m.Streak)), None):
        return [puzzle.text(messages, streak, screen)]
    match first := messages[0]:
        case m.Error(_, Phrase(key=key)) if brief and key in _FREE_TEXT:
            tip = "" if opponent(brief) == "BOT" else "SAY <text> talks"
            return [_turn(brief, screen, lead=_WORDINGS[key], tip=tip)]
        case m.Error(_, cause) if brief:
            text = _word(cause, screen)
            return [_turn(brief, screen, lead="What?" if text == START else text)]
        case m.Error(code, cause):
            text = _word(cause, screen)
            needs_no_tip = code in ("LIMIT", "LOGIN") or "NEW" in text
            return [text if needs_no_tip else screen.fit(text, "NEW BOT plays me")]
        case TopicHelp(topic):
            return [_help(topic, brief)]
        case Picture(view):
            *most, last = TEXTS[view.game].picture(view, screen)
            return [*most, screen.fit(last, _prompt(brief)[0] if brief else "")]
        case Note(phrase):
            return [_word(phrase, screen)]
        case m.Told(name, text):
            return screen.wrap(f"{name} says: {screen.spell(text)}")
        case m.Ok() if letter := next((it for it in messages if isinstance(it, m.Letter)), None):
            more = " ".join(_row(it) or "" for it in messages if isinstance(it, m.More))
            return screen.wrap(f"{letter.name} said: {screen.spell(letter.text)} {more}")
        case m.Challenge():
            return [_challenge(first, screen)]
        case m.Ok(_, hint) if brief:
            return [_turn(brief, screen, lead=_word(hint, screen))]
        case m.Accepted(ChooseSecret(), remarks=(Phrase(key=Remark.GUESS_DROPPED),)) if brief:
            return [_turn(brief, screen, lead="I dealt you a secret. Too soon to guess")]
        case m.Suggestion(move, _, reason) | m.Aside(_, m.Suggestion(move, _, reason)):
            if reason and reason.key is Advice.DEAL_AND_GUESS:  # here the guess alone does both
                return ["Try G 01234. Any first guess will do"]
            return [screen.fit(f"Try {format_command(move)}", _word(reason, screen))]
    if brief:
        return [_turn(brief, screen)]
    remark = _word(first.hint, screen) if isinstance(first, m.Ok) else ""
    rows = list(filter(None, map(_row, messages)))
    return [screen.listing(rows, remark) if rows else remark or "OK"]


def _turn(brief: Brief, screen: Screen, lead: str = "", tip: str = "") -> str:
    """Word a game's turn: any board, then what has happened or else `lead`, and what is due.

    The board is first so that the smallest screen shows it whole. What does not fit is left out:
    first the news, and then the board.
    """
    view, number = brief.view, "" if brief.is_default else f"#{brief.id} "
    due, *extras = _prompt(brief)
    extras.insert(0, tip)
    if not brief.is_default and view.due:
        extras.insert(0, f"Begin with #{brief.id}")
    due = sentences("DRAW offered" if brief.draw_offered else "", due)
    whole = number + sentences(*([lead] if lead else TEXTS[view.game].news(view, brief)), due)
    if lead:
        choices = [whole, lead]
    elif board := not brief.end and TEXTS[view.game].board(view, screen):
        choices = [f"{board} {whole}", f"{board} {number}{due}", sentences(whole, "SHOW")]
    else:
        choices = [whole, number + due] if brief.end else [whole]
    text = next(filter(screen.holds, choices), screen.shorten(choices[-1]))
    if text == lead:
        return text
    text = screen.fit(text, *extras)
    if not brief.end:
        text = screen.fit_one(text, *TEXTS[view.game].legend(view, text))
    if brief.others:
        waiting = f"{brief.others} more games wait" if brief.others > 1 else "Another game waits"
        text = screen.fit_one(text, f"{waiting}: SIT", "Next game: SIT")
    return screen.fit(text, f"{duration(brief.seconds)} left" if view.due and brief.seconds else "")


def _prompt(brief: Brief) -> list[str]:
    if brief.end:
        return [_ending(brief, brief.end), "AGAIN plays again"]
    return TEXTS[brief.view.game].prompt(brief.view, brief)


def _ending(brief: Brief, end: Ended) -> str:
    """Say who won, and the secret that I was looking for."""
    text = ending(end, brief.view.me)
    if secret := dict(end.secrets).get(brief.view.opponent):
        return sentences(text, f"{opponent(brief)} had {secret}")
    return text if end.winner == brief.view.opponent else f"{text} v {opponent(brief)}"


def _help(topic: str, brief: Brief | None) -> str:
    if brief and topic in ("", "RULES"):
        topic = (not topic and brief.view.due) or brief.view.game
    return TOPICS.get("FH" if topic == "RULES" else topic, _COMMANDS)


def _row(message: m.Message | Brief) -> str | None:
    match message:
        case m.Open(number, maker, terms):
            return f"{number} {maker} {_terms(terms)}"
        case m.Playing(_, _, (first, second)):
            return f"{first} v {second}"
        case m.Mine(number, _, name, due):
            return f"{number} {'your move v' if due else 'waits for'} {name}"
        case m.Played(number, _, name, winner, reason):
            no_winner = "no result v" if Ended(winner, reason).void else "drew with"
            return f"{number} {({None: no_winner, name: 'lost to'}).get(winner, 'beat')} {name}"
        case m.Here(name) | m.Solver(_, name):
            return name
        case m.Rank(place, game, name, rating):
            return f"{game} {place} {name} {rating:.0f}"
        case m.Tour(number, _, phase, terms):
            return f"{number} {_terms(terms)} {phase.lower()}"
        case m.Stand(_, name, points):
            return f"{name} {points}"
        case m.More(_, commands.Mail() as command):
            return f"({format_command(command)})"
        case m.Unsent(name):
            return f"Not sent to {name}: your text is kept off the air"
    return None


def _terms(terms: Terms) -> str:
    return f"{terms.game} {format_duration(terms.step_s) if terms.step_s else 'untimed'}"


def _game_and_pace(terms: Terms) -> str:
    pace = f"{span(terms.step_s)} a move" if terms.step_s else "untimed"
    return f"{catalog.TEXTS[terms.game].TITLE}, {pace}"


def _challenge(challenge: m.Challenge, screen: Screen) -> str:
    """Word a challenge. Its game and pace are abbreviated only to make room for unusual terms."""
    number, maker, terms = challenge.id, challenge.maker, challenge.terms
    game, unusual = _game_and_pace(terms), terms_in_words(terms)[1:]
    full = f"{maker} challenges you: SIT {number} accepts"
    brief = f"{maker} challenges: SIT {number}"
    wordings = (full, game), (brief, game), (brief, game.removesuffix(" a move"))
    texts = (sentences(*wording, *unusual) for wording in wordings)
    text = next(filter(screen.holds, texts), screen.fit(brief, _terms(terms), *unusual))
    return screen.fit(text, f"Or CANCEL {number}")


def _offered(terms: Terms, screen: Screen) -> str:
    text = f"Offered {_game_and_pace(terms)}"
    return screen.fit(text, "I will write when taken", "CANCEL withdraws it")


def _word(phrase: Phrase | None, screen: Screen) -> str:
    if phrase and phrase.key in _OFFERED and isinstance(terms := phrase.args[0], Terms):
        return _offered(terms, screen)
    if phrase and phrase.key in _WORDINGS:
        return _WORDINGS[phrase.key].format(*phrase.args)
    return capitalised(screen.shorten(word(phrase)))
