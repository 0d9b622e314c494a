"""The inbox in Chromium: what comes stays until it is dealt with, and can't be missed."""

import json
import re
import subprocess

import pytest

from tests.harness import FOXNET
from tests.web.browser import ENTER, PHONE, PHONE_ON_ITS_SIDE
from tests.web.players import accept, guessing, move, sign_in

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>hi</b>"
COUNT_CHIMES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at) };
"""
NOTIFICATIONS = """
return navigator.serviceWorker.getRegistrations()
  .then(([worker]) => worker?.getNotifications() ?? []).then((all) => all.map((it) => it.body));
"""


def test_a_message_a_challenge_and_a_draw_stay_until_they_are_dealt_with(page, daemon):
    bob, cat = guessing(page, daemon), daemon.connect("cat")
    page.tap(".*front page", "Rules")
    bob.do("DRAW")
    cat.do(f"TELL ann {MARKUP}")
    cat.do("NEW FOXY ann step=1d")
    page.wait(lambda: page.labels("#open-inbox") == ["Inbox, 4 waiting"], "count")
    page.reload()
    page.tap("Later", "Inbox, 4 waiting")
    page.see("CAT challenges you Foxy · 1 day a move · they begin · rated")
    page.tap("Decline")
    cat.until("GONE")
    page.miss("CAT challenges you")
    page.tap("Decline", "CAT <img.*")
    page.see(MARKUP, "#inbox .log")
    page.press(MARKUP + ENTER)
    assert cat.until("TOLD") == f"TOLD ANN {MARKUP}"
    page.reload()
    page.tap("Inbox, 1 waiting", "CAT You: <img.*")
    assert page.text("#inbox .log").count(MARKUP) == 2 and not page.labels(".log img")


def test_a_draw_is_declined_or_agreed_at_the_table(page, daemon):
    bob = guessing(page, daemon)
    bob.do("DRAW")
    page.tap("Decline")
    page.miss("offers a draw")
    page.reload()
    page.tap(*"12345", "Guess")
    assert "offers a draw" not in page.text()
    move(bob, "DRAW")
    assert not any(line.startswith("SAY") for line in bob.heard)
    page.tap("Accept", "Agree")
    page.see("A draw by agreement")


def test_i_am_told_when_my_offer_of_a_draw_is_passed_over(page, daemon):
    bob = guessing(page, daemon)
    page.tap("Auto", "Draw", "Offer it")
    bob.until("DRAW")
    page.tap(*"12345", "Guess")
    move(bob, "G 13579")
    page.see("BOB declines the draw", "#about")
    page.tap(*"67890", "Guess")
    move(bob, "G 13578")
    page.see("1 3 5 7 8", "#notes")
    assert "declines" not in page.text()


def test_a_draft_keeps_its_addressee(page, daemon):
    bob, cat = daemon.connect("bob"), daemon.connect("cat")
    page.tap("Offer a game of Foxy")
    page.sign_in("ann")
    page.tap("Offer", "CAT", "Send a message")
    page.press("for your eyes")
    bob.do("JOIN")
    page.wait(lambda: "Your move" in page.title, "game")
    page.press(" only" + ENTER)
    assert cat.until("TOLD") == "TOLD ANN for your eyes only"
    assert not any("eyes" in line for line in bob.drain())


def test_a_timed_game_is_shown_over_a_game_with_the_house_and_sounds(page, daemon):
    bob = daemon.connect("bob")
    page.tap("Offer a game of Fox and Hound")
    page.sign_in("ann")
    page.tap("Offer", "Play the house at Foxy", "Easy.*")
    page.see("Lay the grey stones")
    page.run(COUNT_CHIMES)
    bob.do("JOIN")
    page.see("Your move with BOB", "#alert")
    assert page.run("return notes") == 2
    page.tap("Go")
    page.tap("ANN", "Play a sound", "Close", "Deal me one", selector="button")
    move(bob, "S")
    page.see("Your guess")
    assert page.run("return notes") == 2
    assert not page.find("Other game")  # which would lead away from a running clock
    page.tap(*"12345", "Guess", "Other game")
    page.see("Lay the grey stones")


def test_a_tournament_calls_in_every_tab_and_a_hidden_one_notifies(page, daemon):
    page.chromium("Browser.grantPermissions", permissions=["notifications"], origin=page.url)
    first, (bob, cat) = page.tab, (daemon.connect(name) for name in ("bob", "cat"))
    for player, line in [(bob, "TOUR NEW"), (bob, "TOUR JOIN"), (cat, "TOUR JOIN")]:
        player.do(line)
    sign_in(page)
    page.tap("ANN", "Notify me.*", "Close", "Tournament 1", "Enter")
    bob.until("ENTRY 1 ANN")
    cat.do("BYE")
    second = page.new_tab(f"{page.url}/rules")
    page.see("ANN", "#me")
    page.new_tab(f"{page.url}/static/any/fox.svg")  # no page of the station's is in sight
    bob.do("TOUR START")
    page.wait(lambda: "The tournament calls you to play BOB" in page.run(NOTIFICATIONS), "call")
    for tab in (second, first):
        page.switch_to(tab)
        page.see("The tournament calls you to play BOB", "#alert")


def test_a_notice_calls_a_tournament_by_its_name(page, daemon):
    bob, cat = (daemon.connect(name) for name in ("bob", "cat"))
    for player, line in [(bob, "TOUR NEW"), (bob, "TOUR JOIN"), (cat, "TOUR JOIN")]:
        player.do(line)
    sign_in(page)
    page.tap("Tournament 1", "Enter")
    bob.until("ENTRY 1 ANN")
    page.tap("Inbox")
    bob.do("TOUR NAME 1 Cup <b>x=1")
    bob.do("TOUR START")
    page.see("Cup <b>x=1 has started", "#inbox")


def test_the_link_passes_on_when_its_tab_is_closed(page, daemon):
    bob, first = accept(page, daemon), page.tab
    blank = page.new_tab("about:blank")
    page.new_tab(page.url)
    page.see("Your move with BOB")
    page.tap("Offer a game of Foxy", "Offer")
    page.see("Waiting for an opponent")
    page.close_tab(blank)
    bob.until("BACK ANN")
    page.switch_to(first)
    page.see("Pick your secret")


def test_a_game_that_ended_while_i_was_away_is_in_the_history(page, daemon):
    bob = guessing(page, daemon)
    page.open("about:blank")
    bob.until("AWAY")
    bob.do("RESIGN")
    page.open(page.url)
    page.tap("Inbox, 1 waiting", "Fox and Hound with BOB: You win by resignation.*")
    page.see("You win by resignation Rematch", "#verdict")
    page.tap("Inbox")
    page.see("You win by resignation", "#inbox")


def test_a_refusal_is_in_the_pages_own_words(page, daemon):
    daemon.connect("bob").do("BYE")
    page.tap("Offer a game of Foxy")
    page.sign_in("ann")
    page.choose("[name=against]", "One player")
    page.type("[name=vs]", "bob" + ENTER)
    page.see("They are not here", "#terms")
    assert not re.search("WHO|NEW", page.text("#terms"))


def test_it_can_be_put_on_a_home_screen(page, daemon):
    manifest = page.chromium("Page.getAppManifest")
    assert manifest["errors"] == [] and manifest["manifest"]["startUrl"] == f"{page.url}/"
    assert json.loads(manifest["data"])["name"] == "foxnet"
    assert page.chromium("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_letters_come_once_in_any_script_and_follow_me_to_another_device(page, daemon, relay):
    ann, bob = daemon.connect("ann"), daemon.connect("bob")
    bob.do("UTF8")
    bob.do("TELL ann read in telnet")
    ann.until("TOLD")
    ann.do("PING")
    sign_in(page, "ann", ann.key)
    page.tap("Inbox", "BOB read in telnet.*")
    relay.loses_requests = True
    bob.do("TELL ann Grüße, Привет")
    page.see("Grüße, Привет", "#inbox .log")
    relay.cut(stays_down=True)
    page.see("No connection")
    relay.is_down = False
    page.miss("No connection")
    bob.do("TELL ann that is all")
    page.see("that is all", "#inbox .log")
    page.wait(lambda: page.text("#inbox .log").count("Привет") == 1, "single copy")
    page.press("danke schön" + ENTER)
    assert bob.until("TOLD").encode("latin-1").decode() == "TOLD ANN danke schön"


def test_my_step_is_shown_over_the_chat_that_hides_my_table(page, daemon):
    bob = guessing(page, daemon)
    page.tap(*"12345", "Guess", "Chat")
    page.press("half a thought")
    move(bob, "G 13579")
    page.tap("Go", "None", "Answer", "Chat")
    assert page.value("#inbox input") == "half a thought"


def test_the_sysop_is_heard_at_a_table(page, daemon):
    guessing(page, daemon)
    subprocess.run([*FOXNET, "wall", "back in five minutes", "--db", daemon.db], check=True)
    page.see("back in five minutes", "#alert")


def test_back_closes_a_sheet_and_keeps_the_page(page):
    sign_in(page)
    page.tap("Rules", "Inbox")
    page.see("Everybody", "#inbox")
    page.run("history.back()")
    page.wait(lambda: not page.text("#inbox") and page.path == "/rules", "rules")


@pytest.mark.parametrize("game", ["FH", "FOXY"])
def test_a_toast_covers_no_control_opens_its_message_and_stays_behind(page, daemon, game):
    bob = accept(page, daemon, f"{game} first=them")
    page.rest()
    page.run("window.setTimeout = () => 0")  # so that the toast stays
    bob.do(f"SAY {'Good luck! ' * 9}")
    page.see("BOB: Good luck!", "#toast")
    for size in (PHONE_ON_ITS_SIDE, PHONE):
        page.resize(*size)
        assert page.out_of_sight(".masthead button, .brand, #table button, .player, #prompt") == []
    page.tap("BOB: Good.*", selector="#toast")
    page.see("Good luck!", "#inbox .log")
    page.tap("Close")
    page.miss("Good luck!")
    bob.do("SAY Still there?")
    page.see("Still there?", "#toast")
    page.tap(".*front page")
    page.miss("Still there?", "#toast")
