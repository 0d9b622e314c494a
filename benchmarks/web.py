"""What the web address costs, and 1,000 browsers at one game: `python -m benchmarks.web`."""

import asyncio
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from websockets.asyncio.client import connect

from benchmarks.crowd import SCRIPTS, folder, memory_mib, raise_file_limit
from tests.harness import Daemon
from tests.web.station import WebDaemon

BROWSERS = 1000
PAUSE_S = 0.15  # between moves: just too long for the feed to show two as one
MOST_REPLY_MS, MOST_ADDED_MIB, MOST_FIRST_LOAD = 250, 15, 70_000


def watch(url):
    """In a process of its own. Returns how many pages came, once each has shown the result."""

    async def browser(arriving):
        async with arriving:
            feed = await connect(url.replace("http", "ws") + "/feed", proxy=None, open_timeout=60)
        async with feed:
            await feed.send("/game/1")
            count = 1
            while "found the number first" not in await feed.recv():
                count += 1
            return count

    async def all_browsers():
        arriving = asyncio.Semaphore(50)
        return sum(await asyncio.gather(*(browser(arriving) for _ in range(BROWSERS))))

    return asyncio.run(all_browsers())


def play(players):
    """The time that each move took to be accepted."""
    scripts, times_ms = [iter(lines) for lines in SCRIPTS[0]], []
    for seat in [0, 1, *[0, 1, 1, 0] * (len(SCRIPTS[0][0]) // 2)]:
        time.sleep(PAUSE_S)
        began_s = time.perf_counter()
        players[seat].do(next(scripts[seat]).decode().strip())
        times_ms.append(1000 * (time.perf_counter() - began_s))
    return times_ms


def main():
    raise_file_limit()
    with folder() as path, Daemon(path) as plain:
        plain.connect("ANN")
        plain_mib = memory_mib(plain.process.pid)
    with folder() as path, WebDaemon(path) as daemon, ProcessPoolExecutor(1) as pool:
        players = daemon.connect("ANN"), daemon.connect("BOB")
        players[0].do("NEW step=30m")
        players[1].do("JOIN")
        size = sum(len(response.body) for response in daemon.first_load().values())
        pid = daemon.process.pid
        added_mib = memory_mib(pid) - plain_mib
        pages = pool.submit(watch, daemon.url)
        while len([*Path(f"/proc/{pid}/fd").iterdir()]) < BROWSERS and not pages.done():
            time.sleep(PAUSE_S)
        times_ms = play(players)
        crowd_mib = memory_mib(pid) - plain_mib - added_mib
        print(f"{BROWSERS} browsers got {pages.result()} pages, and took {crowd_mib:.1f} MiB")
    print(f"replies to {len(times_ms)} moves: median {median(times_ms):.1f} ms,", end=" ")
    print(f"worst {max(times_ms):.1f} ms (goal: {MOST_REPLY_MS})")
    print(f"--web adds {added_mib:.1f} MiB to {plain_mib:.1f} (goal: {MOST_ADDED_MIB})")
    print(f"the first load is {size} bytes, gzipped (goal: {MOST_FIRST_LOAD})")
    return max(times_ms) <= MOST_REPLY_MS and added_mib <= MOST_ADDED_MIB and size < MOST_FIRST_LOAD


if __name__ == "__main__":
    sys.exit(not main())
