"""How a game fares beside five clients that pour in all that they can. Linux only.

First on the line port, then on the web address: python -m benchmarks.flood [seconds]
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

from websockets.frames import Frame, Opcode

from benchmarks.crowd import Crowd, cpu_s, memory_mib, seat_gamers
from tests.harness import Daemon
from tests.web.station import WebDaemon

MOST_REPLY_MS, MOST_GROWTH_MIB = 250, 20
PAUSE_S = 0.02  # before each move
CHUNK_BYTES = 1 << 16


def upgrade(path):
    return (
        f"GET {path} HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    ).encode()


def frames(opcode, *texts):
    return b"".join(Frame(opcode, text).serialize(mask=True) for text in texts)


# Each has a request, whose answer it waits for, and then what it repeats.
LINE_FLOODS = {
    "an endless line": (b"", b"x"),
    "random bytes": (b"", Random(1).randbytes(16 * CHUNK_BYTES)),
    "telnet negotiation": (b"", b"\xff\xfd\x06\xff\xfb\x18\xff\xfa\x18\x00xterm\xff\xf0"),
    "long replies, never read": (b"", b"I reader\r\n? RULES\r\nLOG 1\r\nWATCH 2\r\nWHO\r\n"),
    "stored commands, never read": (b"", b"I writer\r\nNEW step=9m\r\nCANCEL\r\n"),
}
WEB_FLOODS = {
    "an endless request": (b"", b"x"),
    "the front page, again and again": (b"GET / HTTP/1.1\r\nHost: x\r\n\r\n", b""),
    "pings, never read": (upgrade("/ws"), frames(Opcode.PING, b"", b"x" * 125)),
    "stored commands, never read": (
        upgrade("/ws"),
        frames(Opcode.TEXT, b"I writer", b"NEW step=9m", b"CANCEL", b"? RULES"),
    ),
    "changes of page, never read": (upgrade("/feed"), frames(Opcode.TEXT, b"/", b"/game/1")),
}


def pour(port, request, pattern, sent, links):
    """Without reading, and calling again whenever the daemon hangs up."""
    data = pattern * max(1, CHUNK_BYTES // len(pattern or b"-"))
    while True:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as link:
            links.value += 1
            if request:
                link.sendall(request)
                link.recv(CHUNK_BYTES)
            while data:
                link.sendall(data)
                sent.value += len(data)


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


def withstands(kind, floods, seconds):
    with (
        tempfile.TemporaryDirectory() as folder,
        kind(Path(folder)) as daemon,
        Crowd(daemon.port) as crowd,
    ):
        port = daemon.web_port if kind is WebDaemon else daemon.port
        seat_gamers(crowd, games=1, pause_s=PAUSE_S)
        _, quiet_mib = measure("alone", crowd, daemon.process.pid, seconds / 6)
        counts = {name: [multiprocessing.RawValue("q") for _ in range(2)] for name in floods}
        flooders = [
            multiprocessing.Process(target=pour, args=(port, *floods[name], *counts[name]))
            for name in floods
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


def main(seconds=30.0):
    on_lines = withstands(Daemon, LINE_FLOODS, seconds)
    print("On the web address:")
    return withstands(WebDaemon, WEB_FLOODS, seconds) and on_lines


if __name__ == "__main__":
    sys.exit(not main(*map(float, sys.argv[1:])))
