"""Lines that people type, who have read no manual (19.13)."""

import inspect
import re
from contextlib import suppress
from random import Random

import pytest

from foxnet.protocol.command_lines import format_command, parse_command
from foxnet.protocol.commands import Help, LogIn, New, Slow
from foxnet.protocol.meant import Typist, understand
from foxnet.refusal import Refusal
from foxnet.text.wording import word

IN_THE_LOBBY = """\
73 = BYE
exit = BYE
what games are there? = HELP
how do i win = HELP RULES
how do I play this = HELP RULES
any news? = GAMES
anyone take my game? = GAMES
I'm also a ham, my call is N2DEF = HELP AIR
callsign N2DEF = HELP AIR
qrt for now = BYE
I am also N2DEF on the radio = HELP AIR
rules = HELP RULES
how to play foxy = HELP FOXY
new game = NEW
play = NEW BOT
foxy = NEW FOXY BOT
play walt = NEW WALT
I want to play foxy with Walt, please = NEW FOXY WALT
new walt 15 minutes = NEW WALT step=15m
new 15m = NEW step=15m
new bot level 3 = NEW BOT level=3
new game against the computer = NEW BOT
play fox and hound with a human = NEW FH
challenge walt 2 days per move = NEW WALT step=2d
new slow game = SLOW
slow game with walt = SLOW WALT
tournament new foxy 1 day = TOUR NEW FOXY step=1d
join game 3 = JOIN 3
accept = JOIN
decline 3 = CANCEL 3
/who = WHO
who is here? = WHO
inbox = MAIL
next = SIT
rematch = AGAIN
msg walt Grüße; 73 = TELL WALT Grüße; 73
send to walt hello there = TELL WALT hello there
@walt hi = TELL WALT hi
help me = HELP
what is fox and hound? = HELP FH
invite walt step = 5 minutes = NEW WALT step=5m
good game = SAY good game"""

AT_THE_TABLE = """\
FH G: board = SHOW
FH G: I call foul = FOUL
FH G: I guess 12345 = G 12345
FH G: is it 12345? = G 12345
FH G: I resign = RESIGN
FH G: offer a draw = DRAW
FH G: accept the draw = DRAW
FH G: play 12345 = G 12345
FH G: whose turn is it = SHOW
FH G: guess:12345 = G 12345
FH G: Im back = SHOW
FH G: whats my number? = SHOW
FH G: my call is N2DEF = HELP AIR
FH G: hello = SAY hello
FH R: one fox and two hounds = R FHH
FH R: no foxes, a hound = R H
FH S: my secret is 24680 = S 24680
FH R: fh please = R FH
FH R: FH? = R FH
FH S: random = S
FOXY D: top left = D a6
FOXY D: lower right corner = D f1
FOXY T: go north east 2 = T NE 2"""


def typist(game=None, due=None):
    return Typist(True, game, due, knows=lambda name: name in ("WALT", "BOT"))


@pytest.mark.parametrize(
    ("line", "meant"), [row.rsplit(" = ", 1) for row in IN_THE_LOBBY.split("\n")]
)
def test_in_the_lobby(line, meant):
    assert format_command(understand(line, typist())) == format_command(parse_command(meant))


@pytest.mark.parametrize("row", AT_THE_TABLE.split("\n"))
def test_at_the_table(row):
    step, line, meant = re.split(": | = ", row)
    assert format_command(understand(line, typist(*step.split()))) == meant


@pytest.mark.parametrize("line", ["my name is Bob", "I am bob", "Hi, I'm Bob.", "de bob"])
def test_a_name_in_a_sentence(line):
    assert format_command(understand(line, Typist(named=False))) == "I BOB"


@pytest.mark.parametrize(
    "line", ["i give up", "surrender", "resign?", "can I resign", "I quit", "got to go, I give up"]
)
def test_no_game_is_given_up_on_a_guess(line):
    with pytest.raises(Refusal) as refused:
        understand(line, typist("FH", "G"))
    assert "type RESIGN" in word(refused.value.cause)


@pytest.mark.parametrize(
    "line", ["accept", "start", "73 45", "send walt a message", "send secret 24680"]
)
def test_nothing_is_begun_left_or_sent_on_a_guess(line):
    with pytest.raises(Refusal):
        understand(line, typist("FH", "G"))


@pytest.mark.parametrize("line", ["R F\ufffd", "\ufffd-", "F\x07", "\ufffdH"])
def test_no_answer_is_made_of_the_readable_part_of_a_line(line):
    with pytest.raises(Refusal):
        understand(line, typist("FH", "R"))


def test_a_line_that_begins_like_a_yes_may_be_a_reply(world):
    assert "JOIN, or REPLY <text>" in world.tcp("alice").shown("ok no rush")


def test_a_player_who_is_called_game_can_still_be_challenged(world):
    game, alice = world.tcp("game"), world.tcp("alice")
    alice.do("NEW GAME")
    assert game.read()[-1].startswith("OFFER 1 FH ALICE")


def test_a_handheld_is_understood_too(world):
    assert world.aprs().send("new game").startswith("Offered")


def test_a_password_is_never_read_as_a_sentence(world):
    world.tcp("alice").do("PASS play walt", "BYE")
    link = world.stranger()
    link.type("alice")
    assert link.type("play walt")[:2] == ["OK", "HI ALICE"]


def test_to_play_somebody_who_is_away_leaves_a_challenge(world):
    walt, alice = world.tcp("walt"), world.tcp("alice")
    walt.drop()
    assert "WALT is challenged, 3 days a step" in alice.shown("play walt")
    assert world.tcp("walt", walt.key).type("accept alice")[0] == "OK 1"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("c3", "T NE 2"),
        ("a1-a4", "T N 3"),
        ("move to e1", "T E 4"),
        ("e5", "the square e5 is T NE 4, and east is T E 5"),
        ("e2", "T E 2"),  # no line leads to that square
        ("b3", "no straight line leads from a1 to b3"),
        ("f6", "blocked by the other tube"),
    ],
)
def test_a_square_is_a_move_of_foxy(world, line, reply):
    alice, bob = world.table("FOXY", secrets=())
    alice.do("P", "D a1")
    bob.hush()
    said = alice.shown(line)
    assert reply in (bob.read()[0] if reply.startswith("T ") else said)


def test_any_salad_of_its_words_is_understood_or_refused_and_commands_keep_their_meaning():
    dice = Random(1)
    words = sorted({*re.findall(r"[A-Z]+", inspect.getsource(inspect.getmodule(understand)))})
    words += [
        *[
            "0",
            "1",
            "3",
            "73",
            "12345",
            "1.5",
            "?",
            "!",
            ",",
            ".",
            "/",
            "@",
            "#",
            "=",
            ":",
            ";",
            "-",
            "e3",
            "walt",
            "é",
            "\u200b",
            "\u3000",
        ]
    ] * 6
    steps = [(), ("FH", "S"), ("FH", "G"), ("FH", "R"), ("FOXY", "T"), ("FOXY", None)]
    for _ in range(5000):
        line = dice.choice([" ", " ", ""]).join(dice.choices(words, k=dice.randint(1, 4)))
        who = typist(*dice.choice(steps))._replace(named=dice.random() < 0.9)
        with suppress(Refusal):
            understood = understand(line, who)
            strict = parse_command(line, *who[:3])
            assert understood == strict or isinstance(strict, Help | LogIn | New | Slow), line


@pytest.mark.parametrize("first", [[], ["dave"]])
def test_a_name_and_its_key_need_no_i(world, first):
    dave = world.tcp("dave")
    dave.do("SLOW", "BYE")
    link = world.stranger()
    *_, heard = map(link.type, [*first, f"dave {dave.key.lower()}"])
    assert heard[:2] == ["OK", "HI DAVE"]


def test_another_name_is_said_to_be_another_player(world):
    assert "DAVE stays another player" in world.tcp("dave").shown("I N2DEF")


def test_a_handheld_can_say_thanks_after_the_game_but_its_forger_cannot(world):
    station, bob = world.aprs(), world.air("K2DX")
    station.send("NEW")
    bob.do("JOIN", "RESIGN", "PING")
    station.alerts()
    station.acknowledge()
    world.aprs(forgeable=True).send("SAY forged")
    station.send("tnx for the game 73")
    assert bob.read() == ["TOLD N1CALL tnx for the game 73"]
