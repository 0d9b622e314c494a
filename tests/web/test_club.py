"""The pages that the station draws, in Chromium."""

import re

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from tests.web.browser import ENTER, LEFT

pytestmark = pytest.mark.browser


def test_a_watcher_needs_no_name_and_then_steps_through_the_replay(page, daemon):
    ann, bob = daemon.connect("ann"), daemon.connect("bob")
    for player, line in [(ann, "NEW"), (bob, "JOIN"), (ann, "S 24680 AUTO"), (bob, "S 21905 AUTO")]:
        player.do(line)
    page.tap("ANN v BOB")
    ann.do("G 12345")
    page.see("BOB answers FHH")
    html = page.run("return document.body.innerHTML")
    assert not re.search("24680|21905", html + page.text().replace(" ", ""))
    bob.do("RESIGN")
    page.see("secret 21905")
    page.press(LEFT)
    page.see("1 of 2")
    assert page.text("#me") == "Sign in"


def test_a_tournament_is_held_and_its_cross_table_is_live(page, daemon):
    page.tap("Hold a tournament")
    page.sign_in("ann")
    page.tap("Open it", "Enter")
    page.see("ANN", ".cross")
    bob, cat, dan = (daemon.connect(name) for name in ("bob", "cat", "dan"))
    for player in (bob, cat, dan):
        player.do("TOUR JOIN 1")
    page.tap("Remove DAN", "Remove")
    dan.until("ENTRY 1 DAN OUT")
    page.tap("Start it")
    page.see("calls you to play BOB")
    page.tap("Go")
    page.see("BOB called")
    bob.do("SIT")
    page.see("BOB picks a secret")
    cat.do("BYE")
    bob.do("RESIGN")
    page.see("You win")
    page.tap(".*front page", "Tournament 1")
    page.see("1 ANN 2 2 2 BOB", ".cross")
    page.tap("End it", "End it")
    page.see("ANN wins.")


def test_the_puzzle(page):
    page.tap("Try the puzzle")
    page.sign_in("ann")
    page.see("Tries left: 3")
    rows = page.run("return [...document.querySelectorAll('#clues li')].map(e => e.textContent)")
    clues = [Clue(row[:5], row[5:].replace("none", "-")) for row in rows]
    page.type("#puzzle input", clues[0].guess + ENTER)
    page.see("does not fit")
    page.type("#puzzle input", "".join(fitting(clues)) + ENTER)
    page.see("Solved! Streak: 1")
    page.tap("Close")
    page.see("Solved by ANN")
