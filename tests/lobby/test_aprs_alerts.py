"""What is sent to an APRS station unasked, and what stops it (16.16, 16.17)."""

import re

import pytest

from foxnet.lobby.datagram import Datagram, Heard
from foxnet.lobby.model.credentials import Proof
from tests.lobby.test_aprs import slow_game


def test_one_alert_when_a_step_falls_due_and_again_when_heard(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890", "DRAW")
    assert len(station.alerts()) == 1
    assert "DRAW offered. Your guess" in station.send("NEWS")
    station.send("13579")
    bob.do("G 01234")
    [alert] = station.alerts()
    world.restart()
    assert world.database.reader.awaited_addresses(Proof.RADIO, 9) == ["N1CALL-7"]
    for _ in range(9):
        station.put(Heard())
    assert station.alerts() == [alert] * 3
    assert not world.database.reader.is_awaited("N1CALL-7", Proof.RADIO)
    assert station.send("?aprsm") == alert


def test_news_that_is_out_of_date_is_replaced(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890")
    station.alerts()
    bob.do("RESIGN")
    station.acknowledge()  # of the older news
    station.put(Heard())
    assert station.alerts() == ["You win by resignation. BOB had 21905. AGAIN plays again"] * 2
    station.acknowledge()
    station.put(Heard())
    assert station.alerts() == []


def test_bare_digits_never_go_to_a_game_that_has_only_sent_an_alert(world):
    bob = slow_game(world, station := world.aprs())
    (carol := world.tcp("carol")).do("NEW N1CALL step=1d first=them")
    assert station.alerts() == ["CAROL challenges you: SIT 2 accepts. Fox and Hound, 1 day a move"]
    station.send("SIT 2")
    carol.do("S")
    station.send("#1 12345")
    station.send("13579")
    bob.do("G 67890")
    assert re.match(r"#1 12345 FHH\. BOB .* Begin with #1", station.alerts()[-1])
    assert station.send("02468").startswith("Not now. Wait for CAROL")
    assert station.send("SIT").startswith("12345 FHH")
    assert station.send("02468").startswith("02468 ")


def test_only_what_is_addressed_to_a_station_is_sent(world):
    world.restart(chat_to_air=True)
    world.air("K2DX").drop()  # it has never written by APRS
    bob = slow_game(world, station := world.aprs())
    bob.do("CQ anyone?", "TELL K2DX hi", "PARK", "NEW FOXY", "PARK", "NEW K2DX step=1d")
    assert world.datagrams == []
    bob.do("@1 SAY good {luck|~", "TELL N1CALL " + "word " * 20)
    assert set(station.alerts()) == {"BOB says: good (luck/-"}
    station.acknowledge()
    assert station.alerts()[0].count("word") == 20


def test_tcp_cannot_keep_the_station_writing_to_a_handheld(world):
    (station := world.aprs()).send("hello")
    bob = world.tcp("bob")
    assert bob.do("TELL N1CALL hi") == ["UNSENT N1CALL"]
    for _ in range(20):
        bob.do("NEW N1CALL step=1d", "CANCEL")
    assert len(list(filter(None, station.alerts()))) == 3


def test_stop_ends_all_messages_until_the_next_from_the_station(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    assert station.send("Stop").startswith("Stopped")
    world.restart()
    world.tcp("bob", bob.key).do("G 67890", "PARK", "NEW N1CALL step=1d")
    station.put(Heard())
    assert station.alerts() == []
    assert "challenges you" in station.send("NEWS")
    assert "BOB 67890" in station.send("NEWS")


@pytest.mark.parametrize("robot", [str, "Unknown command: {}".format, "HELP".format, "SHOW".format])
@pytest.mark.parametrize("opening", ["hello", "NEW BOT"])
def test_a_robot_meets_silence(world, robot, opening):
    station, texts, count = world.aprs(), [opening], 0
    while texts:
        texts = station.put(Datagram(robot(texts[0]) if count else opening, str(count)))
        count += 1
        assert count < 20
    assert station.send("12345" if opening == "NEW BOT" else "NEW BOT")


def test_a_watchers_message_goes_to_a_handheld_when_the_watching_stops(world):
    slow_game(world, station := world.aprs())
    station.acknowledge()
    (watcher := world.air("K2DX")).do("WATCH 1", "TELL N1CALL try 21905")
    assert station.alerts() == []
    watcher.do("WATCH")
    assert station.alerts() == ["K2DX says: try 21905"]


def test_an_answer_that_is_not_acknowledged_uses_up_no_message_and_no_end(world):
    (station := world.aprs()).send("NEW BOT")
    world.air("K2DX").do("TELL N1CALL hello")
    station.alerts()
    assert "BOT wins" in station.send("RESIGN")
    assert station.send("NEWS") == "K2DX says: hello"
    assert "BOT wins" in station.send("NEWS")
    assert [line.split()[0] for line in world.air("N1CALL", confirms=True).read()] == [
        "END",
        "TOLD",
    ]
    for _ in range(2):
        station.acknowledge()
        station.alerts()
    assert world.air("N1CALL").read() == []


@pytest.mark.parametrize("arrives", [True, False])
def test_a_letter_that_mail_has_shown_comes_again_only_if_unacknowledged(world, arrives):
    (station := world.aprs()).send("PING")
    world.air("N2CY").do("TELL N1CALL first", "TELL N1CALL second")
    station.alerts()
    assert station.send("MAIL").startswith("N2CY said: second")
    if arrives:
        station.acknowledge()
    heard = []
    for _ in range(3):
        station.put(Heard())
        heard += station.alerts()
        station.acknowledge()
    assert "N2CY says: first" in heard
    assert ("N2CY says: second" in heard) != arrives
