"""Bans and resets, while the daemon runs."""

import re
import socket
from contextlib import closing

import pytest

from tests.air import node
from tests.harness import Daemon, Player
from tests.server.scenes import play_a_round, two_at_a_table
from tests.store.fixture import foxnet, refusal, unpack
from tests.store.make_fixture import told


@pytest.fixture
def daemon(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        node_port = probe.getsockname()[1]
    with Daemon(tmp_path, "--node", f"127.0.0.1:{node_port}") as daemon:
        daemon.node_port = node_port
        yield daemon


def sysop(daemon, *arguments):
    result = foxnet(*arguments, "--db", daemon.db)
    assert result.exit_code == 0, result.output
    return result.stdout


def call(daemon, callsign):
    station = Player(daemon.node_port)
    station.send(callsign)
    station.expect("FOXNET 1")
    return closing(station)


def test_a_banned_callsign_is_put_out_and_kept_out_on_both_sides(daemon):
    typist, other = daemon.connect("N0BAD"), daemon.connect("ALICE")
    typist.do("NEW step=1h")
    with call(daemon, "N0BAD-7") as station:
        station.until("HI")
        assert sysop(daemon, "ban", "n0bad-3") == "N0BAD is banned\n"
        typist.send("PING")
        for player in (typist, station):
            assert player.until("OK", "CLOSING") == "CLOSING BANNED"
    assert other.ask("JOIN 1") == "E UNKNOWN"
    assert other.ask(f"I N0BAD {typist.key}") == "E LOGIN"
    with call(daemon, "N0BAD-15") as station:
        station.expect("E LOGIN")

    sysop(daemon, "unban", "N0BAD")
    daemon.connect("N0BAD", typist.key)
    with call(daemon, "N0BAD") as station:
        station.expect("HI N0BAD")


def test_a_banned_network_is_put_out_and_kept_out(daemon):
    alice = daemon.connect("ALICE")
    sysop(daemon, "ban", "127.0.0.9/24")
    daemon.connect().expect("CLOSING BANNED")
    alice.until("CLOSING BANNED")
    daemon.restart().connect().expect("CLOSING BANNED")
    sysop(daemon, "unban", "127.0.0.0/24")
    daemon.connect("ALICE", alice.key)


def test_listing_and_lifting_bans(tmp_path):
    db = ("--db", unpack(tmp_path))
    foxnet("ban", "spammer", "2001:DB8::1", "198.51.100.7", *db)
    listed = "198.51.100.7/32\n2001:db8::1/128\n203.0.113.0/24\nSPAMMER\n"
    assert foxnet("ban", *db).stdout == listed
    assert "no ban on 203.0.113.5/32" in refusal("unban", "SPAMMER", "203.0.113.5", *db)
    assert "expected a name" in foxnet("ban", "BOB", "203.0.113", *db).stderr
    assert foxnet("ban", *db).stdout == listed
    foxnet("unban", *listed.split(), *db)
    assert foxnet("ban", *db).output == "Nobody is banned.\n"


def test_a_reset_takes_a_name_from_a_thief_and_keeps_its_game(daemon):
    thief, bob = daemon.connect("ALICE"), daemon.connect("BOB")
    for player, line in ((thief, "PASS stolen"), (thief, "NEW"), (bob, "JOIN")):
        player.do(line)
    way_back = sysop(daemon, "reset-password", "alice").splitlines()[-1]
    thief.send("PASS stolen again")
    assert thief.until("OK", "CLOSING") == "CLOSING REPLACED"

    owner = daemon.connect()
    for proof in ("stolen", thief.key):
        assert owner.ask(f"I ALICE {proof}") == "E LOGIN"
    owner.do(way_back)
    owner.until("GO S")
    sysop(daemon, "ban", "SPAMMER")  # a later write must not put the owner out
    owner.do("S 24680")
    assert way_back.split()[-1] not in daemon.log
    assert "nobody is called CAROL" in refusal("reset-password", "carol", "--db", daemon.db)


@pytest.mark.parametrize("has_password", [True, False])
def test_player_shows_the_ways_in_and_takes_one_away(tmp_path, has_password):
    with Daemon(tmp_path, *node.FLAGS) as daemon, closing(node.node_player(daemon, "N1AB")) as air:
        impostor = daemon.connect()
        impostor.ask("I n1ab")
        air.do("AIR " + re.search(r"code=(\d+)", impostor.heard[-1])[1])
        impostor.do("PASS mine" if has_password else "PING")

        def player(*flags):
            result = foxnet("player", "n1ab", *flags, "--db", daemon.db)
            return result.stdout or result.stderr

        assert player() == f"N1AB: radio, 1 key{', a password' * has_password}\n"
        taken = player("--revoke", "keys", "--revoke", "password")
        assert taken == f"Taken from N1AB: {'password, ' * has_password}keys\n"
        assert impostor.until("CLOSING") == "CLOSING REPLACED"
        assert player() == "N1AB: radio\n"
        assert "N1AB has no keys to take away" in player("--revoke", "keys")
        assert daemon.connect().ask("I n1ab mine") == "E LOGIN"


def test_a_name_that_nobody_has_is_pointed_out(daemon):
    daemon.connect("BOB")
    assert sysop(daemon, "ban", "bob", "bbo", "192.0.2.7").splitlines() == [
        "BOB is banned",
        "BBO is banned, though nobody here has that name",
        "192.0.2.7/32 is banned",
    ]
    for name, reply in (("bob", "No games.\n"), ("bbo", "No games: nobody is called BBO.\n")):
        assert foxnet("games", "--player", name, "--db", daemon.db).stderr == reply


def test_a_new_password_has_no_letter_case_and_works_at_the_prompt(daemon):
    daemon.connect("ALICE")
    password = sysop(daemon, "reset-password", "alice").split()[-1]
    assert re.fullmatch(r"\d{12}", password)
    owner = daemon.connect()
    assert owner.ask("alice").startswith("E LOGIN")
    owner.send(password)
    owner.until("HI ALICE")


def test_a_revocation_says_that_a_name_with_nothing_to_lose_is_free(daemon):
    dave, bob = daemon.connect("DAVE"), daemon.connect("BOB")
    bob.do("TELL DAVE marigold")
    dave.do("MAIL")
    dave.do("NEW BOT")
    dave.do("S 24680")
    assert "reset-password DAVE" in foxnet("player", "dave", "--db", daemon.db).stderr
    for flags in (("--revoke", "keys"), ()):
        assert "goes to whoever asks for it next" in sysop(daemon, "player", "dave", *flags)
    daemon.wait_for("the sysop has revoked from DAVE: keys")
    stranger = daemon.connect("DAVE")
    for line in ("SIT 1", "SHOW", "LOG 1"):
        stranger.ask(line)
    assert told(stranger, "MAIL") == []
    assert not re.search("24680|marigold", " ".join(stranger.heard))


def test_a_revocation_says_that_a_name_with_something_to_lose_is_shut(daemon):
    alice, bob = two_at_a_table(daemon)
    play_a_round(alice, bob)
    bob.do("RESIGN")
    assert "stays shut" in sysop(daemon, "player", "alice", "--revoke", "keys")
    assert daemon.connect().ask("I ALICE").startswith("E LOGIN")
    daemon.connect("ALICE", sysop(daemon, "reset-password", "alice").split()[-1])
