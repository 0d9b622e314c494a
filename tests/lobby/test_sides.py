"""TCP and the air: two sides with one set of names, and what each may hear."""

import pytest

from foxnet.lobby.origin import Origin
from foxnet.lobby.policy import Limits


def size(lines):
    return sum(len(line) + 1 for line in lines)


def test_the_link_gives_the_name(world):
    station = world.air("N1CALL-7")
    assert station.type("I bob") == station.type("PASS hay") == ["E RULE"]
    assert "key" not in "".join(station.heard)


@pytest.mark.parametrize("callsign", ["BOT", "FH-1", "123", "X"])
def test_a_caller_whose_address_is_no_name_is_turned_away(world, callsign):
    station = world.link(Origin(callsign, callsign, on_air=True))
    assert (station.read(), station.closed) == (["FOXNET 1 -", "E LOGIN"], True)


def test_a_station_comes_back_under_any_ssid(world):
    station = world.air("N1CALL-7")
    station.do("NEW BOT", "S")
    assert world.air("N1CALL-8").read()[-1] == "GO G 0"
    assert station.read() == ["CLOSING REPLACED"]


def test_a_seat_on_tcp_is_not_the_stations(world):
    namesake, _ = world.table(players=(world.tcp("n1call"), world.tcp("bob")))
    namesake.do("PASS hay")
    station = world.air("N1CALL")
    assert (station.read(), station.type("G 12345"), station.type("RESIGN")) == (
        [],
        ["E TURN"],
        ["E TURN"],
    )
    station.do("NEW BOT")
    namesake.do("G 12345")


def test_namesakes_never_meet_and_a_challenge_goes_to_the_air(world):
    namesake, station = world.tcp("n1call"), world.air("N1CALL")
    namesake.do("NEW")
    assert (station.type("JOIN"), station.type("JOIN 1")) == (["E UNKNOWN"], ["E RULE"])
    assert (station.type("NEW n1call"), station.type("NEW")) == (["E RULE"], ["OK 2"])
    world.tcp("bob").do("NEW n1call")
    assert (station.read()[0].split()[:2], namesake.read()) == (["OFFER", "3"], [])


def test_no_secret_goes_on_air_before_the_end(world):
    station, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")), secrets=())
    assert "overheard" in station.heard[-1]
    for line in ("S 2468", "S 24680 X", "24680 24680", "S 24680", "S 24680", "REVEAL 24680 x"):
        station.type(line)
    bob.do("S 21905")
    station.do("G 12345")
    bob.do("R FHH", "G 67890")
    station.do("SHOW", "?", "LOG", "R HH")
    assert not [line for line in station.heard if "2468" in line or "21905" in line]
    assert "21905" in bob.shown("SHOW")
    assert "24680" not in "".join(bob.heard)


def test_a_run_of_errors_on_air_is_met_with_silence(world):
    station, bob = world.air("N1CALL"), world.tcp("bob")
    replies = [station.type("Unknown command") for _ in range(20)]
    assert replies == 7 * [["E SYNTAX"]] + [["E LIMIT"]] + 12 * [[]]
    assert (station.type("PING"), station.type("What")) == (["OK"], ["E SYNTAX"])
    assert [bob.type("Unknown command") for _ in range(20)] == 20 * [["E SYNTAX"]]


@pytest.mark.parametrize("allowed", [False, True])
def test_chat_from_tcp_goes_on_air_only_if_the_sysop_allows_it(world, allowed):
    world.restart(chat_to_air=allowed)
    station, bob = world.table(players=(world.air("N1CALL"), world.tcp("bob")))
    expected = ([], ["SAY BOB hi; there"]) if allowed else (["UNSENT N1CALL"], [])
    assert (bob.do("SAY hi; there"), station.read()) == expected
    assert (station.do("SAY 73"), bob.read()) == ([], ["SAY N1CALL 73"])


def test_only_a_stations_own_lines_make_room_for_more_challenges(world):
    world.restart(limits=Limits(air_notices=2))
    station, bob = world.air("N1CALL"), world.tcp("bob")
    bob.do("NEW n1call", "CANCEL", "NEW n1call", "CANCEL")
    world.wait(1000)
    assert (bob.type("NEW n1call"), len(station.read())) == (["E LIMIT"], 4)
    station.do("PING")
    bob.do("NEW n1call")


def test_the_greeting_on_air_is_short(world):
    world.restart(station="WA1BCD-15")
    assert size(world.air("WB2XYZ-15").heard) <= 128


@pytest.mark.parametrize(("mode", "most"), [("TERSE", 80), ("TERSE OFF", 200)])
def test_a_round_on_air_is_short(world, mode, most):
    players = alice, bob = world.table(players=(world.air("WA1BCD"), world.air("WB2XYZ")))
    for player in players:
        player.do(mode)
    for guess in ("12345", "12354"):
        alice.heard, bob.heard = [], []
        alice.do(f"G {guess}")
        bob.do("R FHH" if guess == "12345" else "R HHH", f"G {guess}")
        alice.do("R HH")
        assert max(size(alice.heard), size(bob.heard)) <= most


def test_a_foxy_board_fits_one_frame_with_its_move_and_go(world):
    players = (world.tcp("ABCDEFGHIJKL"), world.tcp("MNOPQRSTUVWX"))
    mover, other = world.table("FOXY step=24h hints=on", secrets=(), players=players)
    mover.do("P", "D a1")
    while not mover.heard[-1].startswith("END"):
        other.heard = ["OK"]  # against the house, my own OK shares the frame
        mover.do(mover.do("HINT")[0].removeprefix("HINT ").removesuffix("WIN").removesuffix("LOSS"))
        assert size(other.heard) <= 256 or other.heard[-1].startswith("END"), other.heard
        mover, other = other, mover


@pytest.mark.parametrize("complaints", [["?EH"], ["?"], ["? FH"], ["?EH", "What"]])
def test_a_robot_whose_complaint_reads_as_help_meets_silence(world, complaints):
    station = world.air("N1CALL")
    replies = [station.type(line) for line in 40 * complaints]
    assert ["E LIMIT"] in replies[: 9 * len(complaints)]
    assert not any(replies[-10:])
    assert (station.type("PING"), station.type("?")) == (["OK"], ["OK"])


def test_a_person_on_air_can_read_topic_after_topic(world):
    topics = "FH FOXY COMMANDS NEW TERMS SECRET FOULS PAPER SEAL SWAP JOIN LIST"
    world.air("N1CALL").do("?", *(f"? {topic}" for topic in topics.split()), "?")


def test_a_station_is_told_of_an_open_offer(world):
    world.tcp("bob").do("NEW")
    assert world.air("N1CALL").heard[3:6] == [
        "; Here: BOB",
        "; BOB offers Fox and Hound,",
        "; 2 minutes a step: JOIN 1",
    ]


def test_a_ban_on_a_callsign_covers_its_separate_ssids(world):
    world.ban("W1CLB")
    station = world.link(Origin("W1CLB-2", "W1CLB2", on_air=True, station="N0CALL-4"))
    assert station.read() == ["FOXNET 1 N0CALL-4", "E LOGIN"]


def test_a_name_on_air_that_is_no_callsign_holds_it_only_while_in_use(world):
    station = world.air("GUEST")
    assert world.stranger().type("guest") == ["E LOGIN"]
    station.do("NEW BOT", "BYE")
    assert world.stranger().type("I guest SOMEKEY1") == ["E LOGIN"]
    world.air("GUEST").do("RESIGN", "BYE")
    guest = world.tcp("guest")
    assert (guest.type("LOG"), guest.type("AIR")) == (["E TURN"], ["E RULE"])
    world.tcp("bob").do("TELL guest hello")
    assert guest.read()[-1] == "TOLD BOB hello"
