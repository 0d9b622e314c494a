"""What people type on a handheld is understood, and the answers fit its screen."""

import re
from random import Random

import pytest

from foxnet.lobby.datagram import Datagram
from foxnet.messaging.profile import APRS
from foxnet.text.handheld import renderer
from foxnet.units import HOUR_S
from tests.lobby.test_aprs import guesses, slow_game

SCREEN = 45  # characters on the smallest display that is in use


@pytest.mark.parametrize("answer", ["12", "1 2", "FHH", "R FHH"])
@pytest.mark.parametrize("guess", ["", " 13579"])
def test_answers_in_digits(world, answer, guess):
    bob = slow_game(world, station := world.aprs(), "first=them")
    assert "24680" not in station.send("S 24680")
    bob.do("G 67890")
    assert station.alerts() == ["BOB guesses 67890. Answer. 12 means 1F 2H. 3 days left"]
    station.send(answer + guess)
    assert next(line for line in bob.heard if "#1 N1CALL" in line).startswith("R FHH #1")
    assert len(guesses(world)) == 1 + bool(guess)


def test_every_help_fits(world):
    station = world.aprs()
    for topic, text in renderer.TOPICS.items():
        world.wait(2 * HOUR_S)
        assert station.send(f"? {topic}") == text and len(text) <= APRS.width


def test_any_words_in_any_step_get_at_most_two_short_messages(world):
    dice = Random(1)
    words = """NEW NEW BOT FOXY FH JOIN SIT PARK S PAPER P D a1 T NE 3 33 21 12 00 0 5 7 12345 67890
    G R FH #1 #2 @3 SHOW ? GAMES LIST TOP WHO FOUL ADMIT DENY INSIST CONCEDE fouls=classic step=9
    DRAW UNDO SWAP AUTO REVEAL PROVE TELL SAY LONGESTNAME1 LONGESTNAME2 AGAIN CANCEL NEWS é {"""
    stations = [world.aprs(f"LONGESTNAME{n}") for n in (1, 2)]
    for number in range(1500):
        world.wait(HOUR_S + 1)
        text = " ".join(dice.choices(words.split(), k=dice.choice((1, 1, 1, 2, 3))))
        station = dice.choice(stations)
        assert len(station.put(Datagram(text, str(number)))) <= 2
        station.alerts()


def test_a_slide_to_the_east_is_not_taken_for_a_square(world):
    handheld, bob = world.aprs(), world.tcp("bob")
    handheld.send("NEW FOXY")
    bob.do("JOIN")
    handheld.alerts()
    for text in ("0", "7", "e3"):
        handheld.send(text)
    assert any(line.startswith("T E 3 #1 N1CALL") for line in bob.heard)


def test_games_says_whose_move_it_is(world):
    slow_game(world, station := world.aprs())
    assert station.send("GAMES").startswith("1 your move v BOB")
    station.send("12345")
    assert station.send("GAMES").startswith("1 waits for BOB")


@pytest.mark.parametrize("digits", ["12345", "1 2 3 4 5", "#1 12345"])
def test_digits_that_come_too_soon_are_no_secret_and_that_is_said(world, digits):
    (station := world.aprs()).send("NEW")
    (bob := world.tcp("bob")).do("JOIN")
    station.alerts()
    assert station.send(digits) == "I dealt you a secret. Too soon to guess. Wait for BOB"
    assert "N1CALL=12345" not in bob.do("RESIGN")[-1]


def test_a_bare_number_after_the_puzzle_is_not_played_in_a_game(world):
    slow_game(world, station := world.aprs())
    station.send("PUZZLE")
    station.send("? PUZZLE")
    world.restart()
    for _ in range(2):
        assert station.send("12345").startswith("The game or the puzzle? Put G or PUZZLE before")
    assert guesses(world) == []
    assert station.send("G 12345").startswith("12345 FHH")
    assert station.send("67890").startswith("Not now")


def test_with_no_game_a_bare_number_after_the_puzzle_is_a_try(world):
    (station := world.aprs()).send("PUZZLE")
    assert [station.send("01234")[:20] for _ in range(2)] == [
        f"Wrong. Tries left: {left}" for left in (2, 1)
    ]


@pytest.mark.parametrize("aside", ["SIT 1", "PARK"])
def test_a_small_screen_shows_the_whole_board_and_nothing_like_a_square_behind_it(world, aside):
    (station := world.aprs()).send("NEW FOXY")
    (bob := world.tcp("longestname1")).do("JOIN")
    station.alerts()
    shown = [station.send("0")]
    station.send("NEW BOT" if aside == "PARK" and station.send(aside) else aside)
    shown += station.send("#1 7"), station.send("#1 SHOW")
    bob.do("DRAW")
    shown.append(station.send("SIT 1"))
    for text in shown:
        assert re.match(r"([+.oYB]{6}/){5}[+.oYB]{6} [#A-Z]", text[:SCREEN]), text


def test_what_a_person_might_write_is_understood(world):
    assert world.aprs("K2DX").send("new game").startswith("Offered")
    (station := world.aprs()).send("NEW FOXY")
    world.tcp("bob").do("JOIN 2")
    station.alerts()
    station.send("P b1 c1 d1 e1 a2 b2 c2 d2 e2 f2 a3")
    station.send("7")
    assert station.send("to d4").startswith("Wait for BOB")


def test_the_first_replies_say_what_is_played(world):
    station = world.aprs()
    assert station.send("Hello!") == renderer.START
    assert station.send("NEW") == "Offered Fox and Hound, 3 days a move. I will write when taken"
    (other := world.aprs("K2DX")).send("NEW FOXY BOT")
    assert other.send("how do i win").startswith("To win, drop your 11 stones")


def test_chat_is_confirmed_and_other_text_is_told_of_say(world):
    bob = slow_game(world, station := world.aprs())
    assert station.send("thanks, good luck") == "Sent to BOB"
    assert "SAY <text> talks" in station.send("lovely weather")
    assert "weather" not in " ".join(bob.read())
    assert station.send("TELL bob back soon") == "Sent to BOB"
    (other := world.aprs("K2DX")).send("NEW BOT")
    assert "SAY" not in other.send("lovely weather")
    assert "Sent" not in other.send("SAY hello")


def test_the_legend_follows_only_an_f_or_h(world):
    slow_game(world, station := world.aprs())
    assert station.send("34678") == "34678 none. Wait for BOB"
    assert "F=" not in station.send("lovely weather")


@pytest.mark.parametrize(
    ("line", "marks"), [("4 in place", "FFFF"), ("one in place, 2 elsewhere", "FHH")]
)
def test_an_answer_in_the_words_of_the_legend(world, line, marks):
    bob = slow_game(world, station := world.aprs(), "first=them")
    station.send("S PAPER")
    bob.do("G 67890")
    station.alerts()
    station.send(line)
    assert any(each.startswith(f"R {marks} #1") for each in bob.heard)


def test_loose_lines_in_a_game(world):
    slow_game(world, station := world.aprs())
    assert station.send("any news?").startswith("Guess BOB's")
    assert station.send("whats my number?").startswith("I never send your secret")
    assert station.send("park it").startswith("Parked")
