"""A code that comes by radio lets a link in as its station (16.4, 16.18)."""

import re

import pytest

from foxnet.lobby.datagram import Datagram
from foxnet.lobby.origin import Origin
from foxnet.units import HOUR_S
from tests.lobby.test_joining import claim, code_for, ids, joined
from tests.lobby.test_names import win_a_game


def test_a_heard_callsign_is_taken_on_tcp_only_with_its_radio(world):
    win_a_game(world, station := world.air("N1AB"))
    link, code = claim(world)
    _, other = claim(world)
    assert link.shown("I n1ab").count(code) == 2 and other != code
    world.wait(HOUR_S - 60)
    assert station.do(f"AIR {code}") == ["CLOSING REPLACED"]
    key = re.fullmatch(r"HI N1AB key=(\w+)", link.read()[-1])[1]
    assert ids(link, "PLAYED") == [1] and key not in "".join(station.heard)
    assert world.air("N1AB").type(f"AIR {other}") == ["E LOGIN"]
    assert world.tcp("n1ab", key).do("WAYS") == ["WAYS keys=1 password=no air=yes mesh=0"]


def test_a_password_for_another_name_does_not_go_to_the_station_that_lets_the_link_in(world):
    station, link = world.air("N1AB"), world.tcp("dave")
    code = re.search(r"code=(\d+)", link.shown("I n1ab"))[1]
    link.do("PING")
    world.queued = []
    link.put("PASS a-long-password")
    station.do(f"AIR {code}")
    world.run_jobs()
    assert link.do("WAYS") == ["WAYS keys=1 password=no air=yes mesh=0"]


def test_a_lost_key_is_replaced_the_same_way(world):
    old = joined(world)
    link, code = claim(world, "I n1ab WRONGKEY")
    world.aprs("N1AB-7").send(f"AIR {code}")
    assert link.read()[0].startswith("HI N1AB key=")
    world.tcp("n1ab", old)


def test_no_code_is_given_for_a_password_or_a_namesake(world):
    namesake = world.tcp("n1ab")
    station = world.air("N1AB")
    assert claim(world)[1] is None
    namesake.do("NEW BOT", "S 24680", "BYE")
    link, code = claim(world)  # it has nothing to lose
    namesake = world.tcp("n1ab", namesake.key)
    assert station.type(f"AIR {code}") == ["E LOGIN"]
    namesake.do("BYE")
    station.do(f"AIR {code}")
    link.do("SIT 1", "STATE", "PASS hay")
    assert "24680" not in "".join(link.heard)
    assert claim(world)[1] is claim(world, f"I n1ab {namesake.key}")[1] is None


def test_a_code_for_a_link_that_has_gone_grants_nothing(world):
    station = world.air("N1AB")
    link, code = claim(world)
    link.drop()
    assert "has gone" in station.shown(f"AIR {code}")
    link, code = claim(world)
    world.restart()
    others = [world.stranger() for _ in range(5)]
    assert world.air("N1AB").type(f"AIR {code}") == ["E LOGIN"]
    assert not any(each.read() for each in others)


def test_a_code_is_good_for_an_hour_and_for_one_callsign(world):
    code = code_for(typed := world.tcp("n1ab"))
    assert world.air("K2DX").type(f"AIR {code}") == ["E LOGIN"]
    assert typed.type(f"AIR {code}") == typed.type("AIR OFF") == ["E RULE"]
    world.wait(HOUR_S + 1)
    assert world.air("N1AB").type(f"AIR {code}") == ["E LOGIN"]


@pytest.mark.parametrize(("wrong", "status"), [(4, "OK"), (5, "E LOGIN")])
def test_a_few_wrong_tries_by_radio_end_a_code_and_the_internets_do_not_count(world, wrong, status):
    code = code_for(world.tcp("n1ab"))
    forger, handheld = world.aprs("N1AB-7", forgeable=True), world.aprs("N1AB-7")
    for number, digits in enumerate([code, *6 * ["000000"]]):
        forger.put(Datagram(f"AIR {digits}", f"f{number}"))
    for number in range(wrong):
        handheld.put(Datagram("AIR 000000", f"r{number}"))
    world.restart()
    assert world.air("N1AB").type(f"AIR {code}")[0] == status


def test_codes_are_rationed_and_asking_transmits_nothing(world):
    station, handheld = world.air("N1AB"), world.aprs("N1AB-7")
    handheld.send("hello")
    assert [bool(claim(world)[1]) for _ in range(7)] == 6 * [True] + [False]
    assert "code=" in world.link(Origin("192.0.2.9")).shown("I n1ab")
    assert station.read() == handheld.alerts() == []


def test_a_link_that_a_code_lets_in_is_no_longer_asked_for_a_key(world):
    joined(world)
    link, code = claim(world, "I n1ab WRONGKEY")
    world.aprs("N1AB-7").send(f"AIR {code}")
    assert link.type("xyzzy") == ["E SYNTAX"]


def test_a_link_that_a_code_lets_in_can_set_a_first_password(world):
    station, link = world.air("N1AB"), world.tcp("alice")
    link.do("PASS hay")
    station.do("AIR " + re.search(r"code=(\d+)", link.shown("I n1ab"))[1])
    link.do("PASS straw")
