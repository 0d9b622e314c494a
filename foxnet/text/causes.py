"""The words for each cause of a refusal. Each says what would do instead."""

from collections.abc import Callable, Sequence
from enum import Enum

from foxnet.games.common import Terms
from foxnet.games.foxhound.checks import FOULS_PER_GAME
from foxnet.games.foxhound.numbers import Clue
from foxnet.games.foxhound.seals import SEAL_DIGITS
from foxnet.games.foxy.moves import Slide
from foxnet.games.foxy.position import COMPASS, NAMES, STONES
from foxnet.refusal import Busy, Limit, Login, Rule, Syntax, Turn, Unknown
from foxnet.text.captions import terms_in_words
from foxnet.text.catalog import TEXTS

Wording = str | Callable[..., str]  # a template for `format`, or a function, of the same arguments


def _clash(clues: Sequence[tuple[int, Clue]]) -> str:
    return "no number fits " + ", ".join(f"#{n} {guess} {marks}" for n, (guess, marks) in clues)


def _bad_slide(move: Slide, blocked_at: int | None) -> str:
    if move.distance == 0:
        return "you must move"
    if blocked_at is None:
        return "off the board"
    return f"blocked by the other tube on {NAMES[blocked_at]}"


def _passed_over(number: int, terms: Terms) -> str:
    return f"offer {number} has {', '.join(terms_in_words(terms))}. JOIN {number} takes it even so"


_TIES = {
    "RATING": "has a rating",
    "STREAK": "has a streak",
    "KEYS": "is taken",
    "GAME": "is in a game",
    "OFFER": "has an offer open",
    "TOUR": "is in a tournament",
    "MAIL": "has a message waiting",
    "CODE": "is joining its callsign",
    "LINK": "is here now",
}


def _taken(name: str, free: str, tie: str) -> str:
    if tie == "AIR":
        return f"{name} is in use on the air. I {free} is free"
    if tie == "NODE":
        return (
            f"{name} is a mesh node's. Type I {free}. "
            "If the node is yours, then type AIR MESH, and send the code from the node"
        )
    return f"{name} {_TIES[tie]}. Type its key, or I {free}. The sysop can help with a lost key"


CAUSES: dict[Enum, Wording] = {
    Syntax.UNKNOWN: "unknown command. ? for help",
    Syntax.NOT_A_NAME: "unknown command. A name is one word. To come back: I <name> <key>",
    Syntax.MEANT: "unknown command. Did you mean {}?",
    Syntax.FINAL: "that can't be undone. If you mean it, type {} alone",
    Syntax.UNKNOWN_IN_STEP: lambda game, due: f"unknown command; {TEXTS[game].DUE[due]}",
    Syntax.UNKNOWN_IN_GAME: "unknown command. SAY <text> talks. ? for help",
    Syntax.UNKNOWN_YES: lambda game, due: (
        f"unknown command; {TEXTS[game].DUE[due] + '. ' if due else ''}DRAW accepts a draw"
    ),
    Syntax.STANDS_ALONE: "that command stands alone",
    Syntax.MOVE_ALONE: "type {} alone",
    Syntax.NUMBER: "expected a {} number, from 1",
    Syntax.NEW: "name one opponent, like NEW BOB or NEW FOXY BOT. ? NEW",
    Syntax.SWITCH: "only ON or OFF may follow",
    Syntax.NO_TEXT: "say what? Like SAY good game",
    Syntax.NO_PASSWORD: "PASS <password> keeps your name. A move can't be passed",
    Syntax.PASSWORD_CHARACTERS: "a password is plain ASCII, with no ;",
    Syntax.NAME: "a name is 2 to 12 letters and digits, with a letter",
    Syntax.NAME_SUFFIX: "a name has no /: leave out a suffix like /P, or a prefix",
    Syntax.NAME_SSID: "only an SSID, -0 to -15, may follow a name",
    Syntax.NAME_RESERVED: "{} is no person: the name is reserved",
    Syntax.TERM: lambda game, names: f"the terms of {game} are {' '.join(names)}",
    Syntax.TERM_VALUE: lambda name, values: f"{name} is {' or '.join(values)}",
    Syntax.LEVEL: "a level is for BOT, like NEW BOT level 1",
    Syntax.DURATION: "{0} is 0, or 1s to 30d, like {0}=90 or {0}=2m",
    Syntax.GOES_WITH: "{}=on goes with {}={}",
    Syntax.ADDRESS: "@7 takes a move, SHOW, STATE, HINT, SAY, DRAW or RESIGN. SIT 7 sits there",
    Syntax.ORDINAL: "only G, R and T take a number",
    Syntax.TELL: "a name and a text, like TELL BOB good game",
    Syntax.REPLY: "reply what? Like REPLY see you at 8",
    Syntax.REPLY_TO_WHOM: "{} wrote last, not {}. Use TELL <name> <text>",
    Syntax.CQ: "call what? Like CQ anyone for Foxy?",
    Syntax.AIR: "AIR, or AIR and six digits, AIR MESH, or AIR OFF",
    Syntax.KEY: "KEY, or KEY NEW. To log in: I <name> <key>",
    Login.NAME_FIRST: "first type your name: I <name>",
    Login.BANNED: "the sysop keeps {} out",
    Login.HAS_PASSWORD: "{} is kept by a password. Type it, or I {}. The sysop can reset it",
    Login.TAKEN: _taken,
    Login.HEARD: "{0} is a station. If it is yours, send AIR {1} by radio, and wait here."
    " Or type your key, if you have one",
    Login.WRONG: "wrong. {}",
    Login.WRONG_KEY: "wrong. Type the key again. I {} alone starts afresh",
    Login.IS_KEY: "that is a key. Put your name before it: I <name> <key>",
    Login.SENTENCE: "type only a name. If its key is lost, see ? KEY",
    Login.PASSWORD_NEEDED: "to change the password, log in with it, or PASS it first",
    Login.WRONG_CODE: "no such code. Get a new one on TCP: ? AIR",
    Login.WRONG_MESH_CODE: "no such code for that name. Get a new one on TCP, with AIR MESH",
    Login.NOT_FOR_NODE: "{} is taken. I {} is free. If it is yours, see ? MESH",
    Login.ASKER_GONE: "the link that asked for that code has gone. Get a new one",
    Login.CODE_OVERTAKEN: "{} is now held on TCP. The sysop can help",
    Turn.WAIT: "wait for {}",
    Turn.NOT_NOW: lambda game, due: f"not now: {TEXTS[game].DUE[due]}",
    Turn.GAME_OVER: "not now: it is over",
    Turn.NO_GAME: "you are in no game. NEW BOT starts one",
    Turn.NO_TABLE: "you are at no table. TELL <name> <text> writes to anybody",
    Turn.NO_OFFER: "no offer of yours, or challenge to you",
    Turn.NO_LAST_GAME: "you have finished no game yet. Try NEW BOT",
    Turn.NO_REMATCH: "you have played no game yet. Try NEW BOT",
    Turn.WATCH_IN_GAME: "you are in a game. PARK it first",
    Turn.STILL_IN_PLAY: "that game is still in play",
    Turn.IN_GAME: "you are in a game. PARK it, or RESIGN",
    Turn.HAS_OFFER: "your offer {} is open. PARK it, or CANCEL",
    Turn.RENAME_IN_GAME: "you are in a game, which stays with this name. PARK it first",
    Turn.NODE_IN_PLAY: "first finish or leave the games, offers and tournaments of {}",
    Turn.OPPONENT_BUSY: "{} is in a game",
    Turn.BOTH_ENTERED: "both names are in tournament {}. Join when it is over",
    Turn.MAKER_GONE: "{} is away. Try again in a moment",
    Turn.ENDED: "game {0} is over. LOG {0} shows it",
    Turn.ORDINAL: "#{} is not due, and not a move that you made. See LOG",
    Turn.WATCH_OWN: "that game is yours: SIT {}",
    Turn.GUESS_OR_TRY: "the game or the puzzle? Put G or PUZZLE before the number",
    Turn.ALL_PARKED: "you sit at no game. SIT takes one up; see GAMES",
    Rule.OTHER_GAME: "{} is for another game",
    Rule.OWN_NAME: "you can't play yourself. Try NEW BOT",
    Rule.OWN_OFFER: "you can't play your own name",
    Rule.NAME_ON_AIR: "on the air you are {}",
    Rule.PASSWORD_ON_AIR: "never send a password on air. Your callsign is yours",
    Rule.NOT_OPENED: "not from the internet, until you send APRS by radio",
    Rule.OUTRANKED: "not from the internet: {} is taken. Send it by radio",
    Rule.NO_CALLSIGN: "AIR joins a name with its callsign, and {} is none",
    Rule.AIR_NEEDS_RADIO: "send that by radio, as {}",
    Rule.MESH_CODE: "on TCP, AIR MESH gives a code. From your node, send AIR <name> <code>",
    Rule.NODE_JOINED: "this node is a way in for {}, and keeps that name",
    Rule.KEY_ON_AIR: "keys are for TCP. On the air your callsign is enough",
    Rule.PASSWORD_STAYS: "the name has a password, so only the sysop can do that",
    Rule.NEEDS_TLS: "this port takes TLS, not telnet",
    Rule.UTF8_ON_AIR: "the air takes ASCII, so I spell other letters for it",
    Rule.NEEDS_LINK: "not by short message: connect for that",
    Rule.APRS_NEEDS_RADIO: "APRS is for a station on the air",
    Rule.HINTS_OFF: "this game is played without hints",
    Rule.HINT_NEEDS_SECRET: "only you know your secret",
    Unknown.GAME: "no game {}. See LIST",
    Unknown.PLAYER: "{0} is not here. To challenge them: SLOW {0}",
    Unknown.OFFER: "no offer {} is open to you. See LIST",
    Unknown.ANY_OFFER: "no offer to take. SLOW leaves one; NEW BOT plays me",
    Unknown.PASSED_OVER: _passed_over,
    Unknown.WRITER: "nobody has written to you. TELL <name> <text> writes",
    Unknown.OFFER_BY: "{0} offers you no game. NEW {0} challenges",
    Unknown.ONLY_CHALLENGE: "no game waits. {0} challenges you: JOIN {1}, or CANCEL {1}",
    Unknown.OWN_OFFER: "no such offer of yours, or challenge to you",
    Unknown.OWN_GAME: "game {} is not yours. See GAMES",
    Unknown.OWN_RESULT: "{} is no finished game of yours. See PLAYED",
    Unknown.WAITING_GAME: "no game waits for you. See GAMES",
    Unknown.FORMER_HOLDER: "{} has changed hands, and may be somebody else now",
    Unknown.NAME: "nobody called {} has been here. See WHO",
    Limit.OWN_GAMES: "{} games and offers at most. See GAMES",
    Limit.LETTERS: "enough is waiting for {} already",
    Limit.CQ: "too many CQ calls; try later",
    Limit.TRIES: "{} tries a day. More at 0:00 UTC",
    Limit.OLD_TRIES: "you have had {} tries at those clues. PUZZLE shows new ones",
    Limit.CODES: "too many codes; try later",
    Limit.LINE: "a line is {} bytes at most",
    Limit.SPELLED: "too long: spelled in ASCII, a text has {} letters at most",
    Limit.ERRORS: "too many errors. Silent until a good command, like ?",
    Limit.HELP: "too much help. Silent until another command, like PING",
    Limit.LOGIN_TIME: "too slow to log in",
    Limit.CONNECTIONS: "too many connections here; try later",
    Limit.ADDRESS: "too many connections from your address",
    Limit.NAMES: "no room for another name; try later",
    Limit.OFFERS: "too many offers here; try later",
    Limit.GAMES: "too many games here; try later",
    Limit.CHALLENGES: "{} has too many challenges waiting",
    Limit.NOTICES: "{} is on the air, and has been told enough; try later",
    Limit.GAME_RATE: "too many games from your address; wait a little",
    Limit.CHAT_RATE: "too many lines of chat from your address; wait a little",
    Busy.DISK: "I can't write to disk. Clocks are stopped; try again soon",
    Busy.FAULT: "that failed here, and nothing changed. The sysop's log has it",
    # Fox and Hound
    Syntax.DIGIT_COUNT: "5 digits, not {}: like {} 01234",
    Syntax.DIGITS_ONLY: "digits only, like {} 01234",
    Syntax.LETTER_FOR_DIGIT: "a letter is among the digits: O for 0, or l for 1? Like {} 01234",
    Syntax.AFTER_SECRET: "only AUTO may follow the number",
    Syntax.MARKS: "F and H only, like R FHH, or R - for none",
    Syntax.ADMISSION: "a guess number and its answer: ADMIT 2 FH",
    Syntax.SEAL: f"a seal is {SEAL_DIGITS} hex digits. ? SEAL",
    Syntax.SALT: "a salt is 16 to 32 letters and digits",
    Syntax.AUTO: "AUTO, or AUTO OFF",
    Syntax.PROOF: "the number of the wrong answer, like PROVE 2",
    Turn.NO_FOUL_CALLED: lambda may_own_up: (
        f"no foul is called{'. To own up, name the answer and the truth: ADMIT 2 FH' * may_own_up}"
    ),
    Rule.REPEATED_DIGIT: "no digit twice: 5 different, like 01234",
    Rule.TOO_MANY_MARKS: "5 letters at most, like R FFH",
    Rule.IMPOSSIBLE_MARKS: "FFFFH can't occur. R FFFF or R FFFFF?",
    Rule.CLASH: _clash,
    Rule.CLASH_ON_ANSWER: lambda clues: f"{_clash(clues)}. Answer again, or ADMIT <n> <answer>",
    Rule.FOULS_AUTO: "in this game I check every answer",
    Rule.FOUL_IN_EXTRA: "not during replayed or free guesses",
    Rule.NO_HAND_ANSWER: "you have no answer given by hand",
    Rule.FOUL_TOO_LATE: "too late: your secret is solved",
    Rule.NOTHING_TO_ADMIT: "your answers were all right: type DENY",
    Rule.ADMIT_ALONE: "type ADMIT alone: I find the answer",
    Rule.ADMIT_WHICH: "say which and what is true: ADMIT 2 FH",
    Rule.NO_SUCH_ANSWER: "no such answer: there are {}",
    Rule.SAME_ANSWER: "that is the answer that you gave",
    Rule.WRONG_CORRECTION: "that is not the true answer either. SHOW lists the guesses",
    Rule.SALT_NEEDED: "a seal needs REVEAL <number> <salt>",
    Rule.SEAL_BROKEN: "that does not match your seal",
    Rule.SEALS_OFF: "seals are off here. Use S PAPER",
    Rule.HINT_IN_DISPUTE: "in this game the finding is up to you",
    Rule.NOT_SOLVED: "I have your secret, and that guess was not it",
    Rule.AUTO_NEEDS_TYPED: "AUTO is for a secret that you typed, like S 56789",
    Limit.SWITCHES: "{} changes of AUTO a game at most",
    Limit.FOULS: f"{FOULS_PER_GAME} fouls a game at most",
    Limit.CORRECTIONS: "{} corrections a game at most",
    # Tournaments
    Syntax.TOUR: "like TOUR NEW FOXY step=1d, or TOUR JOIN 7. ? TOUR",
    Unknown.TOUR: "there is no tournament {}. TOUR lists them",
    Unknown.WHICH_TOUR: "give a tournament's number. TOUR lists them",
    Unknown.ENTRY: "{} is not in that tournament",
    Turn.ENTERED: "you are in it already",
    Turn.TOO_FEW: "{} have entered, and it takes {}",
    Turn.TOUR_RUNNING: "it has started already",
    Turn.TOUR_LOCKED: "entries are closed. Ask {}",
    Turn.TOUR_OVER: "that tournament is over",
    Rule.NOT_ORGANISER: "only its organiser, {}, can do that",
    Rule.NAME_ENTERED: "{} has entered by another way, air or TCP",
    Rule.OUT_OF_TOUR: "{} is out of that tournament",
    Rule.TOUR_NEEDS_RADIO: "not from the internet: you came in by radio",
    Limit.TOURS: "too many tournaments. TOUR lists them",
    Limit.OWN_TOURS: "{} tournaments at a time at most",
    Limit.TOUR_NAME: "a name has {} characters at most",
    Limit.TOUR_FULL: "it is full, with {} players",
    # Foxy
    Syntax.SQUARE: lambda typed, verb: (
        f"{typed or 'that'} is no square (a1 to f6): "
        + ("D a1" if verb == "D" else "P b1 c2 ..., or P alone")
    ),
    Syntax.SQUARE_AS_MOVE: "not a square, but a way and how far, like T NE 3",
    Syntax.SQUARE_OR_EAST: lambda name, way, distance: (
        f"the square {name} is T {way} {distance}, and east is T E {name[1]}. Which?"
    ),
    Syntax.NO_LINE_TO: lambda name, at: f"no straight line leads from {NAMES[at]} to {name}",
    Syntax.CORNER: "one corner: D a1, f1, a6 or f6",
    Syntax.SLIDE: f"{' '.join(COMPASS)} and how far: T NE 3",
    Rule.STONE_ON_CORNER: lambda square: f"{NAMES[square]} is a corner, and holds no stone",
    Rule.STONE_TWICE: lambda square: f"{NAMES[square]} is named twice",
    Rule.TOO_FEW_STONES: lambda count, last: f"too few: {count} of {STONES}, up to {NAMES[last]}",
    Rule.TOO_MANY_STONES: lambda count, at: f"too many: {count} of {STONES}, from {NAMES[at]} on",
    Rule.NO_CORNER: lambda square: f"{NAMES[square]} is no corner: a1, f1, a6 or f6",
    Rule.UNDO_WITH_PERSON: "UNDO is only for games with BOT",
    Limit.UNDOS: "{} UNDOs a game at most",
    Rule.TOO_FAR: lambda move, blocked_at, reach: (
        f"{_bad_slide(move, blocked_at)}. Farthest is T {move.direction} {reach}"
    ),
    Rule.NO_WAY: lambda move, blocked_at, ways: (
        f"{_bad_slide(move, blocked_at)}. You can go {' '.join(ways)}"
    ),
}
