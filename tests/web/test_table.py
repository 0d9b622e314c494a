"""My table in Chromium: only what was chosen is sent, once, and all is shown as it is."""

import re
import signal

import pytest

from foxnet.games.catalog import GAMES
from foxnet.games.foxhound.seals import seal
from tests.web.browser import DESK, ENTER, PHONE, PHONE_ON_ITS_SIDE
from tests.web.players import accept, guessing, log, move, sign_in, state
from tests.web.station import WebDaemon

pytestmark = pytest.mark.browser

AT_THE_TABLE = (
    "#table :is(button, .player, .clock, #prompt, #about, #notes, .my-secret), .masthead button"
)
# How far the middle of any coordinate is from that of its rank or file, in pixels.
OFF_CENTRE = """
const middles = (selector, side, size) => [...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect()).map((box) => box[side] + box[size] / 2);
const [xs, ys] = [["x", "width"], ["y", "height"]].map((it) => middles("#page .board > *", ...it));
return Math.max(
  ...middles("#page .files i", "x", "width").map((x, n) => Math.abs(x - xs[n])),
  ...middles("#page .ranks i", "y", "height").map((y, n) => Math.abs(y - ys[6 * n])));
"""
RUNNING_CLOCKS = "#players .clock:not(.stopped)"
PLACES = """
return [...document.querySelectorAll("#tools button, #send, #field")].map((each) =>
  JSON.stringify(each.getBoundingClientRect()));
"""


def house(page, game):
    page.tap(f"Play the house at {game}", "Good.*")
    page.sign_in("ann")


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


@pytest.mark.parametrize("game", ["FH", "FOXY"])
def test_a_table_is_one_screen(page, daemon, game):
    def check():
        page.wait(lambda: not page.run("return !!document.querySelector('.settling')"), "rest")
        for size in (DESK, PHONE_ON_ITS_SIDE, PHONE):
            page.resize(*size)
            assert page.out_of_sight(AT_THE_TABLE) == [], size
            assert page.run("return document.documentElement.scrollHeight") <= size[1]

    page.prefer(reduced_motion="reduce")
    bob = daemon.connect("wwwwwwwwwwww")
    bob.do(f"NEW {game} first=them step=59m hints=on {'fouls=classic' * (game == 'FH')}")
    page.tap("Accept the offer .*")
    page.sign_in("mmmmmmmmmmmm")
    page.see("Pick your secret" if game == "FH" else "Lay the grey")
    check()
    if game == "FH":
        move(bob, "S 21905 AUTO")
        page.tap(*"24680", "Set")
        for _ in range(12):
            page.see("Your guess")
            page.press("12950" + ENTER)
            move(bob, "G 42806")
            page.see("Answer 42806")
            page.press("hhhhh" + ENTER)
        page.see("Your guess")
        page.press("12950" + ENTER)
        move(bob, "G 42806")
        page.see("Answer 42806")
    else:
        page.tap("Scatter them", "a1, corner", "Start on a1")
        page.see("Your move")
    check()


def test_hints_and_the_keyboard_against_the_house(page):
    house(page, "Fox and Hound")
    page.tap("Deal me one")
    page.see("Your guess")
    page.tap("Hint")
    page.see("Hint: guess")
    page.tap("Guess")
    page.see("Numbers that still fit")
    page.press("1" + ENTER + "2345" + ENTER)
    page.wait(lambda: len(page.labels("#notes tbody tr")) == 2, "second guess")
    assert page.run("return document.activeElement.id") == "send"
    page.tap("Resign", "Resign")
    page.see("BOT wins by resignation")


def test_my_secret_is_in_sight_at_every_step_unless_it_was_dealt(page, daemon):
    bob = guessing(page, daemon, "hints=on")
    page.tap("Hint")
    page.see("Hint: guess")
    page.see("Your secret is 2 4 6 8 0", "#notes")
    bob.do("RESIGN")
    page.tap("Rematch")
    bob.until("OFFER")
    bob.do("JOIN")
    page.tap("Deal me one")
    page.see("Your secret is dealt, and shown at the end", "#notes")


def test_under_a_path(chromium, tmp_path):
    with (
        WebDaemon(tmp_path, "--web-path", "/fox/") as daemon,
        chromium.visiting(daemon.url, DESK) as page,
    ):
        guessing(page, daemon)
        assert page.path == "/fox/game/1"
        page.reload()
        page.see("Your guess")
        links = page.run("return [...document.links].map((each) => each.href)")
        assert all(each.startswith(f"{daemon.url}/") for each in links)
        assert "foxnet.identity" not in page.stored()
        page.tap("Rules", selector="a")
        page.wait(lambda: "Rules" in page.title, "rules")
    assert "turned away" not in daemon.log


def test_a_newcomer_is_told_what_each_control_does_and_how_the_rating_changed(page, daemon):
    def explains(text):
        page.see(text, "#notes")
        for size in (PHONE_ON_ITS_SIDE, PHONE):
            page.resize(*size)
            assert page.out_of_sight(".tip") == [], size

    bob = accept(page, daemon)
    explains("A secret on paper is hidden even from the station")
    move(bob, "S 21905 AUTO")
    page.tap(*"24680", "Set")
    explains("Two foxes for 5 and 6")
    page.see("Your guess")
    page.tap(*"12345", "Guess")
    move(bob, "G 24168")
    explains("Order does not matter")
    page.tap("None", "Answer")
    page.see("Your answer 1 was wrong, and is corrected. 24168 gets F F H H", "#about")
    explains("The digits beside the pencil are for your notes")
    bob.do("DRAW")
    page.see("offers a draw")
    page.resize(*PHONE_ON_ITS_SIDE)
    assert page.out_of_sight("#draw-offer :is(b, button)") == []
    bob.do("RESIGN")
    page.see("ANN won · 1516 +16 BOB lost · 1484", "#players")
    page.tap("Review")
    page.see("ANN's guess 1", ".lesson")


def test_the_house_has_levels_and_foxy_is_explained_at_its_table(page, daemon):
    page.tap("Play the house at Foxy", "Cancel", "Play the house at Foxy", "Best.*")
    page.sign_in("ann")
    page.see("Lay the grey stones")
    page.see("Game 1 · no clock · level 3", "#table h1")
    page.tap("Rules", selector="button")
    page.see("The first to empty it wins", "#rules")
    assert "hound" not in page.text("#rules")
    page.audit()
    page.tap("Close", "Scatter them", "a1, corner", "Start on a1")
    page.see("They may then swap, and take yellow from you", "#about")
    page.tap(next(it for it in page.labels(".target") if re.search(r"fills \w\d$", it)))
    page.see("That drops 1 stone.")


def test_a_swap_is_foretold_and_then_announced(page, daemon):
    def says(text):
        page.see(text, "#step")
        for size in (PHONE_ON_ITS_SIDE, PHONE):
            page.resize(*size)
            assert page.out_of_sight("#prompt, #about") == [], size

    bob = accept(page, daemon, "FOXY first=them")
    page.tap("Scatter them", "a1, corner", "Start on a1")
    says("They may then swap")
    page.tap("a3, .*")
    says("Tap again to move. They may then swap")
    page.tap("Move to a3")
    move(bob, "SWAP")
    says("Swapped! Your move, as blue They took over yellow")
    page.audit()
    page.tap("f5, .*", "Move to f5")
    move(bob, "T S 1")
    says("Its number says how many stones you would drop")


def test_my_review_of_foxy_ends_with_the_result_and_fits_a_phone(page, daemon):
    bob = accept(page, daemon, "FOXY")
    for line in ("P b1 c1 d1 e1 f2 f3 f4 b6 c6 d6 e6", "D f1", "T W 1"):
        move(bob, line)
    page.tap("a4, .*", "Move to a4")
    move(bob, "DRAW")
    bob.do("RESIGN")
    page.tap("Review")
    page.see("Who can force a win")
    # It opens at an earlier move if the house has proved a mistake of mine in its time.
    page.wait(lambda: "BOB resigned" in page.text(".lesson") or page.try_tap("Last move"), "end")
    page.see("BOB resigned", ".lesson")
    for size in (PHONE_ON_ITS_SIDE, PHONE):
        page.resize(*size)
        page.run("scrollTo(0, 0)")
        assert page.out_of_sight("#page :is(.replay, .lesson)") == [], size
        assert page.run(OFF_CENTRE) < 1


@pytest.mark.parametrize("code", GAMES)
def test_every_game_has_its_own_table_and_no_part_of_another(page, daemon, code):
    accept(page, daemon, f"{code} first=them hints=on")
    page.tap("Hint")
    page.see("Hint: ", "#about")
    parts = "[...document.querySelectorAll('#table [data-for]')]"
    shown = page.run(f"return {parts}.filter((it) => it.offsetParent).map((it) => it.dataset.for)")
    assert set(shown) == {code}
