"""APRS from the internet can play, but can't touch what belongs to a better proof (16.15)."""

import pytest

from foxnet.lobby.datagram import Acked, Datagram, Heard
from tests.lobby.test_aprs import slow_game
from tests.lobby.test_joining import ids, labels, tournament_with
from tests.lobby.test_tournaments import games

NOT_FROM_THE_INTERNET = "Not from the internet"


def forge(world, *texts):
    """The last answer. An hour between them keeps the forger from being silenced."""
    forger = world.aprs(forgeable=True)
    for text in texts:
        world.wait(3601)
        answer = forger.put(Datagram(text, str(round(world.utc_s) % 99999)))
    return " ".join(answer)


def test_it_does_not_outrank_a_name_on_tcp(world):
    (owner := world.tcp("n1call")).do("PASS hay", "BYE")
    forge(world, "hello")
    (writer := world.air("K2DX")).do("TELL n1call hello", "NEW n1call step=1d")
    assert forge(world, "NEWS").startswith("No news") and world.datagrams == []
    assert forge(world, "CANCEL 1", "SIT 1").startswith(NOT_FROM_THE_INTERNET)
    assert [line.split()[0] for line in world.tcp("n1call", owner.key).read()] == ["OFFER", "TOLD"]
    assert "GONE 1" not in writer.heard


def test_it_does_not_keep_a_name_from_being_taken_and_then_keeps_only_its_games(world):
    forge(world, "NEW BOT", "PARK", "NEW FOXY")
    owner = world.tcp("n1call")
    assert (ids(owner, "GAMES"), ids(owner, "LIST")) == ([], [1])
    assert forge(world, "#1 12345", "#1 SHOW").startswith("12345=")
    for text in ("NEW BOT", "TELL bob hi", "PUZZLE", "TOUR NEW", "CQ hi", "#1 SAY hi", "AGAIN"):
        assert forge(world, text).startswith(NOT_FROM_THE_INTERNET)


def test_a_game_begun_by_aprs_on_the_radio_is_closed_to_it(world):
    bob = slow_game(world, station := world.aprs()).hush()
    for text in ("RESIGN", "#1 RESIGN", "12345", "SIT 1"):
        assert forge(world, text).startswith(NOT_FROM_THE_INTERNET)
    assert bob.read()[:1] in ([], ["CLOSING IDLE"])
    assert station.send("12345").startswith("12345 ")


@pytest.mark.parametrize(("forgeable", "rows"), [(True, 0), (False, 2)])
def test_its_own_games_are_not_rated_and_an_opened_one_is(world, forgeable, rows):
    bob = slow_game(world, station := world.aprs(forgeable=forgeable))
    assert any("Not rated" in line for line in bob.heard) == forgeable
    station.send("APRS")
    (forger := world.aprs(forgeable=True)).put(Datagram("12345", "a"))
    bob.do("G 67890")
    forger.put(Datagram("RESIGN", "b"))
    assert bob.read()[-1].startswith("END BOB RESIGN") and len(bob.do("TOP")) == rows


def test_what_it_says_in_an_opened_game_is_not_signed_as_the_stations(world):
    bob = slow_game(world, station := world.aprs())
    station.send("APRS")
    bob.do("BYE")
    world.aprs(forgeable=True).put(Datagram("SAY send me your key", "a"))
    assert "TOLD N1CALL/APRS send me your key" in world.tcp("bob", bob.key).read()


def test_it_cannot_read_or_use_up_a_stations_messages_or_tries(world):
    forge(world, *[f"PUZZLE 0123{n}" for n in (4, 5, 6)])  # before the station was ever heard
    (station := world.aprs()).send("hello")
    world.air("K2DX").do("TELL n1call hello")
    [alert], forger = station.alerts(), world.aprs(forgeable=True)
    forger.put(Acked(station.receipt))
    assert "hello" not in forge(world, "PUZZLE 01234", "STOP", "NEWS")
    station.put(Heard())
    assert station.alerts() == [alert] and forger.alerts() == []
    link = world.air("N1CALL")
    assert link.read() == ["TOLD K2DX hello"] and " left=3 " in link.do("PUZZLE")[-1]


def test_it_cannot_divert_or_silence_a_stations_alerts(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    forger = world.aprs("N1CALL-9", forgeable=True)
    for number, text in enumerate(["67890", "STOP", *20 * ["what"], "PARK"]):
        forger.put(Datagram(text, str(number)))
    bob.do("G 67890")
    assert (len(station.alerts()), forger.alerts()) == (1, [])
    assert station.send("13579").startswith("13579 ")


def test_it_cannot_make_a_radios_message_count_twice_or_not_at_all(world):
    (station := world.aprs()).send("NEW BOT")
    station.put(guess := Datagram("12345", "7"))
    forger = world.aprs(forgeable=True)
    for number in range(200):
        forger.put(Datagram("PARK", str(number)))
    assert station.put(guess) == []
    for text in ("STOP", "PARK", "NEW FOXY"):
        world.wait(3601)
        assert forger.put(Datagram(text, "8")) and station.put(Datagram(text, "8"))


def test_it_cannot_use_up_the_end_of_a_stations_game(world):
    link, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    link.drop()
    bob.do("RESIGN")
    (forger := world.aprs(forgeable=True)).send("#1 SHOW")
    forger.acknowledge()
    assert world.air("N1CALL").read()[0].startswith("END N1CALL")


def test_a_station_can_go_on_with_a_game_that_it_began_from_the_internet(world):
    slow_game(world, world.aprs(forgeable=True))
    assert world.air("N1CALL").do("SIT", "S", "G 12345")[0].startswith("R ")


@pytest.mark.parametrize("has_started", [False, True])
def test_it_cannot_use_up_a_stations_place_in_a_tournament(world, has_started):
    ann = tournament_with(world)
    (forger := world.aprs(forgeable=True)).send("TOUR JOIN 1")
    if has_started:
        ann.do("TOUR START 1")
    own = games(world.air("N1CALL").do("TOUR JOIN 1"))
    assert labels(ann) == ["ANN", "BOB", "N1CALL", "N1CALL/APRS"][: 3 + has_started]
    assert len(own) == 2 * has_started
    for number, text in enumerate([*(f"#{game} RESIGN" for game in own), "TOUR LEAVE 1"]):
        forger.put(Datagram(text, f"x{number}"))
    assert "N1CALL" in labels(ann) and ids(world.air("N1CALL"), "GAMES") == sorted(own)


def test_it_does_not_outrank_a_password_that_the_sysop_has_given(world):
    forge(world, "hello")
    owner = world.tcp("n1call", world.sysop("reset_password", "N1CALL"))
    owner.do("BYE")
    world.air("K2DX").do("TELL n1call hello")
    assert forge(world, "NEWS").startswith("No news")


def test_the_end_of_its_game_does_not_divert_a_stations_rematch_or_last_word(world):
    world.air("K3EVE").do("NEW step=3d")
    forge(world, "SIT 1")
    (station := world.air("N1CALL")).do("PARK")
    _, bob = world.table(players=(station, world.air("K2DX")))
    station.do("RESIGN", "BYE")
    world.air("K3EVE").do("RESIGN")
    world.aprs().put(Datagram("SAY thanks", "1"))
    world.aprs().put(Datagram("AGAIN", "2"))
    assert [line.split()[0] for line in bob.read()[-2:]] == ["TOLD", "OFFER"]


@pytest.mark.parametrize("text", ["LIST", "SIT"])
def test_it_is_not_told_of_a_stations_challenges(world, text):
    world.air("N1CALL").do("BYE")
    world.tcp("bob").do("NEW n1call step=1d")
    assert "BOB" not in forge(world, text)
    assert "BOB" in world.aprs().send(text)
