"""Real games over loopback with durable storage. Linux only.

python -m benchmarks.load [scale] [archive] [rest]
"""

import argparse
import sqlite3
import statistics
import sys
import time
from contextlib import closing
from pathlib import Path

from benchmarks.crowd import (
    MOVES,
    Crowd,
    cpu_s,
    folder,
    memory_mib,
    raise_file_limit,
    seat_gamers,
)
from tests.harness import Daemon

WARM_UP_S, MEASURE_S = 1, 4
MOST_GROWTH = 1.3  # of a move's cost or of memory, with ten times the games


def cost_us(crowd, pid, games=0):
    """The server's CPU time for each move, over at least so many whole games."""
    crowd.run_for(WARM_UP_S)
    moves, before_s = crowd.moves, cpu_s(pid)
    crowd.run_for(MEASURE_S)
    crowd.run(lambda: crowd.games >= games)
    return 1e6 * (cpu_s(pid) - before_s) / (crowd.moves - moves)


def foxnet_us(games, checkout=None):
    with folder() as path, Daemon(path, cwd=checkout) as daemon, Crowd(daemon.port) as crowd:
        seat_gamers(crowd, games)
        return cost_us(crowd, daemon.process.pid, games), memory_mib(daemon.process.pid, "VmHWM")


def replies_ms(checkout):
    """With 1,000 games at all stages, each of which moves once a second."""
    with folder() as path, Daemon(path, cwd=checkout) as daemon, Crowd(daemon.port) as crowd:
        seat_gamers(crowd, 1000, pause_s=1, spread_s=MOVES)
        crowd.run_for(MOVES)
        crowd.reply_times_s.clear()
        crowd.run_for(45)  # long enough for every game to end and start again
    return [1e3 * each for each in crowd.reply_times_s]


def scale():
    runs = [(foxnet_us(500), foxnet_us(5000)) for _ in range(3)]
    few, many = (statistics.median(run[size][0] for run in runs) for size in (0, 1))
    print(f"a move at 500 games: {few:.1f} us; at 5,000: {many:.1f} us ({many / few - 1:+.0%})")
    return many <= MOST_GROWTH * few


def archive():
    sizes_mib = []
    with folder() as path:
        with Daemon(path) as daemon, Crowd(daemon.port) as crowd:
            seat_gamers(crowd, 200, password=True)
            for games in (10_000, 50_000, 100_000):
                crowd.run(lambda games=games: crowd.games >= games)
                sizes_mib.append(memory_mib(daemon.process.pid))
                print(f"memory after {games:,} games: {sizes_mib[-1]:.1f} MiB")
                (copy := path / str(games)).mkdir()
                with closing(sqlite3.connect(daemon.db)) as db:
                    db.execute("VACUUM INTO ?", [str(copy / daemon.db.name)])
        for games in (10_000, 100_000):
            look_up(path / str(games), games)
    return sizes_mib[-1] <= MOST_GROWTH * sizes_mib[0]


def look_up(path, games):
    began_s = time.perf_counter()
    with Daemon(path) as daemon:
        player = daemon.connect("reader")
        figures = [f"starts in {time.perf_counter() - began_s:.2f} s"]
        for command in ("LIST", "TOP", "LOG {}"):
            times_s = []
            for number in range(1, games - 500, games // 50):
                time.sleep(0.02)  # to stay under the limit on lines a second
                began_s = time.perf_counter()
                player.do(command.format(number))
                times_s.append(time.perf_counter() - began_s)
                player.drain()
            figures.append(f"{command.split()[0]} {statistics.median(times_s) * 1e3:.2f} ms")
    print(f"{games:,} games, {daemon.db.stat().st_size / 2**20:.0f} MiB: {', '.join(figures)}")


def rest():
    with folder() as path, Daemon(path) as daemon:
        pid = daemon.process.pid
        daemon.connect("alice").do("PING")
        time.sleep(1)
        before = activity(pid)
        time.sleep(30)
        wakes, writes = (now - then for now, then in zip(activity(pid), before, strict=True))
        print(f"at rest for 30 s: {wakes} wake-ups and {writes} writes")
    return wakes == writes == 0


def activity(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    writes = Path(f"/proc/{pid}/io").read_text().split("syscw:")[1].split()[0]
    return sum(int(task.read_text().split()[2]) for task in tasks), int(writes)


def main():
    parts = {part.__name__: part for part in (scale, archive, rest)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    raise_file_limit()
    kept = [parts[name]() for name in args.parts or parts]
    return all(kept)


if __name__ == "__main__":
    sys.exit(not main())
