"""Whatever one end formats, the other parses back to the same value."""

import string
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from foxnet.client.event import read_event
from foxnet.games import common
from foxnet.games.catalog import GAMES, public_state
from foxnet.games.foxhound import moves as foxhound
from foxnet.games.foxhound.numbers import spell
from foxnet.games.foxy import moves as foxy
from foxnet.games.foxy.position import COMPASS
from foxnet.protocol import commands as c
from foxnet.protocol import messages as m
from foxnet.protocol.command_lines import format_command, parse_command
from foxnet.protocol.message_lines import format_message, parse_message
from foxnet.protocol.names import BOT
from tests.games.playouts import STARTS, playouts


def text(pattern):
    return st.from_regex(pattern, fullmatch=True)


def one(words):
    return st.sampled_from(words.split())


def maybe(strategy):
    return st.none() | strategy


ID, COUNT, SQUARE = st.integers(1, 10**14), st.integers(0, 999), st.integers(0, 35)
NAME = text("[0-9]?[A-Z][A-Z0-9]{1,10}").filter(lambda name: name not in (BOT, *GAMES))
NAMES = st.lists(NAME, min_size=2, max_size=2, unique=True).map(tuple)
GAME, SIDE, WAY = st.sampled_from([*GAMES]), one("AIR TCP"), st.sampled_from([*COMPASS])
NUMBER = st.permutations(string.digits).map(lambda digits: "".join(digits[:5]))
MARKS = st.sampled_from([spell(f, h) for f in range(6) for h in range(6 - f)])
SEAL, SALT = text("[0-9a-f]{32}"), text("[A-Z0-9]{16,32}")
CHAT, PASSWORD = text("[!-~]([ -~]{0,30}[!-~])?"), text("[!-:<-~]([ -:<-~]{0,30}[!-:<-~])?")
SECONDS = st.integers(0, common.LONGEST_S)


@st.composite
def terms(draw, level=maybe(st.integers(1, 3))):  # noqa: B008
    game, step_s, away_s = draw(GAME), draw(SECONDS), draw(SECONDS)
    own = tuple((name, draw(st.sampled_from(of))) for name, of in GAMES[game].own_terms.items())
    first, hints = draw(st.booleans()), draw(st.booleans())
    return common.Terms(game, step_s, away_s, first, own, draw(level), hints)


# For each type, the arguments that it can have on the wire. A list holds several forms.
MOVES = {
    **dict.fromkeys([common.Resign, common.OfferDraw, foxy.Swap, foxhound.CallFoul], ()),
    **dict.fromkeys([foxhound.Deny, foxhound.Concede, foxhound.Insist], ()),
    foxhound.ChooseSecret: [
        (one("TYPED AUTO"), NUMBER),
        (one("DEALT PAPER"),),
        (one("SEAL"), st.none(), SEAL),
    ],
    foxhound.Guess: (NUMBER,),
    foxhound.SetAuto: (st.booleans(),),
    foxhound.Prove: (COUNT,),
    foxy.Undo: (),
    foxhound.Answer: (MARKS,),
    foxhound.Admit: (maybe(st.tuples(COUNT, MARKS)),),
    foxhound.Reveal: (NUMBER, maybe(SALT)),
    foxy.Place: (st.lists(SQUARE, max_size=12).map(tuple),),
    foxy.ChooseCorner: (SQUARE,),
    foxy.Slide: (WAY, st.integers(0, 9)),
}
ANSWER, GUESS = st.builds(foxhound.Answer, MARKS), st.builds(foxhound.Guess, NUMBER)
SLIDE, ORDINAL, SIT = (
    st.builds(foxy.Slide, WAY, st.integers(1, 5)),
    st.integers(1, 999),
    st.booleans(),
)
COMMANDS = {
    **MOVES,
    **dict.fromkeys([c.Ways, c.UseAprs, c.Bye, c.Again, c.Show, c.Hint], ()),
    **dict.fromkeys([c.Join, c.Cancel, c.Review, c.Log, c.Watch], (maybe(ID),)),
    **dict.fromkeys([c.List, c.Who], (ID,)),
    c.LogIn: (NAME, maybe(PASSWORD)),
    c.Air: (maybe(text("(ANN )?[0-9]{6}|OFF|MESH")),),
    c.Key: (maybe(one("NEW")),),
    c.SetPassword: (PASSWORD,),
    **dict.fromkeys([c.Terse, c.Plain, c.Utf8], (st.booleans(),)),
    c.Slow: (maybe(GAME), maybe(NAME), st.sampled_from([(), (("step", "1d"), ("first", "them"))])),
    c.Ping: (text("[!-:<-~]{0,9}"),),
    c.Help: (text("[A-Z]{0,9}"),),
    c.New: [(terms(st.none()), maybe(NAME)), (terms(st.integers(1, 3)), one(BOT))],
    c.Top: (maybe(GAME), ID),
    **dict.fromkeys([c.Say, c.Cq, c.Reply], (CHAT,)),
    **dict.fromkeys([c.State, c.Park], ()),
    **dict.fromkeys([c.Games, c.Played, c.Mail], (ID,)),
    c.Puzzle: (maybe(NUMBER),),
    c.Solvers: (ID,),
    c.Tour: (maybe(ID),),
    c.TourNew: (terms(st.none()),),
    c.TourOrder: [
        (one("JOIN LEAVE START LOCK UNLOCK CLOSE"), maybe(ID)),
        (one("REMOVE"), maybe(ID), NAME),
        (one("NAME"), ID, maybe(st.sampled_from(["Friday night", "2026 Cup"]))),
    ],
    c.Sit: (maybe(ID),),
    c.Tell: (NAME, CHAT),
    c.Moves: [
        (st.tuples(st.tuples(ANSWER, maybe(ORDINAL)), st.tuples(GUESS, maybe(ORDINAL))), SIT),
        (st.tuples(st.tuples(ANSWER | GUESS | SLIDE, ORDINAL)), SIT),
    ],
    c.At: (ID, GUESS | SLIDE | st.builds(c.Say, CHAT) | st.just(c.Show())),
}


def values(table, kind):
    forms = table[kind] if isinstance(table[kind], list) else [table[kind]]
    return st.one_of(st.tuples(*form).map(lambda args: kind(*args)) for form in forms)


SECRETS = st.dictionaries(NAME, NUMBER, max_size=2).map(lambda known: tuple(known.items()))
EVENTS = {
    **dict.fromkeys([common.DrawOffered, foxy.Swapped], (NAME,)),
    **dict.fromkeys([foxhound.FoulCalled, foxhound.FoulDenied], (NAME,)),
    common.Started: (ID, NAMES, terms()),
    common.Ended: (maybe(NAME), one("SOLVED EMPTY RESIGN TIME FOUL DRAW LIMIT"), SECRETS),
    foxhound.SecretKept: (NAME, maybe(SEAL)),
    foxhound.Guessed: (NAME, NUMBER, COUNT),
    foxhound.Answered: (NAME, MARKS, COUNT),
    foxhound.FoulFixed: (NAME, COUNT, maybe(COUNT)),
    foxhound.FoulConceded: (NAME, COUNT),
    foxhound.SecretShown: (NAME, NUMBER),
    foxy.Undone: (NAME, COUNT),
    foxy.Placed: (NAME, st.lists(SQUARE, min_size=11, max_size=11).map(tuple)),
    foxy.CornerChosen: (NAME, SQUARE),
    foxy.Slid: (NAME, WAY, st.integers(1, 5), COUNT, SQUARE, COUNT),
}
MESSAGES = {
    **EVENTS,
    **dict.fromkeys([m.Gone, m.More, m.TimeLeft], (ID,)),
    **dict.fromkeys([m.Away, m.Back, m.Unsent, m.Greeting], (NAME,)),
    m.Ok: (maybe(ID.map(str) | NAME),),
    m.Error: (one("SYNTAX LOGIN TURN RULE UNKNOWN LIMIT BUSY"),),
    m.Key: (text("[A-Z0-9]{8}"),),
    m.Ways: (COUNT, st.booleans(), st.booleans(), COUNT),
    m.Hi: (NAME, maybe(text("[A-Z0-9]{8}"))),
    m.Closing: (one("STOP REPLACED IDLE BANNED LIMIT"),),
    **dict.fromkeys([m.Challenge, m.Wanted], (ID, NAME, terms())),
    m.Mine: (ID, GAME, NAME, maybe(one("S G R T")), SECONDS),
    m.Played: (ID, GAME, NAME, maybe(NAME), one("SOLVED TIME DRAW")),
    m.Open: (ID, NAME, terms(), maybe(NAME)),
    m.Playing: (ID, GAME, NAMES),
    m.Here: (NAME, SIDE, one("IDLE PLAYING WATCHING"), maybe(ID)),
    m.Rank: (ID, GAME, NAME, COUNT, *[COUNT] * 4, COUNT.map(lambda tenths: tenths / 10), SIDE),
    m.Go: (one("S G R ADMIT INSIST REVEAL P D T SWAP"), SECONDS),
    m.Suggestion: (st.one_of(values(MOVES, kind) for kind in MOVES), maybe(one("WIN LOSS"))),
    **dict.fromkeys([m.Said, m.Told, m.Cq], (NAME, CHAT)),
    m.Letter: (ID, NAME, SECONDS, CHAT),
    m.Clue: (NUMBER, MARKS),
    m.Streak: (COUNT, COUNT, st.booleans(), COUNT),
    m.Solver: (ID, NAME, COUNT, SIDE),
    m.Tour: (ID, NAME, one("OPEN RUNNING OVER"), terms(), maybe(one("Friday_night"))),
    m.Stand: (ID, NAME, COUNT, COUNT, maybe(ID)),
    m.Entry: (ID, NAME, st.booleans()),
    m.Called: (ID, SECONDS),
    m.Wall: (CHAT,),
    m.About: (ID, st.one_of(values(EVENTS, kind) for kind in EVENTS)),
}
briefly = settings(
    max_examples=40, derandomize=True, deadline=None, suppress_health_check=HealthCheck
)


def over_the_wire(message):
    line = read_event(format_message(message).encode())
    parsed = parse_message(line.words, line.text)
    return m.About(line.game, parsed) if line.game else parsed


def test_no_type_is_left_out():
    def own(base):
        return {
            kind for kind in base.__subclasses__() if kind.__module__.startswith("foxnet.games")
        }

    never_typed = {common.Move, common.Timeout}
    assert {*get_args(c.Command), *own(common.Move)} - never_typed == set(COMMANDS)
    with_anothers_line = {common.Event, m.Accepted, m.Aside, m.State, m.News, m.Verdict, m.Result}
    assert {*get_args(m.Line), *own(common.Event)} - with_anothers_line == set(MESSAGES)


@pytest.mark.parametrize("kind", COMMANDS)
@briefly
@given(data=st.data())
def test_a_command_at_any_table(kind, data):
    command, game = data.draw(values(COMMANDS, kind)), data.draw(maybe(GAME))
    assert parse_command(format_command(command), game=game) == command


@pytest.mark.parametrize("kind", MESSAGES)
@briefly
@given(data=st.data())
def test_a_message(kind, data):
    message = data.draw(values(MESSAGES, kind))
    assert over_the_wire(message) == message


@pytest.mark.parametrize("kind", STARTS)
def test_the_lines_of_a_game_give_the_referees_public_state(kind):
    start = over_the_wire(STARTS[kind])
    for moves in playouts(STARTS[kind], 20):
        heard = []
        for *_, game in moves:
            heard += map(over_the_wire, game.events[len(heard) :])
            assert public_state(start, heard) == game.public
        assert over_the_wire(game.end) == game.end
