"""TELL, CQ, and how people hear of each other."""

import pytest

from foxnet.lobby.limits.quotas import CQ_PER_HOUR, Quotas
from foxnet.lobby.origin import Signal
from foxnet.lobby.policy import Limits

DAY_S = 24 * 3600


def wants(guest):
    return [line.split()[1] for line in guest.heard if line.startswith("WANTS")]


def test_waiting_messages_survive_a_restart_and_are_bounded(world):
    world.restart(limits=Limits(letters=4))
    (bob := world.tcp("bob")).do("BYE")
    alice, carol = world.tcp("alice"), world.tcp("carol")
    alice.do("TELL bob 1", "TELL bob 2", "TELL bob 3")
    assert alice.type("TELL bob 4") == ["E LIMIT"]
    carol.do("TELL bob 5")
    assert carol.type("TELL bob 6") == ["E LIMIT"]
    world.air("N1CALL").do("TELL bob 7")
    world.restart()
    assert [line.split()[-1] for line in world.tcp("bob", bob.key).read()] == [*"12357"]


def test_an_old_message_is_dropped_and_leaves_the_disk(world):
    (bob := world.tcp("bob")).do("BYE")
    world.tcp("dave").do("BYE")
    world.tcp("alice").do("TELL bob old", "TELL dave old")
    world.wait(367 * DAY_S)
    assert world.tcp("bob", bob.key).read() == []
    world.tcp("carol").do("TELL alice new")
    assert world.query("SELECT name FROM mail") == [("ALICE",)]


def test_text_from_tcp_goes_on_air_only_if_the_sysop_allows_it(world):
    station, bob = world.air("N1CALL"), world.tcp("bob")
    assert bob.do("TELL n1call hi") == bob.do("CQ hi") == ["UNSENT N1CALL"]
    station.do("BYE")
    assert bob.do("TELL n1call hi") == ["UNSENT N1CALL"]
    assert world.air("N1CALL").read() == []
    world.restart(chat_to_air=True)
    world.tcp("bob").do("TELL n1call hi")
    assert world.air("N1CALL").read() == ["TOLD BOB hi"]


def test_tcp_cannot_keep_a_silent_station_transmitting(world):
    world.restart(chat_to_air=True)
    station = world.air("N1CALL")
    before = len(station.heard)
    for number in range(30):
        pest = world.tcp(f"pest{number}")
        for line in ("TELL n1call hi", "CQ hi", f"NEW step={100 + number}", "CANCEL"):
            pest.type(line)
    assert len(station.heard) - before == Limits.air_notices + 2


def test_news_of_offers_leaves_room_for_a_challenge(world):
    station, bob = world.air("N1CALL"), world.tcp("bob")
    bob.do(*["NEW", "CANCEL"] * 20, "NEW n1call")
    assert station.read()[-1].startswith("OFFER")


def test_a_watchers_message_arrives_when_they_stop_watching(world):
    alice, _ = world.table()
    carol = world.tcp("carol")
    carol.do("WATCH 1", "TELL alice try 21905")
    alice.drop()
    alice = world.tcp("alice", alice.key)
    assert not any("TOLD" in line for line in alice.read())
    carol.do("WATCH")
    assert alice.read() == ["TOLD CAROL try 21905"]


def test_cq_is_rationed(world):
    alice = world.tcp("alice")
    assert [alice.type("CQ hi")[0] for _ in range(7)] == ["OK"] * 6 + ["E LIMIT"]


def test_idle_players_and_those_who_play_the_house_hear_of_an_offer(world):
    busy, _ = world.table()
    idle, solo, maker = world.tcp("idle"), world.tcp("solo"), world.tcp("maker")
    solo.do("NEW BOT")
    maker.do("NEW FOXY")
    assert [wants(each) for each in (busy, idle, solo, maker)] == [[], ["3"], ["3"], []]
    assert idle.heard[-1].endswith("JOIN 3 takes it") and solo.heard[-1].endswith("SIT 3 takes it")
    assert solo.do("SIT 3")[0].startswith("GAME 3 FOXY")


def test_offers_on_other_terms_are_pointed_out_to_both_makers(world):
    (alice := world.tcp("alice")).do("NEW step=5m")
    (bob := world.tcp("bob")).do("NEW")
    assert (wants(alice), wants(bob)) == (["2"], ["1"])
    assert bob.do("SIT 1")[0].startswith("GAME 1 FH ALICE BOB step=300")


def test_a_crowd_of_idle_players_makes_no_storm(world):
    crowd = [world.air(f"N{number}X") for number in range(200)]
    maker = world.air("K2DX")
    maker.do(*["NEW", "CANCEL"] * 30)
    counts = [len(wants(each)) for each in crowd]
    assert (max(counts), sum(map(bool, counts))) == (12, 20)
    assert max(map(len, world.tcp("late").heard[-4:-1])) <= 40


def test_an_arrival_is_told_who_is_here_and_what_is_on_offer(world):
    for name in ("bob", "carol", "dave", "erin", "frank"):
        guest = world.tcp(name)
    guest.do("NEW FOXY")
    heard = world.tcp("alice").heard
    assert "; Here: FRANK ERIN DAVE CAROL +1" in heard
    assert "; FRANK offers Foxy,\n; 2 minutes a step: JOIN 1" in "\n".join(heard)


@pytest.mark.parametrize("is_here", [False, True])
@pytest.mark.parametrize("crash", [False, True])
def test_a_message_comes_again_until_it_is_acknowledged(world, is_here, crash):
    station = world.air("N1CALL", confirms=True)
    if not is_here:
        station.drop()
    world.air("K2DX").do("TELL N1CALL hello")
    for _ in range(2):
        if crash:
            world.restart()
        station = world.air("N1CALL", confirms=True)
        assert station.read() == ["TOLD K2DX hello"]
        assert station.type("PING") == ["OK"]  # it can be heard while it hears nothing
    station.put(Signal.DELIVERED)
    assert world.air("N1CALL").read() == []


def test_a_line_acknowledges_only_the_messages_that_came_before_it(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    bob.do("TELL alice one")
    alice.do("PING")
    bob.do("TELL alice two")
    assert world.tcp("alice", alice.key).read() == ["TOLD BOB two"]


def test_a_silent_listener_is_sent_only_so_many(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    replies = [bob.type(f"TELL alice {number}") for number in range(31)]
    assert replies == 30 * [["OK"]] + [["E LIMIT"]]
    alice.do("PING")
    bob.do("TELL alice more")


def test_a_command_that_fails_gives_its_quotas_back(world, monkeypatch):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    with monkeypatch.context() as patch:
        patch.setattr(Quotas, "spend_chat", lambda *_: 1 / 0)
        for _ in range(CQ_PER_HOUR):
            with pytest.raises(ZeroDivisionError):
                alice.type("CQ anyone?")
    alice.do("CQ anyone?")
    assert bob.read() == ["CQ ALICE anyone?"]
