"""My table in Chromium: it fits one screen, and explains itself to a newcomer."""

import re

import pytest

from foxnet.games.catalog import GAMES
from tests.web.browser import DESK, ENTER, PHONE, PHONE_ON_ITS_SIDE
from tests.web.players import accept, guessing, house, move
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


@pytest.mark.parametrize("game", ["FH", "FOXY"])
def test_a_table_is_one_screen(page, daemon, game):
    def check():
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
