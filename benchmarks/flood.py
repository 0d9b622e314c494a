"""How a game fares beside five clients that pour in all that they can. Linux only.

python -m benchmarks.flood [seconds]
"""

import multiprocessing
import socket
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.crowd import Crowd, cpu_s, memory_mib, seat_gamers
from tests.harness import Daemon

MOST_REPLY_MS, MOST_GROWTH_MIB = 250, 20
PAUSE_S = 0.02  # before each move
CHUNK_BYTES = 1 << 16

FLOODS = {
    "an endless line": b"x",
    "random bytes": Random(1).randbytes(16 * CHUNK_BYTES),
    "telnet negotiation": b"\xff\xfd\x06\xff\xfb\x18\xff\xfa\x18\x00xterm\xff\xf0",
    "long replies, never read": b"I reader\r\n? RULES\r\nLOG 1\r\nWATCH 2\r\nWHO\r\n",
    "commands that are stored, never read": b"I writer\r\nNEW step=9m\r\nCANCEL\r\n",
}


def pour(port, pattern, sent, links):
    """Without reading, and calling again whenever the daemon hangs up."""
    data = memoryview(pattern * max(1, CHUNK_BYTES // len(pattern)))
    while True:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as link:
            links.value += 1
            while True:
                sent.value += link.send(data[sent.value % len(data) :])


def measure(label, crowd, pid, seconds):
    crowd.reply_times_s.clear()
    before_s, end_s, peak_mib = cpu_s(pid), time.perf_counter() + seconds, 0
    while time.perf_counter() < end_s:
        crowd.run_for(0.1)
        peak_mib = max(peak_mib, memory_mib(pid))
    times_ms = [1000 * each for each in crowd.reply_times_s]
    print(
        f"{label}: {len(times_ms)} moves, reply {statistics.median(times_ms):.1f} ms median,"
        f" {max(times_ms):.1f} ms worst; daemon {peak_mib:.1f} MiB at most,"
        f" {(cpu_s(pid) - before_s) / seconds:.0%} of a core"
    )
    return max(times_ms), peak_mib


def main(seconds=30.0):
    with (
        tempfile.TemporaryDirectory() as folder,
        Daemon(Path(folder)) as daemon,
        Crowd(daemon.port) as crowd,
    ):
        seat_gamers(crowd, games=1, pause_s=PAUSE_S)
        _, quiet_mib = measure("alone", crowd, daemon.process.pid, seconds / 6)
        counts = {name: [multiprocessing.RawValue("q") for _ in range(2)] for name in FLOODS}
        flooders = [
            multiprocessing.Process(target=pour, args=(daemon.port, FLOODS[name], *counts[name]))
            for name in FLOODS
        ]
        for flooder in flooders:
            flooder.start()
        try:
            worst_ms, peak_mib = measure("flooded", crowd, daemon.process.pid, seconds)
        finally:
            for flooder in flooders:
                flooder.kill()
    for name, (sent, links) in counts.items():
        print(f"  {name}: {sent.value / 2**20:.1f} MiB sent on {links.value} links")
    growth_mib = peak_mib - quiet_mib
    print(f"worst reply {worst_ms:.0f} ms (promised: under {MOST_REPLY_MS})")
    print(f"growth {growth_mib:.1f} MiB (promised: under {MOST_GROWTH_MIB})")
    return worst_ms < MOST_REPLY_MS and growth_mib < MOST_GROWTH_MIB


if __name__ == "__main__":
    sys.exit(not main(*map(float, sys.argv[1:])))
