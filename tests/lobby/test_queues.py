"""Nobody is charged for the daemon's own queues, or refused because of them."""

import pytest

from tests.lobby.world import Signal

AUTO = ("24680 AUTO", "21905 AUTO")
ALICE_LOSES = "END BOB TIME ALICE=24680 BOB=21905"


@pytest.mark.parametrize("slow", ["HINT", "PASS hay"])
def test_a_move_behind_slow_work_is_in_time(world, slow):
    alice, _ = world.table("step=30 away=0 hints=on", AUTO)
    world.queued = []
    alice.put(slow)
    world.wait(3)
    alice.put("G 12345")
    world.wait(55)
    world.run_jobs()
    assert alice.read()[-2:] == ["OK", "R FHH #1 BOB"]


def test_the_wait_for_a_hint_is_not_taken_from_the_step(world):
    alice, bob = world.table("step=30 away=0 hints=on", AUTO)
    world.queued = []
    world.wait(10)
    alice.put("HINT")
    world.wait(55)
    world.run_jobs()
    world.wait(19.9)
    assert bob.read() == []
    world.wait(0.2)
    assert bob.read() == [ALICE_LOSES]


def test_a_wait_that_began_before_the_step_is_not_taken_from_it(world):
    alice, bob = world.table("step=30 away=0", AUTO)
    alice.do("G 12345")
    world.queued = []
    alice.put("PASS hay")
    bob.do("G 12345")
    world.wait(100)
    world.run_jobs()
    alice.do("G 67890")


def test_asking_again_and_again_does_not_hold_the_game_for_ever(world):
    alice, bob = world.table("step=30 away=100 hints=on", AUTO)
    world.queued = []
    for _ in range(13):
        alice.put("HINT")
        world.wait(10)
        world.run_jobs()
    alice.put("HINT")
    world.wait(9.9)
    assert bob.read() == []
    world.wait(0.2)
    assert bob.read() == [ALICE_LOSES]


def test_a_move_sent_ahead_waits_for_the_house_and_other_lines_do_not(world):
    ann = world.tcp("ann")
    world.queued = []
    ann.do("NEW BOT", "S", "PING")
    assert (ann.type("G 12345"), ann.type("PING behind")) == ([], [])
    world.run_jobs()
    assert [line.split()[0] for line in ann.read()] == ["GO", "OK", "R", "OK"]


def test_a_link_that_is_lost_while_its_move_waits_is_let_go(world):
    ann = world.tcp("ann")
    world.queued = []
    ann.do("NEW BOT", "S")
    ann.put("G 12345")
    ann.put(Signal.LOST)
    assert world.tcp("bob").do("WHO") == ["HERE BOB TCP IDLE"]


def test_a_line_is_answered_after_a_kick_that_could_not_be_written(world):
    alice, _ = world.table()
    world.lobby.put(alice.hush().session, "PING")
    world.lobby.order(lambda admin: admin.kick("ALICE"))
    world.lobby.run(0)
    world.stall()
    world.settle()
    assert alice.read() == ["OK"]
