"""My table in Chromium: only what was chosen is sent, once, and all is shown as it is."""

import re
import signal

import pytest

from foxnet.games.foxhound.seals import seal
from tests.web.browser import ENTER
from tests.web.players import accept, guessing, log, move, sign_in, state

pytestmark = pytest.mark.browser

RUNNING_CLOCKS = "#players .clock:not(.stopped)"
PLACES = """
return [...document.querySelectorAll("#tools button, #send, #field")].map((each) =>
  JSON.stringify(each.getBoundingClientRect()));
"""


def test_no_answer_is_sent_that_was_not_keyed_in(page, daemon):
    bob = guessing(page, daemon)
    page.press("12345" + ENTER + ENTER)
    move(bob, "G 13579")
    page.see("Answer 13579")
    page.press(ENTER + "67890" + ENTER + ENTER)
    page.see("6 7 8 9 0", "#notes")
    assert state(bob)["asked"] == "13579"
    page.press("n" + ENTER)
    page.see("Your guess")
    assert page.text("#entry") == "6 7 8 9 0"
    assert log(bob)[-1] == "R - #1 ANN"


def test_a_slip_is_admitted_only_when_it_is_named_and_keyed_in(page, daemon):
    bob = guessing(page, daemon, "fouls=classic proof=on")
    page.press("12345" + ENTER)
    move(bob, "G 24168")
    page.tap("Fox", "Answer")
    page.see("Your guess")
    page.press("67890" + ENTER)
    move(bob, "FOUL")
    page.see("BOB calls a foul")
    page.press("13579" + ENTER)
    page.choose("#choices select", "1: 24168")
    page.press(ENTER)
    assert log(bob)[-1] == "FOUL CALLED BOB"
    page.tap("Fox", "Fox", "Hound", "Hound", "Correct", "Admit it")
    assert bob.until("R ") == "R FFHH #1 ANN"


def test_a_foul_is_called_denied_and_proved(page, daemon):
    bob = accept(page, daemon, "first=them fouls=classic proof=on")
    move(bob, "S 21905")
    page.tap("Deal me one")
    page.see("Your guess")
    page.tap(*"12345", "Guess")
    move(bob, "R HH")
    move(bob, "G 13579")
    page.tap("Foul", "Call it")
    move(bob, "DENY")
    page.tap("Insist", "Insist")
    page.see("Their secret is 21905")
    page.choose("#choices select", "1: 12345 HH")
    page.tap("Prove it", "It was")
    page.see("You win by a foul")


def test_a_kept_secret_is_corrected_and_shown_with_its_salt(page, daemon):
    ann, bob, salt = daemon.connect("ann"), daemon.connect("bob"), "ABCDEFGH12345678"
    for player, line in [
        (ann, "NEW"), (bob, "JOIN"), (ann, f"S SEAL {seal('24680', salt)}"),
        (bob, "S 21905 AUTO"), (ann, "G 12345"), (bob, "G 24681"), (ann, "R -"),
        (ann, "G 67890"), (bob, "G 24683"),
    ]:  # fmt: skip
        player.do(line)
    sign_in(page, "ann", ann.key)
    page.tap("Go")
    page.see("Answer 24683")
    page.press("ffff" + ENTER)
    page.see("No number fits all your answers")
    page.choose("#choices select", "Correct 1")
    page.tap("Correct", "Admit it")
    page.see("Guesses to replay: 1")
    assert not re.search("2 4 6 8 3", page.text("#notes"))
    bob.do("RESIGN")
    page.see("Show your secret")
    page.tap(*"24680")
    page.type("#choices input", salt)
    page.tap("Show")
    page.see("You win by resignation")


def test_an_offer_that_is_taken_does_not_change_the_table(page, daemon):
    bob, cat = guessing(page, daemon), daemon.connect("cat")
    page.tap(".*front page", "Offer a game of Fox and Hound", "Offer")
    page.tap("BOB Fox and Hound.*", *"123")
    cat.do("JOIN")
    page.see("Your move with CAT", "#alert")
    page.tap(*"45", "Guess", "Chat")
    page.press("hello" + ENTER)
    assert bob.until("SAY") == "SAY ANN hello"
    assert log(bob)[0] == "G 12345 #1 ANN" and state(cat)["step1"].startswith("S:")
    cat.do("RESIGN")
    bob.do("RESIGN")
    page.tap("Close")
    page.see("You win")
    cat.do("NEW ann step=1d")
    cat.do("CANCEL")
    page.tap("Rematch")
    assert bob.until("OFFER").split()[3:7] == ["ANN", "step=120", "away=600", "first=them"]
    bob.do("JOIN")
    page.see("Pick your secret")


def test_a_double_tap_counts_once_and_no_control_moves(page, daemon):
    sign_in(page)
    page.tap("Play the house at Foxy", "Good.*", times=2)
    page.see("Lay the grey stones")
    places = page.run(PLACES)
    page.tap("Scatter them", times=2)
    page.tap("a1, corner", "Start on a1")
    for count in (2, 4):
        page.see("Your move")
        page.tap(page.labels(".target")[0], times=3)
        page.wait(lambda n=count: len(page.labels("#moves li")) == n, "reply")
        assert page.run(PLACES) == places
    page.tap("Take back", times=2)
    page.see("You take a move back")
    watcher = daemon.connect("bob")
    assert sum(line.startswith("UNDO") for line in log(watcher)) == 1
    assert len(page.labels("#moves li")) == 2 and page.run(PLACES) == places
    assert watcher.ask("LOG 2").startswith("E UNKNOWN")


def test_a_mouse_previews_and_a_finger_drags(page, daemon):
    bob = accept(page, daemon, "FOXY")
    move(bob, "P b1 c1 d1 e1 f2 f3 f4 b6 c6 d6 e6")
    move(bob, "D f1")
    move(bob, "T W 1")
    page.hover("a4, .*")
    page.wait(lambda: len(page.labels(".filling")) == 2, "preview")
    page.tap("a4, .*")
    page.see("Move to a4")
    page.drag("a6", "e5", by="touch")  # which is no move
    page.drag("a6", "c4", by="touch")
    assert bob.until("T ").startswith("T SE 2 #2 ANN")
    sliding = "return getComputedStyle(document.querySelector('.piece')).transitionDuration"
    page.prefer(reduced_motion="no-preference")
    assert page.run(sliding) != "0s"
    page.prefer(reduced_motion="reduce")
    assert page.run(sliding) == "0s"


def test_my_choice_of_who_begins_is_not_passed_over(page, daemon):
    bob = daemon.connect("bob")
    bob.do("NEW")
    page.see("2 minutes a move · BOB begins · rated")
    page.tap("Offer a game of Fox and Hound")
    page.sign_in("ann")
    page.see("Who begins I do They do A wrong answer", "#terms")
    page.see("Rated Yes", "#terms")
    page.tap("Offer")
    page.see("In that offer they begin")
    assert bob.drain() == []
    page.tap("Accept it")
    assert bob.until("GAME").startswith("GAME 1 FH BOB ANN")


def test_a_reload_keeps_offers_stones_and_half_a_guess(page, daemon):
    guessing(page, daemon)
    page.tap(*"123")
    page.reload()
    page.see("1 2 3", "#entry")
    cat = daemon.connect("cat")
    page.tap(".*front page", "Play the house at Foxy", "Easy.*", "b1, empty hole", "c3, empty hole")
    page.reload()
    page.see("Lay the grey stones: 2 of 11")
    page.see("Scatter all", "#choices")
    page.tap("Later", ".*front page", "Offer a game of Foxy", "Offer")
    page.see("Waiting for an opponent")
    cat.do("NEW ann")
    page.see("CAT challenges you", "#mine")
    page.reload()
    page.tap("Decline")
    cat.until("GONE 4")
    cat.do("JOIN 3")
    page.see("CAT", "#players")


def test_a_move_outlasts_a_lost_reply_and_a_dead_link(page, daemon, relay):
    bob = guessing(page, daemon)
    relay.loses_replies = True
    page.tap(*"12345", "Guess")
    move(bob, "G 13579")
    relay.cut()
    page.see("Answer 13579")
    relay.cut(stays_down=True)
    page.see("No connection")
    page.tap("None", "Answer")
    relay.is_down = False
    page.see("Your guess")
    assert log(bob) == ["G 12345 #1 ANN", "R FHH #1 BOB", "G 13579 #1 BOB", "R - #1 ANN"]


def test_a_second_tab_has_my_seat_and_the_first_goes_on(page, daemon):
    bob, first = guessing(page, daemon), page.tab
    page.tap(*"12")
    page.new_tab(f"{page.url}/game/1")
    page.tap(*"345", "Guess")
    move(bob, "G 13579")
    page.see("Answer 13579")
    page.switch_to(first)
    page.tap("None", "Answer")
    page.see("Your guess")
    assert not any(line.startswith("AWAY") for line in bob.heard + bob.drain())


def test_leaving_a_game_that_i_watch_lets_my_message_through(page, daemon):
    bob, cat = daemon.connect("bob"), daemon.connect("cat")
    bob.do("NEW")
    cat.do("JOIN")
    sign_in(page)
    page.tap("BOB v CAT")
    page.wait(lambda: bob.do("WHO") and "HERE ANN TCP WATCHING 1" in bob.drain(), "watcher")
    page.tap("BOB", "Send a message")
    page.press("well played" + ENTER)
    assert bob.until("TOLD") == "TOLD ANN well played"


def test_the_clock_of_an_opponent_who_is_away_says_why_it_stands(page, daemon):
    bob = guessing(page, daemon)
    page.tap(*"12345", "Guess")
    bob.until("GO")
    bob.close()
    page.see("BOB has lost the connection. Their clock stands")
    assert not page.labels(RUNNING_CLOCKS)


def test_a_clock_runs_after_the_time_away_and_stands_while_the_station_is_down(page, daemon):
    bob = guessing(page, daemon, "away=3")
    page.tap(*"12345", "Guess")
    bob.until("GO")
    bob.close()
    page.see("BOB away", "#players")
    page.wait(lambda: page.labels(RUNNING_CLOCKS), "end of their time away")
    daemon.stop(signal.SIGKILL)
    page.see("No connection")
    assert not page.labels(RUNNING_CLOCKS)
    daemon.start()
    daemon.connect("bob", bob.key)
    page.see("BOB guesses")
    assert page.labels(RUNNING_CLOCKS) and "connection" not in page.text()


def test_the_last_guess_is_announced(page, daemon):
    bob = accept(page, daemon, "")
    move(bob, "S 21905 AUTO")
    page.see("BOB waits")  # no event says so
    page.tap(*"24680", "Set", "Auto")
    page.see("Auto is on: the station answers for you")
    page.wait(lambda: page.labels("[data-do=auto][aria-pressed=true]"), "automatic answers")
    move(bob, "G 24680")
    page.see("Your last guess BOB has found your secret")
    page.press("21905" + ENTER)
    page.see("A draw: both solved it")


def test_the_page_asks_nothing_while_nothing_happens(page, daemon, relay):
    def is_quiet():
        before = relay.sent_bytes
        for _ in range(5):  # ticks of the clock
            page.miss(page.text("#players"), "#players")
        return relay.sent_bytes == before

    accept(page, daemon, "step=30m")
    page.wait(is_quiet, "quiet")  # the table's first requests, or a pong, may spoil one try
