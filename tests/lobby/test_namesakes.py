"""A player on TCP who has a heard station's name, in play and in tournaments (16.5, 23.3)."""

from contextlib import closing

from tests.lobby.test_joining import claim, code_for, ids, labels, tournament_with
from tests.lobby.test_tournaments import games, table
from tests.lobby.world import World
from tests.store.fixture import HERE, execute


def test_the_bare_name_means_the_station_even_when_it_is_away(world):
    namesake, other = world.tcp("n1ab"), world.air("K2DX")
    world.air("N1AB").do("BYE")
    assert other.type("NEW n1ab") == ["E UNKNOWN"]
    other.do("TELL n1ab hello", "NEW n1ab step=1d", "PARK")
    assert namesake.read() == []
    other.do("TELL n1ab/tcp and you", "NEW N1AB/TCP")
    assert [line.split()[0] for line in namesake.read()] == ["TOLD", "OFFER"]
    assert [line.split()[0] for line in world.air("N1AB").read()] == ["OFFER", "TOLD"]
    assert "; If it is yours, AIR joins you." in world.tcp("n1ab", namesake.key).heard


def test_a_namesake_cannot_pass_for_the_station(world):
    namesake, bob = world.tcp("n1ab"), world.tcp("bob")
    world.air("N1AB").do("BYE")
    namesake.do("TELL bob hello", "CQ anyone?", "NEW bob")
    assert all(" N1AB/TCP " in line for line in bob.read())
    bob.do("JOIN", "RESIGN", "AGAIN")
    assert namesake.read()[-1].startswith("OFFER 2 FH BOB")


def test_a_namesake_who_watches_cannot_speak_as_the_station(world):
    namesake = world.tcp("n1ab")
    _, bob = world.table(players=(world.air("N1AB"), world.tcp("bob")))
    namesake.do("WATCH 1")
    bob.do("RESIGN")
    namesake.do("SAY you cheated")
    assert bob.read() == ["SAY N1AB/TCP you cheated"]


def test_before_the_start_the_stations_entry_replaces_the_namesakes(world):
    ann = tournament_with(world, namesake := world.tcp("n1ab"))
    station = world.air("N1AB")
    assert labels(ann) == ["ANN", "BOB", "N1AB/TCP"]
    station.do("TOUR JOIN 1")
    assert labels(ann) == ["ANN", "BOB", "N1AB"]
    assert namesake.read() == ["ENTRY 1 N1AB/TCP OUT"]
    assert namesake.type("TOUR JOIN 1") == ["E RULE"]


def test_after_the_start_both_play_but_not_each_other_and_cannot_join(world):
    ann = tournament_with(world, namesake := world.tcp("n1ab"))
    ann.do("TOUR START 1")
    station = world.air("N1AB")
    assert len(games(station.do("TOUR JOIN 1"))) == 2
    code = code_for(namesake)
    assert "both names are in tournament 1" in station.shown(f"AIR {code}")
    for player in (namesake, ann, world.tcp("bob", world.keys["BOB"])):
        for number in ids(player, "GAMES"):
            player.do(f"@{number} RESIGN")
    assert " OVER " in ann.do("TOUR 1")[0]
    assert table(ann)[0] == "N1AB points=4 played=2"
    assert table(ann)[-1] == "N1AB/TCP points=0 played=2"
    station.do(f"AIR {code}")


def test_a_namesake_who_was_removed_does_not_bar_the_station(world):
    tournament_with(world, world.tcp("n1ab")).do("TOUR REMOVE 1 n1ab")
    world.air("N1AB").do("TOUR JOIN 1")


def test_a_namesake_who_has_gone_leaves_the_station_only_its_games(world):
    ann = tournament_with(world, namesake := world.tcp("n1ab"))
    ann.do("TOUR REMOVE 1 n1ab")
    namesake.do("PUZZLE", *3 * ["PUZZLE 01234"], "NEW BOT", "RESIGN", "NEW BOT", "BYE")
    station = world.air("N1AB")
    link, code = claim(world)
    station.do(f"AIR {code}")
    assert (ids(link, "GAMES"), ids(link, "PLAYED")) == ([3], [])
    assert link.do("PUZZLE")[-1] == "STREAK 0 left=3 solved=no solvers=0"
    link.do("TOUR JOIN 1")


def test_a_namesakes_entry_from_format_2_does_not_bar_the_station(tmp_path):
    path = tmp_path / "format-2.db"
    execute(path, (HERE / "version_2.sql").read_text().replace("STAYED", "N0AIR"))
    with closing(World(path)) as world:
        (station := world.air("N0AIR")).do("TOUR JOIN 24")
        assert {"N0AIR", "N0AIR/TCP"} < {line.split()[2] for line in station.do("TOUR 24")}
