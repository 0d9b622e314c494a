"""What the page costs, with 1,000 browsers at one game: `python -m benchmarks.web`.

It prints the table of docs/web.md. It fails by bytes, and by a ratio of CPU times from the same
run, so a busy machine does not change its verdict. The time of a reply is only reported.
"""

import asyncio
import sys
import time
from multiprocessing import Pipe, Process
from statistics import median

from websockets.asyncio.client import connect

from benchmarks.crowd import SCRIPTS, cpu_s, folder, memory_mib, raise_file_limit
from tests.harness import Daemon
from tests.web.station import WebDaemon

BROWSERS = 1000
PAUSE_S = 0.15  # between moves: just too long for the feed to show two as one
LONE_PAGES = 100
PATIENCE_S = 600

MOST_CPU_SHARE = 0.33  # a page that was drawn anew for each browser would have about 1
MOST_WEB_MIB, MOST_CROWD_MIB, MOST_FIRST_LOAD = 15, 20, 70_000


def watch(url, pipe):
    """Follow game 1 from every browser. Report when all have it, and then how many pages came."""

    async def arrive(door):
        async with door:
            feed = await connect(url, proxy=None, open_timeout=PATIENCE_S, ping_interval=None)
            await feed.send("/game/1")
            await feed.recv()
            return feed

    async def count_pages(feed):
        count = 1
        while "found the number first" not in await feed.recv():
            count += 1
        return count

    async def crowd():
        door = asyncio.Semaphore(50)
        feeds = await asyncio.gather(*(arrive(door) for _ in range(BROWSERS)))
        pipe.send(None)
        pipe.send(sum(await asyncio.gather(*map(count_pages, feeds))))
        await asyncio.Future()  # they stay until they have been measured

    asyncio.run(crowd())


def receive(pipe):
    if not pipe.poll(PATIENCE_S):
        sys.exit("a browser was not sent its page")
    return pipe.recv()


def play(players):
    """Play a game, and return the time that each move took to be accepted."""
    scripts, times_ms = [iter(lines) for lines in SCRIPTS[0]], []
    for seat in [0, 1, *[0, 1, 1, 0] * (len(SCRIPTS[0][0]) // 2)]:
        time.sleep(PAUSE_S)
        began_s = time.perf_counter()
        players[seat].do(next(scripts[seat]).decode().strip())
        times_ms.append(1000 * (time.perf_counter() - began_s))
    return times_ms


def lone_page_cpu_s(daemon):
    """Return the daemon's CPU time for a page of game 1 that goes to one browser alone."""
    with daemon.socket("/feed") as feed:
        began_s = cpu_s(daemon.process.pid)
        for _ in range(LONE_PAGES):
            feed.send("/game/1")
            feed.recv(PATIENCE_S)
        return (cpu_s(daemon.process.pid) - began_s) / LONE_PAGES


def main():
    raise_file_limit()
    with folder() as path, Daemon(path) as plain:
        plain.connect("ANN")
        plain_mib = memory_mib(plain.process.pid)
    with folder() as path, WebDaemon(path) as daemon:
        pid, players = daemon.process.pid, (daemon.connect("ANN"), daemon.connect("BOB"))
        players[0].do("NEW step=30m")
        players[1].do("JOIN")
        first_load = sum(len(response.body) for response in daemon.first_load().values())
        web_mib, lone_s = memory_mib(pid) - plain_mib, lone_page_cpu_s(daemon)

        pipe, far_end = Pipe()
        url = daemon.url.replace("http", "ws") + "/feed"
        crowd = Process(target=watch, args=(url, far_end), daemon=True)
        crowd.start()
        far_end.close()  # so that `receive` fails at once if the crowd does
        receive(pipe)
        began_s, times_ms = cpu_s(pid), play(players)
        pages = receive(pipe)
        shared_s = (cpu_s(pid) - began_s) / pages
        crowd_mib = memory_mib(pid) - plain_mib - web_mib
        crowd.terminate()

    rows = [
        (
            f"A player's reply, with {BROWSERS:,} watching",
            f"Median {median(times_ms):.1f} ms, worst {max(times_ms):.1f} ms",
            True,
        ),
        (
            "CPU for a page that is sent to each of them",
            f"{1e6 * shared_s:.0f} µs, or {shared_s / lone_s:.0%} of that for a lone watcher",
            shared_s / lone_s <= MOST_CPU_SHARE,
        ),
        ("Memory that `--web` adds", f"{web_mib:.1f} MiB", web_mib <= MOST_WEB_MIB),
        ("Memory that the watchers add", f"{crowd_mib:.1f} MiB", crowd_mib <= MOST_CROWD_MIB),
        ("The first load, gzipped", f"{first_load / 1000:.1f} KB", first_load < MOST_FIRST_LOAD),
    ]
    print("| What | Measured |\n|---|---|")
    for what, measured, is_sound in rows:
        print(f"| {what} | {measured} |{'' if is_sound else ' TOO MUCH'}")
    return all(is_sound for *_, is_sound in rows)


if __name__ == "__main__":
    sys.exit(not main())
