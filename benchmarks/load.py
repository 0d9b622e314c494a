"""Real games over loopback with durable storage, beside a bare relay and ngircd.

python -m benchmarks.load [cpu] [reply] [scale] [archive] [rest]
"""

import os
import shutil
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.crowd import (
    MOVES,
    Crowd,
    Talker,
    cpu_s,
    folder,
    memory_mib,
    raise_file_limit,
    seat_gamers,
)
from tests.harness import Daemon

WARM_UP_S, MEASURE_S, REPEATS = 1, 4, 5

NGIRCD = """
[Global]
Name = bench.invalid
Info = yardstick
Listen = 127.0.0.1
Ports = {port}
MotdPhrase = yardstick
[Limits]
MaxConnectionsIP = 0
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
"""


@contextmanager
def process(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as running:
        try:
            yield running
        finally:
            running.kill()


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


def relay_us(pairs):
    with process(sys.executable, "-m", "benchmarks.relay") as relay:
        crowd = Crowd(int(relay.stdout.readline()))
        with crowd:
            talkers = [crowd.connect(Talker(b"G 12345\r\n"), b"", b"HI") for _ in range(2 * pairs)]
            for talker in talkers[::2]:
                talker.move()
            return cost_us(crowd, relay.pid)


def ngircd_us(pairs):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.NamedTemporaryFile("w") as config:
        print(NGIRCD.format(port=port), file=config, flush=True)
        with process(find_ngircd(), "-n", "-f", config.name) as ngircd, Crowd(port) as crowd:
            next(line for line in ngircd.stdout if b"Now listening" in line)
            with output_dropped(ngircd):
                talkers = [
                    crowd.connect(
                        Talker(f"PRIVMSG p{n ^ 1} :G 12345\r\n".encode()),
                        f"NICK p{n}\r\nUSER p 0 * :p\r\n".encode(),
                        b" 376 ",
                    )
                    for n in range(2 * pairs)
                ]
                for talker in talkers[::2]:
                    talker.move()
                return cost_us(crowd, ngircd.pid)


@contextmanager
def output_dropped(running):
    with subprocess.Popen(["cat"], stdin=running.stdout, stdout=subprocess.DEVNULL) as sink:
        try:
            yield
        finally:
            sink.kill()


def find_ngircd():
    return shutil.which("ngircd", path=f"{os.environ['PATH']}:/usr/sbin")


def cpu():
    servers = {"bare relay": relay_us, "ngircd": ngircd_us, "foxnet": lambda n: foxnet_us(n)[0]}
    if not find_ngircd():
        print("ngircd is missing: apt install ngircd")
        del servers["ngircd"]
    runs = [[measure(400) for measure in servers.values()] for _ in range(REPEATS)]
    medians = [statistics.median(column) for column in zip(*runs, strict=True)]
    for name, median, column in zip(servers, medians, zip(*runs, strict=True), strict=True):
        spread = f"{min(column):.1f} to {max(column):.1f}"
        print(f"400 games, {name}: {median:.1f} us a move ({spread}), {median / medians[0]:.2f}x")


def p99(values):
    return statistics.quantiles(values, n=100)[-1]


def reply():
    with folder() as path, Daemon(path) as daemon, Crowd(daemon.port) as crowd:
        seat_gamers(crowd, 1000, pause_s=1, spread_s=MOVES)
        crowd.run_for(MOVES)
        crowd.reply_times_s.clear()
        crowd.run_for(45)  # long enough for every game to end and start again
    times_ms = [1e3 * each for each in crowd.reply_times_s]
    print(
        f"1,000 games at all stages, {len(times_ms):,} replies: median"
        f" {statistics.median(times_ms):.1f} ms, p99 {p99(times_ms):.1f}, worst {max(times_ms):.1f}"
    )


def scale():
    runs = [(foxnet_us(500), foxnet_us(5000)) for _ in range(3)]
    few, many = (statistics.median(run[size][0] for run in runs) for size in (0, 1))
    print(f"a move at 500 games: {few:.1f} us; at 5,000: {many:.1f} us ({many / few - 1:+.0%})")


def archive():
    with folder() as path:
        with Daemon(path) as daemon, Crowd(daemon.port) as crowd:
            seat_gamers(crowd, 200, password=True)
            for games in (10_000, 50_000, 100_000):
                crowd.run(lambda games=games: crowd.games >= games)
                print(f"memory after {games:,} games: {memory_mib(daemon.process.pid):.1f} MiB")
                (copy := path / str(games)).mkdir()
                with closing(sqlite3.connect(daemon.db)) as db:
                    db.execute("VACUUM INTO ?", [str(copy / daemon.db.name)])
        for games in (10_000, 100_000):
            look_up(path / str(games), games)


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


def activity(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    writes = Path(f"/proc/{pid}/io").read_text().split("syscw:")[1].split()[0]
    return sum(int(task.read_text().split()[2]) for task in tasks), int(writes)


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    raise_file_limit()
    parts = {part.__name__: part for part in (cpu, reply, scale, archive, rest)}
    for name in sys.argv[1:] or parts:
        parts[name]()
