"""What players are told at the table beyond the rules, and which games are rated."""

import pytest


@pytest.mark.parametrize(("hints", "told"), [("on", True), ("off", False)])
def test_a_guess_that_was_ruled_out_is_pointed_out(world, hints, told):
    alice, bob = world.table(f"hints={hints}")
    assert "ruled" not in alice.shown("G 34678")
    bob.do("- 13579")
    assert ("answer #1 had ruled that out" in alice.shown("- 12345")) == told


def test_the_hint_on_air_teaches_the_answer_and_guess_in_one_line(world):
    bob, station = world.table(players=(world.tcp("bob"), world.air("N1CALL")))
    bob.do("G 12345")
    example = " ".join(station.heard[-1].split()[-2:])
    assert station.type(example) == ["OK"]


@pytest.mark.parametrize(("moves", "rated"), [(1, False), (2, True)])
def test_a_game_is_rated_once_both_have_guessed(world, moves, rated):
    station, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    station.do("G 12345")
    bob.do(*["R FHH", "G 12345"][:moves], "RESIGN")
    assert bool(bob.do("TOP")) == rated


def test_undo_goes_back_through_a_swap_and_a_restart(world):
    alice = world.tcp("alice")
    alice.do("NEW FOXY BOT level=1 first=them")
    before = alice.do("STATE")
    alice.do("SWAP")
    after_swap = alice.do("STATE")
    move = after_swap[0].partition("legal=")[2].split(",")[0]
    assert alice.do(f"T {move}", "UNDO") == ["UNDO ALICE #3", "GO T 0"]
    assert alice.do("STATE") == after_swap
    world.restart()
    alice = world.tcp("alice", alice.key)
    assert alice.do("UNDO") == ["UNDO ALICE #2", "GO SWAP 0"]
    assert alice.do("STATE") == before
    alice.do(*["SWAP", "UNDO"] * 18, "SWAP")
    assert alice.type("UNDO") == ["E LIMIT"]
    alice.do("RESIGN", "REVIEW")


def test_auto_can_be_switched_only_so_often_and_is_for_fox_and_hound(world):
    alice, bob = world.table()
    alice.do(*["AUTO", "AUTO OFF"] * 50)
    assert alice.type("AUTO") == ["E LIMIT"]
    bob.do("PARK", "NEW FOXY BOT")
    assert bob.type("AUTO") == ["E RULE"]


def test_the_house_proves_a_foul(world):
    alice = world.tcp("alice")
    alice.do("NEW BOT level=3 fouls=classic proof=on", "S 24680")
    while not any(line.startswith("END") for line in alice.heard):
        due = next(line.split()[1] for line in reversed(alice.heard) if line.startswith("GO"))
        alice.do({"G": "G 01234", "R": "R -", "ADMIT": "DENY"}[due])
    assert "SHOWN ALICE 24680" in "".join(alice.heard) and "END BOT FOUL" in "".join(alice.heard)


def test_a_defender_who_does_not_show_a_kept_secret_loses(world):
    alice, bob = world.table("fouls=classic proof=on", secrets=("24680 AUTO", "PAPER"))
    alice.do("G 12345")
    bob.do("HH 13579")
    alice.do("FOUL")
    bob.do("DENY")
    alice.do("INSIST")
    world.wait(121)
    assert alice.read() == ["END ALICE FOUL ALICE=24680"]
