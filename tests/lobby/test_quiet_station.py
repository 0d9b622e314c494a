"""A caller who finds nobody is led to a game, and to somebody to play it with."""

DAY_S = 86400


def test_an_offer_to_nobody_says_so_and_bye_says_what_lapses(world):
    alice = world.tcp("alice")
    assert "SLOW" in "\n".join(alice.heard)
    hint = alice.shown("NEW")
    assert all(words in hint for words in ("nobody is here", "SLOW", "NEW BOT"))
    assert "offer lapses" in alice.shown("BYE")


def test_slow_takes_the_place_of_my_offer_and_keeps_its_game(world):
    alice = world.tcp("alice")
    alice.do("NEW FOXY")
    assert alice.type("SLOW") == ["OK 2"]
    assert f"offer stands. Come back with I ALICE {alice.key}" in alice.shown("BYE")
    world.restart()
    assert world.tcp("bob").do("LIST") == [
        "OPEN 2 FOXY ALICE step=259200 away=600 first=me hints=off"
    ]


def test_a_refused_slow_leaves_the_offer(world):
    alice = world.tcp("alice")
    alice.do("NEW FOXY")
    assert [alice.type(line)[0] for line in ("SLOW nobody", "SLOW fouls=classic")] == [
        "E UNKNOWN",
        "E SYNTAX",
    ]
    assert alice.do("LIST")[0].startswith("OPEN 1 FOXY")


def test_slow_challenges_stand_side_by_side(world):
    alice, bob, carol = map(world.tcp, ("alice", "bob", "carol"))
    alice.do("SLOW bob", "SLOW FOXY carol step=1d")
    assert bob.read()[-1].startswith("OFFER 1 FH ALICE step=259200")
    assert carol.read()[-1].startswith("OFFER 2 FOXY ALICE step=86400")


def test_seconds_that_were_meant_as_minutes_are_spelled_out(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    assert "only 15 seconds a step" in alice.shown("NEW step=15")
    assert bob.shown("JOIN") == "E UNKNOWN ; offer 1 has 15 seconds a step. JOIN 1 takes it even so"


def test_the_station_says_who_has_called_lately(world):
    for name in ("old", "bob"):
        world.wait(20 * DAY_S)
        world.tcp(name).drop()
    hesitant = world.stranger()
    hesitant.type("hunter2")  # which may be a password
    hesitant.drop()
    world.wait(15 * DAY_S)
    world.restart()
    alice = world.tcp("alice")
    assert "; Here lately: BOB" in alice.heard
    assert "; Here lately: BOB" in alice.shown("WHO").splitlines()
    assert "SLOW BOB" in alice.shown("NEW BOB")
    assert alice.type("SLOW BOB") == ["OK 1"]


def test_sit_leads_on_to_a_challenge_and_does_not_accept_it(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    bob.do("SLOW alice")
    assert "JOIN 1" in alice.shown("next")
    assert alice.do("GAMES") == []


def test_one_thing_is_asked_at_the_start(world):
    opening = world.tcp("alice").shown("NEW BOT").splitlines()
    assert "GO S" in opening[-1]
    assert not any(word in opening[-2] for word in ("Find", "Guess"))
