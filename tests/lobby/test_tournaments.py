from collections import Counter

import pytest

from foxnet.lobby.datagram import Datagram
from foxnet.lobby.model.credentials import TCP
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.tournament import Entry, Pairing, Tournament
from foxnet.lobby.policy import Limits

HOUR_S, DAY_S = 3600, 24 * 3600
NAMES = ("ANN", "BOB", "CAT", "DAN", "EVE", "FAY")


def started(world, count=3, terms=""):
    """Tournament 1, with ANN as its organiser."""
    players = [world.tcp(name) for name in NAMES[:count]]
    players[0].do(f"TOUR NEW {terms}")
    for player in players:
        player.do("TOUR JOIN 1")
    for player in players:
        player.hush()
    players[0].unread = players[0].do("TOUR START 1")
    return players


def games(lines):
    """Those that begin in these lines: each id, with its players by seat."""
    starts = (line.split() for line in lines if " GAME " in line)
    return {int(words[2]): tuple(words[4:6]) for words in starts}


def table(player):
    return [line.split(None, 2)[2] for line in player.do("TOUR 1") if line.startswith("STAND")]


def play_a_round(number, first, second):
    for player, line in [(first, "S"), (second, "S"), (first, "G 01234"), (second, "G 01234")]:
        player.do(f"@{number} {line}")


def paired(count):
    entries = tuple(Entry(PlayerId(f"P{n}", TCP), f"P{n}") for n in range(count))
    return Tournament(1, None, entries[0], 0, entries=entries).paired()


@pytest.mark.parametrize("count", range(3, 17))
def test_all_play_all_and_first_seats_are_shared_with_latecomers_too(count):
    late = paired(3)._replace(entries=paired(count).entries).paired()
    assert late == paired(count)
    assert len({frozenset(each.names) for each in late.pairings}) == count * (count - 1) // 2
    firsts = Counter(each.names[0] for each in late.pairings)
    assert len(firsts) == count and set(firsts.values()) <= {(count - 1) // 2, count // 2}


@pytest.mark.parametrize(
    ("wins", "order"),
    [
        ("30 02 01 31 12 23", "3 0 1 2"),  # 3 beat 0, and 1 beat 2
        ("21 10 02", "0 1 2"),  # a circle: the order of entry
        ("04 13 32 35", "3 1 0 2 4 5"),  # 1 beat a stronger player than 0 did
    ],
)
def test_ties(wins, order):
    pairings = tuple(Pairing((f"P{a}", f"P{b}"), 9, (2, 0)) for a, b in wins.split())
    scores = paired(len(order.split()))._replace(pairings=pairings).table()
    assert " ".join(score.name[1:] for score in scores) == order


def test_a_league_begins_all_its_games_and_tells_its_result_to_those_who_were_away(world):
    ann, bob, cat = started(world, terms="step=1d")
    assert games(ann.read()) == {2: ("ANN", "BOB"), 4: ("CAT", "ANN")}
    assert ann.type("S") == ["E TURN"]  # nobody is seated
    bob.do("@2 RESIGN")
    bob.do("@3 DRAW")
    cat.do("@3 DRAW", "BYE")
    world.restart()
    ann = world.tcp("ann", ann.key)
    assert table(ann) == ["ANN points=2 played=1", "BOB points=1 played=2", "CAT points=1 played=1"]
    assert world.stranger().type("I cat") == ["E LOGIN"]
    *_, heading, first, second, third = ann.do("@4 RESIGN")
    assert heading.startswith("TOUR 1 FH ANN OVER step=86400")
    assert [first, second, third] == [
        "STAND 1 CAT points=3 played=2",
        "STAND 2 ANN points=2 played=2",
        "STAND 3 BOB points=1 played=2",
    ]
    cat = world.tcp("cat", cat.key)
    assert first in cat.read() and "; You win tournament 1!" in cat.heard
    cat.do("PING")
    assert first not in world.tcp("cat", cat.key).read()


def test_a_pair_is_called_when_both_are_here_and_free(world):
    ann, bob, cat, dan = (world.tcp(name) for name in NAMES[:4])
    ann.do("TOUR NEW")
    for player in (ann, bob, cat, dan):
        player.do("TOUR JOIN 1")
    dan.drop()
    _, eve = world.table(players=(bob, world.tcp("eve")))
    cat.do("NEW BOT")  # with no clock, it can wait
    assert games(ann.do("TOUR START 1")) == {4: ("CAT", "ANN")}
    assert not games(bob.read()) and cat.do("S")  # still at her own game
    dan = world.tcp("dan", dan.key)
    assert not games(dan.read())
    eve.do("RESIGN")
    assert games(dan.read()) == {5: ("DAN", "BOB")}


def test_the_clocks_start_when_both_have_sat(world):
    ann, bob, _ = started(world, terms="FOXY step=40")
    assert bob.read()[-1] == "@2 CALLED 1 300"
    assert ann.do("SIT", "P")[-1] == "GO D 40" and "; Clocks wait for BOB to sit." in ann.heard
    world.wait(200)
    world.restart()
    ann, bob = world.tcp("ann", ann.key), world.tcp("bob", bob.key)
    assert bob.read() == ["MINE 2 FOXY ANN - 0"]
    assert "called=BOB" in ann.do("STATE")[0].split()
    world.wait(90)
    bob.do("SIT")
    assert ann.read() == ["TIME 40"]
    world.wait(39.9)
    assert not ann.read()
    world.wait(0.2)
    assert ann.read()[0] == "END BOB TIME"


def test_a_call_that_is_not_answered_is_lost_on_time(world):
    ann, *_ = started(world, terms="step=40")
    ann.do("@2 S")
    world.wait(339.9)
    assert not ann.read()
    world.wait(0.2)
    assert ann.read()[0].startswith("@2 END ANN TIME")


def test_a_latecomer_plays_everybody_unless_entries_are_locked(world):
    ann, *_ = started(world, terms="step=0")
    dan = world.tcp("dan")
    assert "; Join a tournament: TOUR 1" in dan.heard
    ann.do("TOUR LOCK")
    assert dan.type("TOUR JOIN") == ["E TURN"]
    ann.do("TOUR UNLOCK")
    assert len(games(dan.do("TOUR JOIN"))) == 3
    assert "ENTRY 1 DAN IN" in ann.read()


@pytest.mark.parametrize("way", ["leaves", "is removed", "is banned"])
def test_who_drops_out_forfeits_only_what_is_unplayed(world, way):
    ann, bob, cat, dan = started(world, 4, "step=1d")
    play_a_round(2, ann, bob)
    cat.do("@3 RESIGN")
    match way:
        case "leaves":
            bob.do("TOUR LEAVE 1")
        case "is removed":
            ann.do("TOUR REMOVE 1 bob")
            assert "ENTRY 1 BOB OUT" in bob.read() and bob.type("TOUR JOIN 1") == ["E RULE"]
        case _:
            world.ban("BOB")
            world.settle()
    assert "@6 END DAN RESIGN" in dan.read()
    assert "BOB points=2 played=2" in table(cat) and "; Dropped out: BOB" in cat.heard
    assert "DAN points=2 played=1" in table(cat)
    ann.do("@2 RESIGN")
    assert table(cat)[0] == "BOB points=4 played=3"


def test_closing_decides_no_game(world):
    ann, bob, cat = started(world, terms="step=1d")
    play_a_round(2, ann, bob)
    cat.do("@3 RESIGN")
    assert "@4 END - DRAW" in ann.do("TOUR CLOSE 1")
    assert ann.do("@2 RESIGN", "REVIEW 4", "LOG 4")[-1] == "@4 END - DRAW"
    assert table(ann) == [
        "BOB points=2 played=1",
        "ANN points=0 played=0 tied=2",
        "CAT points=0 played=1 tied=2",
    ]
    assert world.query("SELECT name FROM standings ORDER BY 1") == [("ANN",), ("BOB",)]


def test_an_abandoned_one_ends_by_itself(world):
    ann, bob, cat = started(world)
    cat.drop()
    bob.do("@2 RESIGN", "TOUR NEW")
    world.wait(2 * HOUR_S - 1)
    assert not ann.closed and " RUNNING " in ann.do("TOUR 1")[0]
    world.wait(2)
    assert "; You win tournament 1!" in ann.heard
    world.wait(7 * DAY_S)
    assert "; Tournament 3 is off." in world.tcp("bob", bob.key).heard
    assert not world.lobby.state.tournaments.live


def test_a_long_league_is_not_abandoned(world):
    ann, *_ = started(world, terms="step=3d")
    world.wait(2 * DAY_S)
    assert " RUNNING " in world.tcp("ann", ann.key).do("TOUR 1")[0]


def test_limits(world):
    world.restart(limits=Limits(tournaments=5, per_player=1, games=100))
    players = [world.tcp(f"p{n}") for n in range(17)]
    made = [player.type("TOUR NEW step=1d")[0] for player in players[:3] for _ in range(3)]
    assert made == ["OK 1", "OK 2", "E LIMIT", "OK 3", "OK 4", "E LIMIT", "OK 5", *["E LIMIT"] * 2]
    world.air("N1CALL").do("TOUR NEW")
    assert [each.type("TOUR JOIN 1")[0] for each in players] == ["OK"] * 16 + ["E LIMIT"]
    assert [players[1].type(f"TOUR JOIN {n}")[0] for n in range(2, 6)] == ["OK"] * 3 + ["E LIMIT"]
    assert players[0].type("TOUR START 1") == ["E LIMIT"]  # 120 games
    players[0].do("TOUR REMOVE 1 p15", "TOUR REMOVE 1 p14", "TOUR START 1", "NEW BOT")


def test_on_air_the_result_is_cut_short_and_fits_40_columns(world):
    players = started(world, 5, "step=1d")
    station = world.air("N1CALL")
    for number in games(station.do("TOUR JOIN 1")):
        station.do(f"@{number} RESIGN")
    players[0].do("TOUR CLOSE 1")
    assert [line.split()[1] for line in station.read() if "STAND" in line] == ["1", "2", "3", "6"]
    assert max(map(len, station.shown("TOUR 1").splitlines()[2:])) <= 40


def test_a_handheld_plays_in_a_league(world):
    handheld, ann, bob = world.aprs(forgeable=True), world.tcp("ann"), world.tcp("bob")
    assert "TOUR START 1" in handheld.send("tour new")
    for player in (ann, bob):
        player.do("TOUR JOIN 1")
    assert handheld.send("tour join") == "You are in. I will write when you have a game"
    assert handheld.send("tour 1") == "1 FH 3d open, ANN 0, BOB 0, N1CALL 0"
    assert handheld.send("tour lock") == "OK"
    handheld.put(Datagram("tour start"))
    assert handheld.alerts()[-1].startswith("#")
    handheld.send("#3 01234")
    bob.do("@2 RESIGN", "@3 RESIGN")
    ann.do("@4 RESIGN")
    told = []
    while alerts := [text for text in handheld.alerts() if text]:
        told += alerts[-1:]
        handheld.acknowledge()
    assert "You win tournament 1!" in told and len(told) == 3


def test_a_handheld_is_called_while_it_writes(world):
    handheld, ann, bob = world.aprs(), world.tcp("ann"), world.tcp("bob")
    ann.do("TOUR NEW step=5m", "TOUR JOIN")
    bob.do("TOUR JOIN", "BYE")
    handheld.send("TOUR JOIN")
    world.wait(601)
    assert not games(ann.do("TOUR START"))
    handheld.put(Datagram("NEWS"))
    assert "ANN" in handheld.alerts()[-1]
    assert games(ann.read()) == {2: ("N1CALL", "ANN")}


def test_a_forger_cannot_undo_what_a_radio_did(world):
    station, forger = world.air("N1CALL"), world.aprs(forgeable=True)
    station.do("TOUR NEW", "TOUR JOIN 1")
    for verb in ("LEAVE", "CLOSE"):
        assert forger.send(f"TOUR {verb} 1").startswith("Not from the internet")
    assert table(station) == ["N1CALL points=0 played=0"]


def test_a_league_outlasts_a_ban_on_its_organiser(world):
    _, bob, cat, _ = started(world, 4, "step=1d")
    world.ban("ANN")
    world.settle()
    assert " BOB RUNNING " in cat.do("TOUR 1")[0] and len(cat.do("GAMES")) == 2
    assert "; You now organise tournament 1." in bob.heard
    assert (cat.type("TOUR LOCK 1"), bob.type("TOUR LOCK 1")) == (["E RULE"], ["OK"])


def test_equal_players_share_first_place(world):
    ann, bob, cat = started(world, terms="step=1d")
    for number, first, second in [(2, ann, bob), (3, bob, cat), (4, cat, ann)]:
        play_a_round(number, first, second)
        second.do(f"@{number} RESIGN")
    assert table(ann) == [f"{name} points=2 played=2 tied=1" for name in NAMES[:3]]
    for player in (ann, bob, cat):
        player.read()
        assert "; You share the win in tournament 1!" in player.heard


def test_forfeits_alone_make_no_winner(world):
    ann, bob, cat = started(world, terms="step=1d")
    play_a_round(2, ann, bob)
    cat.do("TOUR LEAVE 1")
    ann.do("TOUR CLOSE 1")
    assert "; Tournament 1 has no winner." in ann.heard


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ("1 Friday night", "name=Friday_night"),
        ('"Friday  night"', "name=Friday_night"),
        ("1 2026 Caf\u00e9 cup", "name=2026_Cafe_cup"),
        ("1", "hints=off"),
    ],
)
def test_a_name_is_one_field_and_outlasts_a_restart(world, typed, field):
    ann = world.tcp("ann")
    ann.do("TOUR NEW", "TOUR NAME 1 Old", f"tour name {typed}")
    assert ann.type(f"TOUR NAME 1 {'x' * 33}") == ["E LIMIT"]
    world.restart()
    assert world.tcp("bob").do("TOUR")[0].split()[-1] == field


def test_a_name_goes_on_air_only_if_it_came_by_radio(world):
    ann, station = world.tcp("ann"), world.air("N1AB")
    ann.do("TOUR NEW", "TOUR NAME 1 Typed", "TOUR JOIN 1")
    station.do("TOUR NEW", "TOUR NAME 2 Keyed", "TOUR JOIN 1", "TOUR", "TOUR 1")
    world.tcp("bob").do("TOUR JOIN 1")
    ann.do("TOUR START 1", "TOUR CLOSE 1")
    station.read()
    heard = " ".join(station.heard)
    assert "name=Keyed" in heard and "OVER" in heard and "Typed" not in heard
