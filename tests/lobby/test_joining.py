"""One player on TCP and on the air: joining by a code, namesakes, and the ways back."""

import re

import pytest

from foxnet.lobby.model.offer import GRACE_S
from foxnet.lobby.origin import Origin
from foxnet.units import DAY_S
from tests.lobby.test_names import win_a_game
from tests.lobby.test_puzzle import solution, solve
from tests.lobby.test_tournaments import table


def code_for(player):
    player.do("AIR")
    return re.fullmatch(r"OK (\d{6})", player.status)[1]


def claim(world, line="I n1ab"):
    """A link that has asked for the callsign, and the code that it got, if any."""
    link = world.stranger()
    refusal = link.shown(line)
    assert refusal.startswith("E LOGIN")
    return link.hush(), (found := re.search(r" code=(\d{6}) ", refusal)) and found[1]


def joined(world):
    """N1AB's key. Neither link is left."""
    typed = world.tcp("n1ab")
    world.air("N1AB").do(f"AIR {code_for(typed)}", "BYE")
    return typed.key


def ids(player, command):
    return sorted(int(line.split()[1]) for line in player.do(command))


def test_joining_makes_one_player_with_all_that_both_had(world):
    typed, station, bob = world.tcp("n1ab"), world.air("N1AB"), world.tcp("bob")
    for number, player in enumerate((typed, typed, station)):
        win_a_game(world, player, world.tcp(f"loser{number}"))
    solve(typed)
    rating = next(line for line in bob.do("TOP") if "wins=2" in line).split()[4]
    for player, label in ((typed, "n1ab/tcp"), (station, "n1ab")):
        world.table("step=3d", players=(player, bob))
        player.do("PARK", "NEW FOXY step=1d")
        bob.do("PARK", f"NEW {label} step=2d", "PARK")
    code = code_for(typed)
    typed.drop()
    station.drop()
    bob.do("TELL n1ab/tcp for the name")
    world.air("K2DX").do("TELL n1ab for the station")
    world.air("N1AB", confirms=True).do(f"AIR {code}")

    world.restart()
    one = world.tcp("n1ab", typed.key)
    told = [line for line in one.read() if line.startswith("TOLD")]
    assert told == ["TOLD BOB for the name", "TOLD K2DX for the station"]
    assert (ids(one, "PLAYED"), ids(one, "GAMES")) == ([1, 2, 3], [4, 7])
    assert ids(one, "LIST") == [4, 5, 6, 7, 8, 9]
    [rank] = (line for line in one.do("TOP") if "N1AB" in line)
    assert f"{rating} wins=3 " in rank and rank.endswith("side=TCP")
    assert one.do("PUZZLE")[-1] == "STREAK 1 left=2 solved=yes solvers=1"
    assert world.air("N1AB").do("SOLVERS") == ["SOLVER 1 N1AB streak=1 side=AIR"]
    assert one.read()[-1] == "CLOSING REPLACED"


def test_the_radio_link_that_sent_the_code_stays_and_is_seated(world):
    typed, bob = world.table(players=(world.tcp("n1ab"), world.tcp("bob")))
    station = world.air("N1AB")
    said = station.do(f"AIR {code_for(typed)}")
    assert [line.split()[0] for line in said] == ["HI", "GAME", "GO"]
    assert "AIR OFF" in next(line for line in station.heard if line.startswith("OK ;"))
    assert (typed.read(), bob.read()) == (["CLOSING REPLACED"], [])
    station.do("G 12345")
    bob.do("R FHH", "G 67890")
    station.do("STATE", "SHOW", "?")
    assert "24680" not in "".join(station.heard) and typed.key not in "".join(station.heard)
    assert "secret=24680" in world.tcp("n1ab", typed.key).do("STATE")[0]


def test_a_code_by_aprs_leaves_the_tcp_link_where_it_sits(world):
    typed, bob = world.table(players=(world.tcp("n1ab"), world.tcp("bob")))
    (handheld := world.aprs("N1AB-7")).send("NEW BOT")
    assert "AIR OFF" in handheld.send(f"air {code_for(typed)}")
    assert typed.read()[0] == "HI N1AB" and ids(typed, "GAMES") == [1, 2]
    typed.do("G 12345")
    assert bob.read()[0] == "G 12345 #1 N1AB"
    assert handheld.send("13579").startswith("13579 ")


def test_an_opponent_is_told_that_the_player_is_back(world):
    typed, bob = world.table(players=(world.tcp("n1ab"), world.tcp("bob")))
    code = code_for(typed)
    typed.drop()
    world.air("N1AB").do(f"AIR {code}")
    assert bob.read() == ["AWAY N1AB", "BACK N1AB"]


def test_a_sealed_secret_and_the_clues_that_were_seen_go_along(world):
    seal = "SEAL 4d5fd56eed39b307e1b4995ad78974be"
    typed, bob = world.table(secrets=(seal, "21905"), players=(world.tcp("n1ab"), world.tcp("bob")))
    number = solution(typed)
    (station := world.air("N1AB")).do(f"AIR {code_for(typed)}")
    bob.do("RESIGN")
    assert station.do("REVEAL 24680 ABCDEFGH12345678")[0].startswith("END N1AB RESIGN")
    assert station.type(f"PUZZLE {number}")[0] == "OK SOLVED"


def test_a_rematch_reaches_the_joined_player(world):
    typed, bob = world.table(players=(world.tcp("n1ab"), world.tcp("bob")))
    bob.do("RESIGN")
    (station := world.air("N1AB")).do(f"AIR {code_for(typed)}")
    bob.do("AGAIN")
    assert station.read()[-1].startswith("OFFER 2 FH BOB")


def test_a_joining_that_cannot_be_stored_changes_nothing(world):
    typed, _ = world.table(players=(world.tcp("n1ab"), world.tcp("bob")))
    code, station = code_for(typed), world.air("N1AB")
    world.lobby.put(station.session, f"AIR {code}")
    assert world.lobby.run(0)
    world.stall()
    world.settle()
    assert (station.read(), typed.closed) == (["E BUSY"], False)
    world.restart()
    assert ids(world.tcp("n1ab", typed.key), "GAMES") == [1]
    (station := world.air("N1AB")).do(f"AIR {code}")
    assert ids(station, "GAMES") == [1]


@pytest.mark.parametrize(
    ("days", "password", "ends"), [(0.9, True, True), (9, False, True), (1.1, True, False)]
)
def test_air_off_ends_all_ways_in_but_a_settled_password(world, days, password, ends):
    key = joined(world)
    win_a_game(world, link := world.tcp("n1ab", key))
    if password:
        link.do("PASS hay")
    world.wait(days * DAY_S)
    link = world.tcp("n1ab", key)
    world.aprs("N1AB-7", forgeable=True).send("AIR OFF")
    assert not link.closed
    world.aprs("N1AB-7").send("AIR OFF")
    assert link.closed == ends
    for proof in (key, "hay")[: 1 + password]:
        assert world.stranger().type(f"I n1ab {proof}")[0] == ("E LOGIN" if ends else "OK")
    assert ids(world.air("N1AB"), "PLAYED") == [1]


def test_text_from_tcp_waits_for_a_private_link(world):
    key = joined(world)
    bob, station = world.tcp("bob"), world.air("N1AB")
    assert bob.do("TELL n1ab one") == []
    station.do("BYE")
    bob.do("TELL n1ab two")
    station = world.air("N1AB")
    assert station.read() == station.do("PING") == []
    assert world.aprs("N1AB-7").send("NEWS").startswith("No news")
    assert world.tcp("n1ab", key).read() == ["TOLD BOB one", "TOLD BOB two"]


def tournament_with(world, *players):
    (ann := world.tcp("ann")).do("TOUR NEW step=1d", "TOUR JOIN 1")
    for player in (world.tcp("bob"), *players):
        player.do("TOUR JOIN 1")
    return ann


def labels(player):
    return sorted(row.split()[0] for row in table(player))


def test_an_entry_goes_along_when_its_player_joins(world):
    ann = tournament_with(world, typed := world.tcp("n1ab"))
    ann.do("TOUR START 1")
    (station := world.air("N1AB")).do(f"AIR {code_for(typed)}")
    ann.do(f"@{max(ids(ann, 'GAMES'))} RESIGN")
    assert table(station)[0] == "N1AB points=2 played=1"


@pytest.mark.parametrize("is_running", [False, True])
def test_the_sysop_can_take_the_radio_from_a_joined_player(world, is_running):
    key = joined(world)
    win_a_game(world, station := world.air("N1AB"))
    station.do("NEW BOT")
    world.sysop("revoke", "N1AB", "radio")
    world.settle() if is_running else world.restart()
    assert station.closed == is_running
    station, owner = world.air("N1AB"), world.tcp("n1ab", key)
    assert ids(station, "PLAYED") == ids(station, "GAMES") == []
    assert (ids(owner, "PLAYED"), ids(owner, "GAMES")) == ([1], [2])


def test_the_sysop_can_take_the_keys_or_give_a_station_a_password(world):
    link = world.tcp("n1ab", key := joined(world))
    world.sysop("revoke", "N1AB", "keys")
    world.settle()
    assert link.closed and claim(world, f"I n1ab {key}")[1]
    password = world.sysop("reset_password", "N1AB")
    assert world.tcp("n1ab", password).do("WAYS") == ["WAYS keys=0 password=yes air=yes mesh=0"]


def test_a_player_who_joins_stops_watching_their_own_game(world):
    typed = world.tcp("n1ab")
    station, _ = world.table("step=3d", players=(world.air("N1AB"), world.tcp("bob")))
    station.do("BYE")
    typed.do("WATCH 1")
    world.aprs("N1AB-7").send(f"AIR {code_for(typed)}")
    typed.hush()
    world.tcp("carol").do("WATCH 1", "SAY try 21905")
    assert typed.read() == []


def test_an_offer_that_waits_for_a_page_still_lapses_after_a_joining(world):
    page = world.link(Origin("192.0.2.1", reloads=True))
    page.do("I n1ab", "NEW")
    code = code_for(page)
    page.drop()
    world.aprs("N1AB-7").send(f"AIR {code}")
    world.wait(GRACE_S + 1)
    assert ids(world.tcp("bob"), "LIST") == []
