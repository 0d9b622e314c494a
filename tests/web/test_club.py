"""The pages that the station draws, in Chromium."""

import re

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.lobby.policy import Limits
from tests.web.browser import ENTER, LEFT, PHONE, PHONE_ON_ITS_SIDE
from tests.web.club import SIXTEEN, foxhound, foxy, past, sixteen, solution
from tests.web.station import WebDaemon

pytestmark = pytest.mark.browser

IS_STYLED = "return getComputedStyle(document.querySelector('.tournament')).display === 'grid'"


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
    page.see("0 of 1")
    assert page.text("#me") == "Sign in"


def test_a_tournament_is_held_and_its_cross_table_is_live(page, daemon):
    page.tap("Hold a tournament")
    page.sign_in("ann")
    page.type("#terms [name=title]", "Club <night>")
    page.resize(*PHONE_ON_ITS_SIDE)
    assert page.out_of_sight("#propose") == []
    page.resize(*PHONE)
    assert not re.search("Against|Who begins", page.text("#terms"))
    page.tap("Open it")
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
    page.tap("Tournament")
    page.see("1 ANN 2 2 2 BOB", ".cross")
    page.tap("End it", "End it")
    page.see("ANN wins")


def test_a_tournaments_controls_keep_their_places_and_say_what_can_be_done(page, daemon):
    def places():
        return page.run("""return [...document.querySelectorAll(".entering button")]
            .filter((it) => it.offsetParent).map((it) => [it.offsetLeft, it.offsetTop])""")

    page.tap("Hold a tournament")
    page.sign_in("ann")
    page.choose("[name=enters]", "No")
    page.tap("Open it")
    page.see("open Needs 3 more to start")
    page.wait(lambda: page.run(IS_STYLED), "style sheet")
    before = places()
    page.tap("Enter")
    page.see("Needs 2 more to start")
    assert places() == before and len(before) == 5 and not page.find("Start it")
    for name in ("bob", "cat"):
        daemon.connect(name).do("TOUR JOIN 1")
    page.tap("Close entries")
    page.see("entries closed 3 players")
    assert places() == before and page.text(".cross button") == "Remove"
    page.audit()
    page.tap("Copy link")
    page.see("The link is copied")
    assert page.value(".entering input") == f"{page.url}/tour/1"
    page.tap("Start it")
    page.see("under way")
    assert places() == before


def test_the_puzzle_keeps_its_pencil_marks_tries_a_full_grid_and_counts_no_repeat(page):
    page.tap("Try the puzzle", "Sign in for your clues")
    page.sign_in("ann")
    page.see("Tries left: 3")
    rows = page.run("return [...document.querySelectorAll('.clues li')].map(e => e.textContent)")
    clues = [Clue(row[:5], row[5:]) for row in rows]
    out = clues[0].guess[0]
    page.tap(f"{out}: open")
    page.reload()
    page.see(out, ".clues .out")
    page.offers(f"{out} 1st: excluded")
    page.type("#puzzle input", clues[0].guess + ENTER + ENTER)
    page.see(f"Not {clues[0].guess}")
    page.press(ENTER)
    page.see("Tries left: 2")
    page.audit()
    page.tap("Clear", "7 1st: open", "7 1st: out")
    page.offers("7 1st: in")
    assert page.run("return document.querySelector('#puzzle input').placeholder") == "·····"
    page.tap("Clear")
    (answer,) = fitting(clues)
    for digit, place in zip(answer, ("1st", "2nd", "3rd", "4th", "5th"), strict=True):
        page.tap(f"{digit} {place}: open", f"{digit} {place}: out")
    page.tap("Try it")  # with the wrong try still typed, until the grid was full
    page.see(f"Solved! {' '.join(answer)} Days in a row: 1")
    page.see("1 ANN 1", ".figures")
    assert '"left":"1"' in page.stored()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Games 1 and 2 have something to teach, and sixteen have played tournament 3."""
    with past(folder := tmp_path_factory.mktemp("club")) as world:
        world.restart(limits=Limits(per_hour=1000))
        players = {name: world.tcp(name) for name in SIXTEEN}
        foxhound(players["ANN"], players["BOB"])
        foxy(players["ANN"], players["BOB"])
        sixteen(world, players, games=12)
        players["ANN"].do("TOUR CLOSE")
        answer = solution(players["CAT"])
    with WebDaemon(folder, "--house-think-s", "3") as daemon:
        daemon.key, daemon.answer = players["CAT"].key, answer
        yield daemon


def fits(page, selector):
    """Whether it is all in the window, and nothing lies over its corners."""
    script = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
        return [[box.left + 9, box.top + 9], [box.right - 9, box.bottom - 9]]
            .every((at) => document.elementFromPoint(...at)?.closest("#page"))"""
    return page.run(script, selector)


def test_a_cross_table_of_sixteen_fits_a_projector(browser, club):
    with browser.visiting(f"{club.url}/tour/3", PHONE) as page:
        page.audit()
        page.tap("View for a projector")
        page.see("Ended early", ".screen")
        for size in [PHONE, PHONE_ON_ITS_SIDE, (1024, 768), (1920, 1080)]:
            page.resize(*size)
            assert fits(page, ".cross") and fits(page, ".podium"), size
        page.audit()


def test_a_review_is_stepped_through_with_nothing_to_scroll(browser, club):
    with browser.visiting(f"{club.url}/game/1", PHONE) as page:
        page.tap("2 12346.*")
        page.see("Answer 1 had ruled it out", ".lesson")
        page.audit()
        page.open(f"{club.url}/game/2")
        page.tap("BOB lost it by sliding 5 up.*")
        page.see("Better: b5, 4 up and left")
        assert fits(page, ".framed")
        for size in (PHONE, PHONE_ON_ITS_SIDE):
            page.resize(*size)
            page.run("scrollTo(0, 0)")
            assert all(fits(page, each) for each in (".framed", ".replay", ".lesson")), size
        page.audit()


def test_a_player_is_found_as_the_name_is_typed(browser, club):
    with browser.visiting(f"{club.url}/ladder", PHONE) as page:
        assert fits(page, ".figures tr")
        page.type(".search input", "an")
        page.see("Names that begin with")
        page.press("n")
        page.see("“ann”")
        page.audit()
        page.tap("ANN")
        page.see("rated game")
        page.audit()
        page.tap("Tournaments")
        page.see("Winter <b>Cup</b>")
        page.audit()


def test_a_reader_sees_their_own_answer_once_they_have_moved_on(browser, club):
    with browser.visiting(f"{club.url}/puzzle/answer", PHONE) as page:
        page.tap("Sign in")
        page.sign_in("cat", club.key)
        page.see("You can still solve this one")
        page.tap("Today's puzzle")
        page.see("Tries left: 3")
        page.tap("Earlier answers")
        page.see("These were your clues")
        page.tap("Show the answer.*", selector="summary")
        assert page.text(".solution").replace(" ", "") == club.answer
        page.audit()


def test_both_games_and_every_section_are_on_the_first_screen(browser, tmp_path):
    flags = ("--web-title", "Valley Radio Club", "--web-on-air", "on 145.050 MHz at 1200 baud")
    with WebDaemon(tmp_path, *flags) as daemon, browser.visiting(daemon.url, PHONE) as page:
        for path, wanted in [("", ".invitation button"), ("puzzle", "#puzzle button")]:
            page.open(f"{daemon.url}/{path}")
            page.wait(lambda wanted=wanted: page.text(wanted), "button")
            for size in (PHONE_ON_ITS_SIDE, PHONE):
                page.resize(*size)
                assert page.text("#sections")
                assert page.out_of_sight(f"{wanted}, #sections a") == [], size
