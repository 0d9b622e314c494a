"""A name on TCP: what ties it, what a new holder gets, and its keys and password."""

import re

import pytest

from foxnet.lobby.policy import Limits
from foxnet.protocol.command_lines import PARSERS
from foxnet.units import DAY_S
from tests.lobby.test_puzzle import solve


def win_a_game(world, winner, loser=None):
    _, loser = world.table(secrets=("", ""), players=(winner, loser or world.tcp("loser")))
    winner.do("G 12345")
    loser.do("G 12345", "RESIGN", "BYE")
    winner.do("PING")


def get_a_message(world, player):
    player.drop()
    world.tcp("writer").do("TELL n1ab hello", "BYE")


def get_a_second_key(world, player):
    player.do("PASS hay")
    again = world.tcp("n1ab", "hay")
    again.do("KEY", "BYE")
    world.sysop("revoke", "N1AB", "password")


STAKES = {
    "has a rating": win_a_game,
    "has a streak": lambda world, player: solve(player),
    "has a message waiting": get_a_message,
    "is taken": get_a_second_key,
    "is joining its callsign": lambda world, player: player.do("AIR"),
}


@pytest.mark.parametrize("stake", STAKES)
@pytest.mark.parametrize("line", ["n1ab", "I n1ab", "I n1ab WRONGKEY"])
def test_a_name_with_something_to_lose_is_tied(world, stake, line):
    STAKES[stake](world, owner := world.tcp("n1ab"))
    world.restart()
    refusal = world.stranger().shown(line)
    assert refusal.startswith("E LOGIN") and stake in refusal and "sysop" in refusal
    world.tcp(re.search(r"free=(\w+)", refusal)[1])
    assert world.tcp("n1ab", owner.key).key == owner.key


@pytest.mark.parametrize(
    "stake", ["has a streak", "has a message waiting", "is joining its callsign"]
)
def test_a_tie_ends_with_what_there_was_to_lose(world, stake):
    STAKES[stake](world, owner := world.tcp("n1ab"))
    world.wait((367 if "message" in stake else 31) * DAY_S)
    stranger = world.tcp("n1ab")
    assert (stranger.key != owner.key, stranger.read()) == (True, [])


def test_when_names_run_out_a_rated_one_is_kept_for_a_year_from_its_last_use(world):
    world.restart(limits=Limits(names=3))
    win_a_game(world, owner := world.tcp("owner"))
    owner.do("BYE")
    for name in ("aa", "bb", "cc"):
        world.tcp(name).do("BYE")
    world.wait(300 * DAY_S)
    world.tcp("owner", owner.key).do("BYE")
    world.wait(300 * DAY_S)
    _, newest = world.tcp("dd"), world.tcp("ee")
    assert world.stranger().type("I ff") == ["E LIMIT"]
    assert [line.split()[3] for line in newest.do("TOP")] == ["OWNER"]
    world.wait(70 * DAY_S)
    for name in ("ff", "gg", "hh"):
        world.tcp(name)


@pytest.mark.parametrize("before", [[], ["G 12345"], ["AUTO"]])
def test_a_new_holder_is_never_told_the_secret_that_the_old_one_typed(world, before):
    world.tcp("alice").do("NEW BOT", "S 24680", *before, "BYE")
    world.tcp("alice").do("BYE")
    world.restart()
    stranger = world.tcp("alice")
    stranger.do("SIT 1", "STATE", "SHOW", "?", "HINT", "G 13579", "STATE", "SHOW")
    assert stranger.type("AUTO OFF") == ["E RULE"]
    assert "24680" not in "".join(stranger.heard) and "GO R" not in "".join(stranger.heard)


def test_a_new_holder_can_choose_a_secret_and_play_foxy(world):
    world.tcp("alice").do("NEW BOT", "PARK", "NEW FOXY BOT", "BYE")
    stranger = world.tcp("alice")
    assert "secret=24680" in stranger.do("@2 P", "@1 S 24680", "@1 STATE")[0]


def test_a_password_with_a_new_name_sets_nothing_and_the_hint_says_so(world):
    alice = world.stranger()
    assert "no password yet" in alice.shown("I alice sesame").splitlines()[0]
    alice.do("BYE")
    assert "key=" in world.stranger().type("I alice")[1]


@pytest.mark.parametrize(
    "line",
    [*sorted(PARSERS), "auto", "prove", "undo", "hello", "Hi!", "i forgot", "i am new"],
)
def test_no_command_greeting_or_sentence_is_a_name(world, line):
    assert "HI" not in "".join(world.stranger().type(line.lower()))
    assert world.query("SELECT * FROM accounts") == []


def test_a_command_word_is_a_name_behind_i(world):
    assert world.stranger().type("I PUZZLE")[1].startswith("HI PUZZLE key=")


@pytest.mark.parametrize("ending", ["BYE", "I alice", "?"])
def test_a_name_typed_alone_is_shown_nowhere(world, ending):
    bob, typist = world.tcp("bob"), world.stranger()
    typist.do("hunter2", "PING", "TERSE")
    assert bob.do("WHO") == ["HERE BOB TCP IDLE"]
    assert "; Here: BOB" in world.tcp("carol").heard
    world.stranger().type("I hunter2 WRONGKEY")
    typist.do(ending)
    for line in ("NEW hunter2", "NEW hunter2 step=1d", "TELL hunter2 hello"):
        assert bob.type(line) == ["E UNKNOWN"]
    assert "HUNTER2" not in "".join(world.notes)


@pytest.mark.parametrize("line", ["WHO", "RESIGN", "I alice"])
def test_it_is_shown_once_its_link_acts_as_a_player(world, line):
    bob, alice = world.tcp("bob"), world.stranger()
    alice.do("alice")
    bob.do("CQ anyone?")
    assert alice.read()[-1] == "CQ BOB anyone?"
    alice.type(line)
    assert "HERE ALICE TCP IDLE" in bob.do("WHO")
    assert [note for note in world.notes if "ALICE" in note] == [
        "ALICE arrives from 192.0.2.1 by TCP"
    ]
    world.restart()
    world.tcp("bob", bob.key).do("TELL alice hello")


def key_in(lines):
    [key] = (line.split()[1] for line in lines if line.startswith("KEY "))
    return key


def works(world, proof):
    return world.stranger().type(f"I alice {proof}")[:2] == ["OK", "HI ALICE"]


def test_key_gives_one_that_works_and_key_new_ends_the_others(world):
    alice = world.tcp("alice")
    assert key_in(alice.do("PASS hay", "KEY")) == alice.key
    second = key_in(world.tcp("alice", "hay").do("KEY"))
    world.restart()
    assert second != alice.key and works(world, second) and works(world, alice.key)
    link = world.tcp("alice", second)
    assert link.do("WAYS") == ["WAYS keys=2 password=yes air=no mesh=0"]
    third = key_in(link.do("KEY NEW"))
    assert [works(world, each) for each in (alice.key, second, third, "hay")] == [0, 0, 1, 1]


def test_no_key_goes_on_air(world):
    station = world.air("N1CALL")
    assert [station.type(line) for line in ("KEY", "KEY NEW", "WAYS")] == 3 * [["E RULE"]]
    assert world.aprs().send("KEY").startswith("Keys are for TCP")


def test_only_a_link_that_knows_the_password_can_change_it(world):
    alice = world.tcp("alice")
    assert alice.do("PASS hay") == []
    thief = world.tcp("alice", alice.key)
    assert thief.type("PASS mine") == ["E LOGIN"]
    assert thief.do("PASS hay") == [] and works(world, alice.key)
    new_key = key_in(world.tcp("alice", "hay").do("PASS straw"))
    proofs = alice.key, "hay", "mine", new_key, "straw"
    assert [works(world, each) for each in proofs] == [0, 0, 0, 1, 1]


def test_the_link_that_set_a_password_can_change_it(world):
    assert key_in(world.tcp("alice").do("PASS hya", "PASS hay")) and works(world, "hay")


def test_knowing_one_names_password_is_no_help_with_another(world):
    (alice := world.tcp("alice")).do("PASS hay", "BYE")
    thief = world.tcp("thief")
    thief.do("PASS hay", f"I alice {alice.key}")
    assert thief.type("PASS mine") == ["E LOGIN"]


def test_guesses_at_the_password_by_pass_are_slowed(world):
    (alice := world.tcp("alice")).do("PASS hay")
    thief, before_s = world.tcp("alice", alice.key), world.utc_s
    for number in range(8):
        assert thief.type(f"PASS guess{number}") == ["E LOGIN"]
    assert world.utc_s - before_s > 10
