"""What a full station costs beside an empty one, and what strangers can make it spend. Linux only.

python -m benchmarks.growth [--database FILE] [size] [clocks] [strangers] [chat] [disk] [lock]
"""

import argparse
import multiprocessing
import os
import re
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from benchmarks.crowd import Crowd, cpu_s, folder, memory_mib, raise_file_limit, seat_gamers, waves
from benchmarks.flood import PAUSE_S
from foxnet.lobby.policy import Limits
from tests.harness import Daemon
from tests.lobby.filling import add_games, add_names
from tests.lobby.world import World
from tests.server.scenes import play_a_round, sit_down, two_at_a_table
from tests.server.test_disk import FAILED, MENDED, disk_full, on_a_small_disk, write_lock_held

GAMES, NAMES = Limits().games, Limits().names
LONG_GAMES, LONG_ROUNDS = 500, 49  # the first ones. They are more than the daemon keeps in memory
ROOM = "--limits-games", str(GAMES + 100)  # for the games that are measured
STARTS, SAMPLES, CLIENTS, AHEAD, BESIDE_S = 7, 200, 5, 100, 8
WATCHERS, IDLERS = 3000, 10_000
DISK_MIB = 24
MOST_TIMES, MOST_LATE_S = 3, 0.25
MOST_REPLY_MS = 600  # twice the worst of a sound build on a slow day: a crowd must not stall play


def fill(path):
    with closing(World(path)) as world:
        add_games(world, LONG_GAMES, LONG_ROUNDS, prefix="L")
        add_games(world, GAMES - LONG_GAMES)
        add_names(world, NAMES - 2 * GAMES)


@contextmanager
def station(database=None):
    """A daemon that is yet to start, on a copy of the database."""
    with folder() as path:
        daemon = Daemon(path, *ROOM)
        if database:
            shutil.copy(database, daemon.db)
        yield daemon


def size(database):
    with station() as empty, station(database) as full:
        starts = [[start(each) for each in (empty, full)] for _ in range(1 + STARTS)][1:]
        with empty, full:
            for daemon, number in ((each, n) for each in (empty, full) for n in range(20)):
                sit_down(daemon.connect(f"a{number}"), daemon.connect(f"b{number}"))
            visits = [[visit(each, n) for each in (empty, full)] for n in range(SAMPLES)]
    ratios = []
    for names, runs in (
        (("start, ms", "its CPU time, ms", "memory after it, MiB"), starts),
        (("a new name, ms", "a login with a key, ms", "WHO, ms", "LIST, ms"), visits),
    ):
        for column, name in enumerate(names):
            few, many = (statistics.median(run[side][column] for run in runs) for side in (0, 1))
            print(f"{name}: {many:.2f} full, {few:.2f} empty, {many / few:.2f} times")
            ratios.append(many / few)
    return max(ratios) <= MOST_TIMES


def start(daemon):
    began_s = time.perf_counter()
    with daemon:
        daemon.connect().do("PING")
        pid = daemon.process.pid
        figures = 1e3 * (time.perf_counter() - began_s), 1e3 * cpu_s(pid), memory_mib(pid)
    daemon.port = 0
    return figures


def visit(daemon, number):
    with closing(daemon.connect()) as player:
        new_ms = reply_ms(player, f"I v{number}x")
        key = player.expect("HI").partition("key=")[2]
        player.do("BYE")
    with closing(daemon.connect()) as player:
        lines = f"I v{number}x {key}", "WHO", "LIST"
        return new_ms, *(reply_ms(player, line) for line in lines)


def reply_ms(player, line):
    began_s = time.perf_counter()
    player.do(line)
    return 1e3 * (time.perf_counter() - began_s)


def clocks(database):
    """Games are left with 3 to 12 s to run, and a restart takes them out of memory."""
    with station(database) as daemon:
        with daemon:
            pairs = [(daemon.connect(f"a{n}"), daemon.connect(f"b{n}")) for n in range(10)]
            for step_s, pair in enumerate(pairs, 3):
                sit_down(*pair, f"step={step_s} away=0")
        with closing(sqlite3.connect(daemon.db)) as db:
            due = db.execute(
                "SELECT id, wake_s - uptime_s FROM tables, counters ORDER BY 2 LIMIT 10"
            )
            due = due.fetchall()
        with daemon:
            began_s, late_s = time.perf_counter(), []
            for game_id, left_s in due:
                daemon.wait_for(f"game {game_id} .* ran out of time")
                late_s.append(time.perf_counter() - began_s - left_s)
        print(f"games that nobody is at end {min(late_s):+.3f} to {max(late_s):+.3f} s from due")

        with closing(sqlite3.connect(daemon.db)) as db, db:
            db.execute("UPDATE counters SET uptime_s = uptime_s + 365 * 86400")
        with daemon, Crowd(daemon.port) as crowd:
            began_s = time.perf_counter()
            seat_gamers(crowd, games=1, pause_s=PAUSE_S)
            while sum("ran out of time" in line for line in daemon.lines) < GAMES + len(due):
                crowd.run_for(1)
            taken_s = time.perf_counter() - began_s
            is_prompt = report(f"all {GAMES:,} running out at once, in {taken_s:.0f} s", crowd)
    return is_prompt and max(map(abs, late_s)) < MOST_LATE_S


def report(what, crowd):
    times_ms = [1e3 * each for each in crowd.reply_times_s]
    print(
        f"beside {what}: {len(times_ms)} moves, reply {statistics.median(times_ms):.1f} ms median,"
        f" {max(times_ms):.0f} ms worst"
    )
    return max(times_ms) < MOST_REPLY_MS


def repeat(port, client, hello, line, answered):
    """Keeps ahead of the replies. Each line gets a new name, and the next long game."""
    with socket.create_connection(("127.0.0.1", port)) as link, link.makefile("rb") as replies:
        link.sendall(f"I C{os.getpid()}X\r\n{hello}\r\n".encode())
        for number in count():
            game = 1 + (number + client * LONG_GAMES // CLIENTS) % LONG_GAMES
            text = f"{line}\r\n".format(name=f"C{client}N{number}X", game=game)
            link.sendall(text.encode())
            for _ in range(text.count("\n") * (number >= AHEAD)):
                next(each for each in replies if re.match(b"OK|E ", each))
                answered[client] += 1


@contextmanager
def running(function, *args):
    process = multiprocessing.Process(target=function, args=args)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def beside(daemon, crowd, what, line, hello="PING"):
    answered = multiprocessing.RawArray("q", CLIENTS)
    with ExitStack() as stack:
        for client in range(CLIENTS):
            stack.enter_context(running(repeat, daemon.port, client, hello, line, answered))
        crowd.reply_times_s.clear()
        crowd.run_for(BESIDE_S)
    if min(answered) <= 2:
        raise RuntimeError(f"a client had no reply to {line}")
    return report(f"five clients {what}, {sum(answered) / BESIDE_S:.0f} a second", crowd)


def strangers(database):
    floods = {
        "taking new names": "I {name}",
        "reading the LOG of long games": "LOG {game}",
        "beginning to WATCH long games": "WATCH {game}",
        "claiming the names in long games": "I L{game}A",
        "reading the last page of LIST": f"LIST {GAMES // 10}",
    }
    kept = []
    for what, line in floods.items():
        with station(database) as daemon, daemon, Crowd(daemon.port) as crowd:
            seat_gamers(crowd, games=1, pause_s=PAUSE_S)
            kept.append(beside(daemon, crowd, what, line))
    return all(kept)


class Listener:
    def hear(self, data):
        pass


def listen(port, listeners, line, ready):
    with Crowd(port) as crowd:
        for numbers in waves(listeners):
            hellos = [f"I W{number}X\r\n{line}\r\nPING in\r\n".encode() for number in numbers]
            crowd.connect_all([Listener() for _ in numbers], hellos, b"OK in")
        ready.set()
        crowd.run(lambda: False)


@contextmanager
def audience(listeners, line):
    with station() as daemon, daemon, ExitStack() as stack:
        two_at_a_table(daemon)
        ready = multiprocessing.Event()
        stack.enter_context(running(listen, daemon.port, listeners, line, ready))
        if not ready.wait(300):
            raise RuntimeError("the listeners did not all get in")
        crowd = stack.enter_context(Crowd(daemon.port))
        seat_gamers(crowd, games=1, pause_s=PAUSE_S)
        yield partial(beside, daemon, crowd)


def chat(_):
    with audience(WATCHERS, "WATCH 1") as measure:
        kept = [measure(f"chatting to {WATCHERS:,} watchers", "SAY {name}", "WATCH 1")]
    with audience(IDLERS, "PING") as measure:
        kept.append(
            measure(f"making offers to {IDLERS:,} idle players", "NEW step={game}m\r\nCANCEL")
        )
        kept.append(measure("calling CQ to them", "CQ {name}"))
    return all(kept)


def checkpoint(daemon):
    """Or the log might hold up to 4 MiB of growth, which would take all the room that is freed."""
    inside = "nsenter", f"--target={daemon.process.pid}", "-U", "-m", "--preserve-credentials"
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('PRAGMA wal_checkpoint')"
    subprocess.run([*inside, sys.executable, "-c", code, daemon.db], check=True)


def disk(_):
    """The disk fills under 5,000 games whose players are all here. Then 1 MiB is freed."""
    with folder() as path, on_a_small_disk(path, DISK_MIB) as daemon, Crowd(daemon.port) as crowd:
        seat_gamers(crowd, games=5000, pause_s=3600)
        while daemon.log.count(" starts") < 5000:
            crowd.run_for(0.5)
        alice, bob = two_at_a_table(daemon)
        checkpoint(daemon)
        with disk_full(daemon, DISK_MIB) as filler:
            for number in count():  # the log has some room of its own
                with closing(daemon.connect()) as stranger:
                    if stranger.ask(f"I N{number}X") == "E BUSY":
                        break
            began_s = time.perf_counter()
            os.truncate(filler, filler.stat().st_size - 2**20)
            daemon.wait_for(MENDED)
            play_a_round(alice, bob)
            taken_s = time.perf_counter() - began_s
            crowd.run_for(5)
            play_a_round(alice, bob)
    failures = daemon.log.count(FAILED)
    print(f"with 1 MiB freed, play goes on after {taken_s:.1f} s; the disk failed {failures} time")
    return failures == 1


def lock(_):
    with station() as daemon, daemon:
        alice, bob, times_ms = daemon.connect("alice"), daemon.connect("bob"), []
        with write_lock_held(daemon):
            alice.send("NEW")
            for _ in range(300):
                times_ms.append(reply_ms(bob, "PING"))
                time.sleep(0.01)
        alice.until("OK")
    print(f"while a NEW waits 3 s for another program's lock: PING {max(times_ms):.0f} ms worst")
    return max(times_ms) < MOST_REPLY_MS


def main():
    parts = {part.__name__: part for part in (size, clocks, strangers, chat, disk, lock)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--database", type=Path, help="keep the full station here, for next time")
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    raise_file_limit()
    with folder() as path:
        database = args.database or path / "full.db"
        if not database.exists():
            fill(database)
        kept = [parts[name](database) for name in args.parts or parts]
    return all(kept)


if __name__ == "__main__":
    sys.exit(not main())
