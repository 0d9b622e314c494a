"""The club's page in Chromium, against players on telnet."""

import re
import signal

import pytest
from selenium.webdriver.common.keys import Keys

from foxnet.games.foxhound.numbers import Clue, fitting
from tests.web.browser import Browser
from tests.web.station import WebDaemon

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>hi</b>"


@pytest.fixture(scope="module")
def chromium():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def page(chromium, daemon):
    """At the front page, on a phone. Each daemon has its own port, and so its own storage."""
    chromium.resize(360, 740)
    chromium.open(daemon.url)
    yield chromium
    chromium.open("about:blank")
    assert chromium.faults() == []


def accept(page, daemon, terms=""):
    """ANN, in the browser, takes the offer of BOB, on telnet."""
    bob = daemon.connect("bob")
    bob.do(f"NEW {terms}")
    page.tap("Accept the offer of BOB")
    page.sign_in("ann")
    return bob


def move(player, line):
    player.until("GO")
    player.do(line)


def state(player):
    player.do("STATE")
    return dict(word.split("=") for word in player.until("STATE").split()[3:])


def test_under_a_path(chromium, tmp_path):
    with WebDaemon(tmp_path, "--web-path", "/fox/") as daemon:
        chromium.open(daemon.url)
        move(accept(chromium, daemon, "first=them"), "S 21905 AUTO")
        chromium.tap(*"24680", "Use this secret")
        chromium.see("Your guess")
        assert chromium.driver.current_url == f"{daemon.url}/game/1"
        chromium.driver.refresh()
        chromium.see("Your guess")
        links = chromium.run("return [...document.links].map((each) => each.href)")
        assert all(each.startswith(f"{daemon.url}/") for each in links)
        assert chromium.run("return localStorage.getItem('foxnet.identity')") is None
        chromium.tap("Rules")
        chromium.wait(lambda: "Rules" in chromium.driver.title, "rules")
        chromium.open("about:blank")
    assert chromium.faults() == [] and "turned away" not in daemon.log


def test_fox_and_hound_through_a_reload_and_a_crash(page, daemon):
    bob = accept(page, daemon, "first=them")
    move(bob, "S 21905 AUTO")
    page.tap(*"24680", "Use this secret")
    page.see("Your guess")
    assert page.driver.title.startswith("● Your step")
    page.tap(*"12345", "Guess", "3, unmarked")
    move(bob, "G 24168")

    page.driver.refresh()
    page.see("Answer 24168")
    page.tap("Fox", "Fox", "Hound", "Answer")
    page.see("You gave a wrong answer to guess 1")
    assert "3, crossed out" in page.driver.page_source

    daemon.restart(signal.SIGKILL)
    page.see("connection is down")
    bob = daemon.connect("bob", bob.key)
    page.wait(lambda: not page.text("#banner"), "link")
    page.field("#typed").send_keys("21905\n")
    move(bob, "G 13579")
    page.see("Answer 13579")
    page.tap("Answer")
    page.see("You win")
    assert bob.until("END").startswith("END ANN SOLVED")
    bob.do("LOG")
    bob.drain()
    assert sum(line.startswith("@1 G ") for line in bob.heard) == 4
    page.see("numbers fit", ".review")
    page.tap("Rematch")
    assert bob.until("OFFER").startswith("OFFER 2 FH ANN")


def test_foxy_by_taps_and_by_keyboard(page, daemon):
    bob = accept(page, daemon, "FOXY first=them")
    stones = ["b1", "c1", "d1", "e1", "f2", "f3", "f4", "b6", "c6", "d6", "e6"]
    page.tap(*(f"{square}, empty hole" for square in stones), "Lay these")
    page.see("Pick a corner")
    page.tap("a1, corner")
    page.see("may then swap")
    page.run("document.querySelector('#board [data-with=a1]').click()")
    page.field("#board [data-with=a1]").send_keys(Keys.ARROW_UP)
    page.press(Keys.ENTER)
    assert bob.until("T ").startswith("T N 1 #1 ANN")
    move(bob, "SWAP")
    page.see("BOB swapped")
    for ordinal in range(2, 99, 2):
        page.see("Your move", "#prompt")
        labels = page.run("return [...document.querySelectorAll('.target')].map(e => e.ariaLabel)")
        page.tap(max(labels, key=lambda label: label.count(",")))
        assert bob.until("T ").split()[3:5] == [f"#{ordinal}", "ANN"]
        if bob.read().startswith("END"):
            break
        fields = state(bob)
        moves = zip(fields["legal"].split(","), fields["fills"].split(","), strict=True)
        bob.do("T " + max(moves, key=lambda each: len(each[1]))[0])
        bob.drain()
        if any(line.startswith("END") for line in bob.heard):
            break
        page.wait(lambda n=ordinal: page.text("#prompt") == "Your move", "turn")
    [winner] = re.findall(r"END (\S+)", "\n".join(bob.heard))
    page.see({"ANN": "You win", "BOB": "BOB wins", "-": "A draw"}[winner], "#verdict")


def test_a_foul_is_called_denied_and_proved(page, daemon):
    bob = accept(page, daemon, "first=them fouls=classic proof=on")
    move(bob, "S 21905")
    page.tap("Deal me one")
    page.see("Your guess")
    page.tap(*"12345", "Guess")
    move(bob, "R HH")
    move(bob, "G 13579")
    page.tap("Call a foul")
    move(bob, "DENY")
    page.tap("Insist")
    page.see("Their secret is 21905")
    page.tap("1: 12345 HH")
    page.see("You win by a foul")


def test_the_house_takes_a_name_and_a_tap(page):
    page.tap("Play the house at Fox and Hound")
    page.sign_in("ann")
    page.tap("Deal me one")
    page.see("Your guess")
    page.tap("Hint", "Play the hint")
    page.see("Numbers that still fit")
    page.tap("Resign", "Resign")
    page.see("BOT wins by resignation")


def test_a_watcher_needs_no_name_and_then_steps_through_the_replay(page, daemon):
    ann, bob = daemon.connect("ann"), daemon.connect("bob")
    for player, line in [(ann, "NEW"), (bob, "JOIN"), (ann, "S 24680 AUTO"), (bob, "S 21905 AUTO")]:
        player.do(line)
    page.tap("ANN v BOB")
    ann.do("G 12345")
    page.see("BOB answers FHH")
    assert not re.search("24680|21905", page.driver.page_source + page.text().replace(" ", ""))
    bob.do("RESIGN")
    page.see("secret 21905")
    page.press(Keys.ARROW_LEFT)
    page.see("1 of 2")
    assert page.text("#me") == "Sign in"


def test_markup_in_chat_stays_text(page, daemon):
    bob = accept(page, daemon)
    bob.until("GO")
    for verb in ("SAY", "TELL ann"):
        bob.do(f"{verb} {MARKUP}")
    page.see(f"BOB {MARKUP} BOB to you {MARKUP}", "#log")
    assert page.run("return document.querySelectorAll('#log img').length") == 0
    page.field("#words").send_keys(MARKUP + "\n")
    assert bob.until("SAY") == f"SAY ANN {MARKUP}"


def test_a_name_is_carried_to_another_device(page, daemon):
    accept(page, daemon)
    page.see("Pick your secret")
    page.tap("ANN")
    link = page.field("#carry").get_attribute("value")
    page.run("localStorage.clear(); sessionStorage.clear()")
    page.open("about:blank")
    page.open(link)
    page.tap("Continue")
    page.see("Pick your secret")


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
    page.tap("Sit down")
    page.see("BOB is being called")
    bob.do("SIT")
    page.see("BOB picks a secret")
    cat.do("BYE")
    bob.do("RESIGN")
    page.see("You win")
    page.tap("Home", "Tournament 1")
    page.see("1 ANN 2 2 2 BOB", ".cross")
    page.tap("End it", "End it")
    page.see("ANN wins.")


def test_the_puzzle(page):
    page.tap("Try the puzzle")
    page.sign_in("ann")
    page.see("Tries left: 3")
    rows = page.run("return [...document.querySelectorAll('#clues li')].map(e => e.textContent)")
    clues = [Clue(row[:5], row[5:].replace("none", "-")) for row in rows]
    field = page.field("#puzzle input")
    field.send_keys(clues[0].guess + "\n")
    page.see("Wrong: it does not fit")
    field.clear()
    field.send_keys(*fitting(clues), "\n")
    page.see("Solved! Streak: 1")
    page.tap("Close")
    page.see("Solved by ANN")
