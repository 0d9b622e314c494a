"""Whole games in each of the three browser engines, against a player on telnet."""

import signal

import pytest

from tests.web import drivers
from tests.web.browser import ENTER, UP, Browser
from tests.web.players import accept, greediest, guessing, log, move, state

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def browser(request):
    if request.param == "chromium":
        yield request.getfixturevalue("chromium")
    else:
        with getattr(drivers, request.param)() as send:
            yield Browser(send, is_chromium=False)


def test_fox_and_hound_through_a_reload_and_a_crash(page, daemon):
    bob = guessing(page, daemon)
    assert page.title.startswith("● Your move")
    page.tap(*"12345", "Guess", "3, unmarked")
    move(bob, "G 24168")

    page.reload()
    page.see("Answer 24168")
    page.tap("Fox", "Fox", "Hound", "Answer")
    page.see("Your answer 1 was wrong")
    page.offers("3, crossed out")

    daemon.restart(signal.SIGKILL)
    bob = daemon.connect("bob", bob.key)
    page.see("Your guess")
    page.press("21905" + ENTER)
    move(bob, "G 13579")
    page.see("Answer 13579")
    page.tap("None", "Answer")
    page.see("You win")
    assert bob.until("END").startswith("END ANN SOLVED")
    assert [line for line in log(bob) if line.startswith("G ")] == [
        "G 12345 #1 ANN", "G 24168 #1 BOB", "G 21905 #2 ANN", "G 13579 #2 BOB",
    ]  # fmt: skip
    page.tap("Review")
    page.see("Numbers that still fit", "#page")
    page.tap("Rematch")
    assert bob.until("OFFER").startswith("OFFER 2 FH ANN")


def test_foxy_by_taps_by_dragging_and_by_keyboard(page, daemon):
    bob = accept(page, daemon, "FOXY first=them")
    stones = ["b1", "c1", "d1", "e1", "f2", "f3", "f4", "b6", "c6", "d6", "e6"]
    page.tap(*(f"{square}, empty hole" for square in stones), "Lay these")
    page.tap("a1, corner", "a1, corner")
    page.see("Your move", "#prompt")
    page.press(UP + ENTER)
    page.see("may then swap")
    page.press(ENTER)
    assert bob.until("T ").startswith("T N 1 #1 ANN")
    move(bob, "SWAP")
    page.see("Swapped!", "#prompt")
    for ordinal in range(2, 99, 2):
        page.see("Your move", "#prompt")
        best = max(page.labels(".target"), key=lambda label: label.count(","))
        if ordinal % 4:
            page.drag(page.labels(".grip")[0][:2], best[:2])
        else:
            page.tap(best, f"Move to {best[:2]}")
        assert bob.until("T ").split()[3:6] == [f"#{ordinal}", "ANN", f"at={best[:2]}"]
        if not bob.read().startswith("END"):
            bob.do(f"T {greediest(state(bob))[0]}")
        if (last := log(bob)[-1].split())[0] == "END":
            break
    page.see({"ANN": "You win", "BOB": "BOB wins", "-": "A draw"}[last[1]], "#prompt")
    assert len(page.labels("#moves li")) == sum(line[0] in "TS" for line in log(bob))
