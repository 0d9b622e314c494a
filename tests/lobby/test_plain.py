"""PLAIN: when it applies, what it says, and what it costs (19.10 to 19.12)."""

import pytest

from benchmarks.keyups import script
from foxnet.lobby.origin import Origin


def plain(world, name):
    guest = world.air(name) if name[1].isdigit() else world.tcp(name)
    assert guest.type("PLAIN") == ["OK"]
    return guest


def back(world, guest, name, origin=None):
    """All that a player sees on logging in again."""
    guest.drop()
    link = world.link(origin or Origin("192.0.2.1")).hush()
    return link, link.shown(f"I {name} {guest.key}")


def test_it_reads_like_a_referee_who_teaches_once(world):
    alice, bob = world.table(players=(world.air("N1AL"), world.tcp("bob")), secrets=())
    alice.do("PLAIN")
    alice.type("S 24680")
    bob.do("S 21905")
    assert "5 different digits" in " ".join(alice.heard)
    assert alice.shown("12345") == "Wait."
    bob.do("FHH 67890")
    assert "F: a digit in place" in " ".join(alice.heard)
    alice.type("FHH 13579")
    alice.heard.clear()
    bob.do("HHH 12345")
    assert alice.heard == ["13579 gets HHH. BOB guesses 12345.", "Your answer?"]


def test_it_is_remembered_for_each_side_until_it_is_turned_off(world):
    alice = plain(world, "alice")
    alice.type("NEW BOT")
    world.restart()
    link = world.stranger()
    assert link.type(f"I alice {alice.key}")[:2] == ["OK", "HI ALICE"]
    assert "Game 1 with BOT" in "\n".join(link.heard)
    assert link.type("PLAIN OFF") == ["OK"]
    link.key = alice.key
    assert "GO S 0" in back(world, link, "alice")[1]


def test_the_air_and_tcp_are_apart(world):
    typed = world.tcp("n1al")
    code = typed.type("AIR")[0].split()[1]
    radio = world.air("N1AL")
    radio.do(f"AIR {code}", "PLAIN")
    radio.drop()
    assert world.tcp("n1al", typed.key).type("PING") == ["OK"]
    radio = world.air("N1AL")
    assert "PLAIN" not in "\n".join(radio.heard)
    assert radio.type("PING") == ["Done."]


@pytest.mark.parametrize("before_login", [True, False])
def test_terse_ends_it_for_one_link(world, before_login):
    alice = plain(world, "alice")
    alice.type("NEW BOT")
    alice.drop()
    program, lines = world.stranger(), ["TERSE", f"I alice {alice.key}"]
    heard = [program.type(line) for line in lines[:: 1 if before_login else -1]]
    assert [each[0] for each in heard] == ["OK", "OK"]
    assert heard[-1][-1] == "GO S 0"
    program.key = alice.key
    assert "Type your secret" in back(world, program, "alice")[1]


def test_it_can_be_asked_for_before_logging_in(world):
    stranger = world.link(Origin("192.0.2.1"))
    assert "PLAIN" in stranger.heard[1]
    stranger.type("PLAIN")
    stranger.key = stranger.type("alice")[1].partition("key=")[2]
    assert stranger.type("PING") == ["Done."]
    assert back(world, stranger, "alice")[0].type("PING") == ["Done."]


def test_it_never_applies_on_a_websocket(world):
    page, _ = back(world, plain(world, "alice"), "alice", Origin("192.0.2.1", reloads=True))
    assert [page.type(line) for line in ("PING", "PLAIN", "PING")] == [["OK"]] * 3


def test_h_is_one_hound_only_there(world):
    alice, bob = world.table()
    alice.do("G 13467")
    assert "One hound is R H" in bob.shown("h")
    bob.do("PLAIN")
    bob.type("h")
    assert alice.read() == ["R H #1 BOB"]


def test_digits_after_the_puzzle_are_not_guessed_at(world):
    alice, bob = world.table(terms="step=1d")
    alice.do("PLAIN")
    alice.type("PUZZLE")
    assert "G or PUZZLE" in alice.shown("12345")
    assert bob.read() == []
    alice.type("G 12345")
    assert bob.read()[0] == "G 12345 #1 ALICE"
    carol = world.tcp("carol")
    carol.do("PUZZLE")
    assert carol.type("12345")[0] in ("OK WRONG", "OK SOLVED")


def test_it_parks_what_can_wait_but_no_quick_game(world):
    alice = plain(world, "alice")
    alice.type("SLOW")
    assert "Game 2 with BOT" in alice.shown("NEW BOT")
    assert "Game 3 with BOT" in alice.shown("NEW FOXY BOT")
    world.tcp("bob").do("NEW")
    alice.type("JOIN 4")
    assert "in a game" in alice.shown("NEW BOT")


def test_who_comes_back_is_told_first_what_waits_and_is_asked_last(world):
    alice, bob = plain(world, "alice"), world.tcp("bob")
    for _ in range(2):
        alice.type("SLOW BOB")
        bob.do("JOIN", "S", "PARK")
    alice.drop()
    bob.do("TELL alice hello", "SLOW FOXY alice")
    link = world.stranger()
    _, _, *lines = link.type(f"I alice {alice.key}")
    assert lines[:2] == ["Waiting for you:", "2 moves, 1 challenge, 1 message."]
    assert "Type your secret" in " ".join(lines[-3:])
    link.type("S")
    assert "Game 1 with BOB" in link.shown("12345 SIT")


@pytest.mark.parametrize("combined", [False, True])
def test_a_game_takes_at_most_seven_tenths_of_the_bytes_with_hints(world, combined):
    """`benchmarks.keyups` compares it with the last release, on the air."""

    def sent(style, *calls):
        players = [world.air(call) for call in calls]
        for player in players:
            player.type(style)
            player.heard.clear()
        for seat, line in script(8, combined):
            players[seat].type(line)
        assert "ou win" in "".join(players[0].heard)
        for player in players:
            player.drop()
        return sum(len(line) + 1 for player in players for line in player.heard)

    assert sent("PLAIN", "N0BBB", "N0CCC") <= 0.7 * sent("PLAIN OFF", "N0DDD", "N0EEE")


def test_a_denial_says_that_the_audit_will_tell_and_not_whether_it_is_wrong(world):
    said = []
    for names, answer in ((("al", "bo"), "FHH"), (("cy", "di"), "HH")):
        caller, defender = world.table("fouls=classic", players=[*map(world.tcp, names)])
        caller.do("G 12345")
        defender.do(f"{answer} 12345")
        caller.do("R HH", "FOUL")
        said.append(defender.shown("DENY").partition("; wait for")[0])
    assert said[0] == said[1]
    assert "can't win" in said[0] and "ADMIT 2 FH" in said[0]


def test_what_my_move_has_caused_comes_before_the_wait(world):
    alice, bob = world.table("fouls=classic")
    alice.do("G 12345")
    bob.do("HH 12345")
    alice.do("R HH", "PLAIN")
    assert alice.shown("FOUL") == "You call a foul. Over to BOB."


def test_the_next_game_is_named_in_a_sentence_of_its_own(world):
    alice, bob = plain(world, "alice"), world.tcp("bob")
    alice.type("NEW BOT")
    bob.do("SLOW alice first=them")
    alice.type("JOIN")
    bob.do("S 21905 AUTO")
    alice.type("S")
    assert alice.shown("67348").splitlines() == [
        "67348 gets nothing.",
        "SIT for game 1 with BOT.",
    ]


def test_plain_off_before_the_login_is_remembered(world):
    (alice := world.tcp("alice")).type("PLAIN")
    (link := world.stranger()).type("PLAIN OFF")
    link.do(f"I alice {alice.key}")
    assert world.tcp("alice", alice.key).type("PING") == ["OK"]
