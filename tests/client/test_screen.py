"""The full screen, in a real terminal."""

import re

from tests.client.playing import Terminal
from tests.harness import Daemon

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])[;m]")


def test_fox_and_hound_against_a_person(tmp_path):
    with Daemon(tmp_path) as daemon, Terminal(tmp_path, daemon.address) as alice:
        alice.until("Type a name")
        bob = daemon.connect("bob")
        bob.do("NEW step=10m")
        alice.type("alice")
        alice.until(r"1 FH BOB 10 minutes a step")
        alice.press("-l", "x" * 100)
        alice.until(r"^> x{70}")
        alice.press("C-c")
        alice.type("pass hunter2")
        alice.until("Your name is now kept")
        alice.press("Up")
        alice.until(r"^> alice$")
        assert "hunter2" not in alice.screen()

        assert alice.tmux("display", "-p", "#{window_bell_flag}") == "0\n"
        alice.press("C-c", "j", "o", "Tab")
        alice.until(r"^> JOIN$")
        alice.press("Enter")
        alice.until(r"Type a secret[\s\S]* 9:[0-5]\d$")  # the clock has run
        alice.until("1", lambda: alice.tmux("display", "-p", "#{window_bell_flag}"))
        alice.type("24680")
        bob.do("S 21905 AUTO")
        bob.until("GO G")

        alice.press("f", "h")
        alice.until(r"^> fh$")
        bob.do("SAY good luck; you need it")
        bob.do("G 67890")
        alice.until(r"<BOB> good luck; you need it[\s\S]*Answer 67890 against your 24680.*\n> fh$")
        alice.type("h")
        alice.until("Your guess")
        alice.type("21905")
        alice.until(r"^ 1 >21905 FFFFF +67890 FHH ")
        alice.until(r"^ You win! AGAIN")
        assert COLOUR.search(alice.screen("-e"))
        alice.press("C-d")
        alice.until(r"^You win! You found the number first.\nEXIT 0")


def test_foxy_against_the_house_on_a_small_screen_without_colour(tmp_path):
    with Terminal(tmp_path, "foxy", size=(40, 12), NO_COLOR="1") as player:
        player.until("Lay 11 grey stones")
        player.type("? rules")
        player.until(r"Foxy: be first[\s\S]*PgDn for more")
        player.press("NPage")
        player.until(r"PgUp for the start[\s\S]*\? SWAP")
        player.press("PPage")
        player.until(r"Foxy: be first[\s\S]*PgDn for more")
        player.type("new foxy level=1")
        player.type("p")
        player.type("a1")
        player.until("^ Your move")
        while player.until(r"^ (Your move|.*AGAIN)")[1] == "Your move":
            assert re.search(r"^ 6 .*\n(.*\n){4} 1 .*\n +a  b  c  d  e  f", player.screen(), re.M)
            player.type("hint")
            player.type(player.until(r"^Try (T \w+ \d).*\n (Your move)")[1])
            player.until(r"^(?!Try|>).*\n (Your move|.*AGAIN)")
        player.resize(80, 24)
        player.until(r"[YB]  0 (You|BOT)|at the move limit")
        assert not COLOUR.search(player.screen("-e"))
        player.type("bye")
        player.until("^EXIT 0")
