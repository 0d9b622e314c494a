import re

import pytest

from foxnet.lobby.origin import Signal
from foxnet.lobby.policy import Limits

GAME = "GAME 1 FH ALICE BOB step=120 away=600 first=me fouls=auto hints=off"
END = "END BOB RESIGN ALICE=24680 BOB=21905"


def test_the_hint_behind_a_key_is_the_line_that_brings_one_back(world):
    alice = world.stranger()
    hi, hint = alice.shown("alice").splitlines()[1].split(" ; ")
    assert re.fullmatch(r"HI ALICE key=[A-Z0-9]{8}", hi)
    assert world.stranger().type(hint.lower()) == ["OK", "HI ALICE"]
    assert alice.read() == ["CLOSING REPLACED"]
    assert alice.closed


@pytest.mark.parametrize(
    ("line", "status"),
    [("G 1234", "E SYNTAX"), ("G 12315", "E LOGIN"), ("LIST", "E LOGIN"), ("?", "OK")],
)
def test_syntax_is_checked_before_login(world, line, status):
    assert world.stranger().type(line) == [status]


def test_turn_is_checked_before_rule(world):
    alice, bob = world.table()
    assert (bob.type("G 12315"), alice.type("G 12315")) == (["E TURN"], ["E RULE"])


@pytest.mark.parametrize(
    ("tie", "until"),
    [
        (lambda alice, bob: None, "is here now"),
        (lambda alice, bob: (alice.do("NEW"), bob.do("JOIN"), alice.drop()), "is in a game"),
        (lambda alice, bob: (alice.do("NEW step=1h"), alice.drop()), "has an offer"),
        (lambda alice, bob: (alice.do("PASS hay"), alice.drop()), "kept by a password"),
    ],
)
def test_a_tied_name_takes_its_key(world, tie, until):
    alice = world.tcp("alice")
    tie(alice, world.tcp("bob"))
    for line in ("I alice", "I alice WRONGKEY"):
        assert re.fullmatch(
            f"E LOGIN why=\\w+ free=ALICE\\d+ ; .*{until}.*", world.stranger().shown(line)
        )
    world.restart()
    assert world.stranger().type(f"I alice {alice.key}")[:2] == ["OK", "HI ALICE"]


def test_a_free_name_is_given_afresh_without_a_seat_at_its_game_against_the_house(world):
    first = world.tcp("alice")
    first.do("NEW BOT", "S", "BYE")
    second = world.tcp("alice")
    assert second.key != first.key
    assert (second.read(), second.type("G 12345")) == ([], ["E TURN"])
    assert "; SIT 1 takes it up." in second.heard
    assert second.do("SIT 1")[-1] == "GO G 0"
    assert world.stranger().type(f"I alice {first.key}") == ["E LOGIN"]


def test_a_password_is_read_in_its_own_case_and_is_not_stored(world):
    world.tcp("alice").do("PASS Hay and Straw", "BYE")
    assert world.stranger().type("I alice hay and straw") == ["E LOGIN"]
    assert world.stranger().type("I alice Hay and Straw") == ["OK", "HI ALICE"]
    assert "Straw" not in "".join([*map(str, world.query("SELECT * FROM accounts")), *world.notes])


def test_a_name_can_be_changed_only_outside_a_game(world):
    alice, bob = world.table()
    assert alice.type("I carol") == ["E TURN"]
    alice.do("RESIGN", "NEW", "I carol")
    assert (bob.do("WHO"), bob.do("LIST")) == (["HERE BOB TCP IDLE", "HERE CAROL TCP IDLE"], [])


@pytest.mark.parametrize("crash", [False, True])
def test_coming_back_brings_all_since_my_last_move(world, crash):
    alice, bob = world.table()
    alice.do("G 12345")
    alice.drop()
    bob.do("R FHH", "G 67890")
    if crash:
        world.restart()
    back = world.tcp("alice", alice.key)
    assert back.read() == [GAME, "R FHH #1 BOB", "G 67890 #1 BOB", "GO R 120"]


def test_a_newer_link_replaces_the_older_unannounced(world):
    alice, bob = world.table()
    assert world.tcp("alice", alice.key).read() == [GAME, "GO G 120"]
    assert bob.read() == []


@pytest.mark.parametrize(
    ("sign", "again"),
    [("PING", []), (Signal.ENDED, [END]), (Signal.DELIVERED, []), (Signal.LOST, [END])],
)
def test_an_end_comes_again_unless_the_link_showed_life_after_it(world, sign, again):
    alice, bob = world.table()
    alice.do("RESIGN")
    bob.put(sign)
    world.restart()
    assert world.tcp("bob", bob.key).read() == again


def test_where_acknowledgements_are_seen_only_they_show_that_an_end_arrived(world):
    """On a bad path a station can still be heard when it hears nothing."""
    station, _ = world.table(players=(world.air("ALICE", confirms=True), world.tcp("bob")))
    world.wait(900)
    station.type("G 12345")
    station.drop()
    station = world.air("ALICE", confirms=True)
    assert station.read() == ["END BOB TIME ALICE=24680 BOB=21905"]
    station.put(Signal.DELIVERED)
    assert world.air("ALICE", confirms=True).read() == []


def test_bye_in_a_game_says_that_it_takes_the_key_to_come_back(world):
    alice, station = world.tcp("alice"), world.air("N1CALL")
    for player in (alice, station):
        player.do("NEW BOT")
    assert alice.shown("BYE").endswith(f"Come back with I ALICE {alice.key}")
    assert "Come back" not in station.shown("BYE")


def test_taking_the_name_of_a_player_whom_i_watch_gets_its_ok_first(world):
    world.tcp("alice").do("NEW BOT", "BYE")
    carol = world.tcp("carol")
    carol.do("WATCH 1")
    assert carol.type("I alice")[0] == "OK"


def test_game_numbers_are_never_reused(world):
    world.tcp("alice").do("NEW", "CANCEL", "NEW BOT", "RESIGN")
    world.restart()
    assert world.tcp("bob").type("NEW") == ["OK 3"]


def test_the_log_has_arrivals_starts_and_ends_and_no_secret(world):
    alice, _ = world.table()
    alice.do("G 12345", "RESIGN", "BYE")
    assert world.notes == [
        "ALICE arrives from 192.0.2.1 by TCP",
        "BOB arrives from 192.0.2.1 by TCP",
        "game 1 FH ALICE BOB starts",
        "game 1 FH ALICE BOB ends: BOB won, ALICE resigned",
        "ALICE leaves TCP",
    ]


def test_terse_leaves_only_what_was_asked_for_and_causes(world):
    alice = world.stranger()
    alice.do("TERSE")
    before = len(alice.heard)
    alice.do("alice", "NEW FOXY BOT", "P", "D a1", "HINT", "RESIGN")
    assert not [line for line in alice.heard[before:] if ";" in line]
    assert alice.shown("G 1").startswith("E SYNTAX ; ")
    assert alice.shown("?").count("\n; ") > 2


def test_silent_links_are_closed_but_not_while_a_clock_runs(world):
    world.restart(limits=Limits(login_s=10, idle_s=50))
    stranger, carol, (alice, _) = world.stranger(), world.tcp("carol"), world.table()
    world.wait(9)
    stranger.do("PING")
    world.wait(2)
    assert (stranger.read(), carol.read()) == (["E LIMIT", "CLOSING IDLE"], [])
    world.wait(40)
    assert (carol.read(), alice.read()) == (["CLOSING IDLE"], [])


def test_the_longest_unused_free_name_makes_room_for_a_new_one(world):
    world.restart(limits=Limits(names=3))
    world.tcp("kept").do("PASS hay", "BYE")
    world.tcp("here")
    world.tcp("gone").do("BYE")
    world.tcp("next")
    assert world.stranger().type("another") == ["E LIMIT"]
    names = world.query("SELECT name FROM accounts ORDER BY name")
    assert names == [("HERE",), ("KEPT",), ("NEXT",)]
