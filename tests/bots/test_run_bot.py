import random
import signal
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from foxnet.client import Refused, bot, run_bot
from tests.bots.cutter import Cutter
from tests.harness import PATIENCE_S, Daemon

HOUSE = "FH BOT level=1"


@pytest.fixture
def daemon(tmp_path, monkeypatch, own_home):
    monkeypatch.setattr(bot, "RETRY_S", 0.05)
    with Daemon(tmp_path, "--house-think-s", "0.05") as daemon:
        yield daemon


@pytest.fixture
def start(daemon):
    """Runs ADA in a thread. Its future gives the results."""
    threads = ThreadPoolExecutor()
    yield lambda *args, **more: threads.submit(play, daemon, *args, **more)
    threads.shutdown(wait=False)


def any_move(state):
    return random.choice(state.moves)


def resign(_):
    return "RESIGN"


def play(server, choose, new, **options):
    results = []
    run_bot(choose, "ada", new, server.address, on_end=results.append, **options)
    return results


def take_offer(player):
    while player.ask("JOIN").startswith("E "):
        pass


def test_results_and_a_private_key_file(daemon, tmp_path):
    results = play(daemon, resign, HOUSE, games=2)
    assert [str(each) for each in results] == [f"Game {n} against BOT: lost (RESIGN)" for n in "12"]
    assert [each.words[0] for each in results[0].events] == ["GAME", "END"]
    [file] = tmp_path.rglob("ADA@*.json")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert [each.id for each in play(daemon, resign, HOUSE)] == [3]
    file.write_text("{")
    with pytest.raises(ValueError, match=r"ADA@.* is damaged"):
        play(daemon, resign, HOUSE)


def test_a_password_keeps_the_name_when_the_key_is_lost(daemon, tmp_path):
    play(daemon, resign, HOUSE, password="Open sesame")
    next(tmp_path.rglob("ADA@*.json")).unlink()
    with pytest.raises(Refused, match="LOGIN"):
        play(daemon, resign, HOUSE)
    assert play(daemon, resign, HOUSE, password="Open sesame")[-1].id == 2


def test_a_standing_offer_serves_several_people_at_once(daemon, start):
    running = start(any_move, "FH", games=3, at_once=3)
    people = [daemon.connect(name) for name in ("BOB", "CAT", "DAN")]
    for each in people:
        take_offer(each)
        each.do("S")
    for each in people:
        each.until("GO G")
    assert daemon.connect("EVE").ask("JOIN").startswith("E UNKNOWN")
    for each in people:
        each.do("RESIGN")
    results = {(each.opponent, each.winner) for each in running.result(PATIENCE_S)}
    assert results == {("BOB", "ADA"), ("CAT", "ADA"), ("DAN", "ADA")}


def test_it_waits_for_a_named_opponent_and_declines_other_challenges(daemon, start):
    running = start(resign, "FH BOB")
    daemon.wait_for("ADA")
    bob, cat = daemon.connect("BOB"), daemon.connect("CAT")
    bob.until("OFFER")
    cat.do("NEW FOXY ADA")
    cat.until("GONE")
    bob.do("CANCEL")
    bob.until("OFFER")
    bob.do("JOIN")
    assert [each.winner for each in running.result(PATIENCE_S)] == ["BOB"]


@pytest.mark.parametrize("lost", [b"HI ADA", b"OK 1", b"GO S", b"STATE 1", b"END ", b"@1 GAME"])
@pytest.mark.parametrize("linger_s", [0, 0.5])
def test_any_line_can_be_lost(daemon, lost, linger_s):
    def cut(data, is_upward):
        return data.index(lost) if lost in data and not (is_upward or cutter.cuts) else None

    with Cutter(daemon.port, cut, linger_s) as cutter:
        assert [each.id for each in play(cutter, resign, HOUSE)] == [1]
    assert cutter.cuts == 1


def test_a_game_that_began_and_ended_unheard_is_reported(daemon):
    """The END even counts as seen, since a line of the bot's came after it."""
    bob, losses = daemon.connect("BOB"), [b"OK 1", b"END "]
    bob.do("NEW")

    def cut(data, is_upward):
        if is_upward or not losses or losses[0] not in data:
            return None
        if losses.pop(0) == b"OK 1":
            bob.do("RESIGN")
        return 0

    with Cutter(daemon.port, cut) as cutter:
        results = play(cutter, resign, "FH")
    assert ([(each.id, each.winner) for each in results], losses) == ([(1, "ADA")], [])


def test_after_a_fault_of_its_own_it_takes_up_its_games(daemon, start):
    def fault(_):
        raise ConnectionError("the bot's own")

    bob = daemon.connect("BOB")
    for game_id in (1, 2):
        bob.do("NEW")
        with pytest.raises(ConnectionError, match="own"):
            play(daemon, fault, "FH")
        if game_id == 1:
            bob.do("RESIGN")  # that result is reported, and is not the one game of the next run
    daemon.restart(signal.SIGKILL)
    assert [(each.id, each.winner) for each in play(daemon, resign, "FH")] == [(2, "BOB")]


def test_a_game_may_end_while_it_thinks(daemon):
    bob = daemon.connect("BOB")
    bob.do("NEW")
    [result] = play(daemon, lambda _: bob.do("RESIGN") and "S", "FH")
    assert result.winner == "ADA"


def test_a_command_that_is_no_move_leaves_the_step_due(daemon):
    moves = iter(["SAY hello", "DRAW", "RESIGN"])
    assert [each.reason for each in play(daemon, lambda _: next(moves), HOUSE)] == ["RESIGN"]


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("S 11111", Refused, "gave 'S 11111' for GO S in game 1"),
        ("G 12345", Refused, "TURN"),
        ("S\nBYE", ValueError, "one line"),
        (None, TypeError, "gave None for GO S"),
    ],
)
def test_a_bad_move_is_named(daemon, move, error, words):
    with pytest.raises(error, match=words):
        play(daemon, lambda _: move, HOUSE)


def test_what_it_can_not_mend_is_raised(daemon):
    with pytest.raises(Refused, match="NEW FH step=soon"):
        play(daemon, resign, "FH step=soon")
    daemon.connect("BOB")
    with pytest.raises(Refused, match="LOGIN"):
        run_bot(resign, "BOB", server=daemon.address)
    daemon.stop()
    with pytest.raises(OSError, match=r"can't reach 127\.0\.0\.1:\d+: Connection refused"):
        play(daemon, resign, HOUSE)


def test_two_copies_do_not_fight_for_the_name(daemon, start):
    first = start(resign, "FH")
    bob = daemon.connect("BOB")
    while not (bob.do("LIST") and any(line.startswith("OPEN") for line in bob.drain())):
        pass
    assert len(play(daemon, resign, HOUSE)) == 1
    with pytest.raises(ConnectionError, match="REPLACED"):
        first.result(PATIENCE_S)


def test_it_calls_a_full_server_again_until_there_is_room(tmp_path, own_home):
    with Daemon(tmp_path, "--limits-connections=1") as daemon, ThreadPoolExecutor() as threads:
        holder = daemon.connect("BOB")
        results = threads.submit(play, daemon, resign, HOUSE)
        daemon.wait_for("too many connections")
        holder.close()
        assert len(results.result(PATIENCE_S)) == 1
