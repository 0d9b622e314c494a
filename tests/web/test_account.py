"""Signing in and out, passwords and joining a callsign, in Chromium."""

import json
import re

import pytest

from tests.air.node import node_player
from tests.store.fixture import foxnet
from tests.web.browser import ENTER
from tests.web.players import accept, guessing, sign_in
from tests.web.station import WebDaemon

pytestmark = pytest.mark.browser

PASSWORD = "correct horse"


@pytest.fixture
def daemon(tmp_path):
    with WebDaemon(tmp_path, "--call", "N0CALL-1", "--node", "127.0.0.1:0") as daemon:
        yield daemon


def with_password(daemon, name):
    player = daemon.connect(name)
    player.do(f"PASS {PASSWORD}")
    player.do("BYE")
    return player


def set_password(page, fresh, again=None):
    page.type("[name=fresh]", fresh)
    page.type("[name=again]", (again or fresh) + ENTER)


def test_only_a_key_is_stored_and_signing_out_leaves_nothing(page, daemon):
    with_password(daemon, "ann")
    sign_in(page, "ann", PASSWORD)
    daemon.connect("bob").do("TELL ann between us")
    page.tap("Inbox, 1 waiting", "BOB between us.*")
    page.press("half a reply")
    assert "half a reply" in page.stored() and "horse" not in page.stored()
    assert "horse" not in page.value("[name=proof]")
    first = page.tab
    page.new_tab(page.url)
    page.tap("ANN", "Sign out", "Sign out")
    page.see("Sign in", "#me")
    page.switch_to(first)
    page.see("Sign in", "#me")
    assert page.stored() == "" and page.value("#inbox input") == ""
    assert "between us" not in page.run("return document.body.innerHTML")
    sign_in(page, "cat")
    page.tap("Inbox")
    assert "BOB" not in page.text("#inbox")


@pytest.mark.parametrize("is_key", [True, False])
def test_what_release_2_stored_still_signs_in(page, daemon, is_key):
    ann = with_password(daemon, "ann")
    identity = {"name": "ANN", "proof": ann.key if is_key else PASSWORD, "isKey": is_key}
    page.run("localStorage['foxnet.identity'] = arguments[0]", json.dumps(identity))
    page.run("localStorage['foxnet.pencil'] = arguments[0]", '{"1": {"3": "out"}}')
    page.reload()
    page.tap("Play the house at Fox and Hound", "Easy.*", "Deal me one", "3, crossed out")
    assert "horse" not in page.stored()
    page.reload()
    page.tap("Resign", "Resign")
    page.see("BOT wins")


def test_a_mistyped_name_is_no_new_player(page, daemon):
    with_password(daemon, "ann")
    page.tap("Sign in")
    page.type("#sign-in [name=name]", "ann" + ENTER)
    page.see("That name has a password")
    assert re.search(r"The name ANN\d+ is free", page.text("#sign-in"))
    page.press("wrong horse" + ENTER)
    page.see("That key or password is wrong")
    page.type("#sign-in [name=proof]", PASSWORD)
    page.type("#sign-in [name=name]", "anm" + ENTER)
    page.see("No ANM here has that key or password")
    assert page.stored() == ""
    page.type("#sign-in [name=name]", "ann" + ENTER)
    page.see("ANN", "#me")


def test_a_password_is_offered_typed_twice_and_changed(page, daemon):
    sign_in(page)
    page.tap("ANN", "Sign out")
    page.see("Your name has no password")
    key = page.text("#leave .key")
    page.tap("Set a password")
    for fresh, again, refusal in [
        ("x", "x", "Use 8 characters"),
        ("password1", "password1", "too easy"),
        (PASSWORD, "correct hose", "not the same"),
    ]:
        set_password(page, fresh, again)
        page.see(refusal, "#password")
    set_password(page, PASSWORD)
    page.see("Sign in", "#me")

    sign_in(page, "ann", key)
    page.tap("ANN", "Change")
    page.type("[name=current]", "wrong horse")
    set_password(page, "battery staple")
    page.see("Your current password is wrong")
    page.type("[name=current]", PASSWORD + ENTER)
    page.see("It is changed")
    page.reload()
    page.tap("ANN", "Change")
    assert daemon.connect().ask(f"I ann {key}").startswith("E LOGIN")
    daemon.connect("ann", "battery staple")


def test_a_name_is_carried_and_other_devices_are_signed_out(page, daemon):
    accept(page, daemon)
    page.tap("ANN", "Show the key", selector="button")
    link, first = page.value("#carry"), page.tab
    page.tap("Close")
    page.new_tab(link.replace(page.url, daemon.url))  # another origin, and so another storage
    page.tap("Continue", "Go")
    page.see("Pick your secret")
    second = page.tab
    for _ in range(3):  # ticks of the clock: a tab that is shown again at once takes the link back
        page.miss(page.text("#players"), "#players")
    page.switch_to(first)
    page.see("You are playing on another device")
    page.tap("Play here", "ANN", "Sign other devices out", "Sign them out", selector="button")
    page.see("Only this browser has a key now")
    page.switch_to(second)
    page.wait(lambda: page.try_tap("Play here") or "signed out" in page.text(), "its call")
    page.see("ANN has been signed out on this device")
    assert page.stored() == ""


def test_after_a_kick_only_a_tap_comes_back_and_a_call_off_is_no_draw(page, daemon):
    accept(page, daemon)
    foxnet("kick", "ann", "--db", daemon.db)
    page.see("The sysop has disconnected you")
    page.tap("Play here")
    page.see("Pick your secret")
    foxnet("call-off", 1, "--db", daemon.db)
    page.see("Called off by the sysop")


def test_a_name_is_joined_to_its_callsign(page, daemon):
    sign_in(page, "n1abc")
    page.tap("N1ABC", "Join", selector="button")
    page.see("send this to N0CALL-1")
    station = node_player(daemon, "N1ABC")
    station.do(page.text("#code"))
    station.do("BYE")
    page.tap("Play here", "N1ABC", selector="button")
    page.see("Joined: you are the same player on the air")


def test_a_name_that_is_no_callsign_is_led_to_one(page):
    page.tap("Sign in")
    page.see("Have a callsign? Use it", "#sign-in")
    page.sign_in("maria")
    page.tap("MARIA", "Use mine", selector="button")
    page.see("MARIA keeps its games and rating")
    page.tap("Go on", "I have noted it")
    page.sign_in("k1mar")
    page.tap("K1MAR", "Join", selector="button")
    page.see("Show that you are K1MAR")


def test_a_callsign_that_has_been_heard_is_proved_by_radio(page, daemon):
    station, bob = node_player(daemon, "N1ABC"), daemon.connect("bob")
    bob.do("NEW step=1d")
    station.do("JOIN")
    page.tap("Sign in")
    page.type("#sign-in [name=name]", "n1abc" + ENTER)
    page.see("Show that you are N1ABC")
    station.do(page.text("#code"))
    page.tap("Your game", "Deal me one")
    page.see("Waiting for BOB")
    station.close()


def test_a_key_that_is_typed_on_telnet_finds_the_game(page, daemon):
    guessing(page, daemon)
    page.tap("ANN", "Show the key", selector="button")
    daemon.connect("ann", page.text("#account .key")).until("GO G")


def test_the_link_to_another_device_is_copied(page):
    page.chromium("Browser.grantPermissions", permissions=["clipboardReadWrite"], origin=page.url)
    sign_in(page)
    page.tap("ANN", "Show the key", "Copy", selector="button")
    page.see("The link is copied")
    assert page.run("return navigator.clipboard.readText()") == page.value("#carry")


def test_links_and_messages_reach_a_namesake_and_not_the_station(page, daemon):
    sign_in(page, "n1abc")
    rival = daemon.connect("n2xyz")
    rival.do("NEW step=1d")
    page.tap("Accept the offer of N2XYZ")
    page.see("Pick your secret")
    _, station = (node_player(daemon, callsign) for callsign in ("N1ABC", "N2XYZ"))
    rival.do("RESIGN")
    page.see("N1ABC/TCP won · unrated N2XYZ/TCP lost", "#players")
    page.tap("Chat")
    page.press("good game" + ENTER)
    rival.until("SAY")
    page.tap("Close", "N2XYZ/TCP")
    page.see("N2XYZ is another player")
    page.tap("N1ABC", selector="button")
    page.tap("Your page.*")
    page.see("N1ABC is another player")
    page.tap("Inbox", "N2XYZ/TCP You: good game.*")
    page.press("again?" + ENTER)
    assert "again?" in rival.until("TOLD") and "again?" not in str(station.drain())
