"""What keeps a run of the whole suite short."""

import gc
import math
import os
import signal

import pytest

LONG_TIMEOUT_S = 600  # on a busy machine they come close to the usual limit

gc.set_threshold(50_000)  # as in the daemon


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Start the long tests first, so that none runs on alone at the end.

    xdist begins by giving each worker an equal slice of the list.
    """
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 0))
    long = [item for item in items if item.get_closest_marker("long")]
    for item in long:
        item.add_marker(pytest.mark.timeout(LONG_TIMEOUT_S))
    del long[workers:]
    share = len(items) / max(workers, 1)
    items[:] = [item for item in items if item not in long]
    for worker, item in enumerate(long):
        items.insert(math.ceil(worker * share), item)


@pytest.fixture(autouse=True)
def own_signals():
    """A daemon ignores signals once it has stopped. If it ran in this process, so would every
    program that a later test starts.
    """
    numbers = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP) if os.name == "posix" else ()
    handlers = {number: signal.getsignal(number) for number in numbers}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [number])


@pytest.fixture
def own_home(tmp_path, monkeypatch):
    """Whatever a client stores goes into `tmp_path`."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
