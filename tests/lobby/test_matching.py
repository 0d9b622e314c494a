import pytest

from foxnet.lobby.origin import Origin
from foxnet.lobby.policy import Limits

TERMS = "step=120 away=600 first=me fouls=auto hints=off"


@pytest.fixture
def three(world):
    return world.tcp("alice"), world.tcp("bob"), world.tcp("carol")


def test_new_takes_the_oldest_offer_on_the_same_terms_first_aside(three):
    alice, bob, carol = three
    alice.do("NEW step=5m")
    bob.do("NEW first=them")
    assert carol.type("NEW FH step=2m")[:2] == [
        "OK 2",
        "GAME 2 FH CAROL BOB step=120 away=600 first=them fouls=auto hints=off",
    ]


def test_a_challenge_is_for_its_target_alone(three):
    alice, bob, carol = three
    alice.do("NEW vs=bob")
    assert bob.read() == [f"OFFER 1 FH ALICE {TERMS}"]
    assert bob.do("LIST") == alice.do("LIST") == [f"OPEN 1 FH ALICE {TERMS} vs=BOB"]
    assert (carol.do("LIST"), carol.type("JOIN 1"), carol.type("NEW")) == (
        [],
        ["E UNKNOWN"],
        ["OK 2"],
    )
    assert bob.type("JOIN")[0] == "OK 1"


def test_a_bare_join_never_takes_a_step_under_thirty_seconds(three):
    alice, bob, carol = three
    alice.do("NEW step=29")
    assert carol.type("JOIN") == ["E UNKNOWN"]
    bob.do("NEW step=30")
    assert carol.type("JOIN")[0] == "OK 2"


@pytest.mark.parametrize("undo", ["CANCEL", "CANCEL 1", "BYE", "I dave"])
@pytest.mark.parametrize("by_maker", [True, False])
def test_the_other_is_told_when_a_challenge_is_off(three, undo, by_maker):
    alice, bob, _ = three
    alice.do("NEW bob")
    actor, other = (alice, bob.hush()) if by_maker else (bob, alice)
    assert "GONE 1" not in actor.do(undo)
    assert other.read() == ["GONE 1"]
    assert other.do("LIST") == []


def test_a_challenge_lapses_when_its_target_starts_another_game(three):
    alice, bob, carol = three
    alice.do("NEW bob")
    bob.do("NEW BOT")
    assert (alice.read(), carol.type("NEW bob")) == (["GONE 1"], ["OK 3"])


def test_a_player_has_one_offer_or_game_at_a_time(three):
    alice, bob, carol = three
    alice.do("NEW")
    bob.do("NEW BOT")
    carol.do("NEW FOXY")
    for line in ("NEW", "NEW BOT", "JOIN 3", "AGAIN"):
        assert alice.type(line) == bob.type(line) == ["E TURN"]


def test_only_an_offer_by_correspondence_outlasts_its_link_and_a_restart(world, three):
    alice, bob, carol = three
    alice.do("NEW step=1h", "BYE")
    bob.do("NEW step=59m", "BYE")
    carol.do("NEW")
    world.restart()
    dave = world.tcp("dave")
    assert [line.split()[3] for line in dave.do("LIST")] == ["ALICE"]
    dave.do("JOIN")
    assert world.tcp("alice", alice.key).read()[-1] == "GO S 3600"


def test_a_challenge_by_correspondence_waits_for_a_known_name(world, three):
    alice, bob, _ = three
    bob.do("BYE")
    assert alice.type("NEW bob") == alice.type("NEW nobody step=1h") == ["E UNKNOWN"]
    alice.do("NEW bob step=1h")
    assert world.tcp("bob", bob.key).read()[0].startswith("OFFER 1 FH ALICE step=3600 ")


def test_an_offer_lapses_after_thirty_days(world):
    world.tcp("alice").do("NEW step=1h", "BYE")
    world.wait(30 * 24 * 3600 - 1)
    bob = world.tcp("bob")
    assert len(bob.do("LIST")) == 1
    world.wait(2)
    assert bob.do("LIST") == []


def test_again_changes_seats_and_keeps_the_terms(world):
    alice, bob = world.table("FOXY step=5m", secrets=())
    for game, (asker, other), seats in [
        (2, (alice, bob), "BOB ALICE"),
        (3, (alice, bob), "ALICE BOB"),
    ]:
        asker.do("RESIGN", "AGAIN")
        assert other.read()[-1].startswith(f"OFFER {game} FOXY ALICE step=300")
        assert other.do("AGAIN")[0].startswith(f"GAME {game} FOXY {seats} step=300")


def test_again_against_the_house_starts_at_once(world):
    events = world.tcp("alice").do("NEW BOT level=1", "RESIGN", "AGAIN")
    assert events == [
        "GAME 2 FH BOT ALICE step=0 away=600 first=them fouls=auto level=1 hints=on",
        "GO S 0",
    ]


def test_lists_come_in_pages(world):
    guests = [world.tcp(f"p{n}") for n in range(12)]
    for n, guest in enumerate(guests):
        guest.do(f"NEW step={100 + n}")
    for verb in ("LIST", "WHO"):
        first, second = guests[0].do(verb), guests[0].do(f"{verb} 2")
        assert (len(first), first[-1], len(second)) == (11, "MORE 2", 2)
        assert "P11" in second[-1]
        assert guests[0].do(f"{verb} 999999999999999") == []


def test_limits_on_offers_and_games_leave_room_for_the_air(world):
    world.restart(limits=Limits(offers=1, games=1))
    world.tcp("alice").do("NEW")
    world.tcp("bob").do("NEW BOT")
    carol = world.tcp("carol")
    assert carol.type("NEW FOXY") == carol.type("NEW BOT") == carol.type("JOIN") == ["E LIMIT"]
    world.air("N1AAA").do("NEW FOXY")
    world.air("N1BBB").do("JOIN 3")


def test_an_address_has_a_ration_of_games_that_comes_back_with_time(world):
    world.restart(limits=Limits(per_hour=2))
    alice, bob = world.tcp("alice"), world.tcp("bob")
    alice.do("NEW BOT", "RESIGN", "NEW", "CANCEL")
    assert alice.type("AGAIN") == bob.type("NEW") == ["E LIMIT"]
    for address in ("192.0.2.2", "127.0.0.1"):
        world.link(Origin(address)).do(f"I x{address[-3]}", "NEW BOT", "RESIGN", "AGAIN")
    world.link(Origin("::1")).do("I local", *3 * ["NEW BOT", "RESIGN"])
    world.wait(1801)
    assert (bob.type("NEW"), alice.type("NEW FOXY")) == (["OK 10"], ["E LIMIT"])


def on_a_page(world, name, key=""):
    guest = world.link(Origin("192.0.2.9", reloads=True))
    guest.key = guest.type(f"I {name} {key}")[-1].partition("key=")[2] or key
    return guest


@pytest.mark.parametrize("restarts", [False, True])
def test_an_offer_from_a_page_waits_half_a_minute_and_is_not_taken_meanwhile(world, restarts):
    alice = on_a_page(world, "alice")
    alice.do("NEW", "PARK", "NEW FOXY")
    world.restart() if restarts else alice.do("BYE")
    world.wait(29)
    bob = world.tcp("bob").hush()
    assert [bob.type(line)[0] for line in ("JOIN 1", "JOIN", "NEW")] == [
        "E TURN", "E UNKNOWN", "OK 3",
    ]  # fmt: skip
    alice = on_a_page(world, "alice", alice.key)
    world.wait(60)
    assert bob.do("CANCEL", "JOIN 1")[0].startswith("GAME 1 FH ALICE BOB")
    alice.do("BYE")
    world.wait(29)
    assert any(line.startswith("OPEN 2") for line in bob.do("LIST"))
    world.wait(1)
    assert not any(line.startswith("OPEN") for line in bob.do("LIST"))


def test_a_challenge_to_a_page_waits_too(world):
    alice, bob = on_a_page(world, "alice"), world.tcp("bob")
    bob.do("NEW alice")
    alice.do("BYE")
    world.wait(29)
    alice = on_a_page(world, "alice", alice.key)
    world.wait(60)
    alice.do("BYE")
    assert bob.read() == []
    world.wait(30)
    assert bob.read() == ["GONE 1"]
