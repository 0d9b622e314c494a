"""Nobody where they don't belong."""

import time
from contextlib import closing

import pytest

from foxnet.lobby.limits.throttle import FREE_TRIES
from foxnet.lobby.policy import Limits
from tests.air.node import FLAGS as NODE
from tests.air.node import node_player
from tests.harness import Daemon
from tests.server.scenes import planted, play_a_round, reset, sit_down, two_at_a_table

FAST = ("--limits-lines-per-s", "100000")
LIMITS = Limits()
SHORT_WAITS = "from foxnet.lobby.limits import throttle\nthrottle.LONGEST_WAIT_S = 0.3\n"


@pytest.fixture
def daemon(tmp_path):
    with Daemon(tmp_path, *NODE, *FAST) as daemon:
        yield daemon


@pytest.fixture
def station(daemon):
    with closing(node_player(daemon, "N1CALL-7")) as station:
        yield station


def keep_name(daemon):
    alice = daemon.connect("alice")
    alice.do("PASS open sesame")
    alice.do("BYE")
    return alice


# Keys and passwords


def test_a_password_keeps_a_name_and_is_written_nowhere(daemon):
    keep_name(daemon)
    stranger = daemon.restart().connect()
    assert [stranger.ask(f"I alice {x}") for x in ("", "open", "OPEN SESAME")] == ["E LOGIN"] * 3
    daemon.connect("alice", "open sesame")
    stored = b"".join(path.read_bytes() for path in daemon.db.parent.iterdir() if path.is_file())
    assert b"scrypt" in stored and b"sesame" not in stored and "sesame" not in daemon.log.lower()


def test_others_are_served_while_a_password_is_hashed(tmp_path):
    code = f"""
import pathlib, time
from foxnet.lobby.limits import keys
def digest(*args, digest=keys.digest_password):
    print("hashing", flush=True)
    while not pathlib.Path({str(tmp_path)!r}, "go").exists():
        time.sleep(0.01)
    return digest(*args)
keys.digest_password = digest
"""
    with Daemon(tmp_path, command=planted(code)) as daemon:
        carol = daemon.connect("carol")
        carol.send("PASS sesame")
        daemon.wait_for("hashing")
        for n in range(5):  # these go before their turn, and must cost no hash
            leaver = daemon.connect(f"gone{n}")
            leaver.do("PING\r\nPASS sesame")
            reset(leaver)
        play_a_round(*two_at_a_table(daemon))
        (tmp_path / "go").touch()
        assert carol.read() == "OK"
        carol.do("PASS again")
        daemon.stop()
        assert daemon.log.count("hashing") == 2


def test_wrong_keys_are_slowed_over_all_links_of_a_source_and_the_right_one_is_not(daemon):
    alice, bob = two_at_a_table(daemon)
    began_s = time.monotonic()
    for _ in range(FREE_TRIES + 1):
        assert daemon.connect().ask("I alice WRONGKEY") == "E LOGIN"
    assert time.monotonic() - began_s >= 1
    guesser = daemon.connect()
    guesser.send("I alice WRONGKEY\r\n" * 100)
    play_a_round(daemon.connect("alice", alice.key), bob)
    assert alice.key not in daemon.log and "WRONGKEY" not in daemon.log


def test_guessers_at_the_owners_own_address_do_not_lock_the_owner_out(tmp_path):
    with Daemon(tmp_path, command=planted(SHORT_WAITS)) as daemon:
        keep_name(daemon)
        guessers = [daemon.connect() for _ in range(4)]
        for guesser in guessers:
            guesser.send("I alice guess\r\n" * 200)
        guessers[-1].expect("E LOGIN")
        owner = daemon.connect()
        owner.do("PING\r\nI alice open sesame")
        since = len(daemon.lines)
        assert owner.read() == "OK"
        assert sum("wrong" in line for line in daemon.lines[since:]) <= 2 * len(guessers)


def test_a_link_that_is_reset_while_it_waits_is_let_go_at_once(tmp_path):
    code = "from foxnet.lobby.limits import throttle\nthrottle.Throttle.wait_s = lambda *_: 3600"
    with Daemon(tmp_path, command=planted(code)) as daemon:
        alice, guesser = daemon.connect("alice"), daemon.connect("guesser")
        guesser.do("NEW alice")
        guesser.do("PING\r\nI alice WRONGKEY")
        reset(guesser)
        assert alice.until("GONE") == "GONE 1"


# The two sides


def test_no_way_from_tcp_into_a_seat_on_the_air(daemon):
    namesake = daemon.connect("N1CALL")
    with closing(node_player(daemon, "N1CALL-7")) as station:
        _, bob = sit_down(station, daemon.connect("bob"))
        namesake = daemon.connect("N1CALL", namesake.key)
        for line in ("G 21905", "RESIGN", "DRAW", "SHOW"):
            assert namesake.ask(line) == "E TURN"
        namesake.do("NEW BOT")
        assert namesake.ask("AIR").startswith("OK ")  # a code, which only the station can use
        namesake.do("BYE")
    bob.until("AWAY")
    for line in ("I N1CALL", "I n1call-7", "N1CALL", "I N1CALL WRONGKEY"):
        assert daemon.connect().ask(line) == "E LOGIN"
    with closing(node_player(daemon, "N1CALL")) as station:
        play_a_round(station, bob)


def test_no_way_from_the_air_into_a_seat_on_tcp(daemon):
    owner, bob = sit_down(daemon.connect("N1CALL"), daemon.connect("bob"))
    with closing(node_player(daemon, "N1CALL")) as station:
        for line in ("G 21905", "RESIGN", "DRAW", "SHOW"):
            assert station.ask(line) == "E TURN"
        station.do("PING")
        for line in (f"I N1CALL {owner.key}", f"I bob {bob.key}", "PASS mine"):
            assert station.ask(line) == "E RULE"
        play_a_round(owner, bob)
        assert not any("24680" in line or owner.key in line for line in station.heard)


def test_a_password_on_tcp_keeps_no_station_off_the_air(daemon):
    squatter = daemon.connect("N1CALL")
    for line in ("PASS mine now", "NEW BOT", "AIR"):
        squatter.do(line)
    with closing(node_player(daemon, "N1CALL")) as station:
        play_a_round(*sit_down(station, daemon.connect("bob")))


# What TCP can put on the air


def check_bounded(station, provoke):
    station.drain()
    for n in range(5 * LIMITS.air_notices):
        provoke(n)
    assert 0 < len(station.drain()) <= 3 * LIMITS.air_notices


def challenge_and_cancel(daemon, station):
    pest = daemon.connect("pest")
    return lambda _: [pest.ask(line) for line in ("NEW N1CALL", "CANCEL")]


def challenge_under_new_names(daemon, station):
    pest = daemon.connect()
    return lambda n: [pest.ask(line) for line in (f"I pest{n}", "NEW N1CALL step=1h")]


def come_and_go(daemon, station):
    _, pest = sit_down(station, daemon.connect("pest"))
    return lambda _: daemon.connect("pest", pest.key).do("BYE")


def come_and_go_while_watched(daemon, station):
    _, pest = two_at_a_table(daemon)
    station.do("WATCH 1")
    return lambda _: daemon.connect("bob", pest.key).do("BYE")


def chat_and_offer_draws(daemon, station):
    _, pest = sit_down(station, daemon.connect("pest"))
    return lambda _: [pest.do(line) for line in ("SAY unlicensed words", "DRAW")]


@pytest.mark.parametrize(
    "pester",
    [
        challenge_and_cancel,
        challenge_under_new_names,
        come_and_go,
        come_and_go_while_watched,
        chat_and_offer_draws,
    ],
)
def test_tcp_cannot_keep_the_station_transmitting(daemon, station, pester):
    check_bounded(station, pester(daemon, station))
    assert not any("unlicensed" in line for line in station.heard)


def test_challenges_do_not_pile_up_for_a_station_that_is_away(daemon, station):
    station.do("BYE")
    pest = daemon.connect()
    for n in range(3 * LIMITS.challenges):
        pest.do(f"I pest{n}")
        assert (pest.ask("NEW N1CALL step=1h") == "E LIMIT") == (n >= LIMITS.challenges)
    with closing(node_player(daemon, "K2DX")) as friend:
        friend.do("NEW N1CALL step=1h")
    with closing(node_player(daemon, "N1CALL")) as back:
        assert len(back.drain()) == LIMITS.challenges + 1


# Control bytes


def test_no_control_byte_reaches_another_user_or_the_log(daemon):
    alice, bob = two_at_a_table(daemon)
    watcher, stranger = daemon.connect("carol"), daemon.connect()
    watcher.do("WATCH 1")
    single = [bytes([byte]) for byte in range(256) if byte not in b"\x04\xff"]  # Ctrl-D is BYE
    unicode = [each.encode() for each in "\x85\x9b\u2028\u202e\ufeff\uff1b"]
    for noise in (*single, *unicode, b"\xff\xff", b"\x1b[2J", b"\x1b]0;title\x07"):
        alice.socket.sendall(b"SAY a" + noise + b"OK b\r\n")
        stranger.socket.sendall(b"I x" + noise + b"y\r\n")
    alice.drain()
    stranger.drain()
    watcher.do("WHO")
    said = bob.drain()
    watcher.drain()
    daemon.stop()
    assert len(said) > 250 and all(line.startswith("SAY ALICE ") for line in said)
    for line in (*bob.heard, *watcher.heard, *daemon.lines):
        assert line.isascii() and line.isprintable(), line


def test_asking_for_codes_puts_nothing_on_the_air(daemon):
    namesake = daemon.connect("N1CALL")
    with closing(node_player(daemon, "N1CALL")) as station:
        station.drain()
        namesake.do("AIR")
        assert daemon.connect().ask("I N1CALL") == "E LOGIN"
        assert station.drain() == []
