"""axe-core finds nothing on any screen, in either theme."""

import pytest

from tests.web.browser import DESK, PHONE
from tests.web.players import guessing, move

pytestmark = pytest.mark.browser


def test_the_pages(page, daemon):
    ann, bob = daemon.connect("ann"), daemon.connect("bob")
    for player, line in [
        (ann, "NEW"), (bob, "JOIN"), (ann, "S"), (bob, "S"), (ann, "G 12345"), (bob, "G 12345"),
        (bob, "RESIGN"), (ann, "NEW FOXY"), (bob, "JOIN"), (ann, "P"), (ann, "D a1"),
        (ann, "TOUR NEW"), (ann, "TOUR JOIN"), (bob, "PARK"), (bob, "NEW"),
    ]:  # fmt: skip
        player.do(line)
    for path in ("", "game/1", "game/2", "tour/3", "player/ANN", "ladder", "rules", "none"):
        page.open(f"{page.url}/{path}")
        page.audit()


def test_the_tables_and_the_dialogs(page, daemon):
    def audit(*taps, until):
        page.tap(*taps, selector="button, a:not(.name)")
        page.see(until)
        page.audit()

    audit("Sign in", until="What is your name?")
    page.tap("Cancel")
    bob, cat = guessing(page, daemon, "fouls=classic"), daemon.connect("cat")
    audit(*"12345", "Guess", "3, unmarked", until="Waiting for BOB")
    move(bob, "G 24168")
    bob.do("SAY good luck")
    bob.do("DRAW")
    cat.do("NEW FOXY ann step=1d first=them")
    page.resize(*DESK)
    audit("Fox", until="offers a draw")
    page.resize(*PHONE)
    audit("Resign", until="Resign this game?")
    audit("Cancel", "Chat", until="good luck")
    audit("Back to the inbox", until="CAT challenges you")
    audit("Accept", "Scatter them", "a1, corner", "Start on a1", until="Your move")
    audit("Resign", "Resign", until="CAT wins")
    audit("Later", ".*front page", "Offer a game of Foxy", until="New game")
    audit("Cancel", "ANN", "Show the key", until="keep it to yourself")
    audit("Sign out", until="Before you sign out")
    audit("Set a password", until="The same again")
