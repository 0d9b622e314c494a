"""The pool, with real worker processes."""

import asyncio
import os
import select
import signal
from contextlib import aclosing
from pathlib import Path

from foxnet.house.requests import HintRequest, MoveRequest
from foxnet.lobby.jobs import Job
from foxnet.server import pool as pool_module
from foxnet.server.pool import WorkerPool
from foxnet.server.settings import HouseSettings
from tests.harness import PATIENCE_S
from tests.house.playing import foxhound_view
from tests.server.scenes import linux_only, watch

MOVE, HINT = MoveRequest(foxhound_view("S"), 1, 0), HintRequest(foxhound_view("S"))


def ask(pool, work, wanted=lambda: True):
    result = asyncio.get_running_loop().create_future()
    pool.submit(Job(work, print, wanted), lambda _, value: result.set_result(value))
    return result


def with_pool(test, workers=1):
    async def run():
        async with aclosing(WorkerPool(HouseSettings(workers=workers))) as pool:
            await test(pool)

    asyncio.run(run())


def the_worker():
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    [pid] = (p for p in children if b".worker" in Path(f"/proc/{p}/cmdline").read_bytes())
    return int(pid)


def test_a_move_of_the_house_does_not_wait_behind_a_queue_of_hints():
    begun = []

    async def test(pool):
        asked = [ask(pool, w, lambda w=w: not begun.append(w)) for w in [*5 * [HINT], MOVE]]
        assert {answer.move.verb for answer in await asyncio.gather(*asked)} == {"S"}

    with_pool(test, workers=2)
    assert begun == [MOVE, *5 * [HINT]]


def test_a_request_that_fails_or_is_no_longer_wanted_gives_nothing_and_the_pool_goes_on(caplog):
    async def test(pool):
        assert await ask(pool, HintRequest(foxhound_view("REVEAL"))) is None
        assert await ask(pool, MOVE, wanted=lambda: False) is None
        assert await ask(pool, MOVE)

    with_pool(test)
    assert "HintRequest: ValueError" in caplog.text


@linux_only
def test_a_worker_that_hangs_is_replaced(monkeypatch):
    async def test(pool):
        await ask(pool, MOVE)
        os.kill(hung := the_worker(), signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(pool_module, "OVERTIME_S", -0.9)
            asked = ask(pool, MOVE, wanted=lambda: asyncio.get_running_loop().call_soon(patch.undo))
            assert await asked
        assert the_worker() != hung

    with_pool(test)


@linux_only
def test_an_idle_worker_leaves_and_another_comes_when_needed(monkeypatch):
    monkeypatch.setattr(pool_module, "IDLE_S", 0.1)

    async def test(pool):
        await ask(pool, MOVE)
        with watch(the_worker()) as ended:
            assert (await asyncio.to_thread(select.select, [ended], [], [], PATIENCE_S))[0]
        assert await ask(pool, MOVE)

    with_pool(test)
