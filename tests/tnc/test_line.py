"""A serial port that stalls, drains, trickles and vanishes."""

import asyncio
import os
import resource
import selectors
from contextlib import ExitStack
from pathlib import Path

import pytest

from foxnet.tnc.line import TncLine, open_line
from foxnet.tnc.redial import Unreachable
from foxnet.tnc.settings import KissSettings

DATA = bytes(range(256)) * 200  # more than a pty holds


@pytest.fixture(params=["descriptor", "threads"])
def either_way(request, monkeypatch):
    """Windows has the threads. Here pyserial's write can't be cancelled, so it must time out."""
    monkeypatch.setattr("foxnet.tnc.serial_port.HAS_DESCRIPTORS", request.param == "descriptor")
    monkeypatch.setattr("foxnet.tnc.serial_port.WRITE_TIMEOUT_S", 2)


class CountingSelector(selectors.DefaultSelector):
    wakeups = 0

    def select(self, timeout=None):
        self.wakeups += 1
        return super().select(timeout)


def with_line(tnc, act, selector=None):
    """Fails if anything reaches the loop's exception handler, or a descriptor stays open."""
    faults = []

    async def run():
        asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault))
        before = set(Path("/dev/fd").iterdir())
        try:
            async with open_line(KissSettings(str(tnc.path)).wiring()) as line:
                return await act(line)
        finally:
            assert not set(Path("/dev/fd").iterdir()) - before and not faults

    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
        return runner.run(run())


async def take(tnc, count):
    data = b""
    while len(data) < count:
        data += await tnc.read()
    return data


def test_a_port_that_is_full_and_then_drains_loses_nothing_and_goes_quiet(tnc, either_way):
    selector = CountingSelector()

    async def act(line):
        line.write(DATA)
        assert line.unsent
        taken, _ = await asyncio.gather(take(tnc, len(DATA)), line.drain())
        before = selector.wakeups
        await asyncio.sleep(0.2)
        return taken, selector.wakeups - before < 5

    assert with_line(tnc, act, selector) == (DATA, True)


def test_a_short_hold_is_waited_out(tnc, either_way):
    async def act(line):
        tnc.stall()
        line.write(b"held")
        tnc.write(b"!")
        assert (await line.read(), line.unsent) == (b"!", 4)
        tnc.resume()
        return await take(tnc, 4)

    assert with_line(tnc, act) == b"held"


def test_a_stall_is_reported_and_what_waited_is_dropped(tnc, either_way, monkeypatch):
    monkeypatch.setattr("foxnet.tnc.line.STALL_S", 0.1)

    async def act(line):
        tnc.stall()
        line.write(b"stale")
        await line.read()

    with pytest.raises(Unreachable, match="stopped taking bytes"):
        with_line(tnc, act)
    tnc.resume()
    assert tnc.unread() == b""


@pytest.mark.parametrize("last", [0, 3])
def test_bytes_in_the_driver_are_watched_and_a_trickle_is_no_stall(monkeypatch, last):
    """A UART holds them while CTS is low. A pty has no such queue, so this one is counted out."""
    monkeypatch.setattr("foxnet.tnc.line.STALL_S", 0.01)
    queue = [*range(10, last, -1)]

    class Taking(asyncio.WriteTransport):
        write = get_write_buffer_size = is_closing = staticmethod(lambda *_: 0)

    async def run():
        reader = asyncio.StreamReader()

        def in_driver():
            if not (left := queue.pop(0) if queue else last):
                reader.feed_data(b"all taken")
            return left

        line = TncLine(reader, Taking(), in_driver)
        line.write(bytes(10))
        try:
            return await line.read()
        except Unreachable as cause:
            return str(cause).encode()

    assert asyncio.run(run()).startswith(b"it has stopped" if last else b"all taken")
    assert not queue


def test_a_port_that_trickles_keeps_its_order(tnc, either_way):
    async def act(line):
        taken = b""
        for at in range(0, 2000, 100):
            tnc.stall()
            line.write(DATA[at : at + 100])
            tnc.resume()
            await asyncio.sleep(0)
            taken += tnc.unread(7)
        return taken + await take(tnc, 2000 - len(taken))

    assert with_line(tnc, act) == DATA[:2000]


def test_what_waits_is_bounded(tnc, either_way):
    async def act(line):
        for _ in range(100):
            line.write(DATA)
        assert line.unsent < 3 * len(DATA)
        await line.read()

    with pytest.raises(Unreachable, match="too slowly"):
        with_line(tnc, act)


@pytest.mark.parametrize("wait", [TncLine.read, TncLine.drain])
@pytest.mark.parametrize(("before", "after"), [(DATA, b""), (b"", b"late")], ids=["full", "idle"])
def test_a_port_that_vanishes(tnc, either_way, wait, before, after):
    async def act(line):
        line.write(before)
        tnc.unplug()
        for _ in range(10):
            line.write(after)
        await asyncio.sleep(0)
        await wait(line)

    with pytest.raises(Unreachable, match="unplugged"):
        with_line(tnc, act)


def test_a_descriptor_above_1023(tnc):
    async def act(line):
        line.write(b"out")
        tnc.write(b"in")
        return await take(tnc, 3), await line.read()

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2000), limits[1]))
        for _ in range(1050):
            stack.callback(os.close, os.dup(tnc.fd))
        assert with_line(tnc, act) == (b"out", b"in")
