"""Each game of the catalog, in every part that must know it. A failure names what a game lacks."""

import re
from collections import Counter
from contextlib import closing

import pytest

from foxnet.games.catalog import GAMES
from foxnet.protocol.notation import NOTATIONS
from foxnet.terminal.view import guide, picture
from foxnet.text import captions
from foxnet.text import help as help_text
from foxnet.text.catalog import TEXTS
from tests.client.playing import LinkedDesk
from tests.games.playouts import STARTS, playouts
from tests.lobby.world import World
from tests.web.station import WebDaemon

each_game = pytest.mark.parametrize("code", GAMES)


@pytest.fixture
def world(tmp_path):
    with closing(World(tmp_path / "foxnet.db")) as world:
        yield world


def hinted(text):
    """The move that a hint names, in codes or in words."""
    return re.search(r"(?:HINT|Try) (.+?)(?:[.,]| ;| WIN| LOSS|$)", " ".join(text.split()))[1]


def test_no_two_games_share_a_verb():
    """A line is parsed, captioned and explained by its verb, whatever the game."""
    verbs = Counter(verb for code in GAMES for verb in {*NOTATIONS[code].MOVES, *TEXTS[code].DUE})
    assert [verb for verb, count in verbs.items() if count > 1] == []


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_its_events_steps_and_endings_have_words(start):
    assert {each.terms.game for each in STARTS.values()} == set(GAMES)
    for moves in playouts(start, 12):
        for seat, _, before, game in moves:
            assert before.view(seat).due in captions.DOING
            for event in game.events[len(before.events) :]:
                assert captions.caption(event), event
        assert captions.why_won(game.end, start.names) or not game.end.winner, game.end


@each_game
def test_the_help_leads_to_its_rules(world, code):
    assert f"? {code}" in help_text.LOBBY
    assert TEXTS[code].TOPICS[code].split("\n")[0] in world.tcp("ann").shown(f"rules of {code}")
    assert world.aprs().send(f"? {code}") != world.aprs().send("? NOTHING")


@each_game
@pytest.mark.parametrize("style", ["PLAIN OFF", "PLAIN"])
def test_the_house_plays_it_hints_and_reviews(world, code, style):
    ann = world.tcp("ann")
    ann.type(style)
    ann.type(f"play {code}")
    while not world.query("SELECT 1 FROM results"):
        ann.type(hinted(ann.shown("HINT")))
    assert not any("resign" in note for note in world.notes)
    ann.type("PLAIN OFF")
    assert ann.shown("REVIEW").startswith("OK\n; ")


@each_game
def test_a_handheld_plays_it(world, code):
    radio = world.aprs()
    radio.send(f"NEW {code} BOT")
    before = world.lobby.state.tables.get(1).moves
    radio.send(hinted(radio.send("HINT")))
    assert world.lobby.state.tables.get(1).moves != before
    assert radio.send("RESIGN").startswith("BOT wins")


@each_game
def test_the_terminal_and_the_pages_draw_it(tmp_path, code):
    with WebDaemon(tmp_path, "--house-think-s", "0.05") as daemon:
        desk = LinkedDesk(daemon, tmp_path, "ANN")
        desk.type(f"NEW {code} BOT")
        assert picture.picture(desk.state, 20) and picture.legend(desk.state)
        assert not guide.prompt(desk.state).startswith("Your step:")
        assert guide.completions(desk.state, "RES") == ["RESIGN"]
        pages = {path: daemon.get(path) for path in ("/", "/game/1", "/rules", "/ladder")}
        desk.type("RESIGN")
        pages["the replay"] = daemon.get("/game/1")
    assert [path for path, page in pages.items() if TEXTS[code].TITLE not in page.text] == []
