"""What is kept of each result for the pages, and how it is found."""

import re

import pytest

from foxnet.lobby.model.credentials import AIR, TCP
from foxnet.lobby.model.player import PlayerId
from foxnet.store.database import open_database
from tests.store.fixture import facts, unpack
from tests.web.club import begin, league, past, win

ANN = PlayerId("ANN", TCP)


@pytest.fixture
def world(tmp_path):
    with past(tmp_path) as world:
        yield world


def test_a_result_keeps_each_change_of_rating_in_the_order_of_ending(world):
    ann, bob, reader = world.tcp("ann"), world.tcp("bob"), world.database.reader
    slow = begin(ann, bob, "step=1d")
    ann.do("PARK")
    bob.do("PARK")
    quick = win(bob, ann)
    win(ann, bob, slow)
    assert reader.result(quick).ratings == ((1500, 1516), (1500, 1484))
    now = reader.standing((ANN, "FH")).rating
    assert reader.rating_history(ANN, "FH", 9) == [(1484, now), (1500, 1484)]
    unplayed = begin(ann, bob)
    ann.do("RESIGN")
    assert reader.result(unplayed).ratings == ()


def test_a_history_follows_its_player_into_a_joining(world):
    namesake = world.tcp("n1ab")
    win(namesake, world.tcp("bob"))
    world.air("N1AB").do(f"AIR {namesake.type('AIR')[0].split()[1]}")
    assert world.database.reader.rating_history(PlayerId("N1AB", AIR), "FH", 9) == [(1500, 1516)]


def test_a_game_knows_its_tournament_even_after_a_forfeit(world):
    players = [world.tcp(name) for name in ("ann", "bob", "cat")]
    number, games = league(players)
    players[2].do("TOUR LEAVE")
    assert [world.database.reader.tournament_of(each).id for each in games] == [number] * 3
    assert not world.database.reader.tournament_of(number)


def test_older_results_claim_no_rating_and_still_find_their_tournament(tmp_path):
    with open_database(unpack(tmp_path, "2_club")) as database:
        reader = database.reader
        assert {reader.result(each).ratings for each in reader.newest_results(99)} == {None}
        closed = reader.tournament(facts("2_club")["ids"]["closed"])
        assert {reader.tournament_of(each.game_id) for each in closed.pairings} == {closed}


@pytest.mark.parametrize(
    ("read", "arguments"),
    [
        ("players_named", ("A", 0, 26)),
        ("rating_history", (ANN, "FH", 100)),
        ("played", (ANN, 0, 26)),
        ("ladder", ("FH", 0, 26)),
        ("solved_by", (1, 0, 26)),
        ("past_tournaments", (26, 0)),
        ("tournament_of", (1,)),
        ("puzzle_days", (1, 7)),
    ],
)
def test_a_list_is_read_from_an_index_and_needs_no_sorting(world, read, arguments):
    reader, statements = world.database.reader, []
    reader._db.set_trace_callback(statements.append)
    getattr(reader, read)(*arguments)
    [sql] = statements
    sql = re.sub(r".* FROM \((SELECT .*)\) CROSS JOIN .*", r"\1", sql)  # which picks the page
    plan = " ".join(row[-1] for row in world.query(f"EXPLAIN QUERY PLAN {sql}"))
    assert "SEARCH" in plan and "SCAN" not in plan and "TEMP B-TREE" not in plan
