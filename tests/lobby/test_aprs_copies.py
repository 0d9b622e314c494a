"""A message by APRS counts once, whatever copies and retries come (16.14)."""

import pytest

from foxnet.lobby.datagram import Datagram
from foxnet.units import HOUR_S
from tests.lobby.test_aprs import guesses, slow_game


def test_a_copy_is_not_acted_on_by_any_path_or_after_a_restart(world):
    radio, internet = world.aprs(), world.aprs(forgeable=True)
    radio.send("NEW BOT")
    radio.put(guess := Datagram("12345", "7"))
    assert radio.put(guess) == internet.put(guess) == []
    world.wait(HOUR_S + 120)
    world.restart()
    assert radio.put(guess)[0].startswith("12345 ")  # the first answer may have been lost
    assert radio.put(guess) == []
    radio.put(Datagram("67890", "7"))  # switched off and on
    assert [line.split()[2] for line in guesses(world) if "N1CALL" in line] == ["12345", "67890"]


def test_no_ack_while_the_disk_fails(world):
    (station := world.aprs()).send("NEW BOT")
    world.stall()
    assert station.put(guess := Datagram("12345", "7")) is None
    assert world.aprs("W9NEW").put(Datagram("hello", "1")) is None
    world.lobby.resume()
    assert station.put(guess) is not None and len(guesses(world)) == 2


def test_a_copy_by_radio_does_what_the_internet_was_refused(world):
    _, bob = world.table("step=3d", players=(world.air("N1CALL"), world.tcp("bob")))
    internet, guess = world.aprs(forgeable=True), Datagram("12345", "7")
    assert internet.put(guess) and internet.put(guess) == []
    assert world.aprs().put(guess) == ["12345 sent. Wait for BOB"]
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_a_late_copy_with_no_id_is_one_move_and_its_sender_is_told_how_to_repeat(world):
    (station := world.aprs()).send("NEW BOT")
    station.put(guess := Datagram("12345"))
    world.wait(5)
    assert station.put(guess) == []
    station.put(Datagram("67890"))
    world.wait(30)
    assert world.aprs(forgeable=True).put(guess) == [
        "That came twice. To send it again, add a full stop"
    ]
    station.put(Datagram("12345."))
    world.wait(300)
    station.put(guess)
    mine = [line.split()[2] for line in guesses(world) if "N1CALL" in line]
    assert mine == ["12345", "67890", "12345", "12345"]


@pytest.mark.parametrize("text", ["SHOW", "?", "GAMES", "PUZZLE", "HINT", "NEWS", "TOP"])
def test_a_query_is_answered_afresh_when_its_id_is_used_again(world, text):
    (station := world.aprs()).send("NEW BOT")
    assert station.put(query := Datagram(text, "2")) and station.put(query) == []
    world.wait(31)
    assert station.put(query)
    station.send("12345")
    assert station.put(query)


def test_a_retry_of_a_refused_move_is_not_played_in_a_later_step(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    assert station.put(early := Datagram("67890", "a"))[0].startswith("Not now")
    bob.do("G 13579")
    world.wait(60)
    assert station.put(early) == [] and len(guesses(world)) == 2


@pytest.mark.parametrize(("text", "offer"), [("73", "NEW FOXY"), ("deal", "NEW")])
def test_a_retry_of_what_was_no_move_is_not_read_as_one_in_a_later_game(world, text, offer):
    station, early = world.aprs(), Datagram(text, "a")
    assert station.put(early)
    station.send(offer)
    world.tcp("bob").do("JOIN")
    world.wait(60)
    assert station.put(early) == []
