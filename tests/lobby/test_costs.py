"""No cost grows with the station. Work is counted here; `benchmarks/growth.py` times it."""

from contextlib import closing
from itertools import count
from random import Random

import pytest

from foxnet.games.foxhound import checks
from foxnet.lobby import lobby
from foxnet.lobby.handlers.chat import CROWD
from foxnet.lobby.handlers.queries import Queries
from foxnet.lobby.policy import Limits, Policy
from foxnet.lobby.state import sessions
from foxnet.store import file
from foxnet.store.reader import Reader
from foxnet.store.writer import Writer
from tests.lobby.filling import add_games, add_names
from tests.lobby.world import World

GAMES = 30


class Meter:
    def __init__(self):
        self.reset()

    def reset(self):
        self.steps = 0  # of SQLite's virtual machine
        self.loaded, self.written = [], []  # games

    def step(self):
        self.steps += 1


@pytest.fixture
def meter(monkeypatch):
    meter = Meter()

    def connect(path, mode, connect=file.connect):
        db = connect(path, mode)
        db.set_progress_handler(meter.step, 1)
        return db

    def table(self, game_id, table=Reader.table):
        meter.loaded.append(game_id)
        return table(self, game_id)

    def write(self, changes, write=Writer.write):
        meter.written += changes.tables
        write(self, changes)

    monkeypatch.setattr(file, "connect", connect)
    monkeypatch.setattr(Reader, "table", table)
    monkeypatch.setattr(Writer, "write", write)
    return meter


@pytest.fixture
def station(meter, tmp_path):
    with closing(World(tmp_path / "foxnet.db")) as world:
        add_games(world, GAMES, rounds=1)
        meter.reset()
        world.restart()
        yield world


def run_batch(world, elapsed_s=0):
    """Just one. Returns the faults."""
    if changes := world.lobby.run(elapsed_s):
        world.database.writer.write(changes)
    batch = world.lobby.commit()
    for output in batch.outputs:
        world.guests[output.session].hear(output)
    return batch.faults


def test_a_start_loads_and_writes_no_game(station, meter):
    assert (meter.loaded, meter.written) == ([], [])
    assert station.tcp("alice").do("LOG 7")[0].startswith("@7 GAME 7 FH G6A G6B")
    assert meter.loaded == [7]


def test_games_on_disk_run_out_on_time(station, meter):
    station.wait(2 * 86400)
    assert meter.loaded == []
    station.wait(86400 + 600 - 1)  # the step, and `away`
    assert station.query("SELECT count(*) FROM results") == [(0,)]
    station.wait(2)
    assert station.query("SELECT count(*) FROM results") == [(GAMES,)]


def test_commands_take_as_many_steps_in_a_station_ten_times_the_size(meter, tmp_path):
    lines = "I newcomer", "WHO", "LIST", "TOP", "PLAYED", "GAMES", "CQ hello", "NEW", "CANCEL"
    lines += "LOG 1", "TELL G1A hello", "I G1A", "I another"

    def costs(games):
        with closing(World(tmp_path / f"{games}.db")) as world:
            add_games(world, games, rounds=1)
            add_names(world, 3 * games)
            world.restart(limits=Limits(names=5 * games))
            guest, found = world.stranger(), {}
            for line in lines:
                meter.reset()
                status = guest.type(line)[0].split()[0]
                found[line] = status, meter.steps, meter.loaded
            assert world.query("SELECT count(*) FROM accounts") == [(5 * games,)]
            return found

    few = costs(GAMES)
    assert costs(10 * GAMES) == few
    assert [line for line in lines if few[line][0] != "OK"] == ["I G1A"]
    assert [line for line in lines if few[line][2]] == ["LOG 1", "I G1A"]


def test_a_stranger_who_asks_for_a_name_loads_one_of_its_games(station, meter):
    alice = station.tcp("alice")
    for name in ("bob", "carol", "dave"):
        station.table("step=3d", players=(alice, station.tcp(name)))
        alice.do("PARK")
    station.restart()
    assert station.stranger().type("I alice") == ["E LOGIN"]
    assert meter.loaded == [GAMES + 1]


def test_a_fault_loads_and_writes_no_game(station, meter, monkeypatch):
    alice, _ = station.table()
    monkeypatch.setattr(Queries, "who", lambda *_: 1 / 0)
    meter.reset()
    station.lobby.put(alice.session, "WHO")
    assert list(map(type, run_batch(station))) == [ZeroDivisionError]
    assert alice.read() == ["E BUSY"]
    alice.do("G 12345")
    assert (meter.loaded, meter.written) == ([], [GAMES + 1])


def test_a_fault_leaves_the_chat_after_a_game_going(station, monkeypatch):
    alice, bob = station.table()
    alice.do("RESIGN")
    monkeypatch.setattr(Queries, "who", lambda *_: 1 / 0)
    station.lobby.put(alice.session, "WHO")
    assert run_batch(station)
    bob.hush()
    alice.do("SAY good game")
    assert [line.partition("SAY ")[2] for line in bob.read()] == ["ALICE good game"]


def test_a_game_with_a_paper_secret_is_loaded_without_checking_its_answers_again(
    station, monkeypatch
):
    searches = []
    monkeypatch.setattr(checks, "clash", lambda clues: searches.append(clues) or [])
    alice, bob = station.table(secrets=("24680", "PAPER"))
    alice.do("G 12345")
    bob.do("R H")
    station.restart()
    assert station.tcp("carol").do(f"LOG {GAMES + 1}")[-1].endswith("R H #1 BOB")
    assert len(searches) == 1


def test_a_batch_takes_so_many_sessions_in_turn_but_all_before_a_clock_is_judged(
    station, monkeypatch
):
    monkeypatch.setattr(lobby, "SESSIONS_PER_BATCH", 1)
    alice, bob = station.table("step=30")
    for elapsed_s, move, replies in ((29, "G 12345", []), (31, "G 67890", ["OK"])):
        station.lobby.put(bob.session, "PING")
        station.lobby.put(alice.hush().session, move)
        run_batch(station, elapsed_s)
        assert alice.read() == replies
        station.settle()
        bob.do("R HH", "G 13579")
        alice.do("R -")


def test_after_a_full_disk_only_games_with_players_are_written_a_few_at_a_time(station, meter):
    for number in range(GAMES):
        station.table(players=(station.tcp(f"a{number}x"), station.tcp(f"b{number}x")))
    station.wait(10)
    station.stall()
    station.settle()
    station.lobby.resume()
    meter.reset()
    sizes = []
    while station.lobby.wait_s() <= 0:
        run_batch(station)
        sizes.append(len(meter.written) - sum(sizes))
    assert sorted(meter.written) == list(range(GAMES + 1, 2 * GAMES + 1))
    assert max(sizes) <= 8 and meter.loaded == []


def test_a_move_waits_for_one_line_to_a_crowd_at_most(station):
    alice, _ = station.table()
    *talkers, listener = watchers = [station.tcp(f"w{number}x") for number in range(CROWD)]
    for watcher in watchers:
        watcher.do("WATCH 1")
    listener.hush()
    for talker in talkers[:5]:
        station.lobby.put(talker.session, "SAY hello")
    run_batch(station)
    station.lobby.put(alice.session, "G 12345")
    run_batch(station)
    assert (alice.read(), len(listener.unread)) == (["OK"], 1)
    station.settle()
    assert len(listener.unread) == 5


def slow_down(world, seconds):
    """Every line and timer now seems to take this long."""
    world.lobby = lobby.Lobby(
        Policy(), world.database.reader, Random(1), count(0, seconds).__next__
    )


def test_costly_lines_are_taken_one_to_a_batch_but_on_air(station):
    slow_down(station, 2 * lobby.TURN_S)
    guests = station.tcp("alice").hush(), station.air("N1CALL").hush()
    for guest in guests:
        for number in range(3):
            station.lobby.put(guest.session, f"PING {number}")
    run_batch(station)
    assert [guest.read() for guest in guests] == [["OK 0"], ["OK 0", "OK 1", "OK 2"]]
    station.settle()
    assert guests[0].read() == ["OK 1", "OK 2"]


def test_costly_timers_are_spread_over_batches(station, meter):
    slow_down(station, 0.4 * lobby.TIMERS_S)
    station.database.writer.write(station.lobby.run(4 * 86400))
    station.lobby.commit()
    assert len(meter.loaded) == 3
    station.settle()
    assert station.query("SELECT count(*) FROM results") == [(GAMES,)]


def test_a_call_to_a_crowd_is_spread_over_batches_and_no_later_line_overtakes_it(
    station, monkeypatch
):
    monkeypatch.setattr(sessions, "CALLS_PER_BATCH", 2)
    caller, *hearers = [station.tcp(f"h{number}x") for number in range(10)]
    *idle, asking, leaving = [each.hush() for each in hearers]
    call = "CQ H0X anyone?"
    station.lobby.put(caller.session, "CQ anyone?")
    run_batch(station)
    assert [each.unread for each in hearers] == [[call]] * 2 + [[]] * 7
    station.lobby.put(asking.session, "PING")
    station.lobby.put(leaving.session, "BYE")
    run_batch(station)
    assert asking.read() == leaving.read() == [call, "OK"]
    assert [each.unread for each in idle] == [[call]] * 4 + [[]] * 3
    station.settle()
    assert [each.unread for each in idle] == [[call]] * 7
    assert asking.unread == []
