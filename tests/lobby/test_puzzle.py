"""The puzzle of the day, over days and with a date that can't be trusted."""

import pytest

from foxnet.games.foxhound.numbers import Clue, fitting
from foxnet.lobby.model.player import PlayerId
from foxnet.lobby.model.solver import Moment, Solver
from foxnet.lobby.policy import Limits
from foxnet.units import DAY_S, HOUR_S


def clues(player):
    return [Clue(*line.split()[1:]) for line in player.do("PUZZLE") if line.startswith("CLUE")]


def solution(player):
    [number] = fitting(clues(player))
    return number


def solve(player):
    """The streak that it makes."""
    status, streak = player.type(f"PUZZLE {solution(player)}")
    assert status == "OK SOLVED"
    return int(streak.split()[1])


def call(world, name="N1CALL"):
    return world.air(name)


def test_a_streak_grows_by_the_day_and_ends_with_a_day_that_is_missed(world):
    streaks = []
    for hours in (11.9, 0.2, 47.8, 24.2, 24):  # from noon: 23:54, 0:06, 23:54, 0:06 but one, 0:06
        world.wait(hours * HOUR_S)
        streaks.append(solve(call(world)))
    assert streaks == [1, 2, 3, 1, 2]


@pytest.mark.parametrize("jump_days", [-20_000, -1, 0.7, 2, 4000])
def test_a_date_that_jumps_loses_no_streak(world, jump_days):
    first = clues(call(world))
    solve(call(world))
    world.utc_s += jump_days * DAY_S
    assert clues(call(world, "N2CALL")) and clues(call(world)) != first
    world.utc_s -= jump_days * DAY_S
    station = call(world)
    assert clues(station) == first
    assert station.do("PUZZLE")[-1] == "STREAK 1 left=2 solved=yes solvers=1"

    world.wait(30 * HOUR_S)
    world.utc_s += (jump_days + 4) * DAY_S
    assert solve(call(world)) == 2
    world.wait(30 * HOUR_S)
    world.utc_s -= (jump_days + 4) * DAY_S
    assert solve(call(world)) == 3


def test_days_on_which_the_station_is_off_are_not_missed_but_others_still_are(world):
    solve(call(world))
    world.utc_s += 7 * DAY_S
    world.restart()
    assert solve(call(world)) == 2
    world.utc_s += 7 * DAY_S
    world.wait(50 * HOUR_S)
    assert solve(call(world)) == 1


def test_the_puzzle_and_the_tries_survive_a_restart_and_are_new_the_next_day(world):
    before = clues(station := call(world))
    station.do(*[f"PUZZLE {before[0].guess}"] * 3)
    world.restart()
    station = call(world)
    assert clues(station) == before
    assert station.type(f"PUZZLE {solution(station)}") == ["E LIMIT"]
    world.wait(DAY_S)
    station = call(world)
    assert clues(station) != before
    assert solve(station) == 1


def test_all_who_ask_while_it_is_being_set_get_one_puzzle_and_no_other_writes(world):
    world.queued = []
    players = [world.tcp(name) for name in ("alice", "bob", "carol")]
    for player in players:
        assert player.type("PUZZLE") == []
    assert len({job.work for job in world.queued}) == 1
    world.run_jobs()
    commits = world.commits
    assert len({tuple(sorted(c.answer for c in clues(player))) for player in players}) == 1
    assert len(set(map(solution, players))) == 3
    assert (world.commits, world.queued) == (commits, [])


def test_solvers_are_listed_in_order_and_by_the_day(world):
    for number in range(12):
        solve(station := call(world, f"N{number}A"))
    *rows, more = station.do("SOLVERS")
    assert (rows[0], more) == ("SOLVER 1 N0A streak=1 side=AIR", "MORE 2")
    assert [row.split()[2] for row in station.do("SOLVERS 2")] == ["N10A", "N11A"]
    shown = station.shown("PUZZLE").splitlines()
    assert "; Solved by: N0A N1A N2A N3A +8" in shown
    assert max(map(len, shown)) <= 40
    world.wait(DAY_S)
    assert call(world).do("SOLVERS") == []


def test_a_try_that_cannot_be_stored_tells_nothing(world):
    number = solution(station := call(world))
    world.stall()
    assert station.type(f"PUZZLE {number}") == ["E BUSY"]
    assert solution(station) == number


def test_by_aprs_it_is_one_message_each_way(world):
    handheld = world.aprs("N1CALL-7")
    assert handheld.send("puzzle 01234").startswith("Wrong. Tries left: 2")
    for day in range(1, 20):
        text, _, prompt = handheld.send("puzzle").partition(". ")
        sent = [Clue(*each.split("=")) for each in text.split()]
        assert (sent, prompt) == (clues(call(world)), "Try PUZZLE 01234")
        assert handheld.send(f"Puzzle {fitting(sent)[0]}").startswith(f"Solved! Streak {day}.")
        assert handheld.send("solvers") == "N1CALL"
        world.wait(DAY_S)


def test_a_try_is_on_the_clues_that_were_last_seen(world):
    world.wait(11.9 * HOUR_S)
    shown = clues(station := call(world))
    [number], wrong = fitting(shown), f"PUZZLE {shown[0].guess}"
    station.do(wrong)
    world.wait(5 * HOUR_S)
    station = call(world)
    assert station.type(wrong) == ["OK WRONG", "STREAK 0 left=1 solved=no solvers=0"]
    assert "PUZZLE shows today's" in station.heard[-1]
    assert station.type(f"PUZZLE {number}") == ["OK SOLVED", "STREAK 1 left=3 solved=no solvers=0"]
    assert station.type(wrong) == ["E LIMIT"]
    assert solve(station) == 2


def test_no_change_of_the_date_makes_a_day_count_twice(world):
    station = call(world)
    streaks = []
    for jump_days in (0, 1, -1, 1):
        world.utc_s += jump_days * DAY_S
        streaks.append(solve(station))
    assert streaks == [1, 2, 2, 2]
    assert station.do("PUZZLE")[-1] == "STREAK 2 left=1 solved=yes solvers=1"


def test_a_name_given_out_afresh_keeps_its_tries_and_one_that_is_forgotten_has_no_row(world):
    world.restart(limits=Limits(names=1))
    alice = world.tcp("alice")
    alice.do(f"PUZZLE {clues(alice)[0].guess}", "BYE")
    stranger = world.tcp("alice")
    assert stranger.do("PUZZLE")[-1] == "STREAK 0 left=2 solved=no solvers=0"
    stranger.do("BYE")
    world.tcp("bob")
    assert world.query("SELECT * FROM solvers") == []


@pytest.mark.parametrize("day", [-1, 0, 20_000])
def test_joining_with_one_who_never_looked_changes_nothing_whatever_the_date(day):
    now = Moment(day * DAY_S, 0)
    solver = Solver().after_showing(day, PlayerId("ANN", "TCP")).after_solving(day, 1, now)
    assert solver.merged(Solver(), now) == Solver().merged(solver, now) == solver
