"""The page's words for a refusal. Those of `causes.py` name commands, which nobody types there."""

from enum import Enum

from foxnet.refusal import Limit, Login, Rule, Syntax, Turn, Unknown

# For a cause that has no sentence of its own. DOWN is the page's code for a lost link.
BY_CODE = {
    "DOWN": "There is no connection to the station.",
    "SYNTAX": "The station can't read that.",
    "LOGIN": "That name can't be used. Pick another.",
    "TURN": "That can't be done now.",
    "RULE": "That is against the rules.",
    "UNKNOWN": "That is not there any more.",
    "LIMIT": "That is too many for now. Try later.",
    "BUSY": "The station can't do that just now. Try again soon.",
}

BY_CAUSE: dict[Enum, str] = {
    Syntax.NAME: "A name is 2 to 12 letters and digits, with a letter among them.",
    Syntax.NAME_SUFFIX: "A name has no /. Leave out a suffix such as /P.",
    Syntax.NAME_SSID: "Only an SSID, from -0 to -15, may follow a name.",
    Syntax.NAME_RESERVED: "That name is reserved. Pick another.",
    Syntax.PASSWORD_CHARACTERS: (
        "A password has plain letters, digits and signs, and no semicolon."
    ),
    Syntax.SALT: "A salt is 16 to 32 letters and digits.",
    Login.BANNED: "The sysop has barred that name.",
    Login.IS_KEY: "That is a key. Give your name first, and the key under it.",
    Login.HAS_PASSWORD: "That name has a password.",
    Login.TAKEN: "That name is taken.",
    Login.WRONG: "That key or password is wrong.",
    Turn.ENDED: "That game is over.",
    Turn.ENTERED: "You are in it already.",
    Turn.MAKER_GONE: "They are away. Try again in a moment.",
    Turn.OPPONENT_BUSY: "They are in a game. Try later, or give an hour or more for a move.",
    Turn.TOO_FEW: "It takes three players.",
    Turn.TOUR_LOCKED: "Entries are closed.",
    Turn.TOUR_OVER: "That tournament is over.",
    Turn.TOUR_RUNNING: "It has started already.",
    Rule.CLASH: "No number would fit all your answers.",
    Rule.CLASH_ON_ANSWER: (
        "No number fits all your answers. Check this one, or correct an earlier one."
    ),
    Rule.HINT_IN_DISPUTE: "In a dispute, the finding is up to you.",
    Rule.HINT_NEEDS_SECRET: "Only you know your secret.",
    Rule.IMPOSSIBLE_MARKS: "Four foxes and a hound can't occur.",
    Rule.NO_CALLSIGN: "Your name is not a callsign.",
    Rule.NOT_ORGANISER: "Only its organiser can do that.",
    Rule.NOT_SOLVED: "That guess was not your secret.",
    Rule.NOTHING_TO_ADMIT: "All your answers were right, so deny it.",
    Rule.OUT_OF_TOUR: "You are out of that tournament.",
    Rule.OWN_NAME: "You can't play yourself.",
    Rule.OWN_OFFER: "That offer is your own.",
    Rule.REPEATED_DIGIT: "No digit may come twice.",
    Rule.SALT_NEEDED: "Your seal needs its salt too.",
    Rule.SAME_ANSWER: "That is the answer that you gave.",
    Rule.SEAL_BROKEN: "That does not match your seal.",
    Unknown.FORMER_HOLDER: "That name has changed hands, and may be somebody else's now.",
    Unknown.NAME: "Nobody of that name has been here.",
    Unknown.OFFER: "That offer is not open just now.",
    Unknown.PLAYER: (
        "They are not here. With an hour or more for a move, a challenge waits for them."
    ),
    Limit.CHALLENGES: "They have too many challenges waiting.",
    Limit.CORRECTIONS: "You have used all your corrections in this game.",
    Limit.LETTERS: "Enough messages are waiting for them already.",
    Limit.LINE: "That is too long.",
    Limit.OWN_GAMES: "You have as many games and offers as one may. Finish one first.",
    Limit.SWITCHES: "That can't be switched again in this game.",
    Limit.TOUR_FULL: "That tournament is full.",
    Limit.TRIES: "You have had all your tries today.",
    Limit.UNDOS: "No more moves can be taken back in this game.",
}
