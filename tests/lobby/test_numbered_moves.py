"""What the conformance scripts for 19.4 leave out."""

import pytest


def test_a_guess_that_has_been_struck_is_no_repeat(world):
    alice, bob = world.table(secrets=("24680", "PAPER"))
    for guess in ("12345", "67890"):
        alice.do(f"G {guess}")
        bob.do("R HH" if guess == "12345" else "R HHH", "G 13579")
        alice.do("R -")
    alice.do("G 13579 #3")
    assert alice.type("G 13579 #3") == ["OK"]
    bob.do("ADMIT 1 H")
    alice.read()
    assert alice.type("G 13579 #3") == ["E TURN"]


LINE = "R FHH #1 G 34567 #1 SIT"


def games_that_wait_for_one_answer(world, count, **link):
    """N1CALL sits at the first. Each has the guess 12345 at the secret 21905."""
    me = world.air("N1CALL", **link)
    for number in range(count):
        (other := world.tcp(f"other{number}")).do("NEW N1CALL step=1d fouls=classic")
        me.do(f"SIT {number + 1}", "S 21905")
        other.do("S", "G 12345")
        world.wait(1)
    me.do("SIT 1")
    return me


def waiting(player):
    return [line.split()[1] for line in player.do("GAMES") if line.split()[4] != "-"]


@pytest.mark.parametrize("crash", [False, True])
def test_a_move_that_ended_in_sit_is_never_played_where_it_led(world, crash):
    games_that_wait_for_one_answer(world, 2).do(LINE)
    for _ in range(2):
        if crash:
            world.restart()
        me = world.air("N1CALL")
        assert me.type(LINE) == me.type(LINE) == me.type("R FHH #1") == ["OK"]
        assert "you had made that move in game 1. Here, put @2 first" in me.heard[-1]
        assert waiting(me) == ["2"]
    me.do(f"@2 {LINE}")
    assert waiting(me) == []


def test_lines_that_were_sent_ahead_are_each_played_once(world):
    other_line = LINE.replace("34567", "45678")
    games_that_wait_for_one_answer(world, 3).do(LINE, other_line)
    (me := world.air("N1CALL")).do(LINE, other_line)
    assert waiting(me) == ["3"]


def test_the_same_line_is_played_again_on_the_link_that_saw_its_ok(world):
    (me := games_that_wait_for_one_answer(world, 3)).do(LINE, LINE)
    assert waiting(me) == ["3"]
    (me := world.air("N1CALL")).do("SIT 3", LINE)
    assert waiting(me) == []


def test_where_a_drop_cannot_be_seen_it_is_always_a_repeat(world):
    (me := games_that_wait_for_one_answer(world, 2, unseen_resets=True)).do(LINE, LINE)
    assert waiting(me) == ["2"]
