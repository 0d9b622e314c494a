"""The daemon and the scripts in one process, on loopback sockets and in simulated time.

So a script that waits for a clock, or for a line that never comes, takes no longer than another.
"""

import asyncio
import contextlib
import tempfile
import time
from functools import partial
from pathlib import Path

from foxnet.conform.link import Radio, Target, TcpLink
from foxnet.conform.run import run
from foxnet.house.budget import Budget
from foxnet.house.requests import Request
from foxnet.lobby.jobs import Wait
from foxnet.protocol import command_lines, terms
from foxnet.server.links import node, tcp
from foxnet.server.links.settings import NodeSettings
from foxnet.server.server import Server
from foxnet.server.settings import Settings
from foxnet.server.sockets import listening
from foxnet.setting import Endpoint
from foxnet.store.database import open_database
from tests.protocol.proxy import proxy
from tests.simulated_time import simulate

LOOPBACK = "127.0.0.1"
CALL = "N0BBB"
PATIENCE_S = 30
THINK_S = 0.01


class Pool:
    """Does the lobby's jobs with no thread or process, which simulated time would not wait for."""

    def submit(self, job, finish):
        wait_s, result = THINK_S, None
        with contextlib.suppress(Exception):  # a job that fails has no result
            if isinstance(job.work, Wait):
                wait_s, result = job.work.seconds, True
            elif isinstance(job.work, Request):
                result = job.work.run(Budget(THINK_S, time.process_time))
            else:
                result = job.work.run()
        asyncio.get_running_loop().call_later(wait_s, finish, job, result)


@contextlib.asynccontextmanager
async def daemon():
    """Yields the addresses for players and for a node."""
    anywhere = Endpoint(LOOPBACK, 0)
    settings = Settings(tcp=anywhere, node=NodeSettings(anywhere))
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder, "db")) as database:
        server = Server(settings, database, Pool())
        async with (
            listening(anywhere) as server.sockets["node"],
            listening(anywhere) as server.sockets["TCP"],
            node.listen(server),
            tcp.listen(server) as for_players,
        ):
            for_node = Endpoint(*server.sockets["node"][0].getsockname())
            running = asyncio.create_task(server.run())
            yield for_players, for_node
            server.stop()
            await running


def first_failure(scripts, downward=None):
    """The result of the first script to fail, or None. `downward` is as for `proxy`."""

    async def play():
        async with contextlib.AsyncExitStack() as stack:
            addresses = await stack.enter_async_context(daemon())
            if downward:
                proxies = [proxy(each, downward=downward) for each in addresses]
                addresses = [await stack.enter_async_context(each) for each in proxies]
            call = partial(TcpLink.open_as_node, addresses[1], CALL)
            radio = Radio(CALL, "the node", call, name=CALL)
            for script in scripts:
                target = Target(addresses[0], PATIENCE_S, radio=script.needs_radio and radio)
                if (result := await run(script, target)).verdict == "FAIL":
                    return result
        return None

    forget_terms()
    try:
        return simulate(play())
    finally:
        forget_terms()


def forget_terms():
    """A cache must neither hide a planted mistake nor keep one."""
    terms.format_terms.cache_clear()
    command_lines._terms.cache_clear()
