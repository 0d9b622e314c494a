"""A restore, when a name has been given up since the backup."""

import sqlite3
from contextlib import closing

import pytest

from foxnet.store.restore import restore
from tests.lobby.test_mesh import code_for, joined, name_of, rated, won_game
from tests.lobby.world import World


@pytest.fixture
def world(tmp_path):
    with closing(World(tmp_path / "foxnet.db")) as world:
        yield world


def back_up(world, name="copy.db"):
    copy = world.path.with_name(name)
    with closing(sqlite3.connect(world.path)) as db, closing(sqlite3.connect(copy)) as target:
        db.backup(target)
    return copy


def go_back(world, copy):
    world.close()
    assert restore(copy, world.path).unread == []
    world.restart()


@pytest.mark.parametrize("is_taken", [False, True])
@pytest.mark.parametrize("change", ["I", "AIR"])
def test_a_node_that_has_changed_its_name_since_is_back_with_its_rating(world, change, is_taken):
    won_game(world, node := world.node())
    before = back_up(world)
    node.send("I alice" if change == "I" else f"AIR alice {code_for(world.tcp('alice'))}")
    heir = is_taken and world.tcp("ann")
    go_back(world, before)
    assert name_of(node) == "ANN" and rated(world.tcp("carol")) == ["ANN", "BOB"]
    assert not heir or world.stranger().type(f"I ann {heir.key}")[0].startswith("E LOGIN")


def test_a_later_backup_gives_the_node_its_later_name_again(world):
    won_game(world, node := world.node())
    before = back_up(world)
    node.send("I anna")
    after = back_up(world, "later.db")
    go_back(world, before), go_back(world, after)
    assert name_of(node) == "ANNA" and rated(world.tcp("carol")) == ["ANNA", "BOB"]


@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_node_that_was_revoked_since_stays_so(world, is_renamed):
    won_game(world, node := world.node())
    before = back_up(world)
    node.send("I anna" if is_renamed else "PING")
    world.sysop("revoke", name_of(node), "mesh")
    if not is_renamed:
        node.send("PING")  # as a newcomer
    go_back(world, before)
    assert world.query("SELECT key FROM nodes WHERE name = 'ANN'") == []


def test_a_node_that_has_gone_back_to_its_name_keeps_its_letters(world):
    (node := world.node()).send("PING")
    world.tcp("bob").do("TELL ann well played")
    before = back_up(world)
    node.send("I anna"), node.send("I ann")
    go_back(world, before)
    assert "well played" in node.send("MAIL 2") + node.send("MAIL")


def test_news_goes_to_the_node_that_is_left(world):
    alice = world.tcp("alice")
    stays, leaves = (joined(world, alice, nickname=each) for each in ("Stays", "Leaves"))
    before = back_up(world)
    leaves.send(f"AIR bob {code_for(world.tcp('bob'))}")
    go_back(world, before)
    world.tcp("carol").do("TELL alice hi")
    assert "CAROL says: hi" in stays.read()


def test_the_next_holder_of_a_name_gets_none_of_the_letters_and_can_be_answered(world):
    alice, bob = world.tcp("alice"), world.tcp("bob")
    alice.do("TELL bob psst")
    bob.do("PING"), bob.drop()
    before = back_up(world)
    for _ in range(3):
        alice.do("TELL alice note")
    heir = world.tcp("bob")
    go_back(world, before)
    alice, heir = world.tcp("alice", alice.key), world.tcp("bob", heir.key)
    assert "psst" not in heir.shown("MAIL")
    heir.do("TELL alice hi"), alice.do("REPLY hello")
    assert heir.read() == ["TOLD ALICE hello"]
