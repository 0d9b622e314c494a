"""What a person meant by a line that is no command as it stands (19.13).

A line that has a meaning keeps it, so no program is ever misread. Nothing that can't be undone is
done on a guess: the refusal then names the line to type.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from foxnet.games.catalog import GAMES
from foxnet.games.common import GameStep
from foxnet.games.foxhound.moves import Answer
from foxnet.games.foxhound.numbers import PLACES
from foxnet.games.foxy.board import FoxyView
from foxnet.games.foxy.moves import Slide
from foxnet.games.foxy.position import RAYS, SQUARES
from foxnet.games.game import View
from foxnet.protocol import commands as c
from foxnet.protocol.command_lines import parse_command
from foxnet.protocol.spelling import printable
from foxnet.refusal import Refusal, Syntax

# Questions that a handheld answers in its own way (see `keypad`).
ANY_NEWS = r"(?:ANY )?NEWS|WHAT'?S NEW|ANYTHING NEW"
MY_SECRET = r"WHAT(?: IS|'?S) MY (?:SECRET|NUMBER)"


class Typist(NamedTuple):
    """How things stand for whoever typed the line."""

    named: bool = True  # they have logged in
    game: str | None = None  # the code of the game at which they sit
    due: str | None = None
    step_in: Callable[[int], GameStep] = lambda _: (None, None)
    view: Callable[[], View | None] = lambda: None
    knows: Callable[[str], object] | None = None  # whether a name is anybody's, if that is known
    plain: bool = False  # PLAIN is on

    def parse(self, line: str) -> c.Command:
        return parse_command(line, self.named, self.game, self.due, self.step_in)


def understand(line: str, typist: Typist) -> c.Command:
    """Read a line as a command, or else as a person may have meant it. Raises `Refusal`."""
    if typist.plain and typist.due == "R" and line.upper() == "H":
        return Answer("H")
    try:
        command = typist.parse(line)
    except Refusal as refusal:
        if refusal.code in ("SYNTAX", "LOGIN") and (meant := _guess(line, typist)):
            return meant
        raise
    match command:
        case c.Help(topic) if topic in _TOPICS:
            return c.Help(_TOPICS[topic])
        case c.LogIn(_, proof) if typist.game or (proof and _INTRODUCTION.match(line)):
            return _guess(line, typist) or command
        case c.New(opponent=str(name)) | c.Slow(opponent=str(name)) if _is_nobody(name, typist):
            return _guess(line, typist) or command
    return command


def is_greeting(line: str) -> bool:
    return re.split("[ ,.!?]", line.upper())[0] in _HELLOS


def _is_nobody(name: str, typist: Typist) -> bool:
    return typist.knows is not None and not typist.knows(name)


def _guess(line: str, typist: Typist) -> c.Command | None:
    typed = " ".join(printable(line).upper().split())
    if typed.count("?") > line.count("?"):
        return None  # a character is unreadable, and may have been part of a move
    text = _POLITE.sub("", typed.strip("/.,!?'\" ")).strip(" ,")
    if not typist.named:
        if (found := _NAME_AND_KEY.fullmatch(text)) and typist.knows and typist.knows(found[1]):
            return parse_command(f"I {text}")
        found = _NAMING.fullmatch(text)
        return parse_command(f"I {found[1]}") if found else _guess_command(text)
    if _HAM.fullmatch(text):
        return c.Help("AIR")
    if typist.game and text in _OF_THIS_GAME:
        return None
    return (
        _guess_chat(line.strip(), text, typist)
        or (_guess_move(text, typist) if typist.game else None)
        or _guess_command(text)
        or _guess_game(text, typist)
        or (None if text == typed else _parse_or_none(text, typist))
    )


def _guess_chat(line: str, text: str, typist: Typist) -> c.Command | None:
    if sum(map(str.isdigit, text)) >= PLACES:  # it may hold a secret
        return None
    if found := _WRITING.fullmatch(line):
        return parse_command(f"{'SAY' if found['say'] else 'TELL'} {found['rest']}")
    if found := re.fullmatch(r"@([A-Za-z]\w+:? .+)", line):
        return parse_command(f"TELL {found[1]}")
    if not typist.game and is_greeting(text):
        return c.Help()
    return parse_command(f"SAY {line}") if _SMALL_TALK.fullmatch(text) else None


def _guess_command(text: str) -> c.Command | None:
    for pattern, meant in _PHRASES.items():
        if found := re.fullmatch(pattern, text):
            return parse_command(found.expand(meant))
    return None


def _guess_game(text: str, typist: Typist) -> c.Command | None:
    if found := _TAKING.fullmatch(text):
        return parse_command(f"JOIN {found[1]}") if found[1].isdigit() else c.Join(maker=found[1])
    if found := _ASKING_FOR_GAME.fullmatch(text):
        return _game_asked_for(found["tour"], found["verb"], found["rest"] or "")
    if text.isalnum() and not typist.game and typist.knows and typist.knows(text):
        raise Refusal(Syntax.MEANT, f"NEW {text}, or TELL {text} <text>")
    return None


def _parse_or_none(text: str, typist: Typist) -> c.Command | None:
    """Parse a line without its courtesies, unless it is a move that can't be undone.

    Such a move may have been a question: `resign?`
    """
    if text.startswith(("I ", "PASS")):  # a password would have lost its letter case
        return None
    try:
        command = typist.parse(text)
    except Refusal:
        return None
    if getattr(command, "verb", "") in _FINAL:
        raise Refusal(Syntax.FINAL, text)
    return command


def _guess_move(text: str, typist: Typist) -> c.Command | None:
    if _GIVING_UP.fullmatch(text):
        raise Refusal(Syntax.FINAL, "RESIGN")
    view = typist.view()
    if isinstance(view, FoxyView) and (found := _TO_SQUARE.fullmatch(text)):
        return _slide_to(found[1].lower(), view, is_bare=text == found[1])
    for digit, word in enumerate(_NUMBERS):
        text = re.sub(rf"\b(?:{word})\b", str(digit), text)
    if typist.due == "R":
        if text == "FH":  # which is otherwise the name of the game
            return Answer(text)
        text = text.replace("IN PLACE", "F").replace("ELSEWHERE", "H")
    for pattern, meant in _MOVES.items():
        if found := re.fullmatch(pattern, text):
            return typist.parse(found.expand(meant))
    if typist.due in ("S", "P") and _LEAVING_TO_CHANCE.fullmatch(text):
        return typist.parse(typist.due)
    return None


def _slide_to(name: str, view: FoxyView, is_bare: bool) -> Slide | None:
    """Find the move to a square. A bare `e3` can also be three to the east, if that is legal."""
    if not ((at := view.board.position) and view.due):
        return None
    rays, square = RAYS[at.mover].items(), SQUARES[name]
    slides = [Slide(way, ray.index(square) + 1) for way, ray in rays if square in ray]
    if is_bare and name[0] == "e":
        readings = dict.fromkeys([*slides, Slide("E", int(name[1]))])
        legal = [each for each in readings if each.astuple() in at.moves()]
        if len(legal) > 1:
            raise Refusal(Syntax.SQUARE_OR_EAST, name, *legal[0].astuple())
        slides = legal or slides
    if not slides:
        raise Refusal(Syntax.NO_LINE_TO, name, at.mover)
    return slides[0]


def _game_asked_for(tour: str | None, verb: str, rest: str) -> c.Command:
    """Parse a line such as `play walt`, `new game against the computer` or `new foxy 5 min`."""
    rest = re.sub(" *= *", "=", rest.replace(",", " "))
    for pattern, meant in _TERMS.items():
        rest = re.sub(rf"(?<![=\w])(?:{pattern})(?![=\w])", meant, rest)
    words = rest.split()
    if verb in GAMES:
        words.append(verb)
    is_slow = verb == "SLOW" or "SLOW" in words
    names_nobody = all("=" in word or word in GAMES for word in words)
    wants_house = verb in ("PLAY", "START", "BEGIN", *GAMES) or "level=" in rest
    if "PERSON" in words or tour or is_slow:
        words = [word for word in words if word not in ("PERSON", "SLOW")]
    elif (names_nobody and wants_house) or verb == "BOT":
        words.append("BOT")
    opening = "TOUR NEW" if tour else "SLOW" if is_slow else "NEW"
    command = parse_command(" ".join([opening, *dict.fromkeys(words)]))
    return replace(command, may_wait=True) if isinstance(command, c.New) else command


_CODES = "|".join(GAMES)
_FINAL = ("RESIGN", "DRAW", "INSIST", "CONCEDE", "FOUL", "ADMIT", "DENY")
_OF_THIS_GAME = ("ACCEPT", "PLAY", "START", "BEGIN", "CONTINUE")  # at a table they begin no game
_HELLOS = ("HI", "HELLO", "HEY", "GM", "GA", "GE")
_TOPICS = {
    "ME": "", "PLEASE": "", "ALL": "COMMANDS", "PLAY": "NEW", "GAME": "RULES", "FOX": "FH",
    "CHALLENGE": "SLOW", "OFFER": "SLOW", "MESSAGE": "TELL", "MESSAGES": "MAIL", "CHAT": "SAY",
    "PASSWORD": "PASS", "TOURNAMENT": "TOUR", "QUIT": "BYE", "NEXT": "SIT",
}  # fmt: skip
_NUMBERS = ("NO|ZERO", "ONE|A(?= FOX| HOUND)", "TWO", "THREE", "FOUR", "FIVE")
_POLITE = re.compile(
    r"^(?:(?:OK|OKAY|YES),? (?=[A-Z]{3})|(?:I WANT|I'?D LIKE|I WOULD LIKE)(?: TO)? "
    r"|LET'?S |CAN I )+|\b(?:PLEASE|PLS|PSE)\b"
)
_INTRODUCTION = re.compile(r"I (?:AM|WANT|WOULD) ", re.I)
_NAMING = re.compile(
    r"(?:(?:HI|HELLO),? )?(?:I AM|I'?M|(?:MY )?NAME(?: IS|:)?|LOGIN|NICK|CALL ME|THIS IS|DE"
    r"|MY CALL ?(?:SIGN)? IS) "
    r"(?!(?:NEW|HERE|BACK|READY|CONFUSED|STUCK|DONE)$)(\w+)"
)
_HAM = re.compile(r"(?:I(?: AM|'?M) .*)?(?:MY CALL ?(?:SIGN)? IS \w+|A HAM)|CALL ?SIGN(?: \w+)?")
_NAME_AND_KEY = re.compile(r"(\w+) [A-Z0-9]{8}")
_WRITING = re.compile(
    r"/?(?:(?P<say>CHAT|TALK)(?! TO )|MSG|MESSAGE|MAIL|SEND|WRITE|PM|SP|TALK)(?: TO)? +"
    r"(?P<rest>(?(say)\S.*|(?!A |MESSAGE )\S+ +(?!A (?:MESSAGE|NOTE)$)\S.*))",
    re.I,
)
_SMALL_TALK = re.compile(
    rf"{'|'.join(_HELLOS)}|GG|GL|TNX|TU|THANKS|THANK YOU|GOOD (?:GAME|LUCK)|WELL (?:PLAYED|DONE)"
    r"|(?:GG|THANKS|THANK YOU|TNX|GOOD GAME|GOOD LUCK|WELL PLAYED|NICE GAME|HI|HELLO)"
    r"[ ,][A-Z0-9 ,!.']{1,60}"
)
_GIVING_UP = re.compile(
    r"(?:I )?(?:GIVE UP|SURRENDER|FORFEIT|ABORT|(?:QUIT|END|RESIGN) (?:THE )?GAME)|I QUIT"
    r"|.*[ ,]I GIVE UP"
)
_LEAVING_TO_CHANCE = re.compile(r"(?:[SP] )?(?:RANDOM|DEAL(?: ME)?(?: ONE| 1)?|SCATTER|YOU PICK)")
_TO_SQUARE = re.compile(r"(?:(?:T|MOVE|GO|SLIDE) )?(?:[A-F][1-6] ?-? ?)?(?:TO )?([A-F][1-6])")
_TAKING = re.compile(r"(?:JOIN|ACCEPT|TAKE) (?:(?:GAME|OFFER) )?#?(?!GAME$|OFFER$)([A-Z0-9]+)")
_ASKING_FOR_GAME = re.compile(
    r"(?P<tour>TOUR(?:NAMENT)? )?(?:A )?"
    rf"(?P<verb>NEW|SLOW|PLAY|START|BEGIN|CHALLENGE|INVITE|OFFER(?! (?:A )?DRAW)|BOT|{_CODES})"
    r"(?: (?P<rest>.*))?"
)

# Each is a whole line, and the command for which it stands.
_PHRASES = {
    r"73'?S?(?:,? [A-Z]{2}.*)?": "BYE",
    r"EXIT|LOG ?(?:OUT|OFF)|GOOD ?BYE|(?:BYE|QRT)\b.*|DISC(?:ONNECT)?": "BYE",
    rf"(?:RULES|HOW TO PLAY|HOW DO I PLAY|WHAT IS)(?: (?:OF|FOR))? ({_CODES})": r"HELP \1",
    r"(?:RULES (?:OF|FOR)|WHAT IS|HOW TO PLAY|HOW DO I PLAY) FOX\b.*": "HELP FH",
    r"(?:SHOW )?RULES|INSTRUCTIONS|TUTORIAL": "HELP RULES",
    r"HOW (?:TO|DO (?:I|YOU|WE)) (?:PLAY|WIN)(?: (?:THIS|IT|THE GAME|THIS GAME))?": "HELP RULES",
    r"MENU|INFO|ABOUT|WHAT NOW|WHAT (?:CAN|DO) I DO(?: NOW)?": "HELP",
    r"I(?: AM|'?M) .*\b(?:RADIO|ON (?:THE )?AIR|CALL ?SIGN)\b.*": "HELP AIR",
    r"WH(?:AT|ICH) GAMES\b.*": "HELP",
    ANY_NEWS: "GAMES",
    r"(?:DID |HAS )?(?:ANY|SOME)(?:ONE|BODY) (?:TAKEN?|JOIN(?:ED)?|ACCEPT(?:ED)?)\b.*": "GAMES",
    r"COMMANDS": "HELP COMMANDS",
    r"(?:SHOW (?:THE |MY )?)?(?:BOARD|NOTES|HISTORY|STATUS|GUESSES|GAME|CLOCK|TIME)|LOOK": "SHOW",
    r"(?:WHOSE|WHO'?S|IS IT MY|MY) (?:TURN|MOVE)(?: IS IT)?|TIME LEFT": "SHOW",
    MY_SECRET: "SHOW",
    r"(?:READ |CHECK |SHOW |MY )?(?:MAIL|MESSAGES?|MSGS|INBOX)|READ|LM|RM": "MAIL",
    r"(?:SHOW |LIST )?(?:USERS|PLAYERS)|WHO(?:'?S| IS) (?:HERE|ON|ONLINE|THERE)|MH": "WHO",
    r"(?:SHOW |LIST )?OFFERS|LIST (?:GAMES|ALL)|LS?|DIR": "LIST",
    r"(?:SHOW |LIST )?MY GAMES|SHOW GAMES|I(?: AM|'?M) BACK": "GAMES",
    r"LADDER|SCORES?|RANK(?:INGS?)?|RATINGS?|LEADERBOARD|STATS": "TOP",
    r"PARK (?:IT|THIS|(?:THE |THIS |MY )?GAME)": "PARK",
    r"NEXT(?: GAME)?|RESUME|CONTINUE": "SIT",
    r"(?:SIT|RESUME|CONTINUE|GAME) (?:AT )?(?:GAME )?#?([0-9]+)": r"SIT \1",
    r"REMATCH|PLAY AGAIN": "AGAIN",
    r"(?:JOIN|ACCEPT) (?:GAME|OFFER|CHALLENGE)|ACCEPT": "JOIN",
    r"(?:DECLINE|REJECT|WITHDRAW|CANCEL) (?:GAME |OFFER )?#?([0-9]+)": r"CANCEL \1",
    r"(?:WITHDRAW|CANCEL) (?:MY )?OFFER": "CANCEL",
    r"(WATCH|LOG|REVIEW) GAME #?([0-9]+)": r"\1 \2",
    r"(?:TOURNAMENTS?|TOURS|LEAGUE)((?: (?!NEW).*)?)": r"TOUR\1",
    r"(?:JOIN|ENTER) TOUR(?:NAMENT)?((?: [0-9]+)?)": r"TOUR JOIN\1",
    r"(?:PLAY|DAILY|THE|TODAY'?S) PUZZLE": "PUZZLE",
    r"(?:SOLVE|PUZZLE (?:ANSWER|GUESS|TRY|IS)) ([0-9]{5})": r"PUZZLE \1",
    r"PLAIN (?:TEXT|WORDS|ENGLISH|MODE)": "PLAIN",
    r"UTF-8": "UTF8",
}
# The same for moves, once number words have become digits. None of these can mean anything else.
_MOVES = {
    r"(?:G|(?:I |MY )?GUESS(?: IS)?|TRY|PLAY|IS IT)[: ]+([0-9 ]+)": r"G \1",
    r"(?:MY )?SECRET(?: IS)?:? ([0-9 ]+)": r"S \1",
    r"(?:(?:MY )?ANSWER(?: IS)?:? |R )?"
    r"((?:[0-5] ?(?:FOX(?:ES)?|HOUNDS?|F|H)[ ,]*(?:AND )?)+)": r"R \1",
    r"NO MATCH|0 MATCH(?:ES)?|MISS": "R -",
    r"(?:I )?CALL (?:A )?FOUL": "FOUL",
    r"I (RESIGN|ADMIT|DENY|INSIST|CONCEDE|SWAP)(?: IT)?": r"\1",
    r"(?:I )?(?:OFFER|ACCEPT) (?:A |THE )?DRAW": "DRAW",
    r"(?:MOVE|GO|SLIDE|PLAY(?= [NESW]{1,2} ?[1-5])) ([A-Z -]+ ?[1-5]|[1-5] [A-Z -]+)": r"T \1",
    r"(?:TOP|UPPER)[ -]LEFT(?: CORNER)?": "D a6",
    r"(?:TOP|UPPER)[ -]RIGHT(?: CORNER)?": "D f6",
    r"(?:BOTTOM|LOWER)[ -]LEFT(?: CORNER)?": "D a1",
    r"(?:BOTTOM|LOWER)[ -]RIGHT(?: CORNER)?": "D f1",
    r"I(?: AM|'?M) BACK": "SHOW",
    r"TAKE ?BACK": "UNDO",
}
# The parts of a line that asks for a game, in the order in which they are tried.
_TERMS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"FOX(?: AND |&| & | N )HOUNDS?|FOX|HOUNDS?": "FH",
    r"(?:STEP[ =])?([0-9.]+) ?(?:(S)EC(?:OND)?S?|(M)IN(?:UTE)?S?|(H)(?:OU)?RS?|(D)AYS?|([SMHD]))"
    r"(?: (?:A|PER|EACH) (?:STEP|MOVE|TURN))?": r"step=\1\2\3\4\5\6",
    r"(LEVEL|STEP|AWAY|FIRST|FOULS|HINTS|PROOF) (\d\w*|ME|THEM|AUTO|CLASSIC|ON|OFF)": (
        lambda found: f"{found[1].lower()}={found[2]}"
    ),
    r"UNTIMED|NO CLOCK": "step=0",
    r"CLASSIC(?: FOULS)?": "fouls=classic",
    r"EASY": "level=1",
    r"HARD": "level=3",
    r"COMPUTER|HOUSE|YOU|AI|CPU|ROBOT|MACHINE": "BOT",
    r"HUMAN|PEOPLE|SOME(?:ONE|BODY)|ANY(?:ONE|BODY)|OTHERS": "PERSON",
    r"NEW|GAME|MATCH|AN?|THE|OF|TO|AT|WITH|AGAINST|VS?\.?|FOR|PLAY|REAL|QUICK|ME": "",
}
