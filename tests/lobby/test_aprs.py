"""Play by APRS, above the transport. `Handheld` checks the length and alphabet of every text."""

import re

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.lobby.datagram import Datagram
from foxnet.lobby.policy import Limits
from foxnet.units import HOUR_S

SCREEN = 45  # characters on the smallest display that is in use


def slow_game(world, station, terms=""):
    """The station has the first seat, and both secrets are in."""
    station.send(f"NEW {terms}")
    (bob := world.tcp("bob")).do("JOIN", "S 21905 AUTO")
    station.alerts()
    return bob


def guesses(world, game_id=1):
    return [line for line in world.tcp("reader").do(f"LOG {game_id}") if " G " in line]


@pytest.mark.parametrize("first", ["hello", "test 123", "?", "hi there", "12345", "I am here"])
def test_a_first_guess_is_the_third_message(world, first):
    station = world.aprs()
    assert "NEW BOT" in station.send(first)[:SCREEN]
    assert station.send("NEW BOT").startswith("Guess BOT's 5 digits")
    assert re.match(r"12345 \w+\. BOT \d{5} \w+\. Your guess", station.send("12345")[:SCREEN])


def test_a_whole_game_takes_one_message_each_way_and_tells_the_secret_only_at_its_end(world):
    station, clues, heard = world.aprs(), [], []
    station.send("NEW BOT level=1")
    while "AGAIN" not in "".join(heard):
        heard.append(station.send(guess := fitting(clues)[0]))
        if found := re.match(rf"{guess} (\w+)", heard[-1]):
            clues.append(Clue(guess, found[1].replace("none", "-")))
    *_, end = world.tcp("reader").do("LOG 1")
    secrets = re.findall(r"=(\d{5})", end)
    assert len(secrets) == 2 and not any(secret in " ".join(heard[:-1]) for secret in secrets)
    assert re.search("You win|BOT wins|A draw", heard[-1][:SCREEN])
    assert "BOT had " + re.search(r"BOT=(\d{5})", end)[1] in heard[-1]
    station.acknowledge()
    assert "END" not in " ".join(world.air("N1CALL").read())


def test_foxy_by_the_keys_alone_with_its_board_in_one_message(world):
    station = world.aprs()
    station.send("NEW FOXY")
    (bob := world.tcp("bob")).do("JOIN")
    assert station.alerts()[0].startswith("Send P to scatter")
    station.send("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3")
    assert station.send("7").startswith("+ooooB/oooooo/oooooo/.ooooo/....../Y....+ Move Y")
    assert station.send("33") == "Wait for BOB. Stones left: Y9 B11"
    bob.do("T W 2")
    board = "+ooB.+/oooooo/oooYoo/.o.ooo/....../+....+"
    assert station.alerts()[-1] == f"{board} BOB W2. Move Y. 9 to go"
    assert station.send("SHOW") == f"{board} Stones Y9 B9. You are Y"
    assert station.send("55").startswith("A way and how far")
    assert station.send("49").startswith("Off the board")


@pytest.mark.parametrize("corner", ["a1", "f1", "a6", "f6"])
def test_the_example_of_a_first_slide_is_legal(world, corner):
    station = world.aprs()
    for text in ("NEW FOXY BOT", "P"):
        station.send(text)
    example = re.search(r" Move Y\. Like (\w+)$", station.send(corner))[1]
    station.send(example)
    assert world.lobby.state.tables.get(1).game.public.slides


def test_later_counts_of_stones_are_short(world):
    station, bob = world.aprs(), world.tcp("bob")
    station.send("NEW FOXY")
    bob.do("JOIN")
    station.alerts()
    for text in ("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3", "a1", "NE3"):
        station.send(text)
    bob.do("T W 2")
    station.alerts()
    station.send("W1")
    bob.do("T W 1")
    assert station.alerts()[-1].endswith("+ BOB W1. Move Y. Y8 B8")
    assert "Y9: Y has 9 to go" in station.send("? FOXY")


@pytest.mark.parametrize(
    ("maker", "terms", "text"),
    [
        ("W1AW", "", "W1AW challenges you: SIT 1 accepts. Fox and Hound, 3 days a move"),
        ("W1AW", "FOXY", "W1AW challenges you: SIT 1 accepts. Foxy, 3 days a move"),
        ("BARTHOLOMEWS", "", "BARTHOLOMEWS challenges: SIT 1. Fox and Hound, 3 days a move"),
        ("W1AW", "fouls=classic", "W1AW challenges: SIT 1. Fox and Hound, 3 days a move. classic"),
        ("W1AW", "fouls=classic proof=on", "W1AW challenges: SIT 1. FH 3d. classic fouls. proof"),
    ],
)
def test_a_challenge_names_its_game_and_pace_in_words(world, maker, terms, text):
    (station := world.aprs()).send("?")
    world.tcp(maker).do(f"SLOW N1CALL {terms}")
    assert station.alerts()[-1].startswith(text)


def test_a_turn_says_in_words_that_another_game_waits(world):
    station, bob = world.aprs(), world.tcp("bob")
    for text in ("NEW BOT", "PARK", "NEW BOB"):
        station.send(text)
    bob.do("JOIN")
    station.alerts()
    assert station.send("#2 S").endswith("Wait for BOB. Another game waits: SIT")


def test_finished_games_cannot_be_read_backwards(world):
    station, bob = world.aprs(), world.tcp("bob")
    for mine, theirs in [("RESIGN", ""), ("", "RESIGN"), ("DRAW", "DRAW"), ("", "")]:
        station.send("NEW BOB")
        bob.do("JOIN")
        station.alerts()
        if mine:
            station.send(mine)
        if theirs:
            bob.do(theirs)
        station.alerts()
    world.wait(4 * 24 * HOUR_S)  # in which neither picks a secret
    station.alerts()
    assert station.send("PLAYED") == "4 no result v BOB, 3 drew with BOB, 2 beat BOB, 1 lost to BOB"


def test_new_is_slow_and_its_player_is_never_away(world):
    bob = slow_game(world, station := world.aprs())
    assert "step=259200" in next(line for line in bob.heard if line.startswith("GAME"))
    station.send("12345")
    world.air("N1CALL").drop()
    bob.do("SHOW", "SAY hello")
    assert not [line for line in bob.heard if re.search("AWAY|BACK|away[^=]", line)]


def test_a_bare_join_takes_no_quick_offer_and_a_quick_offer_lapses(world):
    world.tcp("bob").do("NEW")
    station = world.aprs()
    assert station.send("JOIN").startswith("No slow game")
    station.send("NEW FOXY step=10m")
    world.wait(601)
    assert [line.split()[1] for line in world.tcp("carol").do("LIST")] == ["1"]
    assert "BOB" in station.send("JOIN 1")


def test_a_game_goes_on_either_way(world):
    bob = slow_game(world, station := world.aprs())
    station.send("12345")
    bob.do("G 67890")
    assert len(station.alerts()) == 1
    link = world.air("N1CALL-1")
    assert link.read()[-1].startswith("GO G")
    link.do("G 13579")
    bob.do("G 01234")
    assert station.alerts() == [""]
    link.hush()
    assert station.send("02468").startswith("02468 ")
    assert link.read()[0] == "G 02468 #3 N1CALL" and not link.closed


def test_a_message_leaves_a_live_link_where_it_sits(world):
    link, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    (station := world.aprs()).send("NEW BOT")
    station.send("13579")
    assert all(line.startswith("@2 ") for line in link.read())
    link.do("G 12345")
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_the_internet_acts_only_in_games_that_are_open_to_it(world):
    link, bob = world.table("step=3d", players=(world.air("N1CALL"), world.tcp("bob")))
    link.do("PARK", "NEW FOXY step=3d", "SIT 1")
    forger = world.aprs(forgeable=True)
    for text in ("12345", "RESIGN", "APRS", "#1 DRAW", "SIT 1", "SAY hi", "CANCEL 2"):
        forger.send("PING")
        assert forger.send(text).startswith(("Not from the internet", "No such offer"))
    assert bob.read() == link.read() == []
    assert bob.type("APRS") == ["E RULE"]
    link.do("APRS")
    forger.send("12345")
    assert bob.read()[0] == "G 12345 #1 N1CALL"


def test_the_internet_counts_as_tcp_for_what_goes_on_air(world):
    world.restart(limits=Limits(air_notices=1))
    listener = world.air("K2DX")
    assert world.aprs(forgeable=True).send("TELL K2DX hi").startswith("Not sent to K2DX")
    world.aprs("W1AA", forgeable=True).send("NEW K2DX")
    assert "told enough" in world.aprs("W1AB", forgeable=True).send("NEW K2DX")
    world.aprs("W1AC").send("TELL K2DX hi")
    assert [line.split()[0] for line in listener.read()] == ["OFFER", "TOLD"]


def test_forgers_leave_room_for_real_stations(world):
    world.restart(limits=Limits(names=4, per_player=2))
    forger = world.aprs(forgeable=True)
    assert "at most" in [forger.send(text) for text in ("NEW BOT", "PARK", "NEW BOT")][-1]
    answers = [world.aprs(f"W{n}AA", forgeable=True).put(Datagram("hi", "1")) for n in range(3)]
    assert list(map(bool, answers)) == [True, False, False]
    world.air("N1CALL").do("PARK", "NEW BOT")


@pytest.mark.parametrize("sender", ["BOT", "12345", "X", "SPAM-1"])
def test_a_sender_who_can_have_no_name_gets_only_the_ack(world, sender):
    world.ban("SPAM")
    assert world.aprs(sender).put(Datagram("NEW BOT", "1")) == []


def test_a_move_that_comes_after_the_end_is_told_of_the_end(world):
    slow_game(world, station := world.aprs())
    world.wait(4 * 24 * HOUR_S)
    station.alerts()
    assert station.send("12345").startswith("BOB wins on time")


def test_no_password_is_kept_or_repeated(world):
    assert "sesame" not in world.aprs().send("PASS sesame") + str(
        world.query("SELECT * FROM contacts")
    )


@pytest.mark.parametrize(
    ("terms", "move", "reply"), [("", "G 01234", "01234 "), ("first=them", "S", "Guess BOT's")]
)
def test_the_first_hint_is_what_the_prompt_asks_for(world, terms, move, reply):
    (station := world.aprs()).send(f"NEW BOT {terms}")
    assert station.send("HINT").startswith(f"Try {move}. ")
    assert re.search(f"{reply}|Solved", station.send(move))


def test_a_hint_is_the_one_answer(world):
    (station := world.aprs()).send("NEW BOT")
    station.send("12345")
    assert re.match(r"Try G \d{5}", station.send("HINT"))


def test_a_first_guess_waits_for_the_secret_of_a_slow_house(world):
    handheld, world.queued = world.aprs(), []
    handheld.send("NEW BOT")
    assert handheld.put(Datagram("01234", "9")) is None
    world.run_jobs()
    world.run_jobs()
    assert handheld.alerts()[-1].startswith("01234 ")


def test_a_guess_is_answered_at_once_while_the_house_thinks(world):
    (station := world.aprs()).send("NEW BOT")
    world.queued = []
    station.put(Datagram("12345", "a"))
    assert station.put(Datagram("67890", "b"))[0].startswith("Not now")


def test_a_challenge_can_be_declined_from_the_internet(world):
    (station := world.aprs(forgeable=True)).send("hello")
    (bob := world.tcp("bob")).do("NEW N1CALL step=1d")
    station.alerts()
    station.send("CANCEL 1")
    assert bob.read() == ["GONE 1"]


def test_an_offer_on_a_link_does_not_stop_a_game_by_aprs(world):
    world.air("N1CALL").do("NEW")
    assert world.aprs().send("NEW BOT").count("Guess BOT's") == 1


@pytest.mark.parametrize(
    ("text", "step_s"),
    [("NEW STEPHEN", 259200), ("NEW STEPHEN step=2h", 7200), ("NEW STEPHEN step=120", 120)],
)
def test_the_default_step_is_decided_by_the_terms_and_not_the_text(world, text, step_s):
    stephen = world.tcp("stephen")
    world.aprs().send(text)
    assert f" step={step_s} " in stephen.read()[0]
