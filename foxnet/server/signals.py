"""The daemon's signals while its event loop runs. `foxnet.__main__` covers the time before."""

import asyncio
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def handled(stop: Callable[[], None], reload: Callable[[], None]) -> Iterator[None]:
    """Calls `stop` on SIGINT and SIGTERM, and `reload` on SIGHUP.

    Afterwards they are ignored, so that a late one can't turn a clean exit into a kill.
    """
    loop = asyncio.get_running_loop()
    actions = {signal.SIGINT: stop, signal.SIGTERM: stop}
    if sys.platform == "win32":
        for number in (*actions, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
        yield
        return
    actions[signal.SIGHUP] = reload
    for number, action in actions.items():
        loop.add_signal_handler(number, action)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, actions)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_BLOCK, actions)  # removing a handler sets the default
        for number in actions:
            loop.remove_signal_handler(number)
            signal.signal(number, signal.SIG_IGN)
