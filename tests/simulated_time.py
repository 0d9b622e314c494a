"""An event loop whose clock skips all waiting, and takes no notice of a slow machine."""

import asyncio
import selectors

TURN_S = 0.0001  # what one turn of the loop takes
SETTLE_S = 0.0005  # real time in which bytes that were sent must show up


class Clock(selectors.DefaultSelector):
    """When no socket is ready, the time that was to be waited has passed."""

    now_s = 0.0

    def select(self, timeout=None):
        ready = super().select(timeout and SETTLE_S)
        self.now_s += TURN_S + (0 if ready else timeout)
        return ready


class Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = Clock()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now_s

    async def run_in_executor(self, _executor, function, *arguments):
        return function(*arguments)


def simulate(coroutine):
    with asyncio.Runner(loop_factory=Loop) as runner:
        return runner.run(coroutine)
