"""Several games at once. The scripts of the profile `games` have the plain cases."""

import pytest

from foxnet.lobby.policy import Limits
from tests.lobby.world import Signal

NAMES = ("bob", "carol", "dave", "erin", "frank")


def slow_games(world, me, names=NAMES, game="FH"):
    """In each, the other has the first seat."""
    others = [world.tcp(name) for name in names]
    for other in others:
        me.do("PARK", f"NEW {game} step=3d first=them")
        other.do(f"JOIN {me.status.split()[1]}")
    return others


@pytest.mark.parametrize("game", ["FH", "FOXY"])
def test_a_station_clears_five_slow_games_at_one_exchange_each(world, game):
    others = slow_games(world, station := world.air("N1CALL"), game=game)
    if game == "FH":
        station.do(*[f"@{number} S 24680" for number in range(1, 6)])
    station.drop()
    for other in others:
        world.wait(1)
        other.do(*(("S 21905", "G 12345") if game == "FH" else ("P", "D a1", "T N 1")))
    station = world.air("N1CALL")
    assert [line.split()[1] for line in station.read() if line.startswith("MINE")] == [*"1234"]
    assert "End a move with SIT" in station.heard[-1]
    for _ in others:
        shown = station.shown("HH 13579 SIT" if game == "FH" else "T S 1 SIT")
        assert "no other game waits" in shown or ("\nGO " in shown and "\nGAME " in shown)
    assert [line.split()[4] for line in station.do("GAMES")] == ["-"] * 5


def test_sitting_down_shows_the_notes_that_a_guess_needs(world):
    alice, bob = world.table("step=3d")
    alice.do("G 12345", "PARK")
    bob.do("FHH 67890")
    assert "; 1 12345 FHH 67890 ?" in " ".join(alice.shown("SIT").split())


def test_the_hint_on_a_move_leads_to_the_next_game(world):
    slow_games(world, alice := world.tcp("alice"), NAMES[:2])
    assert alice.shown("S") == "OK ; SIT for game 1 with BOB"


def test_a_parked_game_sends_no_board_and_names_its_opponent(world):
    [bob] = slow_games(world, station := world.air("N1CALL"), ["bob"], "FOXY")
    station.do("PARK")
    before = len(station.heard)
    bob.do("P", "D a1", "T N 1", "BYE")
    assert [line.split()[:2] for line in station.heard[before:]] == [
        ["@1", word] for word in ("P", "D", "T", "GO")
    ]
    assert station.heard[-1].endswith("your step with BOB: SIT 1")


def test_a_player_has_only_so_many_games_and_offers(world):
    world.restart(limits=Limits(per_player=3))
    alice, bob = world.tcp("alice"), world.tcp("bob")
    alice.do("NEW BOT", "PARK", "NEW step=2h", "PARK", "NEW BOT", "PARK")
    bob.do("NEW FOXY")
    assert [alice.type(line)[0] for line in ("NEW", "JOIN 4", "SIT 4")] == ["E LIMIT"] * 3
    alice.do("@1 RESIGN", "JOIN 4")


def test_seats_and_parked_offers_survive_a_crash(world):
    slow_games(world, alice := world.tcp("alice"), NAMES[:2])
    alice.do("PARK", "NEW step=2h", "SIT 1")
    world.restart()
    alice = world.tcp("alice", alice.key)
    assert [line.split()[:2] for line in alice.read()] == [
        ["GAME", "1"],
        ["GO", "S"],
        ["MINE", "2"],
    ]
    world.tcp("zoe").do("JOIN 3")
    assert alice.read()[-1] == "@3 GO S 7200"


def test_every_end_that_was_missed_is_told_once(world):
    others = slow_games(world, alice := world.tcp("alice"), NAMES[:3])
    alice.drop()
    for other in others:
        other.do("RESIGN")
    back = world.tcp("alice", alice.key)
    assert [line.partition(" ALICE")[0] for line in back.read()] == ["@1 END", "@2 END", "END"]
    back.do("BYE")
    assert world.tcp("alice", alice.key).read() == []


def test_a_parked_game_with_a_person_ties_the_name(world):
    slow_games(world, alice := world.tcp("alice"), ["bob"])
    alice.do("PARK", "NEW BOT", "BYE")
    assert world.stranger().type("I alice") == ["E LOGIN"]


def test_a_link_is_checked_before_a_parked_game_is_lost_on_time(world):
    station, bob = world.table(
        "step=60", players=(world.air("N1CALL", confirms=True), world.tcp("bob"))
    )
    station.do("PARK")
    station.put(Signal.DELIVERED)
    world.wait(61)
    assert (station.check, bob.read()) == (True, [])
    station.do("@1 G 12345")
    assert not station.check


def test_a_link_with_a_parked_quick_game_is_not_idle(world):
    world.restart(limits=Limits(idle_s=100))
    alice, _ = world.table("step=50m")
    alice.do("PARK")
    world.wait(1000)
    assert not alice.closed


def test_the_beacon_can_name_the_stations_whose_move_it_is(world):
    slow_games(world, station := world.air("N1CALL"), ["bob"])
    world.table(players=(world.air("K2DX"), world.tcp("carol")))
    assert world.database.reader.awaited_stations(12) == ["N1CALL"]
    station.do("S")
    assert world.database.reader.awaited_stations(12) == []
