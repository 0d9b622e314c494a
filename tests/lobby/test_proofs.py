"""Whatever is typed while logging in, no key or password becomes a name or reaches the log."""

import pytest

from foxnet.lobby.policy import Limits


def keep(world, password):
    alice = world.tcp("alice")
    alice.do(f"PASS {password}", "BYE")
    return alice


def names(world):
    return {line.split()[1] for line in world.tcp("zed").do("WHO")} - {"ZED"}


@pytest.mark.parametrize(
    "password", ["tulip2042", "open sesame", "12345", "i love you", "I win", "list", "g12345", "x."]
)
@pytest.mark.parametrize("first", ["alice", "I alice", "I alice wrong"])
def test_a_password_on_its_own_line_logs_in(world, first, password):
    keep(world, password)
    link = world.stranger()
    assert (link.type(first), link.type(password)) == (["E LOGIN"], ["OK", "HI ALICE"])
    assert names(world) == {"ALICE"}
    assert password.upper() not in "\n".join(world.notes).upper().replace("192.0.2.1", "")


@pytest.mark.parametrize("form", ["{}", "{}.", "key={}"])
def test_a_key_on_its_own_line_logs_in(world, form):
    alice, _ = world.table()
    link = world.stranger()
    assert link.type("alice") == ["E LOGIN"]
    assert link.type(form.format(alice.key).lower())[:2] == ["OK", "HI ALICE"]
    assert link.shown("BYE").endswith(f"I ALICE {alice.key}")


@pytest.mark.parametrize("slip", ["tulip2043", "I love yuo", "tulip 2042", "PASS tulip2042"])
def test_a_wrong_proof_is_no_name_however_often_it_is_tried(world, slip):
    keep(world, "tulip2042")
    link = world.stranger()
    link.type("alice")
    assert [link.type(slip) for _ in range(5)] == [["E LOGIN"]] * 5
    link.do("?", "PING")
    assert link.type("tulip2042") == ["OK", "HI ALICE"]
    assert names(world) == {"ALICE"}
    assert not [note for note in world.notes if "TULIP" in note.upper() or "LOVE" in note.upper()]


@pytest.mark.parametrize("has_password", [False, True])
def test_another_name_can_still_be_picked(world, has_password):
    alice, bob = world.table()
    if has_password:
        alice.do("PASS hay")
    for line, name in (("I carol", "CAROL"), (f"I bob {bob.key}", "BOB")):
        link = world.stranger()
        assert "or I ALICE" in link.shown("alice")
        assert link.type(line)[1].split()[:2] == ["HI", name]


def test_a_player_who_is_logged_in_can_prove_another_name(world):
    keep(world, "tulip2042")
    bob = world.tcp("bob")
    assert (bob.type("I alice"), bob.type("tulip2042")) == (["E LOGIN"], ["OK", "HI ALICE"])
    carol = world.tcp("carol")
    assert (carol.type("I alice"), carol.type("LIST"), carol.type("JION")) == (
        ["E LOGIN"],
        ["OK"],
        ["E SYNTAX"],
    )


def test_the_password_of_a_banned_name_is_no_name_either(world):
    keep(world, "tulip2042")
    world.ban("ALICE")
    link = world.stranger()
    assert (link.type("alice"), link.type("tulip2042")) == (["E LOGIN"], ["E LOGIN"])
    assert names(world) == set()


@pytest.mark.parametrize("form", ["{}", "I {}", "I {} alice"])
def test_a_key_in_place_of_the_name_is_refused(world, form):
    alice = world.tcp("alice")
    assert world.stranger().shown(form.format(alice.key)).startswith("E LOGIN ; that is a key")
    assert alice.key not in "".join(world.notes)


def test_a_wrong_key_does_not_cost_a_game_against_the_house(world):
    mary = world.tcp("mary")
    mary.do("NEW BOT", "S", "BYE")
    link = world.stranger()
    assert link.type(f"I mary {mary.key[:-1]}0") == ["E LOGIN"]
    assert link.type(mary.key)[-1] == "GO G 0"


def test_the_time_to_log_in_is_not_stretched_by_trying(world):
    world.restart(limits=Limits(login_s=10))
    world.table()
    link = world.stranger()
    link.type("alice")
    world.wait(9)
    link.type("WRONGKEY")
    world.wait(2)
    assert link.read() == ["E LIMIT", "CLOSING IDLE"]
