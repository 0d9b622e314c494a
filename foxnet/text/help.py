"""The help that belongs to no one game. Lines have 38 characters at most, to fit 40 columns."""

from foxnet.text.catalog import TEXTS

_CODES = "|".join(TEXTS)

STRANGER = """\
I referee two-player games. First type
a name: 2 to 12 letters and digits.
Coming back? I <name> <key>. ? KEY
? RULES teaches a game. BYE leaves."""

LOBBY = """\
NEW BOT: play Fox and Hound with me.
NEW FOXY BOT: the board game Foxy.
PUZZLE: the puzzle of the day.
SLOW: offer people a game over days.
NEW: a quick one. JOIN: take an offer.
LIST: offers and games. GAMES: yours.
WHO, TELL, MAIL: people. BYE leaves.
More: ? FH, ? FOXY, ? COMMANDS. To be
one player by radio and telnet: ? AIR"""

OFFERING = """\
Your offer waits for somebody to JOIN.
After SLOW it waits when you leave.
PARK leaves it standing, and NEW BOT
then starts a game meanwhile. CANCEL
withdraws it. ? COMMANDS"""

WAITING = "It is not your move: I will ask you.\nPARK frees you for another game."
PLAYING = "SHOW RESIGN, ? RULES, ? COMMANDS"
WATCHING = "You are watching. SHOW: the position.\nWATCH alone stops. ? COMMANDS"

_COMMANDS = """\
Find: NEW SLOW JOIN CANCEL AGAIN LIST
Play: SHOW HINT UNDO DRAW RESIGN
More games: PARK SIT GAMES PLAYED
Look: WHO TOP WATCH LOG REVIEW STATE
Talk: SAY TELL REPLY MAIL CQ
Club: TOUR PUZZLE SOLVERS
You: I KEY PASS WAYS AIR APRS MESH
Link: PLAIN TERSE UTF8 PING BYE
? <command> tells more. Also:
? FH, ? FOXY, ? FOULS, ? TERMS"""

_GAMES = """\
PARK gets up from your game or offer,
which goes on. GAMES lists your games.
SIT 7 takes one up; SIT alone, the one
that has waited longest. A move may
end with SIT, like G 01234 SIT.
@7 G 01234 moves in 7 from anywhere."""

_OWN = {
    "COMMANDS": _COMMANDS,
    "TERMS": """\
Terms follow NEW, like NEW step=5m
step=2m  time for a step; 0: no limit
away=10m time allowed off the link
first=me or them
fouls=auto or classic (FH)
proof=on, with classic: ? PROOF
level=1, 2 or 3 (BOT)
hints=on or off""",
    "NEW": f"""\
NEW [{_CODES}] [BOT|name] [terms]
BOT plays at once. A name challenges
that player. With neither, you take a
like offer or make one. ? TERMS""",
    "SLOW": """\
SLOW [FOXY] [name] offers a game with
3 days a step, in place of your open
offer. It stands for 30 days, also
when you leave. Call again to move.""",
    "JOIN": "JOIN 7 accepts offer 7. JOIN alone: a\nchallenge, or else the oldest offer.",
    "CANCEL": "CANCEL withdraws your offer, or\ndeclines a challenge.",
    "AGAIN": """\
AGAIN asks your last opponent for
another game, with seats changed.
AGAIN 7 asks the one of game 7.""",
    "LIST": "LIST [page]: offers, and games in play",
    "SHOW": "SHOW: your notes or the board, and\nthe clock.",
    "HINT": "HINT: a good move, where hints=on.",
    "DRAW": "DRAW offers a draw, or accepts one.\nAn offer lapses at the other's move.",
    "RESIGN": "RESIGN gives the game up. To pause it\ninstead, leave with BYE and come back.",
    "WHO": "WHO [page]: who is here.",
    "TOP": f"""\
TOP [{_CODES}] [page]: the ladder. Not
rated: games with BOT, with hints=on,
begun by APRS from the internet, or
over before both have played.""",
    "WATCH": "WATCH 7 follows game 7. WATCH alone\nstops. Players don't hear watchers.",
    "LOG": "LOG 7: the moves of game 7. LOG alone:\nthose of your own last game.",
    "REVIEW": "REVIEW [7]: a finished game, with what\nwas better.",
    "SAY": "SAY <text> talks to your table. It is\nkept for an opponent who is away.",
    "TELL": "TELL <name> <text> talks to one player\nnow, or when they next come.",
    "REPLY": "REPLY <text> is TELL to whoever wrote\nto you last.",
    "MAIL": "MAIL [page]: the latest messages to\nyou, read or not. TELL writes one.",
    "CQ": "CQ <text> calls all who are here and\nnot in a quick game.",
    **dict.fromkeys(["PARK", "SIT", "GAMES"], _GAMES),
    "PUZZLE": """\
PUZZLE shows guesses at 5 different
digits. Each F is a digit in its
place, each H one elsewhere. Find the
digits first: compare clues that share
some. Then PUZZLE 01234 is a try; you
have 3 a day. STREAK counts the days
in a row that you have solved it.""",
    "TOUR": """\
In a tournament all play all. A win is
2 points, a draw 1. TOUR lists them,
and TOUR 7 shows the table of one.
TOUR JOIN 7 enters you, even late.
TOUR LEAVE 7 forfeits the rest.
Each game comes by itself: SIT at it.
? ORGANISE tells how to hold one.""",
    "ORGANISE": """\
TOUR NEW [FOXY] [terms] makes one, for
3 to 16. With step=1h or more, all its
games run at once. If it is number 7:
TOUR NAME 7 <text> names it.
TOUR JOIN 7 enters you too.
TOUR START 7 begins it.
TOUR LOCK 7, TOUR UNLOCK 7: entries.
TOUR REMOVE 7 <name> puts one out.
TOUR CLOSE 7 ends it as it stands.""",
    "SOLVERS": "SOLVERS [page]: who has solved today's\nPUZZLE, and their streaks.",
    "PLAYED": "PLAYED [page]: your finished games.",
    "STATE": "STATE: the game in one line, for\nprograms. People will prefer SHOW.",
    "I": """\
I <name> says who you are. To come
back: I <name> <key or password>. If
the name is refused, the next line is
tried as its key or password.""",
    "KEY": """\
Your key brings you back to your name:
I <name> <key>. KEY shows one. KEY NEW
makes one, and ends all the others.
Lost it? Use your password, or ask the
sysop. If you have joined a callsign,
type I <callsign>, and see ? AIR""",
    "PASS": """\
PASS <password> keeps your name for
you. To change it, log in with it; all
keys then end. Telnet is not secure:
use no password that matters.""",
    "AIR": """\
Be one player by telnet and by radio,
on one link at a time. By telnet or
the page, log in as your callsign, and
type AIR if you get no code at once.
By radio, send AIR and the 6 digits.
Never send a code for somebody else:
they would get your games. AIR OFF, by
radio, ends all your keys.""",
    "WAYS": """\
WAYS says what can log in as you: how
many keys and mesh nodes, a password,
your callsign.""",
    "MESH": """\
To add a MeshCore node, log in under a
name that is not the node's. Type AIR
MESH. Once the node's games are over,
send AIR, that name and the code from
it. It brings its own rating along.
KEY NEW ends it, with your other keys.""",
    "APRS": """\
APRS, sent on air, lets this game go
on by APRS messages from the internet,
where anybody can forge your callsign.""",
    "PLAIN": """\
PLAIN: I speak in sentences, now and
when you come back this way. Commands
are the same. PLAIN OFF: codes again.""",
    "UTF8": "UTF8: you get others' text in any\nscript, not spelled in ASCII. Not on\nthe air.",
    "TERSE": "TERSE turns hints and pictures off.\nTERSE OFF brings them back.",
    "PING": "PING [word] is answered OK [word].",
    "BYE": "BYE leaves. Your game stays, and your\nclock stands still for a while.",
}

TOPICS = {
    **{topic: text for game in TEXTS.values() for topic, text in game.TOPICS.items()},
    **_OWN,
}


def about(topic: str) -> str:
    return TOPICS.get(topic) or f"No such topic. These are known:\n{_COMMANDS}"
